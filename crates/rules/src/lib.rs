//! Trainers, teams and the rules of the Battle Arcade and the Battle Dome.
//!
//! [`Progress`] is everything that outlives a power cycle. A running [`arcade::Challenge`] or
//! [`dome::Tournament`] takes its streak out of it and puts the streak back only on a win or a
//! pause, which is why switching off in the middle resets the streak.

#![no_std]

extern crate alloc;

pub mod arcade;
pub mod dome;
pub mod entry;
mod progress;
mod random;
mod rentals;
mod sets;
pub mod shop;
pub mod suggest;
mod team;
mod trainers;

pub use entry::{Category, Facility, LevelRule, Mode};
pub use progress::{
    DecodeError, Encoded, Medal, NamedTeam, OpenTrade, Options, Progress, Record, Rivalry,
    TextSpeed, WesternLanguage,
};
pub use random::{Random, seeded};
pub use rentals::{RENTAL_TEAMS, RentalTeam, rental};
pub use sets::{DrawnSet, Set};
pub use team::{Member, MemberId, Team};
pub use trainers::Trainer;
