use core::fmt;

use dex::{
    Build,
    Item::{self, *},
    Move::{self, *},
    Nature::{self, *},
    Species::{self, *},
    Stats,
};

use crate::{
    DrawnSet, Medal, Trainer,
    progress::bits::{Packed, Reader, Writer},
};

/// One of a tournament's 16. Displays as class and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Player,
    Tucker {
        team: Medal,
        /// The bytes that decide his Pokémon's genders.
        genders: [u8; 3],
    },
    Trainer {
        trainer: Trainer,
        sets: [DrawnSet; 3],
    },
}

impl Entrant {
    pub fn class(&self) -> &'static str {
        match self {
            Self::Player => "Challenger",
            Self::Tucker { .. } => "Dome Ace",
            Self::Trainer { trainer, .. } => trainer.class(),
        }
    }

    /// "You" for the player.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Player => "You",
            Self::Tucker { .. } => "Tucker",
            Self::Trainer { trainer, .. } => trainer.name(),
        }
    }

    /// A CPU entrant's team.
    pub(super) fn team(&self, level: u8) -> Option<[Build; 3]> {
        match self {
            Self::Player => None,
            Self::Trainer { trainer, sets } => Some(sets.map(|set| set.build(level, trainer.iv()))),
            Self::Tucker { team, genders } => {
                let mut builds = tucker_team(*team, level);
                for (build, &byte) in builds.iter_mut().zip(genders) {
                    build.gender = build.species.gender_ratio().gender(byte);
                }
                Some(builds)
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Player => f.write_str(self.name()),
            _ => write!(f, "{} {}", self.class(), self.name()),
        }
    }
}

impl Packed for Entrant {
    fn write(&self, out: &mut Writer) {
        match self {
            Self::Player => out.bits(0u8, 2),
            Self::Tucker { team, genders } => {
                out.bits(1u8, 2);
                out.put(team);
                out.put(genders);
            }
            Self::Trainer { trainer, sets } => {
                out.bits(2u8, 2);
                out.put(trainer);
                out.put(sets);
            }
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        match input.bits(2)? {
            0 => Some(Self::Player),
            1 => Some(Self::Tucker {
                team: input.get()?,
                genders: input.get()?,
            }),
            2 => Some(Self::Trainer {
                trainer: input.get()?,
                sets: input.get()?,
            }),
            _ => None,
        }
    }
}

/// Species, item, nature, EVs and moves.
struct AceSet(Species, Item, Nature, [u8; 6], [Move; 4]);

#[rustfmt::skip]
static TUCKER_TEAMS: [[AceSet; 3]; 2] = [
    [
        AceSet(Swampert, FocusBand, Brave, [152, 152, 106, 0, 100, 0], [Surf, IceBeam, Earthquake, Counter]),
        AceSet(Salamence, LumBerry, Adamant, [152, 152, 106, 100, 0, 0], [DragonClaw, AerialAce, Earthquake, BrickBreak]),
        AceSet(Charizard, WhiteHerb, Quiet, [100, 152, 106, 152, 0, 0], [Overheat, AerialAce, Earthquake, RockSlide]),
    ],
    [
        AceSet(Swampert, Leftovers, Brave, [252, 252, 6, 0, 0, 0], [Surf, IceBeam, Earthquake, MirrorCoat]),
        AceSet(Metagross, QuickClaw, Brave, [252, 252, 6, 0, 0, 0], [MeteorMash, Psychic, Earthquake, Protect]),
        AceSet(Latias, ChestoBerry, Modest, [252, 0, 252, 6, 0, 0], [Psychic, CalmMind, Thunderbolt, Rest]),
    ],
];

/// Tucker's silver or gold team.
pub fn tucker_team(team: Medal, level: u8) -> [Build; 3] {
    let iv = [20, 31][team as usize];
    TUCKER_TEAMS[team as usize]
        .each_ref()
        .map(|&AceSet(species, item, nature, evs, moves)| Build {
            nature,
            ivs: Stats([iv; 6]),
            evs: Stats(evs),
            item: Some(item),
            ..Build::new(species, level, &moves)
        })
}
