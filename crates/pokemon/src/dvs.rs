//! Generation 2's determinant values, and all that follows from them.

use dex::{Gender, GenderRatio, HiddenPower, Stats};

/// Attack, Defense, Speed and Special, four bits each from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dvs(pub u16);

impl Dvs {
    /// All that are shiny, by rising Attack.
    pub(crate) const SHINY: [Self; 8] = {
        let mut all = [Self(0); 8];
        let mut index = 0;
        while index < 8 {
            all[index as usize] = Self((index / 2) << 14 | (index % 2) << 12 | 0x2AAA);
            index += 1;
        }
        all
    };

    /// The DV behind each stat. Special serves both special stats.
    pub const fn stats(self) -> Stats<u8> {
        let [attack, defense, speed, special] = self.nibbles();
        Stats([self.joined_bit(0), attack, defense, speed, special, special])
    }

    pub const fn is_shiny(self) -> bool {
        self.0 & 0x2FFF == 0x2AAA
    }

    pub const fn gender(self, ratio: GenderRatio) -> Gender {
        match ratio {
            GenderRatio::Always(gender) => gender,
            GenderRatio::Mixed { threshold } if self.nibbles()[0] > threshold >> 4 => Gender::Male,
            GenderRatio::Mixed { .. } => Gender::Female,
        }
    }

    /// 0 (A) to 25 (Z).
    pub const fn unown_letter(self) -> u8 {
        let [attack, defense, speed, special] = self.nibbles();
        ((attack & 6) << 5 | (defense & 6) << 3 | (speed & 6) << 1 | (special & 6) >> 1) / 10
    }

    pub const fn hidden_power(self) -> HiddenPower {
        HiddenPower {
            move_type: HiddenPower::type_numbered(self.hidden_power_type()),
            power: (5 * self.joined_bit(3) + (self.nibbles()[3] & 3)) / 2 + 31,
        }
    }

    pub(crate) const fn hidden_power_type(self) -> u8 {
        let [attack, defense, ..] = self.nibbles();
        (attack & 3) << 2 | defense & 3
    }

    const fn nibbles(self) -> [u8; 4] {
        let [high, low] = self.0.to_be_bytes();
        [high >> 4, high & 15, low >> 4, low & 15]
    }

    /// One bit of each DV, Attack's highest.
    const fn joined_bit(self, bit: u32) -> u8 {
        let bits = self.0 >> bit & 0x1111;
        (bits >> 9 | bits >> 6 | bits >> 3 | bits) as u8 & 15
    }
}
