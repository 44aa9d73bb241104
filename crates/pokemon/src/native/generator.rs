//! The games' random number generators, forwards and backwards.

use dex::Stats;

/// A linear congruential generator. A draw is the upper half of the new state.
#[derive(Clone, Copy)]
pub struct Generator {
    pub multiplier: u32,
    addend: u32,
    inverse: u32,
    /// `lattice * multiplier` is small modulo 2³¹, and `quotient` is its inverse modulo `lattice`.
    lattice: u32,
    quotient: u32,
    /// `2³¹ * quotient` modulo `lattice`.
    stride: u32,
}

pub const GBA: Generator = Generator::new(0x41C6_4E6D, 0x6073, 26579, 6338);
pub const COLOSSEUM: Generator = Generator::new(0x0003_43FD, 0x0026_9EC3, 30103, 25635);

/// A state and its twin differ in this bit, and so do all their successors.
pub const TWIN: u32 = 1 << 31;

pub const fn draw(state: u32) -> u16 {
    (state >> 16) as u16
}

impl Generator {
    const fn new(multiplier: u32, addend: u32, lattice: u32, quotient: u32) -> Self {
        Self {
            multiplier,
            addend,
            // Any odd number to the power of 2³¹ is 1.
            inverse: multiplier.wrapping_pow(TWIN - 1),
            lattice,
            quotient,
            stride: TWIN % lattice * quotient % lattice,
        }
    }

    pub const fn next(&self, state: u32) -> u32 {
        state
            .wrapping_mul(self.multiplier)
            .wrapping_add(self.addend)
    }

    pub const fn previous(&self, state: u32) -> u32 {
        state.wrapping_sub(self.addend).wrapping_mul(self.inverse)
    }

    /// The states that draw the first three IVs and whose successors draw the others, in rising
    /// order and without their twins. Their low halves have one of three residues modulo `lattice`.
    pub fn states_with(self, Stats(ivs): Stats<u8>) -> impl Iterator<Item = u32> {
        let [first, second] = [0, 3].map(|at| {
            let [a, b, c] = [ivs[at], ivs[at + 1], ivs[at + 2]].map(u32::from);
            (a | b << 5 | c << 10) << 16
        });
        let gap = second.wrapping_sub(self.next(first));
        let remainder = gap.wrapping_mul(self.lattice) & !TWIN;
        let after = |residue: u32| {
            (residue.checked_sub(self.stride)).unwrap_or(residue + self.lattice - self.stride)
        };
        let a = remainder % self.lattice * self.quotient % self.lattice;
        let (b, c) = (after(a), after(after(a)));
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        let mut lows = [least, a + b + c - least - most, most];
        core::iter::from_fn(move || {
            while lows[0] <= 0xFFFF {
                let state = first | lows[0];
                lows = [lows[1], lows[2], lows[0] + self.lattice];
                if self.next(state) & 0x7FFF_0000 == second {
                    return Some(state);
                }
            }
            None
        })
    }
}
