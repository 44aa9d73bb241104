//! The link port, which one protocol at a time owns, together with timer 2 and both interrupts.
//! So a link needs nothing from the frame loop. Timers 0 and 1 are the mixer's.

pub mod friend;
pub mod game_boy;

use core::cell::Cell;

use agb::{
    external::critical_section::{self, CriticalSection, Mutex},
    interrupt::{Interrupt, add_interrupt_handler},
};
use portable_atomic::{AtomicBool, Ordering};

use super::register::Register;

// SAFETY: TM2CNT, its reload value in the lower half and its control bits in the upper.
const TIMER: Register<u32> = unsafe { Register::at(0x0400_0108) };
// SAFETY: IF, where a set bit withdraws that interrupt's request and no other.
const ACKNOWLEDGE: Register<u16> = unsafe { Register::at(0x0400_0202) };
// SAFETY: SIOCNT.
const CONTROL: Register<u16> = unsafe { Register::at(0x0400_0128) };
// SAFETY: SIODATA8, which is also SIOMLT_SEND.
const DATA: Register<u16> = unsafe { Register::at(0x0400_012A) };
// SAFETY: RCNT.
const PORT_MODE: Register<u16> = unsafe { Register::at(0x0400_0134) };

/// Enabled, with its interrupt, ticking every 64 cycles.
const TIMER_RUNNING: u32 = 0xC1 << 16;
const SERIAL_MODES: u16 = 0;
/// General-purpose mode with every line an input, so that we drive none.
const LINES_RELEASED: u16 = 0x8000;

/// What the port's owner does in its interrupts. Neither function may allocate.
struct Protocol {
    on_timer: fn(CriticalSection),
    on_serial: fn(CriticalSection),
}

static OWNER: Mutex<Cell<Option<&'static Protocol>>> = Mutex::new(Cell::new(None));
static INSTALLED: AtomicBool = AtomicBool::new(false);

/// Takes the port from any other owner. Says whether it is newly ours, and so needs setting up.
fn claim(protocol: &'static Protocol) -> bool {
    if !INSTALLED.swap(true, Ordering::Relaxed) {
        // SAFETY: no protocol allocates in its handlers.
        let handlers = unsafe {
            [
                add_interrupt_handler(Interrupt::Timer2, |lock| {
                    stop_timer();
                    dispatch(lock, |owner| owner.on_timer);
                }),
                add_interrupt_handler(Interrupt::Serial, |lock| {
                    dispatch(lock, |owner| owner.on_serial);
                }),
            ]
        };
        core::mem::forget(handlers);
    }
    critical_section::with(|lock| {
        let new = !owns(lock, protocol);
        if new {
            hand_over(lock, Some(protocol));
        }
        new
    })
}

/// Does nothing unless `protocol` owns the port.
fn release(protocol: &'static Protocol) {
    critical_section::with(|lock| {
        if owns(lock, protocol) {
            hand_over(lock, None);
        }
    });
}

/// Calls the owner's `on_timer` once, after `ticks` of 64 cycles.
fn start_timer(ticks: u16) {
    stop_timer();
    TIMER.write(TIMER_RUNNING | u32::from(ticks.wrapping_neg()));
}

/// Behind a long interrupt it may have run out twice, and the second would start a transfer too soon.
fn stop_timer() {
    TIMER.write(0);
    ACKNOWLEDGE.write(1 << Interrupt::Timer2 as u16);
}

fn owns(lock: CriticalSection, protocol: &Protocol) -> bool {
    let owner = OWNER.borrow(lock).get();
    owner.is_some_and(|owner| core::ptr::eq(owner, protocol))
}

fn hand_over(lock: CriticalSection, owner: Option<&'static Protocol>) {
    stop_timer();
    CONTROL.write(0);
    PORT_MODE.write(owner.map_or(LINES_RELEASED, |_| SERIAL_MODES));
    OWNER.borrow(lock).set(owner);
}

fn dispatch(lock: CriticalSection, handler: impl FnOnce(&Protocol) -> fn(CriticalSection)) {
    if let Some(owner) = OWNER.borrow(lock).get() {
        handler(owner)(lock);
    }
}
