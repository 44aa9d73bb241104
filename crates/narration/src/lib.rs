//! The words for what happens in a battle. The engine yields events; this turns each into a sentence.

#![no_std]

extern crate alloc;

mod conditions;
mod events;
pub mod explain;
mod facts;
mod health;
pub mod labels;
mod obstacles;

use alloc::{format, string::String};
use core::fmt;

use battle::{Cause, Seat, Side};
pub use facts::MoveFacts;

/// The width, in pixels, of the window that shows a message.
pub const MESSAGE_WIDTH: i32 = 226;
/// How many lines that window has. No message needs more.
pub const MESSAGE_LINES: usize = 3;

/// Who stands in one seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role<'a> {
    pub name: &'a str,
    /// `None` for the player.
    pub trainer: Option<&'a str>,
    /// Before the event.
    pub hp: u16,
    pub max_hp: u16,
}

/// The four seats, in [`Seat`]'s order. Sentences address the side on which the player stands.
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a>(pub [Role<'a>; 4]);

/// A Pokémon's name, marked if it is an opponent.
struct Name<'a> {
    is_foe: bool,
    name: &'a str,
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_foe {
            f.write_str("Foe ")?;
        }
        f.write_str(self.name)
    }
}

impl Cast<'_> {
    fn role(&self, seat: Seat) -> &Role<'_> {
        &self.0[seat as usize]
    }

    fn name(&self, seat: Seat) -> Name<'_> {
        Name {
            is_foe: !self.is_ours(seat.side()),
            name: self.role(seat).name,
        }
    }

    fn is_ours(&self, side: Side) -> bool {
        let has_player = |side: Side| {
            side.seats()
                .iter()
                .any(|&seat| self.role(seat).trainer.is_none())
        };
        let is_turned = has_player(Side::Opponent) && !has_player(Side::Player);
        is_turned == (side == Side::Opponent)
    }

    fn team(&self, side: Side) -> &'static str {
        if self.is_ours(side) {
            "your team"
        } else {
            "the other team"
        }
    }

    /// The Pokémon's name, then `rest`.
    fn says(&self, who: Seat, rest: &str) -> String {
        format!("{} {rest}", self.name(who))
    }

    /// `sentence`, led by the ability or item that brought it about.
    fn because(&self, who: Seat, cause: Cause, sentence: String) -> String {
        match cause {
            Cause::Ability(owner, ability) if owner != who => {
                format!("{}'s {}: {sentence}", self.name(owner), ability.name())
            }
            Cause::Ability(_, ability) => format!("{}: {sentence}", ability.name()),
            Cause::Item(item) => format!("{}: {sentence}", item.name()),
            _ => sentence,
        }
    }
}
