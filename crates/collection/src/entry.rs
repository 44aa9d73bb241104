use dex::{Build, Species};
use pokemon::{Name, Pk3};

use crate::alphabet::Spelling;

/// A species, or one letter of Unown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Species(Species),
    /// From 0, which is A, to 27.
    Unown(u8),
}

impl Kind {
    pub const UNOWN_LETTERS: u8 = 28;
}

/// As much of a Pokémon as it takes to find it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub species: Species,
    pub form: u8,
    pub level: u8,
    pub shiny: bool,
    pub egg: bool,
    /// Whether it will do for what the player is choosing.
    pub eligible: bool,
    /// `None` for an egg or a rental, which go by [`plain_name`](Self::plain_name).
    pub nickname: Option<Name>,
    pub(crate) spelling: Spelling,
}

impl Entry {
    /// `record` is `None` for a rental.
    pub fn new(build: &Build, record: Option<&Pk3>, eligible: bool) -> Self {
        let egg = record.is_some_and(Pk3::is_egg);
        let nickname = record.filter(|_| !egg).map(Pk3::nickname);
        Self {
            species: build.species,
            form: build.form,
            level: build.level,
            shiny: build.shiny,
            egg,
            eligible,
            nickname,
            spelling: match nickname {
                Some(name) => Spelling::of(name.chars()),
                None => Spelling::of(plain_name(build.species, egg).chars()),
            },
        }
    }

    pub fn plain_name(&self) -> &'static str {
        plain_name(self.species, self.egg)
    }

    /// An egg is of no kind until it hatches.
    pub fn is(&self, kind: Kind) -> bool {
        !self.egg
            && match kind {
                Kind::Species(species) => self.species == species,
                Kind::Unown(letter) => self.species == Species::Unown && self.form == letter,
            }
    }
}

fn plain_name(species: Species, egg: bool) -> &'static str {
    if egg { "Egg" } else { species.name() }
}
