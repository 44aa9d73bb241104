//! Evolution and breeding.

use crate::Species;
use EvolutionMethod::*;

include!(concat!(env!("OUT_DIR"), "/families.rs"));

/// How a species comes from its earlier stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evolution {
    pub from: Species,
    pub method: EvolutionMethod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvolutionMethod {
    /// At this level or later. Tyrogue's stats and Wurmple's personality also decide into what.
    Level(u8),
    Friendship,
    Beauty,
    Stone,
    /// With a held item or without.
    Trade,
}

impl EvolutionMethod {
    /// Whether it happens only as a level is gained.
    pub const fn takes_a_level(self) -> bool {
        !matches!(self, Stone | Trade)
    }
}

/// The one or two egg groups of a species; none if it cannot breed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EggGroups(u16);

impl EggGroups {
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Four bytes a species, since the multiboot edition holds them in RAM.
#[derive(Clone, Copy)]
struct Entry {
    /// The earlier stage's number, and from `METHOD_SHIFT` up the level or a code above all levels.
    evolution: u16,
    /// Four bits each; 0 is none.
    egg_groups: u8,
    hatch_cycles: u8,
}

const METHOD_SHIFT: u32 = 9;
const FRIENDSHIP: u8 = 101;
const BEAUTY: u8 = 102;
const STONE: u8 = 103;
const TRADE: u8 = 104;

impl Entry {
    const fn new(
        evolution: Option<(Species, EvolutionMethod)>,
        [first_group, second_group]: [u8; 2],
        hatch_cycles: u8,
    ) -> Self {
        let evolution = match evolution {
            None => 0,
            Some((from, method)) => {
                let code = match method {
                    Level(level) => level,
                    Friendship => FRIENDSHIP,
                    Beauty => BEAUTY,
                    Stone => STONE,
                    Trade => TRADE,
                };
                (code as u16) << METHOD_SHIFT | from.national()
            }
        };
        Self {
            evolution,
            egg_groups: first_group << 4 | second_group,
            hatch_cycles,
        }
    }

    const fn earlier_stage(self) -> u16 {
        self.evolution & ((1 << METHOD_SHIFT) - 1)
    }
}

impl Species {
    fn family(self) -> Entry {
        TABLE[self as usize - 1]
    }

    /// How it evolves from its earlier stage; `None` for a first stage.
    pub fn evolution(self) -> Option<Evolution> {
        let entry = self.family();
        Some(Evolution {
            from: Self::from_national(entry.earlier_stage())?,
            method: match (entry.evolution >> METHOD_SHIFT) as u8 {
                FRIENDSHIP => Friendship,
                BEAUTY => Beauty,
                STONE => Stone,
                TRADE => Trade,
                level => Level(level),
            },
        })
    }

    /// What it evolves into in one step, in national order.
    pub fn next_stages(self) -> impl Iterator<Item = Self> + Clone {
        let all = Self::ALL.iter().zip(&TABLE);
        all.filter(move |(_, entry)| entry.earlier_stage() == self.national())
            .map(|(&next, _)| next)
    }

    /// Itself, then each earlier stage back to the first.
    pub fn stages(self) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(self), |stage| Some(stage.evolution()?.from))
    }

    pub fn egg_groups(self) -> EggGroups {
        let groups = self.family().egg_groups;
        EggGroups((1 << (groups >> 4) | 1 << (groups & 15)) & !1)
    }

    /// The cycles of 256 steps with which its egg starts.
    pub fn hatch_cycles(self) -> u8 {
        self.family().hatch_cycles
    }
}
