//! The buttons, read at every VBlank. A press made while a screen is busy is kept for it.

use core::cell::RefCell;

use agb::external::critical_section::{self, CriticalSection, Mutex};

use super::register::Register;

// SAFETY: KEYINPUT, which is read-only. A bit is low while its button is down.
const KEYS: Register<u16> = unsafe { Register::at(0x0400_0130) };
const ALL: u16 = 0x3FF;

const REPEAT_AFTER: u8 = 18;
const REPEAT_EVERY: u8 = 4;

/// Sets of buttons, a bit for each as in agb's `Button`.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    pub held: u16,
    pub pressed: u16,
    pub repeated: u16,
    /// The VBlank at which a button last went down or up, if one did.
    pub changed_at: Option<u32>,
}

struct Reader {
    waiting: Buttons,
    held_for: u8,
}

static READER: Mutex<RefCell<Reader>> = Mutex::new(RefCell::new(Reader {
    waiting: Buttons {
        held: 0,
        pressed: 0,
        repeated: 0,
        changed_at: None,
    },
    held_for: 0,
}));

pub(super) fn poll(lock: CriticalSection, now: u32) {
    let Reader { waiting, held_for } = &mut *READER.borrow_ref_mut(lock);
    let held = !KEYS.read() & ALL;
    *held_for += 1;
    if held != waiting.held {
        waiting.pressed |= held & !waiting.held;
        (waiting.held, waiting.changed_at, *held_for) = (held, Some(now), 0);
    } else if *held_for == REPEAT_AFTER {
        *held_for -= REPEAT_EVERY;
        waiting.repeated |= held;
    }
}

/// What has happened since the last call.
pub fn take() -> Buttons {
    critical_section::with(|lock| {
        let waiting = &mut READER.borrow_ref_mut(lock).waiting;
        let still_held = Buttons {
            held: waiting.held,
            ..Default::default()
        };
        core::mem::replace(waiting, still_held)
    })
}
