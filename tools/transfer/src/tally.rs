//! The figures by which a collector checks that all have arrived.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

/// The field names are the JSON output.
#[derive(Default, Serialize)]
pub struct Tally {
    pub count: usize,
    /// What is in an egg does not count.
    pub species: usize,
    pub shiny: usize,
    pub eggs: usize,
    /// Each thing that does not arrive, such as `Gold Leaf ×3`.
    pub left_behind: Vec<String>,
}

impl Tally {
    /// Takes each one's national number, whether it is shiny, and whether it is an egg.
    pub(crate) fn of(pokemon: impl Iterator<Item = (u16, bool, bool)>) -> Self {
        let mut tally = Self::default();
        let mut species = BTreeSet::new();
        for (number, shiny, egg) in pokemon {
            tally.count += 1;
            tally.shiny += usize::from(shiny);
            tally.eggs += usize::from(egg);
            species.extend(Some(number).filter(|_| !egg));
        }
        tally.species = species.len();
        tally
    }

    pub(crate) fn leave<'a>(&mut self, things: impl Iterator<Item = &'a String>) {
        let mut counts = BTreeMap::new();
        things.for_each(|thing| *counts.entry(thing).or_insert(0usize) += 1);
        self.left_behind
            .extend(counts.into_iter().map(|(thing, count)| match count {
                1 => thing.clone(),
                _ => format!("{thing} ×{count}"),
            }));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            count,
            species,
            shiny,
            eggs,
            ..
        } = self;
        let plural = if *eggs == 1 { "" } else { "s" };
        write!(
            f,
            "{count} Pokémon: {species} species, {shiny} shiny, {eggs} egg{plural}."
        )
    }
}
