//! The link to a Game Boy, as the clock source. The timer starts each transfer, and the serial
//! interrupt hands its byte to the receiver.

use core::cell::RefCell;

use agb::external::critical_section::{self, CriticalSection, Mutex};
use cable::{Pace, Party, Receiver, Stage, Status};

use super::{CONTROL, DATA, Protocol};

/// Normal mode, 8 bits, our clock at 256 kHz, with the interrupt.
const NORMAL_8_BIT: u16 = 0x4001;
const START: u16 = 1 << 7;

/// Timer ticks. With the time that the two interrupts take, the gaps come to a frame and to 1 ms.
const FRAME_GAP: u16 = 4340;
const BLOCK_GAP: u16 = 240;

static PROTOCOL: Protocol = Protocol {
    on_timer: begin_transfer,
    on_serial: end_transfer,
};
static RECEIVER: Mutex<RefCell<Receiver>> = Mutex::new(RefCell::new(Receiver::new()));

/// Starts calling for a game, unless the port is at it already.
pub fn listen() {
    if super::claim(&PROTOCOL) {
        with_receiver(Receiver::resume);
        CONTROL.write(NORMAL_8_BIT);
        wait(Pace::Frame);
    }
}

/// Stops calling, unless a game may still need answers: one in its trade menu cannot leave without.
pub fn rest() {
    let status = status();
    if status.stage == Stage::Searching && status.problem.is_none() {
        super::release(&PROTOCOL);
    }
}

/// Interrupts wait meanwhile, so `act` must be brief.
pub fn with_receiver<T>(act: impl FnOnce(&mut Receiver) -> T) -> T {
    critical_section::with(|lock| act(&mut RECEIVER.borrow_ref_mut(lock)))
}

/// The receiver, as a trade's broker reaches it.
pub struct Line;

impl cable::trade::Line for Line {
    fn with<T>(&mut self, act: impl FnOnce(&mut Receiver) -> T) -> T {
        with_receiver(act)
    }
}

pub fn status() -> Status {
    with_receiver(|receiver| receiver.status())
}

/// The party that arrived last, once.
pub fn take_party() -> Option<Party> {
    with_receiver(Receiver::take_party)
}

/// The gap runs from now, so a late interrupt can only lengthen it, which the game does not mind.
fn wait(pace: Pace) {
    super::start_timer(match pace {
        Pace::Frame => FRAME_GAP,
        Pace::Block => BLOCK_GAP,
    });
}

fn begin_transfer(lock: CriticalSection) {
    DATA.write(RECEIVER.borrow_ref(lock).sending().into());
    CONTROL.write(NORMAL_8_BIT | START);
}

fn end_transfer(lock: CriticalSection) {
    let reply = RECEIVER.borrow_ref_mut(lock).receive(DATA.read() as u8);
    wait(reply.pace);
}
