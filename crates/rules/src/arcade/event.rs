use super::Stage;

/// Whom a panel affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    Opponent,
    Player,
    All,
    /// The challenge, rather than the battle's conditions.
    Special,
}

impl Impact {
    /// In the order in which a roll walks them.
    pub const ALL: [Self; 4] = [Self::Opponent, Self::Player, Self::All, Self::Special];

    pub const fn name(self) -> &'static str {
        ["Opponent", "Player", "All", "Special"][self as usize]
    }

    /// Every event that a panel with this impact can hold at some stage.
    pub fn events(self) -> &'static [Event] {
        let (first_for_all, first_special) = (Event::Sun as usize, Event::Swap as usize);
        match self {
            Self::Opponent | Self::Player => &Event::ALL[..first_for_all],
            Self::All => &Event::ALL[first_for_all..first_special],
            Self::Special => &Event::ALL[first_special..],
        }
    }
}

struct Entry {
    name: &'static str,
    /// A bit for each challenge that allows it, the first on the left. The last serves all later ones.
    challenges: u8,
    /// A bit for each of the seven battles, the first on the left.
    battles: u8,
    help: &'static str,
}

/// Declares the events and their table together, so that the two cannot fall out of step.
macro_rules! events {
    ($($event:ident $name:literal $challenges:literal $battles:literal $help:literal)*) => {
        /// What a panel does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Event { $(#[doc = $help] $event,)* }

        impl Event {
            pub const ALL: [Self; 23] = [$(Self::$event,)*];
        }

        static TABLE: [Entry; 23] =
            [$(Entry { name: $name, challenges: $challenges, battles: $battles, help: $help },)*];
    };
}

events! {
    LowerHp     "Lower HP"      0b0111111 0b1111111 "The whole team starts with a fifth of its HP gone."
    Poison      "Poison"        0b1010001 0b1111111 "The whole team is poisoned. Poison and Steel types and Immunity are safe."
    Paralyze    "Paralyze"      0b1010001 0b1111111 "The whole team is paralyzed. Ground types and Limber are safe."
    Burn        "Burn"          0b1010001 0b1111111 "The whole team is burned. Fire types and Water Veil are safe."
    Sleep       "Sleep"         0b0000111 0b1111111 "One of the team, at random, sleeps. Insomnia and Vital Spirit are safe."
    Freeze      "Freeze"        0b0000111 0b1111111 "One of the team, at random, is frozen. Ice types and Magma Armor are safe."
    GiveBerry   "Give Berry"    0b1110001 0b1111111 "The whole team holds this challenge's Berry. Yours keep it until it is used."
    GiveItem    "Give Item"     0b0001111 0b1111111 "The whole team holds this challenge's item. Yours keep it between battles."
    LevelUp     "Level Up"      0b0111111 0b1111111 "The whole team gains 3 levels, up to 100, for one battle."
    Sun         "Sun"           0b0110001 0b1111111 "Lasting sunshine: Fire moves are stronger and Water moves weaker."
    Rain        "Rain"          0b0110001 0b1111111 "Lasting rain: Water moves are stronger and Fire moves weaker."
    Sand        "Sand"          0b0110001 0b1111111 "A lasting sandstorm hurts all but Rock, Ground and Steel types."
    Hail        "Hail"          0b0110001 0b1111111 "Lasting hail hurts all but Ice types."
    Fog         "Fog"           0b0001011 0b1111111 "Lasting fog: every move's accuracy falls to 60% of its own."
    TrickRoom   "Trick Room"    0b0001011 0b1111111 "For five turns, slower Pokémon act first."
    Swap        "Swap"          0b1111111 0b1111110 "The two sides fight with each other's teams, for one battle."
    SpeedUp     "Speed Up"      0b1110001 0b1111110 "The cursor runs faster for the rest of the challenge."
    SpeedDown   "Speed Down"    0b1111111 0b1111110 "The cursor runs slower for the rest of the challenge."
    Random      "Random"        0b0000111 0b1111110 "On the next spin, the cursor jumps about at random."
    GiveBpSmall "Give BP Small" 0b0001111 0b1010100 "You get 1 Battle Point at once, and keep it even if you lose."
    NoBattle    "No Battle"     0b0000111 0b0101010 "The battle counts as won, but earns no performance points."
    GiveBpBig   "Give BP Big"   0b0000001 0b0101010 "You get 3 Battle Points at once, and keep them even if you lose."
    NoEvent     "No Event"      0b1111111 0b1111111 "Nothing happens: a plain battle."
}

impl Event {
    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// A sentence or two for the player.
    pub fn help(self) -> &'static str {
        TABLE[self as usize].help
    }

    pub fn is_allowed(self, stage: Stage) -> bool {
        let entry = &TABLE[self as usize];
        let marked = |marks: u8, column: u16| marks & (0b100_0000 >> column.min(6)) != 0;
        marked(entry.challenges, stage.challenge)
            && marked(entry.battles, u16::from(stage.battle - 1))
    }

    /// The Battle Points that it pays at once.
    pub const fn battle_points(self) -> u16 {
        match self {
            Self::GiveBpSmall => 1,
            Self::GiveBpBig => 3,
            _ => 0,
        }
    }
}
