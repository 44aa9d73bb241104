use core::ops::RangeInclusive;

use super::BATTLES;
use crate::{Medal, Mode, Trainer};

/// How far a streak has come: all that decides the opponents, the events and the prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub(super) challenge: u16,
    pub(super) battle: u8,
}

impl Stage {
    /// The stage of the battle that follows this many wins in a row.
    pub const fn after(streak: u16) -> Self {
        Self {
            challenge: streak / BATTLES as u16,
            battle: (streak % BATTLES as u16) as u8 + 1,
        }
    }

    /// Challenges already cleared in this streak.
    pub const fn challenge(self) -> u16 {
        self.challenge
    }

    /// 1 to 7.
    pub const fn battle(self) -> u8 {
        self.battle
    }

    /// The last battle of this challenge.
    #[must_use]
    pub const fn last(self) -> Self {
        Self {
            battle: BATTLES,
            ..self
        }
    }

    pub const fn is_last(self) -> bool {
        self.battle == BATTLES
    }

    pub(super) const fn trainers(self) -> RangeInclusive<u16> {
        match self.challenge {
            tier @ ..7 if self.is_last() => 100 + 20 * tier..=119 + 20 * tier,
            tier => Trainer::regulars(tier),
        }
    }

    /// The team that Dahlia brings, if this battle is hers.
    pub const fn dahlia(self, mode: Mode) -> Option<Medal> {
        match (mode, self.challenge, self.battle) {
            (Mode::Single, 2, BATTLES) => Some(Medal::Silver),
            (Mode::Single, 6, BATTLES) => Some(Medal::Gold),
            _ => None,
        }
    }

    /// The Battle Points for clearing this challenge.
    pub const fn prize(self, mode: Mode) -> u16 {
        if self.last().dahlia(mode).is_some() {
            return 20;
        }
        match self.challenge {
            0..=3 => 2,
            4 | 5 => 4,
            6 => 5,
            _ => 6,
        }
    }
}
