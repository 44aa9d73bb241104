//! The end of a turn, in Emerald's order. It stops as soon as a side has no Pokémon left.

use core::hint::cold_path;

use dex::Move;

use super::{Phase, TURN_LIMIT};
use crate::alerts::Alerts;
use crate::battle::Team;
use crate::fighter::{count_down, run_down};
use crate::play::Play;
use crate::{Cause, Condition, Event, Outcome, Request, Seat, Seats, Side, SideCondition, Status};

impl Play<'_> {
    /// Plays its next part.
    pub(super) fn end_turn(&mut self) {
        if self.phase == Phase::Actions {
            self.phase = Phase::Upkeep;
            self.end_of_turn_on_the_field();
        } else if self.phase == Phase::Upkeep {
            let awaited = self.spots.each_ref().map(|spot| spot.foreseen.is_some());
            let awaited = self.seats().keep(awaited);
            self.phase = Phase::Foreseen(awaited);
            self.end_of_turn_for_each_fighter();
            self.settle();
            let is_more_due = !awaited.is_empty() | self.alerts.has(Alerts::PERISH_SONG);
            if !is_more_due && self.request == Request::Underway {
                self.close_turn();
            }
        } else {
            self.next_delayed_effect();
        }
    }

    #[cold]
    fn next_delayed_effect(&mut self) {
        if let Phase::Foreseen(mut seats) = self.phase {
            while let Some(seat) = seats.next() {
                if self.foreseen_attack_arrives(seat) {
                    self.phase = Phase::Foreseen(seats);
                    return self.settle();
                }
            }
            self.phase = Phase::Perish(self.those(|it| it.passable.perish_count.is_some()));
        }
        while let Phase::Perish(seats) = self.phase
            && let Some(seat) = self.first_in_queue(seats)
        {
            self.phase = Phase::Perish(seats.without(seat));
            if self.count_perish_song(seat) {
                return self.settle();
            }
        }
        self.close_turn();
    }

    fn close_turn(&mut self) {
        match self.verdict() {
            Some(outcome) => self.battle.end(outcome, self.log),
            None if self.turn >= TURN_LIMIT => self.battle.end(Outcome::Draw, self.log),
            None => self.ask_for_actions(),
        }
    }

    fn end_of_turn_on_the_field(&mut self) {
        for fighter in &mut self.fighters {
            fighter.this_turn.enduring = false;
        }
        if self.alerts.has(Alerts::LOCK) {
            for seat in self.those(|it| it.has_status(Status::Sleep) & it.volatile.lock.is_some()) {
                self.interrupt(seat);
            }
        }
        self.order_by_speed();
        self.wear_off_screens();
        self.grant_wishes();
        if self.continue_weather() {
            self.for_each_fighter(self.standing, Self::suffer_weather);
        }
        if count_down(&mut self.trick_room_turns) {
            self.emit(Event::TrickRoomEnded);
        }
        for team in &mut self.teams {
            team.centre_of_attention = None;
        }
    }

    fn end_of_turn_for_each_fighter(&mut self) {
        let alerts = Alerts::CONDITION | Alerts::LOCK | Alerts::UPKEEP | Alerts::CURING_ITEM;
        let concerned = self.those(|fighter| fighter.alerts.has(alerts));
        self.for_each_fighter(concerned, Self::upkeep);
    }

    fn upkeep(&mut self, seat: Seat) {
        let alerts = self[seat].alerts;
        self.draw_from_roots(seat);
        if alerts.has(Alerts::UPKEEP) {
            self.ability_at_end_of_turn(seat);
            self.item_at_end_of_turn(seat);
        }
        self.cure_if_due(seat);
        self.sap_by_leech_seed(seat);
        self.suffer_status(seat);
        if alerts.has(Alerts::CONDITION | Alerts::LOCK) {
            self.suffer_nightmare_and_curse(seat);
            self.suffer_binding(seat);
            if self.standing.contains(seat) {
                self.continue_uproar_or_rampage(seat);
                self.wear_off_restrictions(seat);
                self.doze_off(seat);
            }
        }
        self.cure_if_due(seat);
    }

    fn for_each_fighter(&mut self, mut seats: Seats, effect: impl Fn(&mut Self, Seat)) {
        while let Some(seat) = self.first_in_queue(seats) {
            seats = seats.without(seat);
            if self.standing.contains(seat) && self.verdict().is_none() {
                effect(self, seat);
            }
        }
    }

    fn wear_off_screens(&mut self) {
        use SideCondition::{LightScreen, Mist, Reflect, Safeguard, Spikes};
        let has_none = |team: &Team| team.conditions[..Spikes as usize] == [0; 4];
        if self.teams.iter().all(has_none) {
            return;
        }
        cold_path();
        for condition in [Reflect, LightScreen, Mist, Safeguard] {
            for side in Side::ALL {
                if count_down(&mut self.team_mut(side).conditions[condition as usize]) {
                    self.emit(Event::SideConditionEnded { side, condition });
                }
            }
        }
    }

    fn grant_wishes(&mut self) {
        if self.spots.iter().all(|spot| spot.wish_turns == 0) {
            return;
        }
        for seat in self.queue {
            if count_down(&mut self.spots[seat as usize].wish_turns) {
                self.heal(seat, self[seat].share(2), Cause::Move(Move::Wish));
            }
        }
    }

    fn suffer_nightmare_and_curse(&mut self, seat: Seat) {
        if self[seat].volatile.nightmare {
            self.hurt(seat, self[seat].share(4), Cause::Move(Move::Nightmare));
        }
        if self[seat].passable.cursed {
            self.hurt(seat, self[seat].share(4), Cause::Move(Move::Curse));
        }
    }

    fn suffer_binding(&mut self, seat: Seat) {
        if self[seat].hp == 0 {
            return;
        }
        if let Some((move_, _)) = run_down(&mut self[seat].volatile.bound) {
            self.lift(seat, Condition::Bound(move_), Cause::Time);
        } else if let Some(bound) = self[seat].volatile.bound {
            self.hurt(seat, self[seat].share(16), Cause::Move(bound.what.0));
        }
    }

    fn wear_off_restrictions(&mut self, seat: Seat) {
        self.wear_off_disable(seat);
        self.wear_off_encore(seat);
        run_down(&mut self[seat].passable.locked_on_by);
        count_down(&mut self[seat].volatile.charge_turns);
        if count_down(&mut self[seat].volatile.taunt_turns) {
            self.lift(seat, Condition::Taunt, Cause::Time);
        }
    }
}
