//! Saves that the player did not ask for: progress, and the levelling of the spare slot.

use alloc::{rc::Rc, vec::Vec};
use core::cell::RefCell;

use save::gen3::{Background, Error};

use super::Vault;
use crate::ui::Ui;

#[derive(Default)]
pub(super) struct Behind {
    /// Shared with the frame loop, which does the work.
    running: Option<Rc<RefCell<Background>>>,
    /// Progress that is not yet known to be on the chip.
    pub progress: Option<Vec<u8>>,
    /// Not yet told to the player.
    failure: Option<Error>,
}

impl Vault {
    /// Takes the place of any progress that is still being saved.
    pub(super) fn save_behind(&mut self, ui: &mut Ui, progress: Vec<u8>) {
        self.halt();
        self.behind.progress = Some(progress);
        self.catch_up(ui);
    }

    /// Starts on whatever the chip still lacks.
    pub(super) fn catch_up(&mut self, ui: &mut Ui) {
        let Behind {
            running: running @ None,
            progress,
            failure,
        } = &mut self.behind
        else {
            return;
        };
        let Ok(store) = &mut self.store else { return };
        if crate::MULTIBOOT || self.may_strand || (progress.is_none() && !store.needs_levelling()) {
            return;
        }
        let work = match store.save_in_background(progress.as_deref()) {
            Ok(work) => running.insert(Rc::new(RefCell::new(work))).clone(),
            Err(error) => return *failure = Some(error),
        };
        let kind = if progress.is_some() {
            "save"
        } else {
            "levelling"
        };
        agb::println!("{kind} begins");
        ui.run_behind(move || {
            let outcome = work.borrow_mut().step();
            if outcome.is_some_and(|outcome| outcome != Err(Error::Abandoned)) {
                agb::println!("{kind} ends");
            }
            outcome.is_none()
        });
    }

    /// Frees the chip within a few frames. What was left undone waits for [`catch_up`](Self::catch_up).
    pub(super) fn halt(&mut self) {
        if crate::MULTIBOOT {
            return;
        }
        if let (Some(work), Ok(store)) = (self.behind.running.take(), &mut self.store) {
            match store.rejoin(&mut work.borrow_mut()) {
                Ok(()) => self.behind.progress = None,
                Err(Error::Abandoned) => {}
                Err(error) => self.behind.failure = Some(error),
            }
        }
    }

    /// Takes in a save that has ended, goes on to the next, and returns what went wrong.
    pub(super) fn take_failure(&mut self, ui: &mut Ui) -> Option<Error> {
        let running = self.behind.running.as_ref();
        if running.is_some_and(|work| work.borrow().outcome().is_some()) {
            self.halt();
            if self.behind.failure.is_none() {
                self.catch_up(ui);
            }
        }
        self.behind.failure.take()
    }
}
