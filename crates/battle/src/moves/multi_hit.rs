//! Moves that strike several times. Abilities and items answer each hit.

use dex::{Move, Stat};

use crate::attack::Attack;
use crate::attack::damage::raw_damage;
use crate::play::{Play, Tried};
use crate::{Effectiveness, Event, Failure, Roll, Status};

impl Play<'_> {
    /// Calls `strike` with the number of hits so far, until it fails or the volley is cut short.
    fn volley(
        &mut self,
        attack: &mut Attack,
        most: u8,
        strike: fn(&mut Self, &mut Attack, u8) -> Tried,
    ) -> Tried {
        let Attack {
            user,
            target,
            chosen,
            ..
        } = *attack;
        let mut hits = 0;
        attack.blow.is_in_volley = true;
        while hits < most {
            let hp = self[target].hp;
            match strike(self, attack, hits) {
                Ok(()) => hits += 1,
                Err(why) if hits == 0 => return Err(why),
                Err(_) => break,
            }
            let has_endured = self[target].this_turn.enduring && self[target].hp == 1 && hp > 1;
            self.react(attack);
            let fell_asleep = self[user].has_status(Status::Sleep) && chosen != Move::SleepTalk;
            if self[user].hp == 0 || self[target].hp == 0 || fell_asleep || has_endured {
                break;
            }
        }
        self.emit(Event::HitCount(hits));
        Ok(())
    }

    pub(super) fn hit_repeatedly(&mut self, attack: &mut Attack, hits: u8) -> Tried {
        self.aim(attack)?;
        self.volley(attack, hits, |play, attack, _| play.strike(attack))
    }

    pub(super) fn hit_two_to_five_times(&mut self, attack: &mut Attack) -> Tried {
        let roll = self.roll(Roll::HitCount, attack.user, 8);
        self.hit_repeatedly(attack, [2, 2, 2, 3, 3, 3, 4, 5][usize::from(roll)])
    }

    /// It has one chance to poison, after the second hit.
    pub(super) fn twineedle(&mut self, attack: &mut Attack) -> Tried {
        self.hit_repeatedly(attack, 2)?;
        attack.blow.met_substitute = self[attack.target].has_substitute();
        self.maybe_inflict(attack, Status::Poison);
        Ok(())
    }

    pub(super) fn triple_kick(&mut self, attack: &mut Attack) -> Tried {
        self.volley(attack, 3, |play, attack, kicks| {
            attack.power = 10 * u16::from(kicks + 1);
            play.hit(attack)
        })
    }

    /// Each healthy member strikes with its base Attack against the target's base Defense.
    pub(super) fn beat_up(&mut self, attack: &mut Attack) -> Tried {
        self.aim(attack)?;
        self.store_fighters();
        self.volley(attack, u8::MAX, |play, attack, hits| {
            let party = play.party(attack.user.side()).iter();
            let striker = party
                .filter(|member| !member.is_fainted() && member.status.is_none())
                .nth(hits.into());
            let build = striker.ok_or(Failure::Plain)?.build;
            let strength = build.species.base_stats()[Stat::Attack];
            let defense = play[attack.target].species.base_stats()[Stat::Defense];
            let damage = raw_damage(
                build.level,
                attack.power.into(),
                strength.into(),
                defense.into(),
            ) + 2;
            let critical = play.is_critical(attack);
            let damage = play.with_helping_hand(attack.user, damage) << u32::from(critical);
            let damage = play.vary(attack.target, damage);
            play.land(attack, damage, Effectiveness::Normal, critical);
            Ok(())
        })
    }
}
