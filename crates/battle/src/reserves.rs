//! Which members of a party could take over a seat.

use crate::turn::Order;
use crate::{Battle, Format, PARTY_LIMIT, Refusal, Seat};

/// A set of members of one party, which iterates in the party's order.
#[derive(Clone, Copy)]
pub(crate) struct Members(u8);

impl Members {
    pub fn contains(self, member: u8) -> bool {
        usize::from(member) < PARTY_LIMIT && self.0 >> member & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Members {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let member = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(member)
    }
}

impl Battle {
    /// The members that could take over `seat`.
    #[inline(always)]
    pub(crate) fn reserves(&self, seat: Seat) -> Members {
        let tests = self.tests_for_reserves(seat).into_iter();
        Members(tests.fold(u8::MAX, |left, (passed, _)| left & passed))
    }

    pub(crate) fn check_reserve(&self, seat: Seat, member: u8) -> Result<(), Refusal> {
        let mut tests = self.tests_for_reserves(seat).into_iter();
        let failed = tests.find(|&(passed, _)| !Members(passed).contains(member));
        failed.map_or(Ok(()), |(_, why)| Err(why))
    }

    /// For each, a bit for every member that passes, and why the others do not.
    #[inline(always)]
    fn tests_for_reserves(&self, seat: Seat) -> [(u8, Refusal); 5] {
        let (team, ally) = (self.team(seat.side()), seat.ally());
        let first = |count: u8| (1_u8 << count) - 1;
        let left_trainers = first(team.size.div_ceil(2));
        let own = match self.format {
            Format::Multi if seat.is_left() => left_trainers,
            Format::Multi => !left_trainers,
            Format::Single | Format::Double => u8::MAX,
        };
        let out = |seat| u8::from(self.standing.contains(seat)) << self.at(seat).member;
        let chosen = match self.orders[ally as usize] {
            Order::Switch(member) => u8::from(self.waiting.contains(ally)) << member,
            _ => 0,
        };
        [
            (first(team.size), Refusal::NoSuchMember),
            (own, Refusal::PartnersPokemon),
            (!team.fainted, Refusal::Fainted),
            (!(out(seat) | out(ally)), Refusal::AlreadyOut),
            (!chosen, Refusal::AlreadyChosen),
        ]
    }
}
