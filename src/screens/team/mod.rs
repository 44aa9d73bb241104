//! Choosing a team from the boxes and the rentals, in any mix.

mod outlook;
mod presets;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::backdrop;
use rules::{Category, Facility, LevelRule, Member, Team, entry::Ineligible};

use self::outlook::Outlook;
use super::{
    boxes::{Action, Browser, Lineup, Mark, Purpose, Resident, Shelf},
    shop,
    summary::{self, Subject},
};
use crate::{
    storage::Storage,
    ui::{Button, Colour, Rect, Sound, Ui},
};

const CARD_PITCH: i32 = 80;
const BUTTONS: [(&str, Rect); 2] = [
    ("Ready", Rect::new(1, 132, 98, 15)),
    ("Whole teams and rentals", Rect::new(101, 132, 138, 15)),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Member(usize),
    Button(usize),
}

const READY: Focus = Focus::Button(0);

/// A team that may enter `facility`, or Free Battle if that is `None`, with its loans. It becomes the
/// last team in the progress, which is not saved here. One that is outmatched may change the level rule.
#[inline(never)]
pub fn pick(
    ui: &mut Ui,
    storage: &mut Storage,
    facility: Option<Facility>,
    category: &mut Category,
) -> Option<Team> {
    ui.fade_out();
    let mut lineup = Lineup::remembered(storage, facility, category.mode.team_size());
    let mut browser = Browser::new(Shelf::with_rentals(&storage.vault));
    let mut focus = READY;
    let mut outlook = draw(ui, storage, &lineup, *category);
    loop {
        focus = point(ui, lineup.residents.len(), focus)?;
        match focus {
            READY => {
                match lineup.team(&storage.progress.loans) {
                    Ok(team) => {
                        if let Some(rule) = outlook.warn(ui, category.level_rule) {
                            category.level_rule = rule;
                            storage.progress.last_team = team.ids();
                            return Some(team);
                        }
                    }
                    Err(reason) => ui.refuse(&reason.to_string()),
                }
                continue;
            }
            Focus::Button(_) => {
                if let Some(chosen) = presets::choose(ui, storage, &lineup) {
                    (lineup, focus) = (chosen, READY);
                }
            }
            Focus::Member(place) => {
                let name = &lineup.residents[place].subject.name;
                match ui.choose(name, &["Change", "Summary", "Loans", "Put first"]) {
                    Some(0) => replace(ui, storage, &mut browser, &mut lineup, place),
                    Some(1) => {
                        let subjects = entering(storage, &lineup, category.level_rule);
                        focus = Focus::Member(summary::show(ui, &subjects, place));
                    }
                    Some(2) => shop::outfit(ui, &mut storage.progress, &lineup.residents[place]),
                    Some(_) => {
                        lineup.residents[..=place].rotate_right(1);
                        focus = Focus::Member(0);
                    }
                    None => continue,
                }
            }
        }
        outlook = draw(ui, storage, &lineup, *category);
    }
}

/// Each with the level and the item that it will really have.
fn entering(storage: &Storage, lineup: &Lineup, rule: LevelRule) -> Vec<Subject> {
    let mut subjects = lineup.subjects(&storage.progress.loans);
    for Subject { build, .. } in &mut subjects {
        build.level = rule.level(build.level);
        build
            .item
            .take_if(|_| lineup.facility() == Some(Facility::Arcade));
    }
    subjects
}

/// What each member is called: its species, if it is a rental or has left the save.
pub fn nicknames(storage: &Storage, team: &Team) -> Vec<String> {
    let name = |member: &Member| {
        let resident = Resident::find(&storage.vault, member.id);
        resident.map_or_else(|| member.build.species.name().into(), |it| it.subject.name)
    };
    team.iter().map(name).collect()
}

fn card_area(place: usize, size: usize) -> Rect {
    let left = 121 - size as i32 * CARD_PITCH / 2;
    Rect::new(left + place as i32 * CARD_PITCH, 17, CARD_PITCH - 2, 114)
}

fn draw(ui: &mut Ui, storage: &Storage, lineup: &Lineup, category: Category) -> Outlook {
    ui.enter("team", &backdrop::BOXES);
    ui.title("Your team", &category.to_string());
    let subjects = entering(storage, lineup, category.level_rule);
    for (place, subject) in subjects.iter().enumerate() {
        summary::card(ui, card_area(place, subjects.len()), subject);
    }
    (0..BUTTONS.len()).for_each(|button| highlight(ui, 0, Focus::Button(button), false));
    Outlook::of(&storage.progress, lineup, category)
}

fn highlight(ui: &mut Ui, size: usize, focus: Focus, on: bool) {
    match focus {
        Focus::Member(place) => {
            let area = card_area(place, size);
            let [edge, rim] = if on {
                [Colour::Gold; 2]
            } else {
                [Colour::Ink, Colour::Blue]
            };
            ui.outline(area, edge);
            ui.outline(area.inset(1, 1), rim);
            ui.mark(
                area.x + 4,
                area.y + 77,
                if on { Colour::Gold } else { Colour::Navy },
                "▶",
            );
        }
        Focus::Button(button) => {
            let (label, area) = BUTTONS[button];
            let text = ui.row(area.inset(1, 1), on);
            ui.outline(area, Colour::Navy);
            ui.text_centred(area.centre(), text.y, Colour::Ink, label);
        }
    }
}

/// Moves the cursor until A is pressed; `None` for B.
fn point(ui: &mut Ui, size: usize, mut focus: Focus) -> Option<Focus> {
    loop {
        highlight(ui, size, focus, true);
        ui.hints(&match focus {
            Focus::Member(_) => [("A", "Change or view"), ("↓", "Ready"), ("B", "Back")],
            READY => [("A", "Use this team"), ("↑", "Change one"), ("B", "Back")],
            Focus::Button(_) => [("A", "See the teams"), ("↑", "Change one"), ("B", "Back")],
        });
        let before = focus;
        while focus == before {
            ui.frame();
            if ui.backed() {
                return None;
            } else if ui.confirmed() {
                return Some(focus);
            }
            let (index, count, other_row) = match &mut focus {
                Focus::Member(place) => (place, size, READY),
                Focus::Button(button) => (button, BUTTONS.len(), Focus::Member(0)),
            };
            if !ui.step(index, count, Button::Left, Button::Right)
                && ui.axis(Button::Up, Button::Down) != 0
            {
                ui.sound(Sound::Cursor);
                focus = other_row;
            }
        }
        highlight(ui, size, before, false);
    }
}

/// Lets the player choose who takes `place`. A team-mate changes places with its holder.
fn replace(
    ui: &mut Ui,
    storage: &Storage,
    browser: &mut Browser,
    lineup: &mut Lineup,
    place: usize,
) {
    let loans = &storage.progress.loans;
    browser.reload();
    browser.invalidate();
    loop {
        let purpose = Purpose {
            screen: "pick",
            title: &format!("Team place {}", place + 1),
            choose: "Take",
            mark: Some(&|_, resident| match lineup.place_of(resident) {
                Some(_) => Mark::Ticked("In the team"),
                None => lineup
                    .check(loans, place, resident)
                    .err()
                    .map_or(Mark::Plain, |why| Mark::Barred(in_brief(why))),
            }),
            loans: Some(loans),
            ..Purpose::default()
        };
        let Action::Choose = browser.browse(ui, &storage.vault, &purpose) else {
            return;
        };
        let Some(resident) = &browser.resident(ui, &storage.vault) else {
            continue;
        };
        match (
            lineup.place_of(resident),
            lineup.check(loans, place, resident),
        ) {
            (Some(other), _) => {
                // It may be another copy of the team-mate.
                lineup.residents[other] = resident.clone();
                return lineup.residents.swap(place, other);
            }
            (None, Ok(())) => return lineup.residents[place] = resident.clone(),
            (None, Err(reason)) => ui.refuse(&reason.to_string()),
        }
    }
}

fn in_brief(reason: Ineligible) -> &'static str {
    match reason {
        Ineligible::Egg => "Not hatched",
        Ineligible::NoMoves(_) => "No moves",
        Ineligible::SpeciesTwice(_) => "Same kind",
        Ineligible::ItemTwice(_) => "Same item",
        _ => "Barred",
    }
}
