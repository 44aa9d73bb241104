//! What the store asks of a flash chip, and a save file that stands in for one.

use alloc::vec::Vec;
use core::task::Poll;

/// Bytes in a sector, the unit of erasing.
pub const SECTOR_SIZE: usize = 0x1000;
/// Sectors in a 128 KiB chip.
pub const SECTOR_COUNT: usize = 32;

pub(super) const ERASED: u8 = 0xFF;
const CHIP_SIZE: usize = SECTOR_SIZE * SECTOR_COUNT;
/// Emulators append a 16-byte clock, the MiSTer a 512-byte one.
const LONGEST_FOOTER: usize = 512;

/// The chip did not finish an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlashError;

/// A 128 KiB flash chip. No access crosses the end of its sector.
pub trait Flash {
    /// Fills `bytes` from `offset` in `sector`. A chip that has gone reads as 0xFF.
    fn read(&self, sector: usize, offset: usize, bytes: &mut [u8]);

    /// Sets a whole sector to 0xFF, calling `pause` now and then while the chip is busy.
    fn erase(&mut self, sector: usize, pause: &mut dyn FnMut()) -> Result<(), FlashError>;

    /// Starts an erase, whose end [`poll_erase`](Self::poll_erase) tells. A read in between must
    /// wait for it.
    fn begin_erase(&mut self, sector: usize) -> Result<(), FlashError> {
        self.erase(sector, &mut || {})
    }

    fn poll_erase(&mut self) -> Poll<Result<(), FlashError>> {
        Poll::Ready(Ok(()))
    }

    /// Clears the bits that are clear in `bytes`, in order of address. 0xFF changes nothing.
    fn program(&mut self, sector: usize, offset: usize, bytes: &[u8]) -> Result<(), FlashError>;
}

/// The contents of a save file, treated as a chip.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    bytes: Vec<u8>,
    short: bool,
}

impl Image {
    /// An erased chip.
    pub fn blank() -> Self {
        Self {
            bytes: alloc::vec![ERASED; CHIP_SIZE],
            short: false,
        }
    }

    /// Takes a file of 128 KiB and whatever follows, or one of 64 KiB and a clock, which it pads.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let short = file.len() < CHIP_SIZE;
        let mut bytes = file.to_vec();
        if short {
            let (half, footer) = file.split_at_checked(CHIP_SIZE / 2)?;
            if footer.len() > LONGEST_FOOTER {
                return None;
            }
            bytes = [half, &alloc::vec![ERASED; CHIP_SIZE / 2], footer].concat();
        }
        Some(Self { bytes, short })
    }

    /// Whether the file held only the first 64 KiB, so that its newer slot may be missing.
    pub fn is_short(&self) -> bool {
        self.short
    }

    /// The file as it now stands, with what follows the save unchanged.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Flash for Image {
    fn read(&self, sector: usize, offset: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes[sector * SECTOR_SIZE + offset..][..bytes.len()]);
    }

    fn erase(&mut self, sector: usize, _pause: &mut dyn FnMut()) -> Result<(), FlashError> {
        self.bytes[sector * SECTOR_SIZE..][..SECTOR_SIZE].fill(ERASED);
        Ok(())
    }

    fn program(&mut self, sector: usize, offset: usize, bytes: &[u8]) -> Result<(), FlashError> {
        let cells = &mut self.bytes[sector * SECTOR_SIZE + offset..][..bytes.len()];
        cells
            .iter_mut()
            .zip(bytes)
            .for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }
}
