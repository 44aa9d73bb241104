//! A Pokémon of the boxes, the party or the rentals, with what a team knows it by.

use alloc::vec::Vec;

use pokemon::Pk3;
use rules::{Member, MemberId, shop::Loans};
use save::gen3::{BOX_COUNT, BOX_SIZE, Place};

use crate::{
    screens::summary::Subject,
    storage::{Vault, member_id},
};

pub const PARTY_SIZE: usize = 6;
/// A search stops at this many copies of one Pokémon, so that a box of clones cannot stall it.
const MOST_COPIES: usize = 4;

/// A Pokémon that could join a team, without any loans.
#[derive(Clone)]
pub struct Resident {
    pub id: MemberId,
    pub subject: Subject,
}

impl Resident {
    pub(super) fn stored(record: &Pk3) -> Self {
        Self {
            id: member_id(record),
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
            let backwards = (0..BOX_COUNT).rev().flat_map(|index| {
                (0..BOX_SIZE)
                    .rev()
                    .filter_map(move |cell| Place::new(index, cell))
            });
            records.extend(
                backwards
                    .filter_map(|place| store.record(place))
                    .take(PARTY_SIZE),
            );
            records.reverse();
        }
        let whole = records.iter().flat_map(Pk3::from_stored);
        whole.map(|record| Self::stored(&record)).collect()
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
