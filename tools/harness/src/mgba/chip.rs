//! The save chips that mGBA lacks, made by bending the one that it has.

use super::sys::{self, GBASavedata};
use crate::{Chip, SECOND_CYCLES};

/// What the program reads, at the cycle `now`, where mGBA's chip gives `value`.
pub fn read(chip: Option<Chip>, flash: &GBASavedata, value: u32, now: u32) -> u32 {
    const SETTLING_CYCLES: u32 = 34;
    let since_write = now.wrapping_sub(flash.dust.when);
    match (chip, flash.command) {
        (Some(Chip::SettlingFlash), _) if since_write < SETTLING_CYCLES => value ^ 0x7F,
        (Some(Chip::UnknownFlash), sys::FLASH_COMMAND_ID) => value ^ 0x44,
        _ => value,
    }
}

/// Whether writing `value` ends a command that this chip does not carry out.
pub fn swallows(chip: Option<Chip>, flash: &mut GBASavedata, value: u8) -> bool {
    let swallowed = match (chip, flash.command) {
        // mGBA would grow the chip to 128 KiB.
        (Some(Chip::Flash64K), sys::FLASH_COMMAND_SWITCH_BANK) => true,
        (Some(Chip::ReadOnlyFlash), sys::FLASH_COMMAND_PROGRAM) => true,
        (Some(Chip::ReadOnlyFlash), sys::FLASH_COMMAND_ERASE) => {
            u32::from(value) == sys::FLASH_COMMAND_ERASE_SECTOR
        }
        _ => false,
    };
    if swallowed {
        flash.command = sys::FLASH_COMMAND_NONE;
        flash.flashState = sys::FLASH_STATE_RAW;
    }
    swallowed
}

/// The cycles for which writing `value` keeps this chip busy, if that is longer than in mGBA.
pub fn delay(chip: Option<Chip>, flash: &GBASavedata, address: u32, value: u8) -> Option<i32> {
    const SLOW_BYTE: u32 = 0xFF4;
    let microseconds = match (chip?, flash.command) {
        (Chip::SlowFlash, sys::FLASH_COMMAND_PROGRAM) if address & 0xFFF == SLOW_BYTE => 9_900,
        (Chip::SlowFlash, sys::FLASH_COMMAND_ERASE)
            if u32::from(value) == sys::FLASH_COMMAND_ERASE_SECTOR =>
        {
            1_980_000
        }
        _ => return None,
    };
    Some((microseconds * SECOND_CYCLES / 1_000_000) as i32)
}
