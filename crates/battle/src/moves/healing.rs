//! Moves that restore HP or cure.

use dex::{Ability, Move, Type};

use crate::attack::Attack;
use crate::play::{Play, Tried, require, require_or};
use crate::status::ability_prevents;
use crate::{Cause, Condition, Event, Failure, Seat, Status, Weather};

const REST_COUNTER: u8 = 3;

impl Play<'_> {
    /// Heals the target, which for all but Present is the user.
    pub(super) fn recover(&mut self, attack: &Attack, amount: u16) -> Tried {
        require_or(!self[attack.target].is_healthy(), Failure::FullHp)?;
        self.heal(attack.target, amount, attack.cause());
        Ok(())
    }

    pub(super) fn recover_by_weather(&mut self, attack: &Attack) -> Tried {
        let user = &self[attack.user];
        let amount = match self.weather_in_effect() {
            None => user.share(2),
            Some(Weather::Sun) => user.max_hp() * 2 / 3,
            Some(_) => user.share(4),
        };
        self.recover(attack, amount)
    }

    pub(super) fn swallow(&mut self, attack: &Attack) -> Tried {
        let stockpile = self.spend_stockpile(attack);
        require(stockpile != 0)?;
        self.recover(attack, self[attack.user].share(8 >> stockpile))
    }

    pub(super) fn rest(&mut self, attack: &Attack) -> Tried {
        let user = attack.user;
        require_or(
            !self[user].has_status(Status::Sleep),
            Failure::AlreadyHas(Status::Sleep),
        )?;
        require_or(!self.hears_uproar(user), Failure::Uproar)?;
        require_or(
            !ability_prevents(self[user].ability, Status::Sleep),
            self.stopped_by_ability(user),
        )?;
        require_or(!self[user].is_healthy(), Failure::FullHp)?;
        self[user].sleep_turns = REST_COUNTER;
        self.set_status(user, Status::Sleep, attack.cause());
        self.recover(attack, self[user].max_hp())
    }

    pub(super) fn refresh(&mut self, attack: &Attack) -> Tried {
        require(!matches!(
            self[attack.user].status,
            None | Some(Status::Sleep | Status::Freeze)
        ))?;
        self.cure(attack.user, attack.cause());
        Ok(())
    }

    /// Soundproof keeps Heal Bell out, on the field or off it.
    pub(super) fn cure_party(&mut self, attack: &Attack) -> Tried {
        let (side, move_) = (attack.user.side(), attack.move_);
        let is_reached = |ability| move_ != Move::HealBell || ability != Ability::Soundproof;
        self.emit(Event::PartyCured { side, move_ });
        for member in &mut self.team_mut(side).members {
            member.status.take_if(|_| is_reached(member.build.ability));
        }
        for seat in self.standing.on(side) {
            if is_reached(self[seat].ability) {
                self.cure(seat, attack.cause());
            } else {
                self.shield(seat, Cause::Ability(seat, Ability::Soundproof));
            }
        }
        Ok(())
    }

    pub(super) fn pain_split(&mut self, attack: &Attack) -> Tried {
        self.reach(attack)?;
        require(!self[attack.target].has_substitute())?;
        let mean = (self[attack.user].hp + self[attack.target].hp) / 2;
        for seat in [attack.user, attack.target] {
            let hp = self[seat].hp;
            if hp < mean {
                self.heal(seat, mean - hp, attack.cause());
            } else {
                self.lose_hp(seat, hp - mean, attack.cause());
                self[seat].store_for_bide(hp - mean, attack.user);
            }
        }
        Ok(())
    }

    pub(super) fn drain(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        self.siphon(attack.user, attack.target, (attack.blow.dealt / 2).max(1));
        Ok(())
    }

    /// Liquid Ooze does not turn this one.
    pub(super) fn dream_eater(&mut self, attack: &mut Attack) -> Tried {
        let target = &self[attack.target];
        if !target.has_status(Status::Sleep) || target.has_substitute() {
            return attack.fail_unmarked(Failure::Immune);
        }
        self.hit(attack)?;
        let amount = self.drawn_hp(attack.user, (attack.blow.dealt / 2).max(1));
        self.heal(attack.user, amount, Cause::Drain(attack.target));
        Ok(())
    }

    fn siphon(&mut self, taker: Seat, from: Seat, amount: u16) {
        if self[from].ability == Ability::LiquidOoze {
            let cause = self.show_ability(from);
            self.hurt(taker, amount, cause);
            self[taker].store_for_bide(amount, from);
        } else {
            let amount = self.drawn_hp(taker, amount);
            self.heal(taker, amount, Cause::Drain(from));
        }
    }

    pub(super) fn leech_seed(&mut self, attack: &Attack) -> Tried {
        let target = attack.target;
        require(!self[target].has_substitute())?;
        self.aim(attack)?;
        require(self[target].passable.seeded_by.is_none())?;
        require_or(!self[target].has_type(Type::Grass), Failure::Immune)?;
        self[target].passable.seeded_by = Some(attack.user);
        self.begin(target, Condition::LeechSeed, attack.cause());
        Ok(())
    }

    /// The seed feeds whoever now stands where it was sown from.
    pub fn sap_by_leech_seed(&mut self, seat: Seat) {
        if let Some(sower) = self[seat]
            .passable
            .seeded_by
            .filter(|&sower| self.standing.contains(sower))
        {
            let sapped = self.lose_hp(seat, self[seat].share(8), Cause::Move(Move::LeechSeed));
            self.siphon(sower, seat, sapped);
            self.faint_if_spent(seat);
        }
    }

    pub fn draw_from_roots(&mut self, seat: Seat) {
        if self[seat].passable.rooted {
            let amount = self.drawn_hp(seat, self[seat].share(16));
            self.heal(seat, amount, Cause::Move(Move::Ingrain));
        }
    }
}
