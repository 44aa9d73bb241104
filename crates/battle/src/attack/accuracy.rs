//! Whether a move reaches its target.

use dex::{Ability, Item, Move};

use super::Attack;
use crate::play::{Play, Tried, percent, require_or};
use crate::rarely::rarely;
use crate::stages::MAX_STAGE;
use crate::{Boost, Failure, Hiding, Roll, Weather};

/// Percentages for the user's accuracy stage less the target's evasion stage, from -6 to 6.
const STAGE_PERCENT: [u16; 13] = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

/// Whether `move_` can hit a Pokémon that hides in `place`.
#[cold]
pub(crate) fn reaches_into(move_: Move, place: Hiding) -> bool {
    match place {
        Hiding::Sky => matches!(
            move_,
            Move::Gust | Move::Twister | Move::Thunder | Move::SkyUppercut
        ),
        Hiding::Underground => matches!(move_, Move::Earthquake | Move::Magnitude),
        Hiding::Underwater => matches!(move_, Move::Surf | Move::Whirlpool),
    }
}

impl Play<'_> {
    /// The whole accuracy check, after which an ability may still absorb the move.
    pub fn aim(&mut self, attack: &Attack) -> Tried {
        self.reach(attack)?;
        if self.misses(attack) {
            let is_immune =
                attack.move_.is_damaging() && self.matchup(attack) == Err(Failure::Immune);
            return Err(if is_immune {
                Failure::Immune
            } else {
                Failure::Missed
            });
        }
        self.check_absorption(attack)
    }

    #[inline(always)]
    pub fn misses(&mut self, attack: &Attack) -> bool {
        let chance = self.hit_chance(attack);
        chance.is_some_and(|chance| {
            u32::from(self.roll(Roll::Accuracy, attack.target, 100)) >= chance
        })
    }

    /// The part of the check that needs no roll: Protect, and a target that is hiding.
    #[inline(always)]
    pub fn reach(&mut self, attack: &Attack) -> Tried {
        self.check_protection(attack)?;
        let Some(place) = self[attack.target].hiding() else {
            return Ok(());
        };
        let in_reach = reaches_into(attack.move_, place) || self.is_locked_on(attack);
        require_or(in_reach, Failure::Missed)
    }

    #[inline(always)]
    pub fn check_protection(&mut self, attack: &Attack) -> Tried {
        if self.is_protected_from(attack) {
            self.interrupt(attack.user);
            return Err(Failure::Protected);
        }
        Ok(())
    }

    pub fn is_protected_from(&self, attack: &Attack) -> bool {
        rarely(self[attack.target].this_turn.protected) && attack.move_.blocked_by_protect()
    }

    pub fn is_locked_on(&self, attack: &Attack) -> bool {
        self[attack.target]
            .passable
            .locked_on_by
            .is_some_and(|by| by.what == attack.user)
    }

    /// In percent, and possibly over 100; `None` for a move that cannot miss.
    #[inline(always)]
    pub fn hit_chance(&mut self, attack: &Attack) -> Option<u32> {
        let &Attack {
            user,
            target,
            move_,
            ..
        } = attack;
        let weather = self.weather_in_effect();
        let accuracy = match (move_, weather) {
            _ if move_.accuracy() == 0 || self.is_locked_on(attack) => return None,
            (Move::VitalThrow, _) | (Move::Thunder, Some(Weather::Rain)) => return None,
            (Move::Thunder, Some(Weather::Sun)) => 50,
            _ => u32::from(move_.accuracy()),
        };
        let evasion = if rarely(self[target].volatile.identified) {
            0
        } else {
            self[target].stage(Boost::Evasion)
        };
        let stage = (self[user].stage(Boost::Accuracy) - evasion).clamp(-MAX_STAGE, MAX_STAGE);
        let mut chance = percent(accuracy, STAGE_PERCENT[(stage + MAX_STAGE) as usize].into());
        if self.ability_acts(user, Ability::CompoundEyes) {
            chance = percent(chance, 130);
        }
        if rarely(weather == Some(Weather::Fog)) {
            chance = percent(chance, 60);
        } else if self.ability_acts_if(weather == Some(Weather::Sand), target, Ability::SandVeil) {
            chance = percent(chance, 80);
        }
        if self.ability_acts_if(attack.type_.is_physical(), user, Ability::Hustle) {
            chance = percent(chance, 80);
        }
        Some(self.chance_after_items(attack, chance))
    }

    fn chance_after_items(
        &mut self,
        &Attack { user, target, .. }: &Attack,
        mut chance: u32,
    ) -> u32 {
        if self.item_acts(target, Item::BrightPowder) {
            chance = percent(chance, 90);
        } else if self.item_acts(target, Item::LaxIncense) {
            chance = percent(chance, 95);
        }
        if self.item_acts(user, Item::WideLens) {
            chance = percent(chance, 110);
        } else if self.item_acts_if(!self.waiting.contains(target), user, Item::ZoomLens) {
            chance = percent(chance, 120);
        }
        chance
    }
}
