//! Asks the player what each of their Pokémon is to do.

use alloc::{format, string::String, vec::Vec};

use battle::{Battle, Choice, Request, Seat};
use narration::labels;

use super::{
    field,
    messages::ask,
    moves, party,
    stage::{Stage, WINDOW},
};
use crate::ui::{Button, Colour, Rect, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Fight,
    Switch,
    Field,
    Forfeit,
    Log,
}

const ACTIONS: [(Action, &str); 4] = [
    (Action::Fight, "Fight"),
    (Action::Switch, "Switch"),
    (Action::Field, "Field"),
    (Action::Forfeit, "Forfeit"),
];
const PROMPT: Rect = Rect { w: 134, ..WINDOW };
const MENU: Rect = Rect {
    x: PROMPT.w,
    w: WINDOW.w - PROMPT.w,
    ..WINDOW
};

enum Answer {
    Chosen(Choice),
    Back,
    Forfeit,
}

/// For each of the player's Pokémon, the move under the cursor, which stays from turn to turn.
#[derive(Default)]
pub struct Orders([usize; battle::PARTY_LIMIT]);

impl Orders {
    /// Gives the battle a choice for each of the player's seats that owes one, and returns them. `None`
    /// if the player forfeits.
    pub fn take(
        &mut self,
        ui: &mut Ui,
        stage: &mut Stage,
        battle: &mut Battle,
    ) -> Option<Vec<Choice>> {
        let seats = battle
            .choosers()
            .filter(|&seat| stage.match_.is_players(seat));
        let (seats, mut choices) = (Vec::from_iter(seats), Vec::new());
        if seats.is_empty() {
            return Some(choices);
        }
        stage.linger(ui, 1);
        while let Some(&seat) = seats.get(choices.len()) {
            match self.ask(ui, stage, battle, seat, !choices.is_empty()) {
                Answer::Chosen(choice) => match battle.choose(seat, choice) {
                    Ok(()) => choices.push(choice),
                    Err(refusal) => stage.tell(ui, &stage.cast().refusal(seat, refusal)),
                },
                Answer::Back => {
                    choices.pop();
                    battle.retract(seats[choices.len()]);
                }
                Answer::Forfeit => break,
            }
        }
        stage.reopen_messages(ui);
        (choices.len() == seats.len()).then_some(choices)
    }

    fn ask(
        &mut self,
        ui: &mut Ui,
        stage: &mut Stage,
        battle: &Battle,
        seat: Seat,
        may_go_back: bool,
    ) -> Answer {
        let forced = battle.request() != Request::Actions;
        let mut cursor = 0;
        loop {
            let action = if forced {
                Some(Action::Switch)
            } else {
                menu(ui, stage, battle, seat, &mut cursor, may_go_back)
            };
            let choice = match action {
                _ if ui.leaving => return Answer::Forfeit,
                None => return Answer::Back,
                Some(Action::Fight) => {
                    let member = battle.fighter(seat).map_or(0, |fighter| fighter.member);
                    moves::choose(ui, stage, battle, seat, &mut self.0[usize::from(member)])
                }
                Some(Action::Switch) => {
                    party::choose(ui, stage, battle, seat, forced).map(Choice::Switch)
                }
                Some(Action::Field) => {
                    field::show(ui, stage, battle, seat);
                    None
                }
                Some(Action::Log) => {
                    stage.log.show(ui);
                    stage.reopen(ui);
                    None
                }
                Some(Action::Forfeit)
                    if ui.confirm(
                        "Give up this battle? It counts as a loss.",
                        "Keep fighting",
                        "Forfeit",
                    ) =>
                {
                    return Answer::Forfeit;
                }
                Some(Action::Forfeit) => None,
            };
            if let Some(choice) = choice {
                return Answer::Chosen(choice);
            }
        }
    }
}

fn menu(
    ui: &mut Ui,
    stage: &mut Stage,
    battle: &Battle,
    seat: Seat,
    cursor: &mut usize,
    may_go_back: bool,
) -> Option<Action> {
    draw_prompt(ui, stage, battle, seat);
    let inside = ui.window(MENU).inset(-3, 0);
    let draw = |ui: &mut Ui, index: usize, selected: bool| {
        let (column, row) = (index as i32 % 2, index as i32 / 2);
        let cell = Rect::new(
            inside.x + column * 46,
            inside.y + row * 18 + 1,
            46 + column * 7,
            16,
        );
        let line = ui.row(cell, selected);
        ui.text(line.x, line.y, Colour::Ink, ACTIONS[index].1);
    };
    (0..ACTIONS.len()).for_each(|index| draw(ui, index, index == *cursor));
    let hints = [("A", "Choose"), ("SELECT", "Log"), ("B", "Redo last order")];
    ui.hints(&hints[..2 + usize::from(may_go_back)]);
    ask("action");
    loop {
        stage.idle(ui, seat);
        let before = *cursor;
        if ui.confirmed() {
            return Some(ACTIONS[*cursor].0);
        } else if ui.pressed(Button::Select) {
            return Some(Action::Log);
        } else if ui.leaving || may_go_back && ui.backed() {
            return None;
        } else if ui.step_in_grid(cursor, ACTIONS.len(), 2) {
            draw(ui, before, false);
            draw(ui, *cursor, true);
        }
    }
}

fn draw_prompt(ui: &mut Ui, stage: &Stage, battle: &Battle, seat: Seat) {
    ui.fill(WINDOW, Colour::Navy);
    let inside = ui.panel(PROMPT);
    // The HP box has the nickname.
    let actor = stage.actors[seat as usize];
    let name = actor.map_or("", |actor| actor.build.species.name());
    ui.text(
        inside.x,
        inside.y,
        Colour::White,
        &format!("Orders for {name}?"),
    );
    ui.text(inside.x, inside.line(1).y, Colour::Gold, &situation(battle));
    let line = inside.line(2);
    for (side, label, x) in [
        (seat.side(), &*ui.player.clone(), line.x),
        (seat.side().other(), "Foe", line.right() - 45),
    ] {
        let start = ui.mark(x, line.y, Colour::Sky, label) + 2;
        for (place, member) in (0..).zip(battle.party(side)) {
            let pip = Rect::new(start + place * 7, line.y + 3, 6, 6);
            if member.is_fainted() {
                ui.outline(pip, Colour::Muted);
            } else {
                ui.rounded(pip, Colour::White);
            }
        }
    }
}

/// The turn, and what most affects it.
fn situation(battle: &Battle) -> String {
    let turn = battle.turn() + 1;
    match (
        battle.weather().map(labels::weather),
        battle.trick_room_turns() > 0,
    ) {
        (None, false) => format!("Turn {turn}"),
        (None, true) => format!("Turn {turn} · Trick Room"),
        (Some(weather), false) => format!("Turn {turn} · {weather}"),
        (Some(weather), true) => format!("{weather} · Trick Room"),
    }
}
