//! The course of a turn, cut into steps that each take a bounded time.

mod end;
pub(crate) mod order;
mod switching;

use dex::Move;

use crate::fighter::run_down;
use crate::play::Play;
use crate::{
    Battle, Cause, Dice, Event, Format, Log, Outcome, Request, Seat, Seats, Side, Status, Switch,
};

/// A battle that is undecided after this many turns is a draw. Some cannot end otherwise: two
/// Shuckle with Leftovers heal more than their Struggles do.
pub const TURN_LIMIT: u16 = 1000;

/// What a seat is to do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub(crate) enum Phase {
    Actions,
    /// What each Pokémon suffers or gains at the end of the turn.
    Upkeep,
    /// Future Sight and Doom Desire, for these seats.
    Foreseen(Seats),
    /// Perish Song, for these seats.
    Perish(Seats),
}

impl Battle {
    /// Plays one bounded piece of the turn: its ordering, an action, a replacement or a part of
    /// its end. Returns whether there is more to play before anyone has to choose.
    pub fn step(&mut self, dice: &mut dyn Dice, log: &mut dyn Log) -> bool {
        let more = Play::new(self, dice, log).step();
        self.store_fighters();
        more
    }

    /// Plays until a choice is needed, the next turn opens or the battle is over. Like
    /// [`step`](Self::step), it does nothing while there are [`choosers`](Self::choosers).
    pub fn advance(&mut self, dice: &mut dyn Dice, log: &mut dyn Log) {
        let mut play = Play::new(self, dice, log);
        while play.step() {}
        self.store_fighters();
    }

    /// The move that `seat` was told to use.
    pub(crate) fn ordered_move(&self, seat: Seat) -> Option<Move> {
        match self.orders[seat as usize] {
            Order::Move { slot, .. } | Order::Again(slot) => self.at(seat).move_in(slot),
            Order::Struggle => Some(Move::Struggle),
            Order::None | Order::Switch(_) => None,
        }
    }

    /// The first of `seats` in the turn's order.
    pub(crate) fn first_in_queue(&self, seats: Seats) -> Option<Seat> {
        self.queue.into_iter().find(|&seat| seats.contains(seat))
    }

    /// The result, if a side has run out of Pokémon.
    pub(crate) fn verdict(&self) -> Option<Outcome> {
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

    fn step(&mut self) -> bool {
        if !self.choosers.is_empty() {
            return false;
        }
        match core::mem::replace(&mut self.request, Request::Underway) {
            Request::Actions => self.begin_turn(),
            Request::Replacement(seat) => self.take_over(seat, Switch::Replacement),
            Request::BatonPass(seat) => self.take_over(seat, Switch::BatonPass),
            Request::Underway => self.continue_turn(),
            over @ Request::Over(_) => self.request = over,
        }
        self.request == Request::Underway
    }

    fn ask_for_actions(&mut self) {
        self.request = Request::Actions;
        for seat in Seat::ALL {
            let is_locked = self.standing.contains(seat) && self[seat].volatile.lock.is_some();
            let order = &mut self.orders[seat as usize];
            let slot = order.slot().filter(|_| is_locked);
            *order = slot.map_or(Order::None, Order::Again);
        }
        self.waiting = self.standing;
        for seat in self.standing {
            let fighter = &mut self[seat];
            fighter.this_turn = Default::default();
            fighter.volatile.turns_out = fighter.volatile.turns_out.saturating_add(1);
            run_down(&mut fighter.volatile.exhausted_by);
            if fighter.is_free_to_choose() {
                self.choosers = self.choosers.with(seat);
            }
        }
    }

    pub fn ask(&mut self, seat: Seat, request: Request) {
        self.request = request;
        self.choosers = Seats::only(seat);
    }

    fn begin_turn(&mut self) {
        self.turn += 1;
        self.phase = Phase::Actions;
        self.emit(Event::TurnBegan { turn: self.turn });
        self.order_actions();
        for who in self.standing {
            let ordered = self.ordered_move(who);
            let fighter = &mut self[who];
            fighter.volatile.raging &= ordered == Some(Move::Rage);
            if ordered == Some(Move::FocusPunch)
                && !fighter.has_status(Status::Sleep)
                && !fighter.volatile.loafing
            {
                self.emit(Event::Charging {
                    who,
                    move_: Move::FocusPunch,
                });
            }
        }
    }

    fn continue_turn(&mut self) {
        match self.phase {
            Phase::Actions => match self.first_in_queue(self.waiting) {
                Some(seat) => self.act(seat),
                None => {
                    self.phase = Phase::Upkeep;
                    self.end_of_turn_on_the_field();
                }
            },
            Phase::Upkeep => {
                self.phase = Phase::Foreseen(self.seats());
                self.end_of_turn_for_each_fighter();
                self.settle();
            }
            Phase::Foreseen(seats) => self.next_foreseen_attack(seats),
            Phase::Perish(seats) => self.next_perish_count(seats),
        }
    }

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

    fn take_over(&mut self, seat: Seat, how: Switch) {
        let chosen = self[seat].volatile.history.last_announced;
        self.exchange(seat, self.incoming, how);
        if how == Switch::BatonPass {
            self.remember_baton_pass(seat, chosen);
        }
        self.settle();
    }

    fn next_foreseen_attack(&mut self, mut seats: Seats) {
        while let Some(seat) = seats.next() {
            if self.foreseen_attack_arrives(seat) {
                self.phase = Phase::Foreseen(seats);
                return self.settle();
            }
        }
        self.next_perish_count(self.those(|fighter| fighter.passable.perish_count.is_some()));
    }

    fn next_perish_count(&mut self, mut seats: Seats) {
        while let Some(seat) = self.first_in_queue(seats) {
            seats = seats.without(seat);
            if self.count_perish_song(seat) {
                self.phase = Phase::Perish(seats);
                return self.settle();
            }
        }
        match self.verdict() {
            Some(outcome) => self.battle.end(outcome, self.log),
            None if self.turn >= TURN_LIMIT => self.battle.end(Outcome::Draw, self.log),
            None => self.ask_for_actions(),
        }
    }

    /// Ends the battle, or asks for one replacement, or else lets the newcomers' abilities act.
    fn settle(&mut self) {
        if let Some(outcome) = self.verdict() {
            // At the end of a turn, Future Sight and Perish Song can still make it a draw.
            if self.phase == Phase::Actions {
                self.battle.end(outcome, self.log);
            }
            return;
        }
        for seat in self.seats().except(self.standing) {
            if self.reserves(seat).next().is_some() {
                if self.format == Format::Single {
                    self.waiting = Seats::NONE;
                }
                return self.ask(seat, Request::Replacement(seat));
            }
            self.seated = self.seated.without(seat);
        }
        self.abilities_after_entries();
        self.curing_items();
    }
}
