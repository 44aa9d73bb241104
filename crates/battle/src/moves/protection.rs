//! Moves that block, turn back, steal or draw other moves.

use dex::Move;

use super::support::Flag;
use crate::alerts::Alerts;
use crate::attack::Attack;
use crate::play::{Play, Tried, require, require_or};
use crate::rarely::rarely;
use crate::{Cause, Condition, Event, Failure, Roll, Seat, Seats};

/// The odds after each success in a row. The cartridge's table has four entries; the last here
/// stands for what it finds past the end.
const PROTECT_ODDS: [u16; 5] = [1, 2, 4, 8, 550];

impl Play<'_> {
    /// Protect, Detect and Endure, which fail if nobody is left to act.
    pub(super) fn brace(&mut self, attack: &Attack) -> Tried {
        let user = attack.user;
        let streak = core::mem::take(&mut self[user].volatile.protect_streak);
        require(
            !self.waiting.is_empty()
                && self.one_in(Roll::Protect, user, PROTECT_ODDS[usize::from(streak)]),
        )?;
        self[user].volatile.protect_streak = (streak + 1).min(PROTECT_ODDS.len() as u8 - 1);
        match attack.move_ {
            Move::Endure => self.impose(attack, Condition::Endure, |user| {
                &mut user.this_turn.enduring
            }),
            _ => self.impose(attack, Condition::Protect, |user| {
                &mut user.this_turn.protected
            }),
        }
    }

    pub(super) fn substitute(&mut self, attack: &Attack) -> Tried {
        let user = attack.user;
        let cost = self[user].share(4);
        require(!self[user].has_substitute())?;
        require_or(self[user].hp > cost, Failure::TooWeak)?;
        self.hurt(user, cost, Cause::Cost);
        self[user].passable.substitute_hp = cost;
        self.begin(user, Condition::Substitute, attack.cause());
        self.unbind(user, attack.cause());
        Ok(())
    }

    pub(super) fn lie_in_wait(
        &mut self,
        attack: &Attack,
        condition: Condition,
        flag: Flag,
    ) -> Tried {
        require(!self.waiting.is_empty())?;
        self.impose(attack, condition, flag)
    }

    pub(super) fn follow_me(&mut self, attack: &Attack) -> Tried {
        self.team_mut(attack.user.side()).centre_of_attention = Some(attack.user);
        self.begin(attack.user, Condition::FollowMe, attack.cause());
        Ok(())
    }

    /// Returns whether the target's Magic Coat has turned the move round.
    pub fn bounce_move(&mut self, attack: &mut Attack) -> bool {
        let Attack {
            user,
            target,
            move_,
            ..
        } = *attack;
        let bounces = rarely(self[target].this_turn.magic_coat) && move_.bounced_by_magic_coat();
        if bounces {
            self[target].this_turn.magic_coat = false;
            self.hand_over(attack, target, Move::MagicCoat);
            attack.target = self.decoy(target).unwrap_or(user);
        }
        bounces
    }

    /// Each snatcher in turn takes the move from the one before.
    #[inline(always)]
    pub fn snatch_move(&mut self, attack: &mut Attack) {
        if self.alerts.has(Alerts::SNATCH) && attack.move_.stolen_by_snatch() {
            self.pass_among_snatchers(attack);
        }
    }

    #[cold]
    fn pass_among_snatchers(&mut self, attack: &mut Attack) {
        for thief in self.queue {
            if self.standing.contains(thief)
                && core::mem::take(&mut self[thief].this_turn.snatching)
            {
                attack.target = if attack.target == attack.user {
                    thief
                } else {
                    attack.user
                };
                attack.is_snatched = true;
                self.hand_over(attack, thief, Move::Snatch);
            }
        }
    }

    fn hand_over(&mut self, attack: &mut Attack, who: Seat, with: Move) {
        self.press(who, with, Seats::only(attack.user));
        attack.user = who;
        self.emit(Event::TookOver {
            who,
            move_: attack.move_,
            with,
        });
    }
}
