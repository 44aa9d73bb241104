//! Changes to our own boxes. Each is saved whole or not at all.

use alloc::{format, vec::Vec};

use collection::arrange::Swap;
use pokemon::{Language, Pk3};
use save::gen3::{BOX_SIZE, Error, Place, Store};

use super::index::Slot;
use crate::{device::flash::Chip, storage::Vault, ui::Ui};

/// A save takes seconds, so single moves wait in memory until the player leaves, or there are this many.
const MOST_UNSAVED_MOVES: usize = 30;

/// Why what is at a position may be neither moved, changed nor released, if so.
pub fn stays(slot: &Slot) -> Option<&'static str> {
    matches!(slot, Slot::Damaged).then_some("A damaged record stays where it is.")
}

/// Our own save has no party, so the browser's positions count through the boxes.
fn place(position: usize) -> Place {
    Place::new(position / BOX_SIZE, position % BOX_SIZE).expect("a position in the boxes")
}

pub struct Edits<'a> {
    pub vault: &'a mut Vault,
    unsaved: Vec<Swap>,
}

impl<'a> Edits<'a> {
    pub fn new(vault: &'a mut Vault) -> Self {
        Self {
            vault,
            unsaved: Vec::new(),
        }
    }

    pub fn are_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// False if earlier moves were undone too.
    pub fn swap(&mut self, ui: &mut Ui, from: usize, to: usize) -> bool {
        let Some(store) = self.vault.store_mut().filter(|_| from != to) else {
            return true;
        };
        match store.swap(place(from), place(to)) {
            Ok(()) => self.unsaved.push((from, to)),
            Err(error) => ui.message(&format!("Nothing was moved. {error}")),
        }
        self.unsaved.len() < MOST_UNSAVED_MOVES || self.rearrange(ui, &[])
    }

    /// Saves the moves that wait, and these after them.
    pub fn rearrange(&mut self, ui: &mut Ui, swaps: &[Swap]) -> bool {
        self.unsaved.extend(swaps);
        self.are_saved() || self.save(ui, &|_| Ok(()))
    }

    pub fn release(&mut self, ui: &mut Ui, position: usize) -> bool {
        self.save(ui, &|store| store.release(place(position)))
    }

    pub fn rename(&mut self, ui: &mut Ui, box_index: usize, name: &str) -> bool {
        self.save(ui, &|store| store.rename_box(box_index, name))
    }

    /// Each egg is given with its position.
    pub fn hatch(&mut self, ui: &mut Ui, eggs: &[(usize, Pk3)], language: Language) -> bool {
        self.save(ui, &|store| {
            eggs.iter().try_for_each(|(position, egg)| {
                // It is written over, so it must still read as it did.
                if store.record(place(*position)) != Some(egg.to_stored()) {
                    return Err(Error::Changed);
                }
                store.release(place(*position))?;
                store.deposit_at(place(*position), &egg.hatched(language))
            })
        })
    }

    /// Writes the moves, and `edit` after them. If that fails, the boxes are as last saved.
    fn save(&mut self, ui: &mut Ui, edit: &dyn Fn(&mut Store<Chip>) -> Result<(), Error>) -> bool {
        let swaps = core::mem::take(&mut self.unsaved);
        ui.frame();
        let saved = self.vault.save(ui, |store| {
            store.discard();
            for &(from, to) in &swaps {
                store.swap(place(from), place(to))?;
            }
            edit(store)
        });
        if saved.is_none() {
            ui.message("The boxes are as they were when last saved.");
        }
        saved.is_some()
    }
}
