//! Cries, which no header points to.

use crate::{
    Error, Part,
    tables::{self, Image},
};
use alloc::vec::Vec;
use dex::Species;
use pack::{Cry, number};

const PART: Part = Part::Cries;
pub const ENTRIES: usize = 388;
/// The words before and after each entry's pointer.
pub const ENTRY_ENDS: [u32; 2] = [0x3C20, 0x00FF_00FF];
/// The slots from this one on find their entries through a list.
pub const FIRST_LISTED: usize = 277;
/// That list starts with 273, 274, 275 and 270.
pub const LIST_START: [u8; 8] = [17, 1, 18, 1, 19, 1, 14, 1];
/// The longest in the games has about 24,000.
const MOST_SAMPLES: usize = 1 << 16;

pub struct Cries<'a> {
    game: &'a [u8],
    table: usize,
    list: &'a [[u8; 2]],
}

impl<'a> Cries<'a> {
    pub fn find(game: &'a [u8]) -> Result<Self, Error> {
        let is_entry = |at| [game.word(at), game.word(at + 8)] == ENTRY_ENDS.map(Some);
        let is_table = |start: &usize| (0..ENTRIES).all(|entry| is_entry(start + entry * 12));
        let table = (0..game.len()).step_by(4).find(is_table);
        let list = tables::position(game, LIST_START);
        let (table, list) = table.zip(list).ok_or(Error::NoTable(PART))?;
        let list = game[list..].as_chunks().0;
        Ok(Self { game, table, list })
    }

    /// `None` for the egg. A species' forms share its cry.
    pub fn read(&self, number: u16) -> Result<Option<Cry>, Error> {
        let species = number::species(number).and_then(|it| Species::from_national(it.0));
        species.map(|it| self.cry(it.index().into())).transpose()
    }

    fn cry(&self, slot: usize) -> Result<Cry, Error> {
        let entry = match slot.checked_sub(FIRST_LISTED) {
            Some(place) => u16::from_le_bytes(*self.list.get(place).ok_or(Error::CutOff)?).into(),
            None => slot - 1,
        };
        if entry >= ENTRIES {
            return Err(Error::NoTable(PART));
        }
        let start = tables::follow(self.game, self.table + entry * 12 + 4, PART)?;
        let word = |at| self.game.word(start + at).ok_or(Error::CutOff);
        let (rate, count) = (word(4)? / 1024, word(12)? as usize);
        if word(0)? != 1 || !(4000..=48_000).contains(&rate) || !(1..=MOST_SAMPLES).contains(&count)
        {
            return Err(Error::Damaged(PART));
        }
        let blocks = self.game[start + 16..].chunks(33).flat_map(decode);
        let samples = Vec::from_iter(blocks.take(count));
        (samples.len() == count)
            .then_some(Cry { samples, rate })
            .ok_or(Error::CutOff)
    }
}

/// A block is a sample, then steps of four bits, of which the very first is unused.
fn decode(block: &[u8]) -> impl Iterator<Item = u8> {
    let nibbles = block[1..].iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let steps = nibbles.skip(1).map(|nibble| match nibble {
        0..8 => nibble * nibble,
        _ => ((16 - nibble) * (16 - nibble)).wrapping_neg(),
    });
    [0].into_iter().chain(steps).scan(block[0], |sample, step| {
        *sample = sample.wrapping_add(step);
        Some(*sample)
    })
}

#[test]
fn a_nibble_steps_by_its_square() {
    let samples = decode(&[120, 0x72, 0x3F, 0x80]).map(|sample| sample as i8);
    assert_eq!(Vec::from_iter(samples), [120, 124, -123, -124, 68, 68]);
}
