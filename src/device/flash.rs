//! The cartridge's 128 KiB flash chip. The commands and timings are from GBATEK.
//!
//! agb's own driver is no use here: it formats a save that it does not know.

use core::fmt;

use portable_atomic::{AtomicU32, Ordering};
use save::gen3::{Flash, FlashError, SECTOR_SIZE};

use super::{clock, register::Register};

/// One 64 KiB bank of the chip, on a bus that carries single bytes.
const WINDOW: *mut u8 = 0x0E00_0000 as *mut u8;
const BANK_SECTORS: usize = 16;
const COMMAND_OFFSET: usize = 0x5555;
const UNLOCK_OFFSET: usize = 0x2AAA;

const ERASE: u8 = 0x80;
const ERASE_SECTOR: u8 = 0x30;
const IDENTIFY: u8 = 0x90;
const PROGRAM: u8 = 0xA0;
const SELECT_BANK: u8 = 0xB0;
const RESET: u8 = 0xF0;

const ERASED: u8 = 0xFF;

const CYCLES_PER_MILLISECOND: u32 = 16_778;
/// A read of the chip cannot be quicker than its eight wait states allow.
const LEAST_POLL_CYCLES: u32 = 9;
/// The slowest chips take 10 ms to program a byte and 2 s to erase a sector.
const PROGRAM_POLLS: u32 = 10 * CYCLES_PER_MILLISECOND / LEAST_POLL_CYCLES;
const ERASE_MILLISECONDS: u32 = 2_000;
const MODE_CHANGE_MILLISECONDS: u32 = 28;
/// The first EZ-Flash Omega copies a save to its card in the background, for about five seconds.
const SETTLING_FRAMES: u32 = 300;

/// The VBlank from which the last write counts as safe.
static SETTLED_AT: AtomicU32 = AtomicU32::new(0);

/// Device and maker.
const LARGE_CHIPS: [(u16, &str); 2] = [(0x09C2, "Macronix"), (0x1362, "Sanyo")];
const SMALL_CHIPS: [u16; 4] = [0xD4BF, 0x1CC2, 0x1B32, 0x3D1F];

// SAFETY: the game code in the cartridge's header, which is only read. An empty slot reads as junk.
const GAME_CODE: Register<u32> = unsafe { Register::at(0x0800_00AC) };

#[repr(align(4))]
struct SaveType(#[expect(dead_code, reason = "read from outside the program")] [u8; 12]);

/// Emulators and flash carts search the ROM for this to choose a save chip.
#[used]
#[unsafe(link_section = ".rodata.save_type")]
static SAVE_TYPE: SaveType = SaveType(*b"FLASH1M_V103");

/// Why a cartridge cannot hold a Generation 3 save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// Nothing answers as flash does: there is no save memory, or another kind.
    Missing,
    /// A 64 KiB chip, with its id.
    Small(u16),
    Unknown(u16),
}

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("No flash save chip was found."),
            Self::Small(id) => write!(f, "The save chip ({id:04X}) holds only 64 KiB."),
            Self::Unknown(id) => write!(f, "The save chip ({id:04X}) is of an unknown kind."),
        }
    }
}

/// The chip of the cartridge that was in the slot when it was identified.
#[derive(Clone)]
pub struct Chip {
    id: u16,
    name: &'static str,
    game_code: u32,
}

impl Chip {
    /// Asks the chip what it is, which takes about four frames. Commands would damage an SRAM save,
    /// so another game's header must be checked first.
    pub fn identify(pause: &mut dyn FnMut()) -> Result<Self, Unusable> {
        // mGBA makes the chip SRAM unless the first access is a write to this address.
        if !crate::MULTIBOOT && runs_in_mgba() {
            write(COMMAND_OFFSET, RESET);
        }
        // A flash cart on the wrong save type, or a reproduction, has SRAM here, which keeps the
        // commands in place of the save's own bytes. So those are put back.
        let before = [0, UNLOCK_OFFSET, COMMAND_OFFSET].map(|offset| (offset, read_byte(offset)));
        Self::ask(pause).inspect_err(|_| {
            for (offset, byte) in before {
                if read_byte(offset) != byte {
                    write(offset, byte);
                }
            }
        })
    }

    fn ask(pause: &mut dyn FnMut()) -> Result<Self, Unusable> {
        let game_code = GAME_CODE.read();
        // mGBA takes the chip for a small one until the second bank has been selected.
        select_bank(1);
        command(IDENTIFY);
        wait(MODE_CHANGE_MILLISECONDS, pause);
        let id = read_id();
        command(RESET);
        write(COMMAND_OFFSET, RESET);
        wait(MODE_CHANGE_MILLISECONDS, pause);
        match LARGE_CHIPS.iter().find(|(known, _)| *known == id) {
            Some(&(id, name)) => Ok(Self {
                id,
                name,
                game_code,
            }),
            None if SMALL_CHIPS.contains(&id) => Err(Unusable::Small(id)),
            None if read_id() == id => Err(Unusable::Missing),
            None => Err(Unusable::Unknown(id)),
        }
    }

    pub fn id(&self) -> u16 {
        self.id
    }

    /// The maker.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Selects the sector's bank and returns where in the window `length` bytes at `offset` lie.
    /// Another cartridge gets no command.
    fn reach(&self, sector: usize, offset: usize, length: usize) -> Result<usize, FlashError> {
        if offset + length > SECTOR_SIZE || GAME_CODE.read() != self.game_code {
            return Err(FlashError);
        }
        select_bank((sector / BANK_SECTORS) as u8);
        Ok(sector % BANK_SECTORS * SECTOR_SIZE + offset)
    }

    fn give_up(&self) -> Result<(), FlashError> {
        if GAME_CODE.read() == self.game_code {
            write(COMMAND_OFFSET, RESET);
        }
        Err(FlashError)
    }
}

impl Flash for Chip {
    fn read(&self, sector: usize, offset: usize, bytes: &mut [u8]) {
        match self.reach(sector, offset, bytes.len()) {
            Ok(start) => read_bytes(start, bytes),
            Err(FlashError) => bytes.fill(ERASED),
        }
    }

    fn erase(&mut self, sector: usize, pause: &mut dyn FnMut()) -> Result<(), FlashError> {
        let start = self.reach(sector, 0, SECTOR_SIZE)?;
        command(ERASE);
        unlock();
        write(start, ERASE_SECTOR);
        for _ in 0..ERASE_MILLISECONDS {
            wait(1, pause);
            if poll(start, ERASED, 1) {
                fill_if_zeroed(start, pause);
                return Ok(());
            }
        }
        self.give_up()
    }

    fn program(&mut self, sector: usize, offset: usize, bytes: &[u8]) -> Result<(), FlashError> {
        let start = self.reach(sector, offset, bytes.len())?;
        SETTLED_AT.store(clock::vblanks() + SETTLING_FRAMES, Ordering::Relaxed);
        if program_bytes(start, bytes) {
            Ok(())
        } else {
            self.give_up()
        }
    }
}

fn runs_in_mgba() -> bool {
    // SAFETY: mGBA's debug switch. A console has nothing at this address.
    let handshake = unsafe { Register::<u16>::at(0x04FF_F780) };
    handshake.write(0xC0DE);
    handshake.read() == 0x1DEA
}

/// Whether a flash cart has had time to put the last write on its card, so that it may be pulled.
pub fn has_settled() -> bool {
    clock::vblanks() >= SETTLED_AT.load(Ordering::Relaxed)
}

/// Mednafen's chip reports an erase as done but leaves zeroes, and lets programming set bits. A real
/// chip does neither, and on any chip the caller still reads back all that it writes.
fn fill_if_zeroed(start: usize, pause: &mut dyn FnMut()) {
    if read_byte(start) != 0 {
        return;
    }
    for offset in start..start + SECTOR_SIZE {
        if offset.is_multiple_of(64) {
            pause();
        }
        command(PROGRAM);
        write(offset, ERASED);
    }
}

/// Waits at least this long.
fn wait(milliseconds: u32, pause: &mut dyn FnMut()) {
    for _ in 0..(milliseconds * CYCLES_PER_MILLISECOND).div_ceil(clock::CYCLES_PER_LINE) {
        pause();
        // The count of cycles left changes once a scanline.
        let before = clock::cycles_left();
        while clock::cycles_left() == before {}
    }
}

#[inline(always)]
fn write(offset: usize, byte: u8) {
    // SAFETY: the window is not Rust's memory, and the offset stays within it.
    unsafe { WINDOW.add(offset).write_volatile(byte) }
}

/// The chip cannot be read by code that runs from ROM, so every caller is in IWRAM.
#[inline(always)]
fn read(offset: usize) -> u8 {
    // SAFETY: as for `write`.
    unsafe { WINDOW.add(offset).read_volatile() }
}

#[inline(always)]
fn unlock() {
    write(COMMAND_OFFSET, 0xAA);
    write(UNLOCK_OFFSET, 0x55);
}

#[inline(always)]
fn command(code: u8) {
    unlock();
    write(COMMAND_OFFSET, code);
}

fn select_bank(bank: u8) {
    command(SELECT_BANK);
    write(0, bank);
}

fn read_byte(offset: usize) -> u8 {
    let mut byte = [0];
    read_bytes(offset, &mut byte);
    byte[0]
}

fn read_id() -> u16 {
    let mut id = [0; 2];
    read_bytes(0, &mut id);
    u16::from_le_bytes(id)
}

#[unsafe(link_section = ".iwram.hot.flash_read")]
#[inline(never)]
fn read_bytes(mut offset: usize, mut bytes: &mut [u8]) {
    while let [a, b, c, d, rest @ ..] = bytes {
        (*a, *b, *c, *d) = (
            read(offset),
            read(offset + 1),
            read(offset + 2),
            read(offset + 3),
        );
        (offset, bytes) = (offset + 4, rest);
    }
    while let [byte, rest @ ..] = bytes {
        *byte = read(offset);
        (offset, bytes) = (offset + 1, rest);
    }
}

/// Whether the byte at `offset` becomes `wanted` within `times` reads. The status bit by which a chip
/// gives up is ignored, since the low bits may be wrong for a microsecond after a write ends.
#[unsafe(link_section = ".iwram.hot.flash_poll")]
#[inline(never)]
fn poll(offset: usize, wanted: u8, mut times: u32) -> bool {
    while times > 0 {
        if read(offset) == wanted {
            return true;
        }
        times -= 1;
    }
    false
}

/// In IWRAM for speed alone: a save programs some 57,000 bytes.
#[unsafe(link_section = ".iwram.hot.flash_program")]
#[inline(never)]
fn program_bytes(mut offset: usize, mut bytes: &[u8]) -> bool {
    while let &[byte, ref rest @ ..] = bytes {
        if byte != ERASED {
            command(PROGRAM);
            write(offset, byte);
            if !poll(offset, byte, PROGRAM_POLLS) {
                return false;
            }
        }
        (offset, bytes) = (offset + 1, rest);
    }
    true
}
