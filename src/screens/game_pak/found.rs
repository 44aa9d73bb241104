//! Whose save the Game Pak holds, before anything is written to it.

use alloc::{format, string::ToString};

use assets::backdrop;
use save::gen3::{SlotState, Store};

use super::scene::{FOOT, SIDE, Scene};
use crate::{
    device::flash::Chip,
    storage::GamePak,
    ui::{Colour, Ui},
};

/// Says whether this is the save that the player means.
#[inline(never)]
pub fn show(ui: &mut Ui, pak: &GamePak) -> bool {
    let Ok(store) = pak.vault.store() else {
        return false;
    };
    ui.enter("found", &backdrop::LINK);
    ui.title(
        &format!("Found Pokémon {}", pak.retail.name),
        pak.retail.language,
    );
    ui.hints(&[("A", "Use this save"), ("B", "Another Game Pak")]);
    Scene::new(ui);
    let inside = ui.window(SIDE).below(5);
    let fields = [
        ("Trainer", pak.trainer.name.to_string()),
        ("ID No.", format!("{:05}", pak.trainer.id)),
        ("Pokédex", format!("{} caught", store.pokedex_counts().1)),
        ("Boxes", format!("{} places free", store.free_places())),
    ];
    for (index, (label, value)) in fields.iter().enumerate() {
        ui.field(inside.row(index, 15), label, value);
    }
    let inside = ui.window(FOOT).below(1);
    ui.paragraph(inside, Colour::Ink, remark(store));
    ui.wait_for_dismissal()
}

fn remark(store: &Store<Chip>) -> &'static str {
    if store.slots().contains(&SlotState::Damaged) {
        "One of this save's two copies is damaged. The whole one is used, as the game would, and copying mends the other."
    } else if !store.has_national_dex() {
        "No National Pokédex yet. Species from other regions are stored safely, but may not trade or evolve until you have it."
    } else {
        "Pokémon go to the first free places in the PC, and into the Pokédex. Nothing else in the save changes."
    }
}
