//! The 882 Frontier sets.

use dex::{Build, Gender, Item, Move, Nature, Species, Stat, Stats};

use crate::{
    Random,
    progress::bits::{Packed, Reader, Writer},
    random::below,
};

struct Entry {
    species: Species,
    item: Item,
    nature: Nature,
    evs: Stats<u8>,
    moves: [Option<Move>; 4],
}

/// Splits 510 EVs equally among the trained stats.
const fn spread(trained: &[Stat]) -> Stats<u8> {
    let mut evs = [0; 6];
    let mut index = 0;
    while index < trained.len() {
        evs[trained[index] as usize] = (510 / trained.len()) as u8;
        index += 1;
    }
    Stats(evs)
}

static SETS: [Entry; Set::COUNT as usize] = include!(concat!(env!("OUT_DIR"), "/sets.rs"));

/// A Frontier set: a species with its moves, item, nature and EVs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set(pub(crate) u16);

impl Set {
    pub const COUNT: u16 = 882;
    /// Sets from this one on are for Open Level only.
    const FIRST_OPEN_ONLY: u16 = 850;

    pub const fn numbered(number: u16) -> Option<Self> {
        if number < Self::COUNT {
            Some(Self(number))
        } else {
            None
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    const fn entry(self) -> &'static Entry {
        &SETS[self.0 as usize]
    }

    pub const fn species(self) -> Species {
        self.entry().species
    }

    pub fn item(self) -> Item {
        self.entry().item
    }

    pub const fn moves(self) -> &'static [Option<Move>; 4] {
        &self.entry().moves
    }

    pub(crate) const fn is_open_only(self) -> bool {
        self.0 >= Self::FIRST_OPEN_ONLY
    }

    /// The set with its species' first ability and, where there is a choice, male.
    pub fn build(self, level: u8, iv: u8) -> Build {
        let entry = self.entry();
        let frustrated = entry.moves.contains(&Some(Move::Frustration));
        Build {
            nature: entry.nature,
            ivs: Stats([iv; 6]),
            evs: entry.evs,
            moves: entry.moves,
            item: Some(entry.item),
            friendship: if frustrated { 0 } else { u8::MAX },
            ..Build::new(entry.species, level, &[])
        }
    }
}

/// A set whose gender and ability have been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnSet {
    pub set: Set,
    gender: Gender,
    pub(crate) second_ability: bool,
}

impl DrawnSet {
    pub(crate) fn draw(set: Set, random: &mut Random) -> Self {
        let roll = below(random, 512);
        Self {
            set,
            gender: set.species().gender_ratio().gender(roll as u8),
            second_ability: roll >= 256,
        }
    }

    pub fn build(self, level: u8, iv: u8) -> Build {
        Build {
            gender: self.gender,
            ability: self.set.species().abilities()[usize::from(self.second_ability)],
            ..self.set.build(level, iv)
        }
    }
}

impl Packed for DrawnSet {
    fn write(&self, out: &mut Writer) {
        out.bits(self.set.0, 10);
        out.put(&self.gender);
        out.put(&self.second_ability);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            set: Set::numbered(input.bits(10)?)?,
            gender: input.get()?,
            second_ability: input.get()?,
        })
    }
}
