//! How much memory the ROM uses, read from outside: from agb's allocators, the sprite table and a painted stack.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use crate::{Gba, Sprite, Symbols};

const EWRAM: Range<u32> = 0x0200_0000..0x0204_0000;
const IWRAM: Range<u32> = 0x0300_0000..0x0300_7E00;
const PAINT: u8 = 0xA5;
/// An allocator is four words, in an order that the compiler chooses.
const ALLOCATOR_WORDS: u32 = 4;

/// Where a ROM keeps its books.
pub struct Memory {
    heap: u32,
    heap_start: u32,
    fast_heap: u32,
    iwram_end: u32,
}

/// What is in use at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// Statics included.
    pub heap_bytes: u32,
    pub sprite_bytes: u32,
    pub sprite_palettes: u32,
    pub sprites: usize,
}

/// An allocator hands out new memory from its tip, which never goes down, and lists what comes back.
struct Arena {
    tip: Option<u32>,
    returned: u32,
}

impl Arena {
    fn read(gba: &Gba, allocator: u32, memory: &Range<u32>) -> Self {
        let words = (0..ALLOCATOR_WORDS).map(|word| gba.read_u32(allocator + 4 * word));
        let mut pointers: Vec<u32> = words.filter(|word| memory.contains(word)).collect();
        pointers.sort_unstable();
        let (tip, mut block) = (pointers.pop(), pointers.pop());
        let mut returned = 0;
        while let Some(at) = block {
            // A size and a pointer, in either order. The list ascends.
            let words = [gba.read_u32(at), gba.read_u32(at + 4)];
            returned += words
                .iter()
                .filter(|word| !memory.contains(word))
                .sum::<u32>();
            block = words
                .into_iter()
                .find(|&word| memory.contains(&word) && word > at);
        }
        Self { tip, returned }
    }

    fn used(gba: &Gba, allocator: u32, memory: &Range<u32>) -> u32 {
        let arena = Self::read(gba, allocator, memory);
        arena
            .tip
            .map_or(0, |tip| tip - memory.start - arena.returned)
    }
}

impl Memory {
    pub fn new(symbols: &Symbols) -> Self {
        Self {
            heap: symbols.address("GLOBAL_ALLOC"),
            heap_start: symbols.address("__ewram_data_end"),
            fast_heap: symbols.address("__IWRAM_ALLOC"),
            iwram_end: symbols.address("__iwram_end"),
        }
    }

    /// Call before the first frame, for [`Self::stack_free`].
    pub fn paint_stack(gba: &mut Gba) {
        gba.write(IWRAM.start, &vec![PAINT; IWRAM.len()]);
    }

    /// The bytes under the stack that it has not reached since power-on.
    pub fn stack_free(&self, gba: &Gba) -> u32 {
        Self::paint_above(gba, self.stack_floor(gba))
    }

    /// Where IWRAM's code and data end.
    fn stack_floor(&self, gba: &Gba) -> u32 {
        let tip = Arena::read(gba, self.fast_heap, &IWRAM).tip;
        tip.unwrap_or(self.iwram_end)
    }

    fn paint_above(gba: &Gba, floor: u32) -> u32 {
        let bytes = gba.read(floor, IWRAM.end - floor);
        bytes.iter().take_while(|&&byte| byte == PAINT).count() as u32
    }

    /// The bytes of the heap that have not been handed out since power-on.
    pub fn heap_free(&self, gba: &Gba) -> u32 {
        // Below the heap there may be code, which the allocator also points to.
        let tip = Arena::read(gba, self.heap, &(self.heap_start..EWRAM.end)).tip;
        EWRAM.end - tip.expect("the ROM has allocated")
    }

    /// Takes the rest of the heap away, so that the ROM's next allocation fails.
    pub fn exhaust_heap(&self, gba: &mut Gba) {
        let tip = Arena::read(gba, self.heap, &EWRAM).tip;
        for at in (0..ALLOCATOR_WORDS).map(|word| self.heap + 4 * word) {
            match gba.read_u32(at) {
                word if Some(word) == tip => gba.write(at, &(EWRAM.end - 8).to_le_bytes()),
                word if EWRAM.contains(&word) => gba.write(at, &[0; 4]),
                _ => {}
            }
        }
    }

    pub fn usage(&self, gba: &Gba) -> Usage {
        let sprites = gba.sprites();
        let bytes = |it: &Sprite| u32::from(it.width) * u32::from(it.height) / 2;
        let pictures: BTreeMap<_, _> = sprites.iter().map(|it| (it.tile, bytes(it))).collect();
        let palettes: BTreeSet<_> = sprites.iter().map(|it| it.palette).collect();
        Usage {
            heap_bytes: Arena::used(gba, self.heap, &EWRAM),
            sprite_bytes: pictures.values().sum(),
            sprite_palettes: palettes.len() as u32,
            sprites: sprites.len(),
        }
    }
}
