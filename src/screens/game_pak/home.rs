//! The multiboot edition's menu.

use alloc::format;

use assets::backdrop;
use pokemon::Pk3;
use rules::WesternLanguage;

use super::{
    deposit, found,
    scene::{Choice, Scene},
    swap,
};
use crate::{
    device::art,
    screens::{migrate, self_test},
    ui::{Song, Ui},
};

/// `parcel` holds the Pokémon that came along from the cartridge. They can go to any number of games.
pub fn run(ui: &mut Ui, parcel: &[Pk3]) -> ! {
    let send_label = format!("Send the {} Pokémon", parcel.len());
    let choices = [
        Choice {
            label: &send_label,
            about: "Copy the Pokémon that you chose into a Game Pak. To return to Frontier Link, switch off and put it back.",
        },
        Choice {
            label: "Migrate by cable",
            about: "Copy the party of a Game Boy game into Ruby, Sapphire, Emerald, FireRed or LeafGreen.",
        },
        Choice {
            label: "Self-test",
            about: "Check the cartridge, its save and the link cable. A photo of it makes a good bug report.",
        },
    ];
    let first = usize::from(parcel.is_empty());
    let (mut cursor, mut language) = (0, WesternLanguage::English);
    ui.music(Song::Link);
    if !parcel.is_empty() {
        send(ui, parcel);
    }
    loop {
        ui.enter("multiboot", &backdrop::LINK);
        ui.title(
            "Frontier Link",
            concat!("Multiboot v", env!("CARGO_PKG_VERSION")),
        );
        ui.hints(&[("↑↓", "Move"), ("A", "Choose")]);
        let scene = Scene::new(ui);
        while !scene.choose(ui, &choices[first..], &mut cursor) {}
        match first + cursor {
            0 => send(ui, parcel),
            1 => migrate_by_cable(ui, &mut language),
            _ => self_test::run_on_slot(ui),
        }
    }
}

#[inline(never)]
fn send(ui: &mut Ui, parcel: &[Pk3]) {
    while let Some(mut pak) = swap::run(ui) {
        if found::show(ui, &pak) && deposit::run(ui, &mut pak, parcel) {
            return;
        }
    }
}

#[inline(never)]
fn migrate_by_cable(ui: &mut Ui, language: &mut WesternLanguage) {
    while let Some(mut pak) = swap::run(ui) {
        art::find_game_pak_icons();
        if found::show(ui, &pak) {
            return migrate::run(ui, &mut pak.vault, language);
        }
    }
}
