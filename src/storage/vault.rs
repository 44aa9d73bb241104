//! The chip and its boxes, with the questions and messages that go with writing to them.

use alloc::{boxed::Box, format, vec::Vec};

use pokemon::Pk3;
use save::gen3::{Contents, Error, Game, Place, SlotState, Store, Unknown};

use crate::{
    device::flash::{Chip, Unusable},
    ui::{Colour, Rect, Slice, Sound, Ui},
};

const CHIP_ADVICE: &str =
    "In an emulator or on a flash cart, set the save type to Flash 128 KiB (1 Mbit).";

pub struct Vault {
    store: Result<Box<Store<Chip>>, Unusable>,
    /// Saves that have succeeded since it was opened.
    pub(super) writes: u32,
}

impl Vault {
    /// Identifies the chip in the slot and reads its save. Writes nothing.
    #[inline(never)]
    pub fn open() -> Self {
        let store = Chip::identify(&mut || {}).map(|chip| Box::new(Store::open(chip, &mut || {})));
        Self { store, writes: 0 }
    }

    pub fn store(&self) -> Result<&Store<Chip>, Unusable> {
        self.store.as_deref().map_err(|unusable| *unusable)
    }

    /// For staging edits, which the next [`save`](Self::save) writes.
    pub fn store_mut(&mut self) -> Option<&mut Store<Chip>> {
        self.store.as_deref_mut().ok()
    }

    /// The real game whose save is on the chip, if it is not ours.
    pub fn real_game(&self) -> Option<Game> {
        match self.store().ok()?.contents() {
            Contents::Save(game) if game != Game::Own => Some(game),
            _ => None,
        }
    }

    pub fn is_writable(&self) -> bool {
        self.store().is_ok_and(|store| store.writable().is_ok())
    }

    pub fn find(&self, pokemon: &Pk3) -> Option<Place> {
        self.store().ok()?.find(pokemon)
    }

    pub fn free_places(&self) -> usize {
        self.store().map_or(0, Store::free_places)
    }

    /// Says what is wrong with the chip or its save, if anything is.
    pub fn report(&self, ui: &mut Ui) {
        let text = match self.store().map(|store| (store.writable(), store.slots())) {
            Err(unusable) => format!("{unusable} You can play, but nothing will be saved.\n\n{CHIP_ADVICE}"),
            Ok((Err(Error::Unknown(unknown)), _)) => format!(
                "{} It has been left as it is. You can play, and you will be asked before anything is erased.",
                describe(unknown)
            ),
            Ok((Err(error), _)) => format!("{error}\n\nYou can play, but nothing will be saved."),
            Ok((Ok(()), [SlotState::Damaged, SlotState::Complete { .. }] | [SlotState::Complete { .. }, SlotState::Damaged])) => {
                "One of the save's two copies is damaged, as after a power cut while saving. The whole copy was loaded."
                    .into()
            }
            Ok((Ok(()), _)) => return,
        };
        ui.message(&text);
    }

    /// Whether the chip can be written. If not, says why, or asks for consent to format it.
    pub fn prepare(&mut self, ui: &mut Ui) -> bool {
        let text = match self.store().map(Store::writable) {
            Ok(Ok(())) => return true,
            Ok(Err(Error::Unknown(unknown))) => {
                return consents_to_format(ui, unknown) && self.format(ui);
            }
            Ok(Err(error)) => format!("Nothing can be saved. {error}"),
            Err(unusable) => format!("Nothing can be saved. {unusable}\n\n{CHIP_ADVICE}"),
        };
        ui.refuse(&text);
        false
    }

    /// Stores all of `newcomers` or none, and returns their places once the chip was read back.
    /// After `None` the player has been told why.
    pub fn deposit(&mut self, ui: &mut Ui, newcomers: &[Pk3]) -> Option<Vec<Place>> {
        if !self.prepare(ui) {
            return None;
        }
        let free = self.free_places();
        if free < newcomers.len() {
            ui.refuse(&match free {
                0 => format!("{} Nothing was changed.", Error::BoxesFull),
                _ => format!(
                    "The boxes have room for only {free} of these {}. Choose fewer, or make room. Nothing was changed.",
                    newcomers.len()
                ),
            });
            return None;
        }
        self.save(ui, |store| {
            newcomers.iter().map(|it| store.deposit(it)).collect()
        })
    }

    /// Stages edits with `stage` and writes them behind a progress bar. A failure drops them, so a
    /// second try, which the player is offered, stages them anew.
    pub fn save<T>(
        &mut self,
        ui: &mut Ui,
        mut stage: impl FnMut(&mut Store<Chip>) -> Result<T, Error>,
    ) -> Option<T> {
        let store = self.store_mut()?;
        loop {
            let outcome = stage(store).and_then(|staged| {
                with_progress_bar(ui, &mut |report| store.commit(report)).map(|()| staged)
            });
            match outcome {
                Ok(staged) => {
                    self.writes += 1;
                    return Some(staged);
                }
                Err(error) => {
                    store.discard();
                    if !wants_another_try(ui, error) {
                        return None;
                    }
                }
            }
        }
    }

    fn format(&mut self, ui: &mut Ui) -> bool {
        let Some(store) = self.store_mut() else {
            return false;
        };
        let outcome = with_progress_bar(ui, &mut |report| store.format(report));
        if let Err(error) = outcome {
            ui.refuse(&format!("The new save could not be made. {error}"));
        }
        self.writes += u32::from(outcome.is_ok());
        outcome.is_ok()
    }
}

fn describe(unknown: Unknown) -> &'static str {
    match unknown {
        Unknown::Damaged => {
            "The save chip holds a damaged save, whose Pokémon might be recovered from a dump."
        }
        Unknown::Hack => "The save chip holds a ROM hack's save.",
        Unknown::Foreign => {
            "The save chip holds data that is not a Pokémon save, perhaps another game's."
        }
    }
}

fn consents_to_format(ui: &mut Ui, unknown: Unknown) -> bool {
    let question = format!("{} To save here, it must be erased.", describe(unknown));
    ui.confirm(&question, "Keep it, and do not save", "Erase it")
        && ui.confirm(
            "All of it will be lost for good. Really erase it?",
            "No, keep it",
            "Yes, erase it",
        )
}

fn wants_another_try(ui: &mut Ui, error: Error) -> bool {
    ui.sound(Sound::Refuse);
    if crate::MULTIBOOT {
        return ui.confirm(
            &super::game_pak::describe_failure(error),
            "Give up",
            "Try again",
        );
    }
    let text = format!("Saving failed. {error} What was saved before is intact.");
    ui.confirm(&text, "Go on without saving", "Try again")
}

type Write<'a> = dyn FnMut(&mut dyn FnMut(u8)) -> Result<(), Error> + 'a;

/// Gives `write` all of each frame that the music leaves.
fn with_progress_bar(ui: &mut Ui, write: &mut Write) -> Result<(), Error> {
    ui.popup(|ui| {
        let inside = ui.window(Rect::new(40, 50, 160, 50));
        ui.text(inside.x, inside.y, Colour::Ink, "Saving…");
        ui.text(inside.x, inside.y + 29, Colour::Muted, "Keep the power on.");
        ui.hints(&[]);
        let bar = inside.below(16).row(0, 9);
        ui.bar(bar, 0, 100, Colour::Green);
        ui.frame();
        agb::println!("save begins");
        let mut filled = Rect {
            w: 0,
            ..bar.inset(1, 1)
        };
        let outcome = write(&mut |percent| {
            if !ui.has_time_for(Slice::Flash) {
                ui.frame();
                // Only the new sliver is drawn, since every cycle lengthens the save.
                let end = bar.x + 1 + (bar.w - 2) * i32::from(percent) / 100;
                if end > filled.right() {
                    filled = Rect {
                        x: filled.right(),
                        w: end - filled.right(),
                        ..filled
                    };
                    ui.fill(filled, Colour::Green);
                }
            }
        });
        agb::println!("save ends");
        outcome
    })
}
