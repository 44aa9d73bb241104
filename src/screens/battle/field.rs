//! The view of stat stages and of what lies on the field.

use alloc::{format, string::String, vec::Vec};

use assets::backdrop;
use battle::{Battle, Boost, Fighter, Seat, Side, SideCondition};
use narration::labels;

use super::{health::draw_status, stage::Stage};
use crate::ui::{self, Button, Colour, Rect, Ui};

const PORTRAIT: Rect = Rect::new(2, 18, 78, 92);
const STAGES: Rect = Rect::new(82, 18, 156, 92);
const FIELD: Rect = Rect::new(2, 112, 236, 34);

pub fn show(ui: &mut Ui, stage: &mut Stage, battle: &Battle, first: Seat) {
    let fighters: Vec<_> = Seat::ALL
        .into_iter()
        .filter_map(|seat| Some((seat, battle.fighter(seat)?)))
        .collect();
    let mut cursor = fighters
        .iter()
        .position(|&(seat, _)| seat == first)
        .unwrap_or(0);
    ui.enter("field", &backdrop::MENU);
    ui.hints(&[("←→", "Other Pokémon"), ("B", "Back")]);
    let mut stale = true;
    while !ui.backed() {
        if let Some(&(seat, fighter)) = fighters.get(cursor).filter(|_| stale) {
            draw_fighter(ui, stage, seat, fighter);
            draw_stages(ui, fighter);
            let inside = ui.panel(FIELD).inset(-1, 0);
            ui.paragraph(
                inside,
                Colour::White,
                &describe(battle, seat.side(), fighter),
            );
        }
        ui.frame();
        stale = ui.step(&mut cursor, fighters.len(), Button::Left, Button::Right);
    }
    stage.reopen(ui);
}

fn draw_fighter(ui: &mut Ui, stage: &Stage, seat: Seat, fighter: &Fighter) {
    let Some(actor) = &stage.actors[seat as usize] else {
        return;
    };
    let ours = seat.side() == stage.match_.side();
    ui.title(
        actor.name,
        if ours {
            fighter.ability.name()
        } else {
            "Opponent"
        },
    );
    ui.clear_sprites();
    let inside = ui.window(PORTRAIT);
    ui.sprite(ui::figure(actor.look), inside.x + 1, inside.y + 6);
    ui.types(inside.x, inside.y + 73, fighter.types);
    if let Some(status) = fighter.status {
        draw_status(ui, inside.x - 2, inside.y - 1, status);
    }
}

/// A row for each stat, with an arrow for each stage.
fn draw_stages(ui: &mut Ui, fighter: &Fighter) {
    let inside = ui.window(STAGES);
    for (index, stat) in Boost::ALL.into_iter().enumerate() {
        let (line, stage) = (inside.line(index), fighter.stage(stat));
        let (arrow, colour) = if stage > 0 {
            ("▲", Colour::Green)
        } else {
            ("▼", Colour::Red)
        };
        ui.text(line.x, line.y, Colour::Ink, labels::boost(stat));
        for step in 0..6 {
            let x = line.x + 58 + 11 * i32::from(step);
            if step < stage.unsigned_abs() {
                ui.mark(x, line.y, colour, arrow);
            } else {
                ui.fill(Rect::new(x + 2, line.y + 5, 2, 2), Colour::Grey);
            }
        }
        let figure = if stage == 0 {
            "0".into()
        } else {
            format!("{stage:+}")
        };
        ui.text_right(line.right(), line.y, Colour::Ink, &figure);
    }
}

/// Everything else that bears on the Pokémon, with the turns that are left of it.
fn describe(battle: &Battle, side: Side, fighter: &Fighter) -> String {
    let mut notes = Vec::from([String::from(
        battle.weather().map_or("Clear sky", labels::weather),
    )]);
    let conditions = SideCondition::ALL.map(|it| (Some(it), battle.side_condition(side, it)));
    for (condition, left) in [(None, battle.trick_room_turns())]
        .into_iter()
        .chain(conditions)
    {
        let name = condition.map_or("Trick Room", labels::side_condition);
        match left {
            0 => {}
            _ if condition == Some(SideCondition::Spikes) => notes.push(format!("{name} ×{left}")),
            1 => notes.push(format!("{name} (last turn)")),
            _ => notes.push(format!("{name} ({left} turns)")),
        }
    }
    let states = [
        ("Confused", fighter.is_confused()),
        ("Substitute", fighter.substitute_hp() > 0),
    ];
    notes.extend(
        states
            .into_iter()
            .filter(|state| state.1)
            .map(|state| state.0.into()),
    );
    fit(notes)
}

/// As many of the notes as two lines hold.
fn fit(mut notes: Vec<String>) -> String {
    let mut text = notes.join(", ");
    while ui::wrap(&text, FIELD.w - 10).count() > 2 {
        notes.pop();
        text = notes.join(", ") + "…";
    }
    text
}
