//! Tells the player what to do on the Game Boy.

use assets::backdrop;
use cable::{Generation, Problem, Stage, Status};

use super::{
    advice::{self, Advice, Errand},
    scene::Scene,
};
use crate::{
    device::serial::game_boy,
    ui::{Colour, LINE, Rect, Sound, Ui, text_width, wrap},
};

const STEPS: [&str; 6] = ["Link", "Save", "Seat", "Copy", "Check", "Leave"];
const STEP_BAR: Rect = Rect::new(0, 16, 240, 12);
const HEADING: Rect = Rect::new(58, 52, 110, 33);
const TEXT: Rect = Rect::new(2, 90, 236, 57);
const GAUGE: Rect = Rect::new(HEADING.x + 8, HEADING.y + 19, HEADING.w - 16, 8);
/// Generation 1 has no mail block.
const GENERATION_1_BYTES: u16 = 650;
/// After this long in one stage, the guide says what to try.
const PATIENCE_FRAMES: u32 = 20 * 60;

/// The steps, the picture and the advice. The title and the hints are the caller's.
pub struct Guide {
    scene: Scene,
    stage: Stage,
    since: u32,
    shown: Option<Advice>,
    /// The stage that the picture shows, and whether with a broken cable.
    pictured: Option<(Stage, bool)>,
    pub trading: bool,
}

impl Guide {
    pub fn open(ui: &mut Ui, screen: &str) -> Self {
        ui.enter(screen, &backdrop::LINK);
        Self {
            scene: Scene::new(ui),
            stage: game_boy::status().stage,
            since: ui.time(),
            shown: None,
            pictured: None,
            trading: false,
        }
    }

    /// Shows one frame.
    pub fn show(&mut self, ui: &mut Ui, errand: Errand) {
        let (status, generation) =
            game_boy::with_receiver(|link| (link.status(), link.generation()));
        let stage = status.stage;
        if core::mem::replace(&mut self.stage, stage) != stage {
            self.since = ui.time();
            ui.end_animation();
        }
        let overdue = ui.time().wrapping_sub(self.since) > PATIENCE_FRAMES;
        let generation = generation.unwrap_or(Generation::Two);
        let trouble = status.problem.map(advice::for_problem);
        let advice = trouble
            .or_else(|| advice::for_long_wait(stage, generation, errand).filter(|_| overdue))
            .unwrap_or_else(|| advice::for_stage(stage, generation, errand));
        if self.shown.replace(advice) != Some(advice) {
            draw_steps(ui, stage, errand, self.trading);
            draw_advice(ui, advice, &status);
        }
        if stage == Stage::Receiving {
            let all = match generation {
                Generation::One => GENERATION_1_BYTES,
                Generation::Two => Status::BLOCK_BYTES,
            };
            ui.bar(GAUGE, status.block_bytes.into(), all.into(), Colour::Green);
        }
        let broken = status.problem.is_some_and(breaks_link);
        if self.pictured.replace((stage, broken)) != Some((stage, broken)) {
            self.scene.show(ui, stage, broken);
        }
        ui.frame();
    }
}

fn breaks_link(problem: Problem) -> bool {
    use Problem::*;
    matches!(problem, PulledInParty | PulledInMail | PulledInMenu)
}

fn draw_steps(ui: &mut Ui, stage: Stage, errand: Errand, trading: bool) {
    let reached = match (stage, errand) {
        (Stage::Searching, _) => 0,
        (Stage::Desk, _) => 1,
        (Stage::Room, Errand::Send) => 2,
        (_, Errand::Send) => 3,
        (_, Errand::SendAgain(_)) => 4,
        (_, Errand::Leave | Errand::Trade(_)) => 5,
    };
    ui.fill(STEP_BAR, Colour::Ink);
    let width = STEP_BAR.w / STEPS.len() as i32;
    for (step, name) in STEPS.into_iter().enumerate() {
        let name = if step == 5 && trading { "Trade" } else { name };
        let cell = Rect::new(step as i32 * width, STEP_BAR.y, width, STEP_BAR.h);
        let (mark, colour) = match step.cmp(&reached) {
            core::cmp::Ordering::Less => ("✓", Colour::Sky),
            core::cmp::Ordering::Equal => ("▶", Colour::Ink),
            core::cmp::Ordering::Greater => ("·", Colour::Grey),
        };
        if step == reached {
            ui.rounded(cell.inset(0, 1), Colour::Gold);
        }
        let x = cell.centre() - (text_width(mark) + text_width(name)) / 2;
        let x = ui.mark(x, cell.y, colour, mark);
        ui.mark(x + 1, cell.y, colour, name);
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
