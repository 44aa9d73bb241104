//! An entrant's scouting card, with the type match-up on its back.

use alloc::format;

use assets::backdrop;
use rules::dome::{Bracket, ENTRANTS, Tournament};

use super::{matchup, portrait, words};
use crate::ui::{self, Button, Colour, Rect, Ui};

const PHOTO: Rect = Rect::new(2, 17, 72, 74);
const TEAM: Rect = Rect::new(75, 17, 163, 74);
const NOTES: Rect = Rect::new(2, 92, 236, 55);
const MEMBER_HEIGHT: i32 = 22;
const LABEL_WIDTH: i32 = 48;

/// Returns the seed whose card was the last one shown.
#[inline(never)]
pub fn run(ui: &mut Ui, tournament: &Tournament, shown: &Bracket, seed: u8) -> u8 {
    let (mut index, mut turned) = (usize::from(seed - 1), false);
    loop {
        let seed = index as u8 + 1;
        let player = tournament.player_seed().filter(|&player| player != seed);
        let flip = match player.filter(|_| turned) {
            Some(player) => {
                ui.enter("match-up", &backdrop::DOME);
                matchup::draw(ui, &tournament.team(player), &tournament.team(seed));
                ("A", "Card")
            }
            None => {
                draw_front(ui, tournament, shown, seed);
                ("A", "Type match-up")
            }
        };
        ui.title(
            &format!("{}", tournament.entrant(seed)),
            &format!("Seed {seed}"),
        );
        let hints = [flip, ("←→", "Trainer"), ("B", "Back")];
        ui.hints(&hints[usize::from(player.is_none())..]);
        loop {
            ui.frame();
            if ui.backed() {
                return seed;
            } else if player.is_some() && ui.confirmed() {
                turned = !turned;
                break;
            } else if ui.step(&mut index, ENTRANTS, Button::Left, Button::Right) {
                break;
            }
        }
    }
}

fn draw_front(ui: &mut Ui, tournament: &Tournament, shown: &Bracket, seed: u8) {
    ui.enter("card", &backdrop::DOME);
    let (card, team) = (tournament.card(seed), tournament.team(seed));

    ui.panel(PHOTO);
    ui.fill(PHOTO.inset(2, 2), Colour::Sky);
    let bust = ui.sprite(
        &portrait(tournament.entrant(seed))[0],
        PHOTO.x + 4,
        PHOTO.y + 8,
    );
    ui.sprite_mut(bust).mirrored = true;

    let members = ui.window(TEAM);
    for (place, build) in team.iter().enumerate() {
        let row = members.row(place, MEMBER_HEIGHT);
        // Staggered, since the icons are taller than the rows.
        ui.sprite(
            ui::icon(build),
            row.x - 5 + place as i32 % 2 * 10,
            row.y - 6,
        );
        ui.text(row.x + 42, row.y - 1, Colour::Ink, build.species.name());
        let level = format!("Lv {}", build.level);
        ui.text_right(row.right(), row.y - 1, Colour::Muted, &level);
        let [first, second] = build.species.types();
        ui.sprite(ui::badge(first), row.x + 42, row.y + 10);
        if second != first {
            ui.sprite(ui::badge(second), row.x + 75, row.y + 10);
        }
    }

    let notes = ui.window(NOTES);
    let lines = [
        ("Potential", card.potential),
        ("Style", card.battle_style.name()),
        ("", card.battle_style.description()),
        ("Training", &format!("{}", card.training)),
    ];
    for (index, (label, text)) in lines.into_iter().enumerate() {
        let line = notes.line(index);
        ui.text(line.x, line.y, Colour::Muted, label);
        ui.text(line.x + LABEL_WIDTH, line.y, Colour::Ink, text);
    }
    let standing = words::standing(shown, seed);
    let left = notes.right() - ui::text_width(&standing) - 2;
    ui.tag(
        left,
        notes.line(1).y,
        Colour::Navy,
        Colour::White,
        &standing,
    );
}
