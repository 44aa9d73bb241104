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

/// The part of `area` that is on screen, as ranges of x and y.
pub(super) fn clip(area: Rect) -> Option<(core::ops::Range<usize>, core::ops::Range<usize>)> {
    let span =
        |from: i32, to: i32, limit: usize| from.max(0) as usize..(to.max(0) as usize).min(limit);
    let (across, down) = (
        span(area.x, area.right(), WIDTH),
        span(area.y, area.bottom(), HEIGHT),
    );
    (!across.is_empty() && !down.is_empty()).then_some((across, down))
}

pub struct Surface<'a>(&'a mut Pixels);

impl<'a> Surface<'a> {
    pub fn new(pixels: &'a mut Pixels) -> Self {
        Self(pixels)
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        if let Some((across, down)) = clip(area) {
            let edges = [across.start, down.start, across.end, down.end];
            blit::rectangle(self.0, edges, colour.word());
        }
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
