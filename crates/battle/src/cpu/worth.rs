//! What a position is worth to one side. A full HP bar is worth [`FULL_HP`].

use dex::{Ability, Stat, Type};

use crate::{Battle, Boost, Fighter, Seat, Side, SideCondition, Status, Weather};

pub(super) const FULL_HP: i32 = 1024;
/// What a Pokémon is worth on top of its HP, and so the bonus for a knock-out.
const LIFE: i32 = 640;

/// One side's standing less the other's, in three parts that the situation weighs differently.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    /// HP and lives.
    pub material: i32,
    /// The judge's own stages and conditions, which pay only for as long as it lasts.
    pub own_footing: i32,
    /// Everyone else's, and the field.
    pub footing: i32,
}

impl Worth {
    pub fn of(battle: &Battle, judge: Seat) -> Self {
        let mut worth = Self::default();
        for seat in battle.standing {
            let (fighter, sign) = (
                battle.at(seat),
                if seat.side() == judge.side() { 1 } else { -1 },
            );
            let health = health(fighter);
            worth.material += sign * (LIFE + health);
            let footing =
                stages(fighter) + conditions(fighter) + weather(battle, fighter) - ailment(fighter);
            // Little is gained by hampering or helping a Pokémon that is nearly spent.
            let footing = footing * (health + FULL_HP / 2) / (FULL_HP * 3 / 2);
            if seat == judge {
                worth.own_footing = footing;
            } else {
                worth.footing += sign * footing;
            }
        }
        worth.footing += side(battle, judge.side()) - side(battle, judge.side().other());
        worth
    }
}

pub(super) fn health(fighter: &Fighter) -> i32 {
    i32::from(fighter.hp) * FULL_HP / i32::from(fighter.max_hp())
}

/// Whether it has a use for Attack (`physical`) or Special Attack. Stats tell if no move is known.
fn attacks_with(fighter: &Fighter, physical: bool) -> bool {
    let mut attacks = fighter
        .known_moves()
        .filter(|move_| move_.power() > 1)
        .peekable();
    match attacks.peek() {
        Some(_) => attacks.any(|move_| move_.move_type().is_physical() == physical),
        None => (fighter.stats[Stat::Attack] >= fighter.stats[Stat::SpAttack]) == physical,
    }
}

fn stages(fighter: &Fighter) -> i32 {
    /// Each stage is worth less than the one before: sixteenths of the first, added up.
    const TOTALS: [i32; 7] = [0, 16, 29, 37, 42, 45, 47];
    let worth = |stat: Boost| {
        let stage = fighter.stage(stat);
        let first = match stat {
            _ if stage == 0 => return 0,
            Boost::Attack | Boost::SpAttack if attacks_with(fighter, stat == Boost::Attack) => 220,
            Boost::Attack | Boost::SpAttack => 10,
            Boost::Defense | Boost::SpDefense => 90,
            Boost::Speed => 100,
            Boost::Accuracy => 110,
            Boost::Evasion => 130,
        };
        i32::from(stage.signum()) * first * TOTALS[usize::from(stage.unsigned_abs())] / 16
    };
    Boost::ALL.into_iter().map(worth).sum()
}

fn ailment(fighter: &Fighter) -> i32 {
    match fighter.status {
        None => 0,
        Some(Status::Sleep | Status::Freeze) => 620,
        Some(Status::Burn) if attacks_with(fighter, true) && fighter.ability != Ability::Guts => {
            520
        }
        Some(Status::BadPoison | Status::Paralysis) => 380,
        Some(Status::Poison | Status::Burn) => 260,
    }
}

fn conditions(fighter: &Fighter) -> i32 {
    let Fighter {
        passable,
        volatile,
        this_turn,
        ..
    } = fighter;
    let worths = [
        (fighter.has_substitute(), 380),
        (passable.rooted, 140),
        (passable.focus_energy, 80),
        (volatile.flash_fire, 80),
        (volatile.charge_turns != 0, 50),
        (volatile.stockpile != 0, 60),
        (volatile.transformed, 300),
        (this_turn.helped, 160),
        (this_turn.flinched, -330),
        (fighter.is_confused(), -300),
        (volatile.in_love_with.is_some(), -340),
        (volatile.drowsy_turns != 0, -380),
        (volatile.exhausted_by.is_some(), -300),
        (volatile.nightmare, -280),
        (volatile.bound.is_some(), -110),
        (volatile.encore.is_some(), -150),
        (volatile.disabled.is_some(), -120),
        (volatile.tormented, -100),
        (volatile.taunt_turns != 0, -50),
        (passable.locked_on_by.is_some(), -50),
        (passable.seeded_by.is_some(), -380),
        (passable.cursed, -760),
        (passable.cornered_by.is_some(), -50),
        (passable.perish_count.is_some(), -250),
    ];
    worths
        .into_iter()
        .filter_map(|(has, worth)| has.then_some(worth))
        .sum()
}

fn weather(battle: &Battle, fighter: &Fighter) -> i32 {
    let Some(weather) = battle.weather_in_effect() else {
        return 0;
    };
    let has = |type_| i32::from(fighter.has_type(type_));
    let by_type = match weather {
        Weather::Sun => 260 * (has(Type::Fire) - has(Type::Water)),
        Weather::Rain => 260 * (has(Type::Water) - has(Type::Fire)),
        Weather::Sand => 160 * ((has(Type::Rock) | has(Type::Ground) | has(Type::Steel)) - 1),
        Weather::Hail => 160 * (has(Type::Ice) - 1),
        Weather::Fog => -100,
    };
    let by_ability = matches!(
        (weather, fighter.ability),
        (Weather::Sun, Ability::Chlorophyll)
            | (Weather::Rain, Ability::SwiftSwim | Ability::RainDish)
            | (Weather::Sand, Ability::SandVeil)
    );
    by_type + 200 * i32::from(by_ability)
}

fn side(battle: &Battle, side: Side) -> i32 {
    let amount = |condition| i32::from(battle.side_condition(side, condition));
    let members = battle
        .party(side)
        .iter()
        .filter(|member| !member.is_fainted());
    let ailing = members
        .clone()
        .filter(|member| member.status.is_some())
        .count() as i32;
    let reserves = members.count() as i32 - battle.standing.on(side).count() as i32;
    let on_their_way: i32 = side
        .seats()
        .into_iter()
        .map(|seat| {
            let spot = &battle.spots[seat as usize];
            let wished = if spot.wish_turns != 0 {
                (FULL_HP - health(battle.at(seat))).min(FULL_HP / 2) / 2
            } else {
                0
            };
            wished - 200 * i32::from(spot.foreseen.is_some())
        })
        .sum();
    45 * (amount(SideCondition::Reflect) + amount(SideCondition::LightScreen))
        + 12 * (amount(SideCondition::Safeguard) + amount(SideCondition::Mist))
        - 70 * amount(SideCondition::Spikes) * reserves
        - 150 * ailing
        + on_their_way
}
