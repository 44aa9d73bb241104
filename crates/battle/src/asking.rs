//! Which choices are allowed, and taking them.

use core::hint::{cold_path, select_unpredictable};

use dex::{Ability, Move, Target, Type};

use crate::alerts::Alerts;
use crate::turn::Order;
use crate::{
    Battle, Choice, Event, Format, Log, MoveSlot, Outcome, PARTY_LIMIT, Refusal, Request, Seat,
    Seats, Side,
};

impl Battle {
    pub fn request(&self) -> Request {
        self.request
    }

    /// The seats that still owe a choice. A Pokémon that is locked into a move is never asked.
    pub fn choosers(&self) -> Seats {
        self.choosers
    }

    /// Records a choice, or refuses it and changes nothing.
    #[inline(always)]
    pub fn choose(&mut self, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        if !self.choosers.contains(seat) {
            return Err(Refusal::NotAsked);
        }
        match self.order_for(seat, choice)? {
            order if self.request == Request::Actions => self.orders[seat as usize] = order,
            Order::Switch(member) => self.incoming = member,
            _ => return Err(Refusal::NotAsked),
        }
        self.choosers = self.choosers.without(seat);
        Ok(())
    }

    /// Takes back the seat's answer to the present request, if it has given one.
    pub fn retract(&mut self, seat: Seat) {
        if self.is_asked(seat) {
            self.choosers = self.choosers.with(seat);
            if self.request == Request::Actions {
                self.orders[seat as usize] = Order::None;
            }
        }
    }

    /// Ends the battle, unless it is over already.
    pub fn forfeit(&mut self, side: Side, log: &mut dyn Log) {
        if !matches!(self.request, Request::Over(_)) {
            self.end(Outcome::Forfeited(side), log);
        }
    }

    #[inline(always)]
    pub fn check_move(&self, seat: Seat, slot: u8) -> Result<(), Refusal> {
        if !self.is_asked_to_act(seat) {
            return Err(Refusal::NotAsked);
        }
        let fighter = self.at(seat);
        self.check_restrictions(seat, fighter.move_in(slot).ok_or(Refusal::EmptySlot)?)?;
        match fighter.pp_in(slot) {
            0 => Err(Refusal::NoPp),
            _ => Ok(()),
        }
    }

    /// For each slot, whether [`check_move`](Self::check_move) allows it.
    #[inline]
    pub fn usable_moves(&self, seat: Seat) -> [bool; 4] {
        if self.is_asked_to_act(seat) & !self.may_be_restricted(seat) {
            let [a, b, c, d] = self.at(seat).moves;
            let has_pp = |slot: Option<MoveSlot>| slot.map_or(0, |slot| slot.pp) != 0;
            [has_pp(a), has_pp(b), has_pp(c), has_pp(d)]
        } else {
            cold_path();
            [0, 1, 2, 3].map(|slot| self.check_move(seat, slot).is_ok())
        }
    }

    /// Whether the seat is asked for an action and can use none of its moves.
    pub fn must_struggle(&self, seat: Seat) -> bool {
        self.is_asked_to_act(seat) && self.usable_moves(seat) == [false; 4]
    }

    /// Whom the move in `slot` may be aimed at: nobody if the trainer has no say in that.
    #[inline]
    pub fn targets(&self, seat: Seat, slot: u8) -> Seats {
        let fighter = self.at(seat);
        let aims = self.format != Format::Single
            && fighter.move_in(slot).is_some_and(|move_| {
                self.standing.contains(seat)
                    & (self.target_kind(seat, move_) == Target::Selected)
                    & fighter.volatile.encore.is_none()
            });
        select_unpredictable(aims, self.standing.without(seat), Seats::NONE)
    }

    pub fn check_switch(&self, seat: Seat, member: u8) -> Result<(), Refusal> {
        if !self.is_asked(seat) {
            return Err(Refusal::NotAsked);
        }
        self.check_reserve(seat, member)?;
        self.check_escape(seat)
    }

    /// For each member, whether [`check_switch`](Self::check_switch) allows it.
    #[inline]
    pub fn usable_switches(&self, seat: Seat) -> [bool; PARTY_LIMIT] {
        let may_leave = self.is_asked(seat) && self.check_escape(seat).is_ok();
        let reserves = self.reserves(seat);
        core::array::from_fn(|member| may_leave & reserves.contains(member as u8))
    }

    pub(crate) fn end(&mut self, outcome: Outcome, log: &mut dyn Log) {
        self.request = Request::Over(outcome);
        (self.asked, self.choosers) = (Seats::NONE, Seats::NONE);
        log.event(Event::Ended(outcome));
    }

    /// Everything but PP that can forbid a move.
    #[inline]
    pub(crate) fn check_restrictions(&self, seat: Seat, move_: Move) -> Result<(), Refusal> {
        if self.may_be_restricted(seat) {
            self.find_restriction(seat, move_)
        } else {
            Ok(())
        }
    }

    fn may_be_restricted(&self, seat: Seat) -> bool {
        self.at(seat).alerts.has(Alerts::RESTRICTION) | self.alerts.has(Alerts::IMPRISON)
    }

    #[cold]
    fn find_restriction(&self, seat: Seat, move_: Move) -> Result<(), Refusal> {
        let fighter = self.at(seat);
        let volatile = &fighter.volatile;
        if let Some(encore) = volatile.encore.filter(|encore| encore.what != move_) {
            Err(Refusal::Encored(encore.what))
        } else if let Some((item, only)) = fighter.choice_lock().filter(|&(_, only)| only != move_)
        {
            Err(Refusal::ChoiceLocked(item, only))
        } else if volatile
            .disabled
            .is_some_and(|disabled| disabled.what == move_)
        {
            Err(Refusal::Disabled)
        } else if volatile.tormented && volatile.history.last_move == Some(move_) {
            Err(Refusal::Tormented)
        } else if volatile.taunt_turns != 0 && !move_.is_damaging() {
            Err(Refusal::Taunted)
        } else if self.is_imprisoned(seat, move_) {
            Err(Refusal::Imprisoned)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn is_imprisoned(&self, seat: Seat, move_: Move) -> bool {
        self.alerts.has(Alerts::IMPRISON)
            && (self.foes(seat).map(|foe| self.at(foe)))
                .any(|foe| foe.volatile.imprisoning && foe.knows(move_))
    }

    fn is_asked_to_act(&self, seat: Seat) -> bool {
        self.request == Request::Actions && self.is_asked(seat)
    }

    fn is_asked(&self, seat: Seat) -> bool {
        self.asked.contains(seat)
    }

    #[inline(always)]
    pub(crate) fn order_for(&self, seat: Seat, choice: Choice) -> Result<Order, Refusal> {
        match choice {
            Choice::Move { slot, target } => {
                self.check_move(seat, slot)?;
                let target = self.check_target(seat, slot, target)?;
                Ok(Order::Move { slot, target })
            }
            Choice::Struggle if self.must_struggle(seat) => Ok(Order::Struggle),
            Choice::Struggle if self.request == Request::Actions => Err(Refusal::HasUsableMove),
            Choice::Struggle => Err(Refusal::NotAsked),
            Choice::Switch(member) => self
                .check_switch(seat, member)
                .map(|()| Order::Switch(member)),
        }
    }

    /// A target named for a move that takes none is ignored.
    #[inline]
    fn check_target(&self, seat: Seat, slot: u8, target: Option<Seat>) -> Result<Seat, Refusal> {
        let mut allowed = self.targets(seat, slot);
        let target = select_unpredictable(allowed.is_empty(), Some(seat.opposite()), target);
        allowed = select_unpredictable(allowed.is_empty(), Seats::only(seat.opposite()), allowed);
        match target {
            Some(target) if allowed.contains(target) => Ok(target),
            None if allowed.count() == 1 => allowed.next().ok_or(Refusal::BadTarget),
            _ => Err(Refusal::BadTarget),
        }
    }

    #[inline]
    fn check_escape(&self, seat: Seat) -> Result<(), Refusal> {
        if self.request != Request::Actions {
            return Ok(());
        }
        let fighter = self.at(seat);
        let passable = &fighter.passable;
        if fighter.volatile.bound.is_some() || passable.cornered_by.is_some() || passable.rooted {
            return Err(Refusal::Trapped);
        }
        if !self.alerts.has(Alerts::TRAP) {
            return Ok(());
        }
        for other in self.standing.without(seat) {
            let (ability, is_foe) = (self.at(other).ability, other != seat.ally());
            let holds = match ability {
                Ability::ShadowTag => is_foe,
                Ability::ArenaTrap => is_foe && fighter.is_grounded(),
                Ability::MagnetPull => fighter.has_type(Type::Steel),
                _ => false,
            };
            if holds {
                return Err(Refusal::TrappedBy(other, ability));
            }
        }
        Ok(())
    }
}
