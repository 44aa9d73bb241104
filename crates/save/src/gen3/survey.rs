//! Reads a chip and decides which slot is live, by the games' own rule.

use alloc::vec::Vec;

use pokemon::{Damage, Pk3};

use super::blank::is_blank;
use super::edits::FREE;
use super::flash::{Flash, SECTOR_COUNT};
use super::layout::{FIRST_STORAGE_ID, Game, RECORD_SIZE, RECORDS, SLOT_SECTORS};
use super::pace::Pace;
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
#[derive(Clone, PartialEq, Eq)]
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
    pub async fn read(
        flash: &impl Flash,
        index: usize,
        footers: &[Footer; SLOT_SECTORS],
        buffer: &mut Sector,
        pace: &mut Pace<'_>,
    ) -> Option<Self> {
        pace.pause().await;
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
            slot.positions[id] = footers.iter().position(holds_id)? as u8;
        }
        for id in 0..SLOT_SECTORS {
            pace.pause().await;
            buffer.load(flash, slot.sector(id), pace).await;
            if id == 0 {
                slot.game = Game::detect(buffer);
                pace.pause().await;
            }
            if buffer.checksum(slot.game, id) != footers[usize::from(slot.positions[id])].checksum {
                return None;
            }
            pace.pause().await;
            slot.fingerprints[id] = buffer.fingerprint();
            let places_before = |id: usize| {
                let bytes = (id * DATA_SIZE).saturating_sub(RECORDS);
                bytes.div_ceil(RECORD_SIZE).min(PLACE_COUNT)
            };
            for ordinal in places_before(id)..places_before(id + 1) {
                if ordinal.is_multiple_of(8) {
                    pace.pause().await;
                }
                slot.occupants[ordinal] = slot.occupant(flash, ordinal, id, buffer);
            }
        }
        Some(slot)
    }

    /// Bytes at an address, which may cross into later sectors.
    pub fn read_at(&self, flash: &impl Flash, address: usize, mut bytes: &mut [u8]) {
        let (mut id, mut offset) = (address / DATA_SIZE, address % DATA_SIZE);
        while !bytes.is_empty() {
            let (head, tail) = bytes.split_at_mut(bytes.len().min(DATA_SIZE - offset));
            flash.read(self.sector(id), offset, head);
            (id, offset, bytes) = (id + 1, 0, tail);
        }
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

    /// Who is in a place that starts in `sector`, which has this `id`.
    #[inline(never)]
    fn occupant(
        &self,
        flash: &impl Flash,
        ordinal: usize,
        id: usize,
        sector: &Sector,
    ) -> Option<u16> {
        /// The word that holds a record's flags, and in it the flag that says "has a species".
        const HAS_SPECIES: (usize, u32) = (4, 1 << 25);
        let address = RECORDS + ordinal * RECORD_SIZE;
        let words = &sector.words()[..DATA_SIZE / 4][(address - id * DATA_SIZE) / 4..];
        if let Some(words) = words.get(..RECORD_SIZE / 4) {
            if u32::from_le_bytes(words[HAS_SPECIES.0]) & HAS_SPECIES.1 != 0 {
                return Some(u32::from_le_bytes(words[0]) as u16);
            } else if words.iter().all(|word| u32::from_le_bytes(*word) == 0) {
                return None;
            }
        }
        let mut record = FREE;
        self.read_at(flash, address, &mut record);
        // Pal Park leaves the names behind, with a good checksum and no species.
        let flags = u32::from_le_bytes(record.as_chunks().0[HAS_SPECIES.0]);
        let emptied =
            flags & HAS_SPECIES.1 == 0 && Pk3::from_stored(&record) == Err(Damage::NoSpecies);
        (!emptied).then(|| u16::from_le_bytes([record[0], record[1]]))
    }
}

/// All that one reading of the chip found.
#[derive(Clone)]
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
    pub async fn take(flash: &impl Flash, buffer: &mut Sector, pace: &mut Pace<'_>) -> Self {
        let footers = [0, 1].map(|slot| Footer::read_slot(flash, slot));
        let mut slots = [None, None];
        for (index, slot) in slots.iter_mut().enumerate() {
            *slot = Slot::read(flash, index, &footers[index], buffer, pace).await;
        }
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
            None if is_blank(flash, buffer, pace).await => Contents::Blank,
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
