//! The safe write order: whenever the power fails, the chip holds the old save or the new one.
//!
//! The live slot is never touched. One sector of the other slot, the *commit* sector, is erased
//! first and gets its id last. Until that byte lands the slot lacks an id, so the games and PKHeX
//! both ignore it; once it lands, both switch.

use alloc::boxed::Box;
use core::{cell::Cell, task::Poll};

use super::edits::Edits;
use super::error::Error;
use super::flash::{ERASED, Flash, SECTOR_COUNT, SECTOR_SIZE};
use super::layout::{Game, SLOT_SECTORS};
use super::own;
use super::pace::Pace;
use super::sector::{FOOTER, Fingerprint, Footer, Sector};
use super::survey::{Contents, Slot, SlotState, Survey, incomplete_state};

/// Tries for each sector before the chip counts as failing.
const ATTEMPTS: usize = 3;
/// Bytes programmed between two pauses: about 4% of a frame in mGBA.
const PROGRAM_SLICE: usize = 16;

/// A save in progress.
pub(super) struct Job<'a, F> {
    flash: &'a mut F,
    survey: &'a mut Survey,
    buffer: Box<Sector>,
    pace: Pace<'a>,
    /// Once this is set, it stops unless its slot is all but written.
    abandoned: &'a Cell<bool>,
    sectors_done: usize,
    sectors: usize,
}

impl<'a, F: Flash> Job<'a, F> {
    pub fn new(
        flash: &'a mut F,
        survey: &'a mut Survey,
        pace: Pace<'a>,
        abandoned: &'a Cell<bool>,
    ) -> Self {
        Self {
            flash,
            survey,
            buffer: Sector::buffer(),
            pace,
            abandoned,
            sectors_done: 0,
            sectors: SLOT_SECTORS,
        }
    }

    /// Writes the live save with `edits`, or an empty one with them if there is none. A new save
    /// gets `new_copies` slots.
    pub async fn run(mut self, edits: &Edits, new_copies: usize) -> Result<(), Error> {
        self.check_unchanged().await?;
        let mut copies = 1;
        if self.survey.live.is_none() {
            copies = new_copies;
            self.clear_extras().await?;
        }
        self.sectors *= copies;
        let none = Edits::default();
        for copy in 1..=copies {
            // The edits come last, so that an error means that they were not saved.
            self.write_slot(if copy == copies { edits } else { &none })
                .await?;
        }
        self.pace.percent = 100;
        self.pace.pause().await;
        Ok(())
    }

    /// A loose contact can leave the footers on record wrong, so a difference calls for a full look.
    async fn check_unchanged(&mut self) -> Result<(), Error> {
        if [0, 1].map(|slot| Footer::read_slot(self.flash, slot)) == self.survey.footers {
            return Ok(());
        }
        let now = Survey::take(self.flash, &mut self.buffer, &mut self.pace).await;
        let same_save = now.live.is_some() && now.live == self.survey.live && !now.misplaced;
        if !same_save {
            return Err(Error::Changed);
        }
        *self.survey = now;
        Ok(())
    }

    /// Erases what lies past the slots, which PKHeX would take for a damaged Hall of Fame, and
    /// then any of slot 0 that could pass for part of a save.
    async fn clear_extras(&mut self) -> Result<(), Error> {
        let signed = self.survey.footers[0].map(|footer| footer.is_signed());
        let stale = (0..SLOT_SECTORS).filter(|&sector| signed[sector]);
        for sector in (2 * SLOT_SECTORS..SECTOR_COUNT).chain(stale) {
            if !self.reads_erased(sector).await {
                self.erase_and_check(sector).await?;
            }
        }
        self.note_incomplete(0);
        Ok(())
    }

    async fn write_slot(&mut self, edits: &Edits) -> Result<(), Error> {
        let (target, counter, rotation) = match &self.survey.live {
            Some(live) => (
                1 - live.index,
                live.counter.wrapping_add(1),
                usize::from(live.positions[0]) + 1,
            ),
            None => (own::FIRST_SLOT, own::FIRST_COUNTER, own::FIRST_ROTATION),
        };
        let mut fingerprints = [Fingerprint::default(); SLOT_SECTORS];
        let outcome = self
            .write_sectors(edits, target, counter, rotation, &mut fingerprints)
            .await;
        if outcome == Err(Error::Abandoned) {
            self.note_changes(target);
            return outcome;
        }

        // What the chip now holds decides, even if it reported trouble with the very last byte.
        self.pace.pause().await;
        let footers = Footer::read_slot(self.flash, target);
        let written = Slot::read(
            self.flash,
            target,
            &footers,
            &mut self.buffer,
            &mut self.pace,
        )
        .await;
        match written.filter(|slot| slot.fingerprints == fingerprints) {
            Some(slot) => {
                self.survey.contents = Contents::Save(slot.game);
                self.survey.footers[target] = footers;
                self.survey.states[target] = SlotState::Complete { counter };
                let spare = self.survey.live.as_ref();
                self.survey.level = spare.is_some_and(|spare| spare.has_same_boxes(&slot));
                self.survey.live = Some(slot);
                self.survey.misplaced = false;
                Ok(())
            }
            None => {
                if outcome != Err(Error::Changed) {
                    self.withdraw(target, &footers, counter).await;
                }
                outcome.and(Err(Error::WriteFailed))
            }
        }
    }

    /// After a failure, makes sure that the slot cannot be loaded: a fault that the games' checksum
    /// misses would otherwise replace the good save at the next start.
    async fn withdraw(&mut self, target: usize, footers: &[Footer; SLOT_SECTORS], counter: u32) {
        let is_new =
            |footer: &Footer| footer.counter == counter && usize::from(footer.id) < SLOT_SECTORS;
        if footers.iter().all(is_new) && self.check_live().await.is_ok() {
            let first = target * SLOT_SECTORS;
            let mut sector = first;
            while self.erase_and_check(sector).await.is_err() {
                sector += 1;
                if sector == first + SLOT_SECTORS {
                    // The footers on record stay stale, so the next save looks at the whole chip.
                    return;
                }
            }
        }
        self.note_changes(target);
    }

    fn note_changes(&mut self, slot: usize) {
        if Footer::read_slot(self.flash, slot) != self.survey.footers[slot] {
            self.note_incomplete(slot);
        }
    }

    fn note_incomplete(&mut self, slot: usize) {
        self.survey.level = false;
        self.survey.footers[slot] = Footer::read_slot(self.flash, slot);
        self.survey.states[slot] = incomplete_state(&self.survey.footers[slot]);
    }

    async fn write_sectors(
        &mut self,
        edits: &Edits,
        target: usize,
        counter: u32,
        rotation: usize,
        fingerprints: &mut [Fingerprint; SLOT_SECTORS],
    ) -> Result<(), Error> {
        let first = target * SLOT_SECTORS;
        // The games take a slot's counter from its last sector and PKHeX from id 0. Neither may
        // be the first to be erased, since a half-done erase could raise that counter.
        let footers = &self.survey.footers[target][..SLOT_SECTORS - 1];
        let commit = footers
            .iter()
            .position(|footer| footer.id != 0)
            .unwrap_or(0);
        self.check_live().await?;
        self.erase_and_check(first + commit).await?;

        let others = (0..SLOT_SECTORS).filter(|&position| position != commit);
        for position in others.chain([commit]) {
            let id = (position + 2 * SLOT_SECTORS - rotation) % SLOT_SECTORS;
            self.pace.pause().await;
            self.compose(edits, id, counter).await?;
            fingerprints[id] = self.buffer.fingerprint();
            if position == commit {
                self.buffer.0[FOOTER..FOOTER + 2].fill(ERASED);
            }
            self.write_sector(first + position, position == commit)
                .await?;
            if position == commit {
                self.check_live().await?;
                for (offset, byte) in [(FOOTER + 1, 0), (FOOTER, id as u8)] {
                    self.flash
                        .program(first + commit, offset, &[byte])
                        .map_err(|_| Error::WriteFailed)?;
                }
            }
            self.sectors_done += 1;
        }
        Ok(())
    }

    /// Fills the buffer with sector `id` of the new slot.
    async fn compose(&mut self, edits: &Edits, id: usize, counter: u32) -> Result<(), Error> {
        let game = match &self.survey.live {
            Some(live) => {
                let mut attempts = 0..ATTEMPTS;
                loop {
                    attempts.next().ok_or(Error::Changed)?;
                    self.buffer
                        .load(self.flash, live.sector(id), &mut self.pace)
                        .await;
                    if self.buffer.fingerprint() == live.fingerprints[id] {
                        break;
                    }
                }
                live.game
            }
            None => {
                own::fill(&mut self.buffer, id);
                Game::Own
            }
        };
        self.pace.pause().await;
        edits.apply(game, id, &mut self.buffer);
        self.pace.pause().await;
        self.buffer.seal(game, id, counter);
        self.pace.pause().await;
        Ok(())
    }

    async fn write_sector(&mut self, sector: usize, already_erased: bool) -> Result<(), Error> {
        for attempt in 0..ATTEMPTS {
            self.check_live().await?;
            let erased = (already_erased && attempt == 0) || self.erase(sector).await;
            if erased
                && self.program(sector).await?
                && self.buffer.is_on(self.flash, sector, &mut self.pace).await
            {
                return Ok(());
            }
        }
        self.check_live().await.and(Err(Error::WriteFailed))
    }

    /// Says whether the chip took every byte.
    async fn program(&mut self, sector: usize) -> Result<bool, Error> {
        const QUARTER: usize = SECTOR_SIZE / 4;
        for slice in 0..SECTOR_SIZE / PROGRAM_SLICE {
            let offset = slice * PROGRAM_SLICE;
            if offset.is_multiple_of(QUARTER) {
                let percent = (self.sectors_done * 4 + offset / QUARTER) * 25 / self.sectors;
                self.pace.percent = self.pace.percent.max(percent.min(99) as u8);
                if self.abandoned.get() {
                    return Err(Error::Abandoned);
                }
            }
            self.pace.pause().await;
            let bytes = &self.buffer.0[offset..][..PROGRAM_SLICE];
            if self.flash.program(sector, offset, bytes).is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn erase(&mut self, sector: usize) -> bool {
        if self.flash.begin_erase(sector).is_err() {
            return false;
        }
        loop {
            self.pace.pause().await;
            if let Poll::Ready(outcome) = self.flash.poll_erase() {
                return outcome.is_ok();
            }
        }
    }

    async fn reads_erased(&mut self, sector: usize) -> bool {
        self.buffer.load(self.flash, sector, &mut self.pace).await;
        let erased = self.buffer.is_erased();
        self.pace.pause().await;
        erased
    }

    async fn erase_and_check(&mut self, sector: usize) -> Result<(), Error> {
        for _ in 0..ATTEMPTS {
            if self.erase(sector).await && self.reads_erased(sector).await {
                return Ok(());
            }
            self.check_live().await?;
        }
        Err(Error::WriteFailed)
    }

    /// Guards each write against a cartridge that was swapped or pulled since it was read.
    async fn check_live(&mut self) -> Result<(), Error> {
        self.pace.pause().await;
        match &self.survey.live {
            Some(live)
                if Footer::read_slot(self.flash, live.index) != self.survey.footers[live.index] =>
            {
                Err(Error::Changed)
            }
            _ => Ok(()),
        }
    }
}
