//! Damaging moves that may do something more.

use dex::{Ability, Type};

use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::play::{Play, Tried, require};
use crate::{Boost, Event, Roll, Seat, SideCondition, Status};

impl Play<'_> {
    /// Rolls the move's chance, which Serene Grace doubles.
    fn added_effect_comes(&mut self, attack: &Attack) -> bool {
        let mut chance = u16::from(attack.move_.effect_chance());
        if chance < 100 && self.ability_acts(attack.user, Ability::SereneGrace) {
            chance *= 2;
        }
        chance >= 100 || self.roll(Roll::AddedEffect, attack.target, 100) < chance
    }

    /// Whether the hit left a target whose body it could affect.
    pub(super) fn left_exposed(&self, attack: &Attack) -> bool {
        self[attack.target].hp != 0 && !attack.blow.met_substitute
    }

    pub fn is_open_to_added_effect(&mut self, attack: &Attack) -> bool {
        self.left_exposed(attack) && !self.ability_acts(attack.target, Ability::ShieldDust)
    }

    fn target_takes_added_effect(&mut self, attack: &Attack) -> bool {
        self.added_effect_comes(attack) && self.is_open_to_added_effect(attack)
    }

    fn target_takes_ailment(&mut self, attack: &Attack) -> bool {
        self.target_takes_added_effect(attack)
            && !self.has_screen(attack.target, SideCondition::Safeguard)
    }

    pub(super) fn maybe_inflict(&mut self, attack: &mut Attack, status: Status) {
        if self.target_takes_ailment(attack) {
            let target = &self[attack.target];
            if status == Status::BadPoison
                && target.status.is_none()
                && (target.has_type(Type::Poison) || target.has_type(Type::Steel))
            {
                attack.blow.mark = Some(Mark::Missed);
            }
            self.give_status(attack, status);
        }
    }

    pub(super) fn hit_and_inflict(&mut self, attack: &mut Attack, status: Status) -> Tried {
        self.hit(attack)?;
        self.maybe_inflict(attack, status);
        Ok(())
    }

    pub(super) fn tri_attack(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self.target_takes_ailment(attack) {
            let kind = usize::from(self.roll(Roll::TriAttack, attack.target, 3));
            self.give_status(
                attack,
                [Status::Burn, Status::Freeze, Status::Paralysis][kind],
            );
        }
        Ok(())
    }

    pub(super) fn hit_and_confuse(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self.target_takes_ailment(attack) {
            self.try_confusion(attack.target, attack.cause());
        }
        Ok(())
    }

    pub fn flinch(&mut self, who: Seat) {
        if self.waiting.contains(who) && !self.ability_acts(who, Ability::InnerFocus) {
            self[who].this_turn.flinched = true;
        }
    }

    pub(super) fn hit_and_flinch(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self.target_takes_added_effect(attack) {
            self.flinch(attack.target);
        }
        Ok(())
    }

    pub(super) fn fake_out(&mut self, attack: &mut Attack) -> Tried {
        require(self[attack.user].volatile.turns_out <= 1)?;
        self.hit(attack)?;
        if self.is_open_to_added_effect(attack) {
            self.flinch(attack.target);
        }
        Ok(())
    }

    pub(super) fn snore(&mut self, attack: &mut Attack) -> Tried {
        require(self[attack.user].has_status(Status::Sleep))?;
        self.hit_and_flinch(attack)
    }

    pub(super) fn hit_and_lower(&mut self, attack: &mut Attack, stat: Boost) -> Tried {
        self.hit(attack)?;
        if self.target_takes_added_effect(attack) {
            match self.stage_guard(attack.target, stat) {
                Some(guard) => self.log.unseen(guard),
                None => _ = self.shift_stage(attack.target, stat, -1, attack.cause()),
            }
        }
        Ok(())
    }

    pub(super) fn hit_and_raise(&mut self, attack: &mut Attack, stats: &[Boost]) -> Tried {
        self.hit(attack)?;
        // Only a rise of several stats goes through the routine that marks a stat at its limit.
        if self.added_effect_comes(attack)
            && (1..stats.len()).contains(&self.shift_own_stages(attack, stats, 1))
        {
            attack.blow.mark = Some(Mark::Missed);
        }
        Ok(())
    }

    pub(super) fn hit_and_tire(&mut self, attack: &mut Attack, stats: &[Boost], by: i8) -> Tried {
        self.hit(attack)?;
        if self.shift_own_stages(attack, stats, -by) < stats.len() {
            attack.blow.mark = Some(Mark::Missed);
        }
        Ok(())
    }

    /// Returns how many of them moved.
    fn shift_own_stages(&mut self, attack: &Attack, stats: &[Boost], by: i8) -> usize {
        let moves = |&&stat: &&Boost| self.shift_stage(attack.user, stat, by, attack.cause());
        stats.iter().filter(moves).count()
    }

    /// Until the user chooses another move, each hit that it takes raises its Attack.
    pub(super) fn rage(&mut self, attack: &mut Attack) -> Tried {
        self.aim(attack)?;
        self[attack.user].volatile.raging |= !self[attack.target].has_substitute();
        self.strike(attack)
    }

    pub(super) fn pay_day(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        self.emit(Event::CoinsScattered);
        Ok(())
    }
}
