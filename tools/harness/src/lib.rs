//! Runs the shipped ROM headless on libmgba, for tests, benchmarks and screenshots.
//!
//! The ROM logs `screen <name>` on entering a screen and `text <string>` for each string that it
//! draws, so a test can follow it as a player would:
//!
//! ```ignore
//! let mut gba = Gba::boot();
//! gba.press_until_screen(Keys::A, "menu");
//! gba.wait_for_text("Options");
//! gba.screenshot().assert_matches("menu");
//! ```
//!
//! A wait that runs out, a panic in the ROM and a crash of the emulated CPU all panic here, with
//! the end of the log and the path of a screenshot.

mod audio;
mod calls;
mod cartridge;
mod game_pak;
mod gba;
mod keys;
mod linked;
mod loader;
mod memory;
mod menu;
mod mgba;
mod pace;
mod picture;
mod player;
mod presses;
mod profile;
pub mod saves;
mod script;
mod sprite;
mod symbols;
pub mod tour;

use std::path::{Path, PathBuf};

pub use audio::Audio;
pub use cartridge::{Cartridge, Chip};
pub use game_pak::{made_up_emerald_save, multiboot_image};
pub use gba::{Cable, Gba, LogLine};
pub use keys::Keys;
pub use linked::Linked;
pub use memory::{Memory, Usage};
pub use pace::Pace;
pub use picture::Picture;
pub use presses::Press;
pub use profile::Profile;
pub use script::{SCRIPT_HELP, Script};
pub use sprite::Sprite;
pub use symbols::Symbols;

/// CPU cycles in one frame.
pub const FRAME_CYCLES: u64 = 280_896;
/// CPU cycles in one second.
pub const SECOND_CYCLES: u64 = 1 << 24;

/// The root of the repository.
pub fn repository() -> PathBuf {
    let mut root = Path::new(env!("CARGO_MANIFEST_DIR")).to_path_buf();
    root.pop();
    root.pop();
    root
}

/// A real save from `../shared/saves`, or `None` where that folder is absent.
pub fn shared_save(name: &str) -> Option<Vec<u8>> {
    let folder = repository().join("../shared/saves");
    if !folder.is_dir() {
        return None;
    }
    let save = std::fs::read(folder.join(name));
    Some(save.unwrap_or_else(|error| panic!("cannot read {name}: {error}")))
}
