//! What can cost a Pokémon its turn, in the order that the cartridge checks.

use dex::{Ability, Move};

use super::Attack;
use super::memory::Mark;
use crate::alerts::Alerts;
use crate::fighter::count_down;
use crate::play::Play;
use crate::{Cause, Condition, Event, Hindrance, Roll, Seat, Status};

type Free = Result<(), Hindrance>;

fn stop_if(condition: bool, why: Hindrance) -> Free {
    if condition { Err(why) } else { Ok(()) }
}

impl Play<'_> {
    pub(super) fn check_hindrances(&mut self, attack: &Attack) -> Free {
        let &Attack { user, move_, .. } = attack;
        let fighter = &self[user];
        let is_troubled = matches!(
            fighter.status,
            Some(Status::Sleep | Status::Freeze | Status::Paralysis)
        ) | fighter.volatile.loafing
            | fighter.alerts.has(Alerts::CONDITION | Alerts::LOCK)
            | fighter.this_turn.flinched
            | self.alerts.has(Alerts::IMPRISON);
        if is_troubled {
            self.check_troubles(attack)?;
        }
        stop_if(
            !attack.paid && attack.slot.is_some_and(|slot| self[user].pp_in(slot) == 0),
            Hindrance::NoPp(move_),
        )
    }

    #[cold]
    fn check_troubles(&mut self, attack: &Attack) -> Free {
        let &Attack { user, move_, .. } = attack;
        let talks = matches!(move_, Move::Snore | Move::SleepTalk);
        let melts = matches!(move_, Move::FlameWheel | Move::SacredFire);
        stop_if(self.stays_asleep(user, talks) && !talks, Hindrance::Asleep)?;
        stop_if(self.stays_frozen(user) && !melts, Hindrance::Frozen)?;

        let fighter = &self[user];
        let volatile = &fighter.volatile;
        stop_if(
            fighter.ability == Ability::Truant && volatile.loafing,
            Hindrance::Loafing,
        )?;
        stop_if(volatile.exhausted_by.is_some(), Hindrance::Recharging)?;
        stop_if(fighter.this_turn.flinched, Hindrance::Flinched)?;
        stop_if(
            volatile
                .disabled
                .is_some_and(|disabled| disabled.what == move_),
            Hindrance::Disabled(move_),
        )?;
        stop_if(
            volatile.taunt_turns != 0 && !move_.is_damaging(),
            Hindrance::Taunted(move_),
        )?;
        stop_if(
            self.is_imprisoned(user, move_),
            Hindrance::Imprisoned(move_),
        )?;

        stop_if(self.succumbs_to_confusion(user), Hindrance::Confused)?;
        let is_paralyzed = self[user].has_status(Status::Paralysis);
        stop_if(
            is_paralyzed && self.one_in(Roll::FullParalysis, user, 4),
            Hindrance::Paralyzed,
        )?;
        stop_if(self.succumbs_to_love(user), Hindrance::InLove)?;
        if self[user].has_status(Status::Freeze) {
            self.cure(user, Cause::Move(move_));
        }
        Ok(())
    }

    #[cold]
    pub(super) fn lose_turn(&mut self, attack: &mut Attack, why: Hindrance) {
        let who = attack.user;
        self.emit(Event::CannotMove { who, why });
        if !matches!(
            why,
            Hindrance::Asleep | Hindrance::Frozen | Hindrance::NoPp(_)
        ) {
            self.interrupt(who);
        }
        let target = if why == Hindrance::Confused {
            self.hit_itself(who);
            who
        } else {
            self.faced_by(attack)
        };
        self.face(attack, target);
        attack.is_announced = matches!(why, Hindrance::NoPp(_));
        let mark = match why {
            Hindrance::Loafing | Hindrance::NoPp(_) => Mark::Missed,
            _ => Mark::Landed,
        };
        self.wrap_up(attack, Ok(()), mark);
    }

    fn stays_asleep(&mut self, who: Seat, talks: bool) -> bool {
        if !self[who].has_status(Status::Sleep) {
            return false;
        }
        let lost = if self.ability_acts(who, Ability::EarlyBird) {
            2
        } else {
            1
        };
        let sleeper = &mut self[who];
        let lost = sleeper.sleep_turns.min(lost);
        sleeper.sleep_turns -= lost;
        let talked = &mut sleeper.volatile.turns_talked;
        *talked = if talks { *talked + lost } else { 0 };
        if self.hears_uproar(who) {
            self.cure(who, Cause::Move(Move::Uproar));
        } else if self[who].sleep_turns == 0 {
            self.cure(who, Cause::Time);
        }
        self[who].status.is_some()
    }

    fn stays_frozen(&mut self, who: Seat) -> bool {
        if self[who].has_status(Status::Freeze) && self.one_in(Roll::Thaw, who, 5) {
            self.cure(who, Cause::Time);
        }
        self[who].has_status(Status::Freeze)
    }

    fn succumbs_to_confusion(&mut self, who: Seat) -> bool {
        if count_down(&mut self[who].passable.confusion_turns) {
            self.lift(who, Condition::Confusion, Cause::Time);
        }
        self[who].is_confused() && self.succumbs(who, Condition::Confusion, Roll::ConfusionSelfHit)
    }

    #[inline]
    fn succumbs_to_love(&mut self, who: Seat) -> bool {
        let love = self[who].volatile.in_love_with;
        love.is_some_and(|with| self.succumbs(who, Condition::Infatuation(with), Roll::Immobilized))
    }

    fn succumbs(&mut self, who: Seat, by: Condition, roll: Roll) -> bool {
        self.emit(Event::Troubled { who, by });
        self.one_in(roll, who, 2)
    }

    fn hit_itself(&mut self, who: Seat) {
        let mut attack = Attack::new(who, who, Move::Pound, None);
        let damage = self.base_damage(&attack, false);
        let damage = self.vary(who, damage);
        let (damage, saviour) = self.spare(&mut attack, damage);
        self.hurt(who, damage, Cause::Confusion);
        self.hang_on(who, saviour);
    }
}
