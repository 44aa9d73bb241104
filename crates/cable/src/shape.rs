//! Where things lie in the party block, for each generation and layout.

use core::ops::Range;

use pokemon::{Pk1, Pk2};

pub const SLOTS: usize = 6;
pub const LONGEST_NAME: usize = Layout::International.name_size();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Generation {
    /// Red, Green, Blue and Yellow.
    One,
    /// Gold, Silver and Crystal.
    Two,
}

/// The two shapes of the party block, which differ in the length of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// English, French, German, Italian and Spanish. Nothing on the wire says which.
    International,
    Japanese,
}

impl Layout {
    pub(crate) const fn name_size(self) -> usize {
        match self {
            Self::International => 11,
            Self::Japanese => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub generation: Generation,
    pub layout: Layout,
}

impl Shape {
    pub const LARGEST: Self = Self {
        generation: Generation::Two,
        layout: Layout::International,
    };

    /// Also the offset of the member count, which follows the trainer's name.
    pub const fn name_size(self) -> usize {
        self.layout.name_size()
    }

    pub const fn species_list(self) -> usize {
        self.name_size() + 1
    }

    /// The records and, in Generation 2, the trainer ID before them. Here `FE` travels as `FF`.
    pub const fn patched(self) -> Range<usize> {
        self.species_list() + SLOTS + 1..self.names()
    }

    pub const fn record_size(self) -> usize {
        match self.generation {
            Generation::One => Pk1::PARTY_SIZE,
            Generation::Two => Pk2::PARTY_SIZE,
        }
    }

    pub const fn record(self, slot: usize) -> Range<usize> {
        let trainer_id = match self.generation {
            Generation::One => 0,
            Generation::Two => 2,
        };
        let start = self.species_list() + SLOTS + 1 + trainer_id + slot * self.record_size();
        start..start + self.record_size()
    }

    pub const fn names(self) -> usize {
        self.record(SLOTS).start
    }

    pub const fn ot_name(self, slot: usize) -> Range<usize> {
        let start = self.names() + slot * self.name_size();
        start..start + self.name_size()
    }

    pub const fn nickname(self, slot: usize) -> Range<usize> {
        self.ot_name(SLOTS + slot)
    }

    pub const fn party_size(self) -> usize {
        self.nickname(SLOTS).start
    }

    /// The bytes after the party: zeros in Generation 2, and anything at all in Generation 1.
    pub const fn padding(self) -> usize {
        match (self.generation, self.layout) {
            (Generation::Two, Layout::Japanese) => 7,
            _ => 3,
        }
    }

    pub const fn mail_size(self) -> usize {
        match self.layout {
            Layout::International => 384,
            Layout::Japanese => 284,
        }
    }

    /// Where the mail's own patch list starts.
    pub const fn mail_patch_list(self) -> usize {
        match self.layout {
            Layout::International => 282,
            Layout::Japanese => 252,
        }
    }
}
