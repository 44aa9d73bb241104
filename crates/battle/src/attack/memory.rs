//! What is remembered of a move once it is done with a target, as in Emerald's `Cmd_moveend`.

use core::hint::{cold_path, select_unpredictable};

use dex::{Ability, Move, Target};

use super::Attack;
use crate::alerts::Alerts;
use crate::among::among;
use crate::fighter::Strike;
use crate::play::{Play, Tried};
use crate::rarely::rarely;
use crate::{Failure, Seat};

/// What the cartridge makes of a move afterwards, which is not always what the player saw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Abilities, items, Mirror Move and Conversion 2 may answer it.
    Landed,
    Missed,
    /// It is as if no move had been used.
    Unrecorded,
}

impl Mark {
    /// Most failures that have a message of their own are never marked as failures.
    fn of(tried: Tried) -> Self {
        use Ability::{Levitate, Sturdy, VoltAbsorb, WaterAbsorb, WonderGuard};
        match tried {
            Err(Failure::Safeguard) => Self::Unrecorded,
            Err(
                Failure::Plain
                | Failure::Missed
                | Failure::Protected
                | Failure::Immune
                | Failure::Ability(_, Levitate | Sturdy | VoltAbsorb | WaterAbsorb | WonderGuard),
            ) => Self::Missed,
            _ => Self::Landed,
        }
    }
}

impl Play<'_> {
    pub(super) fn mark(&self, attack: &Attack, tried: Tried) -> Mark {
        let mark = attack.blow.mark.unwrap_or(Mark::of(tried));
        match attack.move_ {
            // It checks each target afresh, and has its own messages for these two.
            Move::TeeterDance if matches!(tried, Err(Failure::Plain | Failure::Safeguard)) => {
                Mark::Landed
            }
            Move::TeeterDance => mark,
            _ if mark == Mark::Landed && self.is_protected_from(attack) => Mark::Missed,
            _ => mark,
        }
    }

    /// Whom the cartridge takes for the target of a move that never gets to pick one.
    pub(super) fn faced_by(&self, attack: &Attack) -> Seat {
        let user = attack.user;
        match self.target_kind(user, attack.move_) {
            Target::User => user,
            Target::Depends => self.foes(user).next().unwrap_or(user),
            _ => self.lightning_rod(attack).unwrap_or(attack.target),
        }
    }

    pub(super) fn remember(&mut self, attack: &Attack, tried: Tried, mark: Mark) {
        if mark == Mark::Unrecorded {
            return;
        }
        let &Attack {
            mut user,
            mut target,
            move_,
            ..
        } = attack;
        let chosen = (!attack.leaves_no_trace).then_some(attack.chosen);
        let used = chosen.filter(|_| attack.has_begun);
        if self[user].alerts.has(Alerts::RESTRICTION) {
            cold_path();
            let escapes_lock = attack.brought_item || move_ == Move::TripleKick && tried.is_err();
            self[user].commit_to(used.filter(|_| !escapes_lock));
        }
        if attack.is_snatched || move_.target() == Target::Depends {
            (user, target) = self.parties_on_record(attack);
        }
        if attack.is_announced {
            self[user].volatile.history.last_announced = chosen;
        }
        if chosen == Some(Move::BatonPass) {
            return;
        }
        self[user].volatile.history.last_move = used;
        if rarely(self[user].volatile.protect_streak != 0)
            && (used.is_none() || !matches!(move_, Move::Protect | Move::Detect | Move::Endure))
        {
            self[user].volatile.protect_streak = 0;
        }

        let has_landed = used.is_some() & (mark == Mark::Landed);
        let dragged_in = among!(move_, Move::{Roar, Whirlwind}) & tried.is_ok();
        let can_be_mirrored = (user != target) & self.standing.contains(user);
        let history = &mut self[target].volatile.history;
        let strike = Strike {
            move_,
            type_: attack.type_,
            from: user,
        };
        history.struck_by = select_unpredictable(has_landed & !dragged_in, Some(strike), None);
        let is_taken = has_landed & can_be_mirrored & attack.chosen.copied_by_mirror_move();
        for taken in [&mut history.taken, &mut history.taken_from[user as usize]] {
            *taken = select_unpredictable(is_taken, used, *taken);
        }
    }

    /// The user and the target, as the cartridge has them after Snatch or a move that finds its own.
    #[cold]
    fn parties_on_record(&self, attack: &Attack) -> (Seat, Seat) {
        let &Attack {
            user,
            target,
            move_,
            ..
        } = attack;
        if user != target && attack.is_snatched {
            (target, user)
        } else if user == target
            && attack.has_begun
            && move_.target() == Target::Depends
            && move_ != Move::MagicCoat
        {
            (user, self.faced_by(attack))
        } else {
            (user, target)
        }
    }

    /// The move ends only once the newcomer is in `seat`, so it is taken for the user.
    pub fn remember_baton_pass(&mut self, seat: Seat, chosen: Option<Move>) {
        let newcomer = &mut self[seat];
        newcomer.volatile.history.last_announced = chosen;
        if chosen != Some(Move::BatonPass) {
            newcomer.volatile.history.last_move = chosen;
            newcomer.commit_to(chosen);
        }
    }
}
