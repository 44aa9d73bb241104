//! Moves that take effect at the end of a later turn.

use dex::{Ability, Move};

use crate::abilities::IDLE_ABILITY;
use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::battle::{Aftermath, Foreseen};
use crate::fighter::{Timed, count_down, run_down};
use crate::play::{Play, Tried, require, require_or};
use crate::status::ability_prevents;
use crate::{Cause, Condition, Effectiveness, Event, Failure, Seat, Status};

const PERISH_COUNT: u8 = 3;

impl Play<'_> {
    /// The damage is worked out now, with no regard to types.
    pub(super) fn foresee(&mut self, attack: &Attack) -> Tried {
        let &Attack {
            user,
            target,
            move_,
            ..
        } = attack;
        require(self.spots[target as usize].foreseen.is_none())?;
        let damage = self.base_damage(attack, false);
        let damage = self.with_helping_hand(user, damage) as u16;
        let what = Foreseen {
            move_,
            from: user,
            damage,
        };
        self.spots[target as usize].foreseen = Some(Timed { what, turns: 3 });
        self.begin(user, Condition::Foresaw(move_), attack.cause());
        Ok(())
    }

    /// Counts down to an attack on `seat`, and returns whether one came.
    pub fn foreseen_attack_arrives(&mut self, seat: Seat) -> bool {
        let due = run_down(&mut self.spots[seat as usize].foreseen);
        let Some(Foreseen {
            move_,
            from,
            damage,
        }) = due.filter(|_| self.standing.contains(seat))
        else {
            return false;
        };
        self.emit(Event::ForeseenAttack { who: seat, move_ });
        let mut attack = Attack::new(from, seat, move_, None);
        if !self.standing.contains(from) {
            // An empty seat has no ability and no item to lend.
            (self[from].ability, self[from].item) = (IDLE_ABILITY, None);
        }
        self.spots[seat as usize].aftermath = Some(Aftermath::default());
        if self.reach(&attack).is_err() || self.misses(&attack) {
            self.report(&attack, Err(Failure::Missed));
            return true;
        }
        let damage = self.vary(seat, damage.into());
        self.land(&mut attack, damage, Effectiveness::Normal, false);
        self.spots[seat as usize].aftermath = Some(Aftermath {
            wounded: attack.blow.reached_body && attack.blow.dealt != 0,
            band_holds: attack.blow.band_holds,
        });
        self.faint_if_spent(seat);
        true
    }

    pub(super) fn wish(&mut self, attack: &Attack) -> Tried {
        let turns = &mut self.spots[attack.user as usize].wish_turns;
        require(*turns == 0)?;
        *turns = 2;
        self.begin(attack.user, Condition::Wish, attack.cause());
        Ok(())
    }

    pub(super) fn yawn(&mut self, attack: &mut Attack) -> Tried {
        let target = attack.target;
        require_or(
            !ability_prevents(self[target].ability, Status::Sleep),
            self.stopped_by_ability(target),
        )?;
        require(!self[target].has_substitute())?;
        self.check_safeguard(attack)?;
        self.reach(attack)?;
        self.check_status(target, Status::Sleep)
            .inspect_err(|_| attack.blow.mark = Some(Mark::Missed))?;
        require(self[target].volatile.drowsy_turns == 0)?;
        self[target].volatile.drowsy_turns = 2;
        self.begin(target, Condition::Drowsy, attack.cause());
        Ok(())
    }

    pub fn doze_off(&mut self, seat: Seat) {
        if count_down(&mut self[seat].volatile.drowsy_turns) {
            self.try_status(seat, Status::Sleep, Cause::Move(Move::Yawn));
        }
    }

    pub(super) fn perish_song(&mut self, attack: &Attack) -> Tried {
        self.press(attack.user, Move::PerishSong, self.standing);
        let mut is_heard = false;
        for seat in self.standing {
            if self[seat].ability == Ability::Soundproof {
                self.shield(seat, Cause::Ability(seat, Ability::Soundproof));
            } else if self[seat].passable.perish_count.is_none() {
                self[seat].passable.perish_count = Some(PERISH_COUNT);
                self.begin(seat, Condition::PerishSong, attack.cause());
                is_heard = true;
            }
        }
        require(is_heard)
    }

    /// Returns whether `who` has a count.
    pub fn count_perish_song(&mut self, who: Seat) -> bool {
        let Some(count) = self[who].passable.perish_count else {
            return false;
        };
        self.emit(Event::PerishCount { who, count });
        self[who].passable.perish_count = count.checked_sub(1);
        if count == 0 {
            self.hurt(who, u16::MAX, Cause::Move(Move::PerishSong));
        }
        true
    }
}
