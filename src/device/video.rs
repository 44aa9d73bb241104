//! Three full-screen layers: the backdrop, the canvas and pop-ups.
//!
//! agb's tile manager stops at 1,024 tiles and these layers need 1,800, so video memory is ours.
//! Nothing may use agb's graphics.

use alloc::boxed::Box;
use core::ops::Range;

use assets::Backdrop;

use super::{fade, register::Register};

pub const WIDTH: usize = 240;
pub const HEIGHT: usize = 160;
pub const COLUMNS: usize = WIDTH / 8;
const ROWS: usize = HEIGHT / 8;
const TILES: usize = COLUMNS * ROWS;

/// A layer's pixels: columns eight pixels wide, each a word per line, so that a glyph's lines are neighbours.
pub type Pixels = [[u32; HEIGHT]; COLUMNS];

const VRAM: usize = 0x0600_0000;
const TILES_PER_CHARBLOCK: usize = 512;
const FIRST_MAP: usize = 29;
const PALETTES: *mut [u16; 16] = 0x0500_0000 as _;
const UI_PALETTE: usize = 15;

// SAFETY: DISPCNT; no value of it touches memory.
const DISPLAY: Register<u16> = unsafe { Register::at(0x0400_0000) };
// SAFETY: BLDCNT, and BLDALPHA in the upper half.
const BLEND: Register<u32> = unsafe { Register::at(0x0400_0050) };

const SPRITES_ON: u16 = 1 << 12 | 1 << 6;
const BLEND_DARKEN: u32 = 3 << 6;
const BLEND_ALL: u32 = 0x3F;
/// Translucent sprites mix half and half with any background.
const BLEND_TRANSLUCENT: u32 = 0x2F << 8 | 8 << 16 | 9 << 24;

/// Its number is the hardware background's, its priority, its charblock and its place in video memory.
#[derive(Clone, Copy)]
enum Layer {
    Popup,
    Canvas,
    Backdrop,
}

impl Layer {
    fn pixels(self) -> *mut Pixels {
        (VRAM + self as usize * size_of::<Pixels>()) as _
    }

    fn enabled(self) -> u16 {
        0x100 << self as u16
    }

    /// Points the layer at its tiles; `entry` gives the tile and palette for a column and row.
    fn map(self, entry: impl Fn(usize, usize) -> (usize, usize)) {
        let number = self as usize;
        let first_tile = number * (TILES - TILES_PER_CHARBLOCK);
        let map = (VRAM + (FIRST_MAP + number) * 0x800) as *mut u16;
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let (tile, palette) = entry(column, row);
                // SAFETY: inside this layer's screenblock, which lies above all three layers' tiles.
                unsafe {
                    map.add(row * 32 + column)
                        .write_volatile((first_tile + tile + (palette << 12)) as u16)
                };
            }
        }
    }

    fn map_columns(self) {
        self.map(|column, row| (column * ROWS + row, UI_PALETTE));
    }

    fn configure(self) {
        let number = self as usize;
        // SAFETY: this layer's BGxCNT and its two scroll registers.
        let (control, scroll) = unsafe {
            (
                Register::<u16>::at(0x0400_0008 + 2 * number),
                Register::<u32>::at(0x0400_0010 + 4 * number),
            )
        };
        control.write((number | number << 2 | (FIRST_MAP + number) << 8) as u16);
        scroll.write(0);
    }
}

fn set_palette(number: usize, colours: &[u16; 16]) {
    for (index, &colour) in colours.iter().enumerate() {
        // SAFETY: background palette memory, in halfwords as it requires; the mask keeps to its 16 palettes.
        unsafe {
            PALETTES
                .add(number & 15)
                .cast::<u16>()
                .add(index)
                .write_volatile(colour)
        };
    }
}

/// The owner of background memory. There is one, inside the UI.
pub struct Video {
    canvas: Box<Pixels>,
}

impl Video {
    pub fn new(palette: &[u16; 16]) -> Self {
        DISPLAY.write(0);
        set_palette(0, &[0; 16]);
        set_palette(UI_PALETTE, palette);
        [Layer::Popup, Layer::Canvas, Layer::Backdrop]
            .into_iter()
            .for_each(Layer::configure);
        Layer::Popup.map_columns();
        Layer::Canvas.map_columns();
        Self {
            // SAFETY: all zeroes are valid pixels. Allocating in place keeps 19 KB off the stack.
            canvas: unsafe { Box::new_zeroed().assume_init() },
        }
    }

    /// The canvas as it will look once uploaded.
    pub fn canvas(&mut self) -> &mut Pixels {
        &mut self.canvas
    }

    /// The pop-up layer itself: it is drawn while hidden, and so needs no copy in RAM.
    pub fn popup(&mut self) -> &mut Pixels {
        // SAFETY: only this `Video` reaches that memory, and it is only ever written in whole words.
        unsafe { &mut *Layer::Popup.pixels() }
    }

    /// Copies part of one column of the canvas to the screen.
    pub fn upload(&mut self, column: usize, lines: Range<usize>) {
        // SAFETY: as for `popup`.
        let screen = unsafe { &mut *Layer::Canvas.pixels() };
        screen[column][lines.clone()].copy_from_slice(&self.canvas[column][lines]);
    }

    pub fn load_backdrop_tiles(&mut self, backdrop: &Backdrop) {
        let length = backdrop.tiles.len().min(size_of::<Pixels>());
        let (layer, tiles) = (
            Layer::Backdrop.pixels().cast::<u8>(),
            backdrop.tiles.as_ptr(),
        );
        if crate::MULTIBOOT {
            // Its one backdrop was unpacked here at the start, and there is no other copy of it.
            assert!(core::hint::black_box(tiles).addr() == layer.addr());
            return;
        }
        // SAFETY: the length is clamped to the layer, and aligned tiles are copied in whole words.
        unsafe { layer.copy_from_nonoverlapping(tiles, length) };
    }

    pub fn load_backdrop_colours(&mut self, backdrop: &Backdrop) {
        Layer::Backdrop.map(|column, row| {
            (
                row * COLUMNS + column,
                backdrop.tile_palettes[row * COLUMNS + column].into(),
            )
        });
        self.recolour_backdrop(backdrop, |colour| colour);
    }

    /// Shows the backdrop with each of its colours passed through `change`.
    pub fn recolour_backdrop(&mut self, backdrop: &Backdrop, change: impl Fn(u16) -> u16) {
        for (number, colours) in backdrop.palettes.iter().enumerate() {
            set_palette(number, &colours.map(&change));
        }
    }

    /// Call in VBlank. An open pop-up stays bright while the rest darkens.
    pub fn show(&mut self, popup: bool) {
        let popup_bit = if popup { Layer::Popup.enabled() } else { 0 };
        DISPLAY.write(SPRITES_ON | Layer::Canvas.enabled() | Layer::Backdrop.enabled() | popup_bit);
        BLEND.write(BLEND_DARKEN | BLEND_TRANSLUCENT | (BLEND_ALL - u32::from(popup)));
        fade::shade(popup);
    }
}

/// Silences the machine and shows the pop-up layer alone. Only for the panic handler, which never returns.
pub fn last_resort(palette: &[u16; 16]) -> &'static mut Pixels {
    // SAFETY: IME and SOUNDCNT_X; zero switches interrupts and sound off.
    let switches = unsafe { [Register::<u16>::at(0x0400_0208), Register::at(0x0400_0084)] };
    switches.iter().for_each(|switch| switch.write(0));
    set_palette(UI_PALETTE, palette);
    Layer::Popup.configure();
    Layer::Popup.map_columns();
    BLEND.write(0);
    DISPLAY.write(Layer::Popup.enabled());
    // SAFETY: no code that holds the `Video` runs again after a panic.
    unsafe { &mut *Layer::Popup.pixels() }
}
