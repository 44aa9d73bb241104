//! What the browser knows of everyone on its shelves. It is read from the flash in spare time.

use alloc::vec::Vec;
use core::ops::Range;

use collection::Entry;
use rules::{Facility, entry};
use save::gen3::{BOX_SIZE, Place};

use super::{
    purpose::{Mark, Purpose},
    shelf::{Cell, Shelf},
};
use crate::{
    storage::Vault,
    ui::{Slice, Ui},
};

pub enum Slot {
    Unread,
    Free,
    Damaged,
    Taken(Entry, Mark),
}

/// A position counts through the shelves, with a box's worth for each.
pub struct Index {
    pub shelves: Vec<Shelf>,
    slots: Vec<Slot>,
    /// For each shelf, how many of its cells have been read.
    read: Vec<usize>,
}

impl Index {
    pub fn new(shelves: Vec<Shelf>) -> Self {
        let read = alloc::vec![0; shelves.len()];
        Self {
            shelves,
            slots: Vec::new(),
            read,
        }
    }

    pub fn forget(&mut self) {
        self.read.fill(0);
    }

    /// The shelf and the cell of a position.
    pub fn locate(&self, position: usize) -> (Shelf, usize) {
        (self.shelves[position / BOX_SIZE], position % BOX_SIZE)
    }

    pub fn place(&self, position: usize) -> Option<Place> {
        let (shelf, cell) = self.locate(position);
        shelf.place(cell)
    }

    pub fn cell(&self, vault: &Vault, position: usize) -> Cell {
        let (shelf, cell) = self.locate(position);
        shelf.cell(vault, cell)
    }

    /// The positions on the same shelf as this one.
    pub fn around(&self, position: usize) -> Range<usize> {
        let (shelf, cell) = self.locate(position);
        position - cell..position - cell + shelf.size()
    }

    pub fn all(&self) -> Range<usize> {
        0..self.shelves.len() * BOX_SIZE
    }

    pub fn slot(&self, position: usize) -> &Slot {
        self.slots.get(position).unwrap_or(&Slot::Unread)
    }

    pub fn entry(&self, position: usize) -> Option<&Entry> {
        match self.slot(position) {
            Slot::Taken(entry, _) => Some(entry),
            _ => None,
        }
    }

    /// Everyone at these positions, which must have been read.
    pub fn entries(&self, positions: Range<usize>) -> impl Iterator<Item = (usize, &Entry)> {
        positions.filter_map(|position| Some((position, self.entry(position)?)))
    }

    pub fn read_shelf(&mut self, vault: &Vault, purpose: &Purpose, shelf: usize) {
        while self.read_next(vault, purpose, shelf) {}
    }

    pub fn read_all(&mut self, vault: &Vault, purpose: &Purpose) {
        (0..self.shelves.len()).for_each(|shelf| self.read_shelf(vault, purpose, shelf));
    }

    /// Reads for what is left of this frame, first the shelves nearest to `shown`.
    pub fn read_ahead(&mut self, ui: &Ui, vault: &Vault, purpose: &Purpose, shown: usize) {
        let count = self.shelves.len();
        let done = |(shelf, &read): (&Shelf, &usize)| read == shelf.size();
        if self.shelves.iter().zip(&self.read).all(done) {
            return;
        }
        for shelf in (0..=count / 2).flat_map(|away| [shown + away, shown + count - away]) {
            loop {
                if !ui.has_time_for(Slice::Record) {
                    return;
                } else if !self.read_next(vault, purpose, shelf % count) {
                    break;
                }
            }
        }
    }

    /// False if the whole shelf was read already.
    fn read_next(&mut self, vault: &Vault, purpose: &Purpose, shelf: usize) -> bool {
        let cell = self.read[shelf];
        if cell == self.shelves[shelf].size() {
            return false;
        }
        self.read[shelf] += 1;
        self.read_one(vault, purpose, shelf * BOX_SIZE + cell);
        true
    }

    pub fn read_one(&mut self, vault: &Vault, purpose: &Purpose, position: usize) {
        self.slots.resize_with(self.all().end, || Slot::Unread);
        self.slots[position] = match self.cell(vault, position) {
            Cell::Free => Slot::Free,
            Cell::Damaged(_) => Slot::Damaged,
            Cell::Taken(resident) => {
                let subject = &resident.subject;
                let mark = purpose
                    .mark
                    .map(|judge| judge(self.place(position), &resident));
                let eligible = match mark {
                    Some(mark) => !matches!(mark, Mark::Barred(_)),
                    None => {
                        !subject.is_egg()
                            && entry::check_member(Facility::Dome, &[], &subject.build).is_ok()
                    }
                };
                let entry = Entry::new(&subject.build, subject.record.as_ref(), eligible);
                Slot::Taken(entry, mark.unwrap_or(Mark::Plain))
            }
        };
    }
}
