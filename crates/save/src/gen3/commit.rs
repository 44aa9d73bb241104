//! The safe write order: whenever the power fails, the chip holds the old save or the new one.
//!
//! The live slot is never touched. One sector of the other slot, the *commit* sector, is erased
//! first and gets its id last. Until that byte lands the slot lacks an id, so the games and PKHeX
//! both ignore it; once it lands, both switch.

use alloc::boxed::Box;

use super::edits::Edits;
use super::error::Error;
use super::flash::{ERASED, Flash, SECTOR_COUNT};
use super::layout::{Game, SLOT_SECTORS};
use super::own;
use super::sector::{FOOTER, Fingerprint, Footer, Sector};
use super::survey::{Contents, Slot, SlotState, Survey, incomplete_state};

/// Tries for each sector before the chip counts as failing.
const ATTEMPTS: usize = 3;
/// Bytes programmed between two pauses: about 4% of a frame in mGBA.
const PROGRAM_SLICE: usize = 16;

/// A save in progress. It calls `report` with the percentage done after every short slice of
/// work, which is the caller's chance to let a frame pass.
pub(super) struct Job<'a, F> {
    flash: &'a mut F,
    survey: &'a mut Survey,
    buffer: Box<Sector>,
    meter: Meter<'a>,
}

struct Meter<'a> {
    report: &'a mut dyn FnMut(u8),
    sectors_done: usize,
    sectors: usize,
    percent: u8,
}

impl Meter<'_> {
    fn pause(&mut self) {
        (self.report)(self.percent);
    }

    /// Notes that `quarters` quarters of the present sector are written.
    fn reach(&mut self, quarters: usize) {
        let percent = (self.sectors_done * 4 + quarters) * 25 / self.sectors;
        self.percent = self.percent.max(percent.min(99) as u8);
    }
}

impl<'a, F: Flash> Job<'a, F> {
    pub fn new(flash: &'a mut F, survey: &'a mut Survey, report: &'a mut dyn FnMut(u8)) -> Self {
        // A new save fills both slots, because pksav cannot open one with an erased slot.
        let slots = if survey.live.is_some() { 1 } else { 2 };
        let meter = Meter {
            report,
            sectors_done: 0,
            sectors: slots * SLOT_SECTORS,
            percent: 0,
        };
        Self {
            flash,
            survey,
            buffer: Sector::buffer(),
            meter,
        }
    }

    /// Writes the live save with `edits`, first making an empty one if there is none.
    pub fn run(mut self, edits: &Edits) -> Result<(), Error> {
        self.check_unchanged()?;
        if self.survey.live.is_none() {
            self.clear_extras()?;
            self.write_slot(&Edits::default())?;
        }
        self.write_slot(edits)?;
        (self.meter.report)(100);
        Ok(())
    }

    /// A loose contact can leave the footers on record wrong, so a difference calls for a full look.
    fn check_unchanged(&mut self) -> Result<(), Error> {
        if [0, 1].map(|slot| Footer::read_slot(self.flash, slot)) == self.survey.footers {
            return Ok(());
        }
        let now = Survey::take(self.flash, &mut self.buffer, &mut || self.meter.pause());
        let same_save = now.live.is_some() && now.live == self.survey.live && !now.misplaced;
        if !same_save {
            return Err(Error::Changed);
        }
        *self.survey = now;
        Ok(())
    }

    /// Erases what lies past the slots, which PKHeX would take for a damaged Hall of Fame, and
    /// then any of slot 0 that could pass for part of a save.
    fn clear_extras(&mut self) -> Result<(), Error> {
        let signed = self.survey.footers[0].map(|footer| footer.is_signed());
        let stale = (0..SLOT_SECTORS).filter(|&sector| signed[sector]);
        for sector in (2 * SLOT_SECTORS..SECTOR_COUNT).chain(stale) {
            if !self.reads_erased(sector) {
                self.erase_and_check(sector)?;
            }
        }
        self.note_incomplete(0);
        Ok(())
    }

    fn write_slot(&mut self, edits: &Edits) -> Result<(), Error> {
        let (target, counter, rotation) = match &self.survey.live {
            Some(live) => (
                1 - live.index,
                live.counter.wrapping_add(1),
                usize::from(live.positions[0]) + 1,
            ),
            None => (own::FIRST_SLOT, own::FIRST_COUNTER, own::FIRST_ROTATION),
        };
        let mut fingerprints = [Fingerprint::default(); SLOT_SECTORS];
        let outcome = self.write_sectors(edits, target, counter, rotation, &mut fingerprints);

        // What the chip now holds decides, even if it reported trouble with the very last byte.
        self.meter.pause();
        let footers = Footer::read_slot(self.flash, target);
        let written = Slot::read(self.flash, target, &footers, &mut self.buffer, &mut || {
            self.meter.pause()
        });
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
                    self.withdraw(target, &footers, counter);
                }
                outcome.and(Err(Error::WriteFailed))
            }
        }
    }

    /// After a failure, makes sure that the slot cannot be loaded: a fault that the games' checksum
    /// misses would otherwise replace the good save at the next start.
    fn withdraw(&mut self, target: usize, footers: &[Footer; SLOT_SECTORS], counter: u32) {
        let is_new =
            |footer: &Footer| footer.counter == counter && usize::from(footer.id) < SLOT_SECTORS;
        if footers.iter().all(is_new) && self.check_live().is_ok() {
            let first = target * SLOT_SECTORS;
            let withdrawn =
                (first..first + SLOT_SECTORS).any(|sector| self.erase_and_check(sector).is_ok());
            if !withdrawn {
                // The footers on record stay stale, so the next save looks at the whole chip.
                return;
            }
        }
        if Footer::read_slot(self.flash, target) != self.survey.footers[target] {
            self.note_incomplete(target);
        }
    }

    fn note_incomplete(&mut self, slot: usize) {
        self.survey.level = false;
        self.survey.footers[slot] = Footer::read_slot(self.flash, slot);
        self.survey.states[slot] = incomplete_state(&self.survey.footers[slot]);
    }

    fn write_sectors(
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
        self.check_live()?;
        self.erase_and_check(first + commit)?;

        let others = (0..SLOT_SECTORS).filter(|&position| position != commit);
        for position in others.chain([commit]) {
            let id = (position + 2 * SLOT_SECTORS - rotation) % SLOT_SECTORS;
            self.meter.pause();
            self.compose(edits, id, counter)?;
            fingerprints[id] = self.buffer.fingerprint();
            if position == commit {
                self.buffer.0[FOOTER..FOOTER + 2].fill(ERASED);
            }
            self.write_sector(first + position, position == commit)?;
            if position == commit {
                self.check_live()?;
                for (offset, byte) in [(FOOTER + 1, 0), (FOOTER, id as u8)] {
                    self.flash
                        .program(first + commit, offset, &[byte])
                        .map_err(|_| Error::WriteFailed)?;
                }
            }
            self.meter.sectors_done += 1;
        }
        Ok(())
    }

    /// Fills the buffer with sector `id` of the new slot.
    fn compose(&mut self, edits: &Edits, id: usize, counter: u32) -> Result<(), Error> {
        let game = match &self.survey.live {
            Some(live) => {
                let reads_as_before = (0..ATTEMPTS).any(|_| {
                    self.buffer
                        .load(self.flash, live.sector(id), &mut || self.meter.pause());
                    self.buffer.fingerprint() == live.fingerprints[id]
                });
                if !reads_as_before {
                    return Err(Error::Changed);
                }
                live.game
            }
            None => {
                own::fill(&mut self.buffer, id);
                Game::Own
            }
        };
        self.meter.pause();
        edits.apply(game, id, &mut self.buffer);
        self.meter.pause();
        self.buffer.seal(game, id, counter);
        self.meter.pause();
        Ok(())
    }

    fn write_sector(&mut self, sector: usize, already_erased: bool) -> Result<(), Error> {
        for attempt in 0..ATTEMPTS {
            self.check_live()?;
            let erased = (already_erased && attempt == 0) || self.erase(sector);
            if erased
                && self.program(sector)
                && self
                    .buffer
                    .is_on(self.flash, sector, &mut || self.meter.pause())
            {
                return Ok(());
            }
        }
        self.check_live().and(Err(Error::WriteFailed))
    }

    fn program(&mut self, sector: usize) -> bool {
        const QUARTER: usize = 0x400;
        self.buffer
            .0
            .chunks_exact(PROGRAM_SLICE)
            .enumerate()
            .all(|(index, slice)| {
                let offset = index * PROGRAM_SLICE;
                if offset.is_multiple_of(QUARTER) {
                    self.meter.reach(offset / QUARTER);
                }
                self.meter.pause();
                self.flash.program(sector, offset, slice).is_ok()
            })
    }

    fn erase(&mut self, sector: usize) -> bool {
        self.flash.erase(sector, &mut || self.meter.pause()).is_ok()
    }

    fn reads_erased(&mut self, sector: usize) -> bool {
        self.buffer
            .load(self.flash, sector, &mut || self.meter.pause());
        let erased = self.buffer.is_erased();
        self.meter.pause();
        erased
    }

    fn erase_and_check(&mut self, sector: usize) -> Result<(), Error> {
        for _ in 0..ATTEMPTS {
            if self.erase(sector) && self.reads_erased(sector) {
                return Ok(());
            }
            self.check_live()?;
        }
        Err(Error::WriteFailed)
    }

    /// Guards each write against a cartridge that was swapped or pulled since it was read.
    fn check_live(&mut self) -> Result<(), Error> {
        self.meter.pause();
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
