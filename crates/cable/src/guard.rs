//! Where the game may be.
//!
//! The game never says what it heard, and an offer, the last question and the request to save use
//! the same bytes. So for each place we keep the fewest faults on the cable that would have put the
//! game there, and treat any place that one fault explains as if the game were in it.

use crate::{
    Generation,
    signal::Signal,
    wire::word::{CANCEL, CONSOLE, CONSOLE_READY, LAST_SLOT, NO, YES},
};

/// Frames. The shortest trade animation lasts 44 seconds, and the game is silent throughout.
const ANIMATION: u16 = 30 * 60;
/// This many faults at once, or more.
const IMPOSSIBLE: u8 = 3;

/// Whether the Pokémon on offer is one that the GBA has stored and agreed to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Missing,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At the desk or in the room.
    Outside,
    Menu,
    /// It has our answer to an offer, and asks the player and then us whether to trade.
    Question(Consent),
    /// It has swapped the two in memory.
    Animation(Consent),
    /// It saves as soon as we answer.
    Done(Consent),
}

use Consent::{Given, Missing};
use Place::{Animation, Done, Menu, Outside, Question};

/// Of two that are equally likely, the game is taken to be in the earlier.
const PLACES: [Place; 8] = [
    Done(Missing),
    Question(Missing),
    Done(Given),
    Question(Given),
    Outside,
    Menu,
    Animation(Missing),
    Animation(Given),
];

impl Place {
    const fn index(self) -> usize {
        match self {
            Done(consent) => 2 * consent as usize,
            Question(consent) => 1 + 2 * consent as usize,
            Outside => 4,
            Menu => 5,
            Animation(consent) => 6 + consent as usize,
        }
    }

    /// Where the game goes if `answer` is the last that it hears to its `word`.
    fn after(self, word: u8, answer: u8, consent: Consent) -> Self {
        match (self, word, answer) {
            (Menu, CANCEL, CANCEL) | (Outside | Done(_), ..) => Outside,
            (Menu, CANCEL, _) | (Menu, _, CANCEL) => Menu,
            (Menu, ..) => Question(consent),
            (Question(_), NO, _) | (Question(_), _, NO) => Menu,
            (Question(consent) | Animation(consent), ..) => Animation(consent),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    faults: [u8; PLACES.len()],
    /// Whose menu was seen to open.
    generation: Option<Generation>,
    /// Frames until an animation could be over.
    countdown: u16,
}

impl Guard {
    /// We may have been switched on at any point of a visit.
    pub const UNKNOWN: Self = Self::among(&[Outside, Menu, Question(Missing)], None);
    pub const OUTSIDE: Self = Self::among(&[Outside], None);

    pub const fn in_menu(generation: Generation) -> Self {
        Self::among(&[Menu], Some(generation))
    }

    const fn among(mut places: &[Place], generation: Option<Generation>) -> Self {
        let mut faults = [IMPOSSIBLE; PLACES.len()];
        while let [place, rest @ ..] = places {
            faults[place.index()] = 0;
            places = rest;
        }
        Self {
            faults,
            generation,
            countdown: 0,
        }
    }

    #[cfg(any(test, feature = "stand-in"))]
    pub fn without_countdown(&self) -> Self {
        let countdown = self.countdown.min(1);
        Self {
            countdown,
            ..self.clone()
        }
    }

    /// Whether one fault, or none, puts the game there.
    pub fn suspects(&self, place: Place) -> bool {
        self.faults[place.index()] <= 1
    }

    pub fn rules_out(&self, place: Place) -> bool {
        self.faults[place.index()] == IMPOSSIBLE
    }

    pub fn likeliest(&self) -> Place {
        let index = self.faults.iter().position(|&faults| faults == 0);
        PLACES[index.unwrap_or(Menu.index())]
    }

    /// Rules out the places that do not send `signal`.
    pub fn hear(&mut self, signal: Signal) {
        if !self.narrow(signal) {
            *self = Self::UNKNOWN;
            self.narrow(signal);
        }
    }

    fn narrow(&mut self, signal: Signal) -> bool {
        let (generation, word) = (signal.generation(), signal.word());
        let other_game = self.generation.is_some_and(|own| own != generation);
        for (faults, place) in self.faults.iter_mut().zip(PLACES) {
            let sends = match (place, generation) {
                (Outside, Generation::One) => true,
                (Outside, Generation::Two) => word == CONSOLE || word == CONSOLE_READY,
                _ if other_game => false,
                (Menu, _) => word <= LAST_SLOT || word == CANCEL,
                (Question(_), _) => word == NO || word == YES,
                (Animation(_), _) => false,
                (Done(_), Generation::One) => word == YES,
                // 1 if Mew was traded, 2 for Celebi, and otherwise 0.
                (Done(_), Generation::Two) => word <= 2,
            };
            if !sends {
                *faults = IMPOSSIBLE;
            }
        }
        // Faults that have come to light are past, and the next one is guarded against anew.
        let fewest = self.faults.into_iter().min().unwrap_or(IMPOSSIBLE);
        for faults in &mut self.faults {
            if *faults != IMPOSSIBLE {
                *faults -= fewest;
            }
        }
        fewest != IMPOSSIBLE
    }

    /// Follows the game past a signal that is over. `consent` covers an offer made in that signal.
    pub fn advance(&mut self, signal: Signal, answer: Option<u8>, consent: Consent) {
        let before = core::mem::replace(&mut self.faults, [IMPOSSIBLE; PLACES.len()]);
        for (faults, place) in before.into_iter().zip(PLACES) {
            if faults == IMPOSSIBLE {
                continue;
            }
            let after = |answer| place.after(signal.word(), answer, consent);
            let one_more = faults + 1;
            // Between them, these three do all that a damaged answer can.
            for damaged in [CANCEL, NO, YES] {
                self.allow(after(damaged), one_more);
            }
            let Some(answer) = answer else {
                self.allow(place, faults);
                continue;
            };
            self.allow(after(answer), faults);
            // With the cable out, the answer never came, or it serves for the next question too.
            self.allow(place, one_more);
            if let next @ Question(_) = after(answer) {
                self.allow(next.after(YES, answer, consent), one_more);
            }
        }
        let animating = !self.rules_out(Animation(Missing)) || !self.rules_out(Animation(Given));
        self.countdown = if animating { ANIMATION } else { 0 };
    }

    pub fn pass_frames(&mut self, frames: u16) {
        let counting = self.countdown > 0;
        self.countdown = self.countdown.saturating_sub(frames);
        if counting && self.countdown == 0 {
            for consent in [Missing, Given] {
                let faults = self.faults[Animation(consent).index()];
                self.allow(Done(consent), faults);
                // With the cable out, our last answer may even have let it save.
                self.allow(Outside, faults + 1);
            }
        }
    }

    /// A game has greeted us. One byte proves nothing, so no place is ruled out.
    pub fn allow_new_visit(&mut self) {
        self.allow(Outside, 0);
    }

    /// The save holds a trade that was cut off, so the game may be waiting to finish it.
    pub fn expect_trade(&mut self) {
        if *self == Self::UNKNOWN {
            self.allow(Done(Given), 0);
        }
    }

    /// From now on, a trade under way is one to be stopped.
    pub fn withdraw_consent(&mut self) {
        for place in [Question, Animation, Done] {
            let faults = core::mem::replace(&mut self.faults[place(Given).index()], IMPOSSIBLE);
            self.allow(place(Missing), faults);
        }
    }

    fn allow(&mut self, place: Place, faults: u8) {
        let known = &mut self.faults[place.index()];
        *known = faults.min(*known);
    }
}
