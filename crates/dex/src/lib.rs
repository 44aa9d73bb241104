//! Generation 3 species, moves, items and types as static tables. `data/README.md` credits the sources.

#![no_std]

mod build;
mod family;
mod growth;
mod hidden_power;
mod items;
mod learnset;
mod moves;
mod nature;
mod species;
mod stats;
mod types;

pub use build::Build;
pub use family::{EggGroups, Evolution, EvolutionMethod};
pub use growth::{Growth, MAX_LEVEL};
pub use hidden_power::HiddenPower;
pub use items::Item;
pub use learnset::Learnset;
pub use moves::{Move, Target};
pub use nature::Nature;
pub use species::{Gender, GenderRatio, Species};
pub use stats::{Stat, Stats};
pub use types::{Effectiveness, Type};

include!(concat!(env!("OUT_DIR"), "/abilities.rs"));
