use dex::{Gender, Item, Move, Species, Stats};
use pokemon::homeward::{Notice, Refusal, Returned, to_generation_1, to_generation_2};
use pokemon::{Dvs, Gen2Item, Language, NameChange, Pk2, Pk3, convert, encode_gen3};
use tinyrand::{Rand, Seeded, StdRand};

use crate::Sample;

/// A record that a Generation 3 game made, edited in its decrypted form.
struct Caught([u8; Pk3::SIZE]);

impl Caught {
    fn new(species: Species) -> Self {
        let bytes = Sample::new(Species::Pikachu).converted().pk3.to_decrypted();
        let caught = Self(bytes).with(0x20, &species.index().to_le_bytes());
        caught
            .with(0x00, &0x1234_5678u32.to_le_bytes())
            .with(0x45, &[16])
            .with_ivs([9; 6])
    }

    fn with(mut self, at: usize, bytes: &[u8]) -> Self {
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    fn with_ivs(self, ivs: [u8; 6]) -> Self {
        let word = ivs.iter().rfold(0, |word, &iv| word << 5 | u32::from(iv));
        self.with(0x48, &word.to_le_bytes())
    }

    fn with_moves(self, moves: [Move; 4]) -> Self {
        self.with(
            0x2C,
            moves
                .map(|known| known.number().to_le_bytes())
                .as_flattened(),
        )
    }

    fn pk3(&self) -> Pk3 {
        let halves = self.0[0x20..].as_chunks().0.iter();
        let sum = halves.fold(0u16, |sum, half| {
            sum.wrapping_add(u16::from_le_bytes(*half))
        });
        Pk3::from_file(&Self(self.0).with(0x1C, &sum.to_le_bytes()).0).unwrap()
    }

    fn home(&self) -> Returned<Pk2> {
        to_generation_2(&self.pk3(), Language::English).unwrap()
    }
}

#[test]
fn every_species_comes_home_as_it_left() {
    let mut random = StdRand::seed(19);
    for &species in &Species::ALL[..251] {
        for round in 0..20 {
            let sample = Sample::random(species, &mut random, round % 4 == 0);
            let (old, pk3) = (sample.pk2(), sample.converted().pk3);
            let back = to_generation_2(&pk3, Language::English).unwrap();
            let kept = |pk2: &Pk2| {
                let numbers = (pk2.dvs(), pk2.experience(), pk2.friendship(), pk2.pokerus());
                let trainer = (pk2.ot_id(), pk2.ot_name(), pk2.ot_is_female());
                (
                    pk2.species(),
                    numbers,
                    trainer,
                    pk2.nickname(),
                    pk2.moves(),
                    pk2.pp_ups(),
                )
            };
            assert_eq!(kept(&back.pokemon), kept(&old));
            if !back.notices.contains(&Notice::StatExperience) {
                assert_eq!(back.pokemon.stats(), old.stats());
            }
            assert_eq!(convert(&back.pokemon).unwrap().pk3, pk3);
        }
    }
}

#[test]
fn a_native_keeps_shininess_and_where_it_can_gender_and_letter() {
    use Species::*;
    let mut random = StdRand::seed(20);
    for species in [
        Eevee, Growlithe, Rattata, Vulpix, Tauros, Chansey, Magnemite, Unown,
    ] {
        for round in 0..4000 {
            let personality = random.next_u32();
            let id = if round % 2 == 0 {
                personality
            } else {
                random.next_u32()
            };
            let caught = Caught::new(species).with(0, &personality.to_le_bytes());
            let ivs = match round % 3 {
                0 => [20; 6],
                _ => [(); 6].map(|()| random.next_u16() as u8 & 31),
            };
            let pk3 = caught.with(4, &(id ^ 1).to_le_bytes()).with_ivs(ivs).pk3();
            let Ok(Returned { pokemon, notices }) = to_generation_2(&pk3, Language::English) else {
                assert!(pk3.form() >= 26);
                continue;
            };
            let shiny = pk3.is_shiny();
            assert_eq!(pokemon.is_shiny(), shiny);
            let no_such_female = shiny && species == Eevee && pk3.gender() == Gender::Female;
            assert_eq!(pokemon.gender() != pk3.gender(), no_such_female);
            assert_eq!(notices.contains(&Notice::BecomesMale), no_such_female);
            if species == Unown {
                let no_such_letter = shiny && ![8, 21].contains(&pk3.form());
                let told = notices
                    .iter()
                    .any(|notice| matches!(notice, Notice::Letter(_)));
                assert_eq!(pokemon.dvs().unown_letter() != pk3.form(), no_such_letter);
                assert_eq!(told, no_such_letter);
            }
        }
    }
}

#[test]
fn a_natives_dvs_are_the_nearest() {
    let dvs = |species, ivs| Caught::new(species).with_ivs(ivs).home().pokemon.dvs();
    assert_eq!(dvs(Species::Tauros, [0, 31, 9, 20, 31, 1]), Dvs(0xF4A8));
    assert_eq!(dvs(Species::Tauros, [20; 6]), Dvs(0xAAAB));
    // The personality makes it female, which takes an Attack of 7 or less.
    assert_eq!(dvs(Species::Rattata, [31; 6]), Dvs(0x7FFF));
    // It also makes this a W, whose bytes are 220 to 229.
    let unown = Caught::new(Species::Unown)
        .with(0, &[2, 0, 3, 0x40])
        .with_ivs([31; 6]);
    assert_eq!(unown.pk3().form(), 22);
    assert_eq!(unown.home().pokemon.dvs(), Dvs(0xFBFF));
}

#[test]
fn newer_moves_and_items_stay_behind_with_a_notice() {
    let caught = Caught::new(Species::Tauros)
        .with_moves([Move::Facade, Move::Growl, Move::AerialAce, Move::Surf])
        .with(0x28, &[0b01_00_11_00])
        .with(0x22, &Item::ChoiceBand.index().to_le_bytes())
        .with(0x38, &[255, 0, 0, 0, 10, 20, 5])
        .with(0x1B, &[1])
        .with(0x4C, &[1]);
    let Returned { pokemon, notices } = caught.home();
    assert_eq!(
        pokemon.moves(),
        [Some(Move::Growl), Some(Move::Surf), None, None]
    );
    assert_eq!(pokemon.record()[0x17..0x1B], [0xC0 | 61, 0x40 | 18, 0, 0]);
    assert_eq!(
        pokemon.stat_experience(),
        Stats([65_025, 0, 0, 0, 400, 400])
    );
    assert_eq!(
        notices,
        [
            Notice::MoveLost(Move::Facade),
            Notice::MoveLost(Move::AerialAce),
            Notice::ItemLeftBehind(Item::ChoiceBand),
            Notice::IvsHalved,
            Notice::HiddenPower(pokemon.hidden_power()),
            Notice::NatureAndOrigin,
            Notice::SpecialEvs,
            Notice::Ribbons,
            Notice::ContestStats,
            Notice::Markings,
        ]
    );
}

#[test]
fn every_item_that_left_comes_back() {
    let (pink_bow, polkadot_bow) = (104, 170);
    let mut sample = Sample::new(Species::Pikachu);
    for index in 1..=u8::MAX {
        sample.record[1] = index;
        let pk3 = sample.converted().pk3;
        let back = to_generation_2(&pk3, Language::English).unwrap().pokemon;
        let expected = if index == polkadot_bow {
            pink_bow
        } else {
            index
        };
        assert_eq!(back.item(), pk3.item().and(Gen2Item::from_index(expected)));
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let reasons = |pk3: Pk3| {
        let (first, second) = (
            to_generation_1(&pk3, Language::English),
            to_generation_2(&pk3, Language::English),
        );
        (first.err(), second.err())
    };
    let new = |species, generation| Some(Refusal::NewSpecies(species, generation));
    let treecko = Species::Treecko;
    assert_eq!(
        reasons(Caught::new(treecko).pk3()),
        (new(treecko, 1), new(treecko, 2))
    );
    let question_mark = Caught::new(Species::Unown).with(0, &[3, 2, 1, 0]).pk3();
    assert_eq!(
        reasons(question_mark),
        (new(Species::Unown, 1), Some(Refusal::NewLetter))
    );
    let knowing = |known| Caught::new(Species::Mew).with_moves([known; 4]).pk3();
    assert_eq!(
        reasons(knowing(Move::Crunch)),
        (Some(Refusal::OnlyNewMoves(1)), None)
    );
    assert_eq!(
        reasons(knowing(Move::FakeOut)).1,
        Some(Refusal::OnlyNewMoves(2))
    );
    let egg = Sample {
        egg: true,
        ..Sample::new(Species::Eevee)
    };
    assert_eq!(reasons(egg.converted().pk3), (Some(Refusal::Egg), None));
}

#[test]
fn every_letter_that_left_unchanged_comes_back() {
    for language in [
        Language::English,
        Language::French,
        Language::Spanish,
        Language::Japanese,
    ] {
        let mut exact = 0;
        for byte in 0x01..=u8::MAX {
            let sample = Sample {
                nickname: vec![0x80, byte],
                language,
                ..Sample::new(Species::Mew)
            };
            if sample.notices().is_empty() {
                let back = to_generation_2(&sample.converted().pk3, language).unwrap();
                assert_eq!(
                    back.pokemon.nickname().to_string(),
                    sample.pk2().nickname().to_string()
                );
                assert_eq!(back.notices, []);
                exact += usize::from(back.pokemon.nickname() == sample.pk2().nickname());
            }
        }
        assert!(exact > 100, "{language:?}");
    }
}

#[test]
fn a_name_takes_the_letters_that_the_game_has() {
    let named = |text, language| {
        let pk3 = Caught::new(Species::MrMime)
            .with(0x08, &encode_gen3::<10>(text))
            .pk3();
        let Returned { pokemon, notices } = to_generation_2(&pk3, language).unwrap();
        let change = notices.iter().find_map(|notice| match notice {
            Notice::Nickname(change) => Some(*change),
            _ => None,
        });
        (pokemon.nickname().to_string(), change)
    };
    assert_eq!(named("Zoé’s", Language::English), ("Zoé’s".into(), None));
    assert_eq!(
        named("Señor%", Language::English),
        ("Senor?".into(), Some(NameChange::Respelled))
    );
    assert_eq!(named("Señor", Language::Spanish), ("Señor".into(), None));
    assert_eq!(
        named("Bob", Language::Japanese),
        ("バリヤード".into(), Some(NameChange::Replaced))
    );
    assert_eq!(
        named("1234567", Language::Japanese),
        ("１２３４５".into(), Some(NameChange::Cut))
    );
    for (language, default) in [
        (Language::English, "MR.MIME"),
        (Language::German, "PANTIMOS"),
    ] {
        assert_eq!(
            named("", language),
            (default.into(), Some(NameChange::Replaced))
        );
    }
}

#[test]
fn every_default_name_can_be_written() {
    for &species in &Species::ALL[..251] {
        for language in [
            Language::English,
            Language::French,
            Language::German,
            Language::Japanese,
        ] {
            let nameless = Caught::new(species)
                .with(0, &[0; 3])
                .with(0x08, &[0xFF])
                .pk3();
            let name = to_generation_2(&nameless, language)
                .unwrap()
                .pokemon
                .nickname();
            assert!(
                !name.is_empty() && !name.to_string().contains('?'),
                "{species:?}"
            );
        }
    }
}

#[test]
fn an_egg_keeps_its_trainer_and_takes_the_games_word() {
    for (from, to, ot_name, word) in [
        (Language::English, Language::French, "A", "OEUF"),
        (Language::Japanese, Language::Japanese, "ア", "タマゴ"),
        (Language::Japanese, Language::English, "TRAINER", "EGG"),
        (
            Language::English,
            Language::Japanese,
            "トレーナー",
            "タマゴ",
        ),
    ] {
        let egg = Sample {
            egg: true,
            language: from,
            ..Sample::new(Species::Eevee)
        };
        let back = to_generation_2(&egg.converted().pk3, to).unwrap().pokemon;
        assert_eq!(back.list_entry(), Pk2::EGG_MARKER);
        assert_eq!(
            [back.ot_name(), back.nickname()].map(|name| name.to_string()),
            [ot_name, word]
        );
        assert_eq!(back.party_record()[0x22..0x24], [0, 0]);
    }
}

#[test]
fn a_generation_1_record_is_the_games_own() {
    let mut sample = Sample::new(Species::Magneton)
        .with_level(100)
        .with_dvs(0xFFFF);
    sample.record[1] = 146;
    let pk3 = sample.converted().pk3;
    let Returned { pokemon, notices } = to_generation_1(&pk3, Language::English).unwrap();
    let record = pokemon.party_record();
    assert_eq!(record[..9], [0x36, 0, 240, 100, 0, 23, 23, 146, 33]);
    assert_eq!(record[0x21..], [100, 0, 240, 0, 155, 0, 225, 0, 175, 1, 19]);
    let leftovers = sample.pk2().item().unwrap();
    assert_eq!(notices, [Notice::ItemHidden(leftovers), Notice::Friendship]);
    assert_eq!(
        convert(&pokemon.time_capsule()).unwrap().pk3.identity(),
        pk3.identity()
    );
}
