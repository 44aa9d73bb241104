//! A party as it came over the cable.

use pokemon::{Language, Pk1, Pk2};

use crate::{
    Generation, Layout,
    shape::{LONGEST_NAME, SLOTS, Shape},
    wire::{EGG, END},
};

/// A party that arrived whole. Names are in the character set that both generations share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub(crate) shape: Shape,
    pub(crate) bytes: [u8; Shape::LARGEST.party_size()],
}

/// One Pokémon of a Generation 2 [`Party`].
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    /// As in the game's save file.
    pub record: &'a [u8; Pk2::PARTY_SIZE],
    pub ot_name: &'a [u8],
    pub nickname: &'a [u8],
    pub is_egg: bool,
}

/// One Pokémon of either generation, as a party holds it. Shorter fields are filled with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub(crate) shape: Shape,
    pub(crate) bytes: [u8; Pk2::PARTY_SIZE],
    pub(crate) ot_name: [u8; LONGEST_NAME],
    pub(crate) nickname: [u8; LONGEST_NAME],
    pub(crate) is_egg: bool,
}

impl Record {
    pub(crate) fn new(shape: Shape, [bytes, ot_name, nickname]: [&[u8]; 3], is_egg: bool) -> Self {
        fn field<const SIZE: usize>(bytes: &[u8], size: usize) -> [u8; SIZE] {
            let (mut field, size) = ([0; SIZE], size.min(bytes.len()));
            field[..size].copy_from_slice(&bytes[..size]);
            field
        }
        Self {
            shape,
            bytes: field(bytes, shape.record_size()),
            ot_name: field(ot_name, shape.name_size()),
            nickname: field(nickname, shape.name_size()),
            is_egg,
        }
    }

    /// As in the game's save file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.shape.record_size()]
    }

    pub fn ot_name(&self) -> &[u8] {
        &self.ot_name[..self.shape.name_size()]
    }

    pub fn nickname(&self) -> &[u8] {
        &self.nickname[..self.shape.name_size()]
    }

    /// One from Generation 1 goes through the Time Capsule. A Japanese one ignores `western`.
    pub fn pk2(&self, western: Language) -> Pk2 {
        let language = match self.shape.layout {
            Layout::Japanese => Language::Japanese,
            Layout::International => western,
        };
        let (ot_name, nickname) = (self.ot_name(), self.nickname());
        match self.shape.generation {
            Generation::One => Pk1::new(&self.start(), ot_name, nickname, language).time_capsule(),
            Generation::Two => Pk2::new(&self.start(), ot_name, nickname, self.is_egg, language),
        }
    }

    /// Its letter travels apart from the record, and no later game can read it.
    pub fn holds_mail(&self) -> bool {
        self.shape.generation == Generation::Two && matches!(self.bytes[1], 158 | 181..=189)
    }

    /// Generation 1's one Special stat.
    pub fn special(&self) -> Option<u16> {
        let special = u16::from_be_bytes(*self.bytes().last_chunk()?);
        (self.shape.generation == Generation::One).then_some(special)
    }

    fn start<const SIZE: usize>(&self) -> [u8; SIZE] {
        core::array::from_fn(|at| self.bytes[at])
    }

    /// What the species list holds for it.
    pub(crate) fn listed(&self) -> u8 {
        if self.is_egg { EGG } else { self.bytes[0] }
    }
}

impl Party {
    pub(crate) const EMPTY: Self = Self {
        shape: Shape::LARGEST,
        bytes: [0; Shape::LARGEST.party_size()],
    };

    pub fn generation(&self) -> Generation {
        self.shape.generation
    }

    pub fn layout(&self) -> Layout {
        self.shape.layout
    }

    /// The whole party block, with its patches applied.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.shape.party_size()]
    }

    pub fn trainer_name(&self) -> &[u8] {
        &self.bytes[..self.shape.name_size()]
    }

    /// 0 in Generation 1, which does not send it.
    pub fn trainer_id(&self) -> u16 {
        match self.bytes[self.shape.patched().start..self.shape.record(0).start] {
            [high, low] => u16::from_be_bytes([high, low]),
            _ => 0,
        }
    }

    /// One to six. The slots after them, which may hold stale members, are left out.
    pub fn records(&self) -> impl Iterator<Item = Record> + Clone {
        (0..self.count()).map(|slot| self.record(slot))
    }

    pub(crate) fn record(&self, slot: usize) -> Record {
        let shape = self.shape;
        let fields = [
            shape.record(slot),
            shape.ot_name(slot),
            shape.nickname(slot),
        ];
        let fields = fields.map(|field| &self.bytes[field]);
        Record::new(shape, fields, self.is_egg(slot))
    }

    /// The [`records`](Self::records) of a Generation 2 party, and none of a Generation 1 party.
    pub fn members(&self) -> impl Iterator<Item = Member<'_>> {
        (0..self.count()).filter_map(|slot| {
            Some(Member {
                record: self.bytes[self.shape.record(slot)].try_into().ok()?,
                ot_name: &self.bytes[self.shape.ot_name(slot)],
                nickname: &self.bytes[self.shape.nickname(slot)],
                is_egg: self.is_egg(slot),
            })
        })
    }

    /// The language that the names of the trainer's own Pokémon give away, if they do.
    pub fn language(&self) -> Option<Language> {
        if self.layout() == Layout::Japanese {
            return Some(Language::Japanese);
        }
        let trainer = pokemon::Name::gen2(self.trainer_name(), Language::English);
        let all = self.records().map(|record| record.pk2(Language::English));
        Language::told_by(all.filter(|pokemon| pokemon.ot_name() == trainer))
    }

    pub(crate) fn count(&self) -> usize {
        self.bytes[self.shape.name_size()].into()
    }

    fn species_list(&self) -> &[u8] {
        &self.bytes[self.shape.species_list()..][..=SLOTS]
    }

    fn is_egg(&self, slot: usize) -> bool {
        self.generation() == Generation::Two && self.species_list()[slot] == EGG
    }

    /// Whether the count, the species list and the records tell one story.
    pub(crate) fn is_consistent(&self) -> bool {
        let list = self.species_list();
        let listed = |slot: usize| {
            let species = self.bytes[self.shape.record(slot).start];
            list[slot] != END && (self.is_egg(slot) || list[slot] == species)
        };
        (1..=SLOTS).contains(&self.count())
            && list[self.count()] == END
            && (0..self.count()).all(listed)
    }
}
