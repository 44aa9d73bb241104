//! Both facilities' streaks, the Prints and Symbols, and the Battle Points.

use alloc::{format, string::ToString};

use assets::{Picture, backdrop, picture};
use rules::{Category, Facility, LevelRule, Medal, Progress};

use crate::{
    storage::Storage,
    ui::{Colour, Rect, Ui},
};

const SHELVES: [Rect; 2] = [Rect::new(2, 17, 117, 40), Rect::new(121, 17, 117, 40)];
const TABLE: Rect = Rect::new(2, 58, 236, 89);
const HEADINGS: [&str; 3] = ["Now", "Best", "Won"];
const FIRST_COLUMN_END: i32 = 98;
const COLUMN_WIDTH: i32 = 26;
const GROUP_WIDTH: i32 = 3 * COLUMN_WIDTH + 4;
const HELP: &str = "Now and Best are streaks: battles in the Arcade, titles in the Dome.\n\
    Won counts every challenge or title.\n\
    Dahlia gives Prints for Arcade streaks of 21 and 49, and Tucker gives Symbols for Dome streaks of 5 and 10, in Single.";

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let progress = &storage.progress;
    ui.enter("records", &backdrop::MENU);
    ui.title(
        "Records",
        &format!("{} Battle Points", progress.battle_points),
    );
    ui.hints(&[("A", "What these mean"), ("B", "Back")]);
    let prints = [&picture::SILVER_PRINT, &picture::GOLD_PRINT];
    draw_shelf(ui, SHELVES[0], "Arcade\nPrints", progress.print, prints);
    let symbols = [&picture::SILVER_SYMBOL, &picture::GOLD_SYMBOL];
    draw_shelf(ui, SHELVES[1], "Dome\nSymbols", progress.symbol, symbols);
    draw_table(ui, progress);
    while ui.wait_for_dismissal() {
        ui.message(HELP);
    }
}

fn draw_shelf(
    ui: &mut Ui,
    shelf: Rect,
    label: &str,
    held: Option<Medal>,
    pictures: [&'static Picture; 2],
) {
    let area = ui.panel(shelf);
    ui.paragraph(area.below(4), Colour::White, label);
    for (medal, picture) in [Medal::Silver, Medal::Gold].into_iter().zip(pictures) {
        let well = Rect::new(shelf.right() - 70 + 34 * medal as i32, area.y, 32, 32);
        if held >= Some(medal) {
            ui.sprite(picture, well.x, well.y);
        } else {
            ui.rounded(well, Colour::Ink);
            ui.text_centred(well.centre() + 1, well.y + 4, Colour::Muted, "No");
            ui.text_centred(well.centre() + 1, well.y + 15, Colour::Muted, medal.name());
        }
    }
}

fn draw_cells(ui: &mut Ui, y: i32, rule: LevelRule, colour: Colour, cells: [&str; 3]) {
    for (column, cell) in (0..).zip(cells) {
        let right = FIRST_COLUMN_END + rule as i32 * GROUP_WIDTH + column * COLUMN_WIDTH;
        ui.text_right(right, y, colour, cell);
    }
}

fn draw_table(ui: &mut Ui, progress: &Progress) {
    let area = ui.window(TABLE).below(-1);
    for rule in LevelRule::ALL {
        let centre = FIRST_COLUMN_END + 16 + rule as i32 * GROUP_WIDTH;
        ui.text_centred(centre, area.y, Colour::Blue, rule.name());
        draw_cells(ui, area.y + 11, rule, Colour::Muted, HEADINGS);
    }
    let facilities = [(Facility::Arcade, "Arcade"), (Facility::Dome, "Dome")];
    let mut line = area.below(23).line(0);
    for (facility, name) in facilities {
        ui.fill(line.below(-1).row(0, 1), Colour::Shade);
        ui.text(line.x, line.y, Colour::Blue, name);
        for &mode in facility.modes() {
            ui.text(line.x + 37, line.y, Colour::Ink, mode.name());
            for level_rule in LevelRule::ALL {
                let record = progress.record(facility, Category { mode, level_rule });
                let counts =
                    [record.current, record.best, record.titles].map(|count| count.to_string());
                draw_cells(
                    ui,
                    line.y,
                    level_rule,
                    Colour::Ink,
                    counts.each_ref().map(|count| &count[..]),
                );
            }
            line = line.line(1);
        }
    }
}
