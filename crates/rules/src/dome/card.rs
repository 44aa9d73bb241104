//! The scouting card. It never gives away moves or items.

use core::fmt;

use dex::{Build, Species, Stat};

use super::{BattleStyle, ENTRANTS, Entrant};

const POTENTIAL: [&str; ENTRANTS] = [
    "The favourite for the title.",
    "Expected to reach the final.",
    "A real threat to the top two.",
    "Should make the last four.",
    "Could upset a favourite.",
    "A strong name in the draw.",
    "Better than most here.",
    "Just inside the top half.",
    "Just outside the top half.",
    "Has something to prove.",
    "Needs a kind draw.",
    "Hoping to last one round.",
    "Few expect much.",
    "A long shot.",
    "Here for the experience.",
    "The rank outsider.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub species: [Species; 3],
    pub potential: &'static str,
    pub battle_style: BattleStyle,
    pub training: Training,
}

impl Card {
    pub(super) fn new(entrant: &Entrant, seed: u8, team: &[Build; 3]) -> Self {
        Self {
            species: team.each_ref().map(|build| build.species),
            potential: match entrant {
                Entrant::Tucker { .. } => "The star of this stage.",
                _ => POTENTIAL[usize::from(seed - 1)],
            },
            battle_style: BattleStyle::of(team),
            training: Training::of(team),
        }
    }
}

/// What a team's EVs say about it. Displays as a line for the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    Emphasizes(Stat, Option<Stat>),
    Neglects(Stat, Option<Stat>),
    Balanced,
}

impl Training {
    pub fn of(team: &[Build; 3]) -> Self {
        let weights = Stat::ALL.map(|stat| {
            let weigh =
                |build: &Build| u32::from(build.evs[stat]) * build.nature.percent(stat) / 100;
            team.iter().map(weigh).sum::<u32>()
        });
        let total: u32 = weights.iter().sum();
        let stats = Stat::ALL.into_iter();
        let mut emphasized = stats
            .clone()
            .filter(|&stat| total > 0 && weights[stat as usize] * 10 >= total * 3);
        if let Some(last) = emphasized.next_back() {
            return match emphasized.next_back() {
                Some(earlier) => Self::Emphasizes(earlier, Some(last)),
                None => Self::Emphasizes(last, None),
            };
        }

        let mut neglected = stats.filter(|&stat| team.iter().all(|build| build.evs[stat] == 0));
        let (first, second) = match (neglected.next(), neglected.next()) {
            (Some(first), Some(second)) => (first, second),
            (Some(only), None) => return Self::Neglects(only, None),
            _ => return Self::Balanced,
        };
        // With more than two to choose from, those that the natures lower win.
        let hindered = |stat| {
            team.iter()
                .filter(|build| build.nature.percent(stat) < 100)
                .count()
        };
        let (first, second) = neglected.fold((first, second), |(first, second), later| {
            match (hindered(later), hindered(first)) {
                (2.., _) | (1, 0) => (second, later),
                _ => (first, second),
            }
        });
        Self::Neglects(first, Some(second))
    }
}

impl fmt::Display for Training {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (verb, first, second) = match self {
            Self::Emphasizes(first, second) => ("Emphasizes", first, second),
            Self::Neglects(first, second) => ("Neglects", first, second),
            Self::Balanced => return f.write_str("Balanced in every stat."),
        };
        match second {
            Some(second) => write!(f, "{verb} {} and {}.", first.name(), second.name()),
            None => write!(f, "{verb} {}.", first.name()),
        }
    }
}
