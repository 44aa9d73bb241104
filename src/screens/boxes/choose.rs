//! Ticking Pokémon in the boxes, to copy them elsewhere.

use alloc::{format, vec::Vec};

use pokemon::Pk3;

use super::{Action, Browser, Mark, Purpose, Shelf};
use crate::{
    storage::Vault,
    ui::{Button, Sound, Ui},
};

/// One to `most` records, in the order ticked. `None` if the player went back.
#[inline(never)]
pub fn choose_many(ui: &mut Ui, vault: &Vault, most: usize) -> Option<Vec<Pk3>> {
    let shelves = Shelf::stocked(vault);
    if shelves.is_empty() {
        ui.message("The boxes are empty. Migrate some Pokémon first.");
        return None;
    }
    let mut browser = Browser::new(shelves);
    let mut chosen: Vec<Pk3> = Vec::new();
    loop {
        let position = |record| chosen.iter().position(|other| Some(*other) == record);
        let purpose = Purpose {
            screen: "choose",
            title: &format!("Chosen: {} of {most}", chosen.len()),
            hints: &[(Button::A, "Tick"), (Button::Start, "Done")],
            mark: &|_, resident| {
                position(resident.subject.record).map_or(Mark::Plain, |_| Mark::Ticked("Chosen"))
            },
            loans: None,
            carried: None,
        };
        match browser.browse(ui, vault, &purpose) {
            Action::Back => return None,
            Action::Start if chosen.is_empty() => ui.message("Tick at least one Pokémon with A."),
            Action::Start => {
                ui.sound(Sound::Confirm);
                return Some(chosen);
            }
            Action::Choose => {
                let Some(record) = browser.resident(ui).and_then(|it| it.subject.record) else {
                    continue;
                };
                match position(Some(record)) {
                    Some(index) => drop(chosen.remove(index)),
                    None if chosen.len() < most => chosen.push(record),
                    None => ui.message(&format!(
                        "Only {most} can go at a time. Press START to go on."
                    )),
                }
            }
        }
    }
}
