//! The members of a party that has arrived, each with its conversion and the player's choice.

use alloc::vec::Vec;

use cable::{Layout, Member, Party};
use pokemon::{Converted, Language, Pk2, Pk3, Refusal, convert};
use rules::WesternLanguage;
use save::gen3::Place;
use sprites::Look;

use crate::{
    storage::Vault,
    ui::{Sound, Ui},
};

pub struct Candidate {
    pub old: Pk2,
    pub new: Result<Converted, Refusal>,
    /// Where the boxes hold it already.
    pub twin: Option<Place>,
    pub ticked: bool,
}

impl Candidate {
    /// Not inlined, so that the benchmark can time it.
    #[inline(never)]
    fn new(member: Member, language: Language) -> Self {
        let record = member.record.first_chunk();
        let record = record.expect("a party record starts with a box record");
        let old = Pk2::new(
            record,
            member.ot_name,
            member.nickname,
            member.is_egg,
            language,
        );
        Self {
            new: convert(&old),
            old,
            twin: None,
            ticked: false,
        }
    }

    /// Its new record, if it is to be stored.
    pub fn chosen(&self) -> Option<Pk3> {
        self.new.ok().filter(|_| self.ticked).map(|new| new.pk3)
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

/// All start ticked, but for those that are refused or in the boxes already.
pub fn from_party(vault: &Vault, party: &Party, western: WesternLanguage) -> Vec<Candidate> {
    let language = match (party.layout(), western) {
        (Layout::Japanese, _) => Language::Japanese,
        (_, WesternLanguage::English) => Language::English,
        (_, WesternLanguage::French) => Language::French,
        (_, WesternLanguage::Italian) => Language::Italian,
        (_, WesternLanguage::German) => Language::German,
        (_, WesternLanguage::Spanish) => Language::Spanish,
    };
    let mut candidates = Vec::with_capacity(6);
    candidates.extend(
        party
            .members()
            .map(|member| Candidate::new(member, language)),
    );
    for candidate in &mut candidates {
        if let Ok(new) = &candidate.new {
            candidate.twin = vault.find(&new.pk3);
            candidate.ticked = candidate.twin.is_none();
        }
    }
    candidates
}
