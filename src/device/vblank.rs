//! The VBlank interrupt, which keeps time, reads the buttons, moves what moves by itself and mixes the
//! sound, whatever else runs.

use agb::interrupt::{Interrupt, add_interrupt_handler, interruptable};

use super::{audio, buttons, clock, fade, objects};

pub fn start() {
    // SAFETY: nothing that the handler calls allocates. Mixing is long, so the link port may interrupt it;
    // by then the lock is no longer used, and agb keeps this interrupt itself off until it returns.
    let handler = unsafe {
        add_interrupt_handler(Interrupt::VBlank, |lock| {
            let now = clock::tick();
            buttons::poll(lock, now);
            fade::step();
            objects::keep_moving(lock, now);
            interruptable(audio::frame_is_due);
        })
    };
    core::mem::forget(handler);
}
