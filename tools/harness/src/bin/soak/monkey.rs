//! Random hands on the buttons.

use harness::{Gba, Keys};
use tinyrand::{RandRange, Wyrand};

use crate::chance::{is_due, one_in, pick};

const KEYS: [Keys; 10] = [
    Keys::A,
    Keys::B,
    Keys::UP,
    Keys::DOWN,
    Keys::LEFT,
    Keys::RIGHT,
    Keys::L,
    Keys::R,
    Keys::START,
    Keys::SELECT,
];

/// Weights for `KEYS`.
type Mood = [u32; 10];

const ONWARD: Mood = [12, 0, 1, 1, 1, 1, 0, 0, 0, 0];
/// Goes on too, but looks at a battle's log, and backs out of its menus.
const CURIOUS: Mood = [50, 4, 1, 1, 2, 2, 0, 0, 0, 1];
/// Opens the menu under START.
const BROWSING: Mood = [3, 0, 2, 1, 0, 0, 0, 0, 3, 0];
const EXPLORING: Mood = [8, 1, 3, 5, 3, 5, 1, 1, 1, 1];
const HOMEWARD: Mood = [2, 8, 1, 2, 1, 2, 0, 0, 1, 0];
const STAYING: Mood = [0, 0, 2, 2, 2, 2, 1, 1, 0, 0];
const ONLY_B: Mood = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0];

/// Even odds alone would back out of every screen before getting far into it.
const MOODS: [Mood; 5] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    ONWARD,
    EXPLORING,
    [2, 1, 4, 8, 4, 8, 1, 1, 0, 1],
    HOMEWARD,
];

/// Where there is a mood that gets on, one in this many is any other.
const WHIM_ODDS: u32 = 20;
/// Longer than the second between two counts of a link that is down.
const PATIENT_FRAMES: u32 = 70;

#[derive(Default)]
pub struct Monkey {
    /// It plays with a friend, and means to get through the game.
    pub is_sociable: bool,
    favourite: Option<Mood>,
    mood: Mood,
    mood_left: u32,
    hold_left: u32,
    holding: bool,
    /// It waits for a link that is down, and does not give up.
    is_patient: bool,
}

impl Monkey {
    /// Looks around the screen for a while, before any button that would leave it.
    pub fn linger(&mut self, random: &mut Wyrand) {
        (self.mood, self.mood_left) = (STAYING, random.next_range(0..300));
    }

    /// Presses `wanted`, or else anything.
    pub fn act(&mut self, gba: &mut Gba, wanted: Option<Keys>, random: &mut Wyrand) {
        let favourite = self.favourite_in(gba.screen());
        if std::mem::replace(&mut self.favourite, favourite) != favourite {
            self.mood_left = 0;
        }
        if is_due(&mut self.mood_left, random, 30..600) {
            let kept = favourite.filter(|_| !one_in(random, WHIM_ODDS));
            self.mood = kept.unwrap_or_else(|| pick(random, &MOODS));
        }
        if is_due(&mut self.hold_left, random, 0..5) {
            self.holding = !self.holding;
            gba.hold(match self.holding {
                true => wanted.unwrap_or_else(|| self.keys(random)),
                false => Keys::NONE,
            });
        }
    }

    /// Chance alone would hardly ever see a trade or a game for two through.
    fn favourite_in(&self, screen: &str) -> Option<Mood> {
        match screen {
            _ if screen.starts_with("trade") => Some(ONWARD),
            _ if !self.is_sociable => None,
            "link terms" | "team" | "link agreement" => Some(ONWARD),
            "battle" | "arcade board" | "arcade result" | "arcade tally" => Some(CURIOUS),
            "arcade matchup" => Some(BROWSING),
            "field" | "party" | "summary" => Some(HOMEWARD),
            _ => Some(EXPLORING),
        }
    }

    /// Takes each line of the ROM's log.
    pub fn read(&mut self, line: &str, gba: &mut Gba, random: &mut Wyrand) {
        // Moving to the multiboot edition ends the cartridge's run, so the monkey mostly declines.
        if line.contains("move into the console's memory") && !one_in(random, 10) {
            (self.mood, self.mood_left) = (ONLY_B, 30);
            gba.hold(Keys::NONE);
        } else if line == "text Give up" {
            self.is_patient = !one_in(random, 8);
        } else if line.starts_with("text Seconds left") && self.is_patient {
            self.hold_left = random.next_range(PATIENT_FRAMES..2 * PATIENT_FRAMES);
            gba.hold(Keys::NONE);
        }
    }

    /// Now and then a chord, or a long hold.
    fn keys(&mut self, random: &mut Wyrand) -> Keys {
        let weighted = KEYS.iter().zip(self.mood);
        let keys = weighted.flat_map(|(&key, weight)| (0..weight).map(move |_| key));
        let key = pick(random, &keys.collect::<Vec<_>>());
        match random.next_range(0..40_u32) {
            0 | 1 => key | pick(random, &KEYS),
            2 => {
                self.hold_left = 60;
                key
            }
            _ => key,
        }
    }
}
