//! Reads a chip and decides which slot is live, by the games' own rule.

use alloc::vec::Vec;

use super::blank::is_blank;
use super::flash::{Flash, SECTOR_COUNT};
use super::layout::{FIRST_STORAGE_ID, Game, RECORD_SIZE, RECORDS, SLOT_SECTORS};
use super::place::PLACE_COUNT;
use super::sector::{DATA_SIZE, Fingerprint, Footer, Sector};

/// What a chip holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Save(Game),
    /// Nothing, or only the start of an empty save of our own. The first save formats it.
    Blank,
    Unknown(Unknown),
}

/// Contents that are neither blank nor a whole save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// Pieces of a Generation 3 save, but no complete slot.
    Damaged,
    /// A save with more than 14 sectors to a slot.
    Hack,
    /// Nothing of a Generation 3 save.
    Foreign,
}

/// The state of one of the two copies of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotState {
    /// No sector bears the games' signature.
    Empty,
    Damaged,
    Complete {
        counter: u32,
    },
}

/// For each place, `None` if it is free, else the low half of the personality found there.
pub(super) type Occupants = Vec<Option<u16>>;

/// A complete slot.
#[derive(PartialEq, Eq)]
pub(super) struct Slot {
    pub index: usize,
    pub game: Game,
    pub counter: u32,
    /// By id: where the sector lies in the slot.
    pub positions: [u8; SLOT_SECTORS],
    /// By id.
    pub fingerprints: [Fingerprint; SLOT_SECTORS],
    pub occupants: Occupants,
}

impl Slot {
    /// Reads slot `index` in full, if all 14 ids are there with a good signature and checksum.
    pub fn read(
        flash: &impl Flash,
        index: usize,
        footers: &[Footer; SLOT_SECTORS],
        buffer: &mut Sector,
        pause: &mut dyn FnMut(),
    ) -> Option<Self> {
        pause();
        let mut slot = Self {
            index,
            game: Game::Own,
            counter: footers[SLOT_SECTORS - 1].counter,
            positions: [0; SLOT_SECTORS],
            fingerprints: [Fingerprint::default(); SLOT_SECTORS],
            occupants: alloc::vec![None; PLACE_COUNT],
        };
        for id in 0..SLOT_SECTORS {
            let holds_id = |footer: &Footer| footer.is_signed() && usize::from(footer.id) == id;
            let position = footers.iter().position(holds_id)?;
            slot.positions[id] = position as u8;
            pause();
            buffer.load(flash, slot.sector(id), pause);
            if id == 0 {
                slot.game = Game::detect(buffer);
                pause();
            }
            if buffer.checksum(slot.game, id) != footers[position].checksum {
                return None;
            }
            pause();
            slot.fingerprints[id] = buffer.fingerprint();
            pause();
            if id >= FIRST_STORAGE_ID {
                slot.note_occupants(id, buffer, pause);
                pause();
            }
        }
        Some(slot)
    }

    /// The sector of the chip that holds `id`.
    pub fn sector(&self, id: usize) -> usize {
        self.index * SLOT_SECTORS + usize::from(self.positions[id])
    }

    /// The games read slot `counter mod 2`, wherever they found that counter.
    pub fn is_where_games_look(&self) -> bool {
        self.counter as usize % 2 == self.index
    }

    pub fn has_same_boxes(&self, other: &Self) -> bool {
        (FIRST_STORAGE_ID..SLOT_SECTORS)
            .all(|id| self.fingerprints[id].data == other.fingerprints[id].data)
    }

    fn note_occupants(&mut self, id: usize, sector: &Sector, pause: &mut dyn FnMut()) {
        let base = id * DATA_SIZE;
        let first = base.saturating_sub(RECORDS) / RECORD_SIZE;
        for (ordinal, occupant) in self.occupants.iter_mut().enumerate().skip(first) {
            let start = RECORDS + ordinal * RECORD_SIZE;
            if start >= base + DATA_SIZE {
                break;
            }
            // A free place is read to its end, so an empty box is slow.
            if ordinal.is_multiple_of(8) {
                pause();
            }
            // A record that crosses into this sector with a zero head has a zero personality.
            let from = start.saturating_sub(base);
            let to = (start + RECORD_SIZE - base).min(DATA_SIZE);
            let words = &sector.words()[from / 4..to / 4];
            if occupant.is_none() && words.iter().any(|word| u32::from_le_bytes(*word) != 0) {
                *occupant = Some(if start < base {
                    0
                } else {
                    sector.word(from) as u16
                });
            }
        }
    }
}

/// All that one reading of the chip found.
pub(super) struct Survey {
    pub contents: Contents,
    pub footers: [[Footer; SLOT_SECTORS]; 2],
    pub states: [SlotState; 2],
    pub live: Option<Slot>,
    /// The highest counter lies in the wrong slot for its parity.
    pub misplaced: bool,
    /// Both slots are complete, and hold the same boxes.
    pub level: bool,
}

impl Survey {
    pub fn take(flash: &impl Flash, buffer: &mut Sector, pause: &mut dyn FnMut()) -> Self {
        let footers = [0, 1].map(|slot| Footer::read_slot(flash, slot));
        let mut slots = [0, 1].map(|slot| Slot::read(flash, slot, &footers[slot], buffer, pause));
        // No checksum covers the counters. In our own save, a slot's all agree unless one is damaged.
        let is_ours = |slot: &Option<Slot>| slot.as_ref().is_some_and(|s| s.game == Game::Own);
        if slots.iter().all(is_ours) {
            let agree = |slot: usize| {
                let first = footers[slot][0].counter;
                footers[slot].iter().all(|footer| footer.counter == first)
            };
            if let Some(damaged) = (0..2).find(|&slot| !agree(slot) && agree(1 - slot)) {
                slots[damaged] = None;
            }
        }
        let level = matches!(&slots, [Some(first), Some(second)] if first.has_same_boxes(second));
        let states = [0, 1].map(|slot| match &slots[slot] {
            Some(complete) => SlotState::Complete {
                counter: complete.counter,
            },
            None => incomplete_state(&footers[slot]),
        });
        let (live, misplaced) = choose(slots);

        let signed = || footers.iter().flatten().filter(|footer| footer.is_signed());
        // An interrupted write can leave a stray id, but not under the live counter.
        let hacked = signed().any(|footer| {
            (SLOT_SECTORS..SECTOR_COUNT).contains(&footer.id.into())
                && live
                    .as_ref()
                    .is_none_or(|live| live.counter == footer.counter)
        });
        let live = live.filter(|_| !hacked);
        let contents = match &live {
            Some(live) => Contents::Save(live.game),
            None if hacked => Contents::Unknown(Unknown::Hack),
            None if is_blank(flash, buffer, pause) => Contents::Blank,
            None if signed().next().is_some() => Contents::Unknown(Unknown::Damaged),
            None => Contents::Unknown(Unknown::Foreign),
        };
        Self {
            contents,
            footers,
            states,
            live,
            misplaced,
            level,
        }
    }

    /// Slot 1 is whole as far as the end of the first 64 KiB, and blank from there on. A power cut
    /// never leaves that, since one of its first two sectors gets its id last.
    pub fn has_lost_second_bank(&self) -> bool {
        let (first_bank, second_bank) = self.footers[1].split_at(SECTOR_COUNT / 2 - SLOT_SECTORS);
        let is_whole =
            |footer: &Footer| footer.is_signed() && usize::from(footer.id) < SLOT_SECTORS;
        let is_blank = |footer: &Footer| matches!(footer.signature, 0 | u32::MAX);
        first_bank.iter().all(is_whole) && second_bank.iter().all(is_blank)
    }
}

pub(super) fn incomplete_state(footers: &[Footer; SLOT_SECTORS]) -> SlotState {
    if footers.iter().any(Footer::is_signed) {
        SlotState::Damaged
    } else {
        SlotState::Empty
    }
}

/// The slot that the games would load, and whether the winning counter is in the other one.
fn choose(slots: [Option<Slot>; 2]) -> (Option<Slot>, bool) {
    match slots {
        [Some(first), Some(second)] => {
            let winner = match (first.counter, second.counter) {
                (0, u32::MAX) | (u32::MAX, 0) => 0,
                (first, second) => first.max(second),
            };
            let live = if winner % 2 == 0 { first } else { second };
            let misplaced = live.counter != winner;
            (Some(live), misplaced)
        }
        [Some(only), None] | [None, Some(only)] => {
            let misplaced = !only.is_where_games_look();
            (Some(only), misplaced)
        }
        [None, None] => (None, false),
    }
}
