//! Says what the player or the save must do next.

use super::{Outcome, Pending};
use crate::{Copies, Gift, Party, Receiver, policy::Deal};

/// The way to a receiver, which on the GBA is shared with an interrupt.
pub trait Line {
    fn with<T>(&mut self, act: impl FnOnce(&mut Receiver) -> T) -> T;
}

impl Line for Receiver {
    fn with<T>(&mut self, act: impl FnOnce(&mut Receiver) -> T) -> T {
        act(self)
    }
}

/// What the Game Boy has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Send its party.
    Party,
    /// Send it again, because no two copies agree.
    Agreement,
    /// Send it again, to be shown the gift.
    Showing,
    Offer,
    /// Ask its player the last question.
    Confirmation,
    /// Trade, save and send the changed party.
    Receipt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Wait(Wait),
    /// Call [`Broker::give`].
    ChooseGift,
    /// Either store the arrival together with this and call [`Broker::agree`], or call
    /// [`Broker::refuse`].
    Consider(Pending, u8),
    /// Delete the gift if it was traded, or the arrival if it was not, together with what was
    /// stored of the trade. Then call [`Broker::settled`].
    Settle(Outcome),
}

#[derive(Clone)]
pub struct Broker {
    copies: Copies,
    gift: Option<Gift>,
    pending: Option<Pending>,
    /// The game is known not to have made the pending trade.
    called_off: bool,
}

impl Broker {
    /// `pending` is what the save holds of a trade that was cut off.
    pub fn new(line: &mut impl Line, pending: Option<Pending>) -> Self {
        if pending.is_some() {
            line.with(Receiver::expect_trade);
        }
        Self {
            copies: Copies::default(),
            gift: None,
            pending,
            called_off: false,
        }
    }

    pub fn copies(&self) -> &Copies {
        &self.copies
    }

    /// Call once a frame.
    pub fn next(&mut self, line: &mut impl Line) -> Task {
        if let Some(party) = line.with(Receiver::take_party) {
            self.gift.take_if(|gift| gift.0.shape != party.shape);
            self.copies.add(party);
        }
        let task = match &self.pending {
            Some(pending) => {
                let deal = line.with(|receiver| receiver.deal());
                self.called_off |= deal == Deal::Declined;
                self.settle(pending, deal)
            }
            None => self.bargain(line),
        };
        if let Task::Settle(_) = task {
            // With one of the two about to be deleted, the game must not go on to trade.
            line.with(Receiver::refuse);
        }
        task
    }

    fn settle(&self, pending: &Pending, deal: Deal) -> Task {
        match (
            self.copies.latest().map(|party| pending.outcome(party)),
            deal,
        ) {
            _ if self.called_off => Task::Settle(Outcome::NotTraded),
            (None, Deal::Agreed(_)) => Task::Wait(Wait::Confirmation),
            (None, Deal::Accepted) => Task::Wait(Wait::Receipt),
            (None, _) => Task::Wait(Wait::Party),
            // No fault on the way to us could make our own bytes of something else.
            (Some(Outcome::Traded), _) => Task::Settle(Outcome::Traded),
            (Some(outcome), _) if self.copies.agreed().is_some() => Task::Settle(outcome),
            (Some(_), _) => Task::Wait(Wait::Agreement),
        }
    }

    fn bargain(&self, line: &mut impl Line) -> Task {
        let (party, gift) = match (self.copies.latest(), self.gift, self.copies.agreed()) {
            (None, ..) => return Task::Wait(Wait::Party),
            (_, None, _) => return Task::ChooseGift,
            (_, _, None) => return Task::Wait(Wait::Agreement),
            (_, Some(gift), Some(party)) => (party, gift),
        };
        let deal = line.with(|receiver| {
            receiver.invite();
            receiver.deal()
        });
        match deal {
            Deal::Open => Task::Wait(Wait::Offer),
            Deal::Offered(slot) => consider(line, party, slot, gift),
            _ => Task::Wait(Wait::Showing),
        }
    }

    /// With `None`, offers are refused, and nothing is asked until another party comes.
    pub fn give(&mut self, line: &mut impl Line, gift: Option<Gift>) {
        self.gift = gift;
        line.with(|receiver| receiver.set_gift(gift));
        if gift.is_none() {
            self.copies = Copies::default();
        }
    }

    pub fn agree(&mut self, line: &mut impl Line, pending: Pending, slot: u8) {
        self.called_off = !line.with(|receiver| receiver.agree(slot));
        (self.pending, self.gift) = (Some(pending), None);
        self.copies = Copies::default();
    }

    pub fn refuse(&mut self, line: &mut impl Line) {
        line.with(Receiver::refuse);
    }

    pub fn settled(&mut self, line: &mut impl Line) {
        (self.pending, self.called_off) = (None, false);
        line.with(|receiver| receiver.set_gift(None));
    }
}

fn consider(line: &mut impl Line, party: &Party, slot: u8, gift: Gift) -> Task {
    let Some(pending) = Pending::new(party, slot, gift) else {
        line.with(Receiver::refuse);
        return Task::Wait(Wait::Showing);
    };
    Task::Consider(pending, slot)
}
