//! One sector of a slot: data, padding and footer.

use alloc::boxed::Box;

use super::flash::{ERASED, Flash, SECTOR_SIZE};
use super::layout::{Game, SLOT_SECTORS};
use super::pace::Pace;

pub(super) const DATA_SIZE: usize = 0xF80;
pub(super) const FOOTER: usize = 0xFF4;
pub(super) const PADDING_SIZE: usize = FOOTER - DATA_SIZE;
const SIGNATURE: u32 = 0x0801_2025;
/// Bytes read between two pauses: about 7% of a frame on the GBA.
const READ_SLICE: usize = 1024;
const COMPARE_SLICE: usize = 512;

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

    pub async fn load(&mut self, flash: &impl Flash, sector: usize, pace: &mut Pace<'_>) {
        for offset in (0..SECTOR_SIZE).step_by(READ_SLICE) {
            flash.read(sector, offset, &mut self.0[offset..][..READ_SLICE]);
            pace.pause().await;
        }
    }

    /// Whether the chip holds exactly these bytes in `sector`.
    pub async fn is_on(&self, flash: &impl Flash, sector: usize, pace: &mut Pace<'_>) -> bool {
        for slice in 0..SECTOR_SIZE / COMPARE_SLICE {
            pace.pause().await;
            if !self.has_slice_on(flash, sector, slice) {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn has_slice_on(&self, flash: &impl Flash, sector: usize, slice: usize) -> bool {
        #[repr(align(4))]
        struct Aligned([u8; COMPARE_SLICE]);
        let mut found = Aligned([0; COMPARE_SLICE]);
        flash.read(sector, slice * COMPARE_SLICE, &mut found.0);
        let expected = &self.words()[slice * (COMPARE_SLICE / 4)..];
        // By words, since the GBA's `memcmp` takes a byte at a time.
        let pairs = found.0.as_chunks().0.iter().zip(expected);
        pairs.fold(0, |bits, (a, b)| {
            bits | (u32::from_le_bytes(*a) ^ u32::from_le_bytes(*b))
        }) == 0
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
    #[inline(never)]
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

    #[inline(never)]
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

    /// The part of `length` bytes at `address` that falls in sector `id`, and how many come before.
    pub fn span(&mut self, id: usize, address: usize, length: usize) -> (&mut [u8], usize) {
        let base = id * DATA_SIZE;
        let start = address.max(base);
        let end = (address + length).min(base + DATA_SIZE);
        match start < end {
            true => (&mut self.0[start - base..end - base], start - address),
            false => (&mut [], 0),
        }
    }

    /// Writes the part of `bytes` at `address` that falls in sector `id`.
    pub fn patch(&mut self, id: usize, address: usize, bytes: &[u8]) {
        let (span, before) = self.span(id, address, bytes.len());
        if !span.is_empty() {
            span.copy_from_slice(&bytes[before..][..span.len()]);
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
