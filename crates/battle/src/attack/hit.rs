//! A hit landing, and what answers it.

use core::hint::cold_path;

use dex::{Item, Move, Type};

use super::matchup::Matchup;
use super::memory::Mark;
use super::{Attack, Blow};
use crate::fighter::Wound;
use crate::items::resist_berry;
use crate::play::{Play, Tried};
use crate::rarely::rarely;
use crate::{Boost, Cause, Condition, Effectiveness, Event, Roll, Seat, Status};

impl Attack {
    /// For Counter, Mirror Coat and thawing, Hidden Power is always physical.
    fn wounds_physically(&self) -> bool {
        self.move_ == Move::HiddenPower || self.type_.is_physical()
    }
}

impl Play<'_> {
    /// An ordinary damaging move.
    pub fn hit(&mut self, attack: &mut Attack) -> Tried {
        self.aim(attack)?;
        self.strike(attack)
    }

    /// One hit by the damage formula, from a move that has passed its accuracy check.
    pub fn strike(&mut self, attack: &mut Attack) -> Tried {
        let matchup = self.matchup(attack)?;
        let critical = self.is_critical(attack);
        let damage = self.damage(attack, matchup, critical);
        let damage = self.after_resist_berry(attack, matchup, damage);
        let damage = self.vary(attack.target, damage);
        self.land(attack, damage, matchup.effectiveness(), critical);
        Ok(())
    }

    #[inline(always)]
    pub fn after_resist_berry(&mut self, attack: &Attack, matchup: Matchup, damage: u32) -> u32 {
        let who = attack.target;
        let applies = || match attack.type_ {
            Type::Normal => attack.move_ != Move::Struggle,
            _ => matchup.effectiveness() == Effectiveness::Super,
        };
        match resist_berry(attack.type_) {
            Some(item) if self[who].holds(item) && applies() && !self[who].has_substitute() => {
                self.use_up(who, item);
                self.emit(Event::HitWeakened { who, item });
                damage / 2
            }
            _ => damage,
        }
    }

    /// Deals `damage` to the target or its substitute. A faint is announced later, by `knock_out`.
    pub fn land(
        &mut self,
        attack: &mut Attack,
        damage: u32,
        effectiveness: Effectiveness,
        critical: bool,
    ) {
        let who = attack.target;
        let substitute_hp = self[who].substitute_hp();
        attack.has_hit = true;
        attack.blow.met_substitute = substitute_hp != 0;
        attack.blow.reached_body = substitute_hp == 0;
        if rarely(attack.blow.met_substitute) {
            attack.blow.dealt = damage.min(substitute_hp.into()) as u16;
            self[who].passable.substitute_hp -= attack.blow.dealt;
            self.emit(Event::SubstituteHit {
                who,
                effectiveness,
                critical,
            });
            if !self[who].has_substitute() {
                self.lift(who, Condition::Substitute, Cause::Move(attack.move_));
            }
        } else {
            let (dealt, saviour) = self.spare(attack, damage);
            attack.blow.dealt = dealt;
            self[who].hp -= dealt;
            self.emit(Event::Hit {
                who,
                hp: self[who].hp,
                effectiveness,
                critical,
            });
            self.hang_on(who, saviour);
            self.remember_wound(attack);
        }
    }

    /// The HP that `damage` takes from the target's body, and what saved its last point.
    pub(super) fn spare(&mut self, attack: &mut Attack, damage: u32) -> (u16, Option<Cause>) {
        let who = attack.target;
        attack.blow.band_holds |=
            self[who].holds(Item::FocusBand) && self.one_in(Roll::FocusBand, who, 10);
        let fighter = &self[who];
        let saviour = if damage < u32::from(fighter.hp) {
            return (damage as u16, None);
        } else if attack.move_ == Move::SuperFang {
            return (fighter.hp, None);
        } else if fighter.this_turn.enduring {
            Some(Cause::Move(Move::Endure))
        } else if attack.blow.band_holds {
            Some(Cause::Item(Item::FocusBand))
        } else if attack.move_ == Move::FalseSwipe {
            None
        } else if fighter.holds(Item::FocusSash) && fighter.is_healthy() {
            Some(Cause::Item(Item::FocusSash))
        } else {
            return (fighter.hp, None);
        };
        (fighter.hp - 1, saviour)
    }

    #[inline(always)]
    pub(super) fn hang_on(&mut self, who: Seat, saviour: Option<Cause>) {
        let Some(cause) = saviour else { return };
        cold_path();
        if cause == Cause::Item(Item::FocusSash) {
            self.use_up(who, Item::FocusSash);
        }
        self.show_item(who, cause);
        self.emit(Event::HungOn { who, cause });
    }

    fn remember_wound(&mut self, attack: &Attack) {
        let (dealt, from) = (attack.blow.dealt, attack.user);
        let fighter = &mut self[attack.target];
        let wound = (dealt != 0).then_some(Wound {
            damage: dealt,
            from,
        });
        if attack.wounds_physically() {
            fighter.this_turn.physical_wound = wound;
        } else {
            fighter.this_turn.special_wound = wound;
        }
        if !matches!(attack.move_, Move::FutureSight | Move::DoomDesire) {
            fighter.store_for_bide(dealt, from);
        }
    }

    #[inline]
    pub fn was_wounded(&self, seat: Seat) -> bool {
        let this_turn = &self[seat].this_turn;
        this_turn.physical_wound.is_some() || this_turn.special_wound.is_some()
    }

    /// Announces the target's faint, if the move brought it about, with its parting shots.
    #[inline]
    pub(super) fn knock_out(&mut self, attack: &Attack) {
        if rarely(self[attack.target].hp == 0) && self.standing.contains(attack.target) {
            self.fell(attack);
        }
    }

    #[cold]
    fn fell(&mut self, attack: &Attack) {
        let &Attack { user, target, .. } = attack;
        self.faint_if_spent(target);
        if target.side() != user.side() && self[user].hp != 0 {
            self.avenge(attack);
        }
    }

    /// Rage, thawing, abilities and items, after each hit and after each other move.
    #[inline]
    pub fn react(&mut self, attack: &mut Attack) {
        let blow = &attack.blow;
        if (blow.dealt != 0) | blow.finds_old_wound | blow.status_given.is_some() {
            self.react_to_harm(attack);
        } else {
            self.abilities_cure();
            self.curing_items();
        }
        let blow = &mut attack.blow;
        *blow = Blow {
            met_substitute: blow.met_substitute,
            band_holds: blow.band_holds,
            is_in_volley: blow.is_in_volley,
            ..Blow::default()
        };
    }

    fn react_to_harm(&mut self, attack: &Attack) {
        let Attack {
            user, target, blow, ..
        } = *attack;
        let counts = blow.mark.is_none_or(|mark| mark == Mark::Landed);
        let was_wounded = counts
            && if blow.reached_body {
                blow.dealt != 0
            } else {
                blow.finds_old_wound
            };
        if was_wounded && self[target].hp != 0 {
            self.build_rage(attack);
            if self[target].has_status(Status::Freeze)
                && blow.reached_body
                && attack.type_ == Type::Fire
                && !attack.wounds_physically()
            {
                self.cure(target, Cause::Move(attack.move_));
            }
        }
        if let Some(status) = blow.status_given {
            cold_path();
            self.synchronize(target, user, status);
        }
        if was_wounded {
            self.ability_after_hit(attack);
        }
        self.abilities_cure();
        self.curing_items();
        if was_wounded {
            self.kings_rock(attack);
        }
        if counts && blow.dealt != 0 {
            self.shell_bell(attack);
        }
    }

    fn build_rage(&mut self, &Attack { user, target, .. }: &Attack) {
        if rarely(self[target].volatile.raging) && user.side() != target.side() {
            self.shift_stage(target, Boost::Attack, 1, Cause::Move(Move::Rage));
        }
    }
}
