//! A stand-in for the Game Boy, for tests on the host and in the emulator.
//!
//! It keeps the awkward parts of the real games: answers that lag by a byte, a 50 ms window to
//! connect, filler between signals, preambles that wait for ours, and bytes spoiled by a gap under
//! 400 µs or over 1.2 s. Like them, it trusts what it is sent and trades if it is let: it remembers
//! the last byte that it heard, keeps the last answer to a signal, and takes all but one for a yes.

mod bench;
mod player;
mod recording;
mod sending;
mod swap;

use alloc::collections::VecDeque;

pub use bench::{Bench, Glitch};
pub use player::Action;
use player::{Place, Question};
pub use recording::{Recording, transfers, with_mew_and_celebi};
use sending::Sending;

use crate::{
    Generation, Party,
    wire::{FILLER, FOLLOWER, KOREAN_MAIL_PREAMBLE, LEADER, MAIL_PREAMBLE, OPEN_LINE},
};

/// Microseconds, like every time here.
const FRAME: u64 = 16_743;
/// From the end of one transfer to the end of the next, which takes 31 µs itself.
const SHORTEST_GAP: u64 = 431;
const LONGEST_GAP: u64 = 1_200_000;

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

/// A piece of the game's program. Times are in frames.
#[derive(Clone, Copy, Hash)]
enum Step {
    Send(u8, u32),
    /// Generation 1's greeting, with filler between.
    Greet(u32),
    Listen,
    /// Signals a byte until it hears one of the same group.
    Ask(u8, Question),
    /// Goes on signalling and listening, with the last answer so far.
    Repeat(u8, Question, u8),
    Blocks,
    Save,
    Unlink,
}

/// A game at the other end of the cable, with a player who follows a list.
#[derive(Clone)]
pub struct GameBoy {
    party: Party,
    /// The party in the save, while a trade is only in memory.
    unsaved_since: Option<Party>,
    /// What it made of our party.
    other: Party,
    mail_preamble: u8,
    actions: VecDeque<Action>,
    steps: VecDeque<Step>,
    place: Place,
    /// Frames that the first step has run.
    age: u32,
    /// The end of the last frame that ran; `None` until the first transfer.
    clock: Option<u64>,
    last_transfer: u64,
    transfers: u32,
    linked: bool,
    /// The byte for the next transfer, the one queued behind it, and the last one received.
    loaded: u8,
    queued: u8,
    received: u8,
    /// What the serial register holds when nobody listens.
    shifted_in: u8,
    /// Generation 1 signals at its console with whatever word it used last.
    last_word: u8,
    sending: Option<Sending>,
    fault: Option<(usize, Fault)>,
    /// Clear this to pull the cable, and set it to put the cable back.
    pub plugged: bool,
    /// What the other end reads from a game that is not listening: `FF`, or `00` on some hardware.
    pub silence: u8,
    /// Makes a game that is not listening send back the byte before, as some hardware may.
    pub echoes: bool,
    /// Whether it has taken an answer for a yes, and swapped two Pokémon in memory.
    pub traded: bool,
    /// Trades that reached the save.
    pub saves: u32,
    /// Whether it reached its menu with blocks that would crash the game or show garbage.
    pub poisoned: bool,
    /// Exchanges of the blocks that reached their end.
    pub exchanges: u32,
}

impl GameBoy {
    /// A game of `party`'s generation, with a player who does nothing yet.
    pub fn new(party: &Party) -> Self {
        Self {
            party: party.clone(),
            unsaved_since: None,
            other: Party::EMPTY,
            mail_preamble: MAIL_PREAMBLE,
            actions: VecDeque::new(),
            steps: VecDeque::new(),
            place: Place::Outside,
            age: 0,
            clock: None,
            last_transfer: 0,
            transfers: 0,
            linked: false,
            loaded: FILLER,
            queued: FILLER,
            received: 0,
            shifted_in: OPEN_LINE,
            last_word: 0,
            sending: None,
            fault: None,
            plugged: true,
            silence: OPEN_LINE,
            echoes: false,
            traded: false,
            saves: 0,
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

    /// The same, with a player who then sends the party a second time.
    pub fn migrating(party: &Party) -> Self {
        let mut game = Self::visiting(party);
        game.play(&Action::SEND_AGAIN);
        game
    }

    /// The party block, to change what is sent.
    pub fn party_mut(&mut self) -> &mut [u8] {
        &mut self.party.bytes[..self.party.shape.party_size()]
    }

    /// The party that switching off and on would bring back.
    pub fn saved_party(&self) -> &Party {
        self.unsaved_since.as_ref().unwrap_or(&self.party)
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
        self.steps.is_empty() && self.actions.is_empty()
    }

    /// Switches off and on, and empties the player's list. The game takes twelve seconds to get
    /// back to the desk.
    pub fn restart(&mut self) {
        self.party = self.saved_party().clone();
        self.actions.clear();
        self.steps = [Step::Send(FILLER, 12 * 60)].into();
        (self.unsaved_since, self.sending) = (None, None);
        (self.place, self.age, self.last_word) = (Place::Outside, 0, 0);
        (self.linked, self.plugged) = (false, true);
    }

    /// Adds to the player's list. What cannot be done when its turn comes is skipped.
    pub fn play(&mut self, actions: &[Action]) {
        self.actions.extend(actions);
    }

    /// All that its future depends on, but for the parties and the clock.
    fn state(&self) -> impl core::hash::Hash {
        let place = match self.place {
            Place::Outside => (0, self.last_word),
            Place::Menu => (1, 0),
            Place::Question { own, .. } => (2, own),
        };
        let program = (&self.actions, &self.steps, self.age, place);
        let port = (self.linked, self.loaded, self.queued, self.received);
        let blocks = self.sending.as_ref().map(Sending::transfers);
        (program, port, blocks)
    }

    /// Swaps one byte, in a transfer that ends at `now`.
    pub fn exchange(&mut self, heard: u8, now: u64) -> u8 {
        // The player starts with the first transfer, whenever that is.
        let mut clock = self.clock.unwrap_or_else(|| {
            self.last_transfer = now.saturating_sub(FRAME);
            self.last_transfer
        });
        while clock + FRAME <= now {
            clock += FRAME;
            self.run_frame();
        }
        self.clock = Some(clock);
        let gap = now.saturating_sub(core::mem::replace(&mut self.last_transfer, now));
        self.transfers += 1;
        if !self.plugged {
            return self.silence;
        }
        let before = core::mem::replace(&mut self.shifted_in, heard);
        let deaf = match self.steps.front() {
            Some(Step::Blocks) => return self.block_byte(heard, gap),
            Some(Step::Listen) => {
                if heard == LEADER {
                    (self.linked, self.loaded, self.received) = (true, 0, heard);
                    self.next_step(&[]);
                }
                return FOLLOWER;
            }
            Some(Step::Send(FOLLOWER, _)) => return FOLLOWER,
            // It misses a transfer now and then while it is busy.
            Some(Step::Send(FILLER, _)) if self.transfers.is_multiple_of(29) => true,
            _ => !self.linked,
        };
        if deaf {
            return if self.echoes { before } else { self.silence };
        }
        self.received = heard;
        let queued = core::mem::replace(&mut self.queued, FILLER);
        core::mem::replace(&mut self.loaded, queued)
    }

    fn run_frame(&mut self) {
        while self.steps.is_empty()
            && let Some(action) = self.actions.pop_front()
        {
            self.begin(action);
        }
        let Some(&step) = self.steps.front() else {
            return;
        };
        self.age += 1;
        match step {
            Step::Send(_, frames) | Step::Greet(frames) if self.age > frames => self.next_step(&[]),
            Step::Send(FILLER, _) | Step::Blocks => {}
            Step::Send(byte, _) => self.queued = byte,
            Step::Greet(_) if self.age.is_multiple_of(2) => self.queued = FOLLOWER,
            Step::Listen if self.age > 3 && self.party.generation() == Generation::Two => {
                self.give_up(&[Step::Send(FOLLOWER, 3)]);
            }
            Step::Greet(_) | Step::Listen => {}
            Step::Ask(signal, question) => match self.signal(signal) {
                Some(answer) => self.next_step(&[Step::Repeat(signal, question, answer)]),
                None if self.age > self.patience(question) => self.give_up(&[]),
                None => {}
            },
            Step::Repeat(signal, question, answer) => {
                let answer = self.signal(signal).unwrap_or(answer);
                self.steps[0] = Step::Repeat(signal, question, answer);
                if self.age >= question.repeats() {
                    self.take_answer(signal, question, answer);
                }
            }
            Step::Save => {
                (self.unsaved_since, self.saves) = (None, self.saves + 1);
                self.next_step(&[]);
            }
            Step::Unlink => {
                (self.linked, self.place) = (false, Place::Outside);
                self.next_step(&[]);
            }
        }
    }

    /// One frame of a signal. Returns the answer, if the last byte received is one.
    fn signal(&mut self, signal: u8) -> Option<u8> {
        // It is loaded too late now and then.
        if self.age != 4 {
            self.queued = signal;
        }
        (self.received >> 4 == signal >> 4).then(|| core::mem::take(&mut self.received))
    }

    /// Replaces the current step with `first`.
    fn next_step(&mut self, first: &[Step]) {
        self.steps.pop_front();
        self.age = 0;
        for &step in first.iter().rev() {
            self.steps.push_front(step);
        }
    }

    /// Closes the link after `last`, and the player does no more.
    fn give_up(&mut self, last: &[Step]) {
        self.actions.clear();
        self.steps = last.iter().copied().chain([Step::Unlink]).collect();
        self.age = 0;
    }

    fn block_byte(&mut self, heard: u8, gap: u64) -> u8 {
        let sending = self
            .sending
            .get_or_insert_with(|| Sending::new(&self.party, self.mail_preamble));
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
            self.other = sending.received_party();
            self.exchanges += 1;
            (self.sending, self.place, self.received) = (None, Place::Menu, heard);
            self.next_step(&[]);
        }
        byte
    }
}
