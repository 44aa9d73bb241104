//! After a win: how the performance points were earned, the odds that they give, and what next.

use alloc::{format, string::ToString};

use assets::backdrop;
use rules::arcade::{Award, BATTLES, Challenge, Odds, Report, Stage};

use super::{HALL, odds};
use crate::{
    storage::Storage,
    ui::{Colour, List, ListEvent, Rect, Song, Ui},
};

const POINTS: Rect = Rect::new(2, 18, 236, 58);
const ODDS: Rect = Rect::new(2, 78, 138, 68);
const CHOICES: Rect = Rect::new(142, 78, 96, 68);

#[derive(Clone, Copy)]
pub enum Next {
    Battle,
    Pause,
    Retire,
}

const OPTIONS: [(Next, &str); 3] = [
    (Next::Battle, "Next battle"),
    (Next::Pause, "Save and pause"),
    (Next::Retire, "Retire"),
];

/// For battles 1 to 6. There is no report after No Battle.
#[inline(never)]
pub fn show(ui: &mut Ui, before: &Challenge, after: &Challenge, report: Option<&Report>) -> Next {
    enter(ui, before, report);
    draw_odds(ui, ODDS, after);
    ui.hints(&[("↑↓", "Move"), ("A", "Choose"), ("B", "Pause")]);
    let mut list = List::new(OPTIONS.len());
    let area = ui.window(CHOICES).inset(-3, 3);
    loop {
        list.draw(ui, area, 18, |ui, row, line| {
            ui.text(line.x, line.y, Colour::Ink, OPTIONS[row].1);
        });
        match next_event(ui, &mut list) {
            ListEvent::Chosen(row) => match OPTIONS[row].0 {
                Next::Retire if !HALL.confirm_retiring(ui, after.streak()) => {}
                next => return next,
            },
            ListEvent::Back if ui.confirm("Leave for the lobby?", "Stay", "Save and pause") => {
                return Next::Pause;
            }
            ListEvent::Back | ListEvent::Moved => {}
        }
    }
}

/// With a friend, where each win is saved as it comes and there is nothing to pause.
pub fn show_together(ui: &mut Ui, before: &Challenge, after: &Challenge, report: Option<&Report>) {
    enter(ui, before, report);
    draw_odds(ui, Rect { w: 236, ..ODDS }, after);
    ui.hints(&[("A", "Next battle")]);
    ui.wait_for_dismissal();
}

fn draw_odds(ui: &mut Ui, window: Rect, after: &Challenge) {
    let area = ui.window(window);
    ui.text(area.x, area.y, Colour::Blue, "Odds on the next board");
    odds::chart(ui, area.below(12), after.odds());
}

fn next_event(ui: &mut Ui, list: &mut List) -> ListEvent {
    loop {
        ui.frame();
        if let Some(event) = list.update(ui) {
            return event;
        }
    }
}

/// For battle 7, which no board follows. The prize is won, so it is saved at once.
#[inline(never)]
pub fn show_last(ui: &mut Ui, storage: &mut Storage, before: &Challenge, report: Option<&Report>) {
    enter(ui, before, report);
    let area = ui.window(Rect { w: 236, ..ODDS });
    ui.text(
        area.x,
        area.y,
        Colour::Blue,
        "The next challenge starts from 0 points:",
    );
    let next = Stage::after(before.streak() + 1);
    odds::chart(ui, area.below(12), Odds::new(next, 0));
    ui.hints(&[("A", "See your prize")]);
    ui.frame();
    storage.autosave(ui);
    ui.wait_for_dismissal();
}

fn enter(ui: &mut Ui, before: &Challenge, report: Option<&Report>) {
    ui.music(Song::Arcade);
    ui.enter("arcade tally", &backdrop::ARCADE_LOBBY);
    let won = format!("Battle {} of {BATTLES} won", before.stage().battle());
    ui.title(&won, "Performance points");
    let area = ui.window(POINTS).below(1);
    let earned = report.map_or(0, |report| report.award().total());
    match report {
        Some(report) => draw_award(ui, area, report),
        None => {
            _ = ui.text(
                area.x,
                area.y + 12,
                Colour::Muted,
                "No Battle earns no points.",
            )
        }
    }
    let (line, had) = (area.below(1).line(3), before.points());
    ui.fill(line.below(-1).row(0, 1), Colour::Shade);
    ui.text(line.x, line.y, Colour::Blue, "Total for this challenge");
    let sum = format!("{had} + {earned} = {}", had + earned);
    ui.text_right(line.right(), line.y, Colour::Blue, &sum);
}

fn draw_award(ui: &mut Ui, area: Rect, report: &Report) {
    let (award, best) = (report.award(), Award::BEST);
    let parts = [
        ("Full turns", report.turns, award.turns, best.turns),
        (
            "Fainted",
            report.fainted.into(),
            award.fainted,
            best.fainted,
        ),
        (
            "With a status",
            report.statused.into(),
            award.statused,
            best.statused,
        ),
    ];
    for (line, (label, count, points, most)) in parts.into_iter().enumerate() {
        let line = area.line(line);
        ui.field(Rect { w: 96, ..line }, label, &count.to_string());
        let gauge = Rect::new(line.x + 104, line.y + 2, 6 * i32::from(most) + 2, 7);
        ui.bar(gauge, points.into(), most.into(), Colour::Gold);
        ui.text_right(
            line.right(),
            line.y,
            Colour::Ink,
            &format!("+{points} of {most}"),
        );
    }
}
