//! Where Pokémon are found: the boxes, a real game's party and the rentals.

use alloc::{format, string::String, vec::Vec};

use pokemon::{Damage, Pk3};
use rules::{MemberId, RENTAL_TEAMS, Team};
use save::gen3::{BOX_COUNT, BOX_SIZE, Place};

use super::resident::{PARTY_SIZE, Resident};
use crate::{storage::Vault, ui};

const RENTALS: usize = RENTAL_TEAMS.len() * Team::MAX;

pub enum Cell {
    Free,
    Damaged(Damage),
    Taken(Resident),
}

impl Cell {
    fn read(record: Option<[u8; Pk3::SIZE]>) -> Self {
        match record.as_ref().map(Pk3::from_stored) {
            None => Self::Free,
            Some(Err(damage)) => Self::Damaged(damage),
            Some(Ok(record)) => Self::Taken(Resident::stored(&record)),
        }
    }

    pub fn resident(self) -> Option<Resident> {
        match self {
            Self::Taken(resident) => Some(resident),
            _ => None,
        }
    }
}

/// One page of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Party,
    Box(usize),
    Rentals(usize),
}

impl Shelf {
    /// The party, if the save has one, and every box.
    pub fn stored(vault: &Vault) -> Vec<Self> {
        let party = vault.real_game().map(|_| Self::Party);
        party
            .into_iter()
            .chain((0..BOX_COUNT).map(Self::Box))
            .collect()
    }

    /// As [`stored`](Self::stored), without the empty boxes.
    pub fn stocked(vault: &Vault) -> Vec<Self> {
        let mut shelves = Self::stored(vault);
        let is_taken = |place| vault.store().is_ok_and(|store| !store.is_free(place));
        shelves.retain(|&shelf| {
            shelf == Self::Party
                || (0..BOX_SIZE)
                    .filter_map(|cell| shelf.place(cell))
                    .any(is_taken)
        });
        shelves
    }

    /// Everyone who could join a team.
    pub fn with_rentals(vault: &Vault) -> Vec<Self> {
        let mut shelves = Self::stocked(vault);
        shelves.extend((0..RENTALS.div_ceil(BOX_SIZE)).map(Self::Rentals));
        shelves
    }

    pub fn name(self, vault: &Vault) -> String {
        match (self, vault.store()) {
            (Self::Party, _) => "Party".into(),
            (Self::Box(index), Ok(store)) => ui::name(store.box_name(index)),
            (Self::Box(index), Err(_)) => format!("BOX {}", index + 1),
            (Self::Rentals(page), _) => format!("Rentals {}", page + 1),
        }
    }

    pub fn place(self, cell: usize) -> Option<Place> {
        match self {
            Self::Box(index) => Place::new(index, cell),
            _ => None,
        }
    }

    /// A few words on where a cell is.
    pub fn whereabouts(self, cell: usize) -> String {
        match self {
            Self::Party => format!("Party · {}", cell + 1),
            Self::Box(index) => format!("Box {} · {}", index + 1, cell + 1),
            Self::Rentals(page) => RENTAL_TEAMS[(page * BOX_SIZE + cell) / Team::MAX]
                .name
                .into(),
        }
    }

    /// The same in a few letters.
    pub fn in_brief(self, cell: usize) -> String {
        match self {
            Self::Party => "Party".into(),
            Self::Box(index) => format!("{}·{}", index + 1, cell + 1),
            Self::Rentals(_) => "Rent".into(),
        }
    }

    /// How many cells it has: at least one, and at most a box's.
    pub fn size(self) -> usize {
        match self {
            Self::Party => PARTY_SIZE,
            Self::Box(_) => BOX_SIZE,
            Self::Rentals(page) => BOX_SIZE.min(RENTALS - page * BOX_SIZE),
        }
    }

    pub(super) fn cell(self, vault: &Vault, cell: usize) -> Cell {
        match (self, vault.store()) {
            (Self::Rentals(page), _) => {
                let id = MemberId::Rental((page * BOX_SIZE + cell) as u8);
                Resident::find(vault, id).map_or(Cell::Free, Cell::Taken)
            }
            (Self::Party, Ok(store)) => Cell::read(store.party().get(cell).copied()),
            (Self::Box(_), Ok(store)) => {
                Cell::read(self.place(cell).and_then(|place| store.record(place)))
            }
            (_, Err(_)) => Cell::Free,
        }
    }
}
