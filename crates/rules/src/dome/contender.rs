use dex::{Ability, Move, Species, Type};

use super::Entrant;

/// One Pokémon as the scoring sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Profile {
    pub types: [Type; 2],
    pub ability: Ability,
    pub level: u8,
    pub base_total: u16,
    /// The type of each damaging move, and [`NO_ATTACK`] for a status move or an empty slot.
    pub attacks: [Type; 4],
}

/// Only Curse has this type, and it does no damage.
pub(super) const NO_ATTACK: Type = Type::Mystery;

impl Profile {
    pub fn new(species: Species, ability: Ability, level: u8, moves: &[Option<Move>; 4]) -> Self {
        let attack = |slot: usize| match moves[slot] {
            Some(known) if known.is_damaging() => known.move_type(),
            _ => NO_ATTACK,
        };
        Self {
            types: species.types(),
            ability,
            level,
            base_total: species.base_total(),
            attacks: [attack(0), attack(1), attack(2), attack(3)],
        }
    }
}

/// An entrant, reduced to what ranking, scoring and selection look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub(super) team: [Profile; 3],
    /// The higher one wins a tie in the ranking.
    pub(super) precedence: u16,
}

impl Contender {
    pub(super) const PLAYER: u16 = 511;
    pub(super) const TUCKER: u16 = 510;

    pub fn new(entrant: &Entrant, team: &[dex::Build; 3]) -> Self {
        Self {
            team: team
                .each_ref()
                .map(|build| Profile::new(build.species, build.ability, build.level, &build.moves)),
            precedence: match entrant {
                Entrant::Player => Self::PLAYER,
                Entrant::Tucker { .. } => Self::TUCKER,
                Entrant::Trainer { trainer, .. } => trainer.number(),
            },
        }
    }
}
