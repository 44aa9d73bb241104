//! The damage formula, rounding where the cartridge rounds.

use dex::{Ability, Item, Move, Species, Stat, Target, Type};

use super::Attack;
use super::matchup::Matchup;
use crate::alerts::Alerts;
use crate::among::among;
use crate::items::boost_percent;
use crate::play::{Play, percent};
use crate::rarely::rarely;
use crate::stages::staged;
use crate::{Boost, Effectiveness, Roll, Rules, Seat, SideCondition, Status, Weather};

/// Far beyond any HP after every reduction, and low enough that no multiplier overflows.
const DAMAGE_CEILING: u32 = 30_000;
const MAX_METRONOME_STREAK: u8 = 10;

/// The part of the formula that Beat Up shares.
pub(crate) fn raw_damage(level: u8, power: u32, attack: u32, defense: u32) -> u32 {
    attack * power * (2 * u32::from(level) / 5 + 2) / (defense.max(1) * 50)
}

impl Play<'_> {
    /// A hit's damage before its random part.
    #[inline(always)]
    pub fn damage(&mut self, attack: &Attack, matchup: Matchup, critical: bool) -> u32 {
        let user = attack.user;
        let is_charged = rarely(self[user].volatile.charge_turns != 0)
            && attack.move_.move_type() == Type::Electric;
        let doublings = u32::from(critical) + u32::from(attack.doubled) + u32::from(is_charged);
        let damage = self.base_damage(attack, critical) << doublings;
        self.finish_damage(attack, matchup, damage)
    }

    /// Helping Hand, the Arcade's items and the types.
    #[inline(always)]
    pub fn finish_damage(&mut self, attack: &Attack, matchup: Matchup, damage: u32) -> u32 {
        let user = attack.user;
        let mut damage = self.with_helping_hand(user, damage);
        if self.item_acts(user, Item::LifeOrb) {
            damage = percent(damage, 130);
        } else if self.item_acts(user, Item::Metronome) {
            let streak = self.streak_of(user, attack.move_).min(MAX_METRONOME_STREAK);
            damage = percent(damage, 100 + 10 * u32::from(streak));
        }
        let is_own_type = self[user].has_type(attack.type_) & (attack.move_ != Move::Struggle);
        damage = damage * (2 + u32::from(is_own_type)) / 2;
        damage = matchup.apply(damage);
        let is_super = matchup.effectiveness() == Effectiveness::Super;
        if self.item_acts_if(is_super, user, Item::ExpertBelt) {
            damage = percent(damage, 120);
        }
        damage
    }

    pub fn with_helping_hand(&self, user: Seat, damage: u32) -> u32 {
        if self[user].this_turn.helped {
            damage * 3 / 2
        } else {
            damage
        }
    }

    /// 85% to 100% of `damage`, and at least 1.
    pub fn vary(&mut self, target: Seat, damage: u32) -> u32 {
        percent(damage, 85 + u32::from(self.roll(Roll::Damage, target, 16))).max(1)
    }

    /// Stats, power, screens and weather. A critical hit ignores the stages that are against it.
    pub fn base_damage(&mut self, attack: &Attack, critical: bool) -> u32 {
        let &Attack { user, target, .. } = attack;
        let is_physical = attack.type_.is_physical();
        let (offense, defense, [offense_stage, defense_stage]) = if is_physical {
            (
                self.attack_stat(attack),
                self.defense_stat(attack),
                [Boost::Attack, Boost::Defense],
            )
        } else {
            (
                self.sp_attack_stat(attack),
                self.sp_defense_stat(target),
                [Boost::SpAttack, Boost::SpDefense],
            )
        };
        let (mut up, mut down) = (
            self[user].stage(offense_stage),
            self[target].stage(defense_stage),
        );
        if rarely(critical) {
            (up, down) = (up.max(0), down.min(0));
        }
        let power = self.modified_power(attack);
        let mut damage = raw_damage(
            self[user].level,
            power,
            staged(offense, up),
            staged(defense, down),
        );
        if is_physical && self[user].has_status(Status::Burn) && self[user].ability != Ability::Guts
        {
            damage /= 2;
        }
        damage = self.after_screens_and_spread(attack, damage, critical);
        damage = if is_physical {
            damage.max(1)
        } else {
            self.after_weather(attack, damage)
        };
        (damage + 2).min(DAMAGE_CEILING)
    }

    fn attack_stat(&mut self, attack: &Attack) -> u32 {
        let user = attack.user;
        let mut stat = u32::from(self[user].stats[Stat::Attack]);
        if self.ability_acts(user, Ability::HugePower)
            || self.ability_acts(user, Ability::PurePower)
        {
            stat *= 2;
        }
        let boost = match (self[user].item, self[user].species) {
            (Some(Item::ChoiceBand), _) => 150,
            (Some(Item::ThickClub), Species::Cubone | Species::Marowak) => 200,
            _ => self.type_item_percent(attack),
        };
        stat = self.boosted_by_item(user, stat, boost);
        let is_ailing = self[user].status.is_some();
        if self.ability_acts(user, Ability::Hustle)
            || self.ability_acts_if(is_ailing, user, Ability::Guts)
        {
            stat = stat * 3 / 2;
        }
        stat
    }

    fn sp_attack_stat(&mut self, attack: &Attack) -> u32 {
        let user = attack.user;
        let boost = match (self[user].item, self[user].species) {
            (Some(Item::ChoiceSpecs), _) => 150,
            (Some(Item::DeepSeaTooth), Species::Clamperl)
            | (Some(Item::LightBall), Species::Pikachu) => 200,
            _ if self.soul_dew_shines(user) => 150,
            _ => self.type_item_percent(attack),
        };
        let mut stat = self.boosted_by_item(user, self[user].stats[Stat::SpAttack].into(), boost);
        let is_hot_or_cold = matches!(attack.type_, Type::Fire | Type::Ice);
        if self.ability_acts_if(is_hot_or_cold, attack.target, Ability::ThickFat) {
            stat /= 2;
        }
        // In Generation 3 the other half of the pair may be a foe, or have just fainted.
        let (own, other) = match self[user].ability {
            Ability::Plus => (Ability::Plus, Ability::Minus),
            Ability::Minus => (Ability::Minus, Ability::Plus),
            _ => return stat,
        };
        if self.find_ability(self.seated, other).is_some() && self.ability_acts(user, own) {
            stat = stat * 3 / 2;
        }
        stat
    }

    fn defense_stat(&mut self, attack: &Attack) -> u32 {
        let target = attack.target;
        let mut stat = u32::from(self[target].stats[Stat::Defense]);
        let is_ditto = self[target].species == Species::Ditto;
        if self.item_acts_if(is_ditto, target, Item::MetalPowder) {
            stat *= 2;
        }
        if self.ability_acts_if(self[target].status.is_some(), target, Ability::MarvelScale) {
            stat = stat * 3 / 2;
        }
        if rarely(matches!(attack.move_, Move::Explosion | Move::SelfDestruct)) {
            stat /= 2;
        }
        stat
    }

    fn sp_defense_stat(&mut self, target: Seat) -> u32 {
        let boost = match (self[target].item, self[target].species) {
            (Some(Item::DeepSeaScale), Species::Clamperl) => 200,
            _ if self.soul_dew_shines(target) => 150,
            _ => 100,
        };
        self.boosted_by_item(target, self[target].stats[Stat::SpDefense].into(), boost)
    }

    fn soul_dew_shines(&self, seat: Seat) -> bool {
        self[seat].holds(Item::SoulDew)
            && matches!(self[seat].species, Species::Latias | Species::Latios)
            && self.rules == Rules::Link
    }

    #[inline(always)]
    fn type_item_percent(&self, attack: &Attack) -> u32 {
        let item = self[attack.user].item;
        item.map_or(100, |item| boost_percent(item, attack.type_))
    }

    fn boosted_by_item(&mut self, holder: Seat, stat: u32, boost: u32) -> u32 {
        let item = self[holder].item;
        match item {
            Some(item) if boost != 100 && self.item_acts(holder, item) => percent(stat, boost),
            _ => stat,
        }
    }

    fn modified_power(&mut self, attack: &Attack) -> u32 {
        let &Attack { user, type_, .. } = attack;
        let mut power = u32::from(attack.power);
        if self.item_acts_if(type_.is_physical(), user, Item::MuscleBand)
            || self.item_acts_if(!type_.is_physical(), user, Item::WiseGlasses)
        {
            power = percent(power, 110);
        }
        if self.alerts.has(Alerts::SPORT) && self.is_dampened(type_) {
            power /= 2;
        }
        if !among!(self[user].ability, Ability::{Overgrow, Blaze, Torrent, Swarm}) {
            return power;
        }
        let in_a_pinch = match type_ {
            Type::Grass => Ability::Overgrow,
            Type::Fire => Ability::Blaze,
            Type::Water => Ability::Torrent,
            Type::Bug => Ability::Swarm,
            _ => return power,
        };
        if self[user].hp * 3 <= self[user].max_hp() && self.ability_acts(user, in_a_pinch) {
            power = power * 3 / 2;
        }
        power
    }

    #[cold]
    fn is_dampened(&self, type_: Type) -> bool {
        let playing = self.those(|fighter| match type_ {
            Type::Electric => fighter.passable.mud_sport,
            Type::Fire => fighter.passable.water_sport,
            _ => false,
        });
        !playing.is_empty()
    }

    fn after_screens_and_spread(&self, attack: &Attack, mut damage: u32, critical: bool) -> u32 {
        let target = attack.target;
        let side_is_full = self.seated.contains(target.ally());
        let screen = if attack.type_.is_physical() {
            SideCondition::Reflect
        } else {
            SideCondition::LightScreen
        };
        if self.has_screen(target, screen) && !critical && attack.user != target {
            damage = if side_is_full {
                2 * (damage / 3)
            } else {
                damage / 2
            };
        }
        if attack.move_.target() == Target::BothFoes && side_is_full {
            damage /= 2;
        }
        damage
    }

    /// Here Cloud Nine and Air Lock count even if this very move has knocked their holder out.
    fn after_weather(&self, attack: &Attack, damage: u32) -> u32 {
        let damage = match (self.weather_despite(self.seated), attack.type_) {
            (Some(Weather::Rain), Type::Water) | (Some(Weather::Sun), Type::Fire) => damage * 3 / 2,
            (Some(Weather::Rain), Type::Fire) | (Some(Weather::Sun), Type::Water) => damage / 2,
            (Some(weather), _) if attack.move_ == Move::SolarBeam && weather != Weather::Sun => {
                damage / 2
            }
            _ => damage,
        };
        if attack.type_ == Type::Fire && self[attack.user].volatile.flash_fire {
            damage * 3 / 2
        } else {
            damage
        }
    }

    #[inline(always)]
    pub fn is_critical(&mut self, attack: &Attack) -> bool {
        const ODDS: [u16; 5] = [16, 8, 4, 3, 2];
        let &Attack { user, target, .. } = attack;
        let is_keen = among!(attack.move_, Move::{
            KarateChop, RazorLeaf, Crabhammer, Slash, Aeroblast, CrossChop, AirCutter, LeafBlade,
            SkyAttack, BlazeKick, PoisonTail,
        });
        let species = self[user].species;
        let has_own_item = self.item_acts_if(species == Species::Chansey, user, Item::LuckyPunch)
            || self.item_acts_if(species == Species::Farfetchd, user, Item::Stick);
        let from_item =
            2 * usize::from(has_own_item) + usize::from(self.item_acts(user, Item::ScopeLens));
        let stage =
            2 * usize::from(self[user].passable.focus_energy) + usize::from(is_keen) + from_item;
        rarely(self.one_in(Roll::Critical, target, ODDS[stage.min(ODDS.len() - 1)]))
            && !self.ability_acts(target, Ability::BattleArmor)
            && !self.ability_acts(target, Ability::ShellArmor)
    }
}
