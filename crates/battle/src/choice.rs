//! What a battle asks of the trainers, and what they may answer.

use dex::{Ability, Item, Move};

use crate::{Seat, Side};

/// What a battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Request {
    /// A move or a switch for every Pokémon that is free to choose.
    Actions,
    /// A [`Choice::Switch`] for the Pokémon that fainted in this seat. As on the cartridge, it is
    /// asked for at once, in the middle of the turn, one seat at a time.
    Replacement(Seat),
    /// A [`Choice::Switch`] for the Pokémon that is using Baton Pass.
    BatonPass(Seat),
    /// Nothing: the turn is half played, and [`Battle::step`](crate::Battle::step) goes on with it.
    Underway,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    /// Both sides ran out of Pokémon together, or the battle reached its turn limit.
    Draw,
    /// This side gave up.
    Forfeited(Side),
}

impl Outcome {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Forfeited(side) => Some(side.other()),
            Self::Draw => None,
        }
    }
}

/// A trainer's order for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Choice {
    /// The move in `slot`, 0 to 3. `target` is needed only when there are several to pick from.
    Move { slot: u8, target: Option<Seat> },
    /// Allowed only when no move is.
    Struggle,
    /// The member at this index in the side's party.
    Switch(u8),
}

/// Why a choice is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The battle is not asking this seat, or not for this kind of choice.
    NotAsked,
    EmptySlot,
    NoPp,
    Disabled,
    Tormented,
    Taunted,
    Imprisoned,
    /// Encore allows only this move.
    Encored(Move),
    /// The held item allows only this move.
    ChoiceLocked(Item, Move),
    /// The target is missing, or is not one that the move can be aimed at.
    BadTarget,
    /// Struggle was chosen while a move can be used.
    HasUsableMove,
    NoSuchMember,
    Fainted,
    AlreadyOut,
    /// The ally is already switching to that member.
    AlreadyChosen,
    /// In a Multi battle, the member is the other trainer's.
    PartnersPokemon,
    /// Held by a binding move, Mean Look or its own roots.
    Trapped,
    /// Held by the ability of the Pokémon in this seat.
    TrappedBy(Seat, Ability),
}
