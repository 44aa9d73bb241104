//! Where the species' art lies: in this cartridge's pack, or in the Game Pak in the slot.

use core::cell::Cell;

use agb::external::critical_section::{self, Mutex};
use game_art::{GAME_SIZE, Icons};
use pack::{Pack, Picture, SUCCESSOR_FIELD, rom::LARGEST};

use super::slot::{GameImage, ROM};

static GAME_PAK_ICONS: Mutex<Cell<Option<Icons>>> = Mutex::new(Cell::new(None));

/// The pack that `frontier art` added, or else the built-in one.
pub fn pack() -> Pack<'static> {
    let field = sprites::PACK[SUCCESSOR_FIELD..].as_ptr().cast::<usize>();
    // SAFETY: a word of the pack's header. It is set after the build, so the compiler must not know it.
    let offset = unsafe { field.read_volatile() };
    if !(1..LARGEST).contains(&offset) {
        return sprites::built_in();
    }
    let start = core::ptr::with_exposed_provenance(ROM + offset);
    // SAFETY: any part of the cartridge's address space can be read, and none of it changes.
    let rest = unsafe { core::slice::from_raw_parts(start, LARGEST - offset) };
    Pack::new(rest).unwrap_or_else(|_| sprites::built_in())
}

/// Looks for the icons of the game that is in the slot now.
pub fn find_game_pak_icons() {
    let icons = Icons::find(&GameImage, 0..GAME_SIZE);
    critical_section::with(|lock| GAME_PAK_ICONS.borrow(lock).set(icons));
}

/// `None` until a game's icons have been found, and while it is out or reads badly.
pub fn game_pak_icon(number: u16) -> Option<Picture> {
    let icons = critical_section::with(|lock| GAME_PAK_ICONS.borrow(lock).get())?;
    icons.read(&GameImage, number).ok()
}
