//! Icons, which are not compressed, and so can be read straight from a Game Pak.

use crate::{
    Error, Part,
    tables::{self, Image, SLOTS, Tagged},
};
use alloc::vec::Vec;
use core::ops::Range;
use pack::{Picture, View, number};

/// The header's pointers to the icons, their palettes' numbers and the palettes.
pub const HEADER_FIELDS: [usize; 3] = [0x138, 0x13C, 0x140];
pub const PALETTE_TAGS: Tagged = Tagged {
    first: 56_000,
    step: 1,
    count: 6,
};
/// The other entries lead to no palette.
pub const REAL_PALETTES: u8 = 3;
/// The games' icons stand on the bottom row. This much higher, they are centred as ours are.
pub const RISE: usize = 3;

/// Where a game keeps its icons.
#[derive(Clone, Copy)]
pub struct Icons {
    pictures: usize,
    palette_numbers: usize,
    palettes: usize,
}

impl Icons {
    /// A game with no header is searched `within` these offsets, from a multiple of 4.
    pub fn find(image: &(impl Image + ?Sized), within: Range<usize>) -> Option<Self> {
        if !tables::has_header(image) {
            let palettes = PALETTE_TAGS.search(image, within)?;
            return Some(Self {
                pictures: palettes.checked_sub(5 * SLOTS)?,
                palette_numbers: palettes - SLOTS,
                palettes,
            });
        }
        let [pictures, palette_numbers, palettes] =
            HEADER_FIELDS.map(|field| tables::follow(image, field, Part::Icons).ok());
        Some(Self {
            pictures: pictures?,
            palette_numbers: palette_numbers?,
            palettes: palettes.filter(|&at| PALETTE_TAGS.is_at(image, at))?,
        })
    }

    /// The icon for one of a pack's numbers. It is read twice, and the table is checked afterwards,
    /// since a dirty or pulled cartridge gives other bytes with no warning.
    pub fn read(self, image: &(impl Image + ?Sized), number: u16) -> Result<Picture, Error> {
        if number >= number::SUBSTITUTE {
            return Err(Error::NoTable(Part::Icons));
        }
        let slot = tables::slot(number).0;
        let mut icon = self.copy(image, slot)?;
        if icon != self.copy(image, slot)? || !PALETTE_TAGS.is_at(image, self.palettes) {
            return Err(Error::Damaged(Part::Icons));
        }
        icon.stand(icon.margins().1 + RISE);
        Ok(icon)
    }

    fn copy(self, image: &(impl Image + ?Sized), slot: usize) -> Result<Picture, Error> {
        let word = |at: usize| image.word(at).map(u32::to_le_bytes).ok_or(Error::CutOff);
        let pointed = |field: usize, length: usize| {
            let start = tables::follow(image, field, Part::Icons)?;
            let mut bytes = Vec::with_capacity(length);
            for at in (start..start + length).step_by(4) {
                bytes.extend_from_slice(&word(at)?);
            }
            Ok(bytes)
        };
        let number = word(self.palette_numbers + slot / 4 * 4)?[slot % 4];
        if number >= REAL_PALETTES {
            return Err(Error::NoTable(Part::Icons));
        }
        Ok(Picture {
            tiles: pointed(self.pictures + slot * 4, View::Icon.bytes())?,
            palette: palette(&pointed(self.palettes + usize::from(number) * 8, 32)?),
        })
    }
}

/// The colours in 32 bytes.
pub fn palette(bytes: &[u8]) -> [u16; 16] {
    core::array::from_fn(|at| u16::from_le_bytes([bytes[at * 2], bytes[at * 2 + 1]]))
}
