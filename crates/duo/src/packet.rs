//! What crosses the cable: packets of twelve words, one after another without end.
//!
//! Every release keeps this layout, so that each can tell the others that it is another version.

use crate::CRC;

pub const WORDS: usize = 12;
pub const PAYLOAD: usize = 12;
const SYNC: u16 = 0xF17C;
const CHECKED: usize = 2 * WORDS - 4;

pub type Words = [u16; WORDS];

#[derive(Clone, Copy, Default)]
pub struct Packet {
    /// The sender's token, and the receiver's or 0.
    pub from: u16,
    pub to: u16,
    /// Alternates with each new payload.
    pub turn: bool,
    /// The `turn` that the sender waits for, which acknowledges the one before.
    pub wanted: bool,
    pub goodbye: bool,
    pub length: u8,
    pub payload: [u8; PAYLOAD],
}

impl Packet {
    pub fn words(&self) -> Words {
        let flags = u8::from(self.turn) | u8::from(self.wanted) << 1 | u8::from(self.goodbye) << 2;
        let mut words = [0; WORDS];
        words[..4].copy_from_slice(&[
            SYNC,
            self.from,
            self.to,
            u16::from_le_bytes([self.length, flags]),
        ]);
        for (word, pair) in words[4..].iter_mut().zip(self.payload.as_chunks().0) {
            *word = u16::from_le_bytes(*pair);
        }
        let check = check(&words);
        [words[WORDS - 2], words[WORDS - 1]] = check;
        words
    }

    /// `None` unless these words are a whole, undamaged packet.
    pub fn read(words: &Words) -> Option<Self> {
        if words[0] != SYNC || words[WORDS - 2..] != check(words) {
            return None;
        }
        let [length, flags] = words[3].to_le_bytes();
        (usize::from(length) <= PAYLOAD && words[1] != 0).then(|| Self {
            from: words[1],
            to: words[2],
            turn: flags & 1 != 0,
            wanted: flags & 2 != 0,
            goodbye: flags & 4 != 0,
            length,
            payload: core::array::from_fn(|at| words[4 + at / 2].to_le_bytes()[at % 2]),
        })
    }
}

fn check(words: &Words) -> [u16; 2] {
    let check = CRC.checksum(&words.map(u16::to_le_bytes).as_flattened()[..CHECKED]);
    [check as u16, (check >> 16) as u16]
}
