//! The inner loops of drawing, as ARM code in IWRAM. They use no iterators, which would stay Thumb code in ROM.

use assets::font::{self, Glyph};

use super::video::{COLUMNS, HEIGHT, Pixels, WIDTH};

/// Paints glyphs side by side from `x`, with their tops at `y`, and returns where they end.
///
/// They are gathered at a bit a pixel, four lines to a word, so that each column is painted once.
#[unsafe(link_section = ".iwram.hot.glyphs")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn glyphs(pixels: &mut Pixels, mut x: i32, y: usize, mut glyphs: &[&Glyph], ink: u32) -> i32 {
    let (mut column, mut near, mut far) = (x >> 3, [0; 3], [0; 3]);
    loop {
        if let ([glyph, rest @ ..], true) = (glyphs, x >> 3 == column) {
            let shift = x as u32 & 7;
            let stays = (0xFF >> shift) * 0x0101_0101;
            macro_rules! gather {
                ($word:literal, $a:expr, $b:expr, $c:expr, $d:expr) => {
                    let lines =
                        $a as u32 | ($b as u32) << 8 | ($c as u32) << 16 | ($d as u32) << 24;
                    near[$word] |= (lines & stays) << shift;
                    far[$word] |= (lines & !stays) >> (8 - shift);
                };
            }
            let rows = &glyph.rows;
            gather!(0, rows[0], rows[1], rows[2], rows[3]);
            gather!(1, rows[4], rows[5], rows[6], rows[7]);
            // The advance fills the word, which is then read at once. It is never painted.
            gather!(2, rows[8], rows[9], rows[10], glyph.advance);
            (x, glyphs) = (x + glyph.advance as i32, rest);
            continue;
        }
        if (column as usize) < COLUMNS && y <= HEIGHT - font::HEIGHT {
            let lines = &mut pixels[column as usize];
            macro_rules! paint {
                ($($line:literal)*) => {$(
                    let bits = near[$line / 4] >> ($line % 4 * 8) & 0xFF;
                    if bits != 0 {
                        lines[y + $line] ^= (lines[y + $line] ^ ink) & NIBBLES[bits as usize];
                    }
                )*};
            }
            paint!(0 1 2 3 4 5 6 7 8 9 10);
        }
        if matches!(glyphs, []) && far[0] | far[1] | far[2] << 8 == 0 {
            return x;
        }
        (column, near, far) = (column + 1, far, [0; 3]);
    }
}

/// For each eight pixels at a bit each, the same at four bits each.
static NIBBLES: [u32; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits >> 1] << 4 | ((bits as u32 & 1) * 15);
        bits += 1;
    }
    table
};

/// Paints the pixels from `left` up to `right` on the lines from `top` up to `bottom`.
#[unsafe(link_section = ".iwram.hot.rectangle")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn rectangle(pixels: &mut Pixels, [left, top, right, bottom]: [usize; 4], ink: u32) {
    if left >= right || right > WIDTH || top >= bottom || bottom > HEIGHT {
        return;
    }
    let (mut column, last) = (left / 8, (right - 1) / 8);
    let mut mask = u32::MAX << (left % 8 * 4);
    // SAFETY: the check above keeps every column and line inside `pixels`.
    unsafe {
        let mut start = (pixels as *mut Pixels as *mut u32).add(column * HEIGHT + top);
        loop {
            if column == last {
                mask &= u32::MAX >> (28 - (right - 1) % 8 * 4);
            }
            let (mut line, mut count) = (start, bottom - top);
            if mask == u32::MAX {
                while count >= 8 {
                    *(line as *mut [u32; 8]) = [ink, ink, ink, ink, ink, ink, ink, ink];
                    (line, count) = (line.add(8), count - 8);
                }
                while count > 0 {
                    *line = ink;
                    (line, count) = (line.add(1), count - 1);
                }
            } else {
                while count > 0 {
                    *line = *line & !mask | ink & mask;
                    (line, count) = (line.add(1), count - 1);
                }
            }
            if column == last {
                return;
            }
            (column, start, mask) = (column + 1, start.add(HEIGHT), u32::MAX);
        }
    }
}
