//! Moving about the shelves, for every screen on which the player points at a Pokémon.

use alloc::{format, vec::Vec};

use assets::backdrop;
use rules::shop::Loans;
use save::gen3::Place;
use sprites::Look;

use super::{
    grid::Grid,
    shelf::{Cell, Resident, Shelf},
};
use crate::{
    screens::summary::{self, Subject},
    storage::Vault,
    ui::{self, Button, Ui},
};

/// What a screen makes of one Pokémon, with a word or two for the card.
#[derive(Clone, Copy)]
pub enum Mark {
    Plain,
    Ticked(&'static str),
    Barred(&'static str),
}

/// What the grid is being used for.
pub struct Purpose<'a> {
    pub screen: &'a str,
    pub title: &'a str,
    /// The buttons that are offered, and what each does. The grid adds its own for L, R and B.
    pub hints: &'a [(Button, &'a str)],
    pub mark: &'a dyn Fn(Option<Place>, &Resident) -> Mark,
    /// If given, Pokémon are shown as they would fight.
    pub loans: Option<&'a Loans>,
    /// Hovers over the cursor.
    pub carried: Option<Look>,
}

impl Purpose<'_> {
    pub(super) fn subject(&self, resident: &Resident) -> Subject {
        self.loans
            .map_or_else(|| resident.subject.clone(), |loans| resident.with(loans))
    }
}

pub enum Action {
    Choose,
    Start,
    Back,
}

pub struct Browser {
    shelves: Vec<Shelf>,
    shelf: usize,
    cursor: usize,
    cells: Vec<Cell>,
    on_screen: bool,
}

impl Browser {
    /// `shelves` must not be empty.
    pub fn new(shelves: Vec<Shelf>) -> Self {
        Self {
            shelves,
            shelf: 0,
            cursor: 0,
            cells: Vec::new(),
            on_screen: false,
        }
    }

    pub fn cell(&self) -> &Cell {
        &self.cells[self.cursor]
    }

    pub fn place(&self) -> Option<Place> {
        self.shelves[self.shelf].place(self.cursor)
    }

    /// The Pokémon under the cursor. Says so if the record there is damaged.
    pub fn resident(&self, ui: &mut Ui) -> Option<&Resident> {
        if let Cell::Damaged(damage) = self.cell() {
            ui.message(&format!(
                "This record is damaged: {damage}. It is left untouched, so that a save editor may yet repair it."
            ));
        }
        self.cell().resident()
    }

    /// Call after another screen has been shown.
    pub fn invalidate(&mut self) {
        self.on_screen = false;
    }

    /// Reads the shelf anew and lets the player move about until a button needs the caller.
    /// SELECT opens the summary if it is offered.
    #[inline(never)]
    pub fn browse(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) -> Action {
        let offers = |wanted| purpose.hints.iter().any(|&(button, _)| button == wanted);
        let mut grid = self.draw(ui, vault, purpose);
        loop {
            grid.point_at(ui, self.cursor);
            ui.frame();
            let before = self.cursor;
            if ui.backed() {
                return Action::Back;
            } else if ui.confirmed() {
                return Action::Choose;
            } else if offers(Button::Start) && ui.pressed(Button::Start) {
                return Action::Start;
            } else if offers(Button::Select) && ui.pressed(Button::Select) {
                self.summary(ui, purpose);
                grid = self.draw(ui, vault, purpose);
            } else if ui.step(&mut self.shelf, self.shelves.len(), Button::L, Button::R) {
                grid = self.draw(ui, vault, purpose);
            } else if ui.step_in_grid(&mut self.cursor, self.cells.len(), grid.columns()) {
                grid.deselect(ui, &self.cells, before);
                grid.select(ui, &self.cells, self.cursor);
            }
        }
    }

    /// Shows the summary of the Pokémon under the cursor, which follows the player's leafing.
    pub fn summary(&mut self, ui: &mut Ui, purpose: &Purpose) {
        let taken = |index: &usize| self.cells[*index].resident().is_some();
        let cells: Vec<usize> = (0..self.cells.len()).filter(taken).collect();
        let Some(start) = cells.iter().position(|&cell| cell == self.cursor) else {
            return;
        };
        let mut subjects = Vec::with_capacity(cells.len());
        for resident in self.cells.iter().filter_map(Cell::resident) {
            subjects.push(purpose.subject(resident));
        }
        self.cursor = cells[summary::show(ui, &subjects, start)];
        self.invalidate();
    }

    fn draw<'a>(&mut self, ui: &mut Ui, vault: &Vault, purpose: &'a Purpose) -> Grid<'a> {
        if !core::mem::replace(&mut self.on_screen, true) {
            ui.enter(purpose.screen, &backdrop::BOXES);
        }
        let shelf = self.shelves[self.shelf];
        self.cells.clear();
        self.cells = shelf.cells(vault);
        self.cursor = self.cursor.min(self.cells.len() - 1);
        let taken = self
            .cells
            .iter()
            .filter(|cell| !matches!(cell, Cell::Free))
            .count();
        ui.title(
            purpose.title,
            &format!("◀ {} ▶  {taken}/{}", shelf.name(vault), self.cells.len()),
        );
        let offered = purpose
            .hints
            .iter()
            .map(|&(button, action)| (ui::label(button), action));
        ui.hints(
            &offered
                .chain([("L R", "Box"), ("B", "Back")])
                .collect::<Vec<_>>(),
        );
        let grid = Grid::draw(ui, shelf, &self.cells, purpose);
        grid.select(ui, &self.cells, self.cursor);
        grid
    }
}
