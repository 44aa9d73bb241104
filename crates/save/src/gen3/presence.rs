//! The one rule for "already there".
//!
//! A Pokémon's personality follows from its DVs and trainer alone, so different Pokémon can share
//! personality, ID and species. Only their content tells them apart.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use pokemon::{Identity, Pk3};

use super::differences::Differences;
use super::flash::Flash;
use super::layout::Game;
use super::place::Place;
use super::store::Store;

/// Where a save holds a Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Counted from 0.
    Party(usize),
    Box(Place),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Party(index) => write!(f, "the party, place {}", index + 1),
            Self::Box(place) => place.fmt(f),
        }
    }
}

/// A Pokémon that is about to be stored.
#[derive(Clone, Copy)]
pub struct Newcomer<'a> {
    pub pokemon: &'a Pk3,
    /// Other records that the same Pokémon may have become before, as by another language's letters.
    pub other_forms: &'a [Pk3],
}

impl<'a> From<&'a Pk3> for Newcomer<'a> {
    fn from(pokemon: &'a Pk3) -> Self {
        Self {
            pokemon,
            other_forms: &[],
        }
    }
}

impl Newcomer<'_> {
    fn forms(&self) -> impl Iterator<Item = &Pk3> {
        core::iter::once(self.pokemon).chain(self.other_forms)
    }
}

/// The stored Pokémon that a newcomer resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Other {
    pub location: Location,
    pub pokemon: Pk3,
    pub differences: Differences,
}

/// Whether a save holds a newcomer already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    New,
    /// The same in content. Skip it.
    Same(Other),
    /// A real game's copy has more experience, having been played with since. Skip it.
    PlayedWith(Other),
    /// Another shares its personality, ID and species. Copy it, with a notice.
    Alike(Other),
}

impl Presence {
    /// Whether to skip it.
    pub fn is_held(&self) -> bool {
        matches!(self, Self::Same(_) | Self::PlayedWith(_))
    }

    pub fn other(&self) -> Option<&Other> {
        match self {
            Self::New => None,
            Self::Same(other) | Self::PlayedWith(other) | Self::Alike(other) => Some(other),
        }
    }

    /// A sentence that names the other and what differs, unless it is simply new or simply there.
    pub fn notice(&self) -> Option<String> {
        let Other {
            location,
            pokemon,
            differences,
        } = self.other()?;
        let (relation, remark) = match self {
            Self::Alike(_) if differences.is_empty() => ("A twin of", "It differs in"),
            Self::Alike(_) => ("Not the same as", "It differs in"),
            Self::PlayedWith(_) => ("Already there as", "Played with since, it differs in"),
            _ if differences.is_empty() => return None,
            _ => ("Already there as", "Stored in another form, it differs in"),
        };
        let name = match pokemon.is_egg() {
            true => "the Egg".into(),
            false => format!("{} (Lv {})", pokemon.nickname(), pokemon.level()),
        };
        Some(format!(
            "{relation} {name} in {location}. {remark} {differences}."
        ))
    }
}

/// Enough of a stored Pokémon to find it again. Whole records would not fit in the GBA's memory.
struct Held {
    location: Location,
    identity: Identity,
    experience: u32,
    checksum: u16,
    claimed: bool,
}

impl<F: Flash> Store<F> {
    /// For each newcomer, whether the party or the boxes hold it already.
    ///
    /// A stored Pokémon stands for one newcomer at most. So two identical ones both arrive, and
    /// once all that are not held have been deposited, all are held.
    pub fn presence<'a>(
        &self,
        newcomers: impl IntoIterator<Item = impl Into<Newcomer<'a>>>,
        pause: &mut dyn FnMut(),
    ) -> Vec<Presence> {
        let newcomers: Vec<Newcomer> = newcomers.into_iter().map(Into::into).collect();
        let mut held = self.held_like(&newcomers, pause);
        let mut found = alloc::vec![Presence::New; newcomers.len()];
        let is_real = self.game() != Game::Own;
        // Each kind of match is settled for everybody before a looser one may claim a record.
        for pass in 0..3 {
            for (newcomer, presence) in newcomers.iter().zip(&mut found) {
                if *presence != Presence::New || held.is_empty() {
                    continue;
                }
                pause();
                *presence = match pass {
                    0 => self.claim_same(newcomer, &mut held).map(Presence::Same),
                    1 if is_real => self
                        .claim_played_with(newcomer, &mut held)
                        .map(Presence::PlayedWith),
                    1 => None,
                    _ => self.nearest(newcomer, &held).map(Presence::Alike),
                }
                .unwrap_or(Presence::New);
            }
        }
        found
    }

    /// The party, and those in the boxes whose personality may be a newcomer's.
    fn held_like(&self, newcomers: &[Newcomer], pause: &mut dyn FnMut()) -> Vec<Held> {
        let mut wanted = [false; 256];
        for form in newcomers.iter().flat_map(Newcomer::forms) {
            wanted[usize::from(form.personality() as u8)] = true;
        }
        let party = (0..self.party().len()).map(Location::Party);
        let boxes = Place::all().filter(|&place| {
            self.occupant(place)
                .is_some_and(|personality| wanted[usize::from(personality as u8)])
        });
        let describe = |location| {
            pause();
            self.pokemon_at(location).map(|pokemon| Held {
                location,
                identity: pokemon.identity(),
                experience: pokemon.experience(),
                checksum: pokemon.checksum(),
                claimed: false,
            })
        };
        let locations = party.chain(boxes.map(Location::Box));
        locations.filter_map(describe).collect()
    }

    fn claim_same(&self, newcomer: &Newcomer, held: &mut [Held]) -> Option<Other> {
        newcomer.forms().find_map(|form| {
            let (identity, checksum) = (form.identity(), form.checksum());
            held.iter_mut()
                .filter(|held| !held.claimed && held.checksum == checksum)
                .filter(|held| held.identity == identity)
                .find_map(|held| {
                    let other = self.other(newcomer, held)?;
                    held.claimed = Differences::between(form, &other.pokemon).is_empty();
                    held.claimed.then_some(other)
                })
        })
    }

    fn claim_played_with(&self, newcomer: &Newcomer, held: &mut [Held]) -> Option<Other> {
        // Taking the least experienced leaves the others for newcomers that only they can match.
        let copy = held
            .iter_mut()
            .filter(|held| {
                let grew_from = |form: &Pk3| {
                    held.experience > form.experience() && held.identity == form.identity()
                };
                !held.claimed && newcomer.forms().any(grew_from)
            })
            .min_by_key(|held| held.experience)?;
        copy.claimed = true;
        self.other(newcomer, copy)
    }

    fn nearest(&self, newcomer: &Newcomer, held: &[Held]) -> Option<Other> {
        newcomer.forms().find_map(|form| {
            let (identity, experience) = (form.identity(), form.experience());
            let alike = held.iter().filter(|held| held.identity == identity);
            let nearest = alike.min_by_key(|held| held.experience.abs_diff(experience))?;
            self.other(newcomer, nearest)
        })
    }

    fn other(&self, newcomer: &Newcomer, held: &Held) -> Option<Other> {
        let pokemon = self.pokemon_at(held.location)?;
        Some(Other {
            location: held.location,
            differences: Differences::between(newcomer.pokemon, &pokemon),
            pokemon,
        })
    }

    fn pokemon_at(&self, location: Location) -> Option<Pk3> {
        let record = match location {
            Location::Party(index) => self.party_record(index),
            Location::Box(place) => self.record(place)?,
        };
        Pk3::from_stored(&record).ok()
    }
}
