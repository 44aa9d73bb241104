//! Leaving and entering the field.

use dex::{Ability, Move};

use super::Order;
use crate::alerts::Alerts;
use crate::play::Play;
use crate::{Cause, Condition, Event, Fighter, Seat, Seats, SideCondition, Status, Switch};

impl Play<'_> {
    /// A switch that the trainer ordered. It goes ahead even if Pursuit knocks the Pokémon out.
    pub(super) fn switch(&mut self, seat: Seat, member: u8) {
        for foe in seat.side().other().seats().into_iter().rev() {
            if self.standing.contains(seat) && self.is_pursuing(foe, seat) {
                self.waiting = self.waiting.without(foe);
                self.pursue(foe, seat);
            }
        }
        self.exchange(seat, member, Switch::Chosen);
    }

    fn is_pursuing(&self, foe: Seat, quarry: Seat) -> bool {
        self.waiting.contains(foe)
            && self.ordered_move(foe) == Some(Move::Pursuit)
            && matches!(self.orders[foe as usize], Order::Move { target, .. } if target == quarry)
            && !matches!(self[foe].status, Some(Status::Sleep | Status::Freeze))
            && !self[foe].volatile.loafing
    }

    /// Puts `member` in the place of whoever is in `seat`.
    pub fn exchange(&mut self, seat: Seat, member: u8, how: Switch) {
        if self.standing.contains(seat) {
            if self[seat].ability == Ability::NaturalCure {
                self.cure_by_ability(seat);
            }
            self.emit(Event::Withdrew { who: seat, how });
            self.vacate(seat, how == Switch::BatonPass);
        }
        self.send_out(seat, member, how);
        self.step_on_spikes(seat);
        if self.standing.contains(seat) {
            // The end of this turn flips it, unless that has passed: then it loafs at once.
            self[seat].volatile.loafing = self[seat].ability == Ability::Truant;
            self.ability_on_entry(seat);
            self.white_herb(seat);
            if how != Switch::Replacement {
                self.abilities_cure();
            }
        }
    }

    pub(super) fn send_out(&mut self, who: Seat, member: u8, how: Switch) {
        let mut fighter = Fighter::new(member, &self.party(who.side())[usize::from(member)]);
        if how == Switch::BatonPass {
            fighter.passable = self[who].passable;
            fighter.alerts |= Alerts::PASSABLE | Alerts::NEW_ABILITY;
        }
        let Fighter {
            species,
            hp,
            status,
            ..
        } = fighter;
        self.seat_fighter(who, fighter);
        self.seated = self.seated.with(who);
        self.emit(Event::SentOut {
            who,
            member,
            species,
            hp,
            status,
            how,
        });
    }

    /// Takes the Pokémon off the field, and with it every hold that it had on the others.
    pub fn vacate(&mut self, seat: Seat, passes_baton: bool) {
        self.store_fighter(seat);
        self.member_mut(seat).sleep_turns =
            self[seat].sleep_turns + self[seat].volatile.turns_talked;
        self.standing = self.standing.without(seat);
        self.waiting = self.waiting.without(seat);
        self.abandoned = Seats::NONE;

        for other in self.standing {
            let Fighter {
                passable, volatile, ..
            } = &mut self[other];
            if !passes_baton {
                passable.cornered_by.take_if(|by| *by == seat);
                passable.locked_on_by.take_if(|by| by.what == seat);
            } else if let Some(aim) = passable.locked_on_by.as_mut().filter(|by| by.what == seat) {
                aim.turns = 2;
            }
            volatile.in_love_with.take_if(|with| *with == seat);
            volatile.history.taken_from[seat as usize] = None;
            if other != seat.ally() {
                volatile.history.taken = None;
            }
            if let Some(bound) = volatile.bound.take_if(|bound| bound.what.1 == seat) {
                self.lift(other, Condition::Bound(bound.what.0), Cause::Time);
            }
        }
    }

    fn step_on_spikes(&mut self, seat: Seat) {
        let layers = self.side_condition(seat.side(), SideCondition::Spikes);
        if layers != 0 && self[seat].is_grounded() {
            let damage = self[seat].share(10 - 2 * u16::from(layers));
            self.hurt(seat, damage, Cause::Move(Move::Spikes));
        }
    }
}
