//! Which of the player's Pokémon to enter, under which rule, and whether they stand a chance.

use alloc::vec::Vec;

use dex::{Build, Move, Stat, Type};

use crate::{Facility, LevelRule, Member, Team, Trainer, entry, rental, seeded};

const TYPES: usize = Type::ALL.len();
/// Coverage is weighed among this many of the strongest.
const SHORTLIST: usize = 10;

/// The strongest of the Pokémon that it has been shown, one of each species.
pub struct Scout {
    rule: LevelRule,
    /// The strongest first.
    shortlist: Vec<(u32, Member)>,
}

impl Scout {
    pub fn new(rule: LevelRule) -> Self {
        Self {
            rule,
            shortlist: Vec::with_capacity(SHORTLIST + 1),
        }
    }

    /// `member` is no egg, and has its loans.
    pub fn consider(&mut self, member: Member) {
        if entry::check_member(Facility::Dome, &[], &member.build).is_err() {
            return;
        }
        let strength = Fighter::new(&self.levelled(&member)).strength();
        let is_kin = |other: &Member| other.build.species == member.build.species;
        let place = self
            .shortlist
            .partition_point(|(held, _)| *held >= strength);
        if place < SHORTLIST && !self.shortlist[..place].iter().any(|(_, it)| is_kin(it)) {
            self.shortlist.retain(|(_, other)| !is_kin(other));
            self.shortlist.insert(place, (strength, member));
            self.shortlist.truncate(SHORTLIST);
        }
    }

    /// The shortlist in the order in which to pick from it: each is the one that adds most to those
    /// before it, and the first three may enter either facility together if any three can.
    pub fn ranking(&self) -> Vec<Member> {
        let mut left: Vec<_> = (self.shortlist.iter())
            .map(|(_, member)| (*member, Fighter::new(&self.levelled(member)).prospects()))
            .collect();
        let (mut picked, mut covered) = (Vec::<Member>::new(), [0; TYPES]);
        while let Some(best) = (0..left.len()).rev().max_by_key(|&index| {
            let (member, prospects) = &left[index];
            let team = &picked[..picked.len().min(Team::MAX - 1)];
            let allowed = entry::check_member(Facility::Dome, team, &member.build).is_ok();
            let gains = prospects.iter().zip(covered);
            let gain: u32 = gains
                .map(|(&own, held)| own + own.saturating_sub(held))
                .sum();
            (allowed, gain)
        }) {
            let (member, prospects) = left.remove(best);
            covered = core::array::from_fn(|index| covered[index].max(prospects[index]));
            picked.push(member);
        }
        picked
    }

    fn levelled(&self, member: &Member) -> Build {
        Build {
            level: self.rule.level(member.build.level),
            ..member.build
        }
    }
}

/// The first `size` of `wanted` that may enter together, made up with rentals, which get their loans
/// from `lend`. Without a facility, as in Free Battle, anyone who knows a move may.
pub fn fill(
    facility: Option<Facility>,
    size: usize,
    wanted: impl IntoIterator<Item = Member>,
    lend: impl Fn(Member) -> Member,
) -> Team {
    let rentals = (0..=u8::MAX).map_while(rental).map(lend);
    let mut chosen = Vec::<Member>::new();
    for next in wanted.into_iter().chain(rentals) {
        let allowed = match facility {
            Some(facility) => entry::check_member(facility, &chosen, &next.build).is_ok(),
            None => next.build.moves != [None; 4],
        };
        if allowed && chosen.iter().all(|other| other.id != next.id) {
            chosen.push(next);
        }
        if chosen.len() == size.clamp(1, Team::MAX) {
            break;
        }
    }
    Team::new(&chosen).expect("the rentals fill any team")
}

/// The rule that a team is offered first.
pub fn first_rule(team: &[Member]) -> LevelRule {
    match team.iter().any(|member| member.build.level < 50) {
        true => LevelRule::Even,
        false => LevelRule::Fifty,
    }
}

/// Whether `team` is far weaker than the usual opponents after `tier` challenges or tournaments won.
pub fn is_outmatched(team: &Team, rule: LevelRule, tier: u16) -> bool {
    const RIVALS: u32 = 6;
    let team = rule.apply(*team);
    let strength = |build: &Build| Fighter::new(build).strength();
    let own = team.builds().map(strength).sum::<u32>() / team.len() as u32;
    // Always the same sample, so that the answer is too.
    let mut random = seeded(0);
    let rivals = (0..RIVALS).flat_map(|_| {
        let trainer = Trainer::draw(Trainer::regulars(tier), &[], &mut random);
        trainer.draw_team(rule, rule.cpu_level(&team), &mut random)
    });
    let usual = rivals.map(|build| strength(&build)).sum::<u32>() / (RIVALS * 3);
    own * 2 < usual
}

/// A rough measure: the damage that it deals in a turn, times the damage that it can take.
struct Fighter {
    types: [Type; 2],
    attacks: [(Type, u32); 4],
    /// Worth more in one that tends to strike first.
    endurance: u32,
}

impl Fighter {
    fn new(build: &Build) -> Self {
        let stats = build.stats();
        let stat = |stat| u32::from(stats[stat]);
        let types = build.species.types();
        let attacks = build.moves.map(|known| {
            let (kind, power) = known.map_or((Type::Normal, 0), |known| usable_power(build, known));
            let attack = stat([Stat::SpAttack, Stat::Attack][usize::from(kind.is_physical())]);
            let bonus = 2 + u32::from(types.contains(&kind));
            (
                kind,
                (power * bonus * attack * (u32::from(build.level) + 5)) >> 12,
            )
        });
        let bulk = stat(Stat::Hp) * (stat(Stat::Defense) + stat(Stat::SpDefense));
        Self {
            types,
            attacks,
            endurance: ((bulk >> 6) * (stat(Stat::Speed).min(150) + 100)) >> 8,
        }
    }

    /// Its best attack, and a little for each other type that it can attack with.
    fn strength(&self) -> u32 {
        let mut attacks = self.attacks;
        attacks.sort_unstable_by_key(|&(_, damage)| core::cmp::Reverse(damage));
        let is_new =
            |&place: &usize| (0..place).all(|before| attacks[before].0 != attacks[place].0);
        let others: u32 = (1..4).filter(is_new).map(|place| attacks[place].1).sum();
        (attacks[0].1 + others / 4) * self.endurance
    }

    /// How it fares against a foe of each type.
    fn prospects(&self) -> [u32; TYPES] {
        Type::ALL.map(|foe| {
            // In quarters. Damage beyond a knock-out is wasted, so a weakness counts for less than double.
            let dealt = |(kind, damage): (Type, u32)| {
                damage * u32::from(kind.quarters_against([foe; 2]).min(6))
            };
            let best = self.attacks.map(dealt).into_iter().max().unwrap_or(0);
            let taken = 8 + u32::from(foe.quarters_against(self.types));
            best * self.endurance / taken
        })
    }
}

/// A move's type, and its power a turn once misses and drawbacks are allowed for.
fn usable_power(build: &Build, known: Move) -> (Type, u32) {
    use Move::*;
    let listed = u32::from(known.power());
    let power = match known {
        HiddenPower => {
            let hidden = build.hidden_power();
            return (hidden.move_type, hidden.power.into());
        }
        Return => u32::from(build.friendship) * 2 / 5,
        Frustration => u32::from(u8::MAX - build.friendship) * 2 / 5,
        SolarBeam | RazorWind | SkullBash | SkyAttack | FutureSight | DoomDesire => listed / 2,
        HyperBeam | BlastBurn | HydroCannon | FrenzyPlant | FocusPunch => listed / 2,
        Explosion | SelfDestruct | DreamEater | Snore | SpitUp | FakeOut => listed / 4,
        DoubleKick | Bonemerang | Twineedle => listed * 2,
        FurySwipes | FuryAttack | DoubleSlap | CometPunch | PinMissile | SpikeCannon | Barrage
        | BoneRush | RockBlast | BulletSeed | IcicleSpear | ArmThrust => listed * 3,
        // Those whose power varies or whose damage is fixed.
        _ if listed == 1 => 45,
        _ => listed,
    };
    let power = match known.accuracy() {
        0 | 100 => power,
        accuracy => power * u32::from(accuracy) / 100,
    };
    (known.move_type(), power)
}
