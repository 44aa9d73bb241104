//! The cable has no checksum, so a party is believed once it has come twice the same.

use alloc::vec::Vec;

use crate::Party;

/// A copy may agree with any of this many before it.
const KEPT: usize = 3;

/// The last few copies of a party, oldest first.
#[derive(Clone, Default)]
pub struct Copies(Vec<Party>);

impl Copies {
    pub fn add(&mut self, party: Party) {
        if self.0.len() > KEPT {
            self.0.remove(0);
        }
        self.0.push(party);
    }

    pub fn latest(&self) -> Option<&Party> {
        self.0.last()
    }

    /// The latest copy, if an earlier one is the same in every byte.
    pub fn agreed(&self) -> Option<&Party> {
        let (latest, earlier) = self.0.split_last()?;
        earlier.contains(latest).then_some(latest)
    }

    /// How many bytes differ between the last two copies.
    pub fn differing_bytes(&self) -> Option<usize> {
        let [before, latest] = self.0.last_chunk()?;
        let pairs = before.bytes.iter().zip(&latest.bytes);
        Some(pairs.filter(|(before, latest)| before != latest).count())
    }
}
