//! A save that leaves the boxes as they are, done a slice at a time while the store stays readable.

use alloc::{boxed::Box, rc::Rc};
use core::{cell::Cell, pin::Pin, task::Poll};

use super::commit::Job;
use super::edits::Edits;
use super::error::Error;
use super::flash::Flash;
use super::pace::{self, Pace};
use super::store::Store;
use super::survey::Survey;

type Outcome = (Survey, Result<(), Error>);

/// It writes only the spare slot, which the store does not read until it [rejoins](Store::rejoin).
pub struct Background {
    work: Pin<Box<dyn Future<Output = Outcome>>>,
    abandoned: Rc<Cell<bool>>,
    outcome: Option<Outcome>,
}

impl Background {
    /// Does one slice of the work, and returns how it ended once it has.
    pub fn step(&mut self) -> Option<Result<(), Error>> {
        if self.outcome.is_none()
            && let Poll::Ready(outcome) = pace::step(self.work.as_mut())
        {
            self.outcome = Some(outcome);
        }
        self.outcome()
    }

    pub fn outcome(&self) -> Option<Result<(), Error>> {
        self.outcome.as_ref().map(|(_, result)| *result)
    }
}

impl<F: Flash + Clone + 'static> Store<F> {
    /// Begins a save of new progress, or of none so as to [level](Self::level) the slots. Staged
    /// edits stay staged, and no other save can begin until this one has [rejoined](Self::rejoin).
    pub fn save_in_background(&mut self, progress: Option<&[u8]>) -> Result<Background, Error> {
        self.writable()?;
        self.idle()?;
        let mut edits = Edits::default();
        edits.progress = progress.map(|payload| self.pack(payload)).transpose()?;
        let (mut flash, mut survey) = (self.flash().clone(), self.survey.clone());
        let abandoned = Rc::new(Cell::new(false));
        let asked_to_stop = abandoned.clone();
        self.lent = true;
        let work = Box::pin(async move {
            let job = Job::new(&mut flash, &mut survey, Pace::stepping(), &asked_to_stop);
            let result = job.run(&edits, 1).await;
            (survey, result)
        });
        Ok(Background {
            work,
            abandoned,
            outcome: None,
        })
    }

    /// Takes in what `background` has done. If it is far from done it is abandoned, which is as
    /// harmless as a power cut, and the answer is [`Error::Abandoned`].
    pub fn rejoin(&mut self, background: &mut Background) -> Result<(), Error> {
        background.abandoned.set(true);
        while background.step().is_none() {}
        if let Some((survey, _)) = &mut background.outcome
            && core::mem::take(&mut self.lent)
        {
            core::mem::swap(&mut self.survey, survey);
        }
        background.outcome().unwrap_or(Err(Error::Abandoned))
    }
}
