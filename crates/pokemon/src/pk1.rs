//! A Pokémon as Red, Blue and Yellow store it, and its way through the Time Capsule.

use dex::{Species, Stat, Stats, Type};

use crate::{Language, Name, Pk2, pk2};

const SPECIES: usize = 0x00;
const HP: usize = 0x01;
const BOX_LEVEL: usize = 0x03;
const TYPES: usize = 0x05;
const CATCH_RATE: usize = 0x07;
/// Moves, OT ID, experience, stat experience, DVs and PP, which both generations lay out alike.
const SHARED: usize = 0x08;
const EXPERIENCE: usize = 0x0E;

/// In a party, followed by the five stats.
const PARTY_LEVEL: usize = 0x21;

pub(crate) const STARTING_FRIENDSHIP: u8 = 70;

/// The games' own number for each species, from Bulbasaur to Mew, as pret's pokered lists them.
static INDICES: [u8; 151] = [
    0x99, 0x09, 0x9A, 0xB0, 0xB2, 0xB4, 0xB1, 0xB3, 0x1C, 0x7B, 0x7C, 0x7D, 0x70, 0x71, 0x72, 0x24,
    0x96, 0x97, 0xA5, 0xA6, 0x05, 0x23, 0x6C, 0x2D, 0x54, 0x55, 0x60, 0x61, 0x0F, 0xA8, 0x10, 0x03,
    0xA7, 0x07, 0x04, 0x8E, 0x52, 0x53, 0x64, 0x65, 0x6B, 0x82, 0xB9, 0xBA, 0xBB, 0x6D, 0x2E, 0x41,
    0x77, 0x3B, 0x76, 0x4D, 0x90, 0x2F, 0x80, 0x39, 0x75, 0x21, 0x14, 0x47, 0x6E, 0x6F, 0x94, 0x26,
    0x95, 0x6A, 0x29, 0x7E, 0xBC, 0xBD, 0xBE, 0x18, 0x9B, 0xA9, 0x27, 0x31, 0xA3, 0xA4, 0x25, 0x08,
    0xAD, 0x36, 0x40, 0x46, 0x74, 0x3A, 0x78, 0x0D, 0x88, 0x17, 0x8B, 0x19, 0x93, 0x0E, 0x22, 0x30,
    0x81, 0x4E, 0x8A, 0x06, 0x8D, 0x0C, 0x0A, 0x11, 0x91, 0x2B, 0x2C, 0x0B, 0x37, 0x8F, 0x12, 0x01,
    0x28, 0x1E, 0x02, 0x5C, 0x5D, 0x9D, 0x9E, 0x1B, 0x98, 0x2A, 0x1A, 0x48, 0x35, 0x33, 0x1D, 0x3C,
    0x85, 0x16, 0x13, 0x4C, 0x66, 0x69, 0x68, 0x67, 0xAA, 0x62, 0x63, 0x5A, 0x5B, 0xAB, 0x84, 0x4A,
    0x4B, 0x49, 0x58, 0x59, 0x42, 0x83, 0x15,
];

/// The base Special of each, from the same source. The other base stats never changed.
static SPECIALS: [u8; 151] = [
    65, 80, 100, 50, 65, 85, 50, 65, 85, 20, 25, 80, 20, 25, 45, 35, 50, 70, 25, 50, 31, 61, 40,
    65, 50, 90, 30, 55, 40, 55, 75, 40, 55, 75, 60, 85, 65, 100, 25, 50, 40, 75, 75, 85, 100, 55,
    80, 40, 90, 45, 70, 40, 65, 50, 80, 35, 60, 50, 80, 40, 50, 70, 105, 120, 135, 35, 50, 65, 70,
    85, 100, 100, 120, 30, 45, 55, 65, 80, 40, 80, 95, 120, 58, 35, 60, 70, 95, 40, 65, 45, 85,
    100, 115, 130, 30, 90, 115, 25, 50, 55, 80, 60, 125, 40, 50, 35, 35, 60, 60, 85, 30, 45, 105,
    100, 40, 70, 95, 50, 80, 70, 100, 100, 55, 95, 85, 85, 55, 70, 20, 100, 95, 48, 65, 110, 110,
    110, 75, 90, 115, 45, 70, 60, 65, 125, 125, 125, 50, 70, 100, 154, 100,
];

/// A Generation 1 record with its two names. It holds whatever bytes it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pk1 {
    record: [u8; Self::SIZE],
    ot_name: Name,
    nickname: Name,
    language: Language,
}

impl Pk1 {
    /// The length of a box record. A party record adds 11 bytes that follow from these.
    pub const SIZE: usize = 33;
    pub const PARTY_SIZE: usize = 44;

    /// The names are spelled as in Generation 2.
    pub fn new(
        record: &[u8; Self::SIZE],
        ot_name: &[u8],
        nickname: &[u8],
        language: Language,
    ) -> Self {
        Self {
            record: *record,
            ot_name: Name::gen2(ot_name, language),
            nickname: Name::gen2(nickname, language),
            language,
        }
    }

    /// The way back through the Time Capsule, where the item takes the catch rate's place.
    /// `None` for a species that Generation 1 lacks. The moves are not judged.
    pub(crate) fn from_generation_2(pk2: &Pk2) -> Option<Self> {
        let species = pk2.species()?;
        let mut record = [0; Self::SIZE];
        record[SPECIES] = *INDICES.get(usize::from(species.national()) - 1)?;
        record[HP..][..2].copy_from_slice(&pk2.stats()?[Stat::Hp].to_be_bytes());
        record[BOX_LEVEL] = pk2.level();
        record[TYPES..][..2].copy_from_slice(&species.types().map(type_number));
        record[CATCH_RATE] = pk2.record()[pk2::ITEM];
        record[SHARED..].copy_from_slice(&pk2.record()[pk2::MOVES..pk2::FRIENDSHIP]);
        Some(Self {
            record,
            ot_name: pk2.ot_name(),
            nickname: pk2.nickname(),
            language: pk2.language(),
        })
    }

    /// The record as a party holds it, with its level and stats worked out.
    pub fn party_record(&self) -> [u8; Self::PARTY_SIZE] {
        let mut record = [0; Self::PARTY_SIZE];
        record[..Self::SIZE].copy_from_slice(&self.record);
        if let Some(species) = self.species() {
            let pk2 = self.time_capsule();
            let mut base = species.base_stats();
            base[Stat::SpAttack] = SPECIALS[usize::from(species.national()) - 1];
            let Stats(stats) = pk2.stats_from(base);
            record[PARTY_LEVEL] = pk2.level();
            let halfwords = record[PARTY_LEVEL + 1..].as_chunks_mut().0;
            for (to, stat) in halfwords.iter_mut().zip(stats) {
                *to = stat.to_be_bytes();
            }
        }
        record
    }

    pub fn nickname(&self) -> Name {
        self.nickname
    }

    pub fn ot_name(&self) -> Name {
        self.ot_name
    }

    /// What the record and a species list hold, which is not the national number.
    pub fn species_index(&self) -> u8 {
        self.record[SPECIES]
    }

    /// `None` for MissingNo. and the other glitches.
    pub fn species(&self) -> Option<Species> {
        let position = INDICES
            .iter()
            .position(|&index| index == self.species_index())?;
        Species::from_national(position as u16 + 1)
    }

    /// The record as it would arrive in Gold, Silver or Crystal, but that nothing evolves.
    /// One without a [`species`](Self::species) gets number 0, which [`convert`](crate::convert) refuses.
    pub fn time_capsule(&self) -> Pk2 {
        let mut record = [0; Pk2::SIZE];
        record[pk2::ITEM] = held_item(self.record[CATCH_RATE]);
        record[pk2::MOVES..pk2::FRIENDSHIP].copy_from_slice(&self.record[SHARED..]);
        record[pk2::FRIENDSHIP] = STARTING_FRIENDSHIP;
        if let Some(species) = self.species() {
            let [high, middle, low] = [0, 1, 2].map(|at| self.record[EXPERIENCE + at]);
            record[pk2::SPECIES] = species.national() as u8;
            // The record's own level byte is stale in a party.
            record[pk2::LEVEL] = species
                .growth()
                .level(u32::from_be_bytes([0, high, middle, low]));
        }
        Pk2::with_names(record, self.ot_name, self.nickname, self.language)
    }
}

/// The catch rate is read as an item, but for those rates that are no item's number.
fn held_item(catch_rate: u8) -> u8 {
    const LEFTOVERS: u8 = 0x92;
    const BITTER_BERRY: u8 = 0x53;
    const GOLD_BERRY: u8 = 0xAE;
    const BERRY: u8 = 0xAD;
    match catch_rate {
        0x19 => LEFTOVERS,
        0x2D => BITTER_BERRY,
        0x32 => GOLD_BERRY,
        0x5A | 0x64 | 0x78 | 0x87 | 0xBE | 0xC3 | 0xDC | 0xFA | 0xFF => BERRY,
        item => item,
    }
}

fn type_number(of: Type) -> u8 {
    match of {
        Type::Fighting => 1,
        Type::Flying => 2,
        Type::Poison => 3,
        Type::Ground => 4,
        Type::Rock => 5,
        Type::Bug => 7,
        Type::Ghost => 8,
        Type::Fire => 20,
        Type::Water => 21,
        Type::Grass => 22,
        // Magnemite and Magneton were only Electric.
        Type::Electric | Type::Steel => 23,
        Type::Psychic => 24,
        Type::Ice => 25,
        Type::Dragon => 26,
        _ => 0,
    }
}
