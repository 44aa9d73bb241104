//! A Generation 3 save on a 128 KiB flash chip, or in a file that holds a copy of one.
//!
//! The chip is the only copy of the save. [`Store`] reads from it on demand, keeps edits in a
//! small overlay, and writes a new slot through a single sector buffer, so it needs little memory
//! and cannot fall out of step with the chip.

mod arrange;
mod background;
mod blank;
mod commit;
mod differences;
mod edits;
mod error;
mod flash;
mod layout;
mod own;
mod pace;
mod place;
mod presence;
mod progress;
mod rescue;
mod sector;
mod store;
mod survey;

pub use background::Background;
pub use differences::Differences;
pub use error::Error;
pub use flash::{Flash, FlashError, Image, SECTOR_COUNT, SECTOR_SIZE};
pub use layout::Game;
pub use place::{BOX_COUNT, BOX_SIZE, Place};
pub use presence::{Location, Newcomer, Other, Presence};
pub use progress::{OWN_PROGRESS_CAPACITY, PROGRESS_CAPACITY, Progress};
pub use store::{Store, Trainer};
pub use survey::{Contents, SlotState, Unknown};
