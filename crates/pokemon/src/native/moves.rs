//! Which moves the invented origin allows, and what takes the place of the others.

use alloc::vec::Vec;

use dex::{Learnset, Move, Species};

use super::family::{self, Inheritance};
use crate::Pk3;

/// How many possible fathers one step looks at.
const FATHERS_A_STEP: usize = 16;
const OLD_SPECIES: usize = Species::Celebi.national() as usize;

/// Each move with its PP Ups.
pub type Slots = Vec<(Move, u8)>;

/// A judgement of moves that can stop after each step.
pub struct Moves {
    old: [Option<Move>; 4],
    pp_ups: [u8; 4],
    species: Species,
    learnset: Learnset,
    level: u8,
    egg: bool,
    /// Those that it could only have from its parents and that await a father, the next one last.
    waiting: Vec<(Inheritance, Move)>,
    inherited: Vec<Move>,
    mother: Species,
    /// How many fathers have failed for the next move.
    fathers: usize,
}

impl Moves {
    pub fn new(pk3: &Pk3, learnset: Learnset, level: u8, hatched: bool) -> Self {
        let (species, egg) = (pk3.species(), pk3.is_egg());
        let first_stage = family::first_stage(species);
        let old = pk3.moves();
        let mut waiting: Vec<(Inheritance, Move)> = Vec::new();
        for known in old.into_iter().flatten() {
            let has_it = if egg {
                learnset.first_moves().any(|first| first == known)
            } else {
                family::learns(species, level, known)
            };
            if hatched
                && !has_it
                && waiting.iter().all(|&(_, other)| other != known)
                && let Some(way) = family::inheritance(first_stage, known)
            {
                let behind = waiting.iter().take_while(|(other, _)| egg && *other > way);
                waiting.insert(behind.count(), (way, known));
            }
        }
        Self {
            old,
            pp_ups: pk3.pp_ups(),
            species,
            learnset,
            level,
            egg,
            mother: if waiting.is_empty() {
                first_stage
            } else {
                family::mother(first_stage)
            },
            waiting,
            inherited: Vec::new(),
            fathers: 0,
        }
    }

    /// The new moves, once all are judged.
    pub fn step(&mut self) -> Option<Slots> {
        let Some(&(way, next)) = self.waiting.last() else {
            return Some(if self.egg {
                self.of_egg()
            } else {
                self.of_grown()
            });
        };
        // A chain of fathers can bring any one egg move.
        let alone = self.inherited.is_empty() && way == Inheritance::EggMove;
        self.inherited.push(next);
        let fathers = Species::ALL[self.fathers..OLD_SPECIES].iter();
        let passed_on = alone
            || (fathers.take(FATHERS_A_STEP))
                .any(|&father| family::can_pass_on(father, self.mother, &self.inherited));
        self.fathers += FATHERS_A_STEP;
        if !passed_on {
            self.inherited.pop();
        }
        if passed_on || self.fathers >= OLD_SPECIES {
            self.waiting.pop();
            self.fathers = 0;
        }
        None
    }

    fn of_egg(&self) -> Slots {
        let mut slots = Slots::new();
        for known in (self.learnset.first_moves()).chain(self.inherited.iter().copied()) {
            if slots.len() == 4 {
                slots.remove(0);
            }
            slots.push((known, 0));
        }
        slots
    }

    fn of_grown(&self) -> Slots {
        let mut kept = [None; 4];
        for (slot, known) in self.old.into_iter().enumerate() {
            let allowed = known.is_some_and(|known| {
                self.inherited.contains(&known) || family::learns(self.species, self.level, known)
            });
            if allowed && !kept.contains(&known) {
                kept[slot] = known;
            }
        }
        let mut spare = (self.learnset.level_up().rev())
            .filter(|&(level, spare)| level <= self.level && !kept.contains(&Some(spare)));
        let mut slots = Slots::new();
        for (slot, known) in kept.into_iter().enumerate() {
            slots.extend(match known {
                Some(Move::Sketch) => Some((Move::Sketch, 0)),
                Some(known) => Some((known, self.pp_ups[slot])),
                None if self.old[slot].is_some() => spare.next().map(|(_, spare)| (spare, 0)),
                None => None,
            });
        }
        slots
    }
}
