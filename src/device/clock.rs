//! Time as the screen keeps it: VBlanks since power-on, and how much of this frame is left.

use portable_atomic::{AtomicU32, Ordering};

use super::register::Register;

const LINES: u32 = 228;
const VBLANK_LINE: u32 = 160;
pub const CYCLES_PER_LINE: u32 = 1232;

// SAFETY: VCOUNT, which is read-only.
const SCANLINE: Register<u16> = unsafe { Register::at(0x0400_0006) };

static VBLANKS: AtomicU32 = AtomicU32::new(0);

/// Counts a VBlank, and returns its number.
pub(super) fn tick() -> u32 {
    let now = vblanks().wrapping_add(1);
    VBLANKS.store(now, Ordering::Relaxed);
    now
}

fn line() -> u32 {
    SCANLINE.read().into()
}

pub fn wait_for_line(wanted: u32) {
    while line() != wanted {}
}

/// Sleeps until the count of VBlanks is no longer `seen`.
pub fn wait_past(seen: u32) {
    loop {
        // A VBlank that came between the test and the halt would be slept through.
        let imminent = (VBLANK_LINE - 4..=VBLANK_LINE).contains(&line());
        if vblanks() != seen {
            return;
        } else if !imminent {
            agb::halt();
        }
    }
}

/// How long `work` takes, to the scanline. It must take less than a frame.
pub fn microseconds(work: impl FnOnce()) -> u32 {
    const NANOSECONDS_PER_LINE: u32 = 73_433;
    let before = line();
    work();
    (line() + LINES - before) % LINES * NANOSECONDS_PER_LINE / 1000
}

pub fn vblanks() -> u32 {
    VBLANKS.load(Ordering::Relaxed)
}

/// The cycles until the next VBlank, rounded down to whole scanlines.
pub fn cycles_left() -> u32 {
    let line = line();
    let next_vblank = if line < VBLANK_LINE {
        VBLANK_LINE
    } else {
        VBLANK_LINE + LINES
    };
    (next_vblank - line - 1) * CYCLES_PER_LINE
}
