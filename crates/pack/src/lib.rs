//! The pack that holds a ROM's species art and cries. docs/art-pack.md gives its bytes.
//!
//! A [`Pack`] reads one where it lies. An [`Album`] is the same art to be changed and packed again,
//! and [`rom`] finds and replaces the pack in a built ROM.

#![no_std]

extern crate alloc;

mod album;
mod format;
pub mod number;
mod picture;
pub mod rom;
mod spots;

pub use album::{Album, Entry};
pub use format::{Cry, Error, Pack, SUCCESSOR_FIELD, View};
pub use picture::Picture;
pub use spots::Spots;
