//! The Battle Point shop: held items and moves, bought once and lent to any Pokémon.

mod catalogue;

use alloc::format;

use assets::{backdrop, picture};
use catalogue::{Slot, balance};
use rules::{Progress, Team, shop::Goods};

use super::{
    boxes::{Action, Browser, Lineup, Mark, Purpose, Resident, Shelf},
    summary::{self, BESIDE_CARD, CARD},
};
use crate::{
    storage::Storage,
    ui::{self, Colour, List, Rect, Ui},
};

const WELCOME: &str =
    "Buy an item or a move once, then lend it to anyone. The Arcade and Dome pay BP.";
const SLOTS: [Slot; 5] = [
    Slot::Item,
    Slot::Move(0),
    Slot::Move(1),
    Slot::Move(2),
    Slot::Move(3),
];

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
            None => return storage.autosave(ui),
        }
    }
}

/// Lets the player change what one Pokémon has on loan.
#[inline(never)]
pub fn outfit(ui: &mut Ui, progress: &mut Progress, resident: &Resident) {
    let mut list = List::new(SLOTS.len());
    loop {
        ui.enter("loans", &backdrop::MENU);
        ui.title("Loans", &balance(progress));
        ui.hints(&[("A", "Replace"), ("B", "Back")]);
        let (own, fighting) = (&resident.subject.build, resident.with(&progress.loans));
        summary::card(ui, CARD, &fighting);
        summary::footnote(ui, Colour::Sky, own.species.name());
        let inside = ui.window(BESIDE_CARD);
        ui.fill(inside.below(72).row(0, 1), Colour::Shade);
        let note = "Loans count only in battle: the stored Pokémon never changes. The Arcade keeps held items at the door.";
        ui.paragraph(inside.below(75), Colour::Muted, note);
        let chosen = list.choose(ui, |ui, list| {
            list.draw(ui, inside.inset(-2, 0).row(0, 70), 14, |ui, row, area| {
                let (slot, held) = (SLOTS[row], SLOTS[row].of(&fighting.build));
                ui.text(area.x, area.y, Colour::Muted, slot.label());
                ui.text(
                    area.x + 30,
                    area.y,
                    Colour::Ink,
                    held.map_or("None", Goods::name),
                );
                if held != slot.of(own) {
                    ui.tag(
                        area.right() - 26,
                        area.y,
                        Colour::Green,
                        Colour::White,
                        "Loan",
                    );
                }
            });
        });
        let Some(row) = chosen else { return };
        catalogue::run(ui, progress, resident, SLOTS[row]);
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
    let loan = progress.loans.of(resident.id);
    let loans = match usize::from(loan.item.is_some()) + loan.moves.iter().flatten().count() {
        0 => "Nothing on loan".into(),
        count => format!("{count} on loan"),
    };
    ui.text_right(area.right() - 2, area.y, Colour::Muted, &loans);
}
