//! Whom a move ends up aimed at.

use core::hint::select_unpredictable;

use dex::{Ability, Move, Target, Type};

use super::Attack;
use crate::among::among;
use crate::play::Play;
use crate::roll::pick;
use crate::{Battle, Roll, Seat, Seats};

impl Battle {
    pub(crate) fn target_kind(&self, user: Seat, move_: Move) -> Target {
        match move_ {
            Move::Curse if !self.at(user).has_type(Type::Ghost) => Target::User,
            _ => move_.target(),
        }
    }

    /// The seat in which a foe of `user` used Follow Me, whoever stands there now.
    pub(crate) fn decoy(&self, user: Seat) -> Option<Seat> {
        let centre = self.team(user.side().other()).centre_of_attention;
        centre.filter(|&seat| self.standing.contains(seat))
    }

    pub(crate) fn targets_of(&self, attack: &Attack) -> Seats {
        match attack.move_.target() {
            Target::BothFoes => self.foes(attack.user),
            Target::AllOthers => self.standing.without(attack.user),
            _ => Seats::only(attack.target),
        }
    }
}

impl Play<'_> {
    /// The first target of `move_`. `aim` is the trainer's wish; without one, a foe is drawn.
    #[inline(always)]
    pub fn resolve_target(&mut self, user: Seat, move_: Move, aim: Option<Seat>) -> Seat {
        let kind = move_.target();
        let is_plain = matches!(kind, Target::Selected | Target::User)
            & !among!(move_, Move::{Bide, Curse, HelpingHand, SleepTalk})
            & self.team(user.side().other()).centre_of_attention.is_none();
        match aim {
            Some(aim) if is_plain & self.standing.contains(aim) => {
                let target = select_unpredictable(kind == Target::User, user, aim);
                debug_assert_eq!(target, self.find_target(user, move_, Some(aim)));
                target
            }
            _ => self.find_target(user, move_, aim),
        }
    }

    fn find_target(&mut self, user: Seat, move_: Move, aim: Option<Seat>) -> Seat {
        let first_foe = self.foes(user).next();
        let target = match (move_, self.target_kind(user, move_)) {
            (Move::Counter | Move::MirrorCoat, _) => self
                .wound_to_return(user, move_)
                .map(|wound| self.decoy(user).unwrap_or(wound.from)),
            (Move::Bide, _) if self[user].volatile.lock.is_some() => aim
                .filter(|&aim| self.standing.contains(aim))
                .or_else(|| self.any_foe(user)),
            (Move::HelpingHand, _) => {
                Some(user.ally()).filter(|&ally| self.standing.contains(ally))
            }
            (Move::SleepTalk, _) | (_, Target::BothFoes | Target::AllOthers | Target::FoeSide) => {
                first_foe
            }
            (_, Target::User | Target::Depends) => None,
            (_, Target::RandomFoe) if aim.is_some() => self.any_foe(user),
            (_, Target::RandomFoe | Target::Selected) => self.decoy(user).or_else(|| match aim {
                Some(aim) if self.standing.contains(aim) => Some(aim),
                Some(aim) if aim == user.ally() && self.standing.contains(user.opposite()) => {
                    Some(user.opposite())
                }
                Some(_) => first_foe,
                None => self.any_foe(user),
            }),
        };
        target.unwrap_or(user)
    }

    fn any_foe(&mut self, user: Seat) -> Option<Seat> {
        pick(self.dice, Roll::Target, user, self.battle.foes(user))
    }

    /// The foe whose Lightning Rod draws an Electric move away from its target.
    #[inline]
    pub(super) fn lightning_rod(&self, attack: &Attack) -> Option<Seat> {
        (attack.type_ == Type::Electric).then(|| self.find_rod(attack))?
    }

    #[cold]
    fn find_rod(&self, attack: &Attack) -> Option<Seat> {
        let has_rod = |seat: Seat| self[seat].ability == Ability::LightningRod;
        let can_be_drawn = attack.move_.target() == Target::Selected
            && !has_rod(attack.target)
            && self.decoy(attack.user).is_none();
        let foes = can_be_drawn.then(|| self.foes(attack.user))?;
        self.queue
            .into_iter()
            .find(|&seat| foes.contains(seat) && has_rod(seat))
    }
}
