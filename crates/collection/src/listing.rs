use alloc::vec::Vec;

use dex::Type;

use crate::entry::{Entry, Kind};

/// Those that it does not tell apart stay in the order of their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Place,
    /// By National number and Unown's letter, with eggs last.
    Number,
    Name,
    /// The highest first, with eggs last.
    Level,
}

impl Order {
    fn key(self, entry: &Entry) -> (u64, u16) {
        let egg = u64::from(entry.egg) << 16;
        match self {
            Self::Place => (0, 0),
            Self::Number => (egg | u64::from(entry.species.national()), entry.form.into()),
            Self::Name => entry.spelling.key(),
            Self::Level => (egg | u64::from(u8::MAX - entry.level), 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Everyone,
    /// Eggs too.
    Shiny,
    Egg,
    Eligible,
    /// An egg has no type.
    Type(Type),
    Kind(Kind),
}

impl Filter {
    pub fn admits(self, entry: &Entry) -> bool {
        match self {
            Self::Everyone => true,
            Self::Shiny => entry.shiny,
            Self::Egg => entry.egg,
            Self::Eligible => entry.eligible,
            Self::Type(type_) => !entry.egg && entry.species.types().contains(&type_),
            Self::Kind(kind) => entry.is(kind),
        }
    }
}

/// The positions of those that `filter` admits, in `order`.
pub fn list<'a>(
    entries: impl IntoIterator<Item = (usize, &'a Entry)>,
    filter: Filter,
    order: Order,
) -> Vec<usize> {
    let admitted = entries
        .into_iter()
        .filter(|(_, entry)| filter.admits(entry));
    let mut keyed: Vec<_> = admitted
        .map(|(position, entry)| (order.key(entry), position))
        .collect();
    keyed.sort_unstable();
    keyed.iter().map(|&(_, position)| position).collect()
}
