//! What the Dome's screens say about an entrant's run and a match's result.

use alloc::{format, string::String};

use rules::dome::{Bracket, Decision, Tournament, round_name};

use crate::ui::Ui;

pub fn standing(shown: &Bracket, seed: u8) -> String {
    match (shown.out_in(seed), shown.next_round()) {
        (Some(round), _) => format!("Out: {}", round_name(round)),
        (None, Some(round)) => format!("Next: {}", round_name(round)),
        (None, None) => "Champion".into(),
    }
}

pub fn result(
    ui: &Ui,
    tournament: &Tournament,
    shown: &Bracket,
    number: usize,
    round: usize,
) -> String {
    let played = &shown.0[number];
    let name = |seed| match seed {
        0 => "?".into(),
        _ => super::name(ui, tournament.entrant(seed)),
    };
    let Some(loser) = played.loser() else {
        let [upper, lower] = played.seeds.map(name);
        return format!("{}: {upper} v {lower}", round_name(round));
    };
    let winner = name(played.winner);
    let beaten = match name(loser) {
        unnamed if unnamed == "You" => "you".into(),
        name => name,
    };
    match (played.decision, tournament.deciding_move(number)) {
        (Decision::Forfeited, _) => format!("{winner} won: {beaten} forfeited."),
        (_, Some(decider)) => format!("{winner} beat {beaten} with {}.", decider.name()),
        (_, None) => format!("{winner} beat {beaten}."),
    }
}
