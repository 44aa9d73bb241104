//! The cartridge slot, whose contents may change while the multiboot edition runs.

use save::game_pak::{HEADER_OFFSET, Inserted};

use super::register::Register;

pub(super) const ROM: usize = 0x0800_0000;

/// The ROM of the game in the slot, which is only ever read.
pub(super) struct GameImage;

impl game_art::Image for GameImage {
    fn word(&self, offset: usize) -> Option<u32> {
        // SAFETY: a whole word on the cartridge's bus, which answers even when empty.
        let read = || unsafe { Register::<u32>::at(ROM + (offset & !3)) }.read();
        (offset < game_art::GAME_SIZE).then(read)
    }
}

/// Reads the header of whatever is in the slot now.
pub fn inserted() -> Inserted {
    let header = core::array::from_fn(|at| {
        // SAFETY: the cartridge's bus, which is only read, and which answers even when empty.
        unsafe { Register::<u8>::at(ROM + HEADER_OFFSET + at) }.read()
    });
    Inserted::from_header(&header)
}
