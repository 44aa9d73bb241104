//! Moves that narrow what the target may do.

use dex::Move;

use crate::attack::Attack;
use crate::fighter::{Timed, run_down};
use crate::play::{Play, Tried, require};
use crate::{Cause, Condition, Event, Failure, Roll, Seat};

const TAUNT_TURNS: u8 = 2;

impl Play<'_> {
    pub(super) fn bind(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        let Attack {
            user,
            target,
            move_,
            ..
        } = *attack;
        if self.left_exposed(attack) && self[target].volatile.bound.is_none() {
            let turns = self.roll_between(Roll::BindTurns, target, 3, 6);
            self[target].volatile.bound = Some(Timed {
                what: (move_, user),
                turns,
            });
            self.begin(target, Condition::Bound(move_), attack.cause());
        }
        Ok(())
    }

    pub(super) fn unbind(&mut self, who: Seat, cause: Cause) {
        if let Some(bound) = self[who].volatile.bound.take() {
            self.lift(who, Condition::Bound(bound.what.0), cause);
        }
    }

    pub(super) fn corner(&mut self, attack: &Attack) -> Tried {
        let target = attack.target;
        self.reach(attack)?;
        require(self[target].passable.cornered_by.is_none() && !self[target].has_substitute())?;
        self[target].passable.cornered_by = Some(attack.user);
        self.begin(target, Condition::NoEscape, attack.cause());
        Ok(())
    }

    /// The target's last move and its slot, if the attack hits and that move has `least_pp` left.
    fn catch_last_move(&mut self, attack: &Attack, least_pp: u8) -> Tried<(Move, u8)> {
        self.aim(attack)?;
        let target = &self[attack.target];
        let move_ = target.volatile.history.last_move.ok_or(Failure::Plain)?;
        let slot = target.slot_of(move_).ok_or(Failure::Plain)?;
        require(target.pp_in(slot) >= least_pp)?;
        Ok((move_, slot))
    }

    pub(super) fn disable(&mut self, attack: &Attack) -> Tried {
        let target = attack.target;
        let (move_, _) = self.catch_last_move(attack, 1)?;
        require(self[target].volatile.disabled.is_none())?;
        let turns = self.roll_between(Roll::DisableTurns, target, 2, 5);
        self[target].volatile.disabled = Some(Timed { what: move_, turns });
        self.begin(target, Condition::Disabled(move_), attack.cause());
        Ok(())
    }

    pub fn wear_off_disable(&mut self, seat: Seat) {
        let fighter = &mut self[seat];
        let Some(Timed { what: move_, .. }) = fighter.volatile.disabled else {
            return;
        };
        if run_down(&mut fighter.volatile.disabled).is_some() || !fighter.knows(move_) {
            fighter.volatile.disabled = None;
            self.lift(seat, Condition::Disabled(move_), Cause::Time);
        }
    }

    pub(super) fn encore(&mut self, attack: &Attack) -> Tried {
        let target = attack.target;
        let (move_, _) = self.catch_last_move(attack, 1)?;
        require(!matches!(
            move_,
            Move::Struggle | Move::Encore | Move::MirrorMove
        ))?;
        require(self[target].volatile.encore.is_none())?;
        let turns = self.roll_between(Roll::EncoreTurns, target, 3, 6);
        self[target].volatile.encore = Some(Timed { what: move_, turns });
        self.begin(target, Condition::Encore, attack.cause());
        Ok(())
    }

    pub fn wear_off_encore(&mut self, seat: Seat) {
        let fighter = &mut self[seat];
        let Some(Timed { what: move_, .. }) = fighter.volatile.encore else {
            return;
        };
        let is_used_up = fighter
            .slot_of(move_)
            .is_none_or(|slot| fighter.pp_in(slot) == 0);
        if run_down(&mut fighter.volatile.encore).is_some() || is_used_up {
            fighter.volatile.encore = None;
            self.lift(seat, Condition::Encore, Cause::Time);
        }
    }

    pub(super) fn taunt(&mut self, attack: &Attack) -> Tried {
        self.aim(attack)?;
        require(self[attack.target].volatile.taunt_turns == 0)?;
        self[attack.target].volatile.taunt_turns = TAUNT_TURNS;
        self.begin(attack.target, Condition::Taunt, attack.cause());
        Ok(())
    }

    pub(super) fn torment(&mut self, attack: &Attack) -> Tried {
        self.aim(attack)?;
        self.impose(attack, Condition::Torment, |target| {
            &mut target.volatile.tormented
        })
    }

    /// It fails unless a foe shares a move with the user. One that has left its seat empty counts.
    pub(super) fn imprison(&mut self, attack: &Attack) -> Tried {
        require(!self[attack.user].volatile.imprisoning)?;
        self.press(attack.user, Move::Imprison, self.foes(attack.user));
        let side = attack.user.side().other();
        let mut foes = self.seats().on(side).take(self.party(side).len());
        let user = &self[attack.user];
        require(foes.any(|foe| self[foe].known_moves().any(|move_| user.knows(move_))))?;
        self.impose(attack, Condition::Imprison, |user| {
            &mut user.volatile.imprisoning
        })
    }

    pub(super) fn spite(&mut self, attack: &Attack) -> Tried {
        let who = attack.target;
        let (move_, slot) = self.catch_last_move(attack, 2)?;
        let wanted = self.roll_between(Roll::Spite, who, 2, 5);
        let amount = self[who].take_pp(slot, wanted);
        self.emit(Event::PpLost {
            who,
            move_,
            amount,
            cause: attack.cause(),
        });
        if self[who].pp_in(slot) == 0 {
            self.interrupt(who);
        }
        Ok(())
    }
}
