//! Tells the player what to do on the Game Boy, until a party arrives.

use alloc::{boxed::Box, format};

use assets::backdrop;
use cable::{Party, Problem, Stage, Status};
use rules::WesternLanguage;

use super::{
    advice::{self, Advice},
    scene::Scene,
};
use crate::{
    device::serial,
    ui::{Button, Colour, LINE, Rect, Sound, Ui, text_width, wrap},
};

const STEPS: [&str; 5] = ["Link", "Save", "Seat", "Copy", "Leave"];
const STEP_BAR: Rect = Rect::new(0, 16, 240, 12);
const HEADING: Rect = Rect::new(58, 52, 110, 33);
const TEXT: Rect = Rect::new(2, 90, 236, 57);
const GAUGE: Rect = Rect::new(HEADING.x + 8, HEADING.y + 19, HEADING.w - 16, 8);
/// After this long in one stage, the guide says what to try.
const PATIENCE_FRAMES: u32 = 20 * 60;

/// `None` if the player left. `stored` says that this visit has put Pokémon in the boxes, and is
/// cleared when the next begins. `warning` goes in the title bar.
#[inline(never)]
pub fn run(
    ui: &mut Ui,
    language: &mut WesternLanguage,
    stored: &mut bool,
    warning: Option<&str>,
) -> Option<Box<Party>> {
    ui.enter("migrate", &backdrop::LINK);
    ui.title("Migrate from a Game Boy", warning.unwrap_or_default());
    draw_hints(ui, *language);
    let scene = Scene::new(ui);
    let (mut stage, mut since) = (serial::status().stage, ui.time());
    let mut shown = None;
    loop {
        let status = serial::status();
        if core::mem::replace(&mut stage, status.stage) != stage {
            since = ui.time();
        }
        *stored &= stage != Stage::Desk;
        let advice = advise(&status, *stored, ui.time().wrapping_sub(since));
        if shown.replace(advice) != Some(advice) {
            draw_steps(ui, stage);
            draw_advice(ui, advice, &status);
        }
        if stage == Stage::Receiving {
            let (bytes, all) = (status.block_bytes.into(), Status::BLOCK_BYTES.into());
            ui.bar(GAUGE, bytes, all, Colour::Green);
        }
        scene.animate(ui, stage, status.problem.is_some_and(breaks_link));
        ui.frame();
        if let Some(party) = serial::take_party() {
            agb::println!("party received");
            ui.sound(Sound::Go);
            return Some(Box::new(party));
        }
        if ui.backed() {
            return None;
        }
        let mut index = *language as usize;
        if ui.step(
            &mut index,
            WesternLanguage::ALL.len(),
            Button::Left,
            Button::Right,
        ) {
            *language = WesternLanguage::ALL[index];
            draw_hints(ui, *language);
        }
    }
}

fn advise(status: &Status, stored: bool, waited: u32) -> Advice {
    let overdue = waited > PATIENCE_FRAMES && !(stored && status.stage == Stage::Searching);
    let trouble = status.problem.map(advice::for_problem);
    trouble
        .or_else(|| advice::for_long_wait(status.stage).filter(|_| overdue))
        .unwrap_or_else(|| advice::for_stage(status.stage, stored))
}

fn breaks_link(problem: Problem) -> bool {
    use Problem::*;
    matches!(problem, PulledInParty | PulledInMail | PulledInMenu)
}

fn draw_hints(ui: &mut Ui, language: WesternLanguage) {
    let game = format!("Game: {} (or Japanese)", language.name());
    ui.hints(&[("B", "Cancel"), ("←→", &game)]);
}

fn draw_steps(ui: &mut Ui, stage: Stage) {
    let reached = match stage {
        Stage::Searching => 0,
        Stage::Desk => 1,
        Stage::Room => 2,
        Stage::Console | Stage::Receiving => 3,
        Stage::Menu => 4,
    };
    ui.fill(STEP_BAR, Colour::Ink);
    let width = STEP_BAR.w / STEPS.len() as i32;
    for (step, name) in STEPS.into_iter().enumerate() {
        let cell = Rect::new(step as i32 * width, STEP_BAR.y, width, STEP_BAR.h);
        let (mark, colour) = match step.cmp(&reached) {
            core::cmp::Ordering::Less => ("✓", Colour::Sky),
            core::cmp::Ordering::Equal => ("▶", Colour::Ink),
            core::cmp::Ordering::Greater => ("·", Colour::Grey),
        };
        if step == reached {
            ui.rounded(cell.inset(1, 1), Colour::Gold);
        }
        let x = cell.centre() - (text_width(mark) + 2 + text_width(name)) / 2;
        let x = ui.mark(x, cell.y, colour, mark);
        ui.mark(x + 2, cell.y, colour, name);
    }
}

fn draw_advice(ui: &mut Ui, advice: Advice, status: &Status) {
    let inside = ui.panel(HEADING);
    let mut colour = Colour::White;
    if status.problem.is_some() {
        ui.sound(Sound::Refuse);
        ui.outline(HEADING.inset(1, 1), Colour::Red);
        colour = Colour::Gold;
    }
    let fills_panel = matches!(status.stage, Stage::Console | Stage::Receiving)
        || wrap(advice.heading, inside.w).count() > 1;
    let top = inside.y + if fills_panel { 1 } else { 7 };
    for (row, line) in wrap(advice.heading, inside.w).enumerate() {
        ui.text_centred(inside.centre(), top + row as i32 * LINE, colour, line);
    }
    let inside = ui.window(TEXT);
    ui.paragraph(inside.below(1), Colour::Ink, advice.text);
}
