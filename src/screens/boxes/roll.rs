//! The list of names that can take the grid's place.

use alloc::{format, string::ToString, vec::Vec};

use collection::{
    Entry, Filter, Order,
    jump::{self, PAGE},
};

use super::{index::Index, purpose::Mark};
use crate::{
    screens::summary::BESIDE_CARD,
    ui::{self, Button, Colour, Rect, Sound, Ui},
};

const ROW_HEIGHT: i32 = 11;
const HEADING: Rect = BESIDE_CARD.inset(3, 3).row(0, ROW_HEIGHT);
const ROWS: Rect = HEADING
    .below(ROW_HEIGHT + 2)
    .row(0, PAGE as i32 * ROW_HEIGHT);
const NAME_X: i32 = ROWS.x + 17;
const LEVEL_END: i32 = ROWS.right() - 35;
const LAST_END: i32 = ROWS.right() - 3;

pub struct Roll {
    pub filter: Filter,
    pub order: Order,
    /// The position of each row. Never empty.
    pub rows: Vec<usize>,
    pub cursor: usize,
    top: usize,
}

impl Roll {
    /// `None` if the filter admits nobody.
    pub fn new(index: &Index, filter: Filter, order: Order) -> Option<Self> {
        let rows = collection::list(index.entries(index.all()), filter, order);
        (!rows.is_empty()).then_some(Self {
            filter,
            order,
            rows,
            cursor: 0,
            top: 0,
        })
    }

    pub fn position(&self) -> usize {
        self.rows[self.cursor]
    }

    /// Puts the cursor on a row, and turns to it unless it is in view. Says whether it turned.
    pub fn go_to(&mut self, row: usize) -> bool {
        let before = self.top;
        self.cursor = row.min(self.rows.len() - 1);
        if self.cursor + 1 == self.top {
            self.top = self.top.saturating_sub(PAGE);
        } else if !self.in_view().contains(&self.cursor) {
            self.top = self.cursor.min(self.rows.len().saturating_sub(PAGE));
        }
        self.top != before
    }

    /// The row that the buttons ask for, if they do.
    pub fn walk(&self, ui: &mut Ui) -> Option<usize> {
        let (mut row, count) = (self.cursor, self.rows.len());
        let turn = ui.axis(Button::L, Button::R) + ui.axis(Button::Left, Button::Right);
        if turn != 0 && count > 1 {
            ui.sound(Sound::Cursor);
            return Some(jump::turn_page(row, count, turn > 0));
        }
        ui.step(&mut row, count, Button::Up, Button::Down)
            .then_some(row)
    }

    pub fn in_view(&self) -> core::ops::Range<usize> {
        self.top..self.rows.len().min(self.top + PAGE)
    }

    /// The window, with an arrow on the heading that the rows are sorted by.
    pub fn draw_frame(&self, ui: &mut Ui) {
        ui.window(BESIDE_CARD);
        let heading = |order: Order, word: &str| {
            let sorted = order == self.order;
            let ink = if sorted { Colour::Blue } else { Colour::Muted };
            (ink, format!("{}{word}", if sorted { "▼" } else { "" }))
        };
        let (ink, name) = heading(Order::Name, "Name");
        ui.text(NAME_X, HEADING.y, ink, &name);
        let last = match self.order {
            Order::Number => heading(Order::Number, "No."),
            _ => heading(Order::Place, "Box"),
        };
        for (end, (ink, word)) in [(LEVEL_END, heading(Order::Level, "Lv")), (LAST_END, last)] {
            ui.text_right(end, HEADING.y, ink, &word);
        }
        ui.fill(HEADING.below(ROW_HEIGHT).row(0, 1), Colour::Shade);
    }

    pub fn erase_rows(ui: &mut Ui) {
        ui.fill(ROWS, Colour::Paper);
    }

    /// Unless `erased`, the row is painted over first.
    pub fn draw_row(&self, ui: &mut Ui, index: &Index, row: usize, mark: Mark, erased: bool) {
        let (area, position) = (ROWS.row(row - self.top, ROW_HEIGHT), self.rows[row]);
        if row == self.cursor || !erased {
            ui.row(area, row == self.cursor);
        }
        let Some(entry) = index.entry(position) else {
            return;
        };
        let ink = match mark {
            Mark::Plain => Colour::Ink,
            Mark::Ticked(_) => {
                ui.mark(NAME_X - 8, area.y, Colour::Green, "✓");
                Colour::Ink
            }
            Mark::Barred(_) => {
                ui.mark(NAME_X - 8, area.y, Colour::Red, "✗");
                Colour::Muted
            }
        };
        let end = ui.text(NAME_X, area.y, ink, &name(entry));
        if entry.shiny {
            ui.mark(end + 1, area.y, Colour::Orange, "★");
        }
        if !entry.egg {
            mark_right(
                ui,
                LEVEL_END,
                area.y,
                Colour::Blue,
                &entry.level.to_string(),
            );
        }
        let (shelf, cell) = index.locate(position);
        let last = match self.order {
            Order::Number if entry.egg => return,
            Order::Number => entry.species.national().to_string(),
            _ => shelf.in_brief(cell),
        };
        mark_right(ui, LAST_END, area.y, Colour::Muted, &last);
    }
}

pub fn name(entry: &Entry) -> alloc::string::String {
    entry
        .nickname
        .map_or_else(|| entry.plain_name().into(), ui::name)
}

fn mark_right(ui: &mut Ui, right: i32, y: i32, colour: Colour, text: &str) {
    ui.mark(right + 1 - ui::text_width(text), y, colour, text);
}
