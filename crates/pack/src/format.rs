//! Reads a pack where it lies. Every offset is checked, so no bytes can cause a panic.

use crate::{Picture, Spots, number};
use core::fmt;

pub(crate) const MAGIC: [u8; 16] = *b"FRONTIERLINK ART";
pub(crate) const VERSION: u32 = 1;

// The header's words. The length is followed by its complement, which tells a header from a stray magic.
const LENGTH_FIELD: usize = 16;
const VERSION_FIELD: usize = 24;
/// Where the header says at what offset in the ROM a pack lies that replaces this one, or 0.
pub const SUCCESSOR_FIELD: usize = 28;
const SPOTS_FIELD: usize = 32;
pub(crate) const HEADER_SIZE: usize = 36;

/// Each view has tiles and a palette, normal and then shiny.
const VIEW_SIZE: usize = 16;
const CRY_FIELD: usize = 3 * VIEW_SIZE;
pub(crate) const ENTRY_SIZE: usize = CRY_FIELD + 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// 64x64, facing left, as high above the bottom row as it floats.
    Front,
    /// 64x64, facing right, cut off by the bottom row. A pack need not have it.
    Back,
    /// 32x32.
    Icon,
}

impl View {
    /// In pixels.
    pub const fn side(self) -> usize {
        match self {
            Self::Front | Self::Back => 64,
            Self::Icon => 32,
        }
    }

    /// The size of its tiles.
    pub const fn bytes(self) -> usize {
        self.side() * self.side() / 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cry<Samples = alloc::vec::Vec<u8>> {
    /// Signed bytes, mono.
    pub samples: Samples,
    /// Samples a second.
    pub rate: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Absent,
    Damaged,
    Version(u32),
    TooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Absent => {
                "This ROM has no art to replace. Use frontier-link.gba from this release, \
                 not an older one or the multiboot edition."
            }
            Self::Damaged => "This ROM is cut off or damaged. Use a fresh frontier-link.gba.",
            Self::Version(_) => {
                "This ROM's art is in another format. Use the command and the ROM of one release."
            }
            Self::TooLarge => {
                "With this art the ROM would be over 32 MiB, which no cartridge holds."
            }
        })
    }
}

impl core::error::Error for Error {}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[derive(Clone, Copy)]
pub struct Pack<'a>(&'a [u8]);

impl<'a> Pack<'a> {
    /// The pack that `bytes` start with.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let length = word(bytes, LENGTH_FIELD)
            .filter(|&length| {
                bytes.starts_with(&MAGIC) && word(bytes, LENGTH_FIELD + 4) == Some(!length)
            })
            .ok_or(Error::Absent)?;
        let bytes = bytes.get(..length as usize).ok_or(Error::Damaged)?;
        match word(bytes, VERSION_FIELD) {
            Some(VERSION) if bytes.len() >= HEADER_SIZE => Ok(Self(bytes)),
            Some(VERSION) | None => Err(Error::Damaged),
            Some(other) => Err(Error::Version(other)),
        }
    }

    /// The tiles are on a word boundary if the pack is.
    pub fn picture(self, number: u16, view: View, shiny: bool) -> Option<Picture<&'a [u8]>> {
        let field = entry(number)? + view as usize * VIEW_SIZE + usize::from(shiny) * 8;
        let tiles = self.part(field, view.bytes())?;
        let colours = self.part(field + 4, 32)?.as_chunks().0;
        let palette = core::array::from_fn(|at| u16::from_le_bytes(colours[at]));
        Some(Picture { tiles, palette })
    }

    pub fn cry(self, number: u16) -> Option<Cry<&'a [u8]>> {
        let field = entry(number)? + CRY_FIELD;
        Some(Cry {
            samples: self.part(field, word(self.0, field + 4)? as usize)?,
            rate: word(self.0, field + 8)?,
        })
    }

    /// What to paint on Spinda's front, if it was drawn without them.
    pub fn spots(self) -> Option<Spots> {
        Some(Spots(*self.part(SPOTS_FIELD, Spots::SIZE)?.first_chunk()?))
    }

    /// The offset in the ROM of the pack that replaces this one, or 0.
    pub fn successor(self) -> usize {
        word(self.0, SUCCESSOR_FIELD).unwrap_or_default() as usize
    }

    /// The bytes that a field points to, unless it holds 0.
    fn part(self, field: usize, length: usize) -> Option<&'a [u8]> {
        let offset = word(self.0, field).filter(|&offset| offset != 0 && offset % 4 == 0)?;
        self.0.get(offset as usize..)?.get(..length)
    }
}

fn entry(number: u16) -> Option<usize> {
    (number < number::COUNT).then(|| HEADER_SIZE + usize::from(number) * ENTRY_SIZE)
}
