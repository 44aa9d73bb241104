//! A file that somebody else has read.

use std::path::Path;

/// No file that is longer need be read: the largest cartridge has this much.
pub const LARGEST_FILE: usize = 32 << 20;
/// What to say of one that is.
pub const TOO_LARGE: &str = "This file is over 1 MiB, far more than a save. An in-game save is needed, not a ROM or a save state.";

#[derive(Clone, Copy)]
pub struct File<'a> {
    /// Only for messages, and for naming a result: a file is judged by its contents.
    pub path: &'a Path,
    pub bytes: &'a [u8],
}

impl File<'_> {
    pub(crate) fn name(&self) -> String {
        shown(self.path)
    }
}

/// A path that is safe to print. Names from the games need no such care: they decode to letters only.
pub fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
