//! The fade between screens. The VBlank interrupt carries it on, so it never waits for a screen.

use portable_atomic::{AtomicU8, Ordering::Relaxed};

use super::register::Register;

// SAFETY: BLDY.
const DARKNESS: Register<u16> = unsafe { Register::at(0x0400_0054) };
const BLACK: u8 = 16;
const STEP: u8 = 4;
const POPUP_SHADOW: u8 = 6;

static NOW: AtomicU8 = AtomicU8::new(BLACK);
static GOAL: AtomicU8 = AtomicU8::new(BLACK);
static SHADOW: AtomicU8 = AtomicU8::new(0);

/// Takes one step towards the goal.
pub(super) fn step() {
    let (now, goal) = (NOW.load(Relaxed), GOAL.load(Relaxed));
    if now != goal {
        NOW.store(if now < goal { now + STEP } else { now - STEP }, Relaxed);
        show();
    }
}

fn show() {
    DARKNESS.write(NOW.load(Relaxed).max(SHADOW.load(Relaxed)).into());
}

/// Starts to darken, from the next VBlank.
pub fn out() {
    GOAL.store(BLACK, Relaxed);
}

pub fn is_going_out() -> bool {
    GOAL.load(Relaxed) == BLACK
}

pub fn is_black() -> bool {
    NOW.load(Relaxed) == BLACK
}

/// Starts to brighten, unless it has. Call in VBlank.
pub fn back_in() {
    if GOAL.load(Relaxed) != 0 {
        GOAL.store(0, Relaxed);
        step();
    }
}

/// Dims all that lies under a pop-up, or stops. Call in VBlank.
pub(super) fn shade(under_popup: bool) {
    SHADOW.store(if under_popup { POPUP_SHADOW } else { 0 }, Relaxed);
    show();
}
