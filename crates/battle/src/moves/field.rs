//! Moves that change the field, or who stands on it.

use dex::Ability;

use crate::attack::Attack;
use crate::play::{Play, Tried, require, require_or};
use crate::roll::pick;
use crate::{Condition, Event, Failure, Request, Roll, Seat, Side, SideCondition, Switch, Weather};

const FIELD_TURNS: u8 = 5;
const MAX_SPIKES: u8 = 3;

impl Play<'_> {
    pub(super) fn call_weather(&mut self, attack: &Attack, weather: Weather) -> Tried {
        require(self.weather != Some(weather))?;
        self.set_weather(weather, FIELD_TURNS, attack.cause());
        Ok(())
    }

    pub(super) fn raise_screen(&mut self, attack: &Attack, condition: SideCondition) -> Tried {
        require(!self.has_screen(attack.user, condition))?;
        self.add_to_side(attack.user.side(), condition, FIELD_TURNS);
        Ok(())
    }

    pub(super) fn spikes(&mut self, attack: &Attack) -> Tried {
        require(self.has_room_for_spikes(attack.user))?;
        self.add_to_side(attack.user.side().other(), SideCondition::Spikes, 1);
        Ok(())
    }

    pub fn has_room_for_spikes(&self, user: Seat) -> bool {
        self.side_condition(user.side().other(), SideCondition::Spikes) < MAX_SPIKES
    }

    fn add_to_side(&mut self, side: Side, condition: SideCondition, amount: u8) {
        self.team_mut(side).conditions[condition as usize] += amount;
        self.emit(Event::SideConditionBegan { side, condition });
    }

    fn clear_from_side(&mut self, side: Side, condition: SideCondition) {
        if core::mem::take(&mut self.team_mut(side).conditions[condition as usize]) != 0 {
            self.emit(Event::SideConditionEnded { side, condition });
        }
    }

    /// It breaks the foes' screens, even if its target is a Ghost or an ally.
    pub(super) fn brick_break(&mut self, attack: &mut Attack) -> Tried {
        self.aim(attack)?;
        for screen in [SideCondition::Reflect, SideCondition::LightScreen] {
            self.clear_from_side(attack.user.side().other(), screen);
        }
        self.strike(attack)
    }

    pub(super) fn rapid_spin(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        let user = attack.user;
        self.unbind(user, attack.cause());
        if self[user].passable.seeded_by.take().is_some() {
            self.lift(user, Condition::LeechSeed, attack.cause());
        }
        self.clear_from_side(user.side(), SideCondition::Spikes);
        Ok(())
    }

    pub(super) fn force_switch(&mut self, attack: &mut Attack) -> Tried {
        let Attack { user, target, .. } = *attack;
        require_or(
            self[target].ability != Ability::SuctionCups,
            self.stopped_by_ability(target),
        )?;
        if self[target].passable.rooted {
            return attack.fail_unmarked(Failure::Plain);
        }
        self.aim(attack)?;
        let [own, other] = [user, target].map(|seat| u16::from(self[seat].level));
        if own < other {
            let force = self.roll(Roll::ResistForcedSwitch, target, 256) * (own + other) / 256;
            require(force >= other / 4)?;
        }
        let member = pick(
            self.dice,
            Roll::ForcedSwitch,
            target,
            self.battle.reserves(target),
        );
        self.exchange(target, member.ok_or(Failure::Plain)?, Switch::Forced);
        Ok(())
    }

    pub(super) fn baton_pass(&mut self, &Attack { user, .. }: &Attack) -> Tried {
        require(!self.reserves(user).is_empty())?;
        self.ask(user, Request::BatonPass(user));
        Ok(())
    }
}
