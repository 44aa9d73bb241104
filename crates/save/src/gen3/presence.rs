//! The one rule for "already there".
//!
//! A Pokémon's personality follows from its DVs and trainer alone, so different Pokémon can share
//! personality, ID and species. Only their content tells them apart.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use dex::{Gender, GenderRatio};
use pokemon::{Dvs, Identity, Method, Pk3};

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
    /// The same, converted by the other method. Skip it.
    OtherMethod(Other),
    /// A real game's copy has more experience, having been played with since. Skip it.
    PlayedWith(Other),
    /// Another shares its personality, ID and species. Copy it, with a notice.
    Alike(Other),
}

impl Presence {
    /// Whether to skip it.
    pub fn is_held(&self) -> bool {
        matches!(
            self,
            Self::Same(_) | Self::OtherMethod(_) | Self::PlayedWith(_)
        )
    }

    pub fn other(&self) -> Option<&Other> {
        match self {
            Self::New => None,
            Self::Same(other)
            | Self::OtherMethod(other)
            | Self::PlayedWith(other)
            | Self::Alike(other) => Some(other),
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
        Some(match (self, pokemon.method()) {
            (Self::OtherMethod(_), Some(method)) => {
                format!(
                    "Already there as {name} in {location}, by the {} method.",
                    method.name()
                )
            }
            _ => format!("{relation} {name} in {location}. {remark} {differences}."),
        })
    }
}

/// Enough of a stored Pokémon to find it again. Whole records would not fit in the GBA's memory.
struct Held {
    location: Location,
    identity: Identity,
    experience: u32,
    checksum: u16,
    claimed: bool,
    lineage: Lineage,
}

/// The method that made a record, and its DVs on the Game Boy.
type Lineage = Option<(Method, Dvs)>;

fn lineage(pokemon: &Pk3) -> Lineage {
    pokemon.method().zip(pokemon.old_dvs())
}

impl Held {
    /// Whether the other method made it from the species, ID and DVs that `form` had.
    fn is_kin(&self, form: &Pk3, its: Lineage) -> bool {
        let old_self = |identity: Identity| (identity.species, identity.ot_id as u16);
        old_self(self.identity) == old_self(form.identity())
            && (self.lineage.zip(its)).is_some_and(|(a, b)| a.0 != b.0 && a.1 == b.1)
    }

    fn resembles(&self, form: &Pk3, its: Lineage) -> bool {
        self.identity == form.identity() || self.is_kin(form, its)
    }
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
        for pass in 0..4 {
            for (newcomer, presence) in newcomers.iter().zip(&mut found) {
                if *presence != Presence::New || held.is_empty() {
                    continue;
                }
                pause();
                *presence = match pass {
                    0 => self.claim_same(newcomer, &mut held).map(Presence::Same),
                    1 => self
                        .claim_other_method(newcomer, &mut held, pause)
                        .map(Presence::OtherMethod),
                    2 if is_real => self
                        .claim_played_with(newcomer, &mut held)
                        .map(Presence::PlayedWith),
                    2 => None,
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
        // The native method gives a new personality to some species, all of them genderless.
        let forms = newcomers.iter().map(|newcomer| newcomer.pokemon.species());
        let renewed: Vec<_> = forms
            .filter(|species| species.gender_ratio() == GenderRatio::Always(Gender::Genderless))
            .collect();
        let is_wanted = |low_byte: u8| wanted[usize::from(low_byte)];
        let party = (0..self.party().len()).map(Location::Party);
        let boxes = Place::all().filter(|&place| {
            self.occupant(place)
                .is_some_and(|personality| is_wanted(personality as u8) || !renewed.is_empty())
        });
        let describe = |location| {
            pause();
            let pokemon = self.pokemon_at(location)?;
            if !is_wanted(pokemon.personality() as u8) && !renewed.contains(&pokemon.species()) {
                return None;
            }
            pause();
            Some(Held {
                location,
                identity: pokemon.identity(),
                experience: pokemon.experience(),
                checksum: pokemon.checksum(),
                claimed: false,
                lineage: lineage(&pokemon),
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

    fn claim_other_method(
        &self,
        newcomer: &Newcomer,
        held: &mut [Held],
        pause: &mut dyn FnMut(),
    ) -> Option<Other> {
        let its = lineage(newcomer.pokemon);
        for held in held.iter_mut().filter(|held| !held.claimed) {
            for form in newcomer.forms() {
                if held.is_kin(form, its) {
                    pause();
                    let other = self.other(newcomer, held)?;
                    let differences = Differences::across_methods(form, &other.pokemon, pause);
                    if differences.is_some_and(Differences::is_empty) {
                        held.claimed = true;
                        return Some(other);
                    }
                }
            }
        }
        None
    }

    fn claim_played_with(&self, newcomer: &Newcomer, held: &mut [Held]) -> Option<Other> {
        let its = lineage(newcomer.pokemon);
        // Taking the least experienced leaves the others for newcomers that only they can match.
        let copy = held
            .iter_mut()
            .filter(|held| {
                let grew_from =
                    |form: &Pk3| held.experience > form.experience() && held.resembles(form, its);
                !held.claimed && newcomer.forms().any(grew_from)
            })
            .min_by_key(|held| held.experience)?;
        copy.claimed = true;
        self.other(newcomer, copy)
    }

    fn nearest(&self, newcomer: &Newcomer, held: &[Held]) -> Option<Other> {
        let its = lineage(newcomer.pokemon);
        newcomer.forms().find_map(|form| {
            let experience = form.experience();
            let alike = held.iter().filter(|held| held.resembles(form, its));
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
