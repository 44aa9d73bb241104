//! What the chosen panel did: who was hit, and who was immune.

use alloc::{format, string::String, vec::Vec};

use assets::backdrop;
use battle::{Entrant, Side};
use dex::Stat;
use rules::arcade::{Challenge, Event, Fight, Gifts, Touch};

use super::{board::picture_of, words};
use crate::{
    storage::Storage,
    ui::{Colour, LINE, Rect, Ui, icon},
};

const PANEL: Rect = Rect::new(2, 18, 236, 46);
const OUTCOME: Rect = Rect::new(2, 66, 236, 80);

/// `names` holds each side's names, by owner. Battle Points from the panel are saved here, so that
/// they outlast switching off.
#[inline(never)]
pub fn show(
    ui: &mut Ui,
    storage: &mut Storage,
    challenge: &Challenge,
    fight: &Fight,
    names: &[Vec<String>; 2],
) {
    let event = fight.panel.event;
    ui.enter("arcade result", &backdrop::ARCADE_LOBBY);
    words::title(ui, challenge);
    let next = fight.setup().map_or("Take the win", |_| "Battle!");
    ui.hints(&[("A", next)]);
    draw_panel(ui, challenge, fight);
    let area = ui.window(OUTCOME);
    match fight.target() {
        Some(side) => {
            let names = &names[side as usize];
            for (place, (entrant, touch)) in fight.touches().enumerate() {
                let (colour, text) = outcome(event, entrant, touch);
                let (well, caption) = cell(area, place, names.len());
                draw_icon(ui, well, entrant);
                ui.text(caption.x, caption.y, Colour::Ink, &names[place]);
                ui.paragraph(caption.below(LINE), colour, &text);
            }
        }
        None if matches!(event, Event::Sand | Event::Hail) => draw_exposure(ui, area, fight, names),
        None => draw_news(ui, area, &news(challenge, fight, storage), fight),
    }
    if event.battle_points() > 0 {
        ui.frame();
        storage.autosave(ui);
    }
    while !ui.wait_for_dismissal() {}
}

fn draw_panel(ui: &mut Ui, challenge: &Challenge, fight: &Fight) {
    let (area, panel, gifts) = (ui.panel(PANEL), fight.panel, challenge.gifts());
    ui.sprite(picture_of(panel), area.x - 1, area.y + 3);
    let area = Rect::new(area.x + 35, area.y + 1, area.w - 33, area.h);
    ui.text(area.x, area.y, Colour::Gold, panel.event.name());
    ui.text_right(
        area.right() - 2,
        area.y,
        Colour::Sky,
        words::aim(panel.impact),
    );
    let gift = match panel.event {
        Event::GiveBerry => Some(gifts.berry),
        Event::GiveItem => Some(gifts.item),
        _ => None,
    };
    let about = match gift {
        Some(gift) => format!("{}: {}", gift.name(), Gifts::effect(gift)),
        None => panel.event.help().into(),
    };
    ui.paragraph(area.below(12), Colour::White, &about);
}

/// Two short lines on what became of one Pokémon, and their colour.
fn outcome(event: Event, entrant: &Entrant, touch: Touch) -> (Colour, String) {
    let build = &entrant.build;
    match (touch, event) {
        (Touch::Untouched, _) => (Colour::Muted, "was not picked".into()),
        (Touch::AtTopLevel, _) => (Colour::Muted, "stays at\nlevel 100".into()),
        (Touch::ImmuneByType(own), _) => {
            (Colour::Green, format!("is immune:\n{} type", own.name()))
        }
        (Touch::ImmuneByAbility(own), _) => (Colour::Green, format!("is immune:\n{}", own.name())),
        (Touch::Hit, Event::Poison) => (Colour::Red, "is poisoned".into()),
        (Touch::Hit, Event::Paralyze) => (Colour::Red, "is paralyzed".into()),
        (Touch::Hit, Event::Burn) => (Colour::Red, "is burned".into()),
        (Touch::Hit, Event::Sleep) => (Colour::Red, "falls asleep".into()),
        (Touch::Hit, Event::Freeze) => (Colour::Red, "is frozen".into()),
        (Touch::Hit, Event::LevelUp) => (Colour::Blue, format!("rises to\nlevel {}", build.level)),
        (Touch::Hit, Event::LowerHp) => {
            let full = build.stat(Stat::Hp);
            let hp = entrant.hp.unwrap_or(full);
            (Colour::Red, format!("starts with\n{hp}/{full} HP"))
        }
        (Touch::Hit, _) => {
            let gift = build.item.map_or("", |gift| gift.name());
            (Colour::Blue, format!("now holds\n{gift}"))
        }
    }
}

/// Where an icon and its three lines go: three Pokémon stand side by side, four in two rows.
fn cell(area: Rect, place: usize, count: usize) -> (Rect, Rect) {
    let place = place as i32;
    if count <= 3 {
        let well = Rect::new(area.x + place * 76, area.y + 1, 72, 34);
        (well, Rect::new(well.x + 1, well.bottom() + 2, 74, 3 * LINE))
    } else {
        let well = Rect::new(area.x + place % 2 * 114, area.y + place / 2 * 37, 34, 35);
        (well, Rect::new(well.right() + 3, well.y, 75, 3 * LINE))
    }
}

fn draw_icon(ui: &mut Ui, well: Rect, entrant: &Entrant) {
    ui.rounded(well, Colour::Shade);
    ui.sprite(icon(&entrant.build), well.centre() - 16, well.bottom() - 33);
}

/// Both sides, with whom the weather will hurt.
fn draw_exposure(ui: &mut Ui, area: Rect, fight: &Fight, names: &[Vec<String>; 2]) {
    for (side, heading) in Side::ALL.into_iter().zip(["Your side", "The opponent"]) {
        let column = Rect::new(area.x + 117 * side as i32, area.y, 107, area.h);
        ui.text(column.x, column.y, Colour::Blue, heading);
        ui.fill(column.below(LINE).row(0, 1), Colour::Shade);
        let party = fight.round.party(side).iter().zip(&names[side as usize]);
        for (place, (entrant, name)) in party.enumerate() {
            let line = column.below(LINE + 4).row(place, LINE + 2);
            let (colour, verdict) = match fight.exposure(&entrant.build) {
                Touch::Hit => (Colour::Red, "hit"),
                _ => (Colour::Green, "immune"),
            };
            ui.text(line.x, line.y, Colour::Ink, name);
            ui.text_right(line.right(), line.y, colour, verdict);
        }
    }
}

/// What a panel that is aimed at neither side has done.
fn news(challenge: &Challenge, fight: &Fight, storage: &Storage) -> String {
    let balance = storage.progress.battle_points;
    match fight.panel.event {
        Event::Swap => "The teams change hands. You command:".into(),
        Event::SpeedUp | Event::SpeedDown => {
            format!("The cursor's speed is now {}.", challenge.cursor().speed)
        }
        Event::Random => "The next spin is in Random mode.".into(),
        Event::GiveBpSmall | Event::GiveBpBig => format!("You now have {balance} BP."),
        Event::NoBattle => "Your team can put its feet up.".into(),
        Event::NoEvent => "Both teams fight as they are.".into(),
        _ => "It holds for both sides from the first turn.".into(),
    }
}

/// The news, above the Pokémon that the player is about to command.
fn draw_news(ui: &mut Ui, area: Rect, news: &str, fight: &Fight) {
    ui.text_centred(area.centre(), area.y + 3, Colour::Blue, news);
    let party = fight.round.party(fight.owner_of(Side::Player));
    let w = area.w / party.len() as i32;
    for (place, entrant) in (0..).zip(party.iter()) {
        let well = Rect::new(area.x + place * w + 2, area.y + 20, w - 4, 35);
        draw_icon(ui, well, entrant);
        let name = entrant.build.species.name();
        ui.text_centred(well.centre(), well.bottom() + 3, Colour::Ink, name);
    }
}
