//! What one copy of a record says about itself. This catches about a third of all flipped bits.

use core::ops::Range;

use pokemon::Language;

use crate::{Generation, Record};

/// A PP Up adds a fifth, but never more than this.
const MOST_PP_PER_UP: u8 = 7;
const PP_BITS: u8 = 0x3F;

/// A part of a record that does not fit the rest. Glitches and cheats make such records too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// It is not the one that the experience gives.
    Level,
    /// They are beyond what the DVs and the stat experience allow.
    Stats,
    /// One is unknown, follows an empty slot or has too many PP.
    Moves,
}

struct Offsets {
    level: usize,
    pp: usize,
    stat_experience: Range<usize>,
    /// Generation 1's Special had a base value of its own, and is left out.
    stats: Range<usize>,
}

impl Record {
    pub fn contradiction(&self) -> Option<Contradiction> {
        let at = match self.shape.generation {
            Generation::One => Offsets {
                level: 0x21,
                pp: 0x1D,
                stat_experience: 0x11..0x1B,
                stats: 0x22..0x2A,
            },
            Generation::Two => Offsets {
                level: 0x1F,
                pp: 0x17,
                stat_experience: 0x0B..0x15,
                stats: 0x24..0x30,
            },
        };
        // An egg's stats are not yet worked out from its DVs.
        let pokemon = Some(self.pk2(Language::English)).filter(|pokemon| !pokemon.is_egg())?;
        if pokemon.species()?.growth().level(pokemon.experience()) != self.bytes[at.level] {
            return Some(Contradiction::Level);
        }

        // Stats lag behind the stat experience until the next level.
        let mut untrained = *self;
        untrained.bytes[at.stat_experience].fill(0);
        let (least, most) = (untrained.pk2(Language::English).stats()?, pokemon.stats()?);
        let mut stats = self.bytes[at.stats].as_chunks().0.iter().enumerate();
        if stats.any(|(stat, &value)| {
            !(least.0[stat]..=most.0[stat]).contains(&u16::from_be_bytes(value))
        }) {
            return Some(Contradiction::Stats);
        }

        let (numbers, moves, ups) = (pokemon.move_numbers(), pokemon.moves(), pokemon.pp_ups());
        let fits = |slot: usize| match moves[slot] {
            Some(known) => {
                let most = known.pp() + ups[slot] * MOST_PP_PER_UP.min(known.pp() / 5);
                self.bytes[at.pp + slot] & PP_BITS <= most
            }
            None => slot > 0 && numbers[slot..].iter().all(|&number| number == 0),
        };
        (!(0..numbers.len()).all(fits)).then_some(Contradiction::Moves)
    }
}
