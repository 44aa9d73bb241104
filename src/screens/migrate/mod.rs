//! Migration: a guide to the link, a review of each Pokémon, the choice, and where they went.

pub(super) mod advice;
mod candidate;
mod compare;
mod guide;
mod roster;
mod scene;

use alloc::{format, vec::Vec};

use cable::{Party, Problem};
use rules::WesternLanguage;

use self::candidate::Candidate;
use crate::{
    device::serial,
    storage::Vault,
    ui::{Song, Ui},
};

/// `language` is what a game that is not Japanese is taken to speak. The player may change it here.
#[inline(never)]
pub fn run(ui: &mut Ui, vault: &mut Vault, language: &mut WesternLanguage) {
    serial::listen();
    ui.music(Song::Link);
    let mut stored = false;
    loop {
        let warning = warning(vault);
        let Some(party) = guide::run(ui, language, &mut stored, warning) else {
            return serial::rest();
        };
        stored |= review(ui, vault, &party, *language);
    }
}

/// Why a visit would be in vain, said before the player makes it.
fn warning(vault: &Vault) -> Option<&'static str> {
    if !vault.is_writable() {
        Some("Cannot save")
    } else {
        (vault.free_places() == 0).then_some("Boxes full")
    }
}

/// Says whether any Pokémon was stored.
#[inline(never)]
fn review(ui: &mut Ui, vault: &mut Vault, party: &Party, language: WesternLanguage) -> bool {
    let mut candidates = candidate::from_party(vault, party, language);
    if let Some(problem @ Problem::PulledInMail) = serial::status().problem {
        let advice = advice::for_problem(problem);
        ui.message(&format!("{}. {}", advice.heading, advice.text));
    }
    let mut page = 0;
    while compare::run(ui, &mut candidates, page) {
        while roster::choose(ui, &mut candidates) {
            let newcomers: Vec<_> = candidates.iter().filter_map(Candidate::chosen).collect();
            if newcomers.is_empty() {
                return false;
            }
            if let Some(places) = vault.deposit(ui, &newcomers) {
                roster::show_places(ui, &newcomers, &places);
                return true;
            }
        }
        page = candidates.len() - 1;
    }
    false
}
