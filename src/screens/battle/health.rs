//! The box with a Pokémon's name, level, status and HP.

use alloc::format;

use battle::{Seat, Side, Status};
use dex::Gender;
use narration::labels;

use super::actor::Actor;
use crate::ui::{Colour, Rect, Ui, text_width};

pub fn draw_hp_bar(ui: &mut Ui, area: Rect, hp: u16, max_hp: u16) {
    let (hp, max_hp) = (u32::from(hp), u32::from(max_hp));
    let colour = if hp * 2 > max_hp {
        Colour::Green
    } else if hp * 5 > max_hp {
        Colour::Gold
    } else {
        Colour::Red
    };
    ui.bar(area, hp, max_hp, colour);
}

/// Leaves the sign out where the name, like Nidoran's, already ends in one.
pub fn draw_gender(ui: &mut Ui, x: i32, y: i32, name: &str, gender: Gender) -> i32 {
    if name.ends_with(['♂', '♀']) {
        x
    } else {
        ui.gender(x, y, gender)
    }
}

pub fn draw_status(ui: &mut Ui, x: i32, y: i32, status: Status) {
    let colour = match status {
        Status::Sleep => Colour::Muted,
        Status::Poison | Status::BadPoison => Colour::Purple,
        Status::Burn => Colour::Red,
        Status::Freeze => Colour::Blue,
        Status::Paralysis => Colour::Orange,
    };
    ui.tag(x, y, colour, Colour::White, labels::status(status));
}

pub struct HealthBox {
    area: Rect,
    side: Side,
    /// A Double battle has four, so they leave the level to the Field screen.
    slim: bool,
}

impl HealthBox {
    pub fn new(seat: Seat, single: bool) -> Self {
        let (x, y) = match (single, seat) {
            (true, Seat::PlayerLeft) => (122, 76),
            (true, _) => (6, 8),
            (false, Seat::PlayerLeft) => (123, 67),
            (false, Seat::PlayerRight) => (126, 85),
            (false, Seat::OpponentLeft) => (3, 3),
            (false, Seat::OpponentRight) => (7, 21),
        };
        Self {
            area: Rect::new(x, y, 112, if single { 21 } else { 17 }),
            slim: !single,
            side: seat.side(),
        }
    }

    pub fn draw(&self, ui: &mut Ui, actor: &Actor) {
        let area = self.area;
        if !actor.on_field {
            return ui.fill(area, Colour::Clear);
        }
        ui.rounded(area, Colour::Paper);
        ui.outline(area, Colour::Navy);
        if self.slim {
            let end = ui.text(area.x + 3, area.y, Colour::Ink, actor.name);
            match actor.status {
                Some(status) => draw_status(ui, area.right() - 47, area.y, status),
                None => _ = draw_gender(ui, end + 1, area.y, actor.name, actor.build.gender),
            }
            return self.draw_hp(ui, actor.hp, actor.max_hp);
        }
        let (left, top) = (area.x + 4, area.y + 1);
        let end = ui.text(left, top, Colour::Ink, actor.name);
        let end = draw_gender(ui, end + 1, top, actor.name, actor.build.gender);
        let (right, level) = (area.right() - 4, format!("Lv{}", actor.build.level));
        // The widest names leave room for the number alone.
        let skipped = if end + text_width(&level) > right {
            "Lv".len()
        } else {
            0
        };
        let level = ui.text_right(right, top, Colour::Muted, &level[skipped..]);
        ui.check_fit(end <= level, actor.name);
        match actor.status {
            Some(status) => draw_status(ui, left - 2, top + 9, status),
            None => _ = ui.mark(left + 4, top + 9, Colour::Muted, "HP"),
        }
        self.draw_hp(ui, actor.hp, actor.max_hp);
    }

    /// An opponent's HP is given in percent, as no player would know more.
    pub fn draw_hp(&self, ui: &mut Ui, hp: u16, max_hp: u16) {
        let area = self.area;
        let (bar, top) = match self.slim {
            true => (Rect::new(area.x + 3, area.y + 11, area.w - 6, 4), area.y),
            false => (Rect::new(area.x + 24, area.y + 13, 59, 5), area.y + 10),
        };
        draw_hp_bar(ui, bar, hp, max_hp);
        let figure = match self.side {
            Side::Player => format!("{hp}"),
            Side::Opponent => format!("{}%", (u32::from(hp) * 100).div_ceil(max_hp.max(1).into())),
        };
        ui.fill(Rect::new(area.right() - 27, top + 2, 25, 7), Colour::Paper);
        ui.mark(
            area.right() - 3 - text_width(&figure),
            top,
            Colour::Ink,
            &figure,
        );
    }
}
