//! A Pokémon as Gold, Silver and Crystal store it.

use dex::{Gender, HiddenPower, Move, Species, Stat, Stats};

use crate::text::starts_hangul;
use crate::{Dvs, Gen2Item, Language, Name};

pub(crate) const SPECIES: usize = 0x00;
pub(crate) const ITEM: usize = 0x01;
pub(crate) const MOVES: usize = 0x02;
pub(crate) const OT_ID: usize = 0x06;
pub(crate) const EXPERIENCE: usize = 0x08;
pub(crate) const STAT_EXPERIENCE: usize = 0x0B;
pub(crate) const DVS: usize = 0x15;
pub(crate) const PP: usize = 0x17;
pub(crate) const FRIENDSHIP: usize = 0x1B;
pub(crate) const POKERUS: usize = 0x1C;
pub(crate) const MET_PLACE: usize = 0x1E;
pub(crate) const LEVEL: usize = 0x1F;
/// Followed by the six stats.
const PARTY_HP: usize = 0x22;

/// Celebi and Beat Up: Generation 2 has 251 species and as many moves.
const LAST_NUMBER: u8 = 251;

/// A Generation 2 record with its two names. It holds whatever bytes it was given;
/// [`convert`](crate::convert) judges them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pk2 {
    record: [u8; Self::SIZE],
    ot_name: Name,
    nickname: Name,
    egg: bool,
    language: Language,
}

impl Pk2 {
    /// The length of a box record. A party record adds 16 bytes that follow from these.
    pub const SIZE: usize = 32;
    pub const PARTY_SIZE: usize = 48;
    /// What a species list holds for an egg. The record itself does not say that it is one.
    pub const EGG_MARKER: u8 = 0xFD;

    /// Korean games share the Western layout, so a name in Hangul overrides a Western `language`.
    pub fn new(
        record: &[u8; Self::SIZE],
        ot_name: &[u8],
        nickname: &[u8],
        egg: bool,
        language: Language,
    ) -> Self {
        let hangul = |name: &[u8]| name.first().is_some_and(|&byte| starts_hangul(byte));
        let korean = language != Language::Japanese && (hangul(ot_name) || hangul(nickname));
        let language = if korean { Language::Korean } else { language };
        Self {
            record: *record,
            ot_name: Name::gen2(ot_name, language),
            nickname: Name::gen2(nickname, language),
            egg,
            language,
        }
    }

    pub(crate) fn with_names(
        record: [u8; Self::SIZE],
        ot_name: Name,
        nickname: Name,
        language: Language,
    ) -> Self {
        Self {
            record,
            ot_name,
            nickname,
            egg: false,
            language,
        }
    }

    /// The same record, read as from a game in another Western language.
    /// A Japanese or Korean one stays as it is.
    pub fn read_as(&self, western: Language) -> Self {
        if matches!(self.language, Language::Japanese | Language::Korean) {
            return *self;
        }
        let (ot_name, nickname) = (self.ot_name.bytes(), self.nickname.bytes());
        Self::new(&self.record, ot_name, nickname, self.egg, western)
    }

    /// The record as a box holds it.
    pub fn record(&self) -> &[u8; Self::SIZE] {
        &self.record
    }

    /// The record as a party holds it, healthy and with its stats worked out. An egg has no HP.
    pub fn party_record(&self) -> [u8; Self::PARTY_SIZE] {
        let mut record = [0; Self::PARTY_SIZE];
        record[..Self::SIZE].copy_from_slice(&self.record);
        let Stats(stats) = self.stats().unwrap_or_default();
        let hp = if self.egg { 0 } else { stats[0] };
        let halfwords = record[PARTY_HP..].as_chunks_mut().0;
        for (to, value) in halfwords.iter_mut().zip([hp].into_iter().chain(stats)) {
            *to = value.to_be_bytes();
        }
        record
    }

    /// What a species list holds for it.
    pub fn list_entry(&self) -> u8 {
        if self.egg {
            Self::EGG_MARKER
        } else {
            self.species_number()
        }
    }

    pub fn nickname(&self) -> Name {
        self.nickname
    }

    pub fn ot_name(&self) -> Name {
        self.ot_name
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn is_egg(&self) -> bool {
        self.egg
    }

    pub fn species_number(&self) -> u8 {
        self.record[SPECIES]
    }

    /// `None` if Generation 2 has no species of that number.
    pub fn species(&self) -> Option<Species> {
        Species::from_national(known(self.species_number())?)
    }

    pub fn item(&self) -> Option<Gen2Item> {
        Gen2Item::from_index(self.record[ITEM])
    }

    /// 0 is an empty slot.
    pub fn move_numbers(&self) -> [u8; 4] {
        core::array::from_fn(|slot| self.record[MOVES + slot])
    }

    /// `None` for an empty slot, and for a number that is no move in Generation 2.
    pub fn moves(&self) -> [Option<Move>; 4] {
        self.move_numbers()
            .map(|number| Move::from_number(known(number)?))
    }

    pub fn pp_ups(&self) -> [u8; 4] {
        core::array::from_fn(|slot| self.record[PP + slot] >> 6)
    }

    pub fn ot_id(&self) -> u16 {
        self.halfword(OT_ID)
    }

    /// Only Crystal records it; Gold and Silver leave it false.
    pub fn ot_is_female(&self) -> bool {
        self.record[MET_PLACE] & 0x80 != 0
    }

    pub fn experience(&self) -> u32 {
        u32::from(self.halfword(EXPERIENCE)) << 8 | u32::from(self.record[EXPERIENCE + 2])
    }

    /// The level that the Game Boy shows. In an edited record it may not fit the experience.
    pub fn level(&self) -> u8 {
        self.record[LEVEL]
    }

    /// Special serves both special stats.
    pub fn stat_experience(&self) -> Stats<u16> {
        Stats([0, 2, 4, 6, 8, 8].map(|offset| self.halfword(STAT_EXPERIENCE + offset)))
    }

    pub fn dvs(&self) -> Dvs {
        Dvs(self.halfword(DVS))
    }

    /// In an egg, the cycles left until it hatches.
    pub fn friendship(&self) -> u8 {
        self.record[FRIENDSHIP]
    }

    pub fn pokerus(&self) -> u8 {
        self.record[POKERUS]
    }

    pub fn gender(&self) -> Gender {
        self.species().map_or(Gender::Genderless, |species| {
            self.dvs().gender(species.gender_ratio())
        })
    }

    pub fn is_shiny(&self) -> bool {
        self.dvs().is_shiny()
    }

    pub fn hidden_power(&self) -> HiddenPower {
        self.dvs().hidden_power()
    }

    /// The stats by Generation 2's formula; `None` for an unknown species.
    pub fn stats(&self) -> Option<Stats<u16>> {
        Some(self.stats_from(self.species()?.base_stats()))
    }

    pub(crate) fn stats_from(&self, base: Stats<u8>) -> Stats<u16> {
        let (dvs, effort) = (self.dvs().stats(), self.effort());
        let level = u32::from(self.level());
        Stats(Stat::ALL.map(|stat| {
            let points = 2 * (u32::from(base[stat]) + u32::from(dvs[stat]));
            let scaled = (points + u32::from(effort[stat] / 4)) * level / 100;
            (scaled + if stat == Stat::Hp { level + 10 } else { 5 }) as u16
        }))
    }

    /// Stat experience on the scale of EVs: its square root rounded up, at most 255.
    pub(crate) fn effort(&self) -> Stats<u8> {
        let root = |stat: usize| root_rounded_up(self.halfword(STAT_EXPERIENCE + 2 * stat));
        let special = root(4);
        Stats([root(0), root(1), root(2), root(3), special, special])
    }

    fn halfword(&self, at: usize) -> u16 {
        u16::from_be_bytes([self.record[at], self.record[at + 1]])
    }
}

/// At most 255.
#[inline(always)]
fn root_rounded_up(value: u16) -> u8 {
    /// By the high byte, a root that is never too large.
    static ESTIMATES: [u8; 256] = {
        let (mut roots, mut high) = ([0; 256], 0);
        while high < roots.len() {
            roots[high] = (high << 8).isqrt() as u8;
            high += 1;
        }
        roots
    };
    let mut root = u32::from(ESTIMATES[usize::from(value >> 8)]);
    while root * root < value.into() {
        root += 1;
    }
    root.min(255) as u8
}

#[test]
fn every_root_is_rounded_up() {
    for value in 0..=u16::MAX {
        assert_eq!(root_rounded_up(value), f64::from(value).sqrt().ceil() as u8);
    }
}

fn known(number: u8) -> Option<u16> {
    (number <= LAST_NUMBER).then_some(number.into())
}
