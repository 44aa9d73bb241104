//! Whole teams at one press: the player's own, and the rentals.

use alloc::{format, vec::Vec};

use assets::backdrop;
use rules::{MemberId, RENTAL_TEAMS, Team};

use crate::{
    screens::{
        boxes::{Lineup, Resident},
        summary,
    },
    storage::Storage,
    ui::{self, Button, Colour, LINE, List, ListEvent, Rect, Ui},
};

const NAMES: Rect = Rect::new(1, 17, 97, 130);
const PREVIEW: Rect = Rect::new(99, 17, 140, 130);
const MEMBER_HEIGHT: i32 = 31;

/// A line-up to replace `current`, or `None` if the player went back.
#[inline(never)]
pub fn choose(ui: &mut Ui, storage: &Storage, current: &Lineup) -> Option<Lineup> {
    ui.fade_out();
    let own = Resident::newest(&storage.vault);
    let own_rows = usize::from(!own.is_empty());
    let describe = |row: usize| match row.checked_sub(own_rows) {
        Some(team) => (RENTAL_TEAMS[team].name, RENTAL_TEAMS[team].blurb),
        None if storage.vault.real_game().is_some() => {
            ("Your party", "The first in your party that may enter.")
        }
        None => ("Your newest", "The latest to arrive in your boxes."),
    };
    let mut list = List::new(own_rows + RENTAL_TEAMS.len());
    enter(ui);
    loop {
        let wanted = match list.cursor.checked_sub(own_rows) {
            Some(team) => rentals(storage, team),
            None => own.clone(),
        };
        let lineup =
            Lineup::from_first_of(storage, current.facility(), current.residents.len(), wanted);
        let names = ui.window(NAMES).inset(-2, 1);
        list.draw(ui, names, LINE, |ui, row, area| {
            ui.text(area.x, area.y, Colour::Ink, describe(row).0);
        });
        let subjects = lineup.subjects(&storage.progress.loans);
        preview(ui, &subjects, describe(list.cursor).1);
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return None,
                Some(ListEvent::Chosen(_)) => return Some(lineup),
                Some(ListEvent::Moved) => break,
                None if ui.pressed(Button::Select) => {
                    summary::show(ui, &subjects, 0);
                    enter(ui);
                    break;
                }
                None => {}
            }
        }
    }
}

fn enter(ui: &mut Ui) {
    ui.enter("rentals", &backdrop::BOXES);
    ui.title("Whole teams", "Rentals are free");
    ui.hints(&[
        ("A", "Take this team"),
        ("SELECT", "Summary"),
        ("B", "Back"),
    ]);
}

fn rentals(storage: &Storage, team: usize) -> Vec<Resident> {
    let ids = (0..Team::MAX).map(|place| MemberId::Rental((team * Team::MAX + place) as u8));
    ids.filter_map(|id| Resident::find(&storage.vault, id))
        .collect()
}

fn preview(ui: &mut Ui, subjects: &[summary::Subject], blurb: &str) {
    ui.clear_sprites();
    let inside = ui.panel(PREVIEW);
    for (place, subject) in subjects.iter().enumerate() {
        let (row, build) = (inside.row(place, MEMBER_HEIGHT), &subject.build);
        ui.rounded(Rect::new(row.x - 1, row.y + 1, 28, 28), Colour::Sky);
        ui.sprite(ui::icon(subject.look()), row.x - 3, row.y - 1);
        ui.text(row.x + 31, row.y + 3, Colour::White, &subject.name);
        ui.text_right(
            row.right(),
            row.y + 3,
            Colour::Gold,
            &format!("Lv {}", build.level),
        );
        ui.types(row.x + 31, row.y + 16, build.species.types());
    }
    let foot = inside.below(3 * MEMBER_HEIGHT + 2);
    ui.fill(foot.row(0, 1), Colour::Blue);
    ui.paragraph(foot.below(3), Colour::Sky, blurb);
}
