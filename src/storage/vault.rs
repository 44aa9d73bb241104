//! The chip and its boxes, with the questions and messages that go with writing to them.

use alloc::{boxed::Box, format, vec::Vec};
use core::cell::OnceCell;

use pokemon::Pk3;
use rules::MemberId;
use save::gen3::{Contents, Error, Game, Place, SlotState, Store, Unknown};

use super::behind::Behind;
use crate::{
    device::{
        clock,
        flash::{Chip, Unusable},
    },
    ui::{Colour, Rect, Sound, Ui},
};

const CHIP_ADVICE: &str = "In an emulator or on a flash cart, set the save type to Flash 128 KiB (1 Mbit). Remove any .sav of this game that is smaller.";
const LOST_BANK: &str = "Half of the save was not kept: the flash cart's save file has only 64 KiB. \
    Copy that .sav to a computer, take it off the card, and set the save type to Flash 128 KiB.";

pub struct Vault {
    pub(super) store: Result<Box<Store<Chip>>, Unusable>,
    /// Saves that have succeeded since it was opened.
    pub(super) writes: u32,
    pub(super) behind: Behind,
    /// A slot was found damaged, and what only it holds has not yet been offered back.
    pub(super) may_strand: bool,
    /// Those that the last deposit stored.
    pub(super) arrivals: Vec<Place>,
    /// The ranking of everyone in the save, which takes a moment to work out.
    pub(super) strongest: OnceCell<Vec<MemberId>>,
}

impl Vault {
    /// Identifies the chip in the slot and reads its save. Writes nothing.
    #[inline(never)]
    pub fn open() -> Self {
        let store = Chip::identify(&mut || {}).map(|chip| Box::new(Store::open(chip, &mut || {})));
        let slots = store.as_ref().map(|store| store.slots());
        Self {
            may_strand: slots.is_ok_and(|slots| slots.contains(&SlotState::Damaged)),
            store,
            writes: 0,
            behind: Behind::default(),
            arrivals: Vec::new(),
            strongest: OnceCell::new(),
        }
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

    pub fn free_places(&self) -> usize {
        self.store().map_or(0, Store::free_places)
    }

    /// Says what is wrong with the chip or its save, if anything is.
    pub fn report(&self, ui: &mut Ui) {
        let text = match self.store().map(|store| (store.writable(), store.slots())) {
            Err(unusable) => format!("{unusable} You can play, but nothing will be saved.\n\n{CHIP_ADVICE}"),
            _ if self.store().is_ok_and(Store::has_lost_second_bank) => LOST_BANK.into(),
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
            Ok(Ok(())) => return self.offer_rescue(ui),
            Ok(Err(Error::Unknown(unknown))) => {
                return consents_to_format(ui, unknown) && self.format(ui, unknown);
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
        if self.real_game().is_some() && !super::eggs::accepts_plain_hatchlings(ui, newcomers) {
            return None;
        }
        let places = self.save_deposit(ui, newcomers)?;
        self.arrivals.clone_from(&places);
        Some(places)
    }

    pub(super) fn save_deposit(&mut self, ui: &mut Ui, newcomers: &[Pk3]) -> Option<Vec<Place>> {
        self.save(ui, |store| {
            newcomers.iter().map(|it| store.deposit(it)).collect()
        })
    }

    /// Stages edits with `stage` and writes them behind a progress bar. A failure drops them, so a
    /// second try, which the player is offered, stages them anew. The spare slot is then levelled
    /// behind the game.
    pub fn save<T>(
        &mut self,
        ui: &mut Ui,
        mut stage: impl FnMut(&mut Store<Chip>) -> Result<T, Error>,
    ) -> Option<T> {
        if !self.offer_rescue(ui) {
            return None;
        }
        self.store().ok()?;
        self.strongest.take();
        loop {
            let mut staged = None;
            let outcome = with_progress_bar(ui, &mut |report| {
                self.halt();
                let store = self.store_mut().expect("it was there just now");
                staged = Some(stage(store)?);
                store.commit_one_slot(report)
            });
            match outcome {
                Ok(()) => {
                    self.writes += 1;
                    self.catch_up(ui);
                    return staged;
                }
                Err(error) => {
                    self.store_mut()?.discard();
                    if !wants_another_try(ui, error) {
                        return None;
                    }
                }
            }
        }
    }

    fn format(&mut self, ui: &mut Ui, unknown: Unknown) -> bool {
        self.may_strand &= unknown == Unknown::Damaged;
        let readable = self.stranded();
        let Some(store) = self.store_mut() else {
            return false;
        };
        let outcome = with_progress_bar(ui, &mut |report| store.format(report));
        if let Err(error) = outcome {
            ui.refuse(&format!("The new save could not be made. {error}"));
        }
        self.writes += u32::from(outcome.is_ok());
        self.may_strand &= outcome.is_err();
        outcome.is_ok() && (readable.is_empty() || self.take_back(ui, &readable))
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

pub(super) fn wants_another_try(ui: &mut Ui, error: Error) -> bool {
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

/// A frame is shown only when a VBlank is near, since waiting for one lengthens the save.
fn with_progress_bar(ui: &mut Ui, write: &mut Write) -> Result<(), Error> {
    const NEAR_CYCLES: u32 = if crate::MULTIBOOT { 24_000 } else { 18_000 };
    const STEP_PERCENT: u8 = 3;
    ui.popup(|ui| {
        let inside = ui.window(Rect::new(40, 50, 160, 50));
        ui.text(inside.x, inside.y, Colour::Ink, "Saving…");
        ui.text(inside.x, inside.y + 29, Colour::Muted, "Keep the power on.");
        ui.hints(&[]);
        let bar = inside.below(16).row(0, 9);
        ui.bar(bar, 0, 100, Colour::Green);
        ui.frame();
        agb::println!("save begins");
        let mut drawn = 0;
        let outcome = write(&mut |percent| {
            if percent >= drawn + STEP_PERCENT {
                let inside = bar.inset(1, 1);
                let [from, to] = [drawn, percent].map(|done| inside.w * i32::from(done) / 100);
                ui.fill(
                    Rect::new(inside.x + from, inside.y, to - from, inside.h),
                    Colour::Green,
                );
                drawn = percent;
            } else if clock::cycles_left() < NEAR_CYCLES {
                ui.frame();
            }
        });
        agb::println!("save ends");
        outcome
    })
}
