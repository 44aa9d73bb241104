//! Moves whose purpose is a status, confusion, infatuation or a nightmare.

use dex::{Ability, Move, Type};

use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::play::{Play, Tried, require, require_or};
use crate::stages::MAX_STAGE;
use crate::status::ability_prevents;
use crate::{Boost, Cause, Condition, Failure, SideCondition, Status};

impl Play<'_> {
    pub(super) fn check_safeguard(&self, attack: &Attack) -> Tried {
        require_or(
            !self.has_screen(attack.target, SideCondition::Safeguard),
            Failure::Safeguard,
        )
    }

    pub(super) fn give_status(&mut self, attack: &mut Attack, status: Status) {
        if self.try_status(attack.target, status, attack.cause()) {
            attack.blow.status_given = Some(status);
        }
    }

    /// Only the paralysing moves heed the type chart, so Glare fails against a Ghost.
    pub(super) fn inflict(&mut self, attack: &mut Attack, status: Status) -> Tried {
        let target = &self[attack.target];
        let stopped = self.stopped_by_ability(attack.target);
        let is_prevented = ability_prevents(target.ability, status);
        // The order of these checks decides what the move counts as afterwards.
        let is_checked_first = !matches!(status, Status::Sleep | Status::Burn);
        require_or(!(is_prevented && is_checked_first), stopped)?;
        require(!target.has_substitute())?;
        match status {
            Status::Paralysis => _ = self.matchup(attack)?,
            Status::Sleep if !target.has_status(status) => {
                require_or(!self.hears_uproar(attack.target), Failure::Uproar)?;
            }
            Status::Burn if !target.has_status(status) => {
                require_or(!target.has_type(Type::Fire), Failure::Immune)?;
            }
            _ => {}
        }
        self.check_status(attack.target, status)?;
        self.aim(attack)?;
        self.check_safeguard(attack)?;
        self.give_status(attack, status);
        Ok(())
    }

    pub(super) fn confuse(&mut self, attack: &Attack) -> Tried {
        let target = &self[attack.target];
        require_or(
            target.ability != Ability::OwnTempo,
            self.stopped_by_ability(attack.target),
        )?;
        require(!target.has_substitute())?;
        require_or(!target.is_confused(), Failure::AlreadyConfused)?;
        self.aim(attack)?;
        self.check_safeguard(attack)?;
        self.try_confusion(attack.target, attack.cause());
        Ok(())
    }

    /// Swagger and Flatter raise the stat even if the target cannot be confused.
    pub(super) fn provoke(&mut self, attack: &mut Attack, stat: Boost, by: i8) -> Tried {
        let target = attack.target;
        require_or(!self[target].has_substitute(), Failure::Missed)?;
        self.aim(attack)?;
        require(!self[target].is_confused() || self[target].stage(stat) < MAX_STAGE)?;
        if !self.shift_stage(target, stat, by, attack.cause()) {
            attack.blow.mark = Some(Mark::Missed);
        }
        if self[target].ability == Ability::OwnTempo {
            self.shield(target, Cause::Ability(target, Ability::OwnTempo));
        } else if self.check_safeguard(attack).is_err() {
            self.shield(target, Cause::Move(Move::Safeguard));
            attack.blow.mark = Some(Mark::Unrecorded);
        } else {
            self.try_confusion(target, attack.cause());
        }
        Ok(())
    }

    pub(super) fn attract(&mut self, attack: &Attack) -> Tried {
        self.aim(attack)?;
        self.check_infatuation(attack.target, attack.user)?;
        self.infatuate(attack.target, attack.user, attack.cause());
        Ok(())
    }

    pub(super) fn nightmare(&mut self, attack: &Attack) -> Tried {
        let target = &self[attack.target];
        require(target.has_status(Status::Sleep) && !target.has_substitute())?;
        self.impose(attack, Condition::Nightmare, |target| {
            &mut target.volatile.nightmare
        })
    }
}
