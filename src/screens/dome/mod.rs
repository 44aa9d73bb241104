//! The Battle Dome.

mod card;
mod chart;
mod matchup;
mod pick;
mod report;
mod spot;
mod tournament;
mod waiting_room;
mod watch;
mod words;

use alloc::{format, string::String};

use assets::{Picture, backdrop, portrait};
use rules::{
    Category, Facility, Progress,
    dome::{Entrant, Tournament, prize, tucker_for},
};

use self::chart::Chart;
use super::facility::{Errand, Hall, Lobby};
use crate::{
    storage::Storage,
    ui::{Song, Ui},
};

const WATCH: usize = 0;

static HALL: Hall = Hall {
    facility: Facility::Dome,
    name: "Battle Dome",
    run: "tournament",
    modes: &[
        "Enter three Pokémon and bring two to each match, one at a time.",
        "Enter three Pokémon and bring two to each match, both at once.",
    ],
    extras: &[
        (
            "Watch",
            "See sixteen trainers fight it out. Nothing is at stake.",
        ),
        (
            "Last bracket",
            "Look back at the last tournament that you played.",
        ),
    ],
    outlook,
    backdrop: &backdrop::DOME,
    song: Song::Dome,
};

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut lobby = Lobby::new(ui, storage, &HALL);
    while let Some(errand) = lobby.ask(ui, &storage.progress) {
        match errand {
            Errand::Start => tournament::start(ui, storage, &mut lobby.category),
            Errand::Resume => tournament::resume(ui, storage),
            Errand::Extra(WATCH) => watch::run(ui),
            Errand::Extra(_) => match storage.progress.last_tournament() {
                Some(last) => show_bracket(ui, last),
                None => ui.message(
                    "There is no bracket yet. Finish a tournament, and it will be kept here.",
                ),
            },
        }
    }
}

fn outlook(progress: &Progress, category: Category, streak: u16) -> String {
    let tucker = tucker_for(category.mode, streak, progress.symbol).is_some();
    let finale = if tucker {
        " The final is against Tucker!"
    } else {
        ""
    };
    format!(
        "Win four rounds in a field of sixteen for {} BP.{finale}",
        prize(streak, tucker)
    )
}

fn show_bracket(ui: &mut Ui, tournament: &Tournament) {
    let mut chart = Chart::new(tournament, *tournament.bracket());
    chart.enter(ui);
    chart.browse(ui, &[]);
}

fn name(ui: &Ui, entrant: &Entrant) -> String {
    match entrant {
        Entrant::Player => ui.player.clone(),
        other => other.name().into(),
    }
}

/// The bust, then the head.
fn portrait(entrant: &Entrant) -> &'static [Picture; 2] {
    match entrant {
        Entrant::Player => &portrait::CHALLENGER,
        Entrant::Tucker { .. } => &portrait::TUCKER,
        Entrant::Trainer { trainer, .. } => portrait::of_class(trainer.class()),
    }
}
