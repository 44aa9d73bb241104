//! The choice between the two conversions.

/// How a Game Boy Pokémon becomes a Generation 3 one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// [`convert`](crate::convert) alone.
    #[default]
    Faithful,
    /// The same, and then [`native`](crate::native).
    Native,
}

impl Method {
    pub const ALL: [Self; 2] = [Self::Faithful, Self::Native];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Faithful => "faithful",
            Self::Native => "native",
        }
    }

    /// One line for a player who has to choose.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Faithful => "Faithful keeps every move and level.",
            Self::Native => "Native may alter them, to pass as legal.",
        }
    }
}
