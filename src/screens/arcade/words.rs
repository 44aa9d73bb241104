//! Phrases that several of the Arcade's screens use.

use alloc::{format, string::String, vec, vec::Vec};

use assets::portrait;
use battle::Side;
use rules::arcade::{BATTLES, Challenge, Cursor, Foes, Impact, Round};

use crate::{screens::battle::Person, ui::Ui};

pub const DAHLIA: &str = "Arcade Star Dahlia";

pub const fn aim(impact: Impact) -> &'static str {
    match impact {
        Impact::Opponent => "On the opponent",
        Impact::Player => "On your side",
        Impact::All => "On everyone",
        Impact::Special => "Special",
    }
}

pub const fn path(cursor: Cursor) -> &'static str {
    if cursor.random { "Random" } else { "In order" }
}

pub fn opponents(foes: Foes) -> Vec<Person> {
    match foes {
        Foes::One(trainer) => vec![trainer.into()],
        Foes::Two(pair) => pair.map(Person::from).into(),
        Foes::Dahlia(_) => vec![Person::new(DAHLIA, &portrait::DAHLIA)],
    }
}

/// The title bar of the screens that lead up to a battle.
pub fn title(ui: &mut Ui, challenge: &Challenge) {
    let battle = format!("Battle {} of {BATTLES}", challenge.stage().battle());
    ui.title(&battle, &format!("Streak {}", challenge.streak()));
}

/// What each side's Pokémon are called, by their owner. The player's begin at `first`.
pub fn names(round: &Round, first: usize, nicknames: &[String]) -> [Vec<String>; 2] {
    Side::ALL.map(|side| {
        let species = round.party(side).iter().map(|it| it.build.species.name());
        let mut names: Vec<_> = species.map(String::from).collect();
        if side == Side::Player {
            names[first..][..nicknames.len()].clone_from_slice(nicknames);
        }
        names
    })
}
