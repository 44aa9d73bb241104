//! The second method: gives a faithful result an origin that the games could have produced, and
//! changes only what that origin forbids. One record always gives the same result, and that
//! result is part of the product's format.

mod encounter;
mod family;
mod generator;
mod hunt;
mod moves;
mod notice;
mod record;

use dex::Species;

use crate::Pk3;
use crate::convert::{dvs_in_secret_id, is_faithful};
use encounter::Encounter;
pub(crate) use hunt::dvs_of_caught;
use hunt::{Catch, Hunt, MOST_SETS};
use moves::Moves;
pub use notice::{Notice, Refusal};

/// A Pokémon in native form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Native {
    pub pk3: Pk3,
    source: Pk3,
}

/// The native form of a faithful result, fresh or since trained. Any other record stays as it is.
pub fn convert(source: &Pk3) -> Result<Native, Refusal> {
    Search::new(source).finish(&mut || ())
}

/// What `faithful` gives by this method, if `native` is the same Game Boy Pokémon but perhaps for
/// its training. It needs no search, since `native` holds the outcome. `pause` is called between steps.
pub fn convert_like(faithful: &Pk3, native: &Pk3, pause: &mut dyn FnMut()) -> Option<Pk3> {
    let related = faithful.species() == native.species()
        && faithful.ot_id() as u16 == native.ot_id() as u16
        && is_faithful(faithful)
        && !is_faithful(native)
        && (dvs_in_secret_id(native).or_else(|| dvs_of_caught(native)))
            .is_some_and(|dvs| dvs.0 == (faithful.ot_id() >> 16) as u16);
    if !related {
        return None;
    }
    pause();
    let mut search = Search::new(faithful);
    if let Ok(Some(work)) = &mut search.work
        && let Some((encounter, _)) = work.hunt.take()
    {
        work.caught = Some((encounter, Catch::of(native)));
    }
    search.finish(pause).ok().map(|native| native.pk3)
}

/// [`convert`] in steps, each a small part of a GBA's frame.
pub struct Search {
    source: Pk3,
    /// `None` if there is nothing to change.
    work: Result<Option<Work>, Refusal>,
}

struct Work {
    level: u8,
    hunt: Option<(Encounter, Hunt)>,
    caught: Option<(Encounter, Catch)>,
    moves: Moves,
}

impl Search {
    pub fn new(source: &Pk3) -> Self {
        Self {
            source: *source,
            work: Work::plan(source),
        }
    }

    /// `None` until it has ended.
    pub fn step(&mut self) -> Option<Result<Native, Refusal>> {
        let source = self.source;
        let pk3 = match &mut self.work {
            Ok(Some(work)) => work.step(&source).transpose()?,
            Ok(None) => Ok(source),
            Err(refusal) => Err(*refusal),
        };
        Some(pk3.map(|pk3| Native { pk3, source }))
    }

    /// How much of its bound it has used, in percent. Most searches end long before 100.
    pub fn percent(&self) -> u8 {
        match &self.work {
            Ok(Some(Work {
                hunt: Some((_, hunt)),
                ..
            })) => (hunt.sets * 100 / MOST_SETS) as u8,
            _ => 100,
        }
    }

    fn finish(mut self, pause: &mut dyn FnMut()) -> Result<Native, Refusal> {
        loop {
            pause();
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}

impl Work {
    fn plan(source: &Pk3) -> Result<Option<Self>, Refusal> {
        let species = source.species();
        let Some(learnset) = species.old_learnset().filter(|_| is_faithful(source)) else {
            return Ok(None);
        };
        if source.is_egg() && learnset.first_moves().next().is_none() {
            return Err(Refusal::ImpossibleEgg);
        }
        if species == Species::Celebi {
            return Err(Refusal::Celebi);
        }
        let dvs = dvs_in_secret_id(source).ok_or(Refusal::Edited)?;
        let encounter = Encounter::of(species, dvs.unown_letter());
        let lowest = encounter.map_or_else(|| family::lowest_level(species), |found| found.level);
        let level = source.level().max(lowest);
        let hunt = |found: Encounter| Hunt::new(found.sequence, dvs, source.ot_id() as u16);
        Ok(Some(Self {
            level,
            hunt: encounter.map(|found| (found, hunt(found))),
            caught: None,
            moves: Moves::new(source, learnset, level, encounter.is_none()),
        }))
    }

    fn step(&mut self, source: &Pk3) -> Result<Option<Pk3>, Refusal> {
        if let Some((encounter, hunt)) = &mut self.hunt {
            if let Some(catch) = hunt.step()? {
                self.caught = Some((*encounter, catch));
                self.hunt = None;
            }
            return Ok(None);
        }
        let moves = self.moves.step();
        Ok(moves.map(|moves| record::build(source, self.level, &moves, self.caught)))
    }
}
