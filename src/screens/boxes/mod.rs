//! The boxes: looking, moving and releasing.

mod browser;
mod choose;
mod grid;
mod lineup;
mod shelf;

use alloc::{format, vec::Vec};

pub use browser::{Action, Browser, Mark, Purpose};
pub use choose::choose_many;
pub use lineup::Lineup;
use save::gen3::Place;
pub use shelf::{Resident, Shelf};

use self::shelf::Cell;
use super::summary::Subject;
use crate::{
    storage::{Storage, Vault},
    ui::{Button, Ui},
};

/// A save takes seconds, so moves wait in memory until the player leaves, or there are this many.
const MOST_UNSAVED_MOVES: usize = 30;

const LOOKING: Purpose = Purpose {
    screen: "boxes",
    title: "Boxes",
    hints: &[(Button::A, "Menu"), (Button::Select, "Summary")],
    mark: &|_, _| Mark::Plain,
    loans: None,
    carried: None,
};

struct Boxes<'a> {
    vault: &'a mut Vault,
    browser: Browser,
    unsaved_moves: Vec<(Place, Place)>,
}

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let vault = &mut storage.vault;
    let mut boxes = Boxes {
        browser: Browser::new(Shelf::stored(vault)),
        vault,
        unsaved_moves: Vec::new(),
    };
    loop {
        let title = if boxes.unsaved_moves.is_empty() {
            "Boxes"
        } else {
            "Boxes (B saves)"
        };
        match boxes
            .browser
            .browse(ui, boxes.vault, &Purpose { title, ..LOOKING })
        {
            Action::Back => break,
            _ => boxes.menu(ui),
        }
    }
    if !boxes.unsaved_moves.is_empty() {
        boxes.save(ui, None);
    }
}

impl Boxes<'_> {
    fn menu(&mut self, ui: &mut Ui) {
        let Some(subject) = self.browser.resident(ui).map(|it| it.subject.clone()) else {
            return;
        };
        let choice = match self.vault.real_game() {
            Some(game) => {
                let prompt = format!(
                    "This is a real {} save, so only that game may move or release Pokémon.",
                    game.name()
                );
                ui.choose(&prompt, &["Summary"])
            }
            None => ui.choose(&subject.name, &["Summary", "Move", "Release"]),
        };
        match (choice, self.browser.place()) {
            (Some(0), _) => self.browser.summary(ui, &LOOKING),
            (Some(1), Some(place)) if self.vault.prepare(ui) => self.carry(ui, &subject, place),
            (Some(2), Some(place)) if self.vault.prepare(ui) => self.release(ui, &subject, place),
            _ => {}
        }
    }

    fn carry(&mut self, ui: &mut Ui, subject: &Subject, from: Place) {
        let purpose = Purpose {
            title: &format!("Move {}", subject.name),
            hints: &[(Button::A, "Put down or swap")],
            mark: &|place, _| {
                if place == Some(from) {
                    Mark::Ticked("Moving")
                } else {
                    Mark::Plain
                }
            },
            carried: Some(subject.look()),
            ..LOOKING
        };
        while let Action::Choose = self.browser.browse(ui, self.vault, &purpose) {
            if matches!(self.browser.cell(), Cell::Damaged(_)) {
                ui.refuse("A damaged record stays where it is. Choose another place.");
            } else if let Some(to) = self.browser.place() {
                return self.swap(ui, from, to);
            }
        }
    }

    fn swap(&mut self, ui: &mut Ui, from: Place, to: Place) {
        let Some(store) = self.vault.store_mut().filter(|_| from != to) else {
            return;
        };
        match store.swap(from, to) {
            Ok(()) => self.unsaved_moves.push((from, to)),
            Err(error) => ui.message(&format!("Nothing was moved. {error}")),
        }
        if self.unsaved_moves.len() == MOST_UNSAVED_MOVES {
            self.save(ui, None);
        }
    }

    fn release(&mut self, ui: &mut Ui, subject: &Subject, place: Place) {
        let (name, build) = (&subject.name, &subject.build);
        let first = format!(
            "Release {name} (level {} {}) from {place}?",
            build.level,
            build.species.name()
        );
        let second = format!("{name} will be gone from this save for good. This cannot be undone.");
        if ui.confirm(&first, "Keep", "Release")
            && ui.confirm(&second, "No, keep", "Yes, release for good")
            && self.save(ui, Some(place))
        {
            ui.message(&format!("{name} was released. Farewell!"));
        }
    }

    /// Writes the moves, and a release after them. If that fails, the boxes are as last saved.
    fn save(&mut self, ui: &mut Ui, released: Option<Place>) -> bool {
        let moves = core::mem::take(&mut self.unsaved_moves);
        let saved = self.vault.save(ui, |store| {
            store.discard();
            for &(from, to) in &moves {
                store.swap(from, to)?;
            }
            released.map_or(Ok(()), |place| store.release(place))
        });
        if saved.is_none() {
            ui.message("The boxes are as they were when last saved.");
        }
        saved.is_some()
    }
}
