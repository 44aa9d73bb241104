//! The conversation around the blocks.

use crate::{
    Party, Problem, Stage, Status, Transfer,
    blocks::{Blocks, Progress},
    wire::{
        ACCEPT_TRADE, CANCEL, COLOSSEUM, CONSOLE, CONSOLE_READY, DECLINE_TRADE, FILLER, FOLLOWER,
        GENERATION_1, GENERATION_2, LEADER, OFFER, OPEN_LINE, PREAMBLE, TIME_CAPSULE, TRADE_CENTER,
    },
};

/// A second of nothing but `FF` or `00` means that the game has gone.
const GONE_AFTER: u16 = 60;
/// The same for a game left in its blocks, which hold long runs of zeros.
const STRANDED_GONE_AFTER: u16 = 600;
/// More zeros than a party ends with: the line is held low.
const DEAD_LINE_ZEROS: u16 = 80;
/// Fillers at the desk that prove a link; a game that is giving up sends fewer.
const LINKED_FILLERS: u8 = 20;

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

enum Mode {
    Signals,
    Blocks(Blocks),
    /// The game is somewhere in blocks that we gave up. We act as a pulled cable, which it is known
    /// to survive, until it is switched off.
    Stranded,
}

/// Our end of the cable, as the clock source. It never agrees to a trade.
pub struct Receiver {
    mode: Mode,
    status: Status,
    party: Party,
    party_ready: bool,
    sending: u8,
    /// The last `6x`, `7x` or `Dx`.
    last_signal: u8,
    /// The last byte other than filler.
    last_heard: u8,
    /// Outlasts a lost link, because the game waits in its menu for the cable to come back.
    menu_open: bool,
    /// Where a game that is heard idling must be.
    resume: Stage,
    silence: u16,
    desk_fillers: u8,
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
            party: Party::EMPTY,
            party_ready: false,
            sending: LEADER,
            last_signal: 0,
            last_heard: 0,
            menu_open: false,
            // We may have been switched off and on with the player in the room.
            resume: Stage::Room,
            silence: 0,
            desk_fillers: 0,
        }
    }

    /// The byte for the next transfer.
    pub fn sending(&self) -> u8 {
        self.sending
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The party that arrived last, once.
    pub fn take_party(&mut self) -> Option<Party> {
        core::mem::take(&mut self.party_ready).then(|| self.party.clone())
    }

    /// Takes the byte that a transfer brought.
    pub fn receive(&mut self, byte: u8) -> Reply {
        self.record(byte);
        if byte == PREAMBLE && self.last_signal == CONSOLE_READY {
            self.begin_blocks();
        }
        self.sending = match &mut self.mode {
            Mode::Signals => self.signal(byte),
            Mode::Blocks(blocks) => {
                let progress = blocks.receive(byte, &mut self.party);
                self.follow_blocks(progress, byte)
            }
            Mode::Stranded if self.silence < STRANDED_GONE_AFTER => OPEN_LINE,
            Mode::Stranded => {
                self.mode = Mode::Signals;
                LEADER
            }
        };
        let in_blocks = matches!(self.mode, Mode::Blocks(_));
        Reply {
            byte: self.sending,
            pace: if in_blocks { Pace::Block } else { Pace::Frame },
        }
    }

    fn record(&mut self, received: u8) {
        let silent = received == OPEN_LINE || received == 0;
        self.silence = if silent {
            self.silence.saturating_add(1)
        } else {
            0
        };
        let status = &mut self.status;
        status.transfers = status.transfers.wrapping_add(1);
        let sent = self.sending;
        let transfer = Transfer { received, sent };
        let [_, b, c, d, e, f, g, last] = status.recent;
        if transfer != last {
            status.recent = [b, c, d, e, f, g, last, transfer];
        }
    }

    fn begin_blocks(&mut self) {
        self.mode = Mode::Blocks(Blocks::START);
        self.last_signal = 0;
        self.party_ready = false;
        self.status.block_bytes = 0;
        self.reach(Stage::Receiving);
    }

    fn follow_blocks(&mut self, progress: Result<Progress, Problem>, byte: u8) -> u8 {
        self.status.block_bytes += 1;
        match progress {
            Ok(Progress::Answer(answer)) => answer,
            Ok(Progress::Finished { line_dead }) => {
                self.mode = Mode::Signals;
                self.party_ready = true;
                self.menu_open = true;
                self.silence = 0;
                self.status.parties = self.status.parties.wrapping_add(1);
                self.reach(Stage::Menu);
                if line_dead {
                    self.lose(Some(Problem::PulledInMail), Stage::Menu);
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
                self.status.rejected = self.status.rejected.wrapping_add(1);
                self.lose(Some(problem), Stage::Searching);
                OPEN_LINE
            }
        }
    }

    fn signal(&mut self, byte: u8) -> u8 {
        self.follow_player(byte);
        if matches!(byte >> 4, 0x6 | 0x7 | 0xD) {
            self.last_signal = byte;
        }
        match byte {
            FILLER => self.sending,
            0x60..=0x6F => {
                self.menu_open = false;
                GENERATION_2
            }
            0xD0..=0xDF => TRADE_CENTER,
            CONSOLE_READY | CANCEL => {
                self.menu_open = false;
                byte
            }
            OFFER..=CONSOLE if self.menu_open => CANCEL,
            CONSOLE => CONSOLE,
            // The game is in a menu that we did not see it open, so our answer to `CONSOLE` may have
            // been taken for an offer. At its last question, any other answer makes the trade.
            DECLINE_TRADE | ACCEPT_TRADE => DECLINE_TRADE,
            OFFER..CONSOLE => CANCEL,
            _ => LEADER,
        }
    }

    /// Keeps the stage and the problem up to date. No answer depends on them.
    fn follow_player(&mut self, byte: u8) {
        let stage = self.status.stage;
        if byte == FILLER {
            self.desk_fillers = self.desk_fillers.saturating_add(1);
            if stage == Stage::Searching && self.resume != Stage::Searching {
                self.reach(self.resume);
            }
            return;
        }
        // Signals repeat, which tells them from noise.
        let repeated = core::mem::replace(&mut self.last_heard, byte) == byte;
        if stage != Stage::Searching && byte == OPEN_LINE {
            self.status.misses = self.status.misses.wrapping_add(1);
        }
        let generation_1 = self.status.problem == Some(Problem::Generation1);
        match byte {
            FOLLOWER if stage != Stage::Desk => {
                self.desk_fillers = 0;
                self.reach(Stage::Desk);
            }
            GENERATION_1 if repeated => self.lose(Some(Problem::Generation1), Stage::Searching),
            GENERATION_2 if repeated => self.reach(Stage::Desk),
            TIME_CAPSULE..=COLOSSEUM if generation_1 => {}
            TIME_CAPSULE if repeated => self.lose(Some(Problem::TimeCapsule), Stage::Searching),
            COLOSSEUM if repeated => self.lose(Some(Problem::Colosseum), Stage::Searching),
            TRADE_CENTER | CANCEL if repeated => self.reach(Stage::Room),
            CONSOLE if repeated && !self.menu_open => self.reach(Stage::Console),
            CONSOLE_READY if repeated => self.reach(Stage::Console),
            _ if self.silence == GONE_AFTER => self.notice_silence(),
            _ => {}
        }
    }

    fn notice_silence(&mut self) {
        self.last_signal = 0;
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

    fn reach(&mut self, stage: Stage) {
        self.status.stage = stage;
        self.status.problem = None;
    }

    fn lose(&mut self, problem: Option<Problem>, resume: Stage) {
        self.status.stage = Stage::Searching;
        self.status.problem = problem;
        self.resume = resume;
    }
}
