//! The move menu, and the choice of a target.

use alloc::{format, string::String, vec::Vec};

use assets::picture;
use battle::{Battle, Choice, MoveSlot, Seat};
use narration::{MoveFacts, explain};

use super::{
    messages::ask,
    stage::{Stage, WINDOW},
};
use crate::ui::{self, Button, Colour, LINE, Motion, Rect, Sound, Ui};

const GRID: Rect = WINDOW.inset(3, 3);
const DETAILS: Rect = Rect::new(2, WINDOW.y + 29, 236, 13);
/// Over the player's own figures, so that the foes and every HP box stay in view.
const HELP: Rect = Rect::new(2, 39, 119, 63);

struct Menu<'a> {
    battle: &'a Battle,
    seat: Seat,
    /// Each move with its slot.
    moves: Vec<(u8, MoveSlot, MoveFacts)>,
}

/// `None` if B was pressed.
pub fn choose(
    ui: &mut Ui,
    stage: &mut Stage,
    battle: &Battle,
    seat: Seat,
    cursor: &mut usize,
) -> Option<Choice> {
    if battle.must_struggle(seat) {
        stage.tell(ui, "No move can be used, so it will have to Struggle.");
        return Some(Choice::Struggle);
    }
    let fighter = battle.fighter(seat)?;
    let build = &battle.party(seat.side())[usize::from(fighter.member)].build;
    let slots = (0..)
        .zip(fighter.moves)
        .filter_map(|(slot, known)| Some((slot, known?)));
    let moves = slots
        .map(|(slot, known)| {
            (
                slot,
                known,
                MoveFacts::of(known.move_, build, battle.weather()),
            )
        })
        .collect();
    let menu = Menu {
        battle,
        seat,
        moves,
    };
    *cursor = (*cursor).min(menu.moves.len().checked_sub(1)?);
    loop {
        let chosen = menu.run(ui, stage, cursor);
        ui.sprite_mut(stage.props.badge).visible = false;
        stage.draw_scene(ui);
        let (slot, known, facts) = &menu.moves[chosen?];
        if let Err(refusal) = battle.check_move(seat, *slot) {
            ui.sound(Sound::Refuse);
            stage.tell(ui, &stage.cast().refusal(seat, refusal));
            continue;
        }
        let mut targets: Vec<Seat> = battle.targets(seat, *slot).collect();
        targets.sort_by_key(|target| target.side() == seat.side());
        let target = match targets[..] {
            [] => None,
            [only] => Some(only),
            _ => match menu.aim(ui, stage, &targets, known.move_.name(), facts) {
                None => continue,
                target => target,
            },
        };
        return Some(Choice::Move {
            slot: *slot,
            target,
        });
    }
}

fn draw_help(ui: &mut Ui, text: &str) {
    let lines = ui::wrap(text, HELP.w - 6).count() as i32;
    let area = HELP.below(HELP.h - lines * LINE - 3);
    ui.fill(HELP, Colour::Clear);
    ui.rounded(area, Colour::Navy);
    ui.paragraph(area.inset(3, 1), Colour::White, text);
}

impl Menu<'_> {
    fn run(&self, ui: &mut Ui, stage: &mut Stage, cursor: &mut usize) -> Option<usize> {
        ui.window(WINDOW);
        (0..self.moves.len()).for_each(|index| self.draw_cell(ui, index, index == *cursor));
        self.draw_details(ui, stage, *cursor);
        ui.hints(&[("A", "Use"), ("SELECT", "Help on or off"), ("B", "Back")]);
        ask("move");
        loop {
            stage.idle(ui, self.seat);
            let before = *cursor;
            if ui.backed() {
                return None;
            } else if ui.confirmed() {
                return Some(*cursor);
            } else if ui.pressed(Button::Select) {
                stage.explains_moves ^= true;
                stage.draw_scene(ui);
                self.draw_details(ui, stage, *cursor);
            } else if ui.step_in_grid(cursor, self.moves.len(), 2) {
                self.draw_cell(ui, before, false);
                self.draw_cell(ui, *cursor, true);
                self.draw_details(ui, stage, *cursor);
            }
        }
    }

    fn draw_cell(&self, ui: &mut Ui, index: usize, selected: bool) {
        let (slot, known, _) = &self.moves[index];
        let width = GRID.w / 2;
        let cell = Rect {
            x: GRID.x + index as i32 % 2 * width,
            w: width,
            ..GRID.row(index / 2, 13)
        };
        let line = ui.row(cell, selected);
        let usable = self.battle.check_move(self.seat, *slot).is_ok();
        let end = ui.text(
            line.x,
            line.y,
            if usable { Colour::Ink } else { Colour::Muted },
            known.move_.name(),
        );
        if !usable {
            ui.fill(
                Rect::new(line.x - 1, line.y + 5, end - line.x + 1, 1),
                Colour::Red,
            );
        }
        let low = known.pp <= known.max_pp / 4;
        let pp = format!("{}/{}", known.pp, known.max_pp);
        let start = ui.text_right(
            line.right(),
            line.y,
            if low { Colour::Red } else { Colour::Muted },
            &pp,
        );
        ui.check_fit(end <= start, known.move_.name());
    }

    fn draw_details(&self, ui: &mut Ui, stage: &Stage, index: usize) {
        let (_, known, facts) = &self.moves[index];
        if stage.explains_moves {
            draw_help(ui, &explain::move_(known.move_));
        }
        let y = DETAILS.y + 1;
        ui.fill(DETAILS, Colour::Navy);
        Stage::show(
            ui,
            stage.props.badge,
            ui::badge(facts.type_),
            (DETAILS.x + 2, y),
        );
        agb::println!("move {}", known.move_.name());
        ui.text(DETAILS.x + 38, y, Colour::White, &facts.power_label());
        ui.text(DETAILS.x + 104, y, Colour::White, &facts.accuracy_label());
        let effects: String = self
            .seat
            .side()
            .other()
            .seats()
            .into_iter()
            .filter_map(|foe| self.effect(facts, foe))
            .flat_map(|effect| [" ", effect])
            .collect();
        if !effects.is_empty() {
            ui.text_right(
                DETAILS.right() - 4,
                y,
                Colour::Gold,
                &format!("Effect{effects}"),
            );
        }
    }

    fn effect(&self, facts: &MoveFacts, target: Seat) -> Option<&'static str> {
        let ability = self.battle.revealed_ability(target);
        facts.effect_label_with(self.battle.fighter(target)?.types, ability)
    }

    fn aim(
        &self,
        ui: &mut Ui,
        stage: &mut Stage,
        targets: &[Seat],
        move_name: &str,
        facts: &MoveFacts,
    ) -> Option<Seat> {
        let pointer = stage.props.badge;
        ui.hints(&[("←→", "Target"), ("A", "Use"), ("B", "Back")]);
        let mut cursor = 0;
        self.draw_target(ui, stage, targets[cursor], move_name, facts);
        ask("target");
        ui.sprite_mut(pointer).motion = Motion::Hop(-2);
        let target = loop {
            let (x, y) = stage.heart(targets[cursor]);
            Stage::show(ui, pointer, &picture::STAT_DOWN, (x, y - 28));
            stage.spotlight(ui, Some(targets[cursor]));
            stage.idle(ui, targets[cursor]);
            if ui.backed() {
                break None;
            } else if ui.confirmed() {
                break Some(targets[cursor]);
            } else if ui.step(&mut cursor, targets.len(), Button::Left, Button::Right) {
                self.draw_target(ui, stage, targets[cursor], move_name, facts);
            }
        };
        let pointer = ui.sprite_mut(pointer);
        (pointer.visible, pointer.motion) = (false, Motion::Still);
        stage.spotlight(ui, None);
        target
    }

    fn draw_target(
        &self,
        ui: &mut Ui,
        stage: &Stage,
        target: Seat,
        move_name: &str,
        facts: &MoveFacts,
    ) {
        let inside = ui.window(WINDOW);
        ui.text(
            inside.x,
            inside.y,
            Colour::Muted,
            &format!("Aim {move_name} at…"),
        );
        let whose = match target {
            _ if target == self.seat => "Itself,",
            _ if target == self.seat.ally() => "Your ally",
            _ => "Foe",
        };
        let line = ui.row(inside.below(15).row(0, 17), true);
        ui.text(
            line.x,
            line.y,
            Colour::Ink,
            &format!("{whose} {}", stage.cast().0[target as usize].name),
        );
        if let Some(effect) = self.effect(facts, target) {
            ui.text_right(
                line.right() - 2,
                line.y,
                Colour::Navy,
                &format!("Effect {effect}"),
            );
        }
    }
}
