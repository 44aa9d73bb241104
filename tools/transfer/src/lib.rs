//! Reads, plans and writes transfers between save files. It works on bytes alone, so that the
//! desktop command and the web page follow the same rules and give the same result.
//!
//! Gather the Pokémon in a [`Batch`], then hand it to a [`Destination`] or to [`to_folder`].
//! The way back leads to an [`OldDestination`] or to [`to_old_folder`].
//! Each gives a [`Report`] and the bytes to write.

pub mod art;
mod batch;
mod conversion;
mod destination;
mod file;
mod folder;
mod gen3;
mod homeward;
mod input;
pub mod listing;
mod old;
mod old_boxes;
mod refusal;
pub mod report;
mod spot;
mod tally;
mod wrapper;

pub use batch::Batch;
pub use conversion::Conversion;
pub use destination::{Destination, Placing, Stranded};
pub use file::{File, LARGEST_FILE, TOO_LARGE, shown};
pub use folder::{NewFile, to_folder};
pub use homeward::{OldDestination, to_old_folder};
pub use input::Reading;
pub use listing::Listing;
pub use old::{Basis, Spoken};
pub use refusal::Remedy;
pub use report::Report;
pub use spot::{Selection, Spot};
pub use tally::Tally;
