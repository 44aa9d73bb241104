//! The guide: the rules in brief, and a page for every panel.

use alloc::format;

use assets::{backdrop, picture};
use rules::arcade::{BATTLES, Event, Impact, Stage};

use crate::ui::{Colour, LINE, List, ListEvent, Rect, Ui};

const INDEX: Rect = Rect::new(2, 18, 94, 128);
const PAGE: Rect = Rect::new(98, 18, 140, 128);
/// From this challenge on, the same events appear.
const LAST_COLUMN: u16 = 7;

/// The pages that come before the panels' own.
const TOPICS: [(&str, &str); 4] = [
    (
        "The board",
        "Before each battle, stop the cursor with A. Its panel changes the battle.\n\
         Black panels, arrow down, hit your side. Red panels, arrow up, hit the opponent. \
         Grey panels are for everyone, or special.",
    ),
    (
        "Points",
        "A win earns up to 24 performance points: 10 for few turns, 8 for no fainting and 6 for \
         no status.\nThey add up over a challenge, and change the odds at 5, 11, 16 and 21.",
    ),
    (
        "Held items",
        "Nobody brings an item. Each challenge has one gift item and one gift Berry, which only \
         panels hand out.\nYour Pokémon keep a gift between battles, until it is used up.",
    ),
    (
        "Dahlia",
        "The Arcade Star meets you for wins 21 and 49 of a Single streak.\nBeating her pays 20 BP \
         and, the first time, the Silver or the Gold Print.",
    ),
];

#[inline(never)]
pub fn run(ui: &mut Ui) {
    ui.enter("arcade guide", &backdrop::ARCADE_LOBBY);
    ui.title("Arcade guide", "");
    ui.hints(&[("↑↓", "Turn the page"), ("B", "Back")]);
    let mut list = List::new(TOPICS.len() + Event::ALL.len());
    let index = ui.window(INDEX).inset(-2, 0);
    loop {
        list.draw(ui, index, LINE, |ui, row, line| {
            let (colour, label) = match TOPICS.get(row) {
                Some(&(topic, _)) => (Colour::Blue, topic),
                None => (Colour::Ink, Event::ALL[row - TOPICS.len()].name()),
            };
            ui.text(line.x, line.y, colour, label);
        });
        draw_page(ui, list.cursor);
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return,
                Some(ListEvent::Moved) => break,
                Some(ListEvent::Chosen(_)) | None => {}
            }
        }
    }
}

fn draw_page(ui: &mut Ui, page: usize) {
    ui.clear_sprites();
    let area = ui.window(PAGE);
    match TOPICS.get(page) {
        Some(&(_, text)) => _ = ui.paragraph(area, Colour::Ink, text),
        None => draw_panel(ui, area, Event::ALL[page - TOPICS.len()]),
    }
}

fn draw_panel(ui: &mut Ui, area: Rect, event: Event) {
    let holds = |impact: Impact| impact.events().contains(&event);
    ui.sprite(picture::panel(event as usize, false), area.x - 1, area.y);
    let (x, aim) = if holds(Impact::Player) {
        ui.sprite(picture::panel(event as usize, true), area.x + 31, area.y);
        (area.x + 67, "One side")
    } else if holds(Impact::All) {
        (area.x + 35, "Everyone")
    } else {
        (area.x + 35, "Special")
    };
    ui.text(x, area.y + 4, Colour::Blue, event.name());
    ui.text(x, area.y + 16, Colour::Muted, aim);
    ui.paragraph(area.below(36), Colour::Ink, event.help());

    let allowed = |challenge: u16, battle: u16| {
        event.is_allowed(Stage::after(challenge * u16::from(BATTLES) + battle))
    };
    let foot = area.below(area.h - 2 * LINE);
    draw_marks(ui, foot.line(0), "Challenge", "+", |challenge| {
        (0..u16::from(BATTLES)).any(|battle| allowed(challenge, battle))
    });
    draw_marks(ui, foot.line(1), "Battle", "", |battle| {
        allowed(LAST_COLUMN - 1, battle)
    });
}

/// The numbers 1 to 7, with a dot in place of those at which the panel never appears.
fn draw_marks(ui: &mut Ui, line: Rect, label: &str, last: &str, marked: impl Fn(u16) -> bool) {
    ui.text(line.x, line.y, Colour::Muted, label);
    for column in 0..LAST_COLUMN {
        let x = line.x + 52 + 10 * i32::from(column);
        if marked(column) {
            let suffix = if column + 1 == LAST_COLUMN { last } else { "" };
            let number = format!("{}{suffix}", column + 1);
            ui.tag(x, line.y, Colour::Blue, Colour::White, &number);
        } else {
            ui.mark(x + 3, line.y, Colour::Muted, "·");
        }
    }
}
