//! Who goes where. The field names are the JSON output.

use serde::Serialize;

use crate::conversion::Arrival;
use crate::listing::gender;
use crate::{Spoken, Spot, Tally, gen3};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Copied,
    Skipped,
    Refused,
}

#[derive(Serialize)]
pub struct Line {
    pub source: String,
    pub from: Spot,
    pub nickname: String,
    /// As a player knows it: an egg's nickname is never shown.
    pub name: String,
    #[serde(flatten)]
    pub summary: Option<Summary>,
    pub status: Status,
    /// A place in the save, or a file's name. For one that was skipped, where it already is.
    pub to: Option<String>,
    pub notices: Vec<String>,
    #[serde(skip)]
    pub(crate) left_behind: Vec<String>,
}

#[derive(Serialize)]
pub struct Summary {
    pub species: u16,
    pub species_name: &'static str,
    pub level: u8,
    pub gender: &'static str,
    pub shiny: bool,
    pub egg: bool,
    pub pid: u32,
}

impl Line {
    pub(crate) fn of(source: String, from: Spot, arrival: &Arrival) -> Self {
        let pk3 = &arrival.pk3;
        let summary = Summary {
            species: pk3.species().national(),
            species_name: pk3.species().name(),
            level: pk3.level(),
            gender: gender(pk3.gender()),
            shiny: pk3.is_shiny(),
            egg: pk3.is_egg(),
            pid: pk3.personality(),
        };
        Self {
            source,
            from,
            nickname: pk3.nickname().to_string(),
            name: gen3::known_name(pk3),
            summary: Some(summary),
            status: Status::Copied,
            to: None,
            notices: arrival.notices.clone(),
            left_behind: arrival.left_behind.clone(),
        }
    }

    pub(crate) fn refused(source: String, from: Spot, name: String, reason: String) -> Self {
        let place = match from {
            Spot::File => source.clone(),
            _ => from.to_string(),
        };
        Self {
            left_behind: vec![format!("{name} in {place}").trim().to_owned()],
            source,
            from,
            nickname: name.clone(),
            name,
            summary: None,
            status: Status::Refused,
            to: None,
            notices: vec![reason],
        }
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        *self = Self::refused(self.source.clone(), self.from, self.name.clone(), reason);
    }

    /// `notice` is for one that is not simply there.
    pub(crate) fn skip(&mut self, already_at: String, notice: Option<String>) {
        self.status = Status::Skipped;
        self.notices = vec![notice.unwrap_or_else(|| format!("Already there: {already_at}."))];
        self.to = Some(already_at);
    }
}

/// How a file from a Game Boy game was read.
#[derive(Serialize)]
pub struct OldSource {
    pub source: String,
    pub generation: u8,
    #[serde(flatten)]
    pub spoken: Spoken,
}

#[derive(Serialize)]
pub struct Report {
    pub destination: String,
    pub copied: usize,
    pub skipped: usize,
    pub refused: usize,
    /// How many of the refused the faithful method could copy.
    pub faithful_only: usize,
    pub warnings: Vec<String>,
    pub old_sources: Vec<OldSource>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_destination: Option<OldSource>,
    /// Of all that the destination then holds from the sources, copied or skipped.
    pub summary: Tally,
    pub pokemon: Vec<Line>,
}

impl Report {
    pub(crate) fn new(destination: String, pokemon: Vec<Line>, warnings: Vec<String>) -> Self {
        let count = |status| pokemon.iter().filter(|line| line.status == status).count();
        let arriving = pokemon.iter().filter_map(|line| line.summary.as_ref());
        let mut summary = Tally::of(arriving.map(|it| (it.species, it.shiny, it.egg)));
        summary.leave(pokemon.iter().flat_map(|line| &line.left_behind));
        Self {
            destination,
            copied: count(Status::Copied),
            skipped: count(Status::Skipped),
            refused: count(Status::Refused),
            warnings,
            faithful_only: 0,
            old_sources: Vec::new(),
            old_destination: None,
            summary,
            pokemon,
        }
    }
}
