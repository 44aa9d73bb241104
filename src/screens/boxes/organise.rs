//! The Boxes screen: looking, moving, sorting, naming, hatching and releasing.

use alloc::{format, string::String, vec::Vec};

use collection::{Census, Filter, Order, arrange};
use pokemon::{Language, Pk3};
use save::gen3::{BOX_COUNT, BOX_SIZE};

use super::{
    browser::Browser,
    edits::{self, Edits},
    find,
    index::Slot,
    pokedex::Pokedex,
    purpose::{Action, Purpose},
    shelf::Shelf,
    view::Stale,
};
use crate::{
    screens::{options, summary::Subject},
    storage::Storage,
    ui::{Sound, Ui},
};

const BOX_NAME_LETTERS: usize = 8;

#[derive(Clone, Copy)]
enum Command {
    Summary,
    Move,
    Tick,
    Hatch,
    Release,
    Pokedex,
    Sort,
    Rename,
    MoveTicked,
    HatchTicked,
}

struct Boxes<'a> {
    edits: Edits<'a>,
    browser: Browser,
    pokedex: Pokedex,
    /// Those of an unsettled trade.
    locked: Vec<pokemon::Pk3>,
    language: Language,
}

fn looking() -> Purpose<'static> {
    Purpose {
        screen: "boxes",
        title: "Boxes",
        choose: "Menu",
        ..Purpose::default()
    }
}

const LOCKED: &str =
    "That Pokémon is part of a trade that was cut off. First settle it: Link, then Trade.";

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut boxes = Boxes {
        locked: storage.locked(),
        browser: Browser::new(Shelf::stored(&storage.vault)),
        edits: Edits::new(&mut storage.vault),
        pokedex: Pokedex::default(),
        language: options::language(storage.progress.options.language),
    };
    while boxes.browse(ui) {}
    boxes.edits.rearrange(ui, &[]);
}

impl Boxes<'_> {
    /// False once the player leaves.
    fn browse(&mut self, ui: &mut Ui) -> bool {
        let (ticked, is_ours) = (
            self.browser.tick_count(),
            self.edits.vault.real_game().is_none(),
        );
        let view = &self.browser.view;
        let is_egg = |&at: &usize| view.index.entry(at).is_some_and(|it| it.egg);
        let commands = [
            (Command::Pokedex, "Pokédex", ticked == 0),
            (Command::Sort, "Sort the boxes…", ticked == 0 && is_ours),
            (Command::Rename, "Rename this box", ticked == 0 && is_ours),
            (Command::MoveTicked, "Move the ticked", ticked > 0),
        ];
        let any_egg = view.ticks.positions().iter().any(is_egg);
        let offered = commands.into_iter().filter(|&(.., offered)| offered);
        let (commands, mut labels): (Vec<_>, Vec<_>) =
            offered.map(|(it, label, _)| (it, label)).unzip();
        if any_egg {
            labels[0] = "Move or hatch the ticked…";
        }
        let title: String = match ticked {
            0 if self.edits.are_saved() => "Boxes".into(),
            0 => "Boxes (B saves)".into(),
            _ => format!("{ticked} ticked"),
        };
        let most_ticks = if is_ours { BOX_COUNT * BOX_SIZE } else { 0 };
        let purpose = Purpose {
            title: &title,
            commands: &labels,
            most_ticks,
            ..looking()
        };
        let command = match self.browser.browse(ui, self.edits.vault, &purpose) {
            Action::Ticked => None,
            Action::Choose => self.ask(ui),
            Action::Command(_) if any_egg => ui.choose_from(
                "",
                &[
                    (Command::MoveTicked, "Move them"),
                    (Command::HatchTicked, "Hatch the Eggs"),
                ],
            ),
            Action::Command(number) => Some(commands[number]),
            Action::Back if self.browser.show_grid() => Some(Command::Pokedex),
            Action::Back if ticked > 0 => {
                if ui.confirm(&format!("Untick all {ticked}?"), "Keep the ticks", "Untick") {
                    self.browser.untick_all();
                }
                None
            }
            Action::Back => return false,
        };
        if let Some(command) = command {
            self.obey(ui, command);
        }
        true
    }

    /// What is to be done with the Pokémon under the cursor.
    fn ask(&self, ui: &mut Ui) -> Option<Command> {
        let subject = self.browser.resident(ui, self.edits.vault)?.subject;
        let mut commands = Vec::from([(Command::Summary, "Summary")]);
        let prompt = match (
            self.edits.vault.real_game(),
            self.stays(self.browser.view.position),
        ) {
            (Some(game), _) => format!(
                "This is a real {} save, so only that game may move or release Pokémon.",
                game.name()
            ),
            (_, Some(reason)) => reason.into(),
            _ => {
                commands.extend([
                    (Command::Move, "Move"),
                    (Command::Tick, "Tick, to move several"),
                ]);
                commands.extend(subject.is_egg().then_some((Command::Hatch, "Hatch")));
                commands.push((Command::Release, "Release"));
                subject.name
            }
        };
        ui.choose_from(&prompt, &commands)
    }

    fn obey(&mut self, ui: &mut Ui, command: Command) {
        let here = self.browser.view.position;
        let ticked = self.browser.view.ticks.positions().to_vec();
        match command {
            Command::Summary => self.browser.summary(ui, self.edits.vault, &looking()),
            Command::Pokedex => self.open_pokedex(ui),
            Command::Tick => self.browser.tick(ui, self.edits.vault, 1),
            Command::Release | Command::Hatch if self.is_locked(here) => ui.refuse(LOCKED),
            Command::HatchTicked if ticked.iter().any(|&at| self.is_locked(at)) => {
                ui.refuse(LOCKED)
            }
            _ if !self.edits.vault.prepare(ui) => {}
            Command::Move => self.move_one(ui, here),
            Command::MoveTicked => self.move_several(ui, &ticked),
            Command::Hatch => self.hatch(ui, &[here]),
            Command::HatchTicked => self.hatch(ui, &ticked),
            Command::Release => self.release(ui, here),
            Command::Sort => self.sort(ui),
            Command::Rename => self.rename(ui),
        }
    }

    fn is_locked(&self, position: usize) -> bool {
        let record = || self.subject(position)?.record;
        self.locked.iter().any(|it| Some(*it) == record())
    }

    fn stays(&self, position: usize) -> Option<&'static str> {
        edits::stays(self.browser.view.index.slot(position))
    }

    fn subject(&self, position: usize) -> Option<Subject> {
        let cell = self.browser.view.index.cell(self.edits.vault, position);
        Some(cell.resident()?.subject)
    }

    /// Reads every box, after showing that the menu has closed.
    fn read_all(&mut self, ui: &mut Ui) {
        ui.frame();
        self.browser
            .view
            .index
            .read_all(self.edits.vault, &looking());
    }

    fn open_pokedex(&mut self, ui: &mut Ui) {
        Pokedex::enter(ui);
        let index = &mut self.browser.view.index;
        index.read_all(self.edits.vault, &looking());
        let census = Census::of(index.entries(index.all()).map(|(_, entry)| entry));
        if let Some(kind) = self.pokedex.choose(ui, &census) {
            self.browser.show_list(
                ui,
                self.edits.vault,
                &looking(),
                Filter::Kind(kind),
                Order::Place,
            );
        }
        self.browser.invalidate();
    }

    /// Lets the player point at a place with `first` in hand, until `accept` takes one.
    fn carry<T>(
        &mut self,
        ui: &mut Ui,
        first: usize,
        [title, choose]: [&str; 2],
        accept: impl Fn(&mut Self, &mut Ui, usize) -> Result<T, String>,
    ) -> Option<T> {
        let purpose = Purpose {
            title,
            choose,
            carried: Some(self.subject(first)?.look()),
            ..looking()
        };
        self.browser.show_grid();
        self.browser.view.spoil(Stale::Cursor);
        let mut accepted = None;
        while accepted.is_none()
            && let Action::Choose = self.browser.browse(ui, self.edits.vault, &purpose)
        {
            let position = self.browser.view.position;
            accepted = accept(self, ui, position)
                .map_err(|reason| ui.refuse(&reason))
                .ok();
        }
        self.browser.view.spoil(Stale::Cursor);
        accepted
    }

    fn move_one(&mut self, ui: &mut Ui, from: usize) {
        let title = format!(
            "Move {}",
            self.subject(from).map(|it| it.name).unwrap_or_default()
        );
        self.browser.view.ticks.toggle(&[from], 1);
        let to = self.carry(ui, from, [&title, "Put down or swap"], |boxes, _, to| {
            boxes.stays(to).map_or(Ok(to), |reason| {
                Err(format!("{reason} Choose another place."))
            })
        });
        self.browser.untick_all();
        match to {
            Some(to) if self.edits.swap(ui, from, to) => {
                for position in [from, to] {
                    self.browser
                        .view
                        .index
                        .read_one(self.edits.vault, &looking(), position);
                }
            }
            Some(_) => self.browser.reload(),
            None => {}
        }
    }

    fn move_several(&mut self, ui: &mut Ui, movers: &[usize]) {
        if let Some(reason) = movers.iter().find_map(|&mover| self.stays(mover)) {
            return ui.refuse(reason);
        }
        self.read_all(ui);
        let count = movers.len();
        let words = [&format!("Move {count}"), "Fill the gaps from here on"];
        let plan = self.carry(ui, movers[0], words, |boxes, ui, start| {
            ui.frame();
            let index = &boxes.browser.view.index;
            let is_free = |position| matches!(index.slot(position), Slot::Free);
            arrange::gather(movers, start..index.all().end, is_free).map_err(|room| {
                format!("From here on there is room for only {room} of the {count}. Choose an earlier place.")
            })
        });
        if let Some(swaps) = plan {
            self.edits.rearrange(ui, &swaps);
            self.browser.untick_all();
            self.browser.reload();
        }
    }

    fn sort(&mut self, ui: &mut Ui) {
        let view = &self.browser.view;
        let this_box = format!(
            "Only {}",
            view.index.shelves[view.shelf()].name(self.edits.vault)
        );
        let scopes = [(false, &*this_box), (true, "All the boxes, as one")];
        let prompt = "Sorting moves Pokémon for good, and closes the gaps between them. Sort what?";
        let Some(all) = ui.choose_from(prompt, &scopes) else {
            return;
        };
        let Some(order) = find::ask_order(ui, "Sort and save by", false) else {
            return;
        };
        self.read_all(ui);
        let index = &self.browser.view.index;
        let scope = if all {
            index.all()
        } else {
            index.around(self.browser.view.position)
        };
        let may_move = |position: &usize| self.stays(*position).is_none();
        let entries = index
            .entries(scope.clone())
            .filter(|(position, _)| may_move(position));
        let sorted = collection::list(entries, Filter::Everyone, order);
        let swaps = arrange::swaps(&sorted, scope.filter(may_move));
        if swaps.is_empty() {
            return ui.message("They are in that order already.");
        }
        self.edits.rearrange(ui, &swaps);
        self.browser.reload();
    }

    fn rename(&mut self, ui: &mut Ui) {
        let number = self.browser.view.shelf();
        let old = Shelf::Box(number).name(self.edits.vault);
        ui.frame();
        let new = ui.ask_name(
            &format!("Name of box {}", number + 1),
            &old,
            BOX_NAME_LETTERS,
        );
        if let Some(new) = new.filter(|new| *new != old)
            && !self.edits.rename(ui, number, &new)
        {
            self.browser.reload();
        }
    }

    fn hatch(&mut self, ui: &mut Ui, positions: &[usize]) {
        ui.frame();
        let free_to_change = positions.iter().filter(|&&at| self.stays(at).is_none());
        let records = free_to_change.filter_map(|&at| Some((at, self.subject(at)?.record?)));
        let eggs: Vec<(usize, Pk3)> = records.filter(|(_, record)| record.is_egg()).collect();
        let (which, news) = match eggs[..] {
            [] => return,
            [(_, egg)] => {
                let shiny = if egg.is_shiny() { "A shiny " } else { "" };
                (
                    "this Egg".into(),
                    format!("{shiny}{} has hatched!", egg.species().name()),
                )
            }
            _ => (
                format!("these {} Eggs", eggs.len()),
                format!("{} Eggs have hatched!", eggs.len()),
            ),
        };
        let question = format!(
            "Hatch {which}? What hatches keeps its trainer, and stays shiny if it is. This cannot be undone."
        );
        if !ui.confirm(&question, "Not now", "Hatch") {
            return;
        }
        let hatched = self.edits.hatch(ui, &eggs, self.language);
        self.browser.untick_all();
        self.browser.reload();
        if hatched {
            self.browser.refresh(ui, self.edits.vault, &looking());
            ui.sound(Sound::Saved);
            ui.frame();
            ui.message(&news);
        }
    }

    fn release(&mut self, ui: &mut Ui, position: usize) {
        let (Some(Subject { name, build, .. }), Some(place)) =
            (self.subject(position), self.browser.place())
        else {
            return;
        };
        let first = format!(
            "Release {name} (level {} {}) from {place}?",
            build.level,
            build.species.name()
        );
        let second = format!("{name} will be gone from this save for good. This cannot be undone.");
        if ui.confirm(&first, "Keep", "Release")
            && ui.confirm(&second, "No, keep", "Yes, release for good")
        {
            self.browser.reload();
            if self.edits.release(ui, position) {
                ui.message(&format!("{name} was released. Farewell!"));
            }
        }
    }
}
