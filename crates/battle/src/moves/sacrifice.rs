//! Moves that cost their user HP, or count on its fainting.

use dex::{Ability, Move, Type};

use crate::attack::Attack;
use crate::play::{Play, Tried, require};
use crate::stages::MAX_STAGE;
use crate::{Boost, Cause, Condition, Event, Failure};

impl Play<'_> {
    /// The user loses one `parts`-th of the damage that it deals.
    pub(super) fn hit_with_recoil(&mut self, attack: &mut Attack, parts: u16) -> Tried {
        self.hit(attack)?;
        if attack.move_ == Move::Struggle || !self.ability_acts(attack.user, Ability::RockHead) {
            self.hurt(
                attack.user,
                (attack.blow.dealt / parts).max(1),
                Cause::Recoil,
            );
        }
        Ok(())
    }

    /// A kick that misses costs half of what it would have dealt, unless the target is immune.
    pub(super) fn jump_kick(&mut self, attack: &mut Attack) -> Tried {
        let Err(why) = self.aim(attack) else {
            return self.strike(attack);
        };
        let matchup = self.matchup(attack)?;
        self.report(attack, Err(why));
        attack.blow.is_reported = true;
        let damage = self.damage(attack, matchup, false);
        let damage = self.vary(attack.target, damage) / 2;
        let damage = damage.min(self[attack.target].share(2).into()).max(1);
        self.hurt(attack.user, damage as u16, Cause::Crash);
        Err(why)
    }

    /// The user's faint is announced after its targets'.
    pub(super) fn explode(&mut self, attack: &Attack) -> Tried {
        if let Some(damp) = self.find_ability(self.standing, Ability::Damp) {
            return Err(self.stopped_by_ability(damp));
        }
        self.lose_hp(attack.user, u16::MAX, Cause::Cost);
        Ok(())
    }

    /// It cannot miss, and the user faints even if Protect or a substitute is in the way.
    pub(super) fn memento(&mut self, attack: &mut Attack) -> Tried {
        const STATS: [Boost; 2] = [Boost::Attack, Boost::SpAttack];
        let target = attack.target;
        let reached = self.check_protection(attack);
        require(
            reached.is_err()
                || STATS
                    .iter()
                    .any(|&stat| self[target].stage(stat) > -MAX_STAGE),
        )?;
        self.lose_hp(attack.user, u16::MAX, Cause::Cost);
        reached?;
        if self[target].has_substitute() {
            return attack.fail_unmarked(Failure::Plain);
        }
        self.lower_target(attack, &STATS, 2);
        Ok(())
    }

    pub(super) fn belly_drum(&mut self, attack: &Attack) -> Tried {
        let user = &self[attack.user];
        require(user.stage(Boost::Attack) < MAX_STAGE && user.hp > user.share(2))?;
        self.hurt(attack.user, user.share(2), Cause::Cost);
        self.shift_stage(attack.user, Boost::Attack, 2 * MAX_STAGE, attack.cause());
        Ok(())
    }

    pub(super) fn curse(&mut self, attack: &Attack) -> Tried {
        let &Attack { user, target, .. } = attack;
        if !self[user].has_type(Type::Ghost) {
            let changes = [(Boost::Speed, -1), (Boost::Attack, 1), (Boost::Defense, 1)];
            let moved = changes.map(|(stat, by)| self.shift_stage(user, stat, by, attack.cause()));
            return require(moved.contains(&true));
        }
        require(!self[target].has_substitute() && !self[target].passable.cursed)?;
        self.reach(attack).or(Err(Failure::Plain))?;
        self[target].passable.cursed = true;
        self.lose_hp(user, self[user].share(2), Cause::Cost);
        self.begin(target, Condition::Curse, attack.cause());
        Ok(())
    }

    /// The target's Grudge and Destiny Bond fall on the foe that has knocked it out.
    pub fn avenge(&mut self, attack: &Attack) {
        let &Attack { user, target, .. } = attack;
        // It goes by the slot that was ordered, and empties that of the party member too.
        if self[target].volatile.grudge
            && let Some(slot) = self.orders[user as usize].slot()
            && let Some(move_) = self[user].move_in(slot)
        {
            let amount = self[user].take_pp(slot, u8::MAX);
            if let Some(own) = &mut self.member_mut(user).moves[usize::from(slot)] {
                own.pp = 0;
            }
            self.emit(Event::PpLost {
                who: user,
                move_,
                amount,
                cause: Cause::Move(Move::Grudge),
            });
        }
        if self[target].volatile.destiny_bond && !attack.blow.is_in_volley {
            self.hurt(user, u16::MAX, Cause::Move(Move::DestinyBond));
        }
    }
}
