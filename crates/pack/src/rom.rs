//! The packs in a built ROM: the one that it was built with, and one that may have been added.

use crate::{Album, Error, Pack, SUCCESSOR_FIELD, format::MAGIC};
use alloc::vec::Vec;

/// The most that a cartridge holds.
pub const LARGEST: usize = 32 << 20;
const SIZE_STEP: usize = 1 << 20;

fn find(rom: &[u8]) -> Result<(usize, Pack<'_>), Error> {
    let places = (0..rom.len()).step_by(4);
    places
        .filter(|&at| rom[at..].starts_with(&MAGIC))
        .map(|at| Ok((at, Pack::new(&rom[at..])?)))
        .find(|found| !matches!(found, Err(Error::Absent)))
        .unwrap_or(Err(Error::Absent))
}

pub fn built_in(rom: &[u8]) -> Result<Pack<'_>, Error> {
    Ok(find(rom)?.1)
}

/// The pack that the ROM shows.
pub fn shown(rom: &[u8]) -> Result<Pack<'_>, Error> {
    let built_in = built_in(rom)?;
    match built_in.successor() {
        0 => Ok(built_in),
        at => Pack::new(rom.get(at..).ok_or(Error::Damaged)?),
    }
}

/// A copy of the ROM that shows this art, in place of any that was added before.
pub fn with_art(rom: &[u8], art: &Album) -> Result<Vec<u8>, Error> {
    let (header, built_in) = find(rom)?;
    let end = match built_in.successor() {
        0 => rom.len(),
        at => at,
    };
    // A ROM is built to a power of two, so any other length has lost its end.
    let whole = rom.get(..end).filter(|_| end.is_power_of_two());
    let mut new = whole.ok_or(Error::Damaged)?.to_vec();
    let field = new
        .get_mut(header + SUCCESSOR_FIELD..)
        .and_then(<[u8]>::first_chunk_mut);
    *field.ok_or(Error::Damaged)? = (end as u32).to_le_bytes();
    new.extend(art.pack());
    new.resize(new.len().next_multiple_of(SIZE_STEP), 0);
    if new.len() > LARGEST {
        return Err(Error::TooLarge);
    }
    Ok(new)
}
