//! The 300 Frontier trainers and how their teams are drawn.

use core::{fmt, ops::RangeInclusive};

use dex::{Build, Species};

use crate::{
    DrawnSet, LevelRule, Random, Set,
    progress::bits::{Packed, Reader, Writer},
    random::{below, pick},
};

struct Entry {
    class: &'static str,
    name: &'static str,
    pool: u8,
}

static TRAINERS: [Entry; Trainer::COUNT as usize] =
    include!(concat!(env!("OUT_DIR"), "/trainers.rs"));
static POOLS: &[&[u16]] = &include!(concat!(env!("OUT_DIR"), "/pools.rs"));

/// A Frontier trainer. The higher the number, the stronger the team. Displays as "Youngster Brady".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trainer(pub(crate) u16);

impl Trainer {
    pub const COUNT: u16 = 300;

    pub const fn numbered(number: u16) -> Option<Self> {
        if number < Self::COUNT {
            Some(Self(number))
        } else {
            None
        }
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    fn entry(self) -> &'static Entry {
        &TRAINERS[usize::from(self.0)]
    }

    pub fn class(self) -> &'static str {
        self.entry().class
    }

    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The IV of this trainer's Pokémon, the same in every stat.
    pub const fn iv(self) -> u8 {
        match self.0 {
            ..100 => 3,
            100..120 => 6,
            120..140 => 9,
            140..160 => 12,
            160..180 => 15,
            180..200 => 18,
            200..220 => 21,
            _ => 31,
        }
    }

    fn pool_numbers(self) -> &'static [u16] {
        POOLS[usize::from(self.entry().pool)]
    }

    /// The sets that this trainer's teams are drawn from.
    pub fn pool(self) -> impl Iterator<Item = Set> + Clone {
        self.pool_numbers().iter().map(|&number| Set(number))
    }

    /// The usual opponents after this many challenges or tournaments won in a row.
    pub(crate) const fn regulars(tier: u16) -> RangeInclusive<u16> {
        match tier {
            0 => 0..=99,
            1..=6 => 60 + 20 * tier..=99 + 20 * tier,
            _ => 200..=299,
        }
    }

    /// Draws a trainer from `range` who is not yet in `taken`.
    pub(crate) fn draw(range: RangeInclusive<u16>, taken: &[Self], random: &mut Random) -> Self {
        loop {
            let trainer = Self(range.start() + below(random, range.len()) as u16);
            if !taken.contains(&trainer) {
                return trainer;
            }
        }
    }

    /// Draws up to three sets that repeat no species or item. `ally` holds the two species, if
    /// any, of the other trainer on this side.
    pub(crate) fn draw_sets<const N: usize>(
        self,
        rule: LevelRule,
        ally: &[Species],
        random: &mut Random,
    ) -> [DrawnSet; N] {
        let pool = self.pool_numbers();
        let mut sets = [Set(0); N];
        let mut drawn = 0;
        while drawn < N {
            let set = Set(pick(random, pool));
            let repeats =
                |other: &Set| other.species() == set.species() || other.item() == set.item();
            let barred = rule != LevelRule::Open && set.is_open_only();
            if !(barred || ally.contains(&set.species()) || sets[..drawn].iter().any(repeats)) {
                sets[drawn] = set;
                drawn += 1;
            }
        }
        sets.map(|set| DrawnSet::draw(set, random))
    }

    /// Draws a team of three, with held items, at this level.
    pub fn draw_team(self, rule: LevelRule, level: u8, random: &mut Random) -> [Build; 3] {
        self.draw_sets(rule, &[], random)
            .map(|set| set.build(level, self.iv()))
    }

    /// Draws a team of two, with held items, to fight beside `ally`, with whom it shares no species.
    pub fn draw_pair(
        self,
        rule: LevelRule,
        level: u8,
        ally: Option<[Species; 2]>,
        random: &mut Random,
    ) -> [Build; 2] {
        self.draw_sets(rule, ally.as_slice().as_flattened(), random)
            .map(|set| set.build(level, self.iv()))
    }
}

impl fmt::Display for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.class(), self.name())
    }
}

impl Packed for Trainer {
    fn write(&self, out: &mut Writer) {
        out.bits(self.0, 9);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Self::numbered(input.bits(9)?)
    }
}
