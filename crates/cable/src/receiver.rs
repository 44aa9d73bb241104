//! The session: it sorts the bytes into signals and blocks, and lets the policy answer the signals.

use crate::{
    Generation, Gift, Party, Problem, Stage, Status, Transfer,
    blocks::{Blocks, Progress},
    policy::{Deal, Policy},
    signal::{Listener, Signal},
    tracker::Tracker,
    wire::{
        CHOOSE_TRADE_CENTER, CONSOLE_READY, FILLER, FOLLOWER, GENERATION_1, LEADER, OPEN_LINE,
        PREAMBLE, TRADE_CENTER,
    },
};

/// A second of silence means that the game has gone.
const GONE_AFTER: u16 = 60;
/// The same for a game left in its blocks, which hold long runs of zeros.
const STRANDED_GONE_AFTER: u16 = 600;
/// More zeros than a party ends with: the line is held low.
const DEAD_LINE_ZEROS: u16 = 80;

/// When to start the next transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// After a frame. The game listens for only three frames when the player says YES.
    Frame,
    /// After a millisecond. Under 400 µs corrupts both sides, and over a second loses a byte.
    Block,
}

/// What to do after a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub byte: u8,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Signals,
    Blocks,
    /// The game is somewhere in blocks that we gave up. We act as a pulled cable, which it is known
    /// to survive, until it is switched off.
    Stranded,
}

/// Our end of the cable, as the clock source. It refuses every trade but one that a
/// [`Broker`](crate::trade::Broker) has agreed to.
#[derive(Clone)]
pub struct Receiver {
    pub(crate) mode: Mode,
    pub(crate) listener: Listener,
    pub(crate) policy: Policy,
    pub(crate) last_signal: Option<Signal>,
    blocks: Blocks,
    tracker: Tracker,
    party: Party,
    party_ready: bool,
    sending: u8,
    /// The byte before that, which a Game Boy that is not listening may shift back out.
    sent: u8,
    /// Bytes in a row that an idle line would give: `FF`, `00` or our own.
    silence: u16,
}

impl Default for Receiver {
    fn default() -> Self {
        Self::new()
    }
}

impl Receiver {
    pub const fn new() -> Self {
        Self {
            mode: Mode::Signals,
            listener: Listener::NEW,
            policy: Policy::NEW,
            last_signal: None,
            blocks: Blocks::new(None),
            tracker: Tracker::NEW,
            party: Party::EMPTY,
            party_ready: false,
            sending: LEADER,
            sent: LEADER,
            silence: 0,
        }
    }

    /// The byte for the next transfer.
    pub fn sending(&self) -> u8 {
        self.sending
    }

    pub fn status(&self) -> Status {
        self.tracker.status
    }

    /// That of the game heard last, from the moment that it shows.
    pub fn generation(&self) -> Option<Generation> {
        self.tracker.generation
    }

    /// The party that arrived last, once.
    pub fn take_party(&mut self) -> Option<Party> {
        core::mem::take(&mut self.party_ready).then(|| self.party.clone())
    }

    /// Call when the transfers start again after a pause, in which the game may have moved on.
    pub fn resume(&mut self) {
        self.listener = Listener::NEW;
        self.policy.signal_ends();
        self.policy.pass_frames(u16::MAX);
        self.sending = LEADER;
    }

    pub(crate) fn deal(&self) -> Deal {
        self.policy.deal()
    }

    /// What to show from the next exchange of the parties on. A change refuses any open deal.
    pub(crate) fn set_gift(&mut self, gift: Option<Gift>) {
        self.policy.set_gift(gift);
    }

    /// Opens the deal, if the menu has just opened with the gift in it and its party was taken.
    pub(crate) fn invite(&mut self) {
        if self.mode == Mode::Signals && !self.party_ready {
            self.policy.invite();
        }
    }

    /// Lets the game trade `slot` and save. Call it only once that Pokémon is safely stored.
    /// `false` if the offer no longer stands.
    pub(crate) fn agree(&mut self, slot: u8) -> bool {
        self.policy.agree(slot)
    }

    pub(crate) fn expect_trade(&mut self) {
        self.policy.expect_trade();
    }

    /// Closes the deal, and keeps the game from saving one that is under way.
    pub fn refuse(&mut self) {
        self.policy.refuse();
    }

    /// Takes the byte that a transfer brought.
    pub fn receive(&mut self, byte: u8) -> Reply {
        let (received, sent) = (byte, self.sending);
        self.tracker.record(Transfer { received, sent });
        let echo = core::mem::replace(&mut self.sent, sent) == byte;
        self.silence = if echo || byte == OPEN_LINE || byte == 0 {
            self.silence.saturating_add(1)
        } else {
            0
        };
        self.sending = match self.mode {
            // No game repeats a signal for this long once it is answered.
            Mode::Signals if self.silence >= GONE_AFTER => self.between_blocks(OPEN_LINE),
            Mode::Signals => self.between_blocks(byte),
            Mode::Blocks => self.in_blocks(byte),
            Mode::Stranded if self.silence < STRANDED_GONE_AFTER => OPEN_LINE,
            Mode::Stranded => {
                self.mode = Mode::Signals;
                LEADER
            }
        };
        let hurry = self.mode == Mode::Blocks || (byte, self.sending) == (PREAMBLE, PREAMBLE);
        Reply {
            byte: self.sending,
            pace: if hurry { Pace::Block } else { Pace::Frame },
        }
    }

    fn between_blocks(&mut self, byte: u8) -> u8 {
        let heard = self.listener.hear(byte);
        self.policy.pass_frames(1);
        self.tracker.follow(byte);
        if self.silence == GONE_AFTER {
            self.last_signal = None;
            self.tracker.game_has_gone();
        }
        if heard.ended {
            self.policy.signal_ends();
        }
        if let Some(signal) = heard.began {
            self.last_signal = Some(signal);
            let place = self.policy.signal_begins(signal);
            self.tracker.signal(signal, place);
        }
        let answer = match byte {
            FILLER => Some(self.sending),
            FOLLOWER => {
                self.policy.game_greets();
                None
            }
            0xD0..=0xDF => Some(self.room(byte, heard.repeated)),
            PREAMBLE => self.preamble(heard.repeated),
            _ => Signal::new(byte).and_then(|signal| self.policy.answer(signal)),
        };
        answer.unwrap_or(LEADER)
    }

    fn room(&mut self, byte: u8, repeated: bool) -> u8 {
        if repeated {
            self.policy.room_is_chosen();
            self.tracker.room(byte);
        }
        match self.last_signal {
            Some(Signal(GENERATION_1)) => CHOOSE_TRADE_CENTER,
            _ => TRADE_CENTER,
        }
    }

    fn preamble(&mut self, repeated: bool) -> Option<u8> {
        let signal = self.last_signal?;
        if signal.generation() == Generation::Two && signal.0 != CONSOLE_READY {
            return None;
        }
        if repeated {
            self.party.shape.generation = signal.generation();
            self.blocks = Blocks::new(self.policy.blocks_begin());
            (self.mode, self.listener, self.last_signal) = (Mode::Blocks, Listener::NEW, None);
            self.party_ready = false;
            self.tracker.status.block_bytes = 2;
            self.tracker.reach(Stage::Receiving);
        }
        Some(PREAMBLE)
    }

    fn in_blocks(&mut self, byte: u8) -> u8 {
        let status = &mut self.tracker.status;
        status.block_bytes += 1;
        match self.blocks.receive(byte, &mut self.party) {
            Ok(Progress::Answer(answer)) => answer,
            Ok(Progress::Finished { line_dead }) => {
                (self.mode, self.party_ready, self.silence) = (Mode::Signals, true, 0);
                status.parties = status.parties.wrapping_add(1);
                self.policy.menu_opens(self.party.shape);
                self.tracker.reach(Stage::Menu);
                if line_dead {
                    self.tracker.lose(Some(Problem::PulledInMail), Stage::Menu);
                }
                0
            }
            Err(problem) => {
                let held_low = byte == 0 && self.silence > DEAD_LINE_ZEROS;
                let problem = if held_low {
                    Problem::PulledInParty
                } else {
                    problem
                };
                self.mode = Mode::Stranded;
                status.rejected = status.rejected.wrapping_add(1);
                self.policy.refuse();
                self.tracker.lose(Some(problem), Stage::Searching);
                OPEN_LINE
            }
        }
    }
}
