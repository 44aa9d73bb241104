//! Finding, counting and ordering the Pokémon in the boxes.
//!
//! A Pokémon is known by its position, a number of the caller's choosing, so that two identical ones
//! stay two.

#![no_std]

extern crate alloc;

mod alphabet;
pub mod arrange;
mod census;
mod entry;
pub mod jump;
mod listing;
mod ticks;

pub use census::{Census, Holding};
pub use entry::{Entry, Kind};
pub use listing::{Filter, Order, list};
pub use ticks::Ticks;
