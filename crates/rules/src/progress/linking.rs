//! What the progress keeps of trades and of battles with a friend.

use alloc::vec::Vec;

use super::{
    Count, MAX_COUNT,
    bits::{Packed, Reader, Writer},
};

/// The two Pokémon are named by their stored bytes, which stay true wherever an editor moves them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenTrade {
    /// What the link needs in order to tell how it ended.
    pub terms: Vec<u8>,
    /// Empty for the stand-in.
    pub gift: Vec<u8>,
    pub arrival: Vec<u8>,
    /// The boxes held the arrival before the trade, so it stays however that ends.
    pub was_held: bool,
}

impl Packed for OpenTrade {
    fn write(&self, out: &mut Writer) {
        for bytes in [&self.terms, &self.gift, &self.arrival] {
            out.put(bytes);
        }
        out.put(&self.was_held);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            terms: input.get()?,
            gift: input.get()?,
            arrival: input.get()?,
            was_held: input.get()?,
        })
    }
}

/// Link battles. A draw counts as neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub wins: u16,
    pub losses: u16,
}

impl Rivalry {
    pub fn count(&mut self, won: bool) {
        let count = if won {
            &mut self.wins
        } else {
            &mut self.losses
        };
        *count = (*count + 1).min(MAX_COUNT);
    }
}

impl Packed for Rivalry {
    fn write(&self, out: &mut Writer) {
        out.put(&Count(self.wins));
        out.put(&Count(self.losses));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            wins: input.get::<Count>()?.0,
            losses: input.get::<Count>()?.0,
        })
    }
}
