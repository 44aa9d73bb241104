//! Signals: the `6x` and `7x` bytes, which the game repeats until it has an answer.

use crate::{Generation, wire::FILLER};

/// A signal is over after two other bytes, or eight fillers: one damaged byte does not end it.
const OVER: u8 = 8;
const OTHER_BYTE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Signal(pub u8);

impl Signal {
    pub fn new(byte: u8) -> Option<Self> {
        matches!(byte >> 4, 6 | 7).then_some(Self(byte))
    }

    /// Whose trade menu signals this way. Generation 2's desk does so like Generation 1.
    pub fn generation(self) -> Generation {
        match self.0 >> 4 {
            6 => Generation::One,
            _ => Generation::Two,
        }
    }

    pub fn word(self) -> u8 {
        self.0 & 0xF
    }

    pub fn answered_with(self, word: u8) -> u8 {
        self.0 & 0xF0 | word
    }
}

/// Tells where signals begin and end, in a way that no single byte can sway.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listener {
    current: Option<Signal>,
    doubt: u8,
    /// The last byte other than filler.
    last: u8,
}

pub struct Heard {
    /// The same byte came last, filler aside.
    pub repeated: bool,
    pub ended: bool,
    pub began: Option<Signal>,
}

impl Listener {
    pub const NEW: Self = Self {
        current: None,
        doubt: 0,
        last: 0,
    };

    pub fn hear(&mut self, byte: u8) -> Heard {
        let repeated = byte != FILLER && core::mem::replace(&mut self.last, byte) == byte;
        self.doubt = match self.current {
            Some(_) if byte == FILLER => self.doubt + 1,
            Some(signal) if byte != signal.0 => self.doubt + OTHER_BYTE,
            _ => 0,
        };
        let ended = self.doubt >= OVER;
        if ended {
            (self.current, self.doubt) = (None, 0);
        }
        let began = Signal::new(byte).filter(|_| repeated && self.current.is_none());
        self.current = self.current.or(began);
        Heard {
            repeated,
            ended,
            began,
        }
    }
}
