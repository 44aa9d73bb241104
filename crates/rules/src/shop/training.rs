//! What a Pokémon can borrow besides an item and moves.

use core::fmt;

use dex::{Build, GenderRatio, Nature, Species, Stat, Stats};

use crate::progress::bits::{Packed, Reader, Writer};

/// A kind of training. Each is bought once, for all of the player's Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Effort,
    Nature,
    Ability,
    Evolution,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Effort, Self::Nature, Self::Ability, Self::Evolution];

    pub const fn name(self) -> &'static str {
        [
            "EV training",
            "Nature training",
            "Ability training",
            "Evolution",
        ][self as usize]
    }

    pub(super) const fn price(self) -> u16 {
        [5, 4, 2, 5][self as usize]
    }
}

/// How the 510 EVs are shared out. Displays as "Attack and Speed".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread(u8);

impl Spread {
    const COUNT: u8 = 16;

    /// Every pair of stats, and then an even share.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The two stats that are fully trained, unless the share is even.
    pub fn stats(self) -> Option<[Stat; 2]> {
        let pairs = |first: usize| (first + 1..6).map(move |second| [first, second]);
        let pair = (0..6).flat_map(pairs).nth(self.0.into())?;
        Some(pair.map(|index| Stat::ALL[index]))
    }

    pub fn evs(self) -> Stats<u8> {
        let Some(trained) = self.stats() else {
            return Stats([85; 6]);
        };
        let mut evs = Stats::default();
        let spare = Stat::ALL.into_iter().find(|stat| !trained.contains(stat));
        evs[spare.unwrap_or(Stat::Hp)] = 6;
        trained.into_iter().for_each(|stat| evs[stat] = 252);
        evs
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stats() {
            Some([first, second]) => write!(f, "{} and {}", first.name(), second.name()),
            None => f.write_str("All six evenly"),
        }
    }
}

/// What one Pokémon has in place of its own EVs, nature, ability and species.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Training {
    pub spread: Option<Spread>,
    pub nature: Option<Nature>,
    pub other_ability: bool,
    /// One of its [`evolutions`].
    pub evolved: Option<Species>,
}

/// Every later stage of a species, by any method.
pub fn evolutions(species: Species) -> impl Iterator<Item = Species> {
    let with_later = |next: Species| core::iter::once(next).chain(next.next_stages());
    species.next_stages().flat_map(with_later)
}

pub(super) fn can_become(species: Species, later: Species) -> bool {
    later.stages().skip(1).any(|earlier| earlier == species)
}

impl Training {
    pub const fn uses(&self, lesson: Lesson) -> bool {
        match lesson {
            Lesson::Effort => self.spread.is_some(),
            Lesson::Nature => self.nature.is_some(),
            Lesson::Ability => self.other_ability,
            Lesson::Evolution => self.evolved.is_some(),
        }
    }

    pub fn apply(&self, mut build: Build) -> Build {
        let evolved = self
            .evolved
            .filter(|&later| can_become(build.species, later));
        if evolved.is_some() || self.other_ability {
            let has_second = build.ability != build.species.abilities()[0];
            build.species = evolved.unwrap_or(build.species);
            build.ability =
                build.species.abilities()[usize::from(has_second != self.other_ability)];
            if let GenderRatio::Always(gender) = build.species.gender_ratio() {
                build.gender = gender;
            }
        }
        build.nature = self.nature.unwrap_or(build.nature);
        build.evs = self.spread.map_or(build.evs, Spread::evs);
        build
    }
}

impl Packed for Spread {
    fn write(&self, out: &mut Writer) {
        out.bits(self.0, 6);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.within(6, 0..=Self::COUNT - 1).map(Self)
    }
}

impl Packed for Training {
    fn write(&self, out: &mut Writer) {
        out.put(&self.spread);
        out.put(&self.nature);
        out.put(&self.other_ability);
        out.put(&self.evolved);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            spread: input.get()?,
            nature: input.get()?,
            other_ability: input.get()?,
            evolved: input.get()?,
        })
    }
}
