//! What each move, ability and item does in our battles, in a line or two.

mod abilities;
mod items;
mod moves;

pub use abilities::ability;
pub use items::item;
pub use moves::move_;

/// Every explanation fits [`LINES`] lines of this many pixels.
pub const WIDTH: i32 = 212;
pub const LINES: usize = 2;
