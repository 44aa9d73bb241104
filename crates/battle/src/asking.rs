//! Which choices are allowed, and taking them.

use dex::{Ability, Move, Target, Type};

use crate::turn::Order;
use crate::{Battle, Choice, Event, Format, Log, Outcome, Refusal, Request, Seat, Seats, Side};

impl Battle {
    pub fn request(&self) -> Request {
        self.request
    }

    /// The seats that still owe a choice. A Pokémon that is locked into a move is never asked.
    pub fn choosers(&self) -> Seats {
        self.choosers
    }

    /// Records a choice, or refuses it and changes nothing.
    pub fn choose(&mut self, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        if !self.choosers.contains(seat) {
            return Err(Refusal::NotAsked);
        }
        match (self.request, self.order_for(seat, choice)?) {
            (Request::Actions, order) => self.orders[seat as usize] = order,
            (_, Order::Switch(member)) => self.incoming = member,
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

    #[inline]
    pub fn check_move(&self, seat: Seat, slot: u8) -> Result<(), Refusal> {
        if self.request != Request::Actions || !self.is_asked(seat) {
            return Err(Refusal::NotAsked);
        }
        let fighter = self.at(seat);
        self.check_restrictions(seat, fighter.move_in(slot).ok_or(Refusal::EmptySlot)?)?;
        match fighter.pp_in(slot) {
            0 => Err(Refusal::NoPp),
            _ => Ok(()),
        }
    }

    /// Whether the seat is asked for an action and can use none of its moves.
    pub fn must_struggle(&self, seat: Seat) -> bool {
        (0..4).all(|slot| {
            self.check_move(seat, slot)
                .is_err_and(|why| why != Refusal::NotAsked)
        })
    }

    /// Whom the move in `slot` may be aimed at: nobody if the trainer has no say in that.
    pub fn targets(&self, seat: Seat, slot: u8) -> Seats {
        let aims = self.format != Format::Single
            && self.fighter(seat).is_some_and(|fighter| {
                let target = fighter
                    .move_in(slot)
                    .map(|move_| self.target_kind(seat, move_));
                target == Some(Target::Selected) && fighter.volatile.encore.is_none()
            });
        if aims {
            self.standing.without(seat)
        } else {
            Seats::NONE
        }
    }

    #[inline]
    pub fn check_switch(&self, seat: Seat, member: u8) -> Result<(), Refusal> {
        if !self.is_asked(seat) {
            return Err(Refusal::NotAsked);
        }
        self.check_reserve(seat, member)?;
        match self.request {
            Request::Actions => self.check_escape(seat),
            _ => Ok(()),
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome, log: &mut dyn Log) {
        self.request = Request::Over(outcome);
        self.choosers = Seats::NONE;
        log.event(Event::Ended(outcome));
    }

    /// The members that could take over `seat`.
    pub(crate) fn reserves(&self, seat: Seat) -> impl Iterator<Item = u8> + Clone {
        self.roster(seat)
            .filter(move |&member| self.check_reserve(seat, member).is_ok())
    }

    /// Everything but PP that can forbid a move.
    #[inline]
    pub(crate) fn check_restrictions(&self, seat: Seat, move_: Move) -> Result<(), Refusal> {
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
        self.those(|fighter| fighter.volatile.imprisoning)
            .on(seat.side().other())
            .any(|foe| self.at(foe).knows(move_))
    }

    fn is_asked(&self, seat: Seat) -> bool {
        match self.request {
            Request::Actions => self
                .fighter(seat)
                .is_some_and(|fighter| fighter.is_free_to_choose()),
            Request::Replacement(asked) | Request::BatonPass(asked) => asked == seat,
            Request::Underway | Request::Over(_) => false,
        }
    }

    fn order_for(&self, seat: Seat, choice: Choice) -> Result<Order, Refusal> {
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
    fn check_target(&self, seat: Seat, slot: u8, target: Option<Seat>) -> Result<Seat, Refusal> {
        let mut allowed = self.targets(seat, slot);
        match target {
            _ if allowed.is_empty() => Ok(seat.opposite()),
            Some(target) if allowed.contains(target) => Ok(target),
            None if allowed.count() == 1 => allowed.next().ok_or(Refusal::BadTarget),
            _ => Err(Refusal::BadTarget),
        }
    }

    #[inline]
    fn check_reserve(&self, seat: Seat, member: u8) -> Result<(), Refusal> {
        let candidate = self
            .party(seat.side())
            .get(usize::from(member))
            .ok_or(Refusal::NoSuchMember)?;
        let ally = seat.ally();
        let is_out = |seat| self.standing.contains(seat) & (self.at(seat).member == member);
        if !self.roster(seat).contains(&member) {
            Err(Refusal::PartnersPokemon)
        } else if candidate.is_fainted() {
            Err(Refusal::Fainted)
        } else if is_out(seat) | is_out(ally) {
            Err(Refusal::AlreadyOut)
        } else if self.waiting.contains(ally) && self.orders[ally as usize] == Order::Switch(member)
        {
            Err(Refusal::AlreadyChosen)
        } else {
            Ok(())
        }
    }

    fn check_escape(&self, seat: Seat) -> Result<(), Refusal> {
        let fighter = self.at(seat);
        let passable = &fighter.passable;
        if fighter.volatile.bound.is_some() || passable.cornered_by.is_some() || passable.rooted {
            return Err(Refusal::Trapped);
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
