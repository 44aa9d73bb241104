//! Checks a caught Pokémon as a game would make it: by playing the generator forwards.
//! It shares nothing with the search, which works backwards from the IVs.

use dex::Species;
use pokemon::{Pk3, native};

use crate::Sample;

const GBA: (u32, u32) = (0x41C6_4E6D, 0x6073);
const COLOSSEUM: (u32, u32) = (0x3_43FD, 0x26_9EC3);
const LETTERS: &[u8; 28] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ!?";
const CHAMBERS: &str =
    "AAAAAAAAAAA? CCCDDDHHHUUO NNNNSSSSIIEE PPLLJJRRRQQQ YYTTGGGFFFKK VVVWWWXXMMBB ZZZZZZZZZZZ!";
const SLOT_PERCENTS: [u32; 12] = [20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Static,
    Wild,
    Unown { place: u8 },
    Colosseum,
}

#[derive(Clone, Copy)]
struct Game {
    rule: (u32, u32),
    state: u32,
}

impl Game {
    fn draw(&mut self) -> u32 {
        self.state = (self.state.wrapping_mul(self.rule.0)).wrapping_add(self.rule.1);
        self.state >> 16
    }

    fn rewind(&mut self, steps: u32) {
        let inverse = if self.rule == GBA {
            0xEEB9_EB65
        } else {
            0xB9B3_3155
        };
        for _ in 0..steps {
            self.state = self.state.wrapping_sub(self.rule.1).wrapping_mul(inverse);
        }
    }

    fn ivs(&mut self) -> [u8; 6] {
        let draws = [self.draw(), self.draw()];
        std::array::from_fn(|stat| (draws[stat / 3] >> (stat % 3 * 5) & 31) as u8)
    }

    fn low_first(&mut self) -> u32 {
        self.draw() | self.draw() << 16
    }

    fn slot_and_level(&mut self) -> usize {
        let roll = self.draw() % 100;
        self.draw();
        (0..12)
            .find(|&slot| roll < SLOT_PERCENTS[..=slot].iter().sum())
            .unwrap()
    }

    fn meets(mut self, kind: Kind) -> Option<(u32, [u8; 6])> {
        let personality = match kind {
            Kind::Static => self.low_first(),
            Kind::Wild => {
                [3, 8, 10].contains(&self.slot_and_level()).then_some(())?;
                let nature = self.draw() % 25;
                std::iter::repeat_with(|| self.low_first()).find(|made| made % 25 == nature)?
            }
            Kind::Unown { place } => {
                let chamber = CHAMBERS.split(' ').nth(usize::from(place) - 188)?;
                let wanted = chamber.as_bytes()[self.slot_and_level()];
                let letter = |made: u32| {
                    (0..4)
                        .map(|at| (made >> (8 * at) & 3) << (2 * at))
                        .sum::<u32>()
                };
                std::iter::repeat_with(|| self.low_first().rotate_left(16))
                    .find(|&made| LETTERS[letter(made) as usize % 28] == wanted)?
            }
            Kind::Colosseum => {
                let ivs = self.ivs();
                self.draw();
                return Some((self.low_first().rotate_left(16), ivs));
            }
        };
        Some((personality, self.ivs()))
    }
}

/// For each draw, the low halves of the states whose successor would draw it if their own draw were 0.
struct Pairs {
    rule: (u32, u32),
    lows: Vec<Vec<u16>>,
}

impl Pairs {
    fn new(rule: (u32, u32)) -> Self {
        let mut lows = vec![Vec::new(); 0x10000];
        for low in 0..=u16::MAX {
            lows[Game {
                rule,
                state: low.into(),
            }
            .draw() as usize]
                .push(low);
        }
        Self { rule, lows }
    }

    /// The games that have just drawn `first` and will draw `second`.
    fn games(&self, first: u16, second: u16) -> impl Iterator<Item = Game> {
        let lows =
            &self.lows[usize::from(second.wrapping_sub(first.wrapping_mul(self.rule.0 as u16)))];
        let (rule, high) = (self.rule, u32::from(first) << 16);
        lows.iter().map(move |&low| Game {
            rule,
            state: high | u32::from(low),
        })
    }

    fn confirm(&self, kind: Kind, personality: u32, ivs: [u8; 6]) -> bool {
        let (high, low) = ((personality >> 16) as u16, personality as u16);
        let (first, second) = match kind {
            Kind::Static | Kind::Wild => (low, high),
            _ => (high, low),
        };
        self.games(first, second).any(|mut game| {
            (0..140).any(|_| {
                game.rewind(1);
                game.meets(kind) == Some((personality, ivs))
            })
        })
    }

    fn confirm_trainer(&self, pk3: &Pk3) -> bool {
        let mut games = self.games(pk3.ot_id() as u16, (pk3.ot_id() >> 16) as u16);
        games.any(|mut game| {
            game.rewind(1005);
            (0..4).all(|_| game.draw() > 0x1999)
        })
    }
}

#[test]
fn the_published_pairs_pass_and_their_neighbours_fail() {
    for (kind, rule, personality, hp) in [
        (Kind::Static, GBA, 0x4606_633E, 20),
        (Kind::Wild, GBA, 0xC8BD_3D1D, 22),
        (Kind::Unown { place: 189 }, GBA, 0xF47D_47D6, 21),
        (Kind::Colosseum, COLOSSEUM, 0x942A_2CD4, 20),
    ] {
        let pairs = Pairs::new(rule);
        assert!(pairs.confirm(kind, personality, [hp, 3, 4, 5, 9, 8]));
        assert!(!pairs.confirm(kind, personality, [hp, 3, 4, 5, 9, 9]));
        assert!(!pairs.confirm(kind, personality + 1, [hp, 3, 4, 5, 9, 8]));
    }
    let gba = Pairs::new(GBA);
    assert!(!gba.confirm(Kind::Wild, 0x4606_633E, [20, 3, 4, 5, 9, 8]));
    assert!(!gba.confirm(Kind::Unown { place: 190 }, 0xF47D_47D6, [21, 3, 4, 5, 9, 8]));
}

#[test]
fn the_search_finds_the_published_pairs() {
    let found = [
        Species::Mewtwo,
        Species::Ditto,
        Species::Unown,
        Species::Entei,
    ]
    .map(|species| {
        let pk3 = Sample::new(species).with_dvs(0x1234).native().pk3;
        (pk3.personality(), pk3.ivs().0)
    });
    let published = [
        (0x4606_633E, 20),
        (0xC8BD_3D1D, 22),
        (0xF47D_47D6, 21),
        (0x942A_2CD4, 20),
    ];
    assert_eq!(
        found,
        published.map(|(personality, hp)| (personality, [hp, 3, 4, 5, 9, 8]))
    );
}

#[test]
fn every_dv_word_gives_a_sequence_that_the_game_plays() {
    for species in [
        Species::Mewtwo,
        Species::Ditto,
        Species::Unown,
        Species::Suicune,
    ] {
        let pairs = Pairs::new(if species == Species::Suicune {
            COLOSSEUM
        } else {
            GBA
        });
        let mut sample = Sample::new(species);
        for dvs in 0..=u16::MAX {
            sample = sample.with_dvs(dvs).with_id(dvs.wrapping_mul(40_503));
            let old = sample.pk2();
            let new = native::convert(&sample.converted().pk3).unwrap().pk3;
            let kind = match species {
                Species::Mewtwo => Kind::Static,
                Species::Ditto => Kind::Wild,
                Species::Unown => Kind::Unown {
                    place: new.origin().place,
                },
                _ => Kind::Colosseum,
            };
            let case = (species, dvs);
            assert!(
                pairs.confirm(kind, new.personality(), new.ivs().0),
                "{case:?}"
            );
            assert!(
                kind != Kind::Colosseum || pairs.confirm_trainer(&new),
                "{case:?}"
            );
            assert_eq!(new.hidden_power(), old.hidden_power(), "{case:?}");
            assert_eq!(new.is_shiny(), old.is_shiny(), "{case:?}");
            assert_eq!(new.form(), sample.converted().pk3.form(), "{case:?}");
            assert_eq!(new.old_dvs(), Some(old.dvs()), "{case:?}");
        }
    }
}

#[test]
fn a_shiny_beast_finds_a_trainer_for_any_visible_id() {
    let pairs = Pairs::new(COLOSSEUM);
    for attack in [2, 3, 6, 7, 10, 11, 14, 15] {
        for id in (attack..=u16::MAX).step_by(257) {
            let sample = Sample::new(Species::Raikou)
                .with_dvs(attack << 12 | 0xAAA)
                .with_id(id);
            let new = sample.native().pk3;
            assert!(new.is_shiny() && new.ot_id() as u16 == id && pairs.confirm_trainer(&new));
            assert!(pairs.confirm(Kind::Colosseum, new.personality(), new.ivs().0));
            assert_eq!(new.old_dvs(), Some(sample.pk2().dvs()));
        }
    }
}
