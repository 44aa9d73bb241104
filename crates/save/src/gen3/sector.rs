//! One sector of a slot: data, padding and footer.

use alloc::boxed::Box;

use super::flash::{ERASED, Flash, SECTOR_SIZE};
use super::layout::{Game, SLOT_SECTORS};

pub(super) const DATA_SIZE: usize = 0xF80;
pub(super) const FOOTER: usize = 0xFF4;
pub(super) const PADDING_SIZE: usize = FOOTER - DATA_SIZE;
const SIGNATURE: u32 = 0x0801_2025;
/// Bytes read between two pauses: about 4% of a frame on the GBA.
pub(super) const READ_SLICE: usize = 512;

/// The last 12 bytes of a sector.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Footer {
    pub id: u16,
    pub checksum: u16,
    pub signature: u32,
    pub counter: u32,
}

impl Footer {
    pub fn read(flash: &impl Flash, sector: usize) -> Self {
        let mut bytes = [0; SECTOR_SIZE - FOOTER];
        flash.read(sector, FOOTER, &mut bytes);
        let [i0, i1, k0, k1, s0, s1, s2, s3, c0, c1, c2, c3] = bytes;
        Self {
            id: u16::from_le_bytes([i0, i1]),
            checksum: u16::from_le_bytes([k0, k1]),
            signature: u32::from_le_bytes([s0, s1, s2, s3]),
            counter: u32::from_le_bytes([c0, c1, c2, c3]),
        }
    }

    pub fn read_slot(flash: &impl Flash, slot: usize) -> [Self; SLOT_SECTORS] {
        core::array::from_fn(|position| Self::read(flash, slot * SLOT_SECTORS + position))
    }

    pub fn is_signed(&self) -> bool {
        self.signature == SIGNATURE
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Fingerprint {
    /// Without the padding and the footer, so it is the same in two slots that hold the same.
    pub data: u32,
    whole: u32,
}

#[inline(always)]
pub(super) fn hash(seed: u32, words: &[[u8; 4]]) -> u32 {
    words.iter().fold(seed, |hash, word| {
        (hash ^ u32::from_le_bytes(*word))
            .wrapping_mul(33)
            .rotate_left(7)
    })
}

/// Aligned, so that the sums load whole words.
#[repr(align(4))]
pub(super) struct Sector(pub [u8; SECTOR_SIZE]);

impl Sector {
    /// On the heap, since the GBA's stack is small.
    pub fn buffer() -> Box<Self> {
        Box::new(Self([0; SECTOR_SIZE]))
    }

    pub fn load(&mut self, flash: &impl Flash, sector: usize, pause: &mut dyn FnMut()) {
        for (index, slice) in self.0.chunks_exact_mut(READ_SLICE).enumerate() {
            flash.read(sector, index * READ_SLICE, slice);
            pause();
        }
    }

    /// Whether the chip holds exactly these bytes in `sector`.
    pub fn is_on(&self, flash: &impl Flash, sector: usize, pause: &mut dyn FnMut()) -> bool {
        const SLICE: usize = READ_SLICE / 2;
        #[repr(align(4))]
        struct Aligned([u8; SLICE]);
        let mut found = Aligned([0; SLICE]);
        let mut slices = self.words().chunks_exact(SLICE / 4).enumerate();
        slices.all(|(index, expected)| {
            pause();
            flash.read(sector, index * SLICE, &mut found.0);
            // By words, since the GBA's `memcmp` takes a byte at a time.
            let pairs = found.0.as_chunks().0.iter().zip(expected);
            pairs.fold(0, |bits, (a, b)| {
                bits | (u32::from_le_bytes(*a) ^ u32::from_le_bytes(*b))
            }) == 0
        })
    }

    pub fn word(&self, offset: usize) -> u32 {
        self.words()[offset / 4..]
            .first()
            .map_or(0, |word| u32::from_le_bytes(*word))
    }

    pub fn words(&self) -> &[[u8; 4]] {
        self.0.as_chunks().0
    }

    /// The value of every byte, if the sector is all 0xFF or all zero.
    pub fn blank_byte(&self) -> Option<u8> {
        let first = self.word(0);
        let mut words = self.words().iter();
        let blank =
            matches!(first, 0 | u32::MAX) && words.all(|word| u32::from_le_bytes(*word) == first);
        blank.then_some(self.0[0])
    }

    pub fn is_erased(&self) -> bool {
        self.blank_byte() == Some(ERASED)
    }

    pub fn checksum(&self, game: Game, id: usize) -> u16 {
        let words = &self.words()[..game.summed_size(id) / 4];
        let sum = words.iter().fold(0u32, |sum, word| {
            sum.wrapping_add(u32::from_le_bytes(*word))
        });
        (sum as u16).wrapping_add((sum >> 16) as u16)
    }

    /// A hash of every byte. The games' checksum is blind to order and to the padding, so it is
    /// too weak to show that a sector reads now as it did before.
    // Inlined, it would lose the sector's alignment and load a byte at a time.
    #[inline(never)]
    pub fn fingerprint(&self) -> Fingerprint {
        let (data, rest) = self.words().split_at(DATA_SIZE / 4);
        let data = hash(1, data);
        Fingerprint {
            data,
            whole: hash(data, rest),
        }
    }

    /// The byte at `address`, if sector `id` holds it.
    pub fn byte_at(&mut self, id: usize, address: usize) -> Option<&mut u8> {
        self.0[..DATA_SIZE].get_mut(address.checked_sub(id * DATA_SIZE)?)
    }

    /// Writes the part of `bytes` at `address` that falls in sector `id`.
    pub fn patch(&mut self, id: usize, address: usize, bytes: &[u8]) {
        let base = id * DATA_SIZE;
        let start = address.max(base);
        let end = (address + bytes.len()).min(base + DATA_SIZE);
        if start < end {
            self.0[start - base..end - base]
                .copy_from_slice(&bytes[start - address..end - address]);
        }
    }

    pub fn seal(&mut self, game: Game, id: usize, counter: u32) {
        let checksum = self.checksum(game, id);
        let footer = &mut self.0[FOOTER..];
        footer[..2].copy_from_slice(&(id as u16).to_le_bytes());
        footer[2..4].copy_from_slice(&checksum.to_le_bytes());
        footer[4..8].copy_from_slice(&SIGNATURE.to_le_bytes());
        footer[8..].copy_from_slice(&counter.to_le_bytes());
    }
}
