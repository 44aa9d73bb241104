//! The Battle Point shop: held items, moves and training, bought once and lent to any Pokémon.

mod catalogue;
mod offer;

use alloc::format;

use assets::{backdrop, picture};
use catalogue::balance;
use offer::Slot;
use rules::{Progress, Team};

use super::{
    boxes::{Action, Browser, Lineup, Mark, Purpose, Resident, Shelf},
    summary::{self, BESIDE_CARD, CARD},
};
use crate::{
    storage::Storage,
    ui::{self, Colour, List, Rect, Ui},
};

const WELCOME: &str = "Buy once, then lend to anyone for battle. The stored Pokémon never changes.";

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    ui.fade_out();
    let team = Lineup::remembered(storage, None, Team::MAX).residents;
    let mut list = List::new(team.len() + 1);
    loop {
        ui.enter("shop", &backdrop::MENU);
        ui.title("Shop", &balance(&storage.progress));
        ui.hints(&[("A", "Shop for this one"), ("B", "Back")]);
        let inside = ui.panel(Rect::new(1, 17, 238, 33));
        ui.sprite(&picture::ICON_SHOP, inside.x - 2, inside.y - 4);
        ui.paragraph(
            Rect {
                x: inside.x + 33,
                w: inside.w - 31,
                ..inside
            },
            Colour::White,
            WELCOME,
        );
        let (rows, shop_sprites) = (
            ui.window(Rect::new(1, 51, 238, 96)).inset(-2, -2),
            ui.sprite_count(),
        );
        let chosen = list.choose(ui, |ui, list| {
            ui.truncate_sprites(shop_sprites);
            list.draw(ui, rows, 23, |ui, row, area| {
                customer(ui, area, &storage.progress, team.get(row))
            });
        });
        match chosen.map(|row| team.get(row)) {
            Some(Some(resident)) => outfit(ui, &mut storage.progress, resident),
            Some(None) => outfit_others(ui, storage),
            None => break,
        }
    }
    ui.fade_out();
    storage.autosave(ui);
}

/// Lets the player change what one Pokémon has on loan.
#[inline(never)]
pub fn outfit(ui: &mut Ui, progress: &mut Progress, resident: &Resident) {
    let mut list = List::new(Slot::ALL.len());
    loop {
        ui.enter("loans", &backdrop::MENU);
        ui.title("Loans", &balance(progress));
        ui.hints(&[("A", "Replace"), ("B", "Back")]);
        let (member, fighting) = (resident.member(), resident.with(&progress.loans));
        summary::card(ui, CARD, &fighting);
        summary::footnote(ui, Colour::Sky, "For battle only");
        let inside = ui.window(BESIDE_CARD).inset(-2, 2);
        let rows = Slot::ALL.map(|slot| {
            let is_lent = slot.is_lent(&progress.loans, &member);
            (slot.label(), slot.name_in(&fighting.build), is_lent)
        });
        let chosen = list.choose(ui, |ui, list| {
            list.draw(ui, inside, 13, |ui, row, area| {
                let (label, name, is_lent) = &rows[row];
                ui.text(area.x, area.y, Colour::Muted, label);
                let end = ui.text(area.x + 36, area.y, Colour::Ink, name);
                if *is_lent {
                    let tag = if end < area.right() - 27 { "Loan" } else { "L" };
                    let x = area.right() - 4 - ui::text_width(tag);
                    ui.tag(x, area.y, Colour::Green, Colour::White, tag);
                }
            });
        });
        let Some(row) = chosen else { return };
        catalogue::run(ui, progress, resident, Slot::ALL[row]);
    }
}

fn outfit_others(ui: &mut Ui, storage: &mut Storage) {
    let mut browser = Browser::new(Shelf::with_rentals(&storage.vault));
    loop {
        let purpose = Purpose {
            screen: "pick",
            title: "Shop for whom?",
            choose: "Shop",
            mark: Some(&|_, resident| {
                if resident.subject.is_egg() {
                    Mark::Barred("Not hatched")
                } else {
                    Mark::Plain
                }
            }),
            loans: Some(&storage.progress.loans),
            ..Purpose::default()
        };
        let Action::Choose = browser.browse(ui, &storage.vault, &purpose) else {
            return;
        };
        match &browser.resident(ui, &storage.vault) {
            Some(resident) if resident.subject.is_egg() => {
                ui.message("An Egg cannot borrow anything.")
            }
            Some(resident) => {
                outfit(ui, &mut storage.progress, resident);
                browser.invalidate();
            }
            None => {}
        }
    }
}

fn customer(ui: &mut Ui, area: Rect, progress: &Progress, resident: Option<&Resident>) {
    let Some(resident) = resident else {
        ui.text(area.x + 32, area.y, Colour::Ink, "Another Pokémon…");
        return;
    };
    ui.sprite(ui::icon(resident.subject.look()), area.x - 2, area.y - 11);
    ui.text(area.x + 32, area.y, Colour::Ink, &resident.subject.name);
    if let Some(species) = resident.subject.hidden_species() {
        ui.text(area.x + 96, area.y, Colour::Blue, species);
    }
    let is_lent = |slot: &&Slot| slot.is_lent(&progress.loans, &resident.member());
    let loans = match Slot::ALL.iter().filter(is_lent).count() {
        0 => "No loans".into(),
        count => format!("{count} on loan"),
    };
    ui.text_right(area.right() - 2, area.y, Colour::Muted, &loans);
}
