//! A team in the making. It is always full, so that one press of A can accept it.

use alloc::vec::Vec;

use rules::{
    Facility, LevelRule, Member, MemberId, Team,
    entry::{self, Ineligible},
    shop::Loans,
    suggest,
};

use super::resident::Resident;
use crate::{screens::summary::Subject, storage::Storage};

pub struct Lineup {
    /// `None` in Free Battle, which bars only those that cannot fight.
    facility: Option<Facility>,
    pub residents: Vec<Resident>,
}

impl Lineup {
    /// The last team. The strongest, then rentals, stand in for any who are gone or may not enter.
    pub fn remembered(storage: &Storage, facility: Option<Facility>, size: usize) -> Self {
        let last = storage.progress.last_team.iter().flatten();
        let strongest = core::iter::once_with(|| storage.vault.strongest()).flatten();
        Self::from_first_of(storage, facility, size, last.chain(strongest).copied())
    }

    /// The level rule that the team which would be suggested is offered first.
    pub fn first_rule(storage: &Storage) -> LevelRule {
        let lineup = Self::remembered(storage, Some(Facility::Dome), Team::MAX);
        suggest::first_rule(&lineup.members(&storage.progress.loans))
    }

    /// The first `size` of `wanted` that may enter together, made up with rentals.
    pub fn from_first_of(
        storage: &Storage,
        facility: Option<Facility>,
        size: usize,
        wanted: impl Iterator<Item = MemberId>,
    ) -> Self {
        let mut lineup = Self {
            facility,
            residents: Vec::new(),
        };
        let ids = wanted.chain((0..=u8::MAX).map(MemberId::Rental));
        let mut found = ids.filter_map(|id| Resident::find(&storage.vault, id));
        while lineup.residents.len() < size
            && let Some(next) = found.next()
        {
            let place = lineup.residents.len();
            if lineup.place_of(&next).is_none()
                && lineup.check(&storage.progress.loans, place, &next).is_ok()
            {
                lineup.residents.push(next);
            }
        }
        lineup
    }

    pub fn facility(&self) -> Option<Facility> {
        self.facility
    }

    pub fn place_of(&self, resident: &Resident) -> Option<usize> {
        self.residents
            .iter()
            .position(|other| other.id == resident.id)
    }

    /// Whether `candidate` may take `place`, beside the others.
    pub fn check(
        &self,
        loans: &Loans,
        place: usize,
        candidate: &Resident,
    ) -> Result<(), Ineligible> {
        if candidate.subject.is_egg() {
            return Err(Ineligible::Egg);
        }
        let build = loans.apply(&candidate.member());
        match self.facility {
            Some(facility) => {
                let mut others = self.members(loans);
                if place < others.len() {
                    others.remove(place);
                }
                entry::check_member(facility, &others, &build)
            }
            None if build.moves == [None; 4] => Err(Ineligible::NoMoves(build.species)),
            None => Ok(()),
        }
    }

    /// The team with its loans. A loan made since it was put together can have barred it.
    pub fn team(&self, loans: &Loans) -> Result<Team, Ineligible> {
        for (place, resident) in self.residents.iter().enumerate() {
            self.check(loans, place, resident)?;
        }
        Ok(Team::new(&self.members(loans)).expect("the rentals fill any line-up"))
    }

    /// Each as it fights.
    pub fn subjects(&self, loans: &Loans) -> Vec<Subject> {
        self.residents
            .iter()
            .map(|resident| resident.with(loans))
            .collect()
    }

    fn members(&self, loans: &Loans) -> Vec<Member> {
        let lend = |resident: &Resident| Member {
            id: resident.id,
            build: loans.apply(&resident.member()),
        };
        self.residents.iter().map(lend).collect()
    }
}
