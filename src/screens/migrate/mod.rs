//! Migration: a guide to the link, a review of each Pokémon, the choice, and where they went.

pub(super) mod advice;
pub(super) mod candidate;
pub(super) mod cards;
mod collect;
pub(super) mod compare;
pub(super) mod guide;
pub(super) mod notes;
mod roster;
mod scene;
pub(super) mod speech;

use alloc::vec::Vec;

use rules::WesternLanguage;

use self::{candidate::Candidate, collect::Collected, speech::Speech};
use crate::{
    device::serial::game_boy,
    storage::Vault,
    ui::{Song, Ui},
};

/// `language` is what a game that is not Japanese is taken to speak. The player may change it here.
#[inline(never)]
pub fn run(ui: &mut Ui, vault: &mut Vault, language: &mut WesternLanguage) {
    game_boy::listen();
    ui.music(Song::Link);
    let (mut speech, mut stored) = (Speech::new(*language), false);
    loop {
        let warning = warning(vault);
        let Some(collected) = collect::run(ui, &mut speech, &mut stored, warning) else {
            *language = speech.setting;
            ui.fade_out();
            return game_boy::rest();
        };
        stored = review(ui, vault, &collected);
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
fn review(ui: &mut Ui, vault: &mut Vault, collected: &Collected) -> bool {
    // First, since what it brings back may be this very party, from a save that was cut off.
    vault.offer_rescue(ui);
    ui.fade_out();
    let mut candidates = candidate::from_party(vault, collected);
    let mut page = 0;
    while compare::run(ui, &mut candidates, page) {
        while roster::choose(ui, &mut candidates, collected.checked) {
            let newcomers: Vec<_> = candidates.iter().filter_map(Candidate::chosen).collect();
            if newcomers.is_empty() {
                return false;
            }
            if let Some(places) = vault.deposit(ui, &newcomers) {
                roster::show_places(ui, &newcomers, &places, collected.checked);
                return true;
            }
        }
        page = candidates.len() - 1;
    }
    false
}
