use core::fmt;

use super::survey::Unknown;

/// Why an edit or a save was refused or failed. In every case the earlier save is intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The chip holds something other than a whole save, and only formatting can replace it.
    Unknown(Unknown),
    /// The newest save lies in the wrong slot for its counter, so the game would not load it.
    WrongSlot,
    /// The three copies of the Pokédex's seen flags differ: a ROM hack, or a layout unknown to us.
    PokedexMismatch,
    /// Every box place is taken.
    BoxesFull,
    /// Pokémon are never moved or released in a real game's save.
    RealGame,
    /// The progress is longer than the save has room for.
    ProgressTooLong,
    /// The chip no longer holds the save that was opened.
    Changed,
    /// A sector could not be erased, or did not read back as written.
    WriteFailed,
    /// The chosen place is not free.
    PlaceTaken,
    /// A [`Background`](super::Background) save gave way to another, or stood in its way.
    Abandoned,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unknown(Unknown::Damaged) => {
                "Both copies of this save are damaged. Restore it from a backup."
            }
            Self::Unknown(Unknown::Hack) => {
                "This save is from a ROM hack. Use a save from an unmodified game."
            }
            Self::Unknown(Unknown::Foreign) => {
                "This is not a Generation 3 save. Save in the game, and use that save."
            }
            Self::WrongSlot => {
                "This save's two copies are out of order. Save twice in its game, then try again."
            }
            Self::PokedexMismatch => {
                "This save's Pokédex is not laid out as expected, as in a ROM hack. Use a save from an unmodified game."
            }
            Self::BoxesFull => "The boxes are full. Make room in them, then try again.",
            Self::PlaceTaken => "That place is taken. Choose a free one.",
            Self::Abandoned => "Two saves were under way at once. Try again.",
            Self::RealGame => "This is a real game's save. Move or release Pokémon in that game.",
            Self::ProgressTooLong => "The progress does not fit in the save. Please report this.",
            Self::Changed => {
                "The save changed after it was read. Check that the cartridge is seated, then restart."
            }
            Self::WriteFailed => {
                "The save chip did not take the write. Clean the contacts, then try again."
            }
        })
    }
}

impl core::error::Error for Error {}
