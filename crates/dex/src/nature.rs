use crate::Stat;

/// The 25 natures. Their order is a 5 by 5 table of raised and lowered stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Hardy,
    Lonely,
    Brave,
    Adamant,
    Naughty,
    Bold,
    Docile,
    Relaxed,
    Impish,
    Lax,
    Timid,
    Hasty,
    Serious,
    Jolly,
    Naive,
    Modest,
    Mild,
    Quiet,
    Bashful,
    Rash,
    Calm,
    Gentle,
    Sassy,
    Careful,
    Quirky,
}

impl Nature {
    pub const ALL: [Self; 25] = [
        Self::Hardy,
        Self::Lonely,
        Self::Brave,
        Self::Adamant,
        Self::Naughty,
        Self::Bold,
        Self::Docile,
        Self::Relaxed,
        Self::Impish,
        Self::Lax,
        Self::Timid,
        Self::Hasty,
        Self::Serious,
        Self::Jolly,
        Self::Naive,
        Self::Modest,
        Self::Mild,
        Self::Quiet,
        Self::Bashful,
        Self::Rash,
        Self::Calm,
        Self::Gentle,
        Self::Sassy,
        Self::Careful,
        Self::Quirky,
    ];

    pub const fn from_personality(personality: u32) -> Self {
        Self::ALL[(personality % 25) as usize]
    }

    pub const fn name(self) -> &'static str {
        [
            "Hardy", "Lonely", "Brave", "Adamant", "Naughty", "Bold", "Docile", "Relaxed",
            "Impish", "Lax", "Timid", "Hasty", "Serious", "Jolly", "Naive", "Modest", "Mild",
            "Quiet", "Bashful", "Rash", "Calm", "Gentle", "Sassy", "Careful", "Quirky",
        ][self as usize]
    }

    /// The raised and the lowered stat, unless the nature is neutral.
    pub const fn effect(self) -> Option<(Stat, Stat)> {
        let (raised, lowered) = self.row_and_column();
        if raised as u8 == lowered as u8 {
            None
        } else {
            Some((raised, lowered))
        }
    }

    /// What the nature makes of a stat: 110, 100 or 90 percent.
    pub fn percent(self, stat: Stat) -> u32 {
        // A neutral nature raises and lowers the same stat.
        let (raised, lowered) = self.row_and_column();
        100 + 10 * u32::from(raised == stat) - 10 * u32::from(lowered == stat)
    }

    #[inline]
    const fn row_and_column(self) -> (Stat, Stat) {
        (
            Stat::ALL[self as usize / 5 + 1],
            Stat::ALL[self as usize % 5 + 1],
        )
    }
}
