//! The summary's three pages.

use alloc::{
    format,
    string::{String, ToString},
};

use dex::{Build, Item, Move, Stat};
use pokemon::{Language, Origin, Pk3};

use super::{BESIDE_CARD, Subject};
use crate::ui::{self, Colour, Rect, Ui};

const STAT_ORDER: [Stat; 6] = [
    Stat::Hp,
    Stat::Attack,
    Stat::Defense,
    Stat::SpAttack,
    Stat::SpDefense,
    Stat::Speed,
];
const ROW: i32 = 11;
const TAB_WIDTH: i32 = 49;

#[derive(Clone, Copy)]
pub enum Page {
    Stats,
    Moves,
    Origin,
}

impl Page {
    pub fn all_for(subject: &Subject) -> &'static [Self] {
        match subject.record {
            None => &[Self::Stats, Self::Moves],
            Some(_) if subject.is_egg() => &[Self::Origin],
            Some(_) => &[Self::Stats, Self::Moves, Self::Origin],
        }
    }

    fn name(self) -> &'static str {
        ["Stats", "Moves", "Origin"][self as usize]
    }
}

pub fn draw(ui: &mut Ui, pages: &[Page], open: usize, subject: &Subject) {
    let inside = ui.window(BESIDE_CARD);
    for (index, page) in pages.iter().enumerate() {
        let tab = Rect::new(
            inside.x + index as i32 * TAB_WIDTH,
            inside.y,
            TAB_WIDTH - 1,
            12,
        );
        let (tab, face, ink) = if index == open {
            (tab, Colour::Blue, Colour::White)
        } else {
            (tab.below(1), Colour::Paper, Colour::Muted)
        };
        ui.rounded(tab, face);
        ui.text_centred(tab.centre(), inside.y, ink, page.name());
    }
    ui.fill(inside.below(11).row(0, 1), Colour::Blue);
    let area = inside.below(14);
    match (pages[open], &subject.record) {
        (Page::Moves, _) => moves(ui, area, subject),
        (Page::Origin, Some(record)) => origin(ui, area, record),
        _ => stats(ui, area, &subject.build),
    }
}

fn stats(ui: &mut Ui, area: Rect, build: &Build) {
    let [value_end, iv_end, ev_end] = [44, 24, 1].map(|margin| area.right() - margin);
    ui.text_right(iv_end, area.y, Colour::Muted, "IV");
    ui.text_right(ev_end, area.y, Colour::Muted, "EV");
    for (index, stat) in STAT_ORDER.into_iter().enumerate() {
        let row = area.row(index + 1, ROW);
        if index % 2 == 0 {
            ui.fill(row.inset(-2, 0), Colour::Shade);
        }
        let (arrow, colour) = match build.nature.effect() {
            Some((raised, _)) if raised == stat => ("▲", Colour::Red),
            Some((_, lowered)) if lowered == stat => ("▼", Colour::Blue),
            _ => ("", Colour::Green),
        };
        ui.text(row.x, row.y, Colour::Ink, stat.name());
        ui.mark(row.x + 41, row.y, colour, arrow);
        let value = build.stat(stat);
        // Few stats pass four times the level.
        let full = 4 * u32::from(build.level) + 10;
        ui.bar(
            Rect::new(row.x + 49, row.y + 3, 33, 5),
            value.into(),
            full,
            Colour::Gold,
        );
        ui.text_right(value_end, row.y, Colour::Ink, &value.to_string());
        ui.text_right(iv_end, row.y, Colour::Blue, &build.ivs[stat].to_string());
        ui.text_right(ev_end, row.y, Colour::Blue, &build.evs[stat].to_string());
    }
    let rest = area.below(7 * ROW + 5);
    ui.field(rest.line(0), "Nature", build.nature.name());
    ui.field(rest.line(1), "Ability", build.ability.name());
}

fn moves(ui: &mut Ui, area: Rect, subject: &Subject) {
    let build = &subject.build;
    let hidden = build.hidden_power();
    for (slot, known) in build.moves.into_iter().enumerate() {
        let row = area.row(slot, 24);
        ui.fill(row.below(23), Colour::Shade);
        let Some(known) = known else {
            ui.mark(row.x + 14, row.y + 5, Colour::Muted, "–");
            continue;
        };
        let (move_type, power) = match known {
            Move::HiddenPower => (hidden.move_type, hidden.power),
            _ => (known.move_type(), known.power()),
        };
        ui.sprite(ui::badge(move_type), row.x, row.y + 1);
        let end = ui.text(row.x + 36, row.y, Colour::Ink, known.name());
        if subject
            .record
            .is_some_and(|record| record.moves()[slot] != Some(known))
        {
            ui.tag(end + 4, row.y, Colour::Green, Colour::White, "Loan");
        }
        let figures = move_figures(known, power, build.pp_ups[slot]);
        ui.text(row.x, row.y + 12, Colour::Muted, &figures);
    }
    let hidden = format!("{} {}", hidden.move_type.name(), hidden.power);
    ui.field(area.below(98), "Hidden Power", &hidden);
}

pub fn move_figures(known: Move, power: u8, pp_ups: u8) -> String {
    // A power of 1 stands for one that varies, and an accuracy of 0 for a move that cannot miss.
    let figure = |value: u8| {
        if value > 1 {
            value.to_string()
        } else {
            "–".into()
        }
    };
    format!(
        "Pow {} · Acc {} · PP {}",
        figure(power),
        figure(known.accuracy()),
        known.max_pp(pp_ups)
    )
}

fn origin(ui: &mut Ui, area: Rect, record: &Pk3) {
    let origin = record.origin();
    let met = match origin.level {
        0 => "As an Egg".into(),
        level => format!("At level {level}"),
    };
    let ball = Item::from_index(origin.ball.into())
        .filter(|&ball| ball.index() <= Item::PremierBall.index());
    let gender = if origin.ot_is_female { "♀" } else { "♂" };
    let friendship = if record.is_egg() {
        "Cycles to hatch"
    } else {
        "Friendship"
    };
    let fields: [(&str, &str); 9] = [
        (
            "Trainer (OT)",
            &format!("{} {gender}", ui::name(record.trainer_name())),
        ),
        ("ID No.", &format!("{:05}", record.ot_id() as u16)),
        ("From", home(origin)),
        ("Met", &met),
        ("Ball", ball.map_or("Unknown", Item::name)),
        (
            "Language",
            record.language().map_or("Unknown", Language::name),
        ),
        ("Experience", &record.experience().to_string()),
        (friendship, &record.friendship().to_string()),
        ("Personality", &format!("{:08X}", record.personality())),
    ];
    for (index, (label, value)) in fields.into_iter().enumerate() {
        if index % 2 == 1 {
            ui.fill(area.line(index).inset(-2, 0), Colour::Shade);
        }
        ui.field(area.line(index), label, value);
    }
}

fn home(origin: Origin) -> &'static str {
    const MET_IN_A_TRADE: u8 = 0xFE;
    match origin.game {
        1 => "Sapphire",
        2 => "Ruby",
        3 => "Emerald",
        4 => "FireRed",
        5 => "LeafGreen",
        15 if origin.place == MET_IN_A_TRADE => "Gold/Silver/Crystal",
        15 => "Colosseum/XD",
        _ => "Unknown",
    }
}
