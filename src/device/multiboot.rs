//! The move from the cartridge to the multiboot edition, and the parcel of Pokémon that goes along.
//!
//! `cargo xtask rom` appends the multiboot image to the cartridge's, after a word with its length.

use alloc::vec::Vec;
use core::arch::asm;

use pokemon::Pk3;

use super::register::Register;

/// Two boxes. `gba-mb.ld` leaves the heap room for depositing that many.
pub const PARCEL_CAPACITY: usize = 60;

type Record = [u8; Pk3::SIZE];

const EWRAM: *mut u8 = 0x0200_0000 as _;
const EWRAM_SIZE: usize = 256 * 1024;
/// The parcel lies at the very end of RAM, which the heap reaches last.
const PARCEL_OFFSET: usize = EWRAM_SIZE - PARCEL_CAPACITY * Pk3::SIZE;
const PARCEL: *mut Record = EWRAM.wrapping_add(PARCEL_OFFSET).cast();
/// Inside the image (see `start.s`), so that it is zero after any other way of starting, whatever RAM held.
const PARCEL_COUNT: *mut usize = EWRAM.wrapping_add(0xE4).cast();

// SAFETY: IME.
const INTERRUPTS: Register<u16> = unsafe { Register::at(0x0400_0208) };
// SAFETY: DISPCNT.
const DISPLAY: Register<u16> = unsafe { Register::at(0x0400_0000) };
// SAFETY: the BIOS's own flag, by which a soft reset starts from RAM.
const RESET_TO_RAM: Register<u8> = unsafe { Register::at(0x0300_7FFA) };

/// The multiboot edition, in the cartridge's ROM.
pub struct Image(&'static [u8]);

impl Image {
    /// `None` in a draft that was built without it.
    pub fn find() -> Option<Self> {
        unsafe extern "C" {
            static __rom_end: usize;
        }
        let end = core::ptr::with_exposed_provenance::<usize>((&raw const __rom_end).addr());
        // SAFETY: any part of the cartridge's address space can be read, and none of it changes.
        let bytes = unsafe {
            core::slice::from_raw_parts(end.add(1).cast(), end.read_volatile().min(EWRAM_SIZE))
        };
        (1..=PARCEL_OFFSET)
            .contains(&bytes.len())
            .then_some(Self(bytes))
    }

    /// Stops all that this program set going, and starts the image as after a reset.
    pub fn start(self, parcel: &[Record]) -> ! {
        const VIDEO_AND_ALL_REGISTERS: u32 = 0xFC;
        let count = parcel.len().min(PARCEL_CAPACITY);
        INTERRUPTS.write(0);
        // SAFETY: RegisterRamReset stops DMA, timers, sound and the link port, and leaves work RAM alone.
        unsafe { asm!("swi 0x01", inout("r0") VIDEO_AND_ALL_REGISTERS => _, clobber_abi("C")) };
        DISPLAY.write(0);
        RESET_TO_RAM.write(1);
        // SAFETY: this destroys the heap and the statics, but no interrupt can come, and the copies
        // use only the stack. The parcel moves first, to where the image does not reach.
        unsafe {
            PARCEL.copy_from(parcel.as_ptr(), count);
            EWRAM.copy_from_nonoverlapping(self.0.as_ptr(), self.0.len());
            PARCEL_COUNT.write_volatile(count);
            asm!("swi 0x00", options(noreturn))
        }
    }
}

/// The Pokémon that the cartridge sent along. The multiboot edition calls this before all else.
pub fn take_parcel() -> Vec<Pk3> {
    // SAFETY: both lie in RAM, any bytes are valid records, and the heap has yet to grow that far.
    let records = unsafe {
        core::slice::from_raw_parts(PARCEL, PARCEL_COUNT.read_volatile().min(PARCEL_CAPACITY))
    };
    let mut parcel = Vec::with_capacity(records.len());
    parcel.extend(records.iter().flat_map(Pk3::from_stored));
    parcel
}
