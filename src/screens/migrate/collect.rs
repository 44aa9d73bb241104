//! Guides the player until the party has come twice the same.

use alloc::boxed::Box;

use cable::{Copies, Party, Stage};
use pokemon::Language;

use super::{advice::Errand, guide::Guide, speech::Speech};
use crate::{
    device::serial::game_boy,
    ui::{Button, Sound, Ui},
};

pub struct Collected {
    pub party: Party,
    /// A second copy agreed with it.
    pub checked: bool,
    pub language: Language,
}

/// `None` if the player left. `stored` says that this visit has put Pokémon in the boxes, and is
/// cleared when the next begins. `warning` goes in the title bar.
#[inline(never)]
pub fn run(
    ui: &mut Ui,
    speech: &mut Speech,
    stored: &mut bool,
    warning: Option<&str>,
) -> Option<Box<Collected>> {
    const ONE_COPY: Option<(&str, &str)> = Some(("SELECT", "Use one copy"));
    let mut guide = Guide::open(ui, "migrate");
    ui.title("Migrate from a Game Boy", warning.unwrap_or_default());
    speech.draw_hints(ui, None, ONE_COPY);
    let (mut copies, mut errand) = (Copies::default(), Errand::Send);
    loop {
        *stored &= game_boy::status().stage != Stage::Desk;
        guide.show(ui, if *stored { Errand::Leave } else { errand });
        if let Some(party) = game_boy::take_party() {
            agb::println!("party received");
            ui.end_animation();
            ui.sound(Sound::Go);
            speech.hear(&party);
            copies.add(party);
            (*stored, errand) = (false, Errand::after(&copies));
            speech.draw_hints(ui, copies.latest(), ONE_COPY);
        }
        let checked = copies.agreed().is_some();
        if let Some(party) = copies.latest()
            && (checked || ui.pressed(Button::Select))
        {
            return Some(Box::new(Collected {
                party: party.clone(),
                checked,
                language: speech.language(),
            }));
        } else if ui.backed() {
            return None;
        } else if speech.step(ui) {
            speech.draw_hints(ui, copies.latest(), ONE_COPY);
        }
    }
}
