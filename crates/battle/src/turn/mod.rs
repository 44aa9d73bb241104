//! The course of a turn, cut into steps that each take a bounded time.

mod end;
pub(crate) mod order;
mod switching;

use core::hint::{cold_path, select_unpredictable};

use dex::Move;

use crate::alerts::Alerts;
use crate::fighter::run_down;
use crate::play::Play;
use crate::rarely::rarely;
use crate::{
    Battle, Cause, Dice, Event, Format, Log, Outcome, Request, Seat, Seats, Side, Status, Switch,
};

/// A battle that is undecided after this many turns is a draw. Some cannot end otherwise: two
/// Shuckle with Leftovers heal more than their Struggles do.
pub const TURN_LIMIT: u16 = 1000;

/// What a seat is to do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Order {
    /// It has not chosen, or must recharge.
    None,
    Move {
        slot: u8,
        target: Seat,
    },
    /// The slot of its last order. It is locked into a move, and goes by this if the lock breaks.
    Again(u8),
    Struggle,
    Switch(u8),
}

impl Order {
    pub fn slot(self) -> Option<u8> {
        match self {
            Self::Move { slot, .. } | Self::Again(slot) => Some(slot),
            Self::None | Self::Struggle | Self::Switch(_) => None,
        }
    }
}

/// What comes next in a turn that is underway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Phase {
    Actions,
    /// What each Pokémon suffers or gains at the end of the turn.
    Upkeep,
    /// Future Sight and Doom Desire, for these seats.
    Foreseen(Seats),
    /// Perish Song, for these seats.
    Perish(Seats),
}

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    AfterOneStep,
    AtNextRequest,
}

impl Battle {
    /// Plays one bounded piece of the turn: its ordering, an action, a replacement or a part of
    /// its end. Returns whether there is more to play before anyone has to choose.
    pub fn step(&mut self, dice: &mut dyn Dice, log: &mut dyn Log) -> bool {
        Play::new(self, dice, log).play_until(Stop::AfterOneStep);
        self.request == Request::Underway
    }

    /// Plays until a choice is needed, the next turn opens or the battle is over. Like
    /// [`step`](Self::step), it does nothing while there are [`choosers`](Self::choosers).
    pub fn advance(&mut self, dice: &mut dyn Dice, log: &mut dyn Log) {
        Play::new(self, dice, log).play_until(Stop::AtNextRequest);
    }

    /// The move that `seat` was told to use.
    pub(crate) fn ordered_move(&self, seat: Seat) -> Option<Move> {
        let order = self.orders[seat as usize];
        match order.slot() {
            Some(slot) => self.at(seat).move_in(slot),
            None => (order == Order::Struggle).then_some(Move::Struggle),
        }
    }

    /// The first of `seats` in the turn's order.
    pub(crate) fn first_in_queue(&self, seats: Seats) -> Option<Seat> {
        if seats.is_empty() {
            return None;
        }
        let [a, b, c, last] = self.queue;
        let earlier = |later, seat| select_unpredictable(seats.contains(seat), seat, later);
        Some([c, b, a].into_iter().fold(last, earlier))
    }

    /// The result, if a side has run out of Pokémon.
    #[inline]
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let is_on_the_field = |side| !self.standing.on(side).is_empty();
        if is_on_the_field(Side::Player) & is_on_the_field(Side::Opponent) {
            return None;
        }
        cold_path();
        let is_beaten = |side| {
            self.standing.on(side).is_empty()
                && self.party(side).iter().all(|member| member.is_fainted())
        };
        match (is_beaten(Side::Player), is_beaten(Side::Opponent)) {
            (true, true) => Some(Outcome::Draw),
            (true, false) => Some(Outcome::Won(Side::Opponent)),
            (false, true) => Some(Outcome::Won(Side::Player)),
            (false, false) => None,
        }
    }
}

impl Play<'_> {
    pub fn open_battle(&mut self) {
        for seat in self.seats() {
            let lead = self.reserves(seat).next();
            if let Some(member) = lead {
                self.send_out(seat, member, Switch::Lead);
            }
        }
        if let Some(weather) = self.weather {
            self.emit(Event::WeatherBegan {
                weather,
                cause: Cause::Setup,
            });
        }
        if self.trick_room_turns != 0 {
            self.emit(Event::TrickRoomBegan);
        }
        self.roll_quick_claws();
        self.order_by_speed();
        for seat in self.queue {
            if self.standing.contains(seat) {
                self.ability_on_entry(seat);
            }
        }
        self.abilities_after_entries();
        for seat in self.standing {
            self.white_herb(seat);
        }
        self.ask_for_actions();
    }

    fn play_until(&mut self, stop: Stop) {
        loop {
            if self.request == Request::Underway {
                self.continue_turn();
            } else if self.choosers.is_empty() {
                self.take_answers();
            }
            if self.request != Request::Underway || stop == Stop::AfterOneStep {
                return self.store_fighters();
            }
        }
    }

    fn take_answers(&mut self) {
        self.asked = Seats::NONE;
        match core::mem::replace(&mut self.request, Request::Underway) {
            Request::Actions => self.begin_turn(),
            Request::Replacement(seat) => self.take_over(seat, Switch::Replacement),
            Request::BatonPass(seat) => self.take_over(seat, Switch::BatonPass),
            settled @ (Request::Underway | Request::Over(_)) => self.request = settled,
        }
    }

    fn ask_for_actions(&mut self) {
        self.request = Request::Actions;
        let last_orders = core::mem::replace(&mut self.orders, [Order::None; 4]);
        self.waiting = self.standing;
        self.asked = self.standing;
        for fighter in &mut self.fighters {
            fighter.this_turn = Default::default();
            fighter.volatile.turns_out = fighter.volatile.turns_out.saturating_add(1);
        }
        if self.alerts.has(Alerts::LOCK) {
            self.excuse_the_locked(last_orders);
        }
        self.choosers = self.asked;
    }

    #[cold]
    fn excuse_the_locked(&mut self, last_orders: [Order; 4]) {
        for seat in self.those(|fighter| fighter.alerts.has(Alerts::LOCK)) {
            let volatile = &mut self[seat].volatile;
            run_down(&mut volatile.exhausted_by);
            if let (Some(_), Some(slot)) = (volatile.lock, last_orders[seat as usize].slot()) {
                self.orders[seat as usize] = Order::Again(slot);
            }
            if self[seat].is_free_to_choose() {
                self.lower_alerts(seat, Alerts::LOCK);
            } else {
                self.asked = self.asked.without(seat);
            }
        }
    }

    pub fn ask(&mut self, seat: Seat, request: Request) {
        self.request = request;
        (self.asked, self.choosers) = (Seats::only(seat), Seats::only(seat));
    }

    fn begin_turn(&mut self) {
        self.turn += 1;
        self.phase = Phase::Actions;
        self.emit(Event::TurnBegan { turn: self.turn });
        let mut focusing = Seats::NONE;
        self.order_actions(|who, fighter, ordered| {
            fighter.volatile.raging &= ordered == Some(Move::Rage);
            if rarely(ordered == Some(Move::FocusPunch)) {
                focusing = focusing.with(who);
            }
        });
        for who in focusing {
            if !self[who].has_status(Status::Sleep) && !self[who].volatile.loafing {
                self.emit(Event::Charging {
                    who,
                    move_: Move::FocusPunch,
                });
            }
        }
    }

    #[inline(always)]
    fn continue_turn(&mut self) {
        match self.first_in_queue(self.waiting) {
            Some(seat) => self.act(seat),
            None => self.end_turn(),
        }
    }

    #[inline(always)]
    fn act(&mut self, seat: Seat) {
        self.waiting = self.waiting.without(seat);
        match self.orders[seat as usize] {
            Order::Switch(member) => self.switch(seat, member),
            _ => self.use_move(seat),
        }
        for spot in &mut self.spots {
            spot.aftermath = None;
        }
        if self.request == Request::Underway {
            self.settle();
        }
    }

    #[cold]
    fn take_over(&mut self, seat: Seat, how: Switch) {
        let chosen = self[seat].volatile.history.last_announced;
        self.exchange(seat, self.incoming, how);
        if how == Switch::BatonPass {
            self.remember_baton_pass(seat, chosen);
        }
        self.settle();
    }

    /// Ends the battle, or asks for one replacement, or else lets the newcomers' abilities act.
    #[inline]
    fn settle(&mut self) {
        if self.standing == self.seats().except(self.abandoned) || self.fill_seats() {
            self.abilities_after_entries();
            self.curing_items();
        }
    }

    /// Returns whether play goes on with the seats as they are.
    #[cold]
    fn fill_seats(&mut self) -> bool {
        if let Some(outcome) = self.verdict() {
            // At the end of a turn, Future Sight and Perish Song can still make it a draw.
            if self.phase == Phase::Actions {
                self.battle.end(outcome, self.log);
            }
            return false;
        }
        for seat in self.seats().except(self.standing) {
            if !self.reserves(seat).is_empty() {
                if self.format == Format::Single {
                    self.waiting = Seats::NONE;
                }
                self.ask(seat, Request::Replacement(seat));
                return false;
            }
            self.seated = self.seated.without(seat);
            self.abandoned = self.abandoned.with(seat);
        }
        true
    }
}
