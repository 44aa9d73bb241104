use alloc::{boxed::Box, vec::Vec};
use core::cell::Cell;

use pokemon::{Name, Pk3};

use super::commit::Job;
use super::edits::{Edits, FREE, Record};
use super::error::Error;
use super::flash::Flash;
use super::layout::{self, BOX_NAME_SIZE, Game, PARTY_RECORD_SIZE, POKEDEX_SIZE, SLOT_SECTORS};
use super::own;
use super::pace::{self, Pace};
use super::place::{BOX_COUNT, PLACE_COUNT, Place};
use super::sector::{Footer, Sector};
use super::survey::{Contents, SlotState, Survey};

/// The player whose save it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trainer {
    pub name: Name,
    pub id: u16,
    pub secret_id: u16,
    pub is_girl: bool,
    /// A guess from the name's length, which is all that a save says of its language.
    pub japanese: bool,
}

/// The save on a flash chip.
///
/// Edits are staged: the boxes and the progress read as edited at once, and the chip changes at
/// [`commit`](Self::commit). A chip without a save reads as empty.
pub struct Store<F> {
    flash: F,
    pub(super) survey: Survey,
    pokedex_agrees: bool,
    pub(super) edits: Edits,
    /// A save in the background has the spare slot.
    pub(super) lent: bool,
}

impl<F: Flash> Store<F> {
    /// Reads the chip, calling `pause` between short slices of the work. Writes nothing.
    pub fn open(flash: F, pause: &mut dyn FnMut()) -> Self {
        let report = &mut |_| pause();
        let (mut buffer, mut pace) = (Sector::buffer(), Pace::reporting(report));
        let survey = pace::run(Survey::take(&flash, &mut buffer, &mut pace));
        let mut store = Self {
            flash,
            survey,
            pokedex_agrees: true,
            edits: Edits::default(),
            lent: false,
        };
        let seen = store.read::<POKEDEX_SIZE>(layout::SEEN);
        let mirrors = store.game().layout().seen_mirrors;
        store.pokedex_agrees = mirrors.iter().all(|&mirror| store.read(mirror) == seen);
        store
    }

    pub fn flash(&self) -> &F {
        &self.flash
    }

    pub fn contents(&self) -> Contents {
        self.survey.contents
    }

    pub fn slots(&self) -> [SlotState; 2] {
        self.survey.states
    }

    /// Whether only the chip's first 64 KiB have been kept, as by a flash cart with a short file.
    pub fn has_lost_second_bank(&self) -> bool {
        self.survey.has_lost_second_bank()
    }

    /// The slot that is read: 0 or 1.
    pub fn live_slot(&self) -> Option<usize> {
        self.survey.live.as_ref().map(|live| live.index)
    }

    /// Whether the chip may be written without formatting it, and if not, why.
    pub fn writable(&self) -> Result<(), Error> {
        match self.contents() {
            Contents::Unknown(unknown) => Err(Error::Unknown(unknown)),
            _ if !self.pokedex_agrees => Err(Error::PokedexMismatch),
            _ if self.survey.misplaced => Err(Error::WrongSlot),
            _ => Ok(()),
        }
    }

    pub fn trainer(&self) -> Option<Trainer> {
        self.survey.live.as_ref()?;
        let name = self.read::<8>(layout::TRAINER_NAME);
        let japanese = name[6..] == [0, 0];
        Some(Trainer {
            name: Name::gen3(&name[..if japanese { 5 } else { 7 }], japanese),
            id: u16::from_le_bytes(self.read(layout::TRAINER_ID)),
            secret_id: u16::from_le_bytes(self.read(layout::TRAINER_ID + 2)),
            is_girl: self.read(layout::TRAINER_GENDER) == [1],
            japanese,
        })
    }

    /// Whether the story has granted the National Pokédex. Our own save always has it.
    pub fn has_national_dex(&self) -> bool {
        let layout = self.game().layout();
        let (magic, flag, variable) = (
            layout.national_magic,
            layout.national_flag,
            layout.national_variable,
        );
        self.game() == Game::Own
            || self.read(magic.0) == [magic.1]
                && self.read::<1>(flag.0)[0] & flag.1 != 0
                && self.read(variable.0) == variable.1.to_le_bytes()
    }

    /// How many species the saved Pokédex has seen, and how many it owns.
    pub fn pokedex_counts(&self) -> (u32, u32) {
        let count = |flags| {
            self.read::<POKEDEX_SIZE>(flags)
                .iter()
                .map(|byte| byte.count_ones())
                .sum()
        };
        (count(layout::SEEN), count(layout::OWNED))
    }

    /// The box that the game's PC opens on, counted from 0.
    pub fn current_box(&self) -> usize {
        usize::from(self.read::<1>(layout::CURRENT_BOX)[0]).min(BOX_COUNT - 1)
    }

    /// The name of a box, counted from 0.
    pub fn box_name(&self, index: usize) -> Name {
        let index = index.min(BOX_COUNT - 1);
        let mut renamed = self.edits.box_names.iter().rev();
        if let Some((_, name)) = renamed.find(|(renamed, _)| *renamed == index) {
            return Name::gen3(name, false);
        }
        match self.trainer() {
            Some(trainer) => {
                let name = self.read::<BOX_NAME_SIZE>(layout::BOX_NAMES + index * BOX_NAME_SIZE);
                Name::gen3(&name, trainer.japanese)
            }
            None => Name::gen3(&own::box_name(index), false),
        }
    }

    /// The party's records as stored, without the battle figures that follow each.
    pub fn party(&self) -> Vec<[u8; Pk3::SIZE]> {
        let party = self.game().layout().party;
        let count = usize::from(self.read::<1>(party)[0]).min(layout::PARTY_CAPACITY);
        (0..count).map(|index| self.party_record(index)).collect()
    }

    pub(super) fn party_record(&self, index: usize) -> Record {
        self.read(self.game().layout().party + 4 + index * PARTY_RECORD_SIZE)
    }

    /// The record in a place as stored, whole or damaged, unless the place is free.
    pub fn record(&self, place: Place) -> Option<[u8; Pk3::SIZE]> {
        let stored = || {
            self.edits
                .record(place)
                .copied()
                .unwrap_or_else(|| self.read(place.address()))
        };
        (!self.is_free(place)).then(stored)
    }

    /// A place is free if all of its bytes are zero, or a game has emptied it of its species.
    pub fn is_free(&self, place: Place) -> bool {
        self.occupant(place).is_none()
    }

    /// The low half of the personality in a place, unless it is free. Reads nothing from the chip.
    pub(super) fn occupant(&self, place: Place) -> Option<u16> {
        match self.edits.record(place) {
            Some(record) => (*record != FREE).then(|| u16::from_le_bytes([record[0], record[1]])),
            None => *self.saved_occupants().get(place.ordinal())?,
        }
    }

    pub fn free_places(&self) -> usize {
        let saved = self.saved_occupants();
        let mut taken = saved.iter().flatten().count();
        for (place, record) in self.edits.records() {
            taken += usize::from(*record != FREE);
            taken -= usize::from(saved.get(place.ordinal()).is_some_and(Option::is_some));
        }
        PLACE_COUNT - taken
    }

    /// Where the boxes hold a Pokémon with the same personality, OT id and species. That may be
    /// another Pokémon: [`presence`](Self::presence) tells whether one is there already.
    pub fn find(&self, pokemon: &Pk3) -> Option<Place> {
        let mut alike = self.with_personality(pokemon.personality());
        alike
            .find(|(_, held)| held.identity() == pokemon.identity())
            .map(|(place, _)| place)
    }

    /// The whole records in the boxes that have this personality. Reads little else.
    pub fn with_personality(&self, personality: u32) -> impl Iterator<Item = (Place, Pk3)> {
        let saved = self.saved_occupants().iter().enumerate();
        let saved = saved.filter(move |(_, occupant)| **occupant == Some(personality as u16));
        let saved = saved.filter_map(|(ordinal, _)| Place::from_ordinal(ordinal));
        let staged = self.edits.records().iter();
        let staged =
            staged.filter(move |(_, record)| record.starts_with(&personality.to_le_bytes()));
        saved
            .filter(|&place| self.edits.record(place).is_none())
            .chain(staged.map(|(place, _)| *place))
            .filter_map(|place| Some((place, Pk3::from_stored(&self.record(place)?).ok()?)))
            .filter(move |(_, held)| held.personality() == personality)
    }

    /// Stages a Pokémon for the first free place, and its species for the Pokédex.
    pub fn deposit(&mut self, pokemon: &Pk3) -> Result<Place, Error> {
        self.writable()?;
        let saved = self.saved_occupants();
        let unedited = (0..PLACE_COUNT)
            .filter(|&ordinal| saved.get(ordinal).is_none_or(Option::is_none))
            .filter_map(Place::from_ordinal)
            .find(|&place| self.edits.record(place).is_none());
        let vacated = self
            .edits
            .records()
            .iter()
            .find(|(_, record)| *record == FREE);
        let free = unedited.into_iter().chain(vacated.map(|(place, _)| *place));
        let place = free.min().ok_or(Error::BoxesFull)?;
        self.edits.put(place, pokemon);
        Ok(place)
    }

    /// Stages the exchange of two places' contents, either of which may be free.
    pub fn swap(&mut self, first: Place, second: Place) -> Result<(), Error> {
        self.rearrangeable()?;
        let records = (self.checked_record(first)?, self.checked_record(second)?);
        self.edits.set_record(first, records.1);
        self.edits.set_record(second, records.0);
        Ok(())
    }

    /// Stages the emptying of a place.
    pub fn release(&mut self, place: Place) -> Result<(), Error> {
        self.rearrangeable()?;
        self.edits.set_record(place, FREE);
        Ok(())
    }

    /// Makes the next commit write a slot even if nothing has changed, as a test of the chip.
    pub fn touch(&mut self) -> Result<(), Error> {
        self.writable()?;
        self.edits.touched = true;
        Ok(())
    }

    /// How many places have a staged edit.
    pub fn staged_places(&self) -> usize {
        self.edits.records().len()
    }

    /// Drops the staged edits.
    pub fn discard(&mut self) {
        self.edits = Edits::default();
    }

    /// Writes the staged edits as a new slot and reads it back. A blank chip is formatted first.
    ///
    /// `report` gets the percentage done after every short slice of the work. After an error the
    /// edits are gone, and the store reads as the chip does.
    pub fn commit(&mut self, report: &mut dyn FnMut(u8)) -> Result<(), Error> {
        // A new save fills both slots, because pksav cannot open one with an erased slot.
        self.write_edits(2, report)
    }

    /// As [`commit`](Self::commit), but leaves a new save's second slot to [levelling](Self::level).
    pub fn commit_one_slot(&mut self, report: &mut dyn FnMut(u8)) -> Result<(), Error> {
        self.write_edits(1, report)
    }

    fn write_edits(&mut self, new_copies: usize, report: &mut dyn FnMut(u8)) -> Result<(), Error> {
        self.writable()?;
        let edits = core::mem::take(&mut self.edits);
        if edits.is_empty() && self.survey.live.is_some() {
            return Ok(());
        }
        self.write(&edits, new_copies, report)
    }

    fn write(
        &mut self,
        edits: &Edits,
        new_copies: usize,
        report: &mut dyn FnMut(u8),
    ) -> Result<(), Error> {
        self.idle()?;
        let (pace, never) = (Pace::reporting(report), Cell::new(false));
        let job = Job::new(&mut self.flash, &mut self.survey, pace, &never);
        // On the heap, since the GBA's stack is small.
        pace::run(Box::pin(job.run(edits, new_copies)))
    }

    pub(super) fn idle(&self) -> Result<(), Error> {
        (!self.lent).then_some(()).ok_or(Error::Abandoned)
    }

    /// Whether this is our own save, and one damaged sector could undo a change to its boxes.
    pub fn needs_levelling(&self) -> bool {
        self.contents() == Contents::Save(Game::Own) && !self.survey.level
    }

    /// If the save [needs it](Self::needs_levelling), copies the live slot over the spare one.
    /// Staged edits stay staged.
    pub fn level(&mut self, report: &mut dyn FnMut(u8)) -> Result<(), Error> {
        if !self.needs_levelling() {
            return Ok(());
        }
        self.writable()?;
        self.write(&Edits::default(), 2, report)
    }

    /// Replaces unknown contents with an empty save of our own, for which the user must have
    /// given consent. A chip that holds a save is left as it is.
    pub fn format(&mut self, report: &mut dyn FnMut(u8)) -> Result<(), Error> {
        if self.survey.live.is_some() {
            return Ok(());
        }
        self.write(&Edits::default(), 2, report)
    }

    pub(super) fn game(&self) -> Game {
        self.survey
            .live
            .as_ref()
            .map_or(Game::Own, |live| live.game)
    }

    fn saved_occupants(&self) -> &[Option<u16>] {
        self.survey
            .live
            .as_ref()
            .map_or(&[], |live| &live.occupants)
    }

    pub(super) fn rearrangeable(&self) -> Result<(), Error> {
        self.writable()?;
        if self.game() == Game::Own {
            Ok(())
        } else {
            Err(Error::RealGame)
        }
    }

    /// A record that is about to be written back. A loose contact must not turn it into junk, so
    /// it is read twice, around a sign that the chip is there.
    pub(super) fn checked_record(&self, place: Place) -> Result<Record, Error> {
        let record = self.record(place);
        let present = self.survey.live.as_ref().is_none_or(|live| {
            let last = SLOT_SECTORS - 1;
            Footer::read(&self.flash, live.index * SLOT_SECTORS + last)
                == self.survey.footers[live.index][last]
        });
        if present && record == self.record(place) {
            Ok(record.unwrap_or(FREE))
        } else {
            Err(Error::Changed)
        }
    }

    /// Bytes of the live slot, which may cross into the next sector.
    fn read<const N: usize>(&self, address: usize) -> [u8; N] {
        let mut bytes = [0; N];
        if let Some(live) = &self.survey.live {
            live.read_at(&self.flash, address, &mut bytes);
        }
        bytes
    }
}
