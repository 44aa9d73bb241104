//! Rectangles and glyphs on a layer's pixels, clipped to the screen.

use assets::font;

use super::{Colour, Rect};
use crate::device::{
    blit,
    video::{HEIGHT, Pixels, WIDTH},
};

pub(super) const GLYPH_HEIGHT: usize = font::HEIGHT;
/// Glyphs that are looked up before they are painted.
const BATCH: usize = 16;

/// The left, top, right and bottom of the part of `area` that is on screen.
#[inline(always)]
pub(super) fn clip(area: Rect) -> Option<[usize; 4]> {
    let (left, top) = (area.x.max(0), area.y.max(0));
    let (right, bottom) = (
        area.right().min(WIDTH as i32),
        area.bottom().min(HEIGHT as i32),
    );
    (left < right && top < bottom).then_some([
        left as usize,
        top as usize,
        right as usize,
        bottom as usize,
    ])
}

pub struct Surface<'a>(&'a mut Pixels);

impl<'a> Surface<'a> {
    pub fn new(pixels: &'a mut Pixels) -> Self {
        Self(pixels)
    }

    /// Returns the edges of what it painted.
    #[inline(always)]
    pub fn fill(&mut self, area: Rect, colour: Colour) -> Option<[usize; 4]> {
        clip(area).inspect(|&edges| blit::rectangle(self.0, edges, colour.word()))
    }

    /// Writes one line with its top left at `x`, `y`, and returns where it ends.
    pub fn write(&mut self, mut x: i32, y: i32, colour: Colour, text: &str) -> i32 {
        let y = (y.max(0) as usize).min(HEIGHT - GLYPH_HEIGHT);
        let (mut batch, mut count) = ([font::glyph(' '); BATCH], 0);
        for letter in text.chars() {
            if count == BATCH {
                x = blit::glyphs(self.0, x, y, &batch, colour.word());
                count = 0;
            }
            batch[count] = font::glyph(letter);
            count += 1;
        }
        blit::glyphs(self.0, x, y, &batch[..count], colour.word())
    }
}
