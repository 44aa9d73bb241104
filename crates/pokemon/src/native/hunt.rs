//! Looks for a personality, IVs and secret ID that a game could have given a caught Pokémon.

use dex::Stats;

use super::Refusal;
use super::encounter::{Encounter, Sequence};
use super::generator::{COLOSSEUM, TWIN, draw};
use crate::convert::{hidden_power_bits, ivs_with};
use crate::pk3::{SHINY_ODDS, shiny_mask};
use crate::{Dvs, Pk3};

pub const MOST_SETS: u16 = 512;
/// How many of Colosseum's trainers one step looks at.
const TRAINERS_A_STEP: u32 = 1024;

/// The sets of six IVs, with the fewest first.
static FLIPS: [u8; 64] = {
    let mut flips = [0; 64];
    let (mut found, mut trial) = (0, 0u32);
    while found < flips.len() {
        if (trial % 64).count_ones() == trial / 64 {
            flips[found] = (trial % 64) as u8;
            found += 1;
        }
        trial += 1;
    }
    flips
};

/// What the game is said to have drawn.
#[derive(Clone, Copy)]
pub struct Catch {
    pub personality: u32,
    pub ivs: Stats<u8>,
    pub secret_id: u16,
}

impl Catch {
    pub fn of(pk3: &Pk3) -> Self {
        Self {
            personality: pk3.personality(),
            ivs: pk3.ivs(),
            secret_id: (pk3.ot_id() >> 16) as u16,
        }
    }
}

/// A search that can stop after each step.
pub struct Hunt {
    sequence: Sequence,
    dvs: Dvs,
    visible_id: u16,
    /// How many sets of IVs have failed.
    pub sets: u16,
    /// How many of this set's personalities have failed.
    personalities: usize,
    /// The low half at which to go on looking for a Colosseum trainer.
    trainer: u32,
}

impl Hunt {
    pub fn new(sequence: Sequence, dvs: Dvs, visible_id: u16) -> Self {
        Self {
            sequence,
            dvs,
            visible_id,
            sets: 0,
            personalities: 0,
            trainer: 0,
        }
    }

    pub fn step(&mut self) -> Result<Option<Catch>, Refusal> {
        if self.sets == MOST_SETS {
            return Err(Refusal::NoEncounter);
        }
        let ivs = self.ivs();
        let Some(personality) = self.personality(ivs) else {
            self.sets += 1;
            self.personalities = 0;
            return Ok(None);
        };
        let secret_id = match self.sequence {
            Sequence::Colosseum => self.colosseum_secret_id(personality),
            _ => self.free_secret_id(personality),
        };
        Ok(secret_id.map(|secret_id| Catch {
            personality,
            ivs,
            secret_id,
        }))
    }

    /// The present set: every choice of low bits, then again with bit 2 flipped, then with bit 3.
    fn ivs(&self) -> Stats<u8> {
        let [types, powers] = hidden_power_bits(self.dvs);
        let set = usize::from(self.sets);
        let (rest, power) = (set / powers.len(), set % powers.len());
        let (flips, kind) = (rest / types.len(), rest % types.len());
        let [fours, eights] = [FLIPS[flips % 64], FLIPS[flips / 64 % 64]];
        let mut ivs = ivs_with(
            self.dvs,
            types.start + kind as u8,
            powers.start + power as u8,
        );
        for (stat, iv) in ivs.0.iter_mut().enumerate() {
            *iv ^= (fours >> stat & 1) << 2 | (eights >> stat & 1) << 3;
        }
        ivs
    }

    /// The first personality with these IVs that has not failed.
    fn personality(&self, ivs: Stats<u8>) -> Option<u32> {
        // The IVs may not show Special's lowest bit, so the choice of twin keeps it for the way home.
        let first = u32::from(self.dvs.0) << 31;
        let mut failed = self.personalities;
        for state in self.sequence.generator().states_with(ivs) {
            for twin in [first, first ^ TWIN] {
                match self.sequence.personality(state ^ twin) {
                    Some(_) if failed > 0 => failed -= 1,
                    Some(personality) => return Some(personality),
                    None => {}
                }
            }
        }
        None
    }

    fn keeps_shininess(&self, personality: u32, secret_id: u16) -> bool {
        let ot_id = u32::from(secret_id) << 16 | u32::from(self.visible_id);
        (shiny_mask(personality, ot_id) < SHINY_ODDS) == self.dvs.is_shiny()
    }

    /// The GBA games allow any pair of IDs.
    fn free_secret_id(&mut self, personality: u32) -> Option<u16> {
        let secret_id = if self.dvs.is_shiny() {
            shiny_mask(personality, self.visible_id.into())
        } else {
            self.dvs.0
        };
        let fits = self.keeps_shininess(personality, secret_id);
        self.personalities += usize::from(!fits);
        fits.then_some(secret_id)
    }

    /// Colosseum draws the two IDs in a row, after its name screen.
    fn colosseum_secret_id(&mut self, personality: u32) -> Option<u16> {
        let start = u32::from(self.visible_id) << 16 | self.trainer;
        let mut next = COLOSSEUM.next(start);
        for state in start..=start + (TRAINERS_A_STEP - 1) {
            if self.keeps_shininess(personality, draw(next)) && leaves_name_screen(state) {
                return Some(draw(next));
            }
            next = next.wrapping_add(COLOSSEUM.multiplier);
        }
        self.trainer = (self.trainer + TRAINERS_A_STEP) & 0xFFFF;
        self.personalities += usize::from(self.trainer == 0);
        None
    }
}

fn leaves_name_screen(state: u32) -> bool {
    // 1,001 steps back.
    let mut earlier = state.wrapping_mul(0xE354_C3B5).wrapping_add(0x0D3C_3E79);
    (0..4).all(|_| {
        let passes = draw(earlier) > 0x1999;
        earlier = COLOSSEUM.previous(earlier);
        passes
    })
}

/// The DVs from which a hunt made this record. It takes no search.
pub fn dvs_of_caught(pk3: &Pk3) -> Option<Dvs> {
    let encounter = Encounter::of(pk3.species(), pk3.form())?;
    let (origin, sequence) = (pk3.origin(), encounter.sequence);
    let found = (origin.game, origin.place, origin.level);
    if found != (encounter.game, encounter.place, encounter.level) {
        return None;
    }
    let ivs = pk3.ivs();
    // No hunt gets as far as flipping these bits.
    let (steady, letter) = match sequence {
        Sequence::Unown { letter, .. } => (0b10000, Some(letter)),
        _ => (0b11000, None),
    };
    let fits = |dvs: &Dvs| {
        let mut pairs = ivs_with(*dvs, 0, 0).0.into_iter().zip(ivs.0);
        pairs.all(|(old, new)| (old ^ new) & steady == 0)
            && dvs.is_shiny() == pk3.is_shiny()
            && dvs.hidden_power() == pk3.hidden_power()
            && letter.is_none_or(|letter| letter == dvs.unown_letter())
    };
    if pk3.is_shiny() {
        Dvs::SHINY.into_iter().find(fits)
    } else if sequence == Sequence::Colosseum {
        // Its IVs are the first set, and HP's holds three of the DVs' lowest bits.
        let [hp, attack, defense, speed, special, _] = ivs.0.map(|iv| u16::from(iv) >> 2);
        let high = attack << 13 | defense << 9 | speed << 5 | special << 1;
        let dvs = high | (hp & 4) << 10 | (hp & 2) << 7 | (hp & 1) << 4;
        [Dvs(dvs), Dvs(dvs | 1)].into_iter().find(|dvs| {
            let hunt = Hunt::new(sequence, *dvs, 0);
            fits(dvs) && hunt.ivs() == ivs && hunt.personality(ivs) == Some(pk3.personality())
        })
    } else {
        Some(Dvs(Catch::of(pk3).secret_id)).filter(fits)
    }
}

#[cfg(test)]
mod tests {
    use dex::Species;

    use super::*;

    #[test]
    fn every_dv_word_is_found_well_within_the_bound() {
        let species = [
            Species::Mewtwo,
            Species::Raikou,
            Species::Ditto,
            Species::Unown,
        ];
        let most_sets = species.map(|species| {
            let sets = (0..=u16::MAX).map(Dvs).map(|dvs| {
                let encounter = Encounter::of(species, dvs.unown_letter()).unwrap();
                let mut hunt = Hunt::new(encounter.sequence, dvs, 12345);
                while hunt.step().unwrap().is_none() {}
                (hunt.sets + 1, dvs.0)
            });
            sets.max().unwrap()
        });
        // With the DVs that take longest, which the benchmark uses.
        assert_eq!(
            most_sets,
            [(1, 0xFFFF), (1, 0xFFFF), (20, 0xBB35), (374, 0xD39C)]
        );
    }

    #[test]
    fn a_hunt_that_finds_nothing_ends() {
        let mut hunt = Hunt::new(Sequence::Wild { slots: 0 }, Dvs(0x1234), 0);
        let steps = core::iter::repeat_with(|| hunt.step()).take_while(Result::is_ok);
        assert_eq!(steps.count(), MOST_SETS.into());
    }
}
