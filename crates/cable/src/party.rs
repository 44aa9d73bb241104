use core::ops::Range;

use crate::wire::{EGG, END};

pub(crate) const SLOTS: usize = 6;
pub(crate) const RECORD_SIZE: usize = 48;
const LARGEST: usize = Layout::International.party_size();

/// The two shapes of the party block, which differ in the length of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// English, French, German, Italian and Spanish. Nothing on the wire says which.
    International,
    Japanese,
}

impl Layout {
    /// Also the offset of the member count, which follows the trainer's name.
    pub(crate) const fn name_size(self) -> usize {
        match self {
            Self::International => 11,
            Self::Japanese => 6,
        }
    }

    pub(crate) const fn species_list(self) -> usize {
        self.name_size() + 1
    }

    /// The trainer ID and the records, in which `FE` travels as `FF`.
    pub(crate) const fn patched(self) -> Range<usize> {
        let start = self.species_list() + SLOTS + 1;
        start..start + 2 + SLOTS * RECORD_SIZE
    }

    pub(crate) const fn party_size(self) -> usize {
        self.patched().end + 2 * SLOTS * self.name_size()
    }

    /// The zeros after the party.
    pub(crate) const fn padding(self) -> usize {
        match self {
            Self::International => 3,
            Self::Japanese => 7,
        }
    }

    pub(crate) const fn mail_size(self) -> usize {
        match self {
            Self::International => 384,
            Self::Japanese => 284,
        }
    }

    /// Where the mail's own patch list starts.
    pub(crate) const fn mail_patch_list(self) -> usize {
        match self {
            Self::International => 282,
            Self::Japanese => 252,
        }
    }
}

/// A party that arrived whole. Names are in the Generation 2 character set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub(crate) layout: Layout,
    pub(crate) bytes: [u8; LARGEST],
}

/// One Pokémon of a [`Party`].
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    /// As in the game's save file.
    pub record: &'a [u8; RECORD_SIZE],
    pub ot_name: &'a [u8],
    pub nickname: &'a [u8],
    pub is_egg: bool,
}

impl Party {
    pub(crate) const EMPTY: Self = Self {
        layout: Layout::International,
        bytes: [0; LARGEST],
    };

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The whole party block, with its patches applied.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.layout.party_size()]
    }

    pub fn trainer_name(&self) -> &[u8] {
        &self.bytes[..self.layout.name_size()]
    }

    pub fn trainer_id(&self) -> u16 {
        let at = self.layout.patched().start;
        u16::from_be_bytes([self.bytes[at], self.bytes[at + 1]])
    }

    /// One to six members. The slots after them, which may hold stale ones, are left out.
    pub fn members(&self) -> impl Iterator<Item = Member<'_>> {
        let (size, patched) = (self.layout.name_size(), self.layout.patched());
        let name = move |index: usize| &self.bytes[patched.end + index * size..][..size];
        let records = self.bytes[patched.start + 2..patched.end].as_chunks().0;
        let members = records.iter().take(self.count()).enumerate();
        members.map(move |(slot, record)| Member {
            record,
            ot_name: name(slot),
            nickname: name(SLOTS + slot),
            is_egg: self.species_list()[slot] == EGG,
        })
    }

    fn count(&self) -> usize {
        self.bytes[self.layout.name_size()].into()
    }

    fn species_list(&self) -> &[u8] {
        &self.bytes[self.layout.species_list()..][..=SLOTS]
    }

    /// Whether the count, the species list and the records tell one story.
    pub(crate) fn is_consistent(&self) -> bool {
        let list = self.species_list();
        let listed = |(member, &species): (Member, &u8)| {
            species != END && (member.is_egg || member.record[0] == species)
        };
        (1..=SLOTS).contains(&self.count())
            && list[self.count()] == END
            && self.members().zip(list).all(listed)
    }
}
