use core::ops::Index;

use super::{Event, Impact, Stage};
use crate::{
    Random,
    random::{below, pick},
};

pub const PANELS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Panel {
    pub impact: Impact,
    pub event: Event,
}

/// The chance of each [`Impact`] on a panel, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds([u8; 4]);

impl Odds {
    /// The performance points at which the odds change.
    pub const THRESHOLDS: [u16; 4] = [5, 11, 16, 21];

    pub fn new(stage: Stage, points: u16) -> Self {
        const ROWS: [[u8; 4]; 5] = [
            [10, 75, 10, 5],
            [25, 40, 30, 5],
            [30, 30, 35, 5],
            [35, 20, 30, 15],
            [15, 15, 40, 30],
        ];
        let row = Self::THRESHOLDS
            .iter()
            .filter(|&&needed| points >= needed)
            .count();
        let [opponent, player, all, special] = ROWS[row];
        if Impact::All
            .events()
            .iter()
            .any(|event| event.is_allowed(stage))
        {
            Self([opponent, player, all, special])
        } else {
            Self([opponent, player, 0, all + special])
        }
    }

    /// The impact for a roll of 0 to 99.
    pub fn impact(self, roll: u8) -> Impact {
        let mut reached = 0;
        let hit = Impact::ALL.into_iter().find(|&impact| {
            reached += self[impact];
            roll < reached
        });
        hit.unwrap_or(Impact::Special)
    }
}

impl Index<Impact> for Odds {
    type Output = u8;

    fn index(&self, impact: Impact) -> &u8 {
        &self.0[impact as usize]
    }
}

/// Four rows of four panels, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [Panel; PANELS]);

impl Board {
    pub fn generate(stage: Stage, points: u16, random: &mut Random) -> Self {
        let odds = Odds::new(stage, points);
        let allowed = Impact::ALL.map(|impact| {
            let (mut events, mut count) = ([Event::NoEvent; 9], 0);
            for &event in impact
                .events()
                .iter()
                .filter(|event| event.is_allowed(stage))
            {
                events[count] = event;
                count += 1;
            }
            (events, count)
        });
        Self(core::array::from_fn(|_| {
            let impact = odds.impact(below(random, 100) as u8);
            let (events, count) = &allowed[impact as usize];
            Panel {
                impact,
                event: pick(random, &events[..*count]),
            }
        }))
    }
}
