//! Draws one shelf as a grid of icons, with the card of the one under the cursor.

use alloc::{format, vec::Vec};

use assets::picture;

use super::{
    Mark, Purpose,
    shelf::{Cell, Shelf},
};
use crate::{
    screens::summary::{self, BESIDE_CARD, CARD},
    ui::{self, Colour, Motion, Rect, SpriteId, Ui},
};

const CARRIED_LIFT: i32 = 10;

pub struct Grid<'a> {
    shelf: Shelf,
    purpose: &'a Purpose<'a>,
    marks: Vec<Mark>,
    pointer: SpriteId,
    carried: Option<SpriteId>,
    /// The card's sprites come after this many.
    sprites: usize,
}

impl<'a> Grid<'a> {
    pub fn draw(ui: &mut Ui, shelf: Shelf, cells: &[Cell], purpose: &'a Purpose) -> Self {
        ui.window(BESIDE_CARD);
        ui.clear_sprites();
        let mut grid = Self {
            shelf,
            purpose,
            marks: Vec::with_capacity(cells.len()),
            pointer: ui.sprite(&picture::POINTER, 0, 0),
            carried: purpose.carried.map(|look| ui.sprite(ui::icon(look), 0, 0)),
            sprites: 0,
        };
        for (index, cell) in cells.iter().enumerate() {
            let mark = cell
                .resident()
                .map(|resident| (purpose.mark)(shelf.place(index), resident));
            grid.marks.push(mark.unwrap_or(Mark::Plain));
            grid.draw_cell(ui, cells, index, false);
            grid.add_sprites(ui, cell, index);
        }
        grid.sprites = ui.sprite_count();
        grid
    }

    /// The party has few cells, so they are large enough for names.
    pub fn columns(&self) -> usize {
        if self.shelf == Shelf::Party { 2 } else { 6 }
    }

    pub fn select(&self, ui: &mut Ui, cells: &[Cell], index: usize) {
        self.draw_cell(ui, cells, index, true);
        ui.truncate_sprites(self.sprites);
        match &cells[index] {
            Cell::Taken(resident) => summary::card(ui, CARD, &self.purpose.subject(resident)),
            Cell::Free => {
                ui.panel(CARD);
                ui.text_centred(CARD.centre(), CARD.y + 52, Colour::Sky, "Empty");
            }
            Cell::Damaged(_) => {
                let inside = ui.panel(CARD).below(36);
                ui.paragraph(inside, Colour::White, "Damaged record, left untouched.");
            }
        }
        match self.marks[index] {
            Mark::Plain => summary::footnote(ui, Colour::Sky, &self.shelf.whereabouts(index)),
            Mark::Ticked(note) => summary::footnote(ui, Colour::Gold, &format!("✓ {note}")),
            Mark::Barred(note) => summary::footnote(ui, Colour::Pink, &format!("✗ {note}")),
        }
    }

    pub fn deselect(&self, ui: &mut Ui, cells: &[Cell], index: usize) {
        self.draw_cell(ui, cells, index, false);
    }

    /// Keeps the pointer, and whatever it carries, hopping over a cell.
    pub fn point_at(&self, ui: &mut Ui, index: usize) {
        let (x, y) = self.icon_position(index);
        let y = y - self.carried.map_or(0, |_| CARRIED_LIFT);
        let pointer = ui.sprite_mut(self.pointer);
        (pointer.x, pointer.y, pointer.motion) = (x + 8, y - 9, Motion::Hop(2));
        if let Some(carried) = self.carried {
            let icon = ui.sprite_mut(carried);
            (icon.x, icon.y, icon.motion) = (x, y, Motion::Hop(2));
        }
    }

    fn add_sprites(&self, ui: &mut Ui, cell: &Cell, index: usize) {
        let Some(resident) = cell.resident() else {
            return;
        };
        let (x, y) = self.icon_position(index);
        let sign = match self.marks[index] {
            Mark::Plain => None,
            Mark::Ticked(_) => Some(&picture::TICK),
            Mark::Barred(_) => Some(&picture::CROSS),
        };
        if let Some(sign) = sign {
            ui.sprite(sign, x + 15, y + 15);
        }
        ui.sprite(ui::icon(resident.subject.look()), x, y);
    }

    fn draw_cell(&self, ui: &mut Ui, cells: &[Cell], index: usize, selected: bool) {
        let area = self.area(index);
        let face = match self.marks[index] {
            _ if selected => Colour::Sky,
            Mark::Plain => Colour::Shade,
            Mark::Ticked(_) => Colour::Gold,
            Mark::Barred(_) => Colour::Grey,
        };
        ui.fill(area.inset(1, 1), face);
        ui.outline(
            area,
            if selected {
                Colour::Navy
            } else {
                Colour::Paper
            },
        );
        match &cells[index] {
            Cell::Damaged(_) => {
                ui.tag(
                    area.centre() - 4,
                    area.y + 7,
                    Colour::Red,
                    Colour::White,
                    "?",
                );
            }
            Cell::Taken(resident) if self.shelf == Shelf::Party => {
                ui.text_centred(
                    area.centre(),
                    area.y + 28,
                    Colour::Ink,
                    &resident.subject.name,
                );
            }
            _ => {}
        }
    }

    fn area(&self, index: usize) -> Rect {
        let (width, height) = if self.shelf == Shelf::Party {
            (75, 41)
        } else {
            (25, 25)
        };
        let (column, row) = (
            (index % self.columns()) as i32,
            (index / self.columns()) as i32,
        );
        Rect::new(
            BESIDE_CARD.x + 4 + column * width,
            BESIDE_CARD.y + 3 + row * height,
            width,
            height,
        )
    }

    fn icon_position(&self, index: usize) -> (i32, i32) {
        let area = self.area(index);
        (
            area.centre() - 16,
            area.y - if self.shelf == Shelf::Party { 1 } else { 4 },
        )
    }
}
