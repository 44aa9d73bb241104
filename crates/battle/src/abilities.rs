//! Abilities that act by themselves. One that only changes a number or a check is where that is
//! worked out: Huge Power in `attack/damage.rs`, Limber in `status.rs`, Shadow Tag in `asking.rs`.

use dex::{Ability, Move, Species, Type};

use crate::alerts::Alerts;
use crate::among::among;
use crate::attack::Attack;
use crate::play::{Play, Tried};
use crate::rarely::rarely;
use crate::roll::pick;
use crate::stages::MAX_STAGE;
use crate::status::ability_prevents;
use crate::{Boost, Cause, Condition, Event, Fighter, Roll, Seat, Status, Weather};

/// Stands for no ability, or an unknown one, as it does nothing in a battle.
pub(crate) const IDLE_ABILITY: Ability = Ability::Illuminate;

/// What Soundproof stops at the outset. Perish Song and Heal Bell look for it themselves.
pub(crate) fn is_sound(move_: Move) -> bool {
    among!(move_, Move::{
        Growl, Roar, Sing, Supersonic, Screech, Snore, Uproar, MetalSound, GrassWhistle, HyperVoice,
    })
}

impl Play<'_> {
    pub fn ability_on_entry(&mut self, seat: Seat) {
        match self[seat].ability {
            Ability::Drizzle => self.summon_weather(seat, Weather::Rain),
            Ability::Drought => self.summon_weather(seat, Weather::Sun),
            Ability::SandStream => self.summon_weather(seat, Weather::Sand),
            Ability::Intimidate | Ability::Trace => {
                self[seat].volatile.entrance_due = true;
                self.raise_alerts(seat, Alerts::ENTRANCE);
            }
            Ability::Forecast | Ability::CloudNine | Ability::AirLock => self.forecast(),
            _ => {}
        }
    }

    /// Intimidate and Trace wait until every empty seat has been filled.
    #[inline]
    pub fn abilities_after_entries(&mut self) {
        if self.alerts.has(Alerts::ENTRANCE | Alerts::FORECAST) {
            self.make_entrances();
            self.forecast();
        }
    }

    #[cold]
    fn make_entrances(&mut self) {
        let due = self.those(|fighter| fighter.volatile.entrance_due);
        for seat in due {
            if self[seat].ability == Ability::Intimidate {
                self.intimidate(seat);
            }
        }
        for seat in due {
            self[seat].volatile.entrance_due = false;
            self.lower_alerts(seat, Alerts::ENTRANCE);
            if self[seat].ability == Ability::Trace {
                self.trace(seat);
            }
        }
    }

    fn summon_weather(&mut self, seat: Seat, weather: Weather) {
        if self.weather != Some(weather) || self.weather_turns != 0 {
            let cause = self.show_ability(seat);
            self.set_weather(weather, 0, cause);
        }
    }

    fn intimidate(&mut self, seat: Seat) {
        for foe in self.foes(seat) {
            if !self[foe].has_substitute() {
                let cause = self.show_ability(seat);
                self.lower_stages(foe, &[Boost::Attack], 1, cause);
            }
        }
    }

    fn trace(&mut self, seat: Seat) {
        if let Some(foe) = pick(self.dice, Roll::Trace, seat, self.battle.foes(seat)) {
            self.show_ability(foe);
            let cause = self.show_ability(seat);
            self.set_ability(seat, self[foe].ability, cause);
        }
    }

    pub fn set_ability(&mut self, who: Seat, ability: Ability, cause: Cause) {
        self.give_ability(who, ability);
        self.emit(Event::AbilityChanged {
            who,
            ability,
            cause,
        });
    }

    pub fn set_type(&mut self, who: Seat, type_: Type, cause: Cause) {
        self[who].types = [type_; 2];
        self.emit(Event::TypeChanged { who, type_, cause });
    }

    /// Gives every Castform the form for the weather.
    pub fn forecast(&mut self) {
        for seat in self.those(|fighter| fighter.ability == Ability::Forecast) {
            if self[seat].species != Species::Castform {
                continue;
            }
            let type_ = match self.weather_in_effect() {
                Some(Weather::Sun) => Type::Fire,
                Some(Weather::Rain) => Type::Water,
                Some(Weather::Hail) => Type::Ice,
                Some(Weather::Sand | Weather::Fog) | None => Type::Normal,
            };
            if !self[seat].has_type(type_) {
                let cause = self.show_ability(seat);
                self.set_type(seat, type_, cause);
            }
        }
    }

    pub fn ability_at_end_of_turn(&mut self, seat: Seat) {
        let fighter = &self[seat];
        match fighter.ability {
            Ability::RainDish
                if self.weather_in_effect() == Some(Weather::Rain) && !fighter.is_healthy() =>
            {
                let cause = self.show_ability(seat);
                self.heal(seat, self[seat].share(16), cause);
            }
            Ability::ShedSkin if fighter.status.is_some() => self.shed_skin(seat),
            Ability::SpeedBoost
                if fighter.volatile.turns_out != 0 && fighter.stage(Boost::Speed) < MAX_STAGE =>
            {
                let cause = self.show_ability(seat);
                self.shift_stage(seat, Boost::Speed, 1, cause);
            }
            Ability::Truant => self[seat].volatile.loafing ^= true,
            _ => {}
        }
    }

    fn shed_skin(&mut self, seat: Seat) {
        if self.one_in(Roll::ShedSkin, seat, 3) {
            self.cure_by_ability(seat);
        }
    }

    pub fn cure_by_ability(&mut self, seat: Seat) {
        if self[seat].status.is_some() {
            let cause = self.show_ability(seat);
            self.cure(seat, cause);
        }
    }

    /// An ability that prevents a condition also cures it, as after Trace or Skill Swap.
    #[inline]
    pub fn abilities_cure(&mut self) {
        if self.alerts.has(Alerts::NEW_ABILITY) {
            self.new_abilities_cure();
        }
    }

    #[cold]
    fn new_abilities_cure(&mut self) {
        for seat in Seat::ALL {
            self.lower_alerts(seat, Alerts::NEW_ABILITY);
        }
        for seat in self.those(Fighter::is_ailing) {
            let fighter = &self[seat];
            let ability = fighter.ability;
            if fighter
                .status
                .is_some_and(|status| ability_prevents(ability, status))
            {
                self.cure_by_ability(seat);
            } else if ability == Ability::OwnTempo {
                self.cure_confusion(seat, Cause::Ability(seat, ability));
            } else if ability == Ability::Oblivious {
                self.cure_infatuation(seat, Cause::Ability(seat, ability));
            }
        }
    }

    pub fn check_soundproof(&self, attack: &Attack) -> Tried {
        if rarely(self[attack.target].ability == Ability::Soundproof) && is_sound(attack.move_) {
            return Err(self.stopped_by_ability(attack.target));
        }
        Ok(())
    }

    /// Volt Absorb, Water Absorb and Flash Fire take a move that would have hit.
    pub fn check_absorption(&mut self, attack: &Attack) -> Tried {
        let target = attack.target;
        match (self[target].ability, attack.type_) {
            (Ability::VoltAbsorb, Type::Electric) | (Ability::WaterAbsorb, Type::Water)
                if attack.move_.is_damaging() =>
            {
                let cause = self.show_ability(target);
                self.heal(target, self[target].share(4), cause);
            }
            (Ability::FlashFire, Type::Fire) if !self[target].has_status(Status::Freeze) => {
                if !core::mem::replace(&mut self[target].volatile.flash_fire, true) {
                    let cause = self.show_ability(target);
                    self.begin(target, Condition::FlashFire, cause);
                }
            }
            _ => return Ok(()),
        }
        Err(self.stopped_by_ability(target))
    }

    /// `holder` has just been given `status` by `culprit`.
    pub fn synchronize(&mut self, holder: Seat, culprit: Seat, status: Status) {
        let status = match status {
            Status::Poison | Status::BadPoison => Status::Poison,
            Status::Burn | Status::Paralysis => status,
            Status::Sleep | Status::Freeze => return,
        };
        if self[holder].ability == Ability::Synchronize {
            self.give_status_by_ability(holder, culprit, status);
        }
    }

    /// The target's ability answers a hit that reached its body, even one that knocked it out.
    pub fn ability_after_hit(&mut self, attack: &Attack) {
        if among!(self[attack.target].ability, Ability::{
            ColorChange, RoughSkin, PoisonPoint, Static, FlameBody, EffectSpore, CuteCharm,
        }) {
            self.answer_hit(attack);
        }
    }

    #[cold]
    fn answer_hit(&mut self, attack: &Attack) {
        let &Attack { user, target, .. } = attack;
        let touched = attack.move_.makes_contact() && self[user].hp != 0;
        match self[target].ability {
            Ability::ColorChange => self.color_change(attack),
            _ if !touched => {}
            Ability::RoughSkin => {
                let cause = self.show_ability(target);
                self.hurt(user, self[user].share(16), cause);
            }
            Ability::PoisonPoint => self.infect_on_contact(attack, 3, Status::Poison),
            Ability::Static => self.infect_on_contact(attack, 3, Status::Paralysis),
            Ability::FlameBody => self.infect_on_contact(attack, 3, Status::Burn),
            Ability::EffectSpore => {
                let kind = usize::from(self.roll(Roll::EffectSpore, target, 3));
                self.infect_on_contact(
                    attack,
                    10,
                    [Status::Sleep, Status::Poison, Status::Paralysis][kind],
                );
            }
            Ability::CuteCharm => self.cute_charm(attack),
            _ => {}
        }
    }

    fn color_change(
        &mut self,
        &Attack {
            target,
            move_,
            type_,
            ..
        }: &Attack,
    ) {
        if self[target].hp != 0 && move_ != Move::Struggle && !self[target].has_type(type_) {
            let cause = self.show_ability(target);
            self.set_type(target, type_, cause);
        }
    }

    fn cute_charm(&mut self, &Attack { user, target, .. }: &Attack) {
        if self[target].hp != 0
            && self.one_in(Roll::ContactAbility, target, 3)
            && self.check_infatuation(user, target).is_ok()
        {
            let cause = self.show_ability(target);
            self.infatuate(user, target, cause);
        }
    }

    fn infect_on_contact(
        &mut self,
        &Attack { user, target, .. }: &Attack,
        odds: u16,
        status: Status,
    ) {
        if self.one_in(Roll::ContactAbility, target, odds)
            && self.give_status_by_ability(target, user, status)
        {
            self.synchronize(user, target, status);
        }
    }

    /// Neither a substitute nor Safeguard stops this.
    fn give_status_by_ability(&mut self, holder: Seat, victim: Seat, status: Status) -> bool {
        let given = self.try_status(victim, status, Cause::Ability(holder, self[holder].ability));
        if given {
            self.show_ability(holder);
        }
        given
    }
}
