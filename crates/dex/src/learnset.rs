//! The moves that each species learns, over all the Generation 3 games.

use crate::{MAX_LEVEL, Move, Species};

include!(concat!(env!("OUT_DIR"), "/learnsets.rs"));

/// One bit for each move of `TAUGHT`, which lists the TMs, the HMs and then the tutors' moves.
type TaughtBits = [u8; TAUGHT.len().div_ceil(8)];

/// The learnsets of one generation's species. Generation 2's stand apart, so that the multiboot
/// edition, which asks for no others, holds no others.
struct Table {
    entries: &'static [Entry],
    /// Where each species' entries start, and where the last one's end.
    starts: &'static [u16],
    taught: &'static [TaughtBits],
}

impl Table {
    fn get(&'static self, index: usize) -> Option<Learnset> {
        let taught = self.taught.get(index)?;
        Some(Learnset {
            entries: &self.entries[self.starts[index].into()..self.starts[index + 1].into()],
            taught,
        })
    }
}

/// A move's number, and from `HOW_SHIFT` up its level, `EGG` or `FIRST`.
#[derive(Clone, Copy, Debug)]
struct Entry(u16);

const HOW_SHIFT: u32 = 9;
const EGG: u8 = MAX_LEVEL + 1;
const FIRST: u8 = MAX_LEVEL + 2;

impl Entry {
    const fn new(how: u8, learned: Move) -> Self {
        Self((how as u16) << HOW_SHIFT | learned.number())
    }

    const fn how(self) -> u8 {
        (self.0 >> HOW_SHIFT) as u8
    }

    const fn number(self) -> u16 {
        self.0 & ((1 << HOW_SHIFT) - 1)
    }
}

/// Each move's place in `TAUGHT`, or a place past its end.
static TAUGHT_PLACES: [u8; Move::ALL.len()] = {
    let mut places = [u8::MAX; Move::ALL.len()];
    let mut place = 0;
    while place < TAUGHT.len() {
        places[TAUGHT[place] as usize - 1] = place as u8;
        place += 1;
    }
    places
};

impl Move {
    fn taught_place(self) -> usize {
        TAUGHT_PLACES[self as usize - 1].into()
    }

    /// Whether a TM or an HM teaches it.
    pub fn has_machine(self) -> bool {
        self.taught_place() < MACHINES
    }

    pub fn is_hm(self) -> bool {
        (TMS..MACHINES).contains(&self.taught_place())
    }
}

/// What one species learns itself, leaving out its earlier stages.
#[derive(Clone, Copy, Debug)]
pub struct Learnset {
    entries: &'static [Entry],
    taught: &'static TaughtBits,
}

impl Learnset {
    /// Its level-up moves in order, each with the lowest level at which any game teaches it.
    pub fn level_up(self) -> impl DoubleEndedIterator<Item = (u8, Move)> + Clone {
        let by_level = self.entries.iter().filter(|entry| entry.how() <= MAX_LEVEL);
        by_level.filter_map(|entry| Some((entry.how(), Move::from_number(entry.number())?)))
    }

    /// The lowest level at which any game teaches it this move.
    pub fn level_of(self, wanted: Move) -> Option<u8> {
        // The level-up moves come first.
        let mut entries = self.entries.iter();
        let entry = entries.find(|entry| entry.number() == wanted.number())?;
        Some(entry.how()).filter(|&how| how <= MAX_LEVEL)
    }

    /// Whether a TM, an HM or a tutor teaches it this move.
    pub fn is_taught(self, wanted: Move) -> bool {
        let place = wanted.taught_place();
        (self.taught.get(place / 8)).is_some_and(|bits| bits >> (place % 8) & 1 != 0)
    }

    pub fn egg_moves(self) -> impl Iterator<Item = Move> + Clone {
        self.marked(EGG)
    }

    /// The moves of its egg in FireRed, oldest first; none if it does not hatch.
    pub fn first_moves(self) -> impl Iterator<Item = Move> + Clone {
        self.marked(FIRST)
    }

    fn marked(self, how: u8) -> impl Iterator<Item = Move> + Clone {
        let entries = self.entries.iter().filter(move |entry| entry.how() == how);
        entries.filter_map(|entry| Move::from_number(entry.number()))
    }
}

impl Species {
    pub fn learnset(self) -> Learnset {
        let later = || GENERATION_3.get(self as usize - 1 - GENERATION_2.taught.len());
        (self.old_learnset().or_else(later)).expect("the two tables hold every species")
    }

    /// The same as [`Self::learnset`], but `None` for a species that Generation 2 lacks.
    pub fn old_learnset(self) -> Option<Learnset> {
        GENERATION_2.get(self as usize - 1)
    }

    /// Whether it can have this move at some level in some Generation 3 game: by level, TM, HM,
    /// tutor, breeding or Sketch, itself or as an earlier stage.
    pub fn can_know(self, wanted: Move) -> bool {
        if self == Self::Smeargle {
            return wanted != Move::Struggle;
        }
        self.stages().map(Self::learnset).any(|learnset| {
            let mut entries = learnset.entries.iter();
            learnset.is_taught(wanted) || entries.any(|entry| entry.number() == wanted.number())
        })
    }

    /// Every move that it [can know](Self::can_know), in the games' order.
    pub fn possible_moves(self) -> impl Iterator<Item = Move> + Clone {
        let all = Move::ALL.iter().copied();
        all.filter(move |&known| self.can_know(known))
    }
}
