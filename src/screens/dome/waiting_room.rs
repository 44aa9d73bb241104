//! Before each match: the two trainers face to face, and what the player may do first.

use alloc::format;

use assets::backdrop;
use rules::dome::{Entrant, Tournament, round_name};

use super::{HALL, card, portrait, show_bracket};
use crate::ui::{self, Colour, List, ListEvent, Rect, Song, Ui};

const MENU: Rect = Rect::new(2, 79, 88, 68);
const ABOUT: Rect = Rect::new(92, 111, 146, 36);
const RIVAL_TEAM: Rect = Rect::new(92, 79, 146, 31);
const BUSTS_TOP: i32 = 15;

#[derive(Clone, Copy)]
pub enum Decision {
    Battle,
    Pause,
    Retire,
}

#[derive(Clone, Copy)]
enum Row {
    Decide(Decision),
    Scout,
    Bracket,
}

const ROWS: [(Row, &str, &str); 5] = [
    (
        Row::Decide(Decision::Battle),
        "Battle",
        "Pick two of your three and take the field.",
    ),
    (
        Row::Scout,
        "Scout",
        "Read your opponent's card, and compare your types.",
    ),
    (
        Row::Bracket,
        "Bracket",
        "See the whole draw, and any trainer's card.",
    ),
    (
        Row::Decide(Decision::Pause),
        "Pause",
        "Save, so that you can switch off and go on later.",
    ),
    (
        Row::Decide(Decision::Retire),
        "Retire",
        "Give up the tournament and your streak.",
    ),
];

/// `seeds` is the player's, then the opponent's.
#[inline(never)]
pub fn ask(ui: &mut Ui, tournament: &Tournament, seeds: [u8; 2]) -> Decision {
    let mut list = List::new(ROWS.len());
    loop {
        draw(ui, tournament, seeds);
        match choose(ui, &mut list, tournament.streak()) {
            Row::Decide(decision) => return decision,
            Row::Scout => _ = card::run(ui, tournament, tournament.bracket(), seeds[1]),
            Row::Bracket => show_bracket(ui, tournament),
        }
    }
}

fn choose(ui: &mut Ui, list: &mut List, streak: u16) -> Row {
    let rows = ui.window(MENU).inset(-2, 0);
    loop {
        list.draw(ui, rows, 12, |ui, index, line| {
            _ = ui.text(line.x, line.y, Colour::Ink, ROWS[index].1)
        });
        let about = ui.panel(ABOUT);
        ui.paragraph(about.below(2), Colour::White, ROWS[list.cursor].2);
        let event = loop {
            ui.frame();
            if let Some(event) = list.update(ui) {
                break event;
            }
        };
        match event {
            ListEvent::Chosen(index) => match ROWS[index].0 {
                Row::Decide(Decision::Retire) if !HALL.confirm_retiring(ui, streak) => {}
                row => return row,
            },
            ListEvent::Back
                if ui.confirm("Pause the tournament and leave?", "Stay in", "Pause") =>
            {
                return Row::Decide(Decision::Pause);
            }
            ListEvent::Back | ListEvent::Moved => {}
        }
    }
}

fn draw(ui: &mut Ui, tournament: &Tournament, seeds: [u8; 2]) {
    let rival = tournament.entrant(seeds[1]);
    ui.music(match rival {
        Entrant::Tucker { .. } => Song::Brain,
        _ => Song::Dome,
    });
    ui.enter("waiting room", &backdrop::DOME);
    let round = tournament.bracket().next_round().map_or("", round_name);
    ui.title(round, &format!("{}", tournament.category()));
    ui.hints(&[("A", "Choose"), ("B", "Leave")]);
    for (seed, x) in seeds.into_iter().zip([4, 172]) {
        let bust = ui.sprite(&portrait(tournament.entrant(seed))[0], x, BUSTS_TOP);
        ui.sprite_mut(bust).mirrored = seed == seeds[0];
    }
    let own = format!("{}, seed {}", ui.player, seeds[0]);
    ui.caption(120, 20, Colour::White, &own);
    ui.caption(120, 33, Colour::Gold, "★ versus ★");
    ui.caption(120, 46, Colour::Sky, rival.class());
    ui.caption(
        120,
        58,
        Colour::White,
        &format!("{}, seed {}", rival.name(), seeds[1]),
    );

    let team = ui.window(RIVAL_TEAM);
    ui.text(team.x, team.y + 6, Colour::Muted, "Team");
    for (place, build) in (0..).zip(&tournament.team(seeds[1])) {
        ui.sprite(ui::icon(build), team.x + 30 + place * 35, RIVAL_TEAM.y - 1);
    }
}
