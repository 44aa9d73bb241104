//! Sleep, poison, burns, freezing and paralysis, and also confusion and infatuation.

use dex::{Ability, Gender, Type};

use crate::alerts::Alerts;
use crate::fighter::Progress;
use crate::play::{Play, Tried, require, require_or};
use crate::{Cause, Condition, Event, Failure, Roll, Seat, Status, Weather};

const MAX_TOXIC_TURNS: u8 = 15;

pub(crate) fn ability_prevents(ability: Ability, status: Status) -> bool {
    match status {
        Status::Sleep => matches!(ability, Ability::Insomnia | Ability::VitalSpirit),
        Status::Poison | Status::BadPoison => ability == Ability::Immunity,
        Status::Burn => ability == Ability::WaterVeil,
        Status::Freeze => ability == Ability::MagmaArmor,
        Status::Paralysis => ability == Ability::Limber,
    }
}

impl Play<'_> {
    /// Whether `who` itself can take `status`. Substitutes and Safeguard are for the caller to mind.
    pub fn check_status(&self, who: Seat, status: Status) -> Tried {
        let fighter = &self[who];
        require_or(
            !ability_prevents(fighter.ability, status),
            self.stopped_by_ability(who),
        )?;
        match (fighter.status, status) {
            (None, _) => {}
            (Some(Status::Poison | Status::BadPoison), Status::Poison | Status::BadPoison) => {
                return Err(Failure::AlreadyHas(Status::Poison));
            }
            (Some(has), _) if has == status => return Err(Failure::AlreadyHas(has)),
            (Some(_), _) => return Err(Failure::Plain),
        }
        let immune = match status {
            Status::Sleep => return require_or(!self.hears_uproar(who), Failure::Uproar),
            Status::Poison | Status::BadPoison => {
                fighter.has_type(Type::Poison) || fighter.has_type(Type::Steel)
            }
            Status::Burn => fighter.has_type(Type::Fire),
            Status::Freeze => {
                fighter.has_type(Type::Ice) || self.weather_in_effect() == Some(Weather::Sun)
            }
            Status::Paralysis => false,
        };
        require_or(!immune, Failure::Immune)
    }

    /// Gives `status` if `who` can take it, and says nothing otherwise. Returns whether it did.
    pub fn try_status(&mut self, who: Seat, status: Status, cause: Cause) -> bool {
        match self.check_status(who, status) {
            Ok(()) if self[who].hp != 0 => {
                if status == Status::Sleep {
                    self[who].sleep_turns = self.roll_between(Roll::SleepTurns, who, 2, 5);
                }
                if matches!(status, Status::Sleep | Status::Freeze) {
                    self.interrupt(who);
                }
                self.set_status(who, status, cause);
                return true;
            }
            Err(Failure::Ability(holder, ability)) => {
                self.log.unseen(Cause::Ability(holder, ability))
            }
            _ => {}
        }
        false
    }

    pub fn set_status(&mut self, who: Seat, status: Status, cause: Cause) {
        self[who].status = Some(status);
        self[who].volatile.toxic_turns = 0;
        self[who].volatile.turns_talked = 0;
        self.raise_alerts(who, Alerts::of_status(status));
        self.alert_curing_item(who);
        self.emit(Event::StatusGiven { who, status, cause });
    }

    pub fn cure(&mut self, who: Seat, cause: Cause) {
        if let Some(status) = self[who].status.take() {
            self[who].volatile.nightmare = false;
            self.emit(Event::StatusCured { who, status, cause });
        }
    }

    pub fn suffer_status(&mut self, who: Seat) {
        let fighter = &mut self[who];
        let (status, damage) = match fighter.status {
            Some(status @ (Status::Poison | Status::Burn)) => (status, fighter.share(8)),
            Some(Status::BadPoison) => {
                let turns = (fighter.volatile.toxic_turns + 1).min(MAX_TOXIC_TURNS);
                fighter.volatile.toxic_turns = turns;
                (Status::BadPoison, fighter.share(16) * u16::from(turns))
            }
            _ => return,
        };
        self.hurt(who, damage, Cause::Status(status));
    }

    pub fn hears_uproar(&self, who: Seat) -> bool {
        self[who].ability != Ability::Soundproof && { self.standing }
            .any(|seat| matches!(self[seat].progress(), Some(Progress::Uproar { .. })))
    }

    /// Confuses `who` if it can be, and says nothing otherwise.
    pub fn try_confusion(&mut self, who: Seat, cause: Cause) {
        if self[who].hp != 0
            && !self[who].is_confused()
            && !self.ability_acts(who, Ability::OwnTempo)
        {
            self[who].passable.confusion_turns = self.roll_between(Roll::ConfusionTurns, who, 2, 5);
            self.alert_curing_item(who);
            self.begin(who, Condition::Confusion, cause);
        }
    }

    pub fn cure_confusion(&mut self, who: Seat, cause: Cause) {
        if core::mem::take(&mut self[who].passable.confusion_turns) != 0 {
            self.lift(who, Condition::Confusion, cause);
        }
    }

    pub fn check_infatuation(&self, who: Seat, with: Seat) -> Tried {
        require_or(
            self[who].ability != Ability::Oblivious,
            self.stopped_by_ability(who),
        )?;
        let genders = (self[who].gender, self[with].gender);
        require(matches!(
            genders,
            (Gender::Male, Gender::Female) | (Gender::Female, Gender::Male)
        ))?;
        require(self[who].volatile.in_love_with.is_none())
    }

    pub fn infatuate(&mut self, who: Seat, with: Seat, cause: Cause) {
        self[who].volatile.in_love_with = Some(with);
        self.alert_curing_item(who);
        self.begin(who, Condition::Infatuation(with), cause);
    }

    pub fn cure_infatuation(&mut self, who: Seat, cause: Cause) {
        if let Some(with) = self[who].volatile.in_love_with.take() {
            self.lift(who, Condition::Infatuation(with), cause);
        }
    }
}
