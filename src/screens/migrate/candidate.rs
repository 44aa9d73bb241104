//! The members of a party that has arrived, each with its conversion and the player's choice.

use alloc::vec::Vec;

use cable::{Contradiction, Record};
use pokemon::{
    Converted, Language, Method, Pk2, Pk3, Refusal, convert,
    native::{self, Native},
};
use save::gen3::{Newcomer, Presence};
use sprites::Look;

use super::collect::Collected;
use crate::{
    screens,
    storage::Vault,
    ui::{Sound, Ui},
};

/// How far the cable can be trusted with a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Checked,
    OneCopy,
    Contradicts(Contradiction),
}

pub struct Candidate {
    pub old: Pk2,
    /// The Special stat of one from Generation 1.
    pub special: Option<u16>,
    pub new: Result<Converted, Refusal>,
    /// While the player has chosen that method.
    pub native: Option<Result<Native, native::Refusal>>,
    pub trust: Trust,
    pub presence: Presence,
    pub ticked: bool,
}

impl Candidate {
    /// Not inlined, so that the benchmark can time it.
    #[inline(never)]
    pub fn new(record: &Record, language: Language) -> Self {
        let old = record.pk2(language);
        let new = convert(&old);
        Self {
            old,
            special: record.special(),
            new,
            native: None,
            trust: Trust::Checked,
            presence: Presence::New,
            ticked: new.is_ok(),
        }
    }

    /// What it would have been stored as under the other Western languages.
    fn other_forms(&self) -> Vec<Pk3> {
        let readings = Language::WESTERN.map(|language| self.old.read_as(language));
        let others = readings.iter().filter(|&other| *other != self.old);
        others.flat_map(convert).map(|other| other.pk3).collect()
    }

    /// Its new record, if it is to be stored.
    pub fn chosen(&self) -> Option<Pk3> {
        self.result().filter(|_| self.ticked)
    }

    pub fn result(&self) -> Option<Pk3> {
        match self.native {
            Some(Ok(native)) => Some(native.pk3),
            _ => self.new.ok().map(|new| new.pk3),
        }
    }

    pub fn toggle(&mut self, ui: &mut Ui) {
        let allowed = self.new.is_ok();
        self.ticked ^= allowed;
        ui.sound(if allowed {
            Sound::Cursor
        } else {
            Sound::Refuse
        });
    }

    pub fn look(&self) -> Look {
        match self.old.species() {
            _ if self.old.is_egg() => Look::EGG,
            Some(species) => Look::new(species, self.old.dvs().unown_letter(), self.old.is_shiny()),
            None => Look::SUBSTITUTE,
        }
    }
}

/// All start ticked, but for those that are refused, in doubt or in the boxes already.
pub fn from_party(vault: &Vault, collected: &Collected) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(6);
    for record in collected.party.records() {
        let mut candidate = Candidate::new(&record, collected.language);
        if !collected.checked {
            let contradiction = record.contradiction();
            candidate.trust = contradiction.map_or(Trust::OneCopy, Trust::Contradicts);
            candidate.ticked &= contradiction.is_none();
        }
        candidates.push(candidate);
    }
    look_up(vault, &mut candidates);
    candidates
}

/// Lets the player choose the method for the whole party.
pub fn change_method(ui: &mut Ui, candidates: &mut [Candidate]) -> Option<()> {
    let method = screens::native::choose_method(ui)?;
    let faithful = candidates.iter().flat_map(|it| it.new.map(|new| new.pk3));
    let mut found = match method {
        Method::Faithful => Vec::new(),
        Method::Native => screens::native::search(ui, &Vec::from_iter(faithful))?,
    }
    .into_iter();
    for candidate in candidates.iter_mut().filter(|it| it.new.is_ok()) {
        candidate.native = found.next();
    }
    Some(())
}

/// Unticks those that the save holds already.
pub fn look_up(vault: &Vault, candidates: &mut [Candidate]) {
    let Ok(store) = vault.store() else { return };
    let forms: Vec<_> = candidates.iter().map(Candidate::other_forms).collect();
    let newcomers = candidates.iter().zip(&forms);
    let newcomers = newcomers.filter_map(|(candidate, other_forms)| {
        let pokemon = &candidate.new.as_ref().ok()?.pk3;
        Some(Newcomer {
            pokemon,
            other_forms,
        })
    });
    let found = store.presence(newcomers, &mut || ());
    let converted = candidates.iter_mut().filter(|each| each.new.is_ok());
    for (candidate, presence) in converted.zip(found) {
        candidate.ticked &= !presence.is_held();
        candidate.presence = presence;
    }
}
