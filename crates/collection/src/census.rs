use alloc::{vec, vec::Vec};

use dex::Species;

use crate::entry::{Entry, Kind};

/// How many there are of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    pub count: u16,
    pub shiny: u16,
}

/// Which species and Unown letters a collection holds. Eggs do not count.
pub struct Census(Vec<Holding>);

impl Census {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut holdings = vec![Holding::default(); row(Kind::Unown(Kind::UNOWN_LETTERS))];
        for entry in entries {
            for kind in [Kind::Species(entry.species), Kind::Unown(entry.form)] {
                if let Some(holding) = holdings.get_mut(row(kind)).filter(|_| entry.is(kind)) {
                    holding.count += 1;
                    holding.shiny += u16::from(entry.shiny);
                }
            }
        }
        Self(holdings)
    }

    pub fn holding(&self, kind: Kind) -> Holding {
        self.0.get(row(kind)).copied().unwrap_or_default()
    }

    pub fn species(&self) -> usize {
        kinds_held(&self.0[..Species::ALL.len()])
    }

    pub fn unown_letters(&self) -> usize {
        kinds_held(&self.0[Species::ALL.len()..])
    }
}

fn row(kind: Kind) -> usize {
    match kind {
        Kind::Species(species) => usize::from(species.national()) - 1,
        Kind::Unown(letter) => Species::ALL.len() + usize::from(letter),
    }
}

fn kinds_held(holdings: &[Holding]) -> usize {
    holdings.iter().filter(|holding| holding.count > 0).count()
}
