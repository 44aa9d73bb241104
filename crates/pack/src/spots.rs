//! Spinda's four spots, which each one's personality value moves about.

use crate::{Picture, picture::place};

const RECORD: usize = 36;

/// For each spot: x, y, 16 rows of a 16-bit mask with the left pixel lowest, and two spare bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spots(pub [u8; Self::SIZE]);

impl Spots {
    pub const SIZE: usize = 4 * RECORD;

    /// Follows a picture that has moved down.
    pub fn lower(&mut self, rows: isize) {
        for record in self.0.chunks_mut(RECORD) {
            record[1] = record[1].wrapping_add(rows as u8);
        }
    }

    pub fn paint(&self, picture: &mut Picture, personality: u32) {
        let side = picture.side();
        for (record, byte) in self.0.chunks(RECORD).zip(personality.to_le_bytes()) {
            let corner = |at: usize, by: u8| usize::from(record[at]) + usize::from(by);
            let (left, top) = (corner(0, byte & 15), corner(1, byte >> 4));
            for (row, &mask) in record[2..34].as_chunks().0.iter().enumerate() {
                let mask = u16::from_le_bytes(mask);
                for column in (0..16).filter(|column| mask >> column & 1 != 0) {
                    let (x, y) = ((left + column).wrapping_sub(8), (top + row).wrapping_sub(8));
                    if x < side && y < side {
                        darken(&mut picture.tiles[place(side, x, y)], x % 2 * 4);
                    }
                }
            }
        }
    }
}

/// Colours 1 to 3 are the coat, and 5 to 7 the same tones of a spot.
fn darken(pair: &mut u8, shift: usize) {
    if (1..=3).contains(&(*pair >> shift & 15)) {
        *pair += 4 << shift;
    }
}
