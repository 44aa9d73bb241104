//! A Pokémon as the Generation 3 games store it.

mod bytes;
mod egg;
mod fields;

use dex::{Ability, Build, Gender, HiddenPower, Item, MAX_LEVEL, Move, Nature, Species, Stats};

use crate::{Language, Name};
pub use bytes::Damage;
pub(crate) use fields::Fields;

// Words of the decrypted record, with its four parts in the order G, A, E, M.
const PERSONALITY: usize = 0;
const OT_ID: usize = 1;
const CHECKSUM: usize = 7;
const SPECIES_ITEM: usize = 8;
const EXPERIENCE: usize = 9;
const PP_UPS_FRIENDSHIP: usize = 10;
const MOVES: usize = 11;
const PP: usize = 13;
const ORIGIN: usize = 17;
const IVS: usize = 18;
const RIBBONS: usize = 19;
const WORDS: usize = 20;
/// The words from here on are summed, shuffled and encrypted.
const PARTS: usize = SPECIES_ITEM;

// Byte offsets.
const NICKNAME: usize = 0x08;
const LANGUAGE: usize = 0x12;
const FLAGS: usize = 0x13;
const OT_NAME: usize = 0x14;
const MARKINGS: usize = 0x1B;
const EVS: usize = 0x38;
const CONTEST_STATS: usize = 0x3E;

const BAD_EGG_FLAG: u8 = 1;
const HAS_SPECIES_FLAG: u8 = 2;
const EGG_FLAG: u8 = 4;
const EGG_BIT: u32 = 30;
const ABILITY_BIT: u32 = 31;

/// A sound Generation 3 record: its checksum fits and its species exists.
/// Every byte is kept, so storing it again gives the bytes that were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pk3 {
    words: [u32; WORDS],
    species: Species,
}

/// What makes two records the same Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Identity {
    pub personality: u32,
    pub ot_id: u32,
    /// The national number.
    pub species: u16,
}

/// Where a Pokémon was met, in the games' own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub place: u8,
    pub level: u8,
    pub game: u8,
    pub ball: u8,
    pub ot_is_female: bool,
}

impl Pk3 {
    /// The length of a box record.
    pub const SIZE: usize = 4 * WORDS;
    /// A party record adds 20 bytes that follow from the first 80.
    pub const PARTY_SIZE: usize = 100;
    pub(crate) const NICKNAME_SIZE: usize = 10;
    pub(crate) const OT_NAME_SIZE: usize = 7;

    pub fn identity(&self) -> Identity {
        Identity {
            personality: self.personality(),
            ot_id: self.ot_id(),
            species: self.species.national(),
        }
    }

    pub fn species(&self) -> Species {
        self.species
    }

    pub fn personality(&self) -> u32 {
        self.words[PERSONALITY]
    }

    /// The visible ID is the low half, the secret ID the high half.
    pub fn ot_id(&self) -> u32 {
        self.words[OT_ID]
    }

    pub fn checksum(&self) -> u16 {
        self.words[CHECKSUM] as u16
    }

    pub fn nickname(&self) -> Name {
        let field: [u8; Self::NICKNAME_SIZE] = self.bytes(NICKNAME);
        Name::gen3(&field, self.language() == Some(Language::Japanese))
    }

    pub fn ot_name(&self) -> Name {
        let field: [u8; Self::OT_NAME_SIZE] = self.bytes(OT_NAME);
        Name::gen3(&field, self.language() == Some(Language::Japanese))
    }

    /// `None` for a code that no game uses. Every egg is Japanese.
    pub fn language(&self) -> Option<Language> {
        Language::from_code(self.byte(LANGUAGE))
    }

    pub fn is_egg(&self) -> bool {
        self.words[IVS] >> EGG_BIT & 1 != 0
    }

    pub fn experience(&self) -> u32 {
        self.words[EXPERIENCE]
    }

    pub fn level(&self) -> u8 {
        self.species.growth().level(self.experience())
    }

    pub fn gender(&self) -> Gender {
        self.species.gender_ratio().gender(self.personality() as u8)
    }

    pub fn is_shiny(&self) -> bool {
        shiny_mask(self.personality(), self.ot_id()) < SHINY_ODDS
    }

    pub fn nature(&self) -> Nature {
        Nature::from_personality(self.personality())
    }

    pub fn has_second_ability(&self) -> bool {
        self.words[IVS] >> ABILITY_BIT != 0
    }

    pub fn ability(&self) -> Ability {
        self.species.abilities()[usize::from(self.has_second_ability())]
    }

    /// Unown's letter, 0 (A) to 27 (?); 0 for every other species.
    pub fn form(&self) -> u8 {
        if self.species != Species::Unown {
            return 0;
        }
        unown_letter(self.personality())
    }

    /// The item's index as stored; 0 is none.
    pub fn item_index(&self) -> u16 {
        (self.words[SPECIES_ITEM] >> 16) as u16
    }

    /// `None` also for an index that is no item in Generation 3.
    pub fn item(&self) -> Option<Item> {
        Item::from_index(self.item_index()).filter(|item| item.is_generation_3())
    }

    /// 0 is an empty slot.
    pub fn move_numbers(&self) -> [u16; 4] {
        core::array::from_fn(|slot| u16::from_le_bytes(self.bytes(4 * MOVES + 2 * slot)))
    }

    /// `None` for an empty slot, and for a number that is no move.
    pub fn moves(&self) -> [Option<Move>; 4] {
        self.move_numbers().map(Move::from_number)
    }

    pub fn pp(&self) -> [u8; 4] {
        self.words[PP].to_le_bytes()
    }

    pub fn pp_ups(&self) -> [u8; 4] {
        core::array::from_fn(|slot| (self.words[PP_UPS_FRIENDSHIP] >> (2 * slot)) as u8 & 3)
    }

    /// In an egg, the cycles left until it hatches.
    pub fn friendship(&self) -> u8 {
        (self.words[PP_UPS_FRIENDSHIP] >> 8) as u8
    }

    pub fn ivs(&self) -> Stats<u8> {
        Stats(core::array::from_fn(|stat| {
            (self.words[IVS] >> (5 * stat)) as u8 & 31
        }))
    }

    pub fn evs(&self) -> Stats<u8> {
        Stats(self.bytes(EVS))
    }

    pub fn hidden_power(&self) -> HiddenPower {
        HiddenPower::from_ivs(self.ivs())
    }

    pub fn pokerus(&self) -> u8 {
        self.words[ORIGIN] as u8
    }

    pub fn origin(&self) -> Origin {
        let word = self.words[ORIGIN];
        Origin {
            place: (word >> 8) as u8,
            level: (word >> 16) as u8 & 0x7F,
            game: (word >> 23) as u8 & 15,
            ball: (word >> 27) as u8 & 15,
            ot_is_female: word >> 31 != 0,
        }
    }

    /// The ribbon word. Bit 31 marks a fateful encounter.
    pub fn ribbons(&self) -> u32 {
        self.words[RIBBONS]
    }

    pub(crate) fn has_contest_stats(&self) -> bool {
        self.bytes(CONTEST_STATS) != [0; 6]
    }

    pub(crate) fn markings(&self) -> u8 {
        self.byte(MARKINGS)
    }

    /// The markings lie outside the checksum.
    pub(crate) fn with_markings(mut self, markings: u8) -> Self {
        let word = &mut self.words[MARKINGS / 4];
        *word = *word & 0x00FF_FFFF | u32::from(markings) << 24;
        self
    }

    /// The Pokémon as it battles. For an egg, what would hatch.
    pub fn build(&self) -> Build {
        Build {
            species: self.species,
            level: self.level(),
            gender: self.gender(),
            ability: self.ability(),
            nature: self.nature(),
            ivs: self.ivs(),
            evs: self.evs(),
            moves: self.moves(),
            pp_ups: self.pp_ups(),
            item: self.item(),
            friendship: self.friendship(),
            shiny: self.is_shiny(),
            form: self.form(),
        }
    }

    /// Whether a game could have written it, which tells when parts were read in the wrong order.
    fn is_plausible(&self) -> bool {
        let known = |number| number == 0 || Move::from_number(number).is_some();
        self.moves()[0].is_some()
            && self.move_numbers().into_iter().all(known)
            && (self.item_index() == 0 || self.item().is_some())
            && self.experience() <= self.species.growth().experience(MAX_LEVEL)
            && self.words[PP_UPS_FRIENDSHIP] >> 16 == 0
            && self.origin().game != 0
            && (1..=Item::PremierBall.index()).contains(&self.origin().ball.into())
    }

    fn byte(&self, offset: usize) -> u8 {
        (self.words[offset / 4] >> (8 * (offset % 4))) as u8
    }

    fn bytes<const N: usize>(&self, offset: usize) -> [u8; N] {
        core::array::from_fn(|index| self.byte(offset + index))
    }
}

pub(crate) const UNOWN_FORMS: u8 = 28;
/// A Pokémon is shiny when its [`shiny_mask`] is below this.
pub(crate) const SHINY_ODDS: u16 = 8;

pub(crate) const fn unown_letter(personality: u32) -> u8 {
    let bits = personality & 0x0303_0303;
    (bits | bits >> 6 | bits >> 12 | bits >> 18) as u8 % UNOWN_FORMS
}

pub(crate) const fn shiny_mask(personality: u32, ot_id: u32) -> u16 {
    let both = personality ^ ot_id;
    (both >> 16 ^ both) as u16
}
