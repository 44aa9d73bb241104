//! Where Pokémon are found: the boxes, a real game's party and the rentals.

use alloc::{format, string::String, vec::Vec};

use pokemon::{Damage, Pk3};
use rules::{Member, MemberId, RENTAL_TEAMS, Team, shop::Loans};
use save::gen3::{BOX_COUNT, BOX_SIZE, Place};

use crate::{screens::summary::Subject, storage::Vault, ui};

const RENTALS: usize = RENTAL_TEAMS.len() * Team::MAX;
const PARTY_SIZE: usize = 6;
/// A search stops at this many copies of one Pokémon, so that a box of clones cannot stall it.
const MOST_COPIES: usize = 4;

/// A Pokémon that could join a team, without any loans.
#[derive(Clone)]
pub struct Resident {
    pub id: MemberId,
    pub subject: Subject,
}

impl Resident {
    fn stored(record: &Pk3) -> Self {
        let id = MemberId::Stored {
            personality: record.personality(),
            ot_id: record.ot_id(),
            species: record.species(),
        };
        Self {
            id,
            subject: Subject::stored(record),
        }
    }

    /// `None` for a Pokémon that has left the save. Of one that migrated twice, the more experienced.
    pub fn find(vault: &Vault, id: MemberId) -> Option<Self> {
        match id {
            MemberId::Rental(number) => {
                let build = rules::rental(number)?.build;
                Some(Self {
                    id,
                    subject: Subject::plain(&build, build.species.name()),
                })
            }
            MemberId::Stored {
                personality,
                ot_id,
                species,
            } => {
                let store = vault.store().ok()?;
                let party = store.party();
                let party = party
                    .iter()
                    .filter_map(|record| Pk3::from_stored(record).ok());
                let boxed = store
                    .with_personality(personality)
                    .map(|(_, record)| record);
                let wanted = (personality, ot_id, species);
                let copies = party
                    .chain(boxed)
                    .filter(|it| (it.personality(), it.ot_id(), it.species()) == wanted);
                let record = copies.take(MOST_COPIES).max_by_key(Pk3::experience)?;
                Some(Self::stored(&record))
            }
        }
    }

    /// A real game's party, or else the last six in the boxes, which are the latest to have migrated.
    pub fn newest(vault: &Vault) -> Vec<Self> {
        let Ok(store) = vault.store() else {
            return Vec::new();
        };
        let mut records = store.party();
        if records.is_empty() {
            let taken: Vec<Place> = (0..BOX_COUNT)
                .flat_map(|index| taken_places(vault, index))
                .collect();
            let last = &taken[taken.len().saturating_sub(PARTY_SIZE)..];
            records.extend(last.iter().filter_map(|&place| store.record(place)));
        }
        records
            .iter()
            .filter_map(|record| Cell::read(Some(*record)).resident().cloned())
            .collect()
    }

    pub fn member(&self) -> Member {
        Member {
            id: self.id,
            build: self.subject.build,
        }
    }

    /// As it fights.
    pub fn with(&self, loans: &Loans) -> Subject {
        Subject {
            build: loans.apply(&self.member()),
            ..self.subject.clone()
        }
    }
}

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

    pub fn resident(&self) -> Option<&Resident> {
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
        shelves.retain(
            |shelf| !matches!(*shelf, Self::Box(index) if taken_places(vault, index).is_empty()),
        );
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

    /// Never empty.
    pub fn cells(self, vault: &Vault) -> Vec<Cell> {
        let store = vault.store().ok();
        match self {
            Self::Party => {
                let party = store.map(|store| store.party()).unwrap_or_default();
                (0..PARTY_SIZE)
                    .map(|cell| Cell::read(party.get(cell).copied()))
                    .collect()
            }
            Self::Box(_) => (0..BOX_SIZE)
                .map(|cell| {
                    Cell::read(
                        store
                            .zip(self.place(cell))
                            .and_then(|(store, place)| store.record(place)),
                    )
                })
                .collect(),
            Self::Rentals(page) => (page * BOX_SIZE..RENTALS)
                .take(BOX_SIZE)
                .filter_map(|number| Resident::find(vault, MemberId::Rental(number as u8)))
                .map(Cell::Taken)
                .collect(),
        }
    }
}

fn taken_places(vault: &Vault, box_index: usize) -> Vec<Place> {
    let places = (0..BOX_SIZE).filter_map(|cell| Place::new(box_index, cell));
    places
        .filter(|&place| vault.store().is_ok_and(|store| !store.is_free(place)))
        .collect()
}
