//! The streaks and the teams behind them, the Prints and Symbols, and the player's name.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::{Picture, backdrop, picture};
use rules::{Category, Facility, LevelRule, Medal, Progress, Record, Rivalry};

use super::{
    summary::{self, Subject},
    team,
};
use crate::{
    storage::Storage,
    ui::{Button, Colour, LINE, List, ListEvent, Rect, Ui},
};

const SHELVES: [Rect; 2] = [Rect::new(2, 17, 117, 38), Rect::new(121, 17, 117, 38)];
const TABLE: Rect = Rect::new(2, 55, 236, 92);
/// One for each level rule, and then play with a friend.
const PAGES: usize = LevelRule::ALL.len() + 1;
const HELP: &str = "Now and Best are streaks: battles in the Arcade, titles in the Dome.\n\
    Won counts every challenge or title.\n\
    Dahlia gives Prints for Arcade streaks of 21 and 49, and Tucker gives Symbols for Dome streaks of 5 and 10, in Single.";

struct Row {
    label: String,
    counts: [Option<u16>; 3],
    /// What finds the team behind its best streak.
    key: Option<(Facility, Category)>,
}

fn counts(record: Record) -> [Option<u16>; 3] {
    [record.current, record.best, record.titles].map(Some)
}

fn rows(progress: &Progress, page: usize) -> Vec<Row> {
    let Some(&level_rule) = LevelRule::ALL.get(page) else {
        let Rivalry { wins, losses } = progress.rivalry;
        let duels = format!("Link battles: {wins} won, {losses} lost");
        let rows = [
            ("Arcade together", counts(progress.together)),
            (&duels, [None; 3]),
        ];
        let row = |(label, counts): (&str, _)| Row {
            label: label.into(),
            counts,
            key: None,
        };
        return rows.map(row).into();
    };
    let facilities = [(Facility::Arcade, "Arcade"), (Facility::Dome, "Dome")];
    let rows = facilities.into_iter().flat_map(|(facility, name)| {
        facility.modes().iter().map(move |&mode| {
            let category = Category { mode, level_rule };
            Row {
                label: format!("{name} {}", mode.name()),
                counts: counts(progress.record(facility, category)),
                key: Some((facility, category)),
            }
        })
    });
    rows.collect()
}

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    // It opens on the rule with the best streak.
    let best = |&page: &usize| {
        rows(&storage.progress, page)
            .iter()
            .map(|row| row.counts[1])
            .max()
    };
    let mut page = (0..LevelRule::ALL.len())
        .rev()
        .max_by_key(best)
        .unwrap_or(0);
    let mut cursor = 0;
    enter(ui, &storage.progress);
    loop {
        let rows = rows(&storage.progress, page);
        let mut list = List::new(rows.len());
        list.cursor = cursor.min(rows.len() - 1);
        draw_table(ui, page, &rows, &mut list);
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return,
                Some(ListEvent::Moved) => {}
                Some(ListEvent::Chosen(row)) => explain(ui, storage, &rows[row]),
                None if ui.pressed(Button::Start) => rename(ui, storage),
                None if ui.step(&mut page, PAGES, Button::Left, Button::Right) => {}
                None => continue,
            }
            break cursor = list.cursor;
        }
    }
}

fn enter(ui: &mut Ui, progress: &Progress) {
    ui.enter("records", &backdrop::MENU);
    let note = format!("{} · {} Battle Points", ui.player, progress.battle_points);
    ui.title("Records", &note);
    ui.hints(&[
        ("←→", "Rule"),
        ("A", "More"),
        ("START", "Name"),
        ("B", "Back"),
    ]);
    let prints = [&picture::SILVER_PRINT, &picture::GOLD_PRINT];
    draw_shelf(ui, SHELVES[0], "Arcade\nPrints", progress.print, prints);
    let symbols = [&picture::SILVER_SYMBOL, &picture::GOLD_SYMBOL];
    draw_shelf(ui, SHELVES[1], "Dome\nSymbols", progress.symbol, symbols);
}

/// Shows the team behind a best streak, or says what the figures mean.
fn explain(ui: &mut Ui, storage: &Storage, row: &Row) {
    let best_team = |(facility, category)| storage.progress.best_team(facility, category);
    let Some(team) = row.key.and_then(best_team) else {
        return ui.message(HELP);
    };
    let species: Vec<_> = team.builds().map(|build| build.species.name()).collect();
    let prompt = format!("Your best streak was set by {}.", species.join(", "));
    match ui.choose(&prompt, &["See the team", "What the figures mean"]) {
        Some(0) => {
            let named = team.builds().zip(team::nicknames(storage, team));
            let subjects: Vec<_> = named
                .map(|(build, name)| Subject::plain(build, &name))
                .collect();
            summary::show(ui, &subjects, 0);
            enter(ui, &storage.progress);
        }
        Some(_) => ui.message(HELP),
        None => {}
    }
}

fn rename(ui: &mut Ui, storage: &mut Storage) {
    if let Some(name) = ui.ask_name("Your name", &storage.progress.name, Progress::NAME_LETTERS) {
        storage.progress.name = name;
        ui.player = storage.player().into();
        storage.autosave(ui);
        enter(ui, &storage.progress);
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
    ui.paragraph(area.below(3), Colour::White, label);
    for (medal, picture) in [Medal::Silver, Medal::Gold].into_iter().zip(pictures) {
        let well = Rect::new(shelf.right() - 70 + 34 * medal as i32, area.y - 1, 32, 32);
        if held >= Some(medal) {
            ui.sprite(picture, well.x, well.y);
        } else {
            ui.rounded(well, Colour::Ink);
            ui.text_centred(well.centre() + 1, well.y + 4, Colour::Muted, "No");
            ui.text_centred(well.centre() + 1, well.y + 15, Colour::Muted, medal.name());
        }
    }
}

fn draw_table(ui: &mut Ui, page: usize, rows: &[Row], list: &mut List) {
    let area = ui.window(TABLE);
    let column_end = |column: i32| area.right() - 72 + 34 * column;
    let name = LevelRule::ALL
        .get(page)
        .map_or("With a friend", |rule| rule.name());
    let start = ui.mark(area.x, area.y + 2, Colour::Blue, "◀");
    let end = ui.text(start + 3, area.y + 2, Colour::Blue, name);
    ui.mark(end + 3, area.y + 2, Colour::Blue, "▶");
    for (column, heading) in (0..).zip(["Now", "Best", "Won"]) {
        ui.text_right(column_end(column), area.y + 2, Colour::Muted, heading);
    }
    ui.fill(area.below(15).row(0, 1), Colour::Shade);
    list.draw(
        ui,
        area.below(18).inset(-2, 0),
        LINE + 1,
        |ui, row, line| {
            ui.text(line.x, line.y, Colour::Ink, &rows[row].label);
            for (column, count) in (0..).zip(rows[row].counts) {
                if let Some(count) = count {
                    ui.text_right(column_end(column), line.y, Colour::Ink, &count.to_string());
                }
            }
        },
    );
}
