//! A Pokémon as its party keeps it.

use dex::{Build, Item, MAX_LEVEL, Move, Stat, Stats};

use crate::{Entrant, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSlot {
    pub move_: Move,
    pub pp: u8,
    pub max_pp: u8,
}

impl MoveSlot {
    pub(crate) const fn full(move_: Move, pp: u8) -> Self {
        Self {
            move_,
            pp,
            max_pp: pp,
        }
    }
}

/// What stays with a Pokémon when it leaves the field. It is up to date after every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// As it was entered, with the level brought within 1 and 100 and the IVs within 31.
    pub build: Build,
    pub stats: Stats<u16>,
    pub hp: u16,
    pub status: Option<Status>,
    /// What it will be holding when the battle ends, which includes an item that was knocked off.
    pub item: Option<Item>,
    /// It enters the field empty-handed for the rest of this battle.
    pub knocked_off: bool,
    pub moves: [Option<MoveSlot>; 4],
    /// As of when it last left the field.
    pub(crate) sleep_turns: u8,
    pub(crate) shown: Shown,
}

/// What the other side has learned about a Pokémon by watching it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shown {
    /// A bit for each slot.
    moves: u8,
    pub ability: bool,
    pub item: Option<Item>,
}

impl Shown {
    pub fn add_move(&mut self, slot: u8) {
        self.moves |= 1 << slot;
    }

    pub fn has_move(self, slot: usize) -> bool {
        self.moves >> slot & 1 != 0
    }
}

impl Member {
    pub(crate) fn new(entrant: &Entrant) -> Self {
        let build = Build {
            level: entrant.build.level.clamp(1, MAX_LEVEL),
            ivs: Stats(entrant.build.ivs.0.map(|iv| iv.min(31))),
            ..entrant.build
        };
        let stats = build.stats();
        let max_hp = stats[Stat::Hp];
        Self {
            build,
            stats,
            hp: entrant.hp.map_or(max_hp, |hp| hp.clamp(1, max_hp)),
            status: entrant.status,
            item: build.item,
            knocked_off: false,
            moves: core::array::from_fn(|slot| {
                let move_ = build.moves[slot]?;
                Some(MoveSlot::full(move_, move_.max_pp(build.pp_ups[slot])))
            }),
            sleep_turns: entrant.sleep_turns,
            shown: Shown::default(),
        }
    }

    pub fn max_hp(&self) -> u16 {
        self.stats[Stat::Hp]
    }

    pub fn is_fainted(&self) -> bool {
        self.hp == 0
    }
}
