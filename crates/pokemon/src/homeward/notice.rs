//! What the player is told about the way home.

use core::fmt;

use dex::{HiddenPower, Item, Move, Species};

use crate::{Gen2Item, NameChange};

/// Why a Game Boy game cannot hold a Pokémon. The number is the game's generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NewSpecies(Species, u8),
    /// Unown ! or ?.
    NewLetter,
    OnlyNewMoves(u8),
    /// Generation 1 has none.
    Egg,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NewSpecies(species, generation) => {
                write!(f, "{} is not in Generation {generation}.", species.name())
            }
            Self::NewLetter => f.write_str("Unown ! and ? are not in Generation 2."),
            Self::OnlyNewMoves(generation) => {
                write!(f, "It knows no move that Generation {generation} has.")
            }
            Self::Egg => f.write_str("Generation 1 has no eggs."),
        }
    }
}

impl core::error::Error for Refusal {}

/// Something that does not go home as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    MoveLost(Move),
    ItemLeftBehind(Item),
    ItemReplaced(Item, Gen2Item),
    /// Generation 1 keeps an item as the catch rate, from which the Time Capsule brings it back.
    ItemHidden(Gen2Item),
    Nickname(NameChange),
    OtName(NameChange),
    BecomesMale,
    /// Its new letter.
    Letter(char),
    /// What it becomes.
    HiddenPower(HiddenPower),
    /// It never had DVs.
    IvsHalved,
    /// It is no returning faithful result, so these were its own.
    NatureAndOrigin,
    /// Its EVs are at a limit, so they may have been scaled down when it migrated.
    StatExperience,
    /// Its two special stats had different EVs.
    SpecialEvs,
    Ribbons,
    ContestStats,
    Markings,
    Friendship,
    Pokerus,
    OtGender,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::MoveLost(lost) => return write!(f, "It forgets {}.", lost.name()),
            Self::ItemLeftBehind(item) => return write!(f, "{} stays behind.", item.name()),
            Self::ItemReplaced(new, old) => return write!(f, "{} becomes {old}.", new.name()),
            Self::ItemHidden(item) => return write!(f, "{item} shows only in Generation 2."),
            Self::Nickname(change) => return crate::Notice::Nickname(change).fmt(f),
            Self::OtName(change) => return crate::Notice::OtName(change).fmt(f),
            Self::Letter(letter) => return write!(f, "To stay shiny it becomes Unown {letter}."),
            Self::HiddenPower(HiddenPower { move_type, power }) => {
                return write!(f, "Hidden Power becomes {} {power}.", move_type.name());
            }
            Self::BecomesMale => "To stay shiny it becomes male.",
            Self::IvsHalved => "Its IVs become the nearest DVs.",
            Self::NatureAndOrigin => "Nature, ability, secret ID, ball and origin stay behind.",
            Self::StatExperience => "Training beyond the limit on EVs does not come back.",
            Self::SpecialEvs => "Special takes the larger of its two EVs.",
            Self::Ribbons => "Its ribbons stay behind.",
            Self::ContestStats => "Its contest stats stay behind.",
            Self::Markings => "Its markings stay behind.",
            Self::Friendship => "Its friendship stays behind.",
            Self::Pokerus => "Its Pokérus stays behind.",
            Self::OtGender => "Its OT's gender stays behind.",
        })
    }
}
