//! Reads a party from Pokémon Gold, Silver or Crystal over a link cable, without trading.
//!
//! A [`Receiver`] is given each byte that arrives, and says which byte to send next and how soon.
//! It knows nothing of the hardware. `docs/link-protocol.md` describes what is on the wire.
#![no_std]

mod blocks;
mod party;
mod placeholder;
mod receiver;
#[cfg(feature = "stand-in")]
pub mod stand_in;
mod status;
mod wire;

pub use party::{Layout, Member, Party};
pub use receiver::{Pace, Receiver, Reply};
pub use status::{Problem, Stage, Status, Transfer};
