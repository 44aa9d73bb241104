//! The first instructions of both editions.
//!
//! agb's own trust the BIOS to have reset the machine, which flash carts, multiboot senders and
//! emulators that skip the intro do not all do. These assume only that they run as ARM code.

use core::arch::global_asm;

/// WAITCNT: the save chip at eight waits, and ROM at the 4 and 2 with which the console starts.
const SLOW_ROM: u16 = 0x4303;
/// ROM at 3 and 1, as retail games set it. GBATEK reports that as too fast for some flash carts.
const FAST_ROM: u16 = 0x4317;
/// How much of the ROM must read the same at both speeds.
const TRIAL_BYTES: usize = 16 * 1024;
const SELECT: u16 = 1 << 2;

global_asm!(
    include_str!("start.s"),
    multiboot = const crate::MULTIBOOT as u8,
    slow_rom = const SLOW_ROM,
    fast_rom = const FAST_ROM,
    trial_bytes = const TRIAL_BYTES,
    select = const SELECT,
);

/// The words on the stack that could be return addresses into RAM, the innermost first.
pub fn callers() -> impl Iterator<Item = u32> {
    const STACK_TOP: usize = 0x0300_7F00;
    let here = 0_u32;
    let words = ((&raw const here).addr()..STACK_TOP).step_by(4);
    // SAFETY: the stack is in IWRAM, every word of which can be read.
    let words = words.map(|at| unsafe { (at as *const u32).read_volatile() });
    words.filter(|word| word & 0xFFFC_0001 == 0x0200_0001)
}
