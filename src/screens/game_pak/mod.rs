//! Into a retail Game Pak. The cartridge chooses the Pokémon and hands them to the multiboot edition,
//! which runs on from RAM while the cartridges are swapped.

mod deposit;
mod found;
pub mod home;
mod scene;
mod swap;

use alloc::{format, vec::Vec};

use assets::backdrop;
use pokemon::Pk3;

use self::scene::{Choice, Scene};
use super::{boxes, native};
use crate::{
    device::{
        flash,
        multiboot::{Image, PARCEL_CAPACITY},
    },
    storage::Storage,
    ui::{Colour, Rect, Ui},
};

const CHOICES: [Choice; 3] = [
    Choice {
        label: "Send from the boxes",
        about: "Copy Pokémon from here into a real Ruby, Sapphire, Emerald, FireRed or LeafGreen. They stay here as well.",
    },
    Choice {
        label: "Migrate by cable",
        about: "Copy a Game Boy's party straight into a real Ruby, Sapphire, Emerald, FireRed or LeafGreen.",
    },
    Choice {
        label: "Send in native form",
        about: "Copy from the boxes, altered so that later games accept them. Every loss is shown first.",
    },
];

/// The cartridge's end. Returns only if the player backs out.
#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let Some(image) = Image::find() else {
        return ui.message("This draft lacks the multiboot edition. Build with cargo xtask rom.");
    };
    storage.autosave(ui);
    let mut cursor = 0;
    let parcel = loop {
        ui.enter("game pak", &backdrop::LINK);
        ui.title("Send to a Game Pak", "");
        ui.hints(&[("↑↓", "Move"), ("A", "Choose"), ("B", "Back")]);
        if !Scene::new(ui).choose(ui, &CHOICES, &mut cursor) {
            return;
        }
        let chosen = match cursor {
            0 => boxes::choose_many(ui, &storage.vault, PARCEL_CAPACITY, move_with),
            1 => move_with(ui, Vec::new()),
            _ => boxes::choose_many(ui, &storage.vault, PARCEL_CAPACITY, |ui, chosen| {
                native::from_boxes(ui, &chosen).and_then(|forms| move_with(ui, forms))
            }),
        };
        if let Some(chosen) = chosen {
            break chosen;
        }
    };
    wait_for_the_save(ui);
    image.start(&parcel.iter().map(Pk3::to_stored).collect::<Vec<_>>())
}

/// Pulling a flash cart cuts its power, perhaps before the save has reached its card.
fn wait_for_the_save(ui: &mut Ui) {
    ui.popup(|ui| {
        let inside = ui.window(Rect::new(30, 55, 180, 36));
        let text = "Finishing the save. Leave the cartridge in for a few seconds.";
        ui.paragraph(inside, Colour::Ink, text);
        ui.hints(&[]);
        while ui.is_working_behind() || !flash::has_settled() {
            ui.frame();
        }
    });
}

/// Returns the parcel if the player agrees to leave the cartridge with it.
fn move_with(ui: &mut Ui, parcel: Vec<Pk3>) -> Option<Vec<Pk3>> {
    let company = match parcel.len() {
        0 => "".into(),
        count => format!(", with copies of {count} Pokémon"),
    };
    let question = format!(
        "Frontier Link will move into the console's memory{company}. Do not pull it out until you are told. \
         To come back here, switch off and on."
    );
    (ui.choose(&question, &["Go on", "Not now"]) == Some(0)).then_some(parcel)
}
