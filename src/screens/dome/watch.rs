//! Watch: a tournament of sixteen CPU trainers, revealed round by round.

use alloc::boxed::Box;

use rules::{
    dome::{Bracket, Tournament, matches_in},
    seeded,
};
use tinyrand::Rand;

use super::chart::Chart;
use crate::ui::{Button, Ui};

/// The fields on offer, by the streak at which a player would meet them.
const FIELDS: [(&str, u16); 4] = [
    ("Newcomers", 0),
    ("Regulars", 3),
    ("Veterans", 5),
    ("The elite", 7),
];

#[inline(never)]
pub fn run(ui: &mut Ui) {
    if let Some(choice) = ui.choose(
        "Whom would you like to watch?",
        &FIELDS.map(|field| field.0),
    ) {
        while show(ui, FIELDS[choice].1) {}
    }
}

fn play(ui: &mut Ui, streak: u16) -> Box<Tournament> {
    let seed = ui.rng().next_u32();
    let mut random = seeded(seed.into());
    let mut tournament = Box::new(Tournament::exhibition(streak, &mut random));
    while tournament.watch_round(&mut random).is_some() {}
    agb::println!("tournament {streak} {seed} {}", tournament.fingerprint());
    tournament
}

/// Says whether the player asked for another.
fn show(ui: &mut Ui, streak: u16) -> bool {
    const ANOTHER: (Button, &str, &str) = (Button::R, "R", "New");
    let tournament = play(ui, streak);
    let mut chart = Chart::new(&tournament, Bracket::UNPLAYED);
    chart.enter(ui);
    while let Some(round) = chart.shown.next_round() {
        match chart.browse(ui, &[(Button::Start, "START", "Play"), ANOTHER]) {
            Button::Start => chart.reveal(ui, matches_in(round).end),
            exit => return exit == ANOTHER.0,
        }
    }
    chart.browse(ui, &[ANOTHER]) == ANOTHER.0
}
