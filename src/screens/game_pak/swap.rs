//! Asks for the Game Pak, and says why one is refused. The slot is left alone until A is pressed.

use assets::backdrop;

use super::scene::{FOOT, SIDE, Scene};
use crate::{
    storage::{GamePak, Refusal},
    ui::{Colour, Sound, Ui},
};

const STEPS: [&str; 4] = [
    "Leave the power on.",
    "Pull out the cartridge.",
    "Push your game in, straight.",
    "Press A.",
];

/// `None` if the player went back.
#[inline(never)]
pub fn run(ui: &mut Ui) -> Option<GamePak> {
    ui.enter("swap", &backdrop::LINK);
    ui.title("Swap cartridges", "Safe to swap now");
    ui.hints(&[("A", "Read the Game Pak"), ("B", "Back")]);
    let scene = Scene::new(ui);
    let inside = ui.window(SIDE).below(5);
    for (index, (number, step)) in ["1", "2", "3", "4"].into_iter().zip(STEPS).enumerate() {
        let row = inside.row(index, 15);
        ui.tag(row.x, row.y, Colour::Blue, Colour::White, number);
        ui.text(row.x + 12, row.y, Colour::Ink, step);
    }
    let inside = ui.window(FOOT).below(1);
    let comfort = "If your game is in already, just press A. Should the console restart as you swap, nothing is lost: begin again.";
    ui.paragraph(inside, Colour::Ink, comfort);
    loop {
        scene.animate(ui);
        ui.frame();
        if ui.backed() {
            return None;
        } else if ui.confirmed() {
            ui.title("Swap cartridges", "Reading…");
            ui.frame();
            match GamePak::open() {
                Ok(pak) => return Some(pak),
                Err(refusal) => refuse(ui, &refusal),
            }
        }
    }
}

fn refuse(ui: &mut Ui, refusal: &Refusal) {
    ui.sound(Sound::Refuse);
    ui.title("Swap cartridges", "Safe to swap now");
    let inside = ui.window(SIDE).below(6);
    ui.outline(SIDE.inset(1, 1), Colour::Red);
    ui.rounded(inside.row(0, 15), Colour::Red);
    ui.text_centred(inside.centre(), inside.y + 2, Colour::White, refusal.cause);
    let next = "Nothing was changed.\nLeave the power on, and press A to read again.";
    ui.paragraph(inside.below(21), Colour::Ink, next);
    let inside = ui.window(FOOT).below(1);
    ui.paragraph(inside, Colour::Ink, &refusal.advice);
}
