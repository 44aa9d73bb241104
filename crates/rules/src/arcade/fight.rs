//! One battle: who meets, and what the panel does to them.

use core::ops::Deref;

use battle::{Entrant, Rules, Setup, Side, Status, Weather};
use dex::{Ability, Build, Item, MAX_LEVEL, Stat, Type};

use super::{Event, Gifts, Impact, Panel, Report};
use crate::{Medal, Mode, Random, Trainer, random::below};

pub(super) const MAX_PARTY: usize = 4;

/// One side's Pokémon; in Multi, those of both its trainers. Dereferences to a slice.
#[derive(Clone, Copy, Debug)]
pub struct Party {
    entrants: [Entrant; MAX_PARTY],
    len: usize,
}

impl Party {
    /// Three or four Pokémon, who hand in their own items and hold `items` instead.
    pub(super) fn new(
        builds: impl Iterator<Item = Build>,
        items: [Option<Item>; MAX_PARTY],
    ) -> Self {
        let mut entrants = builds
            .zip(items)
            .map(|(build, item)| Entrant::from(Build { item, ..build }));
        let first = entrants.next().expect("a team is never empty");
        let mut party = Self {
            entrants: [first; MAX_PARTY],
            len: 1,
        };
        for entrant in entrants {
            party.entrants[party.len] = entrant;
            party.len += 1;
        }
        party
    }
}

impl Deref for Party {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.entrants[..self.len]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foes {
    One(Trainer),
    Two([Trainer; 2]),
    Dahlia(Medal),
}

/// The two sides as they are shown before the spin.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub foes: Foes,
    pub(super) mode: Mode,
    pub(super) parties: [Party; 2],
}

impl Round {
    /// The Pokémon that this side owns, whoever commands them after a Swap.
    pub fn party(&self, owner: Side) -> &Party {
        &self.parties[owner as usize]
    }
}

/// What a panel did to one Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Untouched,
    Hit,
    ImmuneByType(Type),
    ImmuneByAbility(Ability),
    /// Level Up found it at level 100.
    AtTopLevel,
}

/// A round with the chosen panel applied.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub round: Round,
    pub panel: Panel,
    touches: [Touch; MAX_PARTY],
}

impl Fight {
    pub(super) fn new(mut round: Round, panel: Panel, gifts: Gifts, random: &mut Random) -> Self {
        let mut touches = [Touch::Untouched; MAX_PARTY];
        if let Some(side) = target(panel) {
            let party = &mut round.parties[side as usize];
            let places = match panel.event {
                Event::Sleep | Event::Freeze => {
                    let place = below(random, party.len);
                    place..place + 1
                }
                _ => 0..party.len,
            };
            for place in places {
                touches[place] = strike(&mut party.entrants[place], panel.event, gifts, random);
            }
        }
        Self {
            round,
            panel,
            touches,
        }
    }

    /// The side that the panel was aimed at, if it was aimed at one.
    pub fn target(&self) -> Option<Side> {
        target(self.panel)
    }

    /// Each Pokémon of the [`target`](Self::target) side, and what became of it.
    pub fn touches(&self) -> impl Iterator<Item = (&Entrant, Touch)> {
        let party = self.target().map(|side| self.round.party(side));
        party
            .into_iter()
            .flat_map(|party| party.iter())
            .zip(self.touches)
    }

    /// Whether the panel's weather will wear this Pokémon down.
    pub fn exposure(&self, build: &Build) -> Touch {
        match self.panel.event {
            Event::Sand => expose(
                build,
                &[Type::Rock, Type::Ground, Type::Steel],
                &[Ability::SandVeil],
            ),
            Event::Hail => expose(build, &[Type::Ice], &[]),
            _ => Touch::Untouched,
        }
    }

    /// Whose Pokémon this side fights with. It works both ways round.
    pub fn owner_of(&self, commander: Side) -> Side {
        if self.panel.event == Event::Swap {
            commander.other()
        } else {
            commander
        }
    }

    /// The battle to fight, or `None` after No Battle.
    pub fn setup(&self) -> Option<Setup<'_>> {
        let [player, opponent] = Side::ALL.map(|side| self.round.party(self.owner_of(side)));
        let weather = match self.panel.event {
            Event::NoBattle => return None,
            Event::Sun => Some(Weather::Sun),
            Event::Rain => Some(Weather::Rain),
            Event::Sand => Some(Weather::Sand),
            Event::Hail => Some(Weather::Hail),
            Event::Fog => Some(Weather::Fog),
            _ => None,
        };
        Some(Setup {
            rules: Rules::Arcade,
            weather,
            trick_room: self.panel.event == Event::TrickRoom,
            ..Setup::new(self.round.mode.format(), player, opponent)
        })
    }

    /// What the player's own Pokémon, and the partner's, carry to the next battle.
    pub(super) fn kept_items(&self, report: &Report) -> [Option<Item>; MAX_PARTY] {
        report.items[self.owner_of(Side::Player) as usize]
    }
}

fn target(panel: Panel) -> Option<Side> {
    match panel.impact {
        Impact::Player => Some(Side::Player),
        Impact::Opponent => Some(Side::Opponent),
        Impact::All | Impact::Special => None,
    }
}

fn strike(entrant: &mut Entrant, event: Event, gifts: Gifts, random: &mut Random) -> Touch {
    use Ability::{Immunity, Insomnia, Limber, MagmaArmor, VitalSpirit, WaterVeil};
    let build = &mut entrant.build;
    match event {
        Event::Poison => {
            return inflict(
                entrant,
                Status::Poison,
                &[Type::Poison, Type::Steel],
                &[Immunity],
            );
        }
        Event::Paralyze => return inflict(entrant, Status::Paralysis, &[Type::Ground], &[Limber]),
        Event::Burn => return inflict(entrant, Status::Burn, &[Type::Fire], &[WaterVeil]),
        Event::Freeze => return inflict(entrant, Status::Freeze, &[Type::Ice], &[MagmaArmor]),
        Event::Sleep => {
            let touch = inflict(entrant, Status::Sleep, &[], &[Insomnia, VitalSpirit]);
            if touch == Touch::Hit {
                entrant.sleep_turns = 2 + below(random, 4) as u8;
            }
            return touch;
        }
        Event::LowerHp => entrant.hp = Some(lowered(build.stat(Stat::Hp))),
        Event::GiveBerry => build.item = Some(gifts.berry),
        Event::GiveItem => build.item = Some(gifts.item),
        Event::LevelUp if build.level >= MAX_LEVEL => return Touch::AtTopLevel,
        Event::LevelUp => build.level = (build.level + 3).min(MAX_LEVEL),
        _ => return Touch::Untouched,
    }
    Touch::Hit
}

const fn lowered(max_hp: u16) -> u16 {
    max_hp - max_hp / 5
}

fn inflict(
    entrant: &mut Entrant,
    status: Status,
    safe_types: &[Type],
    safe_abilities: &[Ability],
) -> Touch {
    let touch = expose(&entrant.build, safe_types, safe_abilities);
    if touch == Touch::Hit {
        entrant.status = Some(status);
    }
    touch
}

fn expose(build: &Build, safe_types: &[Type], safe_abilities: &[Ability]) -> Touch {
    let mut types = build.species.types().into_iter();
    if let Some(safe) = types.find(|own| safe_types.contains(own)) {
        Touch::ImmuneByType(safe)
    } else if safe_abilities.contains(&build.ability) {
        Touch::ImmuneByAbility(build.ability)
    } else {
        Touch::Hit
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a7_lower_hp() {
        let starting_hp = [1, 4, 5, 154, 175, 362].map(super::lowered);
        assert_eq!(starting_hp, [1, 4, 4, 124, 140, 290]);
    }
}
