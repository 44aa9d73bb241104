//! Who stands where.

/// One of the two sides of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Player, Self::Opponent];

    pub const fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }

    /// The left seat, then the right.
    pub const fn seats(self) -> [Seat; 2] {
        match self {
            Self::Player => [Seat::PlayerLeft, Seat::PlayerRight],
            Self::Opponent => [Seat::OpponentLeft, Seat::OpponentRight],
        }
    }
}

/// A place on the field, in the cartridge's order. A Single battle uses the two left seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    PlayerLeft,
    OpponentLeft,
    PlayerRight,
    OpponentRight,
}

impl Seat {
    pub const ALL: [Self; 4] = [
        Self::PlayerLeft,
        Self::OpponentLeft,
        Self::PlayerRight,
        Self::OpponentRight,
    ];

    pub(crate) const fn from_index(index: usize) -> Self {
        match index & 3 {
            0 => Self::PlayerLeft,
            1 => Self::OpponentLeft,
            2 => Self::PlayerRight,
            3 => Self::OpponentRight,
            // If 3 came here, the match would compile to a jump and not to nothing.
            _ => unreachable!(),
        }
    }

    pub const fn side(self) -> Side {
        if self as u8 & 1 == 0 {
            Side::Player
        } else {
            Side::Opponent
        }
    }

    pub const fn is_left(self) -> bool {
        matches!(self, Self::PlayerLeft | Self::OpponentLeft)
    }

    /// The other seat on the same side.
    pub const fn ally(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    /// The seat of the same name on the other side.
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 1)
    }
}

/// A set of seats, which iterates in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Self = Self(0);

    pub(crate) const fn only(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }

    pub(crate) const fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those of the seats whose place in `kept` is true.
    pub(crate) const fn keep(self, kept: [bool; 4]) -> Self {
        let [a, b, c, d] = kept;
        Self(self.0 & (a as u8 | (b as u8) << 1 | (c as u8) << 2 | (d as u8) << 3))
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & 1 << seat as u8 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat as u8)
    }

    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat as u8))
    }

    /// Those of the seats that belong to `side`.
    #[must_use]
    pub const fn on(self, side: Side) -> Self {
        Self(self.0 & 0b0101 << side as u8)
    }
}

impl Iterator for Seats {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        // Two bits for each of the 16 sets. The GBA has no instruction that finds the lowest bit.
        const LOWEST: u32 = 0x1213_1210;
        if self.is_empty() {
            return None;
        }
        let seat = Seat::from_index((LOWEST >> (self.0 * 2)) as usize);
        self.0 &= self.0 - 1;
        Some(seat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_iterates_over_its_seats_in_order() {
        for set in (0..16).map(Seats) {
            assert!(set.eq(Seat::ALL.into_iter().filter(|&seat| set.contains(seat))));
        }
    }
}
