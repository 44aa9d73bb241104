//! Who may enter a facility, and at what level they fight.

use core::fmt;

use battle::Format;
use dex::{Build, Item, Species};

use crate::{
    Member, Team,
    progress::bits::{Packed, Reader, Writer},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facility {
    Arcade,
    Dome,
}

impl Facility {
    pub const fn modes(self) -> &'static [Mode] {
        match self {
            Self::Arcade => &Mode::ALL,
            Self::Dome => &[Mode::Single, Mode::Double],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Single,
    Double,
    /// The player and a CPU partner against two trainers.
    Multi,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Single, Self::Double, Self::Multi];

    pub const fn name(self) -> &'static str {
        ["Single", "Double", "Multi"][self as usize]
    }

    pub const fn format(self) -> Format {
        [Format::Single, Format::Double, Format::Multi][self as usize]
    }

    /// How many Pokémon each trainer enters.
    pub const fn team_size(self) -> usize {
        match self {
            Self::Single | Self::Double => 3,
            Self::Multi => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelRule {
    Fifty,
    Open,
    /// Everyone fights at level 50, raised or lowered.
    Even,
}

impl LevelRule {
    pub const ALL: [Self; 3] = [Self::Fifty, Self::Open, Self::Even];

    pub const fn name(self) -> &'static str {
        ["Level 50", "Open Level", "Even"][self as usize]
    }

    /// The level at which a Pokémon of this level fights.
    pub fn level(self, own: u8) -> u8 {
        match self {
            Self::Fifty => own.min(50),
            Self::Open => own,
            Self::Even => 50,
        }
    }

    /// The team at the levels at which it fights.
    pub fn apply(self, mut team: Team) -> Team {
        team.builds_mut()
            .for_each(|build| build.level = self.level(build.level));
        team
    }

    /// The level of the CPU Pokémon that this team meets.
    pub fn cpu_level(self, team: &Team) -> u8 {
        match self {
            Self::Fifty | Self::Even => 50,
            Self::Open => team
                .builds()
                .fold(60, |highest, build| highest.max(build.level)),
        }
    }
}

/// A mode and a level rule. Each category has its own streaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub mode: Mode,
    pub level_rule: LevelRule,
}

impl Category {
    pub(crate) const COUNT: usize = Mode::ALL.len() * LevelRule::ALL.len();

    pub(crate) const fn index(self) -> usize {
        self.mode as usize * LevelRule::ALL.len() + self.level_rule as usize
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.mode.name(), self.level_rule.name())
    }
}

/// The first release had no Even, so a mode that it lacked stands for that rule, before the real one.
const EVEN_CODE: u16 = 3;

impl Packed for Category {
    fn write(&self, out: &mut Writer) {
        if self.level_rule == LevelRule::Even {
            out.bits(EVEN_CODE, 2);
            out.bits(self.mode as u8, 2);
        } else {
            out.bits(self.mode as u8, 2);
            out.bits(self.level_rule as u8, 1);
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let (mode, level_rule) = match input.bits(2)? {
            EVEN_CODE => (input.one_of(2, &Mode::ALL)?, LevelRule::Even),
            mode => (
                Mode::ALL[usize::from(mode)],
                input.one_of(1, &LevelRule::ALL)?,
            ),
        };
        Some(Self { mode, level_rule })
    }
}

/// Why a Pokémon or a team cannot enter. Displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ineligible {
    /// A [`Build`] cannot tell, so the caller checks the record.
    Egg,
    Banned(Species),
    NoMoves(Species),
    SpeciesTwice(Species),
    ItemTwice(Item),
    TeamSize(Mode),
    ModeNotOffered(Mode),
    /// The facility has a paused run, which must end first.
    Paused,
}

impl fmt::Display for Ineligible {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Egg => f.write_str("An Egg cannot battle."),
            Self::Banned(species) => write!(f, "{} is barred from the Frontier.", species.name()),
            Self::NoMoves(species) => write!(f, "{} knows no moves.", species.name()),
            Self::SpeciesTwice(species) => write!(f, "The team already has {}.", species.name()),
            Self::ItemTwice(item) => write!(f, "The Dome allows one {} a team.", item.name()),
            Self::TeamSize(mode) => {
                write!(f, "{} needs {} Pokémon.", mode.name(), mode.team_size())
            }
            Self::ModeNotOffered(mode) => write!(f, "There are no {} battles here.", mode.name()),
            Self::Paused => f.write_str("Finish or retire from your paused run first."),
        }
    }
}

impl core::error::Error for Ineligible {}

const BANNED: [Species; 10] = [
    Species::Mewtwo,
    Species::Mew,
    Species::Lugia,
    Species::HoOh,
    Species::Celebi,
    Species::Kyogre,
    Species::Groudon,
    Species::Rayquaza,
    Species::Jirachi,
    Species::Deoxys,
];

/// Whether `candidate` may join those already `chosen`.
pub fn check_member(
    facility: Facility,
    chosen: &[Member],
    candidate: &Build,
) -> Result<(), Ineligible> {
    let species = candidate.species;
    let mut others = chosen.iter().map(|member| &member.build);
    if BANNED.contains(&species) {
        return Err(Ineligible::Banned(species));
    }
    if candidate.moves == [None; 4] {
        return Err(Ineligible::NoMoves(species));
    }
    if others.clone().any(|other| other.species == species) {
        return Err(Ineligible::SpeciesTwice(species));
    }
    // The Arcade takes held items away at the door, so there they may repeat.
    match candidate.item {
        Some(item)
            if facility == Facility::Dome && others.any(|other| other.item == Some(item)) =>
        {
            Err(Ineligible::ItemTwice(item))
        }
        _ => Ok(()),
    }
}

/// Whether the whole team may enter in this mode.
pub fn check_team(facility: Facility, mode: Mode, team: &Team) -> Result<(), Ineligible> {
    if !facility.modes().contains(&mode) {
        return Err(Ineligible::ModeNotOffered(mode));
    }
    if team.len() != mode.team_size() {
        return Err(Ineligible::TeamSize(mode));
    }
    (0..team.len()).try_for_each(|place| check_member(facility, &team[..place], &team[place].build))
}
