//! The link port, as the clock source. Timer 2 starts each transfer and the serial interrupt ends it,
//! so the link needs nothing from the frame loop. Timers 0 and 1 are the mixer's.

use core::cell::RefCell;

use agb::{
    external::critical_section::{self, CriticalSection, Mutex},
    interrupt::{Interrupt, add_interrupt_handler},
};
use cable::{Pace, Party, Receiver, Stage, Status};
use portable_atomic::{AtomicBool, Ordering};

use super::register::Register;

// SAFETY: TM2CNT, its reload value in the lower half and its control bits in the upper.
const TIMER: Register<u32> = unsafe { Register::at(0x0400_0108) };
// SAFETY: SIOCNT.
const CONTROL: Register<u16> = unsafe { Register::at(0x0400_0128) };
// SAFETY: SIODATA8.
const DATA: Register<u16> = unsafe { Register::at(0x0400_012A) };
// SAFETY: RCNT.
const PORT_MODE: Register<u16> = unsafe { Register::at(0x0400_0134) };

/// Enabled, with its interrupt, ticking every 64 cycles.
const TIMER_RUNNING: u32 = 0xC1 << 16;
/// Normal mode, 8 bits, our clock at 256 kHz, with the interrupt.
const NORMAL_8_BIT: u16 = 0x4001;
const START: u16 = 1 << 7;

/// Timer ticks. With the time that the two interrupts take, the gaps come to a frame and to 1 ms.
const FRAME_GAP: u16 = 4340;
const BLOCK_GAP: u16 = 240;

static RECEIVER: Mutex<RefCell<Receiver>> = Mutex::new(RefCell::new(Receiver::new()));
static INSTALLED: AtomicBool = AtomicBool::new(false);
static LISTENING: AtomicBool = AtomicBool::new(false);

/// Starts calling for a game, unless the port is at it already.
pub fn listen() {
    if !INSTALLED.swap(true, Ordering::Relaxed) {
        // SAFETY: neither handler allocates.
        let handlers = unsafe {
            [
                add_interrupt_handler(Interrupt::Timer2, begin_transfer),
                add_interrupt_handler(Interrupt::Serial, end_transfer),
            ]
        };
        core::mem::forget(handlers);
        PORT_MODE.write(0);
        CONTROL.write(NORMAL_8_BIT);
    }
    if !LISTENING.swap(true, Ordering::Relaxed) {
        wait(Pace::Frame);
    }
}

/// Stops calling, unless a game may still need answers: one in its trade menu cannot leave without.
pub fn rest() {
    critical_section::with(|lock| {
        let status = RECEIVER.borrow_ref(lock).status();
        if status.stage == Stage::Searching && status.problem.is_none() {
            LISTENING.store(false, Ordering::Relaxed);
            TIMER.write(0);
        }
    });
}

pub fn status() -> Status {
    critical_section::with(|lock| RECEIVER.borrow_ref(lock).status())
}

/// The party that arrived last, once.
pub fn take_party() -> Option<Party> {
    critical_section::with(|lock| RECEIVER.borrow_ref_mut(lock).take_party())
}

/// The gap runs from now, so a late interrupt can only lengthen it, which the game does not mind.
fn wait(pace: Pace) {
    let ticks = match pace {
        Pace::Frame => FRAME_GAP,
        Pace::Block => BLOCK_GAP,
    };
    TIMER.write(0);
    TIMER.write(TIMER_RUNNING | u32::from(ticks.wrapping_neg()));
}

fn begin_transfer(lock: CriticalSection) {
    TIMER.write(0);
    DATA.write(RECEIVER.borrow_ref(lock).sending().into());
    CONTROL.write(NORMAL_8_BIT | START);
}

fn end_transfer(lock: CriticalSection) {
    let reply = RECEIVER.borrow_ref_mut(lock).receive(DATA.read() as u8);
    if LISTENING.load(Ordering::Relaxed) {
        wait(reply.pace);
    }
}
