//! The Battle Arcade.

mod board;
mod challenge;
mod guide;
mod matchup;
mod odds;
mod partner;
mod practice;
mod result;
mod tally;
mod together;
mod words;

use alloc::{format, string::String};

use assets::backdrop;
use rules::{
    Category, Facility, Progress,
    arcade::{BATTLES, Stage},
};

pub use self::together::run as together;
use super::facility::{Errand, Hall, Lobby};
use crate::{
    storage::Storage,
    ui::{Song, Ui},
};

const PRACTICE: usize = 0;

static HALL: Hall = Hall {
    facility: Facility::Arcade,
    name: "Battle Arcade",
    run: "challenge",
    modes: &[
        "Three Pokémon a side, one at a time.",
        "Three Pokémon a side, two at a time.",
        "You and a CPU partner against two trainers, with two Pokémon each.",
    ],
    extras: &[
        (
            "Practice",
            "Spin the board at any streak and speed. No battles, and nothing at stake.",
        ),
        ("Guide", "The rules in brief, and what every panel does."),
    ],
    outlook,
    backdrop: &backdrop::ARCADE_LOBBY,
    song: Song::Arcade,
};

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut lobby = Lobby::new(ui, storage, &HALL);
    while let Some(errand) = lobby.ask(ui, &storage.progress) {
        match errand {
            Errand::Start => challenge::start(ui, storage, &mut lobby.category),
            Errand::Resume => challenge::resume(ui, storage),
            Errand::Extra(PRACTICE) => practice::run(ui),
            Errand::Extra(_) => guide::run(ui),
        }
    }
}

fn outlook(_: &Progress, category: Category, streak: u16) -> String {
    let stage = Stage::after(streak).last();
    let prize = stage.prize(category.mode);
    let finale = match stage.dahlia(category.mode) {
        Some(_) => " Dahlia is waiting for you!",
        None => "",
    };
    format!(
        "Win {BATTLES} battles, each after a spin of the board.\nThe prize is {prize} BP.{finale}"
    )
}
