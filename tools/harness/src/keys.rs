use std::{fmt, ops::BitOr, str::FromStr};

use anyhow::anyhow;

/// A set of buttons; combine them with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys(pub(crate) u32);

const NAMES: [&str; 10] = [
    "A", "B", "SELECT", "START", "RIGHT", "LEFT", "UP", "DOWN", "R", "L",
];

impl Keys {
    pub const NONE: Self = Self(0);
    pub const A: Self = Self(1);
    pub const B: Self = Self(1 << 1);
    pub const SELECT: Self = Self(1 << 2);
    pub const START: Self = Self(1 << 3);
    pub const RIGHT: Self = Self(1 << 4);
    pub const LEFT: Self = Self(1 << 5);
    pub const UP: Self = Self(1 << 6);
    pub const DOWN: Self = Self(1 << 7);
    pub const R: Self = Self(1 << 8);
    pub const L: Self = Self(1 << 9);
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let held = (0..).zip(NAMES).filter(|(bit, _)| self.0 >> bit & 1 == 1);
        f.write_str(&held.map(|(_, name)| name).collect::<Vec<_>>().join("+"))
    }
}

impl FromStr for Keys {
    type Err = anyhow::Error;

    /// Reads names such as `A` or `L+R`, in either case.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        text.split('+').try_fold(Self::NONE, |keys, name| {
            let bit = NAMES.iter().position(|key| key.eq_ignore_ascii_case(name));
            let bit = bit.ok_or_else(|| anyhow!("`{name}` is not one of {}", NAMES.join(" ")))?;
            Ok(keys | Self(1 << bit))
        })
    }
}
