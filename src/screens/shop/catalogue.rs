//! What can go in one slot of one Pokémon, with the buying and lending of it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::backdrop;
use dex::Build;
use rules::{
    Member, Progress,
    shop::{self, Goods, Refusal, WARES},
};

use crate::{
    screens::{boxes::Resident, summary::move_figures},
    ui::{self, Colour, List, Rect, Sound, Ui},
};

const SHELF: Rect = Rect::new(1, 17, 238, 109);
const LABEL: Rect = Rect::new(1, 127, 238, 20);

#[derive(Clone, Copy)]
pub enum Slot {
    Item,
    Move(usize),
}

impl Slot {
    pub fn label(self) -> &'static str {
        match self {
            Self::Item => "Item",
            Self::Move(_) => "Move",
        }
    }

    pub fn of(self, build: &Build) -> Option<Goods> {
        match self {
            Self::Item => build.item.map(Goods::Item),
            Self::Move(slot) => build.moves[slot].map(Goods::Move),
        }
    }

    /// `None` takes the loan back.
    fn lend(
        self,
        progress: &mut Progress,
        member: &Member,
        goods: Option<Goods>,
    ) -> Result<(), Refusal> {
        let (item, taught) = match goods {
            Some(Goods::Item(item)) => (Some(item), None),
            Some(Goods::Move(taught)) => (None, Some(taught)),
            Some(Goods::Lesson(_)) | None => (None, None),
        };
        match self {
            Self::Item => progress.loans.lend_item(member.id, item),
            Self::Move(slot) => progress.loans.lend_move(member, slot, taught),
        }
    }
}

#[inline(never)]
pub fn run(ui: &mut Ui, progress: &mut Progress, resident: &Resident, slot: Slot) {
    let member = resident.member();
    // The first row is the Pokémon's own.
    let mut rows: Vec<Option<Goods>> = alloc::vec![None];
    match slot {
        Slot::Item => rows.extend(WARES.iter().map(|ware| Some(Goods::Item(ware.item)))),
        Slot::Move(_) => {
            rows.extend(shop::moves_for(member.build.species).map(|it| Some(Goods::Move(it))))
        }
    }
    if rows.len() == 1 {
        let species = member.build.species.name();
        return ui.message(&format!(
            "No Frontier trainer uses {species}, so the shop has no moves for it."
        ));
    }
    ui.enter("catalogue", &backdrop::MENU);
    ui.title(
        &format!("{} for {}", slot.label(), resident.subject.name),
        &balance(progress),
    );
    ui.hints(&[("A", "Buy or lend"), ("B", "Back")]);
    let (area, mut list) = (ui.window(SHELF).inset(-2, 1), List::new(rows.len()));
    let fighting = progress.loans.apply(&member);
    while let Some(row) = list.choose(ui, |ui, list| {
        ui.clear_sprites();
        list.draw(ui, area, 14, |ui, row, area| match rows[row] {
            Some(goods) => draw_goods(ui, area, goods, &standing(progress, &fighting, goods)),
            None => ui.field(
                area.inset(1, 0),
                "Its own",
                slot.of(&member.build).map_or("None", Goods::name),
            ),
        });
        let label = ui.panel(LABEL);
        ui.text(
            label.x,
            label.y,
            Colour::White,
            &describe(rows[list.cursor]),
        );
    }) {
        let outcome = match rows[row] {
            Some(goods) if has(&fighting, goods) && slot.of(&fighting) == Some(goods) => return,
            Some(goods) if has(&fighting, goods) => Err(Refusal::AlreadyKnown),
            Some(goods) => acquire(ui, progress, goods),
            None => Ok(true),
        };
        match outcome.and_then(|owned| {
            owned
                .then(|| slot.lend(progress, &member, rows[row]))
                .transpose()
        }) {
            Ok(Some(())) => return,
            Ok(None) => {}
            Err(refusal) => {
                ui.refuse(&refusal.to_string());
            }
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

fn has(build: &Build, goods: Goods) -> bool {
    match goods {
        Goods::Item(item) => build.item == Some(item),
        Goods::Move(known) => build.moves.contains(&Some(known)),
        Goods::Lesson(_) => false,
    }
}

fn standing(progress: &Progress, fighting: &Build, goods: Goods) -> (String, Colour) {
    match goods.price() {
        _ if has(fighting, goods) => ("✓ Has it".into(), Colour::Green),
        Some(price) if !progress.loans.owns(goods) => {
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

fn draw_goods(ui: &mut Ui, area: Rect, goods: Goods, (standing, colour): &(String, Colour)) {
    ui.text(area.x + 1, area.y, Colour::Ink, goods.name());
    if let Goods::Move(taught) = goods {
        ui.sprite(ui::badge(taught.move_type()), area.x + 100, area.y);
    }
    ui.text_right(area.right() - 1, area.y, *colour, standing);
}

fn describe(goods: Option<Goods>) -> String {
    match goods {
        Some(Goods::Lesson(_)) | None => "Takes back the loan, which stays yours.".into(),
        Some(Goods::Item(item)) => shop::ware_for(item).map_or("", |ware| ware.effect).into(),
        Some(Goods::Move(taught)) => move_figures(taught, taught.power(), 0),
    }
}
