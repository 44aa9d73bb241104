//! Offers back the Pokémon that only a damaged slot holds, before a save overwrites it.

use alloc::{format, string::String, vec::Vec};

use pokemon::Pk3;
use save::gen3::{BOX_COUNT, BOX_SIZE};

use super::Vault;
use crate::ui::{self, Ui};

/// As many as there is memory for.
const MOST: usize = if crate::MULTIBOOT {
    2 * BOX_SIZE
} else {
    BOX_COUNT * BOX_SIZE
};
const NAMED: usize = 3;

impl Vault {
    pub(super) fn stranded(&self) -> Vec<Pk3> {
        let store = self.store().ok().filter(|_| self.may_strand);
        store.map_or(Vec::new(), |store| store.stranded(MOST + 1, &mut || {}))
    }

    /// Says whether the spare slot may now be overwritten.
    #[inline(never)]
    pub fn offer_rescue(&mut self, ui: &mut Ui) -> bool {
        let stranded = self.stranded();
        let count = stranded.len();
        if count == 0 {
            self.may_strand = false;
            return true;
        }
        let fit = count <= self.free_places().min(MOST);
        let question = format!(
            "The save's damaged copy holds Pokémon that the loaded one lacks: {}. Saving will overwrite it.{}",
            roll_call(&stranded),
            if fit {
                ""
            } else {
                " They do not all fit here, so keep a dump of the save first."
            }
        );
        let choices = ["Get them back", "Do not save for now", "Let them go"];
        let first = usize::from(!fit);
        match ui.choose(&question, &choices[first..]).map(|at| at + first) {
            Some(0) => self.may_strand = !self.take_back(ui, &stranded),
            Some(2) => {
                let warning = "They will be gone for good. Really let them go?";
                self.may_strand = !ui.confirm(warning, "No, keep them", "Yes, let them go");
            }
            _ => {}
        }
        !self.may_strand
    }

    pub(super) fn take_back(&mut self, ui: &mut Ui, stranded: &[Pk3]) -> bool {
        // Failed tries may have overwritten the slot, so this list is all that is left of them.
        self.may_strand = false;
        let mut saved = None;
        while saved.is_none() {
            saved = self.save_deposit(ui, &stranded[..stranded.len().min(MOST)]);
            let warning = "Unless a save succeeds, these Pokémon may be lost.";
            if saved.is_none() && ui.confirm(warning, "Try again", "Give up") {
                return false;
            }
        }
        ui.message(&format!("Back in the boxes: {}.", roll_call(stranded)));
        true
    }
}

fn roll_call(stranded: &[Pk3]) -> String {
    let name = |pokemon: &Pk3| match pokemon.is_egg() {
        true => "an Egg".into(),
        false => ui::name(pokemon.nickname()),
    };
    let names = Vec::from_iter(stranded.iter().take(NAMED).map(name)).join(", ");
    match stranded.len() {
        ..=NAMED => names,
        count if count <= MOST => format!("{names} and {} more", stranded.len() - NAMED),
        _ => format!("{names} and many more"),
    }
}
