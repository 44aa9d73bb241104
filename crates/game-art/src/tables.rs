//! What all of a game's tables have in common.

use crate::{Error, Part};
use core::ops::Range;
use dex::Species;
use pack::number;

/// Where the console sees the cartridge, and so what a pointer adds to an offset.
pub const ROM: usize = 0x0800_0000;
/// The entries in each table of pictures.
pub const SLOTS: usize = 440;
pub const EGG_SLOT: usize = 412;
/// Later games say where their tables are, after a name that starts so.
pub const HEADER_NAME: (usize, [u8; 8]) = (0x108, *b"pokemon ");

/// A dump, or a cartridge that may be pulled out while it is read.
pub trait Image {
    /// The word at a multiple of 4, unless that is past the end.
    fn word(&self, offset: usize) -> Option<u32>;
}

impl Image for [u8] {
    fn word(&self, offset: usize) -> Option<u32> {
        Some(u32::from_le_bytes(*self.get(offset..)?.first_chunk()?))
    }
}

/// Where the tables hold one of a pack's entries, and which of its frames that is.
pub fn slot(number: u16) -> (usize, usize) {
    let species = number::species(number)
        .and_then(|(national, form)| Some((Species::from_national(national)?, usize::from(form))));
    match species {
        Some((Species::Unown, letter @ 1..)) => (EGG_SLOT + letter, 0),
        Some((species, form)) => (species.index().into(), form),
        None => (EGG_SLOT, 0),
    }
}

/// The offset that the pointer at `at` leads to.
pub fn follow(image: &(impl Image + ?Sized), at: usize, part: Part) -> Result<usize, Error> {
    let pointer = image.word(at).ok_or(Error::CutOff)? as usize;
    let offset = pointer.wrapping_sub(ROM);
    if offset >= pack::rom::LARGEST || !offset.is_multiple_of(4) {
        return Err(Error::NoTable(part));
    }
    image.word(offset).map(|_| offset).ok_or(Error::CutOff)
}

pub fn has_header(image: &(impl Image + ?Sized)) -> bool {
    let (at, name) = HEADER_NAME;
    image.word(at) == name.word(0) && image.word(at + 4) == name.word(4)
}

/// The shape of a table whose entries are a pointer and a tag.
#[derive(Clone, Copy)]
pub struct Tagged {
    pub first: u32,
    /// What each tag adds to the last.
    pub step: u32,
    pub count: usize,
}

impl Tagged {
    pub fn tag(self, entry: usize) -> u32 {
        self.first + self.step * entry as u32
    }

    pub fn is_at(self, image: &(impl Image + ?Sized), start: usize) -> bool {
        (0..self.count).all(|entry| image.word(start + entry * 8 + 4) == Some(self.tag(entry)))
    }

    /// Two words in each stretch of the table's length meet one of its tags, which says where it
    /// starts. Only for tags that step by 1.
    pub fn search(self, image: &(impl Image + ?Sized), within: Range<usize>) -> Option<usize> {
        let start_from = |at: usize| {
            let entry = image.word(at)?.wrapping_sub(self.first) as usize;
            if entry >= self.count {
                return None;
            }
            at.checked_sub(entry * 8 + 4)
                .filter(|&start| self.is_at(image, start))
        };
        within
            .step_by(self.count * 8)
            .find_map(|at| start_from(at).or_else(|| start_from(at + 4)))
    }
}

/// Where `pattern` first occurs.
pub fn position<const LENGTH: usize>(game: &[u8], pattern: [u8; LENGTH]) -> Option<usize> {
    game.array_windows().position(|window| *window == pattern)
}
