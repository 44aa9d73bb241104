//! Moves that only change stat stages.

use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::play::{Play, Tried, require};
use crate::stages::MAX_STAGE;
use crate::{Boost, Event};

impl Play<'_> {
    pub(super) fn raise(&mut self, attack: &Attack, stats: &[Boost], by: i8) -> Tried {
        for &stat in stats {
            self.change_stage(attack.user, stat, by, attack.cause());
        }
        Ok(())
    }

    pub(super) fn lower(&mut self, attack: &mut Attack, stat: Boost, by: i8) -> Tried {
        require(!self[attack.target].has_substitute())?;
        self.aim_and_lower(attack, &[stat], by)
    }

    /// The move counts as a miss if a stat can fall no further, though not if a guard stops it.
    pub(super) fn lower_target(&mut self, attack: &mut Attack, stats: &[Boost], by: i8) {
        let target = attack.target;
        let is_at_limit = |&stat: &Boost| {
            self[target].stage(stat) == -MAX_STAGE && self.stage_guard(target, stat).is_none()
        };
        attack.blow.mark = Some(if stats.iter().any(is_at_limit) {
            Mark::Missed
        } else {
            Mark::Landed
        });
        self.lower_stages(target, stats, by, attack.cause());
    }

    fn aim_and_lower(&mut self, attack: &mut Attack, stats: &[Boost], by: i8) -> Tried {
        let target = attack.target;
        self.aim(attack)?;
        let lands = stats
            .iter()
            .any(|&stat| self[target].stage(stat) > -MAX_STAGE);
        self.lower_target(attack, stats, by);
        attack.blow.is_reported = true;
        require(lands)
    }

    /// It gets past a substitute.
    pub(super) fn tickle(&mut self, attack: &mut Attack) -> Tried {
        self.aim_and_lower(attack, &[Boost::Attack, Boost::Defense], 1)
            .inspect_err(|_| attack.blow.mark = Some(Mark::Missed))
    }

    /// It also doubles Rollout and Ice Ball.
    pub(super) fn defense_curl(&mut self, attack: &Attack) -> Tried {
        self[attack.user].volatile.curled = true;
        self.raise(attack, &[Boost::Defense], 1)
    }

    pub(super) fn minimize(&mut self, attack: &Attack) -> Tried {
        self[attack.user].volatile.minimized = true;
        self.raise(attack, &[Boost::Evasion], 1)
    }

    pub(super) fn haze(&mut self) -> Tried {
        for fighter in &mut self.fighters {
            fighter.passable.stages = Default::default();
        }
        self.emit(Event::StagesReset);
        Ok(())
    }

    pub(super) fn psych_up(&mut self, &Attack { user, target, .. }: &Attack) -> Tried {
        self[user].passable.stages = self[target].passable.stages;
        self.alert_curing_item(user);
        self.emit(Event::StagesCopied {
            who: user,
            from: target,
        });
        Ok(())
    }
}
