//! What the player owns, and who has what on loan.

use alloc::vec::Vec;

use dex::{Build, Item, Move};

use super::{Goods, Lesson, OWNED_BYTES, Refusal, Training, can_borrow, training::can_become};
use crate::{
    Member, MemberId,
    progress::bits::{Packed, Reader, Writer},
};

/// What one Pokémon has on loan, in place of its own item and of the moves in those slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loan {
    pub item: Option<Item>,
    pub moves: [Option<Move>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Borrower {
    pub id: MemberId,
    pub loan: Loan,
    pub training: Training,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Owned(pub [u8; OWNED_BYTES]);

impl Default for Owned {
    fn default() -> Self {
        Self([0; OWNED_BYTES])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loans {
    pub(crate) owned: Owned,
    /// The most recently changed first.
    pub(crate) borrowers: Vec<Borrower>,
}

impl Loans {
    /// When one more Pokémon borrows, the one whose loans changed longest ago hands them back.
    /// Lending is free, so nothing that was paid for is lost.
    pub const BORROWERS: usize = 128;

    pub fn owns(&self, goods: Goods) -> bool {
        goods
            .bit()
            .is_some_and(|bit| self.owned.0[bit / 8] >> (bit % 8) & 1 != 0)
    }

    fn borrower(&self, id: MemberId) -> Borrower {
        let found = self.borrowers.iter().find(|borrower| borrower.id == id);
        found.copied().unwrap_or(Borrower {
            id,
            loan: Loan::default(),
            training: Training::default(),
        })
    }

    pub fn of(&self, id: MemberId) -> Loan {
        self.borrower(id).loan
    }

    pub fn training(&self, id: MemberId) -> Training {
        self.borrower(id).training
    }

    fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Borrower)) {
        let mut borrower = self.borrower(id);
        change(&mut borrower);
        self.borrowers.retain(|other| other.id != id);
        if (borrower.loan, borrower.training) != Default::default() {
            self.borrowers.truncate(Self::BORROWERS - 1);
            self.borrowers.insert(0, borrower);
        }
    }

    /// Lends an item or, with `None`, takes the loan back.
    pub fn lend_item(&mut self, id: MemberId, item: Option<Item>) -> Result<(), Refusal> {
        if item.is_some_and(|item| !self.owns(Goods::Item(item))) {
            return Err(Refusal::NotOwned);
        }
        self.change(id, |borrower| borrower.loan.item = item);
        Ok(())
    }

    /// Lends a move for slot 0 to 3 or, with `None`, takes that loan back. `member` is the Pokémon
    /// as it is stored, without its loans.
    pub fn lend_move(
        &mut self,
        member: &Member,
        slot: usize,
        lent: Option<Move>,
    ) -> Result<(), Refusal> {
        if let Some(lent) = lent {
            let fighting = self.apply(member);
            if !can_borrow(fighting.species, lent) {
                return Err(Refusal::CannotLearn);
            }
            if !self.owns(Goods::Move(lent)) {
                return Err(Refusal::NotOwned);
            }
            if fighting.moves.contains(&Some(lent)) {
                return Err(Refusal::AlreadyKnown);
            }
        }
        self.change(member.id, |borrower| borrower.loan.moves[slot] = lent);
        Ok(())
    }

    /// Sets all of a Pokémon's training. It hands back any move that it can no longer have.
    pub fn train(&mut self, member: &Member, training: Training) -> Result<(), Refusal> {
        let own = member.build.species;
        if training
            .evolved
            .is_some_and(|later| !can_become(own, later))
        {
            return Err(Refusal::CannotEvolve);
        }
        let is_unpaid =
            |&lesson: &Lesson| training.uses(lesson) && !self.owns(Goods::Lesson(lesson));
        if Lesson::ALL.iter().any(is_unpaid) {
            return Err(Refusal::NotOwned);
        }
        self.change(member.id, |borrower| {
            borrower.training = training;
            for lent in &mut borrower.loan.moves {
                lent.take_if(|lent| !can_borrow(training.evolved.unwrap_or(own), *lent));
            }
        });
        Ok(())
    }

    /// The Pokémon as it fights, with its loans.
    pub fn apply(&self, member: &Member) -> Build {
        let Some(Borrower { loan, training, .. }) =
            self.borrowers.iter().find(|other| other.id == member.id)
        else {
            return member.build;
        };
        let mut build = training.apply(member.build);
        build.item = loan.item.or(build.item);
        for (slot, lent) in loan.moves.into_iter().enumerate() {
            // Its own moves may have changed since, and no move may be known twice.
            let known =
                (0..4).any(|own| loan.moves[own].is_none() && member.build.moves[own] == lent);
            if lent.is_some() && !known {
                build.moves[slot] = lent;
                build.pp_ups[slot] = 0;
            }
        }
        build
    }
}

impl Packed for Owned {
    fn write(&self, out: &mut Writer) {
        out.put(&self.0);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.get().map(Self)
    }
}

impl Packed for Loan {
    fn write(&self, out: &mut Writer) {
        out.put(&self.item);
        out.put(&self.moves);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            item: input.get()?,
            moves: input.get()?,
        })
    }
}

impl Packed for Borrower {
    fn write(&self, out: &mut Writer) {
        out.put(&self.id);
        out.put(&self.loan);
        out.put(&self.training);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            id: input.get()?,
            loan: input.get()?,
            training: input.get()?,
        })
    }
}
