//! The choice of a partner for Multi.

use alloc::{string::ToString, vec::Vec};

use assets::portrait;
use rules::{LevelRule, Team, arcade::Partner};

use super::HALL;
use crate::{
    screens::summary::{self, Subject},
    ui::{self, Button, Colour, List, ListEvent, Rect, Ui},
};

/// `None` for B.
#[inline(never)]
pub fn choose(ui: &mut Ui, streak: u16, rule: LevelRule, team: &Team) -> Option<Partner> {
    ui.fade_out();
    let offer = Partner::offer(streak, rule, team, &mut ui.rng());
    let pairs = offer.map(|partner| partner.team(rule.cpu_level(&rule.apply(*team))));
    let mut list = List::new(offer.len());
    loop {
        ui.enter("arcade partner", HALL.backdrop);
        ui.title("Choose a partner", "Multi");
        ui.hints(&[("A", "Team up"), ("SELECT", "Summary"), ("B", "Back")]);
        let rows = ui.window(Rect::new(1, 17, 238, 130)).inset(-2, 1);
        loop {
            ui.clear_sprites();
            list.draw(ui, rows, 40, |ui, row, area| {
                let (trainer, top) = (offer[row].trainer(), area.y - 13);
                ui.sprite(&portrait::of_class(trainer.class())[1], area.x, top);
                ui.text(area.x + 19, top + 2, Colour::Blue, &trainer.to_string());
                for (place, build) in (0..).zip(&pairs[row]) {
                    let x = area.x + place * 108;
                    ui.sprite(ui::icon(build), x + 70, top + 8);
                    ui.text_right(x + 68, top + 20, Colour::Ink, build.species.name());
                }
            });
            let event = loop {
                ui.frame();
                let event = list.update(ui);
                if event.is_some() || ui.pressed(Button::Select) {
                    break event;
                }
            };
            match event {
                Some(ListEvent::Chosen(row)) => return Some(offer[row]),
                Some(ListEvent::Back) => return None,
                Some(ListEvent::Moved) => {}
                None => break,
            }
        }
        let subjects = pairs[list.cursor].iter();
        let subjects: Vec<_> = subjects
            .map(|it| Subject::plain(it, it.species.name()))
            .collect();
        summary::show(ui, &subjects, 0);
    }
}
