//! Finds the Pokémon that only a damaged slot holds, before a save overwrites it.

use alloc::vec::Vec;

use pokemon::Pk3;

use super::edits::{FREE, Record};
use super::flash::Flash;
use super::layout::{Game, PARTY_CAPACITY, PARTY_RECORD_SIZE, RECORD_SIZE, SLOT_SECTORS};
use super::place::Place;
use super::sector::{DATA_SIZE, Footer, hash};
use super::store::Store;
use super::survey::SlotState;

/// A record that needs no rescue, or has been rescued.
struct Known {
    key: u32,
    /// The counter of the save in which it last stood for a record. A slot that was cut off while
    /// being written mixes two saves, and a Pokémon that was moved between them is in both.
    met_in: Option<u32>,
}

impl<F: Flash> Store<F> {
    /// Up to `most` intact Pokémon that a damaged slot holds and the loaded save lacks. The next
    /// write destroys them, so offer to [`deposit`](Self::deposit) them first.
    pub fn stranded(&self, most: usize, pause: &mut dyn FnMut()) -> Vec<Pk3> {
        let mut found = Vec::new();
        if !self.slots().contains(&SlotState::Damaged) {
            return found;
        }
        let key = |record: &Record| match self.game() {
            // The encrypted part: no checksum would reveal damage to the rest.
            Game::Own => hash(1, record[0x20..].as_chunks().0),
            // Personality and IDs: a game goes on changing all else.
            _ => hash(1, record[..8].as_chunks().0),
        };
        let boxes = Place::all().filter_map(|place| {
            pause();
            self.record(place)
        });
        let held = self.party().into_iter().chain(boxes);
        let mut known: Vec<_> = held
            .map(|record| Known {
                key: key(&record),
                met_in: None,
            })
            .collect();
        for slot in (0..2).filter(|&slot| self.slots()[slot] == SlotState::Damaged) {
            for_each_record(self.flash(), slot, self.game(), &mut |counter, record| {
                pause();
                let Ok(pokemon) = Pk3::from_stored(record) else {
                    return;
                };
                let (key, met_in) = (key(record), Some(counter));
                let stands_for_it = |known: &&mut Known| known.key == key && known.met_in != met_in;
                if let Some(known) = known.iter_mut().find(stands_for_it) {
                    known.met_in = met_in;
                } else if found.len() < most {
                    known.push(Known { key, met_in });
                    found.push(pokemon);
                }
            });
        }
        found
    }
}

/// Visits whatever lies in each party and box place of a slot, with the counter of the sector that
/// it starts in.
fn for_each_record(
    flash: &impl Flash,
    slot: usize,
    game: Game,
    visit: &mut dyn FnMut(u32, &Record),
) {
    let footers = Footer::read_slot(flash, slot);
    let ids: [_; SLOT_SECTORS] = core::array::from_fn(|position| likely_id(&footers, position));
    let sector = |position: usize| slot * SLOT_SECTORS + position % SLOT_SECTORS;
    let party = (0..PARTY_CAPACITY).map(|at| game.layout().party + 4 + at * PARTY_RECORD_SIZE);
    for address in party.chain(Place::all().map(Place::address)) {
        let (id, offset) = (address / DATA_SIZE, address % DATA_SIZE);
        for position in (0..SLOT_SECTORS).filter(|&position| ids[position] == Some(id)) {
            let mut record = FREE;
            let (head, tail) = record.split_at_mut(RECORD_SIZE.min(DATA_SIZE - offset));
            flash.read(sector(position), offset, head);
            flash.read(sector(position + 1), 0, tail);
            visit(footers[position].counter, &record);
        }
    }
}

/// Ids run in a circle, so the neighbours tell the id of a sector whose own is damaged.
fn likely_id(footers: &[Footer; SLOT_SECTORS], position: usize) -> Option<usize> {
    let told_by = |distance: usize| {
        let footer = footers[(position + distance) % SLOT_SECTORS];
        let id = usize::from(footer.id);
        (footer.is_signed() && id < SLOT_SECTORS)
            .then(|| (id + SLOT_SECTORS - distance) % SLOT_SECTORS)
    };
    match (told_by(SLOT_SECTORS - 1), told_by(0), told_by(1)) {
        (Some(before), _, Some(after)) if before == after => Some(before),
        (before, own, after) => own.or(before).or(after),
    }
}
