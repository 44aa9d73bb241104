//! Whole teams at one press: the player's strongest, newest and named ones, and the rentals.

use alloc::{format, string::String, vec::Vec};

use assets::backdrop;
use rules::{MemberId, NamedTeam, RENTAL_TEAMS, Team};

use crate::{
    screens::{
        boxes::{Lineup, Resident},
        summary,
    },
    storage::Storage,
    ui::{self, Button, Colour, LINE, List, ListEvent, Rect, Ui},
};

const NAMES: Rect = Rect::new(1, 17, 97, 130);
const PREVIEW: Rect = Rect::new(99, 17, 140, 130);
const MEMBER_HEIGHT: i32 = 31;
const NAME_LETTERS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Preset {
    Strongest,
    Newest,
    Named(usize),
    Rental(usize),
    /// Gives the present team a name.
    Keep,
}

impl Preset {
    fn all(storage: &Storage) -> Vec<Self> {
        let own = [Self::Strongest, Self::Newest].into_iter();
        own.filter(|_| !storage.vault.strongest().is_empty())
            .chain((0..storage.progress.teams.len()).map(Self::Named))
            .chain((0..RENTAL_TEAMS.len()).map(Self::Rental))
            .chain([Self::Keep])
            .collect()
    }

    /// Its name, and a sentence.
    fn describe(self, storage: &Storage) -> (&str, &'static str) {
        match self {
            Self::Strongest => (
                "Your strongest",
                "Picked for their stats, moves and coverage.",
            ),
            Self::Newest if storage.vault.real_game().is_some() => {
                ("Your party", "The first in your party that may enter.")
            }
            Self::Newest => ("Your newest", "The latest to arrive in your boxes."),
            Self::Named(team) => (
                &storage.progress.teams[team].name,
                "A team that you kept. START forgets it.",
            ),
            Self::Rental(team) => (RENTAL_TEAMS[team].name, RENTAL_TEAMS[team].blurb),
            Self::Keep => (
                "Keep this team…",
                "Name your present team, to find it here again.",
            ),
        }
    }

    fn lineup(self, storage: &Storage, current: &Lineup) -> Lineup {
        let ids = |residents: &[Resident]| residents.iter().map(|it| it.id).collect();
        let wanted: Vec<_> = match self {
            Self::Strongest => storage.vault.strongest().into(),
            Self::Newest => ids(&Resident::newest(&storage.vault)),
            Self::Named(team) => storage.progress.teams[team]
                .members
                .into_iter()
                .flatten()
                .collect(),
            Self::Rental(team) => (team * Team::MAX..(team + 1) * Team::MAX)
                .map(|number| MemberId::Rental(number as u8))
                .collect(),
            Self::Keep => ids(&current.residents),
        };
        let size = current.residents.len();
        Lineup::from_first_of(storage, current.facility(), size, wanted.into_iter())
    }
}

/// A line-up to replace `current`, or `None` if the player went back.
#[inline(never)]
pub fn choose(ui: &mut Ui, storage: &mut Storage, current: &Lineup) -> Option<Lineup> {
    let mut wanted = None;
    loop {
        ui.fade_out();
        let presets = Preset::all(storage);
        // Ready beforehand, so that the cursor answers at once.
        let lineups = presets.iter().map(|it| it.lineup(storage, current));
        let mut lineups: Vec<_> = lineups.collect();
        let mut list = List::new(presets.len());
        list.cursor = presets
            .iter()
            .position(|&it| Some(it) == wanted)
            .unwrap_or(0);
        ui.enter("rentals", &backdrop::BOXES);
        ui.title("Whole teams", "Rentals are free");
        let button = point(ui, storage, &mut list, &presets, &lineups)?;
        let (preset, lineup) = (presets[list.cursor], lineups.swap_remove(list.cursor));
        wanted = Some(preset);
        match (button, preset) {
            (Button::Select, _) => {
                _ = summary::show(ui, &lineup.subjects(&storage.progress.loans), 0)
            }
            (Button::Start, Preset::Named(team)) => forget(ui, storage, team),
            (_, Preset::Keep) => wanted = keep(ui, storage, current).map(Preset::Named).or(wanted),
            _ => return Some(lineup),
        }
    }
}

/// Moves the cursor until a button acts on its row; `None` for B.
fn point(
    ui: &mut Ui,
    storage: &Storage,
    list: &mut List,
    presets: &[Preset],
    lineups: &[Lineup],
) -> Option<Button> {
    loop {
        let (names, preset) = (ui.window(NAMES).inset(-2, 1), presets[list.cursor]);
        list.draw(ui, names, LINE, |ui, row, area| {
            let is_rental = matches!(presets[row], Preset::Rental(_));
            let colour = if is_rental { Colour::Ink } else { Colour::Blue };
            ui.text(area.x, area.y, colour, presets[row].describe(storage).0);
        });
        let subjects = lineups[list.cursor].subjects(&storage.progress.loans);
        preview(ui, &subjects, preset.describe(storage).1);
        let verb = if preset == Preset::Keep {
            "Name this team"
        } else {
            "Take this team"
        };
        ui.hints(&[("A", verb), ("SELECT", "Summary"), ("B", "Back")]);
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return None,
                Some(ListEvent::Chosen(_)) => return Some(Button::A),
                Some(ListEvent::Moved) => break,
                None if ui.pressed(Button::Select) => return Some(Button::Select),
                None if ui.pressed(Button::Start) && matches!(preset, Preset::Named(_)) => {
                    return Some(Button::Start);
                }
                None => {}
            }
        }
    }
}

/// Returns its place among the named teams. A team of the same name is replaced.
fn keep(ui: &mut Ui, storage: &mut Storage, current: &Lineup) -> Option<usize> {
    let teams = &mut storage.progress.teams;
    if teams.len() == NamedTeam::MOST {
        ui.refuse("You have kept eight teams. Press START on one of them to forget it.");
        return None;
    }
    let is_free = |name: &String| teams.iter().all(|team| team.name != *name);
    let unused = (1..).map(|number| format!("Team {number}")).find(is_free)?;
    let name = ui.ask_name("Team name", &unused, NAME_LETTERS)?;
    let members = core::array::from_fn(|place| Some(current.residents.get(place)?.id));
    teams.retain(|team| team.name != name);
    teams.push(NamedTeam { name, members });
    storage.autosave(ui);
    Some(storage.progress.teams.len() - 1)
}

fn forget(ui: &mut Ui, storage: &mut Storage, team: usize) {
    let name = &storage.progress.teams[team].name;
    let question = format!("Forget {name}? Its Pokémon stay in your boxes.");
    if ui.confirm(&question, "Keep it", "Forget it") {
        storage.progress.teams.remove(team);
        storage.autosave(ui);
    }
}

fn preview(ui: &mut Ui, subjects: &[summary::Subject], blurb: &str) {
    ui.clear_sprites();
    let inside = ui.panel(PREVIEW);
    for (place, subject) in subjects.iter().enumerate() {
        let (row, build) = (inside.row(place, MEMBER_HEIGHT), &subject.build);
        ui.rounded(Rect::new(row.x - 1, row.y + 1, 28, 28), Colour::Sky);
        ui.sprite(ui::icon(subject.look()), row.x - 3, row.y - 1);
        ui.text(row.x + 31, row.y + 3, Colour::White, &subject.name);
        ui.text_right(
            row.right(),
            row.y + 3,
            Colour::Gold,
            &format!("Lv {}", build.level),
        );
        match subject.hidden_species() {
            Some(species) => _ = ui.text(row.x + 31, row.y + 16, Colour::Sky, species),
            None => ui.types(row.x + 31, row.y + 16, build.species.types()),
        }
    }
    let foot = inside.below(3 * MEMBER_HEIGHT + 2);
    ui.fill(foot.row(0, 1), Colour::Blue);
    ui.paragraph(foot.below(3), Colour::Sky, blurb);
}
