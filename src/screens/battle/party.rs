//! The player's party: who is to come in, with a summary of each.

use alloc::{format, vec::Vec};

use assets::backdrop;
use battle::{Battle, Member, Seat, Side};

use super::{
    health::{draw_gender, draw_hp_bar, draw_status},
    messages::ask,
    stage::Stage,
};
use crate::{
    screens::summary::{self, Subject},
    ui::{self, Button, Colour, Rect, Ui},
};

const ROSTER: Rect = Rect::new(2, 18, 122, 128);
const DETAILS: Rect = Rect::new(126, 18, 112, 128);

struct Roster<'a> {
    battle: &'a Battle,
    side: Side,
    members: &'a [Member],
    names: Vec<&'a str>,
    forced: bool,
}

/// The member to switch to. `None` if B was pressed, which `forced` does not allow.
pub fn choose(
    ui: &mut Ui,
    stage: &mut Stage,
    battle: &Battle,
    seat: Seat,
    forced: bool,
) -> Option<u8> {
    let members = battle.party(seat.side());
    let names = (0..members.len() as u8)
        .map(|member| stage.match_.name(battle, seat.side(), member))
        .collect();
    let roster = Roster {
        battle,
        side: seat.side(),
        members,
        names,
        forced,
    };
    let mut cursor = (0..members.len())
        .find(|&member| battle.check_switch(seat, member as u8).is_ok())
        .unwrap_or(0);
    roster.open(ui, cursor);
    let chosen = loop {
        ui.frame();
        let before = cursor;
        if ui.confirmed() {
            let Err(refusal) = battle.check_switch(seat, cursor as u8) else {
                break Some(cursor as u8);
            };
            ui.refuse(&stage.cast().refusal(seat, refusal));
        } else if ui.leaving || !forced && ui.backed() {
            break None;
        } else if ui.pressed(Button::Select) {
            cursor = roster.summarise(ui, cursor);
            roster.open(ui, cursor);
        } else if ui.step(&mut cursor, members.len(), Button::Up, Button::Down) {
            roster.draw_member(ui, before, false);
            roster.draw_member(ui, cursor, true);
            roster.draw_details(ui, cursor);
        }
    };
    stage.reopen(ui);
    chosen
}

impl Roster<'_> {
    fn card(&self, index: usize) -> Rect {
        let height = ROSTER.h / self.members.len().max(3) as i32;
        Rect {
            h: height - 1,
            ..ROSTER.row(index, height)
        }
    }

    fn open(&self, ui: &mut Ui, cursor: usize) {
        ui.enter("party", &backdrop::MENU);
        ui.title(
            if self.forced {
                "Who comes in?"
            } else {
                "Switch to whom?"
            },
            "",
        );
        let hints = [
            ("↑↓", "Pick"),
            ("A", "Send"),
            ("SELECT", "Summary"),
            ("B", "Back"),
        ];
        ui.hints(&hints[..4 - usize::from(self.forced)]);
        for (index, member) in self.members.iter().enumerate() {
            let card = self.card(index);
            let icon = ui.sprite(ui::icon(&member.build), card.x, card.y + card.h / 2 - 16);
            ui.sprite_mut(icon).translucent = member.is_fainted();
            self.draw_member(ui, index, index == cursor);
        }
        self.draw_details(ui, cursor);
        ask("party");
    }

    fn summarise(&self, ui: &mut Ui, cursor: usize) -> usize {
        let members = self.members.iter().zip(&self.names);
        let subjects: Vec<_> = members
            .map(|(member, name)| Subject::plain(&member.build, name))
            .collect();
        summary::show(ui, &subjects, cursor)
    }

    fn is_out(&self, index: usize) -> bool {
        let mut fighters = self
            .side
            .seats()
            .into_iter()
            .filter_map(|seat| self.battle.fighter(seat));
        fighters.any(|fighter| usize::from(fighter.member) == index)
    }

    fn draw_member(&self, ui: &mut Ui, index: usize, selected: bool) {
        let (card, member) = (self.card(index), &self.members[index]);
        ui.rounded(card, if selected { Colour::Sky } else { Colour::Paper });
        ui.outline(card, Colour::Navy);
        let (x, y, right) = (card.x + 33, card.y + (card.h - 29) / 2, card.right() - 4);
        if selected {
            ui.outline(card.inset(1, 1), Colour::Gold);
            ui.mark(right - 5, y + 1, Colour::Navy, "▶");
        }
        let end = ui.text(x, y + 1, Colour::Ink, self.names[index]);
        draw_gender(ui, end + 1, y + 1, self.names[index], member.build.gender);
        draw_hp_bar(
            ui,
            Rect::new(x, y + 12, right - x, 5),
            member.hp,
            member.max_hp(),
        );
        ui.text_right(
            right,
            y + 17,
            Colour::Ink,
            &format!("{}/{}", member.hp, member.max_hp()),
        );
        match member.status {
            _ if member.is_fainted() => _ = ui.text(x, y + 17, Colour::Red, "Fainted"),
            Some(status) => draw_status(ui, x, y + 17, status),
            None if self.is_out(index) => _ = ui.text(x, y + 17, Colour::Blue, "On field"),
            None => {}
        }
    }

    fn draw_details(&self, ui: &mut Ui, index: usize) {
        let member = &self.members[index];
        let inside = ui.window(DETAILS).inset(-2, 0);
        ui.truncate_sprites(self.members.len());
        ui.text(inside.x, inside.y, Colour::Ink, member.build.species.name());
        ui.text_right(
            inside.right(),
            inside.y,
            Colour::Muted,
            &format!("Lv{}", member.build.level),
        );
        ui.types(inside.x, inside.y + 13, member.build.species.types());
        let item = member.item.filter(|_| !member.knocked_off);
        ui.text(
            inside.x,
            inside.y + 27,
            Colour::Blue,
            member.build.ability.name(),
        );
        ui.text(
            inside.x,
            inside.y + 39,
            Colour::Muted,
            item.map_or("No item", dex::Item::name),
        );
        let moves = inside.below(57);
        ui.fill(moves.below(-3).row(0, 1), Colour::Shade);
        ui.field(moves.line(0), "Moves", "PP");
        for (index, known) in member.moves.iter().flatten().enumerate() {
            let line = moves.line(index + 1);
            ui.text(line.x, line.y, Colour::Ink, known.move_.name());
            ui.text_right(line.right(), line.y, Colour::Ink, &format!("{}", known.pp));
        }
    }
}
