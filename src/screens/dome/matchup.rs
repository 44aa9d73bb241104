//! How the player's three and another three fare against each other by type.

use alloc::format;

use dex::Build;
use rules::dome::Outlook;

use crate::ui::{self, Colour, Rect, Ui};

const SHEET: Rect = Rect::new(0, 17, 240, 130);
const GRID: Rect = Rect::new(3, 60, 234, 75);
const ROW_HEIGHT: i32 = 25;
const NAMES_WIDTH: i32 = 60;
const COLUMN_WIDTH: i32 = 58;
const NEUTRAL: u8 = 4;

fn column_centre(column: usize) -> i32 {
    GRID.x + NAMES_WIDTH + column as i32 * COLUMN_WIDTH + COLUMN_WIDTH / 2
}

pub fn draw(ui: &mut Ui, own: &[Build; 3], rivals: &[Build; 3]) {
    ui.window(SHEET);
    ui.text(GRID.x + 8, 28, Colour::Muted, "Theirs →");
    ui.text(GRID.x + 8, GRID.y - 13, Colour::Muted, "Yours ↓");
    for (column, rival) in rivals.iter().enumerate() {
        ui.sprite(ui::icon(rival), column_centre(column) - 16, SHEET.y + 1);
        ui.text_centred(
            column_centre(column),
            GRID.y - 12,
            Colour::Ink,
            rival.species.name(),
        );
    }
    for (place, build) in own.iter().enumerate() {
        draw_name(ui, place, build, false);
        draw_outlooks(ui, GRID.row(place, ROW_HEIGHT), build, rivals);
    }
    let legend = "Deal: your best move. Take: their own types.";
    ui.text_centred(120, GRID.bottom() - 1, Colour::Muted, legend);
}

/// The start of a row. Returns the area of the level, under the name.
pub fn draw_name(ui: &mut Ui, place: usize, own: &Build, selected: bool) -> Rect {
    let cell = Rect {
        w: NAMES_WIDTH + 2,
        ..GRID.row(place, ROW_HEIGHT).below(1)
    };
    let level = Rect::new(cell.x + 10, cell.y + 12, cell.w - 10, 11);
    ui.fill(cell, if selected { Colour::Sky } else { Colour::Paper });
    ui.text(cell.x + 2, cell.y, Colour::Ink, own.species.name());
    ui.text(
        level.x,
        level.y,
        Colour::Muted,
        &format!("Lv {}", own.level),
    );
    if selected {
        ui.mark(cell.x + 2, level.y, Colour::Navy, "▶");
    }
    level
}

fn draw_outlooks(ui: &mut Ui, row: Rect, own: &Build, rivals: &[Build; 3]) {
    ui.fill(row.row(0, 1), Colour::Shade);
    for (column, rival) in rivals.iter().enumerate() {
        let (outlook, x) = (Outlook::new(own, rival.species), column_centre(column) - 21);
        multiplier(
            ui,
            (x, row.y + 1),
            "Deal",
            outlook.dealt,
            [Colour::Red, Colour::Green],
        );
        multiplier(
            ui,
            (x, row.y + 13),
            "Take",
            Some(outlook.taken),
            [Colour::Green, Colour::Red],
        );
    }
}

fn multiplier(
    ui: &mut Ui,
    (x, y): (i32, i32),
    verb: &str,
    quarters: Option<u8>,
    [low, high]: [Colour; 2],
) {
    let factor = match quarters {
        None => "–",
        Some(0) => "×0",
        Some(1) => "×¼",
        Some(2) => "×½",
        Some(NEUTRAL) => "×1",
        Some(8) => "×2",
        Some(_) => "×4",
    };
    let text = [verb, " ", factor].concat();
    match quarters {
        None | Some(NEUTRAL) => ui.text(x + 2, y, Colour::Muted, &text),
        Some(..NEUTRAL) => ui.tag(x, y, low, Colour::White, &text),
        Some(_) => ui.tag(x, y, high, Colour::White, &text),
    };
}
