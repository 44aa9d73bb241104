//! Ticking Pokémon in the boxes, to copy them elsewhere.

use alloc::{format, vec::Vec};

use pokemon::Pk3;

use super::{
    browser::Browser,
    purpose::{Action, Purpose},
    shelf::Shelf,
};
use crate::{
    storage::{self, Vault},
    ui::Ui,
};

/// What `pack` makes of one to `most` records, in the order ticked. `None` if the player went back.
#[inline(never)]
pub fn choose_many(
    ui: &mut Ui,
    vault: &Vault,
    most: usize,
    pack: fn(&mut Ui, Vec<Pk3>) -> Option<Vec<Pk3>>,
) -> Option<Vec<Pk3>> {
    let shelves = Shelf::stocked(vault);
    if shelves.is_empty() {
        ui.message("The boxes are empty. Migrate some Pokémon first.");
        return None;
    }
    let mut browser = Browser::new(shelves);
    loop {
        let count = browser.tick_count();
        let send = format!("Send the {count} ticked");
        let purpose = Purpose {
            screen: "choose",
            title: &match count {
                0 => "Tick who goes".into(),
                _ => format!("START sends {count}"),
            },
            choose: "Tick",
            most_ticks: most,
            commands: &[&*send][..count.min(1)],
            ..Purpose::default()
        };
        match browser.browse(ui, vault, &purpose) {
            Action::Ticked => {}
            Action::Choose => browser.tick(ui, vault, most),
            Action::Back => {
                let question = format!("Leave, and forget the {count} that you ticked?");
                if count == 0 || ui.confirm(&question, "Keep choosing", "Leave") {
                    return None;
                }
            }
            Action::Command(_) => {
                ui.frame();
                let chosen: Vec<Pk3> = browser
                    .ticked(vault)
                    .filter_map(|it| it.subject.record)
                    .collect();
                if storage::accepts_plain_hatchlings(ui, &chosen)
                    && let Some(parcel) = pack(ui, chosen)
                {
                    return Some(parcel);
                }
                browser.invalidate();
            }
        }
    }
}
