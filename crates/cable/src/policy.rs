//! What we offer, and how we answer each signal.

use crate::{
    Generation, Gift,
    guard::{
        Consent::{self, Given, Missing},
        Guard,
        Place::{self, Animation, Done, Menu, Outside, Question},
    },
    shape::Shape,
    signal::Signal,
    wire::word::{CANCEL, NO, YES},
};

/// We only ever have one member.
const OUR_SLOT: u8 = 0;

/// How far a trade has come. Each exchange of the parties allows one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deal {
    /// Every offer is refused.
    Closed,
    /// An offer will be kept waiting.
    Open,
    /// The game offers this slot, and waits for our word.
    Offered(u8),
    /// We will take this slot. The game asks its player once more.
    Agreed(u8),
    /// The player said no to that, so nothing was traded.
    Declined,
    /// Both sides said yes. The game will save and then send its party.
    Accepted,
}

/// A signal that is going on. Once it has an answer, that never changes: the game keeps the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Exchange {
    signal: Signal,
    answer: Option<u8>,
    consented: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Policy {
    guard: Guard,
    exchange: Option<Exchange>,
    deal: Deal,
    /// For the next exchange of the parties.
    gift: Option<Gift>,
    /// What the game was last sent.
    shown: Option<Gift>,
}

impl Policy {
    pub const NEW: Self = Self {
        guard: Guard::UNKNOWN,
        exchange: None,
        deal: Deal::Closed,
        gift: None,
        shown: None,
    };

    #[cfg(any(test, feature = "stand-in"))]
    pub fn without_countdown(&self) -> Self {
        let guard = self.guard.without_countdown();
        Self {
            guard,
            ..self.clone()
        }
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn set_gift(&mut self, gift: Option<Gift>) {
        if self.gift != gift {
            (self.gift, self.shown) = (gift, None);
            self.refuse();
        }
    }

    /// Starts to take offers, if the game's menu shows the gift and none has been made yet.
    pub fn invite(&mut self) {
        if self.shown.take().is_some() {
            self.deal = Deal::Open;
        }
    }

    pub fn agree(&mut self, slot: u8) -> bool {
        let stands = self.deal == Deal::Offered(slot) || self.deal == Deal::Open;
        if stands {
            // The party that follows a trade must not offer it a second time.
            (self.deal, self.gift) = (Deal::Agreed(slot), None);
        }
        stands
    }

    pub fn refuse(&mut self) {
        (self.deal, self.shown) = (Deal::Closed, None);
        self.guard.withdraw_consent();
        if let Some(exchange) = &mut self.exchange {
            exchange.consented = false;
        }
    }

    /// Returns the gift to send.
    pub fn blocks_begin(&mut self) -> Option<Gift> {
        self.restart(Guard::UNKNOWN);
        self.shown = self.gift;
        self.gift
    }

    pub fn menu_opens(&mut self, shape: Shape) {
        self.guard = Guard::in_menu(shape.generation);
        self.shown.take_if(|gift| gift.0.shape != shape);
    }

    pub fn room_is_chosen(&mut self) {
        self.restart(Guard::OUTSIDE);
    }

    pub fn expect_trade(&mut self) {
        self.guard.expect_trade();
    }

    pub fn game_greets(&mut self) {
        self.guard.allow_new_visit();
    }

    fn restart(&mut self, guard: Guard) {
        (self.guard, self.exchange) = (guard, None);
        (self.deal, self.shown) = (Deal::Closed, None);
    }

    pub fn pass_frames(&mut self, frames: u16) {
        self.guard.pass_frames(frames);
    }

    /// Returns where the signal is taken to come from.
    pub fn signal_begins(&mut self, signal: Signal) -> Place {
        self.guard.hear(signal);
        let place = self.assumed_place(signal);
        self.deal = match (self.deal, place, signal.word()) {
            (Deal::Open, Menu, slot) if slot != CANCEL => Deal::Offered(slot),
            (Deal::Agreed(slot), Menu, word) if word == slot => self.deal,
            (Deal::Agreed(_), Question(Given), NO) if self.guard.rules_out(Done(Given)) => {
                Deal::Declined
            }
            (_, Question(Given), YES) | (_, Done(Given), _) | (Deal::Accepted, Outside, _) => {
                Deal::Accepted
            }
            _ => Deal::Closed,
        };
        self.shown = None;
        self.exchange = Some(Exchange {
            signal,
            answer: None,
            consented: false,
        });
        place
    }

    pub fn signal_ends(&mut self) {
        if let Some(exchange) = self.exchange.take() {
            let consent = if exchange.consented { Given } else { Missing };
            self.guard
                .advance(exchange.signal, exchange.answer, consent);
        }
        if let Deal::Offered(_) = self.deal {
            self.deal = Deal::Open;
        }
    }

    /// The answer to a signal's byte, or `None` to keep the game waiting.
    pub fn answer(&mut self, heard: Signal) -> Option<u8> {
        let Some(Exchange { signal, answer, .. }) = self.exchange else {
            // The game listens for ten more frames, so an answer to a damaged first byte is put
            // right in time. Silence cannot be put right.
            let hasty = !self.guard.suspects(Done(Missing)) && self.deal != Deal::Open;
            let (word, _) = hasty.then(|| self.decide(heard))??;
            return Some(heard.answered_with(word));
        };
        let word = answer.or_else(|| {
            let (word, consent) = self.decide(signal)?;
            self.exchange = Some(Exchange {
                signal,
                answer: Some(word),
                consented: consent == Given,
            });
            Some(word)
        });
        word.map(|word| signal.answered_with(word))
    }

    /// The likeliest place, unless a trade without consent is at stake in a less likely one.
    fn assumed_place(&self, signal: Signal) -> Place {
        let mut guard = self.guard.clone();
        guard.hear(signal);
        match guard.likeliest() {
            _ if guard.suspects(Done(Missing)) => Done(Missing),
            Menu if signal.word() == YES && guard.suspects(Question(Missing)) => Question(Missing),
            place => place,
        }
    }

    fn decide(&self, signal: Signal) -> Option<(u8, Consent)> {
        let (generation, word) = (signal.generation(), signal.word());
        let answer = match self.assumed_place(signal) {
            Done(Missing) | Animation(_) => return None,
            Menu => match self.deal {
                Deal::Offered(_) => return None,
                Deal::Agreed(slot) if slot == word => return Some((OUR_SLOT, Given)),
                _ => CANCEL,
            },
            Question(Missing) => NO,
            Question(Given) => word,
            // Generation 1 takes any answer here, so it gets those that are harmless elsewhere.
            Outside | Done(Given) => match (generation, word) {
                (Generation::One, NO | YES) => NO,
                (Generation::One, _) => CANCEL,
                (Generation::Two, _) => word,
            },
        };
        Some((answer, Missing))
    }
}
