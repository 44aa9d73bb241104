//! The list of what can go in one slot of one Pokémon, with the buying and lending of it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::backdrop;
use dex::Build;
use rules::{
    Progress,
    shop::{self, Goods, Refusal},
};

use super::offer::{Offer, Slot};
use crate::{
    screens::boxes::Resident,
    ui::{self, Colour, List, Rect, Sound, Ui},
};

const SHELF: Rect = Rect::new(1, 17, 238, 86);
const LABEL: Rect = Rect::new(1, 103, 238, 44);
const ROWS: usize = 6;

#[inline(never)]
pub fn run(ui: &mut Ui, progress: &mut Progress, resident: &Resident, slot: Slot) {
    let member = resident.member();
    let fighting = progress.loans.apply(&member);
    let own = slot.unlent(&progress.loans, &member);
    // The first row is the Pokémon's own.
    let offers = slot.offers(&progress.loans, &member).into_iter();
    let rows: Vec<_> = [None].into_iter().chain(offers.map(Some)).collect();
    ui.enter("catalogue", &backdrop::MENU);
    ui.title(
        &format!("{} for {}", slot.label(), resident.subject.name),
        &balance(progress),
    );
    let mut hints = alloc::vec![("A", "Buy or lend"), ("B", "Back")];
    if rows.len() > ROWS {
        hints.insert(1, ("←→", "Page"));
    }
    ui.hints(&hints);
    let (area, label) = (ui.window(SHELF).inset(-2, 0), ui.panel(LABEL));
    let names = Vec::from_iter(
        rows.iter()
            .map(|row| row.map_or_else(|| slot.name_in(&own), Offer::name)),
    );
    let mut list = List::new(rows.len()).paging(ROWS);
    while let Some(row) = list.choose(ui, |ui, list| {
        ui.clear_sprites();
        list.draw(ui, area, 13, |ui, row, area| match rows[row] {
            Some(offer) => draw_offer(
                ui,
                area,
                offer,
                &names[row],
                &standing(progress, slot, &fighting, offer),
            ),
            None => ui.field(area.inset(1, 0), "Its own", &names[row]),
        });
        let text = match (rows[list.cursor], slot.of(&own)) {
            (Some(offer), _) => offer.describe(&fighting),
            _ if rows.len() == 1 => format!("{} has no other to borrow.", fighting.species.name()),
            (None, Some(its_own)) => its_own.describe(&own),
            (None, None) => "Takes back the loan, which stays yours.".into(),
        };
        ui.fill(label, Colour::Navy);
        ui.paragraph(label, Colour::White, &text);
    }) {
        let outcome = match rows[row] {
            Some(offer) if slot.of(&fighting) == Some(offer) => return,
            Some(offer) if has(slot, &fighting, offer) => Err(Refusal::AlreadyKnown),
            Some(offer) => acquire(ui, progress, offer.goods()),
            None => Ok(true),
        };
        let lend = || slot.lend(&mut progress.loans, &member, rows[row]);
        match outcome.and_then(|owned| owned.then(lend).transpose()) {
            Ok(Some(())) => return,
            Ok(None) => {}
            Err(refusal) => ui.refuse(&refusal.to_string()),
        }
    }
}

pub fn balance(progress: &Progress) -> String {
    format!("{} BP", progress.battle_points)
}

/// Offers to buy what is not yet owned, and says whether it is owned now.
fn acquire(ui: &mut Ui, progress: &mut Progress, goods: Goods) -> Result<bool, Refusal> {
    if progress.loans.owns(goods) {
        return Ok(true);
    }
    let price = goods.price().ok_or(Refusal::NotSold)?;
    let question = format!(
        "Buy {} for {price} BP? It is yours to lend for good.",
        goods.name()
    );
    if price <= progress.battle_points && !ui.confirm(&question, "Not now", "Buy and lend it") {
        return Ok(false);
    }
    shop::buy(progress, goods)?;
    ui.sound(Sound::Saved);
    Ok(true)
}

fn has(slot: Slot, build: &Build, offer: Offer) -> bool {
    match offer {
        Offer::Move(known) => build.moves.contains(&Some(known)),
        Offer::Spread(spread) => spread.evs() == build.evs,
        _ => slot.of(build) == Some(offer),
    }
}

fn standing(progress: &Progress, slot: Slot, fighting: &Build, offer: Offer) -> (String, Colour) {
    match offer.goods().price() {
        _ if has(slot, fighting, offer) => ("✓ Has it".into(), Colour::Green),
        Some(price) if !progress.loans.owns(offer.goods()) => {
            let colour = if price <= progress.battle_points {
                Colour::Ink
            } else {
                Colour::Muted
            };
            (format!("{price} BP"), colour)
        }
        _ => ("Owned".into(), Colour::Blue),
    }
}

fn draw_offer(
    ui: &mut Ui,
    area: Rect,
    offer: Offer,
    name: &str,
    (standing, colour): &(String, Colour),
) {
    ui.text(area.x + 1, area.y, Colour::Ink, name);
    match offer {
        Offer::Move(taught) => _ = ui.sprite(ui::badge(taught.move_type()), area.x + 100, area.y),
        Offer::Evolution(species) => ui.types(area.x + 90, area.y, species.types()),
        Offer::Nature(nature) => {
            if let Some((up, down)) = nature.effect() {
                let effect = format!("▲{} ▼{}", up.name(), down.name());
                ui.text(area.x + 56, area.y, Colour::Muted, &effect);
            }
        }
        _ => {}
    }
    ui.text_right(area.right() - 1, area.y, *colour, standing);
}
