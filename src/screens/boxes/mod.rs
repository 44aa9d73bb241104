//! The boxes: the browser, which every screen uses to point at a Pokémon, and the screens built on it.

mod browser;
mod choose;
mod edits;
mod find;
mod grid;
mod index;
mod lineup;
mod organise;
mod pokedex;
mod purpose;
mod resident;
mod roll;
mod shelf;
mod view;

pub use browser::Browser;
pub use choose::choose_many;
pub use lineup::Lineup;
pub use organise::run;
pub use purpose::{Action, Mark, Purpose};
pub use resident::Resident;
pub use shelf::Shelf;
