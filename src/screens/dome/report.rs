//! One match: its two sides and, between CPU trainers, the score part by part.

use alloc::format;

use assets::{backdrop, portrait::ACE};
use rules::dome::{Bracket, Decision, Score, Tournament, round_name};

use super::{portrait, words};
use crate::ui::{self, Art, Colour, Rect, Ui};

const SIDES: [Rect; 2] = [Rect::new(2, 17, 117, 112), Rect::new(121, 17, 117, 112)];
const STRIP: Rect = Rect::new(2, 130, 236, 17);
const EXPLANATION: &str = "A Pokémon scores for each of its attacks against each rival: from -16 for no effect to 20 for ×4.\n\
    Base stats is a tenth of their sum, Underdog is the seed less one, and Luck is a roll from 0 to 31.\n\
    A tie goes to the higher seed.";

#[inline(never)]
pub fn run(ui: &mut Ui, tournament: &Tournament, shown: &Bracket, number: usize, round: usize) {
    ui.enter("match", &backdrop::DOME);
    let played = &shown.0[number];
    let how = match played.decision {
        Decision::Pending => "Still to come",
        Decision::Scored { .. } => "Decided on points",
        Decision::Ace => "The Ace always wins",
        Decision::Fought { .. } => "Decided in battle",
        Decision::Forfeited => "Forfeited",
    };
    ui.title(round_name(round), how);
    let scores = tournament.scores(number).filter(|_| played.is_decided());
    for (side, seed) in played.seeds.into_iter().enumerate() {
        let area = ui.window(SIDES[side]);
        if seed == 0 {
            draw_vacancy(ui, area, round);
            continue;
        }
        draw_heading(ui, area, tournament, seed, played.winner == seed);
        match &scores {
            Some(scores) => draw_score(ui, area.below(17), tournament, seed, &scores[side]),
            None => draw_team(ui, area.below(17), tournament, seed),
        }
    }
    let line = ui.panel(STRIP);
    let result = words::result(ui, tournament, shown, number, round);
    ui.text_centred(line.centre(), line.y - 1, Colour::White, &result);
    let hints = [("A", "How scoring works"), ("B", "Back")];
    ui.hints(&hints[usize::from(scores.is_none())..]);
    while ui.wait_for_dismissal() && scores.is_some() {
        ui.message(EXPLANATION);
    }
}

fn draw_vacancy(ui: &mut Ui, area: Rect, round: usize) {
    ui.sprite(Art::Silhouette(&ACE[0]), area.centre() - 32, area.y + 4);
    let earlier = round_name(round.saturating_sub(1));
    ui.text_centred(
        area.centre(),
        area.y + 74,
        Colour::Muted,
        "Still to qualify",
    );
    ui.text_centred(
        area.centre(),
        area.y + 86,
        Colour::Muted,
        &format!("({earlier})"),
    );
}

fn draw_heading(ui: &mut Ui, area: Rect, tournament: &Tournament, seed: u8, won: bool) {
    let entrant = tournament.entrant(seed);
    ui.sprite(&portrait(entrant)[1], area.x - 2, area.y);
    ui.text(
        area.x + 16,
        area.y + 1,
        Colour::Ink,
        &super::name(ui, entrant),
    );
    if won {
        ui.tag(
            area.right() - 38,
            area.y + 1,
            Colour::Gold,
            Colour::Ink,
            "Winner",
        );
    } else {
        ui.text_right(
            area.right(),
            area.y + 1,
            Colour::Muted,
            &format!("Seed {seed}"),
        );
    }
    ui.fill(area.below(14).row(0, 1), Colour::Shade);
}

fn draw_score(ui: &mut Ui, area: Rect, tournament: &Tournament, seed: u8, score: &Score) {
    let names = tournament.team(seed).map(|build| build.species.name());
    let others = [
        ("Base stats", score.base),
        ("Underdog", score.underdog),
        ("Luck", score.roll),
    ];
    for (index, (label, points)) in names
        .into_iter()
        .zip(score.matchup)
        .chain(others)
        .enumerate()
    {
        ui.field(area.line(index), label, &format!("{points:+}"));
    }
    let total = area.below(3).line(6);
    ui.rounded(total.inset(-2, 0), Colour::Navy);
    ui.text(total.x, total.y, Colour::White, "Total");
    ui.text_right(
        total.right(),
        total.y,
        Colour::Gold,
        &format!("{}", score.total()),
    );
}

fn draw_team(ui: &mut Ui, area: Rect, tournament: &Tournament, seed: u8) {
    for (place, build) in tournament.team(seed).iter().enumerate() {
        let row = area.row(place, 29);
        ui.sprite(ui::icon(build), row.x, row.y - 2);
        ui.text(row.x + 38, row.y + 9, Colour::Ink, build.species.name());
    }
}
