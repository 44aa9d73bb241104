//! The whole party at a glance: the last word before saving, and where each Pokémon went.

use alloc::{format, vec::Vec};

use assets::backdrop;
use dex::Species;
use pokemon::Pk3;
use save::gen3::Place;

use super::candidate::Candidate;
use crate::{
    screens::summary::Subject,
    ui::{self, Button, Colour, Rect, Sound, Ui},
};

const COLUMNS: usize = 2;
const BUTTON: Rect = Rect::new(1, 126, 238, 20);

fn cell(index: usize) -> Rect {
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    Rect::new(1 + column * 120, 18 + row * 36, 118, 36)
}

/// Says whether the player chose to go on, rather than back. The cursor starts on going on.
#[inline(never)]
pub fn choose(ui: &mut Ui, candidates: &mut [Candidate], checked: bool) -> bool {
    ui.enter("roster", &backdrop::LINK);
    let note = if checked {
        "Nothing saved yet"
    } else {
        "One copy: unchecked"
    };
    ui.title("Ready to copy", note);
    let button = candidates.len();
    let mut cursor = button;
    for (index, candidate) in candidates.iter().enumerate() {
        ui.sprite(
            ui::icon(candidate.look()),
            cell(index).x + 1,
            cell(index).y + 1,
        );
    }
    (0..=button).for_each(|index| draw_choice(ui, candidates, index, cursor));
    loop {
        ui.frame();
        let before = cursor;
        if ui.backed() {
            return false;
        } else if cursor == button && ui.confirmed() {
            return true;
        } else if cursor < button && (ui.pressed(Button::A) || ui.pressed(Button::Select)) {
            candidates[cursor].toggle(ui);
            draw_choice(ui, candidates, cursor, cursor);
            draw_choice(ui, candidates, button, cursor);
        } else if step(ui, &mut cursor, button) {
            draw_choice(ui, candidates, before, cursor);
            draw_choice(ui, candidates, cursor, cursor);
        }
    }
}

/// The button lies under both columns.
fn step(ui: &mut Ui, cursor: &mut usize, button: usize) -> bool {
    *cursor = match ui.axis(Button::Up, Button::Down) {
        0 => return ui.step(cursor, button + 1, Button::Left, Button::Right),
        1 if *cursor == button => 0,
        1 => (*cursor + COLUMNS).min(button),
        _ if *cursor == button => button - 1,
        _ => cursor.checked_sub(COLUMNS).unwrap_or(button),
    };
    ui.sound(Sound::Cursor);
    true
}

fn draw_choice(ui: &mut Ui, candidates: &[Candidate], index: usize, cursor: usize) {
    let selected = index == cursor;
    let action = if let Some(candidate) = candidates.get(index) {
        let (colour, state) = match candidate {
            Candidate { new: Err(_), .. } => (Colour::Red, "✗ Refused"),
            Candidate { ticked: true, .. } => (Colour::Green, "✓ Copy"),
            _ if candidate.presence.is_held() => (Colour::Muted, "□ Already here"),
            _ => (Colour::Muted, "□ Leave out"),
        };
        let name = ui::name(candidate.old.nickname());
        let species = candidate.old.species().map_or("", Species::name);
        draw_cell(ui, index, selected, [&name, species], colour, state);
        "Tick or untick"
    } else {
        let label = match candidates
            .iter()
            .filter(|candidate| candidate.ticked)
            .count()
        {
            0 => "None is ticked: go on without copying".into(),
            count => format!("Copy {count} Pokémon into the boxes"),
        };
        ui.window(BUTTON);
        let text = ui.row(BUTTON.inset(3, 3), selected);
        ui.text_centred(BUTTON.centre(), text.y, Colour::Ink, &label);
        "Go on"
    };
    if selected {
        ui.hints(&[("A", action), ("B", "Back"), ("↑↓←→", "Move")]);
    }
}

fn draw_cell(
    ui: &mut Ui,
    index: usize,
    selected: bool,
    [name, species]: [&str; 2],
    colour: Colour,
    state: &str,
) {
    let area = cell(index);
    ui.window(area);
    if selected {
        ui.fill(area.inset(2, 2), Colour::Sky);
        ui.mark(area.right() - 10, area.y + 5, Colour::Navy, "◀");
    }
    let x = area.x + 33;
    if name.eq_ignore_ascii_case(species) {
        ui.text(x, area.y + 5, Colour::Ink, name);
        ui.text(x, area.y + 17, colour, state);
    } else {
        ui.text(x, area.y + 2, Colour::Ink, name);
        ui.text(x, area.y + 12, Colour::Muted, species);
        ui.text(x, area.y + 22, colour, state);
    }
}

/// Call only once the flash has been read back.
#[inline(never)]
pub fn show_places(ui: &mut Ui, stored: &[Pk3], places: &[Place], checked: bool) {
    ui.enter("migrated", &backdrop::LINK);
    let note = if checked {
        "Saved and verified"
    } else {
        "Saved, unchecked"
    };
    ui.title("Migration complete", note);
    ui.hints(&[("A", "Continue")]);
    let mut icons = Vec::new();
    for (index, (pokemon, place)) in stored.iter().zip(places).enumerate() {
        let subject = Subject::stored(pokemon);
        icons.push(ui.sprite(
            ui::icon(subject.look()),
            cell(index).x + 1,
            cell(index).y + 1,
        ));
        let place = format!("Box {}, place {}", place.box_number(), place.number());
        let names = [&subject.name, pokemon.species().name()];
        draw_cell(ui, index, false, names, Colour::Blue, &place);
    }
    let inside = ui.panel(BUTTON);
    let comfort = "Your Game Boy keeps its Pokémon as well.";
    ui.text_centred(inside.centre(), inside.y, Colour::White, comfort);
    ui.hop_in_turn(&icons, 1);
    ui.wait_for_dismissal();
}
