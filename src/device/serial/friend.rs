//! The link to another GBA, in multi-player mode. The parent's timer starts each transfer, and on
//! both consoles the serial interrupt hands its word to the line.

use core::cell::RefCell;

use agb::external::critical_section::{self, CriticalSection, Mutex};
use duo::{Beacon, Duty, Line, State, Trouble, Watch, Wiring};

use super::{CONTROL, DATA, LINES_RELEASED, PORT_MODE, Protocol, SERIAL_MODES};
use crate::device::{clock, register::Register};

// SAFETY: SIOMULTI0 to SIOMULTI2.
const WORDS: [Register<u16>; 3] = unsafe {
    [
        Register::at(0x0400_0120),
        Register::at(0x0400_0122),
        Register::at(0x0400_0124),
    ]
};

/// Multi-player mode at 115,200 bits a second, with the interrupt.
const MULTI_PLAYER: u16 = 0x6003;
const IS_CHILD: u16 = 1 << 2;
const ALL_READY: u16 = 1 << 3;
const BUSY: u16 = 1 << 7;
/// General-purpose mode, with the output line driven low.
const OUTPUT_LOW: u16 = 0x8080;
/// Timer ticks between transfers: 2.6 ms, for a child that is mixing sound to load its next word.
const GAP: u16 = 680;
/// A transfer that the cable was pulled from may never end.
const STUCK_GAPS: u8 = 16;

struct Port {
    line: Line,
    wiring: Wiring,
    watch: Watch,
    beacon: Beacon,
    /// Gaps for which one transfer has lasted.
    busy: u8,
}

impl Port {
    const fn new(token: u16) -> Self {
        Self {
            line: Line::new(token),
            wiring: Wiring::NEW,
            watch: Watch::NEW,
            beacon: Beacon::new(token),
            busy: 0,
        }
    }
}

static PROTOCOL: Protocol = Protocol {
    on_timer: tick,
    on_serial: end_transfer,
};
static PORT: Mutex<RefCell<Port>> = Mutex::new(RefCell::new(Port::new(0)));

fn with_port<T>(act: impl FnOnce(&mut Port) -> T) -> T {
    critical_section::with(|lock| act(&mut PORT.borrow_ref_mut(lock)))
}

/// Starts looking for a friend. `token` is any number that differs from the last time.
pub fn open(token: u16) {
    super::claim(&PROTOCOL);
    with_port(|port| *port = Port::new(token));
    DATA.write(0);
    CONTROL.write(MULTI_PLAYER);
    super::start_timer(GAP);
}

pub fn close() {
    super::release(&PROTOCOL);
}

/// Interrupts wait meanwhile, so `act` must be brief.
pub fn with_line<T>(act: impl FnOnce(&mut Line) -> T) -> T {
    with_port(|port| act(&mut port.line))
}

pub fn state() -> State {
    with_port(|port| port.watch.state(&port.line, &port.wiring, clock::vblanks()))
}

pub fn fail(trouble: Trouble) {
    with_port(|port| port.watch.fail(trouble));
}

fn tick(lock: CriticalSection) {
    super::start_timer(GAP);
    let port = &mut *PORT.borrow_ref_mut(lock);
    match port.beacon.duty() {
        Duty::Pulse => return PORT_MODE.write(OUTPUT_LOW),
        Duty::EndPulse => return restart(port),
        Duty::Listen => {}
    }
    if CONTROL.read() & BUSY != 0 {
        port.busy += 1;
        if port.busy == STUCK_GAPS {
            PORT_MODE.write(LINES_RELEASED);
            port.beacon.hear_somebody();
            restart(port);
        }
        return;
    }
    // mGBA brings the role up to date only at a write.
    CONTROL.write(MULTI_PLAYER);
    let control = CONTROL.read();
    let is_parent = control & IS_CHILD == 0;
    port.wiring.role(is_parent);
    if !is_parent && port.line.is_host().is_none() {
        port.beacon.hear_nobody();
    }
    if is_parent && control & ALL_READY != 0 {
        CONTROL.write(MULTI_PLAYER | BUSY);
    }
}

fn restart(port: &mut Port) {
    port.busy = 0;
    PORT_MODE.write(SERIAL_MODES);
    CONTROL.write(MULTI_PLAYER);
}

fn end_transfer(lock: CriticalSection) {
    let port = &mut *PORT.borrow_ref_mut(lock);
    let words = WORDS.map(|word| word.read());
    // The console's number, which unlike its input line is steady just after a transfer.
    let is_parent = CONTROL.read() >> 4 & 3 == 0;
    port.wiring.transfer(words);
    port.beacon.hear_somebody();
    port.busy = 0;
    DATA.write(port.line.exchange(words[usize::from(is_parent)], is_parent));
}
