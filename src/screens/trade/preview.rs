//! A Pokémon before and after its crossing, for the player to accept.

use alloc::{string::String, vec::Vec};

use assets::backdrop;
use sprites::Look;

use crate::{
    screens::migrate::{
        cards::{self, Card, TABLE, Tab},
        notes::Notes,
    },
    ui::{self, Colour, Ui},
};

pub struct Preview<'a> {
    pub screen: &'a str,
    pub title: &'a str,
    pub look: Look,
    pub before: Card,
    pub after: Card,
    pub verdict: String,
    pub notes: Vec<String>,
    /// What A and B do.
    pub answers: [&'a str; 2],
}

impl Preview<'_> {
    pub fn ask(self, ui: &mut Ui) -> bool {
        ui.enter(self.screen, &backdrop::LINK);
        ui.title(self.title, "");
        ui.hints(&[("A", self.answers[0]), ("B", self.answers[1])]);
        ui.sprite(ui::icon(self.look), TABLE.x + 9, TABLE.y + 2);
        let mut tab = Tab::Stats;
        cards::draw(ui, &self.before, &self.after, tab);
        let mut notes = Notes::new(ui, (Colour::White, self.verdict), self.notes);
        loop {
            notes.turn(ui);
            ui.frame();
            if ui.confirmed() {
                return true;
            } else if ui.backed() {
                return false;
            } else if tab.step(ui) {
                cards::draw(ui, &self.before, &self.after, tab);
            }
        }
    }
}
