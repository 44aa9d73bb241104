//! A receiver and a stand-in, joined by a cable that can damage any transfer.

extern crate std;

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Action, FRAME, GameBoy};
use crate::{Pace, Receiver, signal::Signal, wire::OPEN_LINE};

/// Something that goes wrong with one transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glitch {
    /// These bits of our byte reach the game inverted.
    FlipOurs(u8),
    FlipTheirs(u8),
    /// The game does not notice the transfer.
    LoseOurs,
    /// It takes part, and we read an open line.
    LoseTheirs,
    /// It counts two transfers.
    DoubleOurs,
    DoubleTheirs,
}

impl Glitch {
    /// Every kind, for a transfer of these two bytes. Each is turned into a value that means
    /// nothing to either end, and then into each that means something, up to `values` in all.
    pub fn all(ours: u8, theirs: u8, values: usize) -> impl Iterator<Item = Self> {
        let others = [0x40, 0, 1, 2, 0xD0, 0xD1, 0xD2, 0xD4, 0xFD, 0xFE, 0xFF];
        let values = others.into_iter().chain(0x60..=0x7F).take(values);
        let flips =
            values.flat_map(move |to| [Self::FlipOurs(ours ^ to), Self::FlipTheirs(theirs ^ to)]);
        flips.chain([
            Self::LoseOurs,
            Self::LoseTheirs,
            Self::DoubleOurs,
            Self::DoubleTheirs,
        ])
    }
}

#[derive(Clone)]
pub struct Bench {
    pub game: GameBoy,
    pub receiver: Receiver,
    /// Microseconds, like the gap.
    pub now: u64,
    pub block_gap: u64,
    pub pace: Pace,
}

impl Bench {
    pub fn new(game: GameBoy) -> Self {
        Self {
            game,
            receiver: Receiver::new(),
            now: 0,
            block_gap: 1031,
            pace: Pace::Frame,
        }
    }

    /// Returns the game's byte.
    pub fn transfer(&mut self, glitch: Option<Glitch>) -> u8 {
        let gap = match self.pace {
            Pace::Frame => FRAME,
            Pace::Block => self.block_gap,
        };
        self.now += gap;
        let ours = self.receiver.sending();
        let theirs = match glitch {
            Some(Glitch::FlipOurs(mask)) => self.game.exchange(ours ^ mask, self.now),
            Some(Glitch::LoseOurs) => OPEN_LINE,
            Some(Glitch::DoubleOurs) => {
                self.game.exchange(ours, self.now - gap / 2);
                self.game.exchange(ours, self.now)
            }
            _ => self.game.exchange(ours, self.now),
        };
        let reply = self.receiver.receive(match glitch {
            Some(Glitch::FlipTheirs(mask)) => theirs ^ mask,
            Some(Glitch::LoseTheirs) => OPEN_LINE,
            _ => theirs,
        });
        self.pace = match glitch {
            Some(Glitch::DoubleTheirs) => self.receiver.receive(theirs).pace,
            _ => reply.pace,
        };
        theirs
    }

    /// All that the signals to come depend on, so that a search can skip what it has seen.
    pub fn fingerprint(&self) -> u64 {
        let (receiver, mut state) = (&self.receiver, DefaultHasher::new());
        // The last signal decides only the answers to a room and to a preamble.
        let leads_to = |signal: Signal| (signal.generation(), [0x60, 0x76].contains(&signal.0));
        let last_signal = receiver.last_signal.map(leads_to);
        (receiver.mode, &receiver.listener, last_signal).hash(&mut state);
        (receiver.policy.without_countdown(), receiver.sending()).hash(&mut state);
        self.game.state().hash(&mut state);
        state.finish()
    }

    /// Runs until the game has been idle for a few frames, or for `limit` transfers if it is stuck.
    /// Says whether it is idle.
    pub fn settle(&mut self, limit: u32) -> bool {
        let mut idle = 0;
        (0..limit).any(|_| {
            self.transfer(None);
            idle = if self.game.is_idle() { idle + 1 } else { 0 };
            idle > 4
        })
    }

    /// The player does `actions`, with time enough for a trade's animation.
    pub fn play(&mut self, actions: &[Action]) -> bool {
        self.game.play(actions);
        self.settle(8_000)
    }
}
