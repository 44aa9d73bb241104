//! Moves that take more than one turn.

use dex::{Item, Move};

use crate::alerts::Alerts;
use crate::among::among;
use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::fighter::{Lock, Progress, Timed};
use crate::play::{Play, Tried, require};
use crate::rarely::rarely;
use crate::{Boost, Cause, Condition, Event, Failure, Hiding, Roll, Seat, Status, Weather};

const ROLLOUT_HITS: u8 = 5;

fn hiding_place(move_: Move) -> Option<Hiding> {
    match move_ {
        Move::Fly | Move::Bounce => Some(Hiding::Sky),
        Move::Dig => Some(Hiding::Underground),
        Move::Dive => Some(Hiding::Underwater),
        _ => None,
    }
}

pub(super) fn takes_two_turns(move_: Move) -> bool {
    needs_charging(move_) || move_ == Move::Bide
}

fn needs_charging(move_: Move) -> bool {
    among!(move_, Move::{RazorWind, SolarBeam, SkullBash, SkyAttack, Fly, Bounce, Dig, Dive})
}

impl Play<'_> {
    fn lock(&mut self, attack: &Attack, progress: Progress) {
        self.raise_alerts(attack.user, Alerts::LOCK);
        self[attack.user].volatile.lock = Some(Lock {
            move_: attack.move_,
            target: attack.aim,
            progress,
        });
    }

    /// Breaks off whatever `who` was in the middle of.
    pub fn interrupt(&mut self, who: Seat) {
        self[who].volatile.fury_cuts = 0;
        self.unlock(who);
    }

    fn unlock(&mut self, who: Seat) {
        if let Some(Lock {
            progress: Progress::Uproar { .. },
            ..
        }) = self[who].volatile.lock.take()
        {
            self.lift(who, Condition::Uproar, Cause::Time);
        }
        if self[who].volatile.hiding.take().is_some() {
            self.emit(Event::Reappeared { who });
        }
    }

    fn is_sunlit(&self, move_: Move) -> bool {
        rarely(move_ == Move::SolarBeam) && self.weather_in_effect() == Some(Weather::Sun)
    }

    /// In the sun Solar Beam is charged and paid for, anew, before anything can hinder its user.
    pub fn start_sunlit_beam(&mut self, attack: &mut Attack) {
        if self.is_sunlit(attack.move_) {
            self.lock(attack, Progress::Charging);
            self.deduct_pp(attack);
            attack.paid = true;
        }
    }

    /// Returns whether the move spends this turn charging, hiding or storing energy.
    #[inline]
    pub fn winds_up(&mut self, attack: &mut Attack) -> bool {
        (self[attack.user].volatile.lock.is_some() | needs_charging(attack.move_))
            && self.keeps_winding(attack)
    }

    #[cold]
    fn keeps_winding(&mut self, attack: &mut Attack) -> bool {
        let (who, move_) = (attack.user, attack.move_);
        match self[who]
            .volatile
            .lock
            .as_mut()
            .map(|lock| &mut lock.progress)
        {
            Some(Progress::Bide { turns, .. }) if *turns > 1 => {
                *turns -= 1;
                self.emit(Event::Charging { who, move_ });
                self.face(attack, who);
                self.wrap_up(attack, Ok(()), Mark::Landed);
                true
            }
            Some(Progress::Charging) => {
                self.unlock(who);
                false
            }
            _ => needs_charging(move_) && !self.is_sunlit(move_) && self.start_charging(attack),
        }
    }

    /// Returns false if a Power Herb lets the move strike at once.
    fn start_charging(&mut self, attack: &mut Attack) -> bool {
        let (who, move_) = (attack.user, attack.move_);
        self.emit(Event::Charging { who, move_ });
        let mut mark = Mark::Landed;
        if move_ == Move::SkullBash && !self.shift_stage(who, Boost::Defense, 1, attack.cause()) {
            mark = Mark::Missed;
        }
        if self[who].holds(Item::PowerHerb) {
            self.use_up(who, Item::PowerHerb);
            return false;
        }
        self.lock(attack, Progress::Charging);
        if let Some(place) = hiding_place(move_) {
            self[who].volatile.hiding = Some(place);
            self.emit(Event::Hid { who, place });
        }
        attack.has_begun = true;
        self.face(attack, attack.target);
        self.wrap_up(attack, Ok(()), mark);
        true
    }

    pub(super) fn hit_and_recharge(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        self.raise_alerts(attack.user, Alerts::LOCK);
        self[attack.user].volatile.exhausted_by = Some(Timed {
            what: (attack.move_, attack.aim),
            turns: 2,
        });
        Ok(())
    }

    pub(super) fn rampage(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self[attack.user].volatile.lock.is_none() {
            let turns = self.roll_between(Roll::RampageTurns, attack.user, 2, 3);
            self.lock(attack, Progress::Rampage { turns });
        }
        Ok(())
    }

    pub(super) fn uproar(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self[attack.user].volatile.lock.is_none() {
            let turns = self.roll_between(Roll::UproarTurns, attack.user, 2, 5);
            self.lock(attack, Progress::Uproar { turns });
            self.begin(attack.user, Condition::Uproar, attack.cause());
        }
        Ok(())
    }

    pub fn continue_uproar_or_rampage(&mut self, seat: Seat) {
        let progress = self[seat]
            .volatile
            .lock
            .as_mut()
            .map(|lock| &mut lock.progress);
        let is_uproar = matches!(progress, Some(Progress::Uproar { .. }));
        let Some(Progress::Uproar { turns } | Progress::Rampage { turns }) = progress else {
            return;
        };
        *turns -= 1;
        let is_spent = *turns == 0;
        for sleeper in self.standing {
            if is_uproar && self[sleeper].has_status(Status::Sleep) && self.hears_uproar(sleeper) {
                self.cure(sleeper, Cause::Move(Move::Uproar));
            }
        }
        if self[seat].this_turn.thwarted {
            self.interrupt(seat);
        } else if is_spent {
            self.unlock(seat);
            if !is_uproar {
                self.try_confusion(seat, Cause::Fatigue);
            }
        }
    }

    pub(super) fn rollout(&mut self, attack: &mut Attack) -> Tried {
        let user = attack.user;
        let hits = match self[user].progress() {
            Some(Progress::Rollout { hits }) => hits,
            _ => 0,
        };
        attack.power <<= hits + u8::from(self[user].volatile.curled);
        self.hit(attack).inspect_err(|&why| {
            // Protect breaks the lock before the move looks at it to see whether to pay.
            if why == Failure::Protected && hits != 0 {
                self.deduct_pp(attack);
            }
            self.interrupt(user);
        })?;
        match hits + 1 {
            ROLLOUT_HITS => self.unlock(user),
            hits => self.lock(attack, Progress::Rollout { hits }),
        }
        Ok(())
    }

    pub(super) fn bide(&mut self, attack: &mut Attack) -> Tried {
        let Some(Progress::Bide { damage, .. }) = self[attack.user].progress() else {
            self.lock(
                attack,
                Progress::Bide {
                    turns: 2,
                    damage: 0,
                },
            );
            self.begin(attack.user, Condition::Bide, attack.cause());
            return Ok(());
        };
        self.unlock(attack.user);
        self.lift(attack.user, Condition::Bide, Cause::Time);
        require(damage != 0)?;
        self.hit_for(attack, damage.saturating_mul(2))
    }
}
