//! Links with a Generation 1 or 2 game: copies its party and, only when told to, trades.
//!
//! A [`Receiver`] is given each byte that arrives, and says which byte to send next and how soon.
//! It knows nothing of the hardware. `docs/link-protocol.md` describes what is on the wire.
#![no_std]

extern crate alloc;

mod blocks;
mod contradiction;
mod copies;
mod gift;
mod guard;
mod party;
mod policy;
#[cfg(test)]
mod proof;
mod receiver;
mod shape;
mod signal;
#[cfg(any(test, feature = "stand-in"))]
pub mod stand_in;
mod status;
mod tracker;
pub mod trade;
mod wire;

pub use contradiction::Contradiction;
pub use copies::Copies;
pub use gift::Gift;
pub use party::{Member, Party, Record};
pub use receiver::{Pace, Receiver, Reply};
pub use shape::{Generation, Layout};
pub use status::{Problem, Stage, Status, Transfer};
