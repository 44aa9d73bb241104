use battle::{Battle, Request, Side};
use dex::Item;

use super::fight::MAX_PARTY;

/// How a battle ended, as far as the Arcade cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// A draw is not a win.
    pub won: bool,
    /// Finished turns, without the deciding one.
    pub turns: u16,
    /// On the side that the player commanded.
    pub fainted: u8,
    /// On the side that the player commanded, not counting the fainted.
    pub statused: u8,
    /// What each Pokémon was left holding, by the [`Side`] that it fought on.
    pub items: [[Option<Item>; MAX_PARTY]; 2],
}

impl Report {
    /// Reads a battle that is over, before anyone is healed.
    pub fn of(battle: &Battle) -> Self {
        let party = battle.party(Side::Player);
        let standing = party.iter().filter(|member| !member.is_fainted());
        Self {
            won: matches!(battle.request(), Request::Over(end) if end.winner() == Some(Side::Player)),
            turns: battle.turn().saturating_sub(1),
            fainted: (party.len() - standing.clone().count()) as u8,
            statused: standing.filter(|member| member.status.is_some()).count() as u8,
            items: Side::ALL
                .map(|side| core::array::from_fn(|place| battle.party(side).get(place)?.item)),
        }
    }

    pub const fn award(&self) -> Award {
        Award {
            turns: match self.turns {
                0..=2 => 10,
                3 | 4 => 6,
                5 | 6 => 4,
                7 | 8 => 2,
                _ => 0,
            },
            fainted: match self.fainted {
                count @ 0..=2 => 8 - 2 * count as u16,
                _ => 0,
            },
            statused: 6u16.saturating_sub(2 * self.statused as u16),
        }
    }
}

/// The performance points for one battle, part by part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub turns: u16,
    pub fainted: u16,
    pub statused: u16,
}

impl Award {
    pub const BEST: Self = Self {
        turns: 10,
        fainted: 8,
        statused: 6,
    };

    pub const fn total(self) -> u16 {
        self.turns + self.fainted + self.statused
    }
}
