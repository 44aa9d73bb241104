//! Follows the player through a visit, for the screen. No answer depends on it.

use crate::{
    Generation, Problem, Stage, Status, Transfer,
    guard::{Consent, Place},
    signal::Signal,
    wire::{
        COLOSSEUM, FILLER, FOLLOWER, GENERATION_1, GENERATION_2, LEADER, OPEN_LINE, TIME_CAPSULE,
        TRADE_CENTER, word,
    },
};

/// Fillers at the desk that prove a link; a game that is giving up sends fewer.
const LINKED_FILLERS: u8 = 20;
/// Generation 1 greets for as long as the player is in a Pokémon Center, and Generation 2 once.
const GENERATION_1_GREETINGS: u8 = 10;
/// The zeros that close a signal, and a few more. A longer run is an idle line.
const MOST_ZEROS: u8 = 14;

#[derive(Clone)]
pub struct Tracker {
    pub status: Status,
    pub generation: Option<Generation>,
    /// Where a game that is heard idling must be.
    resume: Stage,
    desk_fillers: u8,
    greetings: u8,
    zeros: u8,
}

impl Tracker {
    pub const NEW: Self = Self {
        status: Status {
            stage: Stage::Searching,
            problem: None,
            block_bytes: 0,
            transfers: 0,
            misses: 0,
            parties: 0,
            rejected: 0,
            recent: [Transfer {
                received: OPEN_LINE,
                sent: LEADER,
            }; 8],
        },
        generation: None,
        // We may have been switched off and on with the player in the room.
        resume: Stage::Room,
        desk_fillers: 0,
        greetings: 0,
        zeros: 0,
    };

    pub fn record(&mut self, transfer: Transfer) {
        let status = &mut self.status;
        status.transfers = status.transfers.wrapping_add(1);
        let [_, b, c, d, e, f, g, last] = status.recent;
        if transfer != last {
            status.recent = [b, c, d, e, f, g, last, transfer];
        }
    }

    /// Takes each byte outside the blocks.
    pub fn follow(&mut self, byte: u8) {
        let stage = self.status.stage;
        self.zeros = if byte == 0 {
            self.zeros.saturating_add(1)
        } else {
            0
        };
        let missed = byte == OPEN_LINE || byte == LEADER || self.zeros > MOST_ZEROS;
        if missed && stage != Stage::Searching {
            self.status.misses = self.status.misses.wrapping_add(1);
        }
        if byte == FILLER {
            self.desk_fillers = self.desk_fillers.saturating_add(1);
            if stage == Stage::Searching && self.resume != Stage::Searching {
                self.reach(self.resume);
            }
        } else if byte == FOLLOWER && stage != Stage::Desk {
            (self.desk_fillers, self.greetings, self.generation) = (0, 0, None);
            self.reach(Stage::Desk);
        } else if byte == FOLLOWER && self.desk_fillers > self.greetings {
            self.greetings += 1;
            if self.greetings == GENERATION_1_GREETINGS {
                self.generation = Some(Generation::One);
            }
        }
    }

    pub fn signal(&mut self, signal: Signal, place: Place) {
        let at_desk = self.status.stage <= Stage::Desk;
        self.generation = Some(match signal.0 {
            GENERATION_2 if at_desk => Generation::Two,
            _ => signal.generation(),
        });
        match (place, signal.0) {
            (Place::Done(Consent::Missing), _) => {
                self.lose(Some(Problem::TradeHeld), Stage::Searching);
            }
            (_, GENERATION_1 | GENERATION_2) if at_desk => self.reach(Stage::Desk),
            (Place::Outside, _) => self.reach(Stage::Console),
            (Place::Menu, _) if signal.word() == word::CANCEL => self.reach(Stage::Room),
            _ => self.reach(Stage::Menu),
        }
    }

    pub fn room(&mut self, room: u8) {
        match room {
            _ if self.generation == Some(Generation::One) => self.reach(Stage::Room),
            TIME_CAPSULE => self.lose(Some(Problem::TimeCapsule), Stage::Searching),
            COLOSSEUM => self.lose(Some(Problem::Colosseum), Stage::Searching),
            TRADE_CENTER => self.reach(Stage::Room),
            _ => {}
        }
    }

    pub fn game_has_gone(&mut self) {
        match self.status.stage {
            Stage::Searching => {}
            Stage::Desk if self.desk_fillers < LINKED_FILLERS => {
                self.lose(Some(Problem::AskedTooEarly), Stage::Searching);
            }
            Stage::Desk => self.lose(Some(Problem::LeftDesk), Stage::Searching),
            // Walking out is how a visit ends.
            Stage::Room => self.lose(None, Stage::Room),
            Stage::Console | Stage::Receiving => {
                self.lose(Some(Problem::PulledInParty), Stage::Searching);
            }
            Stage::Menu => self.lose(Some(Problem::PulledInMenu), Stage::Menu),
        }
    }

    pub fn reach(&mut self, stage: Stage) {
        self.status.stage = stage;
        self.status.problem = None;
    }

    pub fn lose(&mut self, problem: Option<Problem>, resume: Stage) {
        self.status.stage = Stage::Searching;
        self.status.problem = problem;
        self.resume = resume;
    }
}
