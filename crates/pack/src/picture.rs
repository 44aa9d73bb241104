//! A square picture as the GBA takes it.

use alloc::{vec, vec::Vec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture<Tiles = Vec<u8>> {
    /// Tiles of 8x8 pixels by rows, with 4 bits a pixel and the left one in the low bits.
    pub tiles: Tiles,
    /// RGB555. Colour 0 is transparent.
    pub palette: [u16; 16],
}

/// Where the byte that holds a pixel lies.
pub(crate) fn place(side: usize, x: usize, y: usize) -> usize {
    y / 8 * side * 4 + x / 8 * 32 + y % 8 * 4 + x % 8 / 2
}

impl<Tiles: AsRef<[u8]>> Picture<Tiles> {
    /// In pixels.
    pub fn side(&self) -> usize {
        (self.tiles.as_ref().len() * 2).isqrt()
    }

    /// Each pixel's place in the palette, by rows.
    pub fn indices(&self) -> impl Iterator<Item = u8> {
        let side = self.side();
        (0..side * side).map(move |at| {
            let (x, y) = (at % side, at / side);
            self.tiles.as_ref()[place(side, x, y)] >> (x % 2 * 4) & 15
        })
    }

    /// Red, green, blue and alpha for each pixel, by rows.
    pub fn rgba(&self) -> Vec<u8> {
        let pixel = |index: u8| {
            let part = |shift: u16| (self.palette[usize::from(index)] >> shift & 31) as u8;
            let [r, g, b] = [0, 5, 10].map(|shift| part(shift) << 3 | part(shift) >> 2);
            if index == 0 { [0; 4] } else { [r, g, b, 255] }
        };
        self.indices().flat_map(pixel).collect()
    }

    /// How many rows are empty above the picture, and below it.
    pub fn margins(&self) -> (usize, usize) {
        let (side, tiles) = (self.side(), self.tiles.as_ref());
        let empty = |y: &usize| (0..side / 2).all(|pair| tiles[place(side, pair * 2, *y)] == 0);
        let above = (0..side).take_while(empty).count();
        (above, (above..side).rev().take_while(empty).count())
    }

    pub fn owned(&self) -> Picture {
        Picture {
            tiles: self.tiles.as_ref().to_vec(),
            palette: self.palette,
        }
    }
}

impl Picture {
    /// Moves the picture to `height` rows above the bottom, or as near as loses none of it.
    /// Returns how far down it went.
    pub fn stand(&mut self, height: usize) -> isize {
        let (side, (above, below)) = (self.side(), self.margins());
        let top = (above + below).saturating_sub(height);
        let mut moved = vec![0; self.tiles.len()];
        for (from, to) in (above..side - below).zip(top..) {
            for x in (0..side).step_by(8) {
                moved[place(side, x, to)..][..4]
                    .copy_from_slice(&self.tiles[place(side, x, from)..][..4]);
            }
        }
        self.tiles = moved;
        top as isize - above as isize
    }
}
