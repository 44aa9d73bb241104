//! Damaging moves whose power, or type, depends on the situation.

use dex::{HiddenPower, Move, Type};

use crate::attack::Attack;
use crate::attack::accuracy::reaches_into;
use crate::attack::memory::Mark;
use crate::play::{Play, Tried};
use crate::{Event, Failure, Roll, Status, Weather};

/// The power in the first row whose limit `value` is under, or else `otherwise`.
fn look_up(value: u16, rows: &[(u16, u16)], otherwise: u16) -> u16 {
    rows.iter()
        .find(|&&(limit, _)| value < limit)
        .map_or(otherwise, |&(_, power)| power)
}

impl Play<'_> {
    fn hit_with_power(&mut self, attack: &mut Attack, power: u16) -> Tried {
        attack.power = power.max(1);
        self.hit(attack)
    }

    pub(super) fn flail(&mut self, attack: &mut Attack) -> Tried {
        let user = &self[attack.user];
        let pixels = user.hp * 48 / user.max_hp();
        let power = look_up(
            pixels,
            &[(2, 200), (5, 150), (10, 100), (17, 80), (33, 40)],
            20,
        );
        self.hit_with_power(attack, power)
    }

    pub(super) fn scale_by_health(&self, attack: &mut Attack) {
        let user = &self[attack.user];
        let power = u32::from(attack.move_.power()) * u32::from(user.hp) / u32::from(user.max_hp());
        attack.power = power.max(1) as u16;
    }

    pub(super) fn hit_by_friendship(&mut self, attack: &mut Attack) -> Tried {
        let friendship = self.member(attack.user).build.friendship;
        let feeling = if attack.move_ == Move::Return {
            friendship
        } else {
            u8::MAX - friendship
        };
        self.hit_with_power(attack, u16::from(feeling) * 2 / 5)
    }

    pub(super) fn low_kick(&mut self, attack: &mut Attack) -> Tried {
        let weight = self[attack.target].species.weight();
        let power = look_up(
            weight,
            &[(100, 20), (250, 40), (500, 60), (1000, 80), (2000, 100)],
            120,
        );
        self.hit_with_power(attack, power)
    }

    pub(super) fn hidden_power(&mut self, attack: &mut Attack) -> Tried {
        let HiddenPower { move_type, power } = HiddenPower::from_ivs(self[attack.user].ivs);
        attack.type_ = move_type;
        self.hit_with_power(attack, power.into())
    }

    pub(super) fn weather_ball(&mut self, attack: &mut Attack) -> Tried {
        let weather = self.weather_in_effect();
        attack.doubled = weather.is_some();
        attack.type_ = match weather {
            Some(Weather::Sun) => Type::Fire,
            Some(Weather::Rain) => Type::Water,
            Some(Weather::Sand) => Type::Rock,
            Some(Weather::Hail) => Type::Ice,
            Some(Weather::Fog) | None => Type::Normal,
        };
        self.hit(attack)
    }

    /// In Generation 3, using another move in between does not break the run.
    pub(super) fn fury_cutter(&mut self, attack: &mut Attack) -> Tried {
        let cuts = self[attack.user].volatile.fury_cuts;
        let tried = self.hit_with_power(attack, attack.power << cuts);
        self[attack.user].volatile.fury_cuts = if tried.is_ok() { (cuts + 1).min(4) } else { 0 };
        tried
    }

    pub(super) fn roll_magnitude(&mut self, attack: &mut Attack) {
        const LIMITS: [u16; 6] = [5, 15, 35, 65, 85, 95];
        let roll = self.roll(Roll::Magnitude, attack.user, 100);
        let step = LIMITS.partition_point(|&limit| limit <= roll);
        attack.power = [10, 30, 50, 70, 90, 110, 150][step];
        self.emit(Event::Magnitude(4 + step as u8));
    }

    /// A gift that heals reaches even a Ghost.
    pub(super) fn present(&mut self, attack: &mut Attack) -> Tried {
        self.aim(attack)?;
        let roll = self.roll(Roll::Present, attack.user, 256);
        attack.power = look_up(roll, &[(102, 40), (178, 80), (204, 120)], 0);
        match attack.power {
            0 => self
                .recover(attack, self[attack.target].share(4))
                .inspect_err(|_| {
                    attack.blow.mark = self.matchup(attack).err().map(|_| Mark::Missed)
                }),
            _ => self.strike(attack),
        }
    }

    /// Never critical and never varied. A miss keeps the stockpile and costs PP twice.
    pub(super) fn spit_up(&mut self, attack: &mut Attack) -> Tried {
        if let Err(why) = self.check_protection(attack) {
            self.spend_stockpile(attack);
            return Err(why);
        }
        self.aim(attack).inspect_err(|_| self.deduct_pp(attack))?;
        let stockpile = self.spend_stockpile(attack);
        if stockpile == 0 {
            return attack.fail_unmarked(Failure::Plain);
        }
        let matchup = self.matchup(attack)?;
        let damage = self.base_damage(attack, false) * u32::from(stockpile);
        let damage = self.finish_damage(attack, matchup, damage);
        let damage = self.after_resist_berry(attack, matchup, damage);
        self.land(attack, damage, matchup.effectiveness(), false);
        Ok(())
    }

    pub(super) fn facade(&mut self, attack: &mut Attack) -> Tried {
        attack.doubled = !matches!(
            self[attack.user].status,
            None | Some(Status::Sleep | Status::Freeze)
        );
        self.hit(attack)
    }

    pub(super) fn revenge(&mut self, attack: &mut Attack) -> Tried {
        let this_turn = &self[attack.user].this_turn;
        let wounds = [this_turn.physical_wound, this_turn.special_wound];
        attack.doubled = wounds
            .into_iter()
            .flatten()
            .any(|wound| wound.from == attack.target);
        self.hit(attack)
    }

    pub(super) fn smelling_salt(&mut self, attack: &mut Attack) -> Tried {
        let target = &self[attack.target];
        attack.doubled = target.has_status(Status::Paralysis) && !target.has_substitute();
        self.hit(attack)?;
        if attack.doubled && self.left_exposed(attack) {
            self.cure(attack.target, attack.cause());
        }
        Ok(())
    }

    pub(super) fn stomp(&mut self, attack: &mut Attack) -> Tried {
        attack.doubled = self[attack.target].volatile.minimized;
        self.hit_and_flinch(attack)
    }

    /// Doubles the damage to a target that is hiding where the move reaches.
    pub(super) fn doubled_on_hiders<'a>(&self, attack: &'a mut Attack) -> &'a mut Attack {
        attack.doubled = self[attack.target]
            .hiding()
            .is_some_and(|place| reaches_into(attack.move_, place));
        attack
    }
}
