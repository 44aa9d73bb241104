//! A Pokémon's two forms side by side, on two tabs.

use alloc::{
    format,
    string::{String, ToString},
};

use dex::{Gender, HiddenPower, Item, Move, Stat, Stats};
use pokemon::{Name, Pk2, Pk3};

use crate::{
    screens::summary::Subject,
    ui::{self, Button, Colour, Rect, Sound, Ui, text_width},
};

pub const TABLE: Rect = Rect::new(0, 16, 240, 104);
pub const ROW: i32 = 11;
/// Where the table's two columns start.
pub const BEFORE: i32 = 56;
const AFTER: i32 = 152;
/// The rows at which the labelled facts and the stats start.
const FIRST_FACT: i32 = 3;
const FIRST_STATS: i32 = 7;
const TRAINER_WIDTH: i32 = 44;
const ABSENT: &str = "—";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Stats,
    Moves,
}

impl Tab {
    pub fn other(self) -> Self {
        match self {
            Self::Stats => Self::Moves,
            Self::Moves => Self::Stats,
        }
    }

    /// Acts on Left and Right, and says whether the tab changed.
    pub fn step(&mut self, ui: &mut Ui) -> bool {
        let turned = ui.pressed(Button::Left) || ui.pressed(Button::Right);
        if turned {
            ui.sound(Sound::Cursor);
            *self = self.other();
        }
        turned
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stats => "Stats",
            Self::Moves => "Moves",
        }
    }

    fn labels(self) -> &'static [&'static str] {
        match self {
            Self::Stats => &["Nature", "Ability", "H. Power", "Item"],
            Self::Moves => &["Moves", "", "", "", "OT, ID", "Friendship"],
        }
    }
}

/// One side of the comparison.
pub struct Card {
    nickname: String,
    level: u8,
    /// Gender and shininess, which Generation 1 does not show.
    looks: Option<(Gender, bool)>,
    stats: Stats<u16>,
    /// Nature, ability, Hidden Power and item.
    traits: [String; 4],
    moves: [Option<Move>; 4],
    /// The OT's name and ID.
    trainer: String,
    friendship: Option<u8>,
}

impl Card {
    /// `special` is that stat in a Generation 1 game, where much else does not exist.
    pub fn old(old: &Pk2, special: Option<u16>) -> Self {
        let mut card = Self {
            nickname: ui::name(old.nickname()),
            level: old.level(),
            looks: Some((old.gender(), old.is_shiny())),
            stats: old.stats().expect("a record that converts has a species"),
            traits: [
                ABSENT.into(),
                ABSENT.into(),
                describe(old.hidden_power()),
                old.item().map_or("None".into(), |item| item.to_string()),
            ],
            moves: old.moves(),
            trainer: trainer(old.ot_name(), old.ot_id()),
            friendship: (!old.is_egg()).then(|| old.friendship()),
        };
        if let Some(special) = special {
            (card.looks, card.friendship) = (None, None);
            card.traits.fill(ABSENT.into());
            card.stats.0[Stat::SpAttack as usize..].fill(special);
        }
        card
    }

    pub fn new(new: &Pk3) -> Self {
        let Subject { name, build, .. } = Subject::stored(new);
        Self {
            nickname: name,
            level: build.level,
            looks: Some((build.gender, new.is_shiny())),
            stats: build.stats(),
            traits: [
                build.nature.name().into(),
                build.ability.name().into(),
                describe(build.hidden_power()),
                build.item.map_or("None", Item::name).into(),
            ],
            moves: new.moves(),
            trainer: trainer(new.trainer_name(), new.ot_id() as u16),
            friendship: (!new.is_egg()).then(|| new.friendship()),
        }
    }

    fn draw(&self, ui: &mut Ui, x: i32, tab: Tab) {
        ui.text(x, row(1), Colour::Ink, &self.nickname);
        let end = ui.text(x, row(2), Colour::Ink, &format!("Lv {}", self.level));
        if let Some((gender, shiny)) = self.looks {
            let end = ui.gender(end + 2, row(2), gender) + 4;
            if shiny {
                ui.text(end, row(2), Colour::Orange, "★ Shiny");
            } else {
                ui.text(end, row(2), Colour::Muted, "Not shiny");
            }
        }
        let friendship = self
            .friendship
            .map_or(ABSENT.into(), |value| value.to_string());
        let [first, second, third, fourth] = self.moves.map(|each| each.map_or(ABSENT, Move::name));
        let facts: &[&str] = match tab {
            Tab::Stats => &self.traits.each_ref().map(String::as_str),
            Tab::Moves => &[first, second, third, fourth, &self.trainer, &friendship],
        };
        for (index, fact) in (FIRST_FACT..).zip(facts) {
            ui.text(x, row(index), Colour::Ink, fact);
        }
    }
}

/// The name is cut short if the two do not fit their column.
fn trainer(name: Name, id: u16) -> String {
    let (mut name, mut cut) = (name.to_string(), "");
    while text_width(&name) > TRAINER_WIDTH {
        name.pop();
        cut = "…";
    }
    format!("{name}{cut} {id:05}")
}

fn describe(HiddenPower { move_type, power }: HiddenPower) -> String {
    format!("{} {power}", move_type.name())
}

pub fn row(index: i32) -> i32 {
    TABLE.y + 2 + index * ROW
}

pub fn draw(ui: &mut Ui, before: &Card, after: &Card, tab: Tab) {
    ui.window(TABLE);
    ui.tag(BEFORE - 2, row(0), Colour::Muted, Colour::White, "Before");
    ui.tag(AFTER - 2, row(0), Colour::Blue, Colour::White, "After");
    let x = ui.tag(AFTER + 34, row(0), Colour::Gold, Colour::Ink, "←→");
    ui.text(x + 2, row(0), Colour::Muted, tab.other().name());
    for index in 1..FIRST_FACT + tab.labels().len() as i32 {
        ui.mark(AFTER - 11, row(index), Colour::Grey, "→");
    }
    for (index, label) in (FIRST_FACT..).zip(tab.labels()) {
        ui.text(TABLE.x + 5, row(index), Colour::Muted, label);
    }
    before.draw(ui, BEFORE, tab);
    after.draw(ui, AFTER, tab);
    if tab == Tab::Stats {
        draw_stats(ui, before.stats, after.stats);
    }
}

fn draw_stats(ui: &mut Ui, before: Stats<u16>, after: Stats<u16>) {
    let area = Rect::new(2, row(FIRST_STATS), 236, 2 * ROW + 1);
    ui.fill(area, Colour::Shade);
    for (index, stat) in (0..).zip(Stat::ALL) {
        let (x, y) = (5 + index % 3 * 80, row(FIRST_STATS + index / 3));
        ui.text(x, y, Colour::Muted, stat.short_name());
        ui.text_right(x + 38, y, Colour::Ink, &before[stat].to_string());
        ui.mark(x + 41, y, Colour::Muted, "→");
        ui.text(x + 50, y, Colour::Blue, &after[stat].to_string());
    }
}
