use dex::{Ability, Move, Species, Type};

use super::Entrant;
use crate::{DrawnSet, Set, Trainer};

/// One Pokémon as the scoring sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Profile {
    pub types: [Type; 2],
    pub ability: Ability,
    pub base_total: u16,
    /// The type of each damaging move, and then [`NO_ATTACK`].
    pub attacks: [Type; 4],
}

/// Only Curse has this type, and it does no damage.
pub(super) const NO_ATTACK: Type = Type::Mystery;

impl Profile {
    const BLANK: Self = Self::new(Species::Ditto, Ability::Limber, &[None; 4]);

    const fn new(species: Species, ability: Ability, moves: &[Option<Move>; 4]) -> Self {
        let (mut attacks, mut count, mut slot) = ([NO_ATTACK; 4], 0, 0);
        while slot < moves.len() {
            if let Some(known) = moves[slot]
                && known.is_damaging()
            {
                attacks[count] = known.move_type();
                count += 1;
            }
            slot += 1;
        }
        Self {
            types: species.types(),
            ability,
            base_total: species.base_total(),
            attacks,
        }
    }
}

/// Each Frontier set with its first ability and with its second, worked out at compile time.
static SET_PROFILES: [[Profile; 2]; Set::COUNT as usize] = {
    let (mut profiles, mut number) = ([[Profile::BLANK; 2]; Set::COUNT as usize], 0);
    while let Some(set) = Set::numbered(number) {
        let (species, moves) = (set.species(), set.moves());
        let [first, second] = species.abilities();
        profiles[number as usize] = [
            Profile::new(species, first, moves),
            Profile::new(species, second, moves),
        ];
        number += 1;
    }
    profiles
};

/// An entrant, reduced to what ranking, scoring and selection look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub(super) team: [Profile; 3],
    /// The higher one wins a tie in the ranking.
    pub(super) precedence: u16,
    pub(super) highest_level: u8,
}

impl Contender {
    pub(super) const PLAYER: u16 = 511;
    pub(super) const TUCKER: u16 = 510;
    /// Holds the place of an entrant who is out.
    pub(super) const ABSENT: Self = Self {
        team: [Profile::BLANK; 3],
        precedence: 0,
        highest_level: 0,
    };

    pub fn new(entrant: &Entrant, team: &[dex::Build; 3]) -> Self {
        Self {
            team: team
                .each_ref()
                .map(|build| Profile::new(build.species, build.ability, &build.moves)),
            precedence: match entrant {
                Entrant::Player => Self::PLAYER,
                Entrant::Tucker { .. } => Self::TUCKER,
                Entrant::Trainer { trainer, .. } => trainer.number(),
            },
            highest_level: team.iter().fold(0, |level, build| build.level.max(level)),
        }
    }

    /// The same as [`new`](Self::new) gives, without making whole builds.
    #[inline(always)]
    pub(super) fn of_trainer(trainer: Trainer, sets: &[DrawnSet; 3], level: u8) -> Self {
        let profile = |drawn: &DrawnSet| {
            SET_PROFILES[usize::from(drawn.set.number())][usize::from(drawn.second_ability)]
        };
        Self {
            team: [profile(&sets[0]), profile(&sets[1]), profile(&sets[2])],
            precedence: trainer.number(),
            highest_level: level,
        }
    }
}
