//! The view of each Pokémon's stat stages, what bears on it, and what is known of it.

use alloc::{format, string::String, vec::Vec};

use assets::backdrop;
use battle::{Battle, Boost, Fighter, Member, Seat, Side, SideCondition};
use dex::{Ability, Item, Move};
use narration::{explain, labels};

use super::{health::draw_status, stage::Stage};
use crate::ui::{self, Button, Colour, Rect, Ui};

const PORTRAIT: Rect = Rect::new(2, 18, 78, 92);
const SHEET: Rect = Rect::new(82, 18, 156, 92);
const FIELD: Rect = Rect::new(2, 112, 236, 34);

/// One on the field, or a foe that has been there.
struct Subject<'a> {
    side: Side,
    place: u8,
    member: &'a Member,
    seated: Option<(Seat, &'a Fighter)>,
}

/// What the player can know of a Pokémon.
struct Known {
    moves: Vec<Move>,
    /// With whether it still holds it.
    item: Option<(Item, bool)>,
    ability: Option<Ability>,
    /// What stands for the rest.
    blank: &'static str,
}

fn subjects<'a>(stage: &Stage, battle: &'a Battle) -> Vec<Subject<'a>> {
    let subject = |side, place: u8, seated| Subject {
        side,
        place,
        member: &battle.party(side)[usize::from(place)],
        seated,
    };
    let seated = Seat::ALL.into_iter().filter_map(|seat| {
        let fighter = battle.fighter(seat)?;
        Some(subject(seat.side(), fighter.member, Some((seat, fighter))))
    });
    let mut all: Vec<_> = seated.collect();
    let foes = stage.match_.side().other();
    for (place, seen) in (0..).zip(stage.seen[foes as usize]) {
        if seen && all.iter().all(|it| (it.side, it.place) != (foes, place)) {
            all.push(subject(foes, place, None));
        }
    }
    all
}

pub fn show(ui: &mut Ui, stage: &mut Stage, battle: &Battle, first: Seat) {
    let subjects = subjects(stage, battle);
    let is_first = |it: &Subject| it.seated.is_some_and(|(seat, _)| seat == first);
    let mut cursor = subjects.iter().position(is_first).unwrap_or(0);
    ui.enter("field", &backdrop::MENU);
    ui.hints(&[
        ("←→", "Pokémon"),
        ("↑↓", "Page"),
        ("A", "Explain"),
        ("B", "Back"),
    ]);
    let (mut page, mut stale) = (0, true);
    while !ui.backed()
        && let Some(subject) = subjects.get(cursor)
    {
        let staged = subject.seated.filter(|_| page == 0);
        if stale {
            draw_portrait(ui, stage, battle, subject);
            match staged {
                Some((_, fighter)) => draw_stages(ui, fighter),
                None => draw_known(ui, &subject.known(stage, battle)),
            }
            let inside = ui.panel(FIELD).inset(-1, 0);
            ui.paragraph(inside, Colour::White, &fit(subject.conditions(battle)));
        }
        ui.frame();
        if ui.confirmed() {
            match staged {
                Some(_) => ui.message(&subject.conditions(battle).join("\n")),
                None => explain_known(ui, &subject.known(stage, battle)),
            }
        }
        stale = ui.step(&mut cursor, subjects.len(), Button::Left, Button::Right)
            || ui.step(&mut page, 2, Button::Up, Button::Down);
    }
    stage.reopen(ui);
}

impl Subject<'_> {
    fn known(&self, stage: &Stage, battle: &Battle) -> Known {
        let member = self.member;
        match self.seated {
            Some((_, fighter)) if self.side == stage.match_.side() => Known {
                moves: fighter.moves.iter().flatten().map(|it| it.move_).collect(),
                item: member.item.map(|item| (item, !member.knocked_off)),
                ability: Some(fighter.ability),
                blank: "None",
            },
            seated => Known {
                moves: member.revealed_moves().collect(),
                item: member.revealed_item(),
                ability: match seated {
                    Some((seat, _)) => battle.revealed_ability(seat),
                    None => member.revealed_ability(),
                },
                blank: "Not seen",
            },
        }
    }

    /// Everything else that bears on it, with the turns that are left of each.
    fn conditions(&self, battle: &Battle) -> Vec<String> {
        let Some((seat, _)) = self.seated else {
            let whereabouts = if self.member.is_fainted() {
                "It has fainted."
            } else {
                "It is on the bench."
            };
            return [whereabouts.into()].into();
        };
        let mut notes: Vec<_> = battle.lasting(seat).map(labels::lasting).collect();
        notes.push(battle.weather().map_or("Clear sky", labels::weather).into());
        let sides = SideCondition::ALL.map(|it| (Some(it), battle.side_condition(self.side, it)));
        for (condition, left) in [(None, battle.trick_room_turns())].into_iter().chain(sides) {
            let name = condition.map_or("Trick Room", labels::side_condition);
            match left {
                0 => {}
                _ if condition == Some(SideCondition::Spikes) => {
                    notes.push(format!("{name} ×{left}"))
                }
                _ => notes.push(labels::with_turns(name, left)),
            }
        }
        notes
    }
}

fn draw_portrait(ui: &mut Ui, stage: &Stage, battle: &Battle, subject: &Subject) {
    let build = &subject.member.build;
    let whose = if subject.side == stage.match_.side() {
        "Your"
    } else {
        "Foe's"
    };
    ui.title(
        stage.match_.name(battle, subject.side, subject.place),
        &format!("{whose} {} · Lv {}", build.species.name(), build.level),
    );
    ui.clear_sprites();
    let inside = ui.window(PORTRAIT);
    let actor = subject
        .seated
        .and_then(|(seat, _)| stage.actors[seat as usize]);
    let look = actor.map_or(build.into(), |actor| actor.look);
    ui.sprite(ui::figure(look), inside.x + 1, inside.y + 6);
    let types = subject
        .seated
        .map_or(build.species.types(), |(_, it)| it.types);
    ui.types(inside.x, inside.y + 73, types);
    if let Some(status) = subject
        .seated
        .map_or(subject.member.status, |(_, it)| it.status)
    {
        draw_status(ui, inside.x - 2, inside.y - 1, status);
    }
}

/// A row for each stat, with an arrow for each stage.
fn draw_stages(ui: &mut Ui, fighter: &Fighter) {
    let inside = ui.window(SHEET);
    for (index, stat) in Boost::ALL.into_iter().enumerate() {
        let (line, stage) = (inside.line(index), fighter.stage(stat));
        let (arrow, colour) = if stage > 0 {
            ("▲", Colour::Green)
        } else {
            ("▼", Colour::Red)
        };
        ui.text(line.x, line.y, Colour::Ink, labels::boost(stat));
        for step in 0..6 {
            let x = line.x + 58 + 11 * i32::from(step);
            if step < stage.unsigned_abs() {
                ui.mark(x, line.y, colour, arrow);
            } else {
                ui.fill(Rect::new(x + 2, line.y + 5, 2, 2), Colour::Grey);
            }
        }
        let figure = if stage == 0 {
            "0".into()
        } else {
            format!("{stage:+}")
        };
        ui.text_right(line.right(), line.y, Colour::Ink, &figure);
    }
}

fn draw_known(ui: &mut Ui, known: &Known) {
    let inside = ui.window(SHEET).below(2);
    ui.field(
        inside.line(0),
        "Ability",
        known.ability.map_or(known.blank, Ability::name),
    );
    let is_gone = known.item.is_some_and(|(_, held)| !held);
    let item = known.item.map_or(known.blank, |(item, _)| item.name());
    ui.field(
        inside.line(1),
        if is_gone { "Item, now gone" } else { "Item" },
        item,
    );
    ui.fill(inside.below(27).row(0, 1), Colour::Shade);
    for slot in 0..4 {
        let line = inside.below(31).line(slot);
        match known.moves.get(slot) {
            Some(move_) => {
                ui.sprite(ui::badge(move_.move_type()), line.x, line.y);
                ui.text(line.x + 36, line.y, Colour::Ink, move_.name())
            }
            None => ui.text(line.x + 36, line.y, Colour::Muted, known.blank),
        };
    }
}

fn explain_known(ui: &mut Ui, known: &Known) {
    let ability = known
        .ability
        .map(|it| (it.name(), explain::ability(it).into()));
    let item = known.item.map(|(it, _)| (it.name(), explain::item(it)));
    let moves = known
        .moves
        .iter()
        .map(|&it| (it.name(), explain::move_(it)));
    let terms: Vec<_> = ability.into_iter().chain(item).chain(moves).collect();
    if terms.is_empty() {
        ui.message("It has shown nothing yet.");
    }
    ui.glossary(&terms);
}

/// As many of the notes as two lines hold.
fn fit(mut notes: Vec<String>) -> String {
    let mut text = notes.join(", ");
    while ui::wrap(&text, FIELD.w - 10).count() > 2 {
        notes.pop();
        text = notes.join(", ") + "… A: all";
    }
    text
}
