//! What the browser shows: a shelf as a grid or a list of names, the card, the cursor and the ticks.

use alloc::{format, string::String};

use assets::backdrop;
use collection::{Filter, Ticks};
use save::gen3::BOX_SIZE;
use sprites::Look;

use super::{
    find,
    grid::{Grid, Tile},
    index::{Index, Slot},
    purpose::{Mark, Purpose},
    roll::{self, Roll},
    shelf::Cell,
};
use crate::{
    screens::summary::{self, CARD},
    storage::Vault,
    ui::{self, Button, Colour, Ui},
};

/// How much has to be drawn again.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stale {
    Bars,
    Cursor,
    Page,
    Screen,
}

pub struct View {
    pub index: Index,
    pub ticks: Ticks,
    /// Under the cursor.
    pub position: usize,
    /// In place of the grid.
    pub roll: Option<Roll>,
    grid: Option<Grid>,
    stale: Stale,
}

impl View {
    pub fn new(index: Index) -> Self {
        Self {
            index,
            ticks: Ticks::default(),
            position: 0,
            roll: None,
            grid: None,
            stale: Stale::Screen,
        }
    }

    pub fn spoil(&mut self, stale: Stale) {
        if stale > self.stale {
            self.stale = stale;
        }
    }

    pub fn shelf(&self) -> usize {
        self.position / BOX_SIZE
    }

    pub fn mark(&self, position: usize) -> Mark {
        match self.index.slot(position) {
            _ if self.ticks.has(position) => Mark::Ticked("Ticked"),
            Slot::Taken(_, mark) => *mark,
            _ => Mark::Plain,
        }
    }

    /// Whether A ticks and unticks.
    pub fn is_ticking(&self, purpose: &Purpose) -> bool {
        purpose.most_ticks > 0 && !self.ticks.positions().is_empty()
    }

    /// Whether B leaves a list for the grid. A list of one kind came from elsewhere, and goes back there.
    pub fn backs_to_grid(&self) -> bool {
        self.roll
            .as_ref()
            .is_some_and(|roll| !matches!(roll.filter, Filter::Kind(_)))
    }

    /// Puts the cursor on a position that the grid or the list holds.
    pub fn go_to(&mut self, position: usize) {
        self.position = position;
        if let Some(roll) = &mut self.roll {
            roll.go_to(
                roll.rows
                    .iter()
                    .position(|&row| row == position)
                    .unwrap_or(roll.cursor),
            );
            self.position = roll.position();
        }
        self.spoil(Stale::Page);
    }

    /// Moves the cursor as the buttons ask.
    pub fn walk(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        let (before, mut shelf) = (self.position, self.shelf());
        let mut cell = before - shelf * BOX_SIZE;
        if let Some(roll) = &mut self.roll {
            let (left, Some(row)) = (roll.cursor, roll.walk(ui)) else {
                return;
            };
            let turned = roll.go_to(row);
            self.position = roll.position();
            if turned {
                Roll::erase_rows(ui);
                self.draw_rows(ui);
            } else {
                self.draw_row(ui, left, false);
                self.draw_row(ui, row, false);
            }
            self.draw_note(ui, vault, purpose);
        } else if ui.step(&mut shelf, self.index.shelves.len(), Button::L, Button::R) {
            self.position = shelf * BOX_SIZE + cell.min(self.index.shelves[shelf].size() - 1);
            self.draw_page(ui, vault, purpose);
            self.draw_note(ui, vault, purpose);
        } else if self
            .grid
            .as_ref()
            .is_some_and(|grid| grid.walk(ui, &mut cell))
        {
            self.position = shelf * BOX_SIZE + cell;
            self.draw_tile(ui, before);
            self.draw_tile(ui, self.position);
        } else {
            return;
        }
        self.draw_card(ui, vault, purpose);
    }

    /// Draws what is stale.
    pub fn refresh(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        let stale = core::mem::replace(&mut self.stale, Stale::Bars);
        if stale == Stale::Screen {
            ui.enter(purpose.screen, &backdrop::BOXES);
            self.grid = None;
        }
        match (stale, &self.roll) {
            (Stale::Bars, _) => {}
            (Stale::Cursor, Some(roll)) => self.draw_row(ui, roll.cursor, false),
            (Stale::Cursor, None) => self.draw_tile(ui, self.position),
            _ => self.draw_page(ui, vault, purpose),
        }
        if stale > Stale::Bars {
            self.draw_card(ui, vault, purpose);
        }
        self.draw_note(ui, vault, purpose);
        let choose = if self.is_ticking(purpose) {
            "Tick"
        } else {
            purpose.choose
        };
        if purpose.carried.is_some() {
            ui.hints(&[("A", choose), ("B", "Put back")]);
        } else {
            let back = if self.backs_to_grid() { "Grid" } else { "Back" };
            ui.hints(&[
                ("A", choose),
                ("SELECT", "Summary"),
                ("START", "More"),
                ("B", back),
            ]);
        }
    }

    fn draw_note(&self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        let note: String = match &self.roll {
            Some(roll) => {
                let filter = if roll.filter == Filter::Everyone {
                    "All"
                } else {
                    find::filter_name(roll.filter)
                };
                format!("{filter}  L◀ {}/{} ▶R", roll.cursor + 1, roll.rows.len())
            }
            None => {
                let (name, cells) = (
                    self.index.shelves[self.shelf()].name(vault),
                    self.index.around(self.position),
                );
                let taken = cells
                    .clone()
                    .filter(|&it| !matches!(self.index.slot(it), Slot::Free));
                format!("L◀ {name} ▶R  {}/{}", taken.count(), cells.len())
            }
        };
        ui.title(purpose.title, &note);
    }

    fn draw_page(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        if let Some(roll) = &self.roll {
            self.grid = None;
            roll.draw_frame(ui);
            return self.draw_rows(ui);
        }
        self.index.read_shelf(vault, purpose, self.shelf());
        let cells = self.index.around(self.position);
        if self.grid.as_ref().map(Grid::count) != Some(cells.len()) {
            self.grid = Some(Grid::new(ui, cells.len()));
        }
        for (cell, position) in cells.enumerate() {
            self.draw_cell(ui, cell, position);
        }
    }

    fn draw_rows(&self, ui: &mut Ui) {
        for row in self.roll.iter().flat_map(Roll::in_view) {
            self.draw_row(ui, row, true);
        }
    }

    fn draw_row(&self, ui: &mut Ui, row: usize, erased: bool) {
        if let Some(roll) = &self.roll {
            roll.draw_row(ui, &self.index, row, self.mark(roll.rows[row]), erased);
        }
    }

    fn draw_tile(&mut self, ui: &mut Ui, position: usize) {
        self.draw_cell(ui, position % BOX_SIZE, position);
    }

    fn draw_cell(&mut self, ui: &mut Ui, cell: usize, position: usize) {
        let mark = self.mark(position);
        let Some(grid) = &mut self.grid else {
            return;
        };
        let entry = self.index.entry(position);
        let name = entry.filter(|_| grid.has_names()).map(roll::name);
        let look = |it: &collection::Entry| {
            if it.egg {
                Look::EGG
            } else {
                Look::new(it.species, it.form, it.shiny)
            }
        };
        let tile = Tile {
            face: mark.face(),
            icon: entry.map(|entry| ui::icon(look(entry))),
            sign: mark.picture(),
            label: match self.index.slot(position) {
                Slot::Damaged => Some((Colour::Red, "?")),
                _ => name.as_deref().map(|name| (Colour::Ink, name)),
            },
        };
        grid.set(ui, cell, &tile, position == self.position);
    }

    fn draw_card(&self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        let (shelf, cell) = self.index.locate(self.position);
        ui.truncate_sprites(self.grid.as_ref().map_or(0, |grid| grid.sprites));
        if let Some(grid) = &self.grid {
            grid.point_at(ui, cell, purpose.carried.map(ui::icon));
        }
        match shelf.cell(vault, cell) {
            Cell::Taken(resident) => summary::card(ui, CARD, &purpose.subject(resident)),
            Cell::Free => {
                ui.panel(CARD);
                ui.text_centred(CARD.centre(), CARD.y + 52, Colour::Sky, "Empty");
            }
            Cell::Damaged(_) => {
                let inside = ui.panel(CARD).below(36);
                ui.paragraph(inside, Colour::White, "Damaged record, left untouched.");
            }
        }
        match self.mark(self.position) {
            Mark::Plain => summary::footnote(ui, Colour::Sky, &shelf.whereabouts(cell)),
            Mark::Ticked(note) => summary::footnote(ui, Colour::Gold, &format!("✓ {note}")),
            Mark::Barred(note) => summary::footnote(ui, Colour::Pink, &format!("✗ {note}")),
        }
    }
}
