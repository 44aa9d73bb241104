//! A stand-in for the Game Boy, for tests on the host and in the emulator.
//!
//! It keeps the awkward parts of the real games: answers that lag by a byte, a 50 ms window to
//! connect, filler between signals, preambles that wait for ours, and bytes spoiled by a gap under
//! 400 µs or over 1.2 s. Like them, it trusts what it is sent and trades if it is let.

extern crate alloc;

mod recording;
mod sending;

use alloc::{collections::VecDeque, vec::Vec};

pub use recording::{Recording, transfers};
use sending::Sending;

use crate::{
    Layout, Party,
    wire::{
        ACCEPT_TRADE, CANCEL, COLOSSEUM, CONSOLE, CONSOLE_READY, DECLINE_TRADE, FILLER, FOLLOWER,
        GENERATION_1, GENERATION_2, KOREAN_MAIL_PREAMBLE, LEADER, MAIL_PREAMBLE, OFFER, OPEN_LINE,
        TIME_CAPSULE, TRADE_CENTER,
    },
};

/// Microseconds, like every time here.
const FRAME: u64 = 16_743;
const SECOND: u64 = 1_000_000;
const LISTENING: u64 = 50_000;
/// From the end of one transfer to the end of the next, which takes 31 µs itself.
const SHORTEST_GAP: u64 = 431;
const LONGEST_GAP: u64 = 1_200_000;

/// Something that the player does on the Game Boy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Wait {
        frames: u32,
    },
    EnterTradeCenter,
    TryColosseum,
    TryTimeCapsule,
    DeclineToSave,
    /// Red, Blue or Yellow, at its own desk.
    AskAsGeneration1,
    UseConsole,
    /// Offers this slot, from 0, and says YES if the game goes on to ask.
    Offer(u8),
    Cancel,
    WalkOut,
}

/// Something that goes wrong once, at a transfer counted from the first preamble byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    PullCable,
    /// As after a stall.
    LoseByte,
    /// As when clocked too fast.
    Filler,
    /// These bits arrive inverted.
    Flip(u8),
}

#[derive(Clone, Copy)]
enum Question {
    Generation,
    Room,
    Console,
    Offer,
    Confirm,
    Cancel,
}

#[derive(Clone, Copy)]
enum Step {
    /// Sends a byte for a time.
    Send(u8, u64),
    Listen,
    /// Signals a byte until it hears one of the same group.
    Ask(u8, Question),
    Blocks,
    Unlink,
}

/// A Generation 2 game at the other end of the cable, with a player who follows a list.
pub struct GameBoy {
    layout: Layout,
    party: Vec<u8>,
    mail_preamble: u8,
    steps: VecDeque<Step>,
    step_start: u64,
    last_transfer: u64,
    transfers: u32,
    linked: bool,
    sending: Option<Sending>,
    fault: Option<(usize, Fault)>,
    /// Clear this to pull the cable, and set it to put the cable back.
    pub plugged: bool,
    /// What the other end reads from a game that is not listening: `FF`, or `00` on some hardware.
    pub silence: u8,
    /// Whether a trade was made, which changes the save.
    pub traded: bool,
    /// Whether it reached its menu with blocks that would crash the game or show garbage.
    pub poisoned: bool,
    /// Exchanges of the blocks that reached their end.
    pub exchanges: u32,
}

impl GameBoy {
    /// A game with `party` and a player who does nothing yet.
    pub fn new(party: &Party) -> Self {
        Self {
            layout: party.layout(),
            party: party.bytes().to_vec(),
            mail_preamble: MAIL_PREAMBLE,
            steps: VecDeque::new(),
            step_start: 0,
            last_transfer: 0,
            transfers: 0,
            linked: false,
            sending: None,
            fault: None,
            plugged: true,
            silence: OPEN_LINE,
            traded: false,
            poisoned: false,
            exchanges: 0,
        }
    }

    /// The same, with a player who goes in and uses the console.
    pub fn visiting(party: &Party) -> Self {
        let mut game = Self::new(party);
        game.play(&[Action::EnterTradeCenter, Action::UseConsole]);
        game
    }

    /// The party block, to change what is sent.
    pub fn party_mut(&mut self) -> &mut [u8] {
        &mut self.party
    }

    pub fn with_fault(self, at: usize, fault: Fault) -> Self {
        let fault = Some((at, fault));
        Self { fault, ..self }
    }

    /// Starts its mail as a Korean game does.
    pub fn korean(mut self) -> Self {
        self.mail_preamble = KOREAN_MAIL_PREAMBLE;
        self
    }

    /// Whether the player has done everything on the list.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// Switches off and on. The game takes twelve seconds to get back to the desk.
    pub fn restart(&mut self) {
        self.steps = [Step::Unlink, Step::Send(OPEN_LINE, 12 * SECOND)].into();
        self.step_start = self.last_transfer;
        self.sending = None;
        self.plugged = true;
    }

    /// Adds to the player's list.
    pub fn play(&mut self, actions: &[Action]) {
        if self.is_idle() {
            self.step_start = self.last_transfer;
        }
        let idle = |frames: u64| Step::Send(FILLER, frames * FRAME);
        let desk = |generation, room| {
            let generation = Step::Ask(generation, Question::Generation);
            [
                Step::Listen,
                idle(60),
                generation,
                Step::Ask(room, Question::Room),
                idle(20),
            ]
        };
        for action in actions {
            match *action {
                Action::Wait { frames } => self.steps.push_back(idle(frames.into())),
                Action::EnterTradeCenter => self.steps.extend(desk(GENERATION_2, TRADE_CENTER)),
                Action::TryColosseum => self.steps.extend(desk(GENERATION_2, COLOSSEUM)),
                Action::TryTimeCapsule => self.steps.extend(desk(GENERATION_2, TIME_CAPSULE)),
                Action::AskAsGeneration1 => self.steps.extend(desk(GENERATION_1, TIME_CAPSULE)),
                Action::DeclineToSave => self.steps.extend([Step::Listen, idle(60), Step::Unlink]),
                Action::UseConsole => self.steps.extend([
                    idle(20),
                    Step::Ask(CONSOLE, Question::Console),
                    idle(38),
                    Step::Ask(CONSOLE_READY, Question::Console),
                    idle(2),
                    Step::Blocks,
                ]),
                Action::Offer(slot) => {
                    self.steps
                        .extend([idle(20), Step::Ask(OFFER + slot, Question::Offer)]);
                }
                Action::Cancel => self
                    .steps
                    .extend([idle(20), Step::Ask(CANCEL, Question::Cancel)]),
                Action::WalkOut => self.steps.extend([idle(20), Step::Unlink]),
            }
        }
    }

    /// Swaps one byte, in a transfer that ends at `now`.
    pub fn exchange(&mut self, heard: u8, now: u64) -> u8 {
        // The player starts with the first transfer, whenever that is.
        if self.transfers == 0 && self.last_transfer == 0 && self.step_start == 0 {
            self.step_start = now;
        }
        self.let_time_pass(now);
        let gap = now.saturating_sub(core::mem::replace(&mut self.last_transfer, now));
        self.transfers += 1;
        if !self.plugged {
            return self.silence;
        }
        let byte = match self.steps.front().copied() {
            Some(Step::Blocks) => return self.block_byte(heard, gap, now),
            Some(Step::Listen) => {
                if heard == LEADER {
                    self.linked = true;
                    self.next_step(now, &[Step::Send(0, 2 * FRAME)]);
                }
                return FOLLOWER;
            }
            // A signal is loaded once a frame, and now and then too late.
            Some(Step::Ask(..)) if gap < FRAME / 2 || self.transfers.is_multiple_of(5) => FILLER,
            Some(Step::Ask(signal, question)) => {
                if heard >> 4 == signal >> 4 {
                    self.take_answer(signal, question, heard, now);
                }
                signal
            }
            Some(Step::Send(FOLLOWER, _)) => return FOLLOWER,
            Some(Step::Send(FILLER, _)) if self.transfers.is_multiple_of(29) => OPEN_LINE,
            Some(Step::Send(byte, _)) => byte,
            Some(Step::Unlink) | None => FILLER,
        };
        if self.linked && byte != OPEN_LINE {
            byte
        } else {
            self.silence
        }
    }

    /// Ends the steps whose time has run out by `now`.
    fn let_time_pass(&mut self, now: u64) {
        while let Some(&step) = self.steps.front() {
            let limit = match step {
                Step::Send(_, time) => time,
                Step::Listen => LISTENING,
                Step::Ask(CONSOLE_READY, _) => SECOND,
                Step::Ask(_, Question::Generation | Question::Console) => 14 * SECOND,
                Step::Unlink => 0,
                Step::Ask(..) | Step::Blocks => return,
            };
            let end = self.step_start + limit;
            if now < end {
                return;
            }
            self.next_step(end, &[]);
            match step {
                Step::Listen => {
                    self.steps = [Step::Send(FOLLOWER, 3 * FRAME), Step::Unlink].into();
                }
                Step::Ask(..) => self.steps = [Step::Unlink].into(),
                Step::Unlink => self.linked = false,
                _ => {}
            }
        }
    }

    /// Replaces the current step with `first`.
    fn next_step(&mut self, now: u64, first: &[Step]) {
        self.steps.pop_front();
        self.step_start = now;
        for &step in first.iter().rev() {
            self.steps.push_front(step);
        }
    }

    fn take_answer(&mut self, signal: u8, question: Question, answer: u8, now: u64) {
        let (repeats, zeros) = match question {
            Question::Room => (0, 2),
            _ => (10, 10),
        };
        let mut next = [
            Step::Send(signal, repeats * FRAME),
            Step::Send(0, zeros * FRAME),
        ]
        .to_vec();
        match question {
            Question::Generation if answer != GENERATION_2 => next.push(Step::Unlink),
            Question::Room | Question::Console if answer != signal => {
                next.extend([Step::Send(FILLER, 30 * FRAME), Step::Unlink]);
            }
            Question::Offer if answer != CANCEL => next.extend([
                Step::Send(FILLER, 30 * FRAME),
                Step::Ask(ACCEPT_TRADE, Question::Confirm),
            ]),
            Question::Confirm => self.traded |= answer != DECLINE_TRADE,
            Question::Cancel if answer != CANCEL => next.push(Step::Ask(CANCEL, Question::Cancel)),
            _ => {}
        }
        self.next_step(now, &next);
    }

    fn block_byte(&mut self, heard: u8, gap: u64, now: u64) -> u8 {
        let sending = self
            .sending
            .get_or_insert_with(|| Sending::new(self.layout, &self.party, self.mail_preamble));
        let planned = self.fault.take_if(|(at, _)| *at == sending.transfers());
        let fault = match gap {
            ..SHORTEST_GAP => Some(Fault::Filler),
            LONGEST_GAP.. => Some(Fault::LoseByte),
            _ => planned.map(|(_, fault)| fault),
        };
        let byte = match fault {
            None => sending.exchange(heard),
            Some(Fault::PullCable) => {
                self.plugged = false;
                self.silence
            }
            Some(Fault::LoseByte) => {
                sending.exchange(0);
                sending.exchange(heard)
            }
            Some(Fault::Filler) => FILLER,
            Some(Fault::Flip(bits)) => sending.exchange(heard) ^ bits,
        };
        if sending.is_finished() {
            self.poisoned |= !sending.received_sound_blocks();
            self.exchanges += 1;
            self.sending = None;
            self.next_step(now, &[]);
        }
        byte
    }
}
