//! The sprite hardware: its table, tiles and palettes. They change together, in one VBlank.
//!
//! agb's sprites cannot take the place of those on screen, which a full box needs since two do not
//! fit in video memory, and cannot be moved from an interrupt.

use alloc::{borrow::Cow, boxed::Box, vec::Vec};
use core::{cell::RefCell, ops::Range};

use agb::external::critical_section::{self, CriticalSection, Mutex};

use super::clock;

pub const OBJECTS: usize = 128;
pub const PALETTES: usize = 16;
/// In the multiboot edition, `gba-mb.ld` keeps data in the upper half.
pub const TILES: usize = if crate::MULTIBOOT { 256 } else { 1024 };
pub const TILE_BYTES: usize = 32;

const TABLE: *mut [u32; 2] = 0x0700_0000 as _;
const COLOURS: *mut [u32; 8] = 0x0500_0200 as _;
const PIXELS: *mut u8 = 0x0601_0000 as _;
const SWITCHED_OFF: [u32; 2] = [2 << 8, 0];

/// How a sprite moves by itself. The VBlank interrupt does it, so it never waits for a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// Up by this many pixels and back, about twice a second.
    Hop(i8),
    /// The same, on the other beat.
    OffbeatHop(i8),
    /// Eighths of a pixel a frame, around a field of 256x128 whose corner is 16 pixels off screen.
    Drift {
        across: i8,
        down: i8,
    },
    /// Pixels a frame to the right, again and again over [`RUN`](Self::RUN) of them.
    Run {
        speed: i8,
        start: u8,
    },
}

impl Motion {
    /// A power of two, so that it wraps without a division.
    pub const RUN: i32 = 128;
}

/// What one entry of the table shows.
#[derive(Clone, Copy)]
pub struct Object {
    pub x: i32,
    pub y: i32,
    pub motion: Motion,
    pub size: (u8, u8),
    pub first_tile: u16,
    pub palette: u8,
    /// It covers the layers from this number up.
    pub priority: u8,
    pub mirrored: bool,
    pub translucent: bool,
}

impl Object {
    /// The entry's first word, without the position.
    fn form(&self) -> u32 {
        let (shape, size) = match self.size {
            (8, 8) => (0, 0),
            (16, 16) => (0, 1),
            (32, 32) => (0, 2),
            (16, 8) => (1, 0),
            (32, 8) => (1, 1),
            (32, 16) => (1, 2),
            (64, 32) => (1, 3),
            (8, 16) => (2, 0),
            (8, 32) => (2, 1),
            (16, 32) => (2, 2),
            (32, 64) => (2, 3),
            _ => (0, 3),
        };
        u32::from(self.translucent) << 10
            | shape << 14
            | u32::from(self.mirrored) << 28
            | size << 30
    }
}

fn position(x: i32, y: i32) -> u32 {
    (y & 0xFF | (x & 0x1FF) << 16) as u32
}

#[derive(Clone, Copy)]
struct Mover {
    index: usize,
    form: u32,
    x: i32,
    y: i32,
    motion: Motion,
}

static MOVERS: Mutex<RefCell<Vec<Mover>>> = Mutex::new(RefCell::new(Vec::new()));

/// Puts each sprite that moves by itself where it is at this VBlank.
pub(super) fn keep_moving(lock: CriticalSection, now: u32) {
    let (time, beat) = ((now & 0xFFFF) as i32, (now >> 4 & 1) as i32);
    for &Mover {
        index,
        form,
        x,
        y,
        motion,
    } in MOVERS.borrow_ref(lock).iter()
    {
        let drift = |from: i32, speed: i8, field: i32| {
            ((from + ((time * i32::from(speed)) >> 3)) & (field - 1)) - 16
        };
        let position = match motion {
            Motion::Still => position(x, y),
            Motion::Hop(height) => position(x, y - beat * i32::from(height)),
            Motion::OffbeatHop(height) => position(x, y - (1 - beat) * i32::from(height)),
            Motion::Drift { across, down } => position(drift(x, across, 256), drift(y, down, 128)),
            Motion::Run { speed, start } => {
                let along = i32::from(start) + time * i32::from(speed);
                position(x + (along & (Motion::RUN - 1)), y)
            }
        };
        // SAFETY: the first word of one of the table's entries.
        unsafe {
            TABLE
                .add(index % OBJECTS)
                .cast::<u32>()
                .write_volatile(form | position)
        };
    }
}

/// The owner of sprite memory, with the changes that wait for [`upload`](Self::upload). There is one, inside the UI.
pub struct Objects {
    table: Box<[[u32; 2]; OBJECTS]>,
    changed: Range<usize>,
    movers: Vec<Mover>,
    movers_changed: bool,
    tiles: Vec<(usize, Cow<'static, [u8]>)>,
    palettes: Vec<(usize, [u16; 16])>,
}

impl Default for Objects {
    fn default() -> Self {
        Self {
            table: Box::new([SWITCHED_OFF; OBJECTS]),
            changed: 0..OBJECTS,
            movers: Vec::new(),
            movers_changed: false,
            tiles: Vec::new(),
            palettes: Vec::new(),
        }
    }
}

impl Objects {
    /// An entry with a lower `index` covers one with a higher.
    pub fn set(&mut self, index: usize, object: Option<Object>) {
        let was_moving = self.movers.iter().position(|mover| mover.index == index);
        if let Some(place) = was_moving {
            self.movers.swap_remove(place);
            self.movers_changed = true;
        }
        let entry = object.map_or(SWITCHED_OFF, |object| {
            let (Object { x, y, motion, .. }, form) = (object, object.form());
            if motion != Motion::Still {
                self.movers.push(Mover {
                    index,
                    form,
                    x,
                    y,
                    motion,
                });
                self.movers_changed = true;
            }
            let colouring = u32::from(object.priority) << 10 | u32::from(object.palette) << 12;
            [
                form | position(x, y),
                u32::from(object.first_tile) | colouring,
            ]
        });
        if core::mem::replace(&mut self.table[index], entry) != entry
            || was_moving.is_some() && !self.is_moving(index)
        {
            self.note_change(index);
        }
    }

    /// Far cheaper than `set`, for an entry that is shown and [`Motion::Still`].
    pub fn move_to(&mut self, index: usize, x: i32, y: i32) {
        if let Some([first, _]) = self.table.get_mut(index) {
            *first = *first & !position(-1, -1) | position(x, y);
            self.note_change(index);
        }
    }

    fn note_change(&mut self, index: usize) {
        self.changed = if self.changed.is_empty() {
            index..index + 1
        } else {
            self.changed.start.min(index)..self.changed.end.max(index + 1)
        };
    }

    fn is_moving(&self, index: usize) -> bool {
        self.movers.last().is_some_and(|mover| mover.index == index)
    }

    /// `tiles` must be on a word boundary, since video memory takes no single bytes.
    pub fn load_tiles(&mut self, first_tile: u16, tiles: Cow<'static, [u8]>) {
        self.tiles.push((first_tile.into(), tiles));
    }

    pub fn load_palette(&mut self, number: u8, colours: [u16; 16]) {
        self.palettes.push((number.into(), colours));
    }

    /// Drops the tiles and palettes that wait.
    pub fn forget_loads(&mut self) {
        self.tiles.clear();
        self.palettes.clear();
    }

    /// Whether `upload` would change the picture.
    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty() || !self.tiles.is_empty()
    }

    /// Call in VBlank.
    pub fn upload(&mut self) {
        let changed = core::mem::take(&mut self.changed);
        for (index, &entry) in changed.clone().zip(&self.table[changed.clone()]) {
            // SAFETY: the range lies within our copy of the table, and so within the table.
            unsafe { TABLE.add(index).write_volatile(entry) };
        }
        if core::mem::take(&mut self.movers_changed)
            || !changed.is_empty() && !self.movers.is_empty()
        {
            critical_section::with(|lock| {
                MOVERS.borrow_ref_mut(lock).clone_from(&self.movers);
                keep_moving(lock, clock::vblanks());
            });
        }
        while let Some((number, colours)) = self.palettes.pop() {
            let words = core::array::from_fn(|at| {
                u32::from(colours[2 * at]) | u32::from(colours[2 * at + 1]) << 16
            });
            // SAFETY: one of the sprites' palettes, written in whole words.
            unsafe { COLOURS.add(number % PALETTES).write_volatile(words) };
        }
        while let Some((first_tile, tiles)) = self.tiles.pop() {
            let start = first_tile % TILES * TILE_BYTES;
            let length = tiles.len().min(TILES * TILE_BYTES - start);
            // SAFETY: clamped to the sprites' tile memory, which nothing else uses.
            unsafe {
                PIXELS
                    .add(start)
                    .copy_from_nonoverlapping(tiles.as_ptr(), length)
            };
        }
    }
}
