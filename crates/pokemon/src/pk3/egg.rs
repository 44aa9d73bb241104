//! What an egg hides, and its hatching.

use super::bytes::{sum, to_words};
use super::*;
use crate::text::default_nickname;

/// What the games give every Pokémon that hatches.
const HATCHED_FRIENDSHIP: u8 = 120;
const FRIENDSHIP: usize = 4 * PP_UPS_FRIENDSHIP + 1;

impl Pk3 {
    /// The trainer's name as its game shows it. [`ot_name`](Self::ot_name) reads an egg's as
    /// Japanese, since every egg is marked so.
    pub fn trainer_name(&self) -> Name {
        if !self.is_egg() {
            return self.ot_name();
        }
        let field: [u8; Self::OT_NAME_SIZE] = self.bytes(OT_NAME);
        Name::gen3(&field, self.has_trainer_in_kana())
    }

    /// What comes out of an egg; any other record stays as it is.
    ///
    /// Unlike in the games it keeps its trainer, and so its shininess. It takes the language
    /// `western` unless that trainer's name is in kana.
    pub fn hatched(&self, western: Language) -> Self {
        if !self.is_egg() {
            return *self;
        }
        let language = match self.has_trainer_in_kana() {
            true => Language::Japanese,
            false => western,
        };
        let nickname: [u8; Self::NICKNAME_SIZE] = default_nickname(self.species.name(), language);
        let mut bytes = self.to_decrypted();
        bytes[NICKNAME..][..Self::NICKNAME_SIZE].copy_from_slice(&nickname);
        bytes[LANGUAGE] = language.code();
        bytes[FLAGS] &= !EGG_FLAG;
        bytes[FRIENDSHIP] = HATCHED_FRIENDSHIP;
        let mut words = to_words(&bytes);
        words[IVS] &= !(1 << EGG_BIT);
        words[CHECKSUM] = words[CHECKSUM] & !0xFFFF | u32::from(sum(&words));
        Self { words, ..*self }
    }

    /// Accented letters share their bytes with kana, but never make up a name without plain ones.
    fn has_trainer_in_kana(&self) -> bool {
        let name = self.ot_name();
        let is_kana = |byte: &u8| matches!(byte, 0x01..=0xA0);
        let is_latin = |byte: &u8| matches!(byte, 0xBB..=0xEE);
        name.bytes().iter().any(is_kana) && !name.bytes().iter().any(is_latin)
    }
}
