//! The VBlank interrupt, which keeps time, reads the buttons and mixes the sound whatever else runs.

use agb::interrupt::{Interrupt, add_interrupt_handler, interruptable};

use super::{audio, buttons, clock};

pub fn start() {
    // SAFETY: nothing that the handler calls allocates. Mixing is long, so the link port may interrupt it;
    // by then the lock is no longer used, and agb keeps this interrupt itself off until it returns.
    let handler = unsafe {
        add_interrupt_handler(Interrupt::VBlank, |lock| {
            buttons::poll(lock, clock::tick());
            interruptable(audio::frame_is_due);
        })
    };
    core::mem::forget(handler);
}
