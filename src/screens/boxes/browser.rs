//! Finding, pointing at and ticking Pokémon, for every screen that needs to.

use alloc::{format, vec::Vec};

use collection::{Filter, Order, Ticks};
use save::gen3::Place;

use super::{
    find,
    index::Index,
    purpose::{Action, Mark, Purpose},
    resident::Resident,
    roll::Roll,
    shelf::{Cell, Shelf},
    view::{Stale, View},
};
use crate::{
    screens::summary,
    storage::Vault,
    ui::{Button, Sound, Ui},
};

/// An entry of START's menu.
#[derive(Clone, Copy)]
enum Tool {
    Letter,
    Order,
    Filter,
    TickPage,
    Command(usize),
}

pub struct Browser {
    pub(super) view: View,
    /// The list is to be made anew.
    outdated: bool,
}

impl Browser {
    /// `shelves` must not be empty.
    pub fn new(shelves: Vec<Shelf>) -> Self {
        Self {
            view: View::new(Index::new(shelves)),
            outdated: false,
        }
    }

    /// Lets the player look about until a button needs the caller.
    #[inline(never)]
    pub fn browse(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) -> Action {
        self.refresh(ui, vault, purpose);
        let has_tools = purpose.carried.is_none();
        loop {
            ui.frame();
            if ui.backed() {
                if !self.view.backs_to_grid() {
                    return Action::Back;
                }
                self.show_grid();
            } else if ui.confirmed() {
                if !self.view.is_ticking(purpose) {
                    return Action::Choose;
                }
                self.tick(ui, vault, purpose.most_ticks);
                return Action::Ticked;
            } else if has_tools && ui.pressed(Button::Select) {
                self.summary(ui, vault, purpose);
            } else if has_tools && ui.pressed(Button::Start) {
                if let Some(action) = self.tools(ui, vault, purpose) {
                    return action;
                }
            } else {
                let before = self.view.position;
                self.view.walk(ui, vault, purpose);
                if self.view.position == before {
                    self.view
                        .index
                        .read_ahead(ui, vault, purpose, self.view.shelf());
                }
                continue;
            }
            self.refresh(ui, vault, purpose);
        }
    }

    /// Call after another screen has been shown.
    pub fn invalidate(&mut self) {
        self.view.spoil(Stale::Screen);
    }

    /// Call when the shelves' contents have changed, or what the purpose makes of them.
    pub fn reload(&mut self) {
        self.view.index.forget();
        self.view.spoil(Stale::Page);
        self.outdated = true;
    }

    /// Where the cursor is, if that is in a box.
    pub fn place(&self) -> Option<Place> {
        self.view.index.place(self.view.position)
    }

    /// The Pokémon under the cursor. Says so if the record there is damaged.
    pub fn resident(&self, ui: &mut Ui, vault: &Vault) -> Option<Resident> {
        let cell = self.view.index.cell(vault, self.view.position);
        if let Cell::Damaged(damage) = cell {
            ui.message(&format!(
                "This record is damaged: {damage}. It is left untouched, so that a save editor may yet repair it."
            ));
        }
        cell.resident()
    }

    /// Ticks or unticks the Pokémon under the cursor.
    pub fn tick(&mut self, ui: &mut Ui, vault: &Vault, most: usize) {
        let position = self.view.position;
        if let Mark::Barred(reason) = self.view.mark(position) {
            ui.refuse(&format!("This one cannot be ticked. {reason}."));
        } else if self.resident(ui, vault).is_some() {
            self.toggle(ui, &[position], most);
            self.view.spoil(Stale::Cursor);
        }
    }

    pub fn tick_count(&self) -> usize {
        self.view.ticks.positions().len()
    }

    /// Those that are ticked, in the order ticked.
    pub fn ticked(&self, vault: &Vault) -> impl Iterator<Item = Resident> {
        let positions = self.view.ticks.positions().iter();
        positions.filter_map(move |&position| self.view.index.cell(vault, position).resident())
    }

    pub fn untick_all(&mut self) {
        self.view.ticks = Ticks::default();
        self.view.spoil(Stale::Page);
    }

    /// Shows the summary of the Pokémon under the cursor, which follows the player's leafing.
    pub fn summary(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        let page = self.page();
        let Some(start) = page.iter().position(|&it| it == self.view.position) else {
            return;
        };
        let subject =
            |at: usize| Some(purpose.subject(self.view.index.cell(vault, page[at]).resident()?));
        let last = summary::leaf(ui, page.len(), start, &subject);
        self.view.go_to(page[last]);
        self.invalidate();
    }

    /// Changes to a list, with the cursor at its top. Says so and stays as it was if that would be empty.
    pub fn show_list(
        &mut self,
        ui: &mut Ui,
        vault: &Vault,
        purpose: &Purpose,
        filter: Filter,
        order: Order,
    ) -> bool {
        // Whatever asked for it closes first, since sorting takes a moment.
        ui.frame();
        self.view.index.read_all(vault, purpose);
        let Some(roll) = Roll::new(&self.view.index, filter, order) else {
            ui.refuse(&match filter {
                Filter::Everyone => "The boxes are empty. Migrate some Pokémon first.".into(),
                _ => format!("{}: there are none here.", find::filter_name(filter)),
            });
            return false;
        };
        (self.view.position, self.view.roll) = (roll.position(), Some(roll));
        self.view.spoil(Stale::Page);
        true
    }

    /// Says whether a list was shown until now.
    pub fn show_grid(&mut self) -> bool {
        let was_list = self.view.roll.take().is_some();
        if was_list {
            self.view.spoil(Stale::Page);
        }
        was_list
    }

    pub(super) fn refresh(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) {
        if core::mem::take(&mut self.outdated)
            && let Some(old) = self.view.roll.take()
        {
            ui.frame();
            self.view.index.read_all(vault, purpose);
            self.view.roll = Roll::new(&self.view.index, old.filter, old.order);
            if let Some(roll) = &mut self.view.roll {
                roll.go_to(old.cursor);
            }
            self.view.go_to(self.view.position);
        }
        self.view.refresh(ui, vault, purpose);
    }

    /// Everyone in the list, or on the shelf.
    fn page(&self) -> Vec<usize> {
        let View {
            index,
            position,
            roll,
            ..
        } = &self.view;
        match roll {
            Some(roll) => roll.rows.clone(),
            None => index
                .entries(index.around(*position))
                .map(|(it, _)| it)
                .collect(),
        }
    }

    fn toggle(&mut self, ui: &mut Ui, positions: &[usize], most: usize) {
        let left_out = self.view.ticks.toggle(positions, most);
        if left_out > 0 {
            ui.refuse(&format!(
                "Only {most} can be ticked at a time, which leaves out {left_out}."
            ));
        }
    }

    fn tools(&mut self, ui: &mut Ui, vault: &Vault, purpose: &Purpose) -> Option<Action> {
        ui.sound(Sound::Confirm);
        let mut page = if purpose.most_ticks > 0 {
            self.page()
        } else {
            Vec::new()
        };
        page.retain(|&position| !matches!(self.view.mark(position), Mark::Barred(_)));
        let tick_page = match (self.view.ticks.has_all(&page), &self.view.roll) {
            (false, None) => "Tick this box",
            (true, None) => "Untick this box",
            (false, Some(_)) => "Tick all in the list",
            (true, Some(_)) => "Untick all in the list",
        };
        let mut tools = Vec::from([
            (Tool::Letter, "Find by first letter"),
            (Tool::Order, "List by…"),
            (Tool::Filter, "Show only…"),
        ]);
        tools.extend((!page.is_empty()).then_some((Tool::TickPage, tick_page)));
        let at = if self.tick_count() > 0 {
            0
        } else {
            tools.len()
        };
        tools.splice(
            at..at,
            (0..)
                .map(Tool::Command)
                .zip(purpose.commands.iter().copied()),
        );

        let roll = self.view.roll.as_ref();
        let (filter, order) =
            roll.map_or((Filter::Everyone, Order::Place), |it| (it.filter, it.order));
        match ui.choose_from("", &tools)? {
            Tool::Command(number) => return Some(Action::Command(number)),
            Tool::TickPage => {
                ui.frame();
                self.toggle(ui, &page, purpose.most_ticks);
                self.view.spoil(Stale::Page);
                return Some(Action::Ticked);
            }
            Tool::Order => {
                let order = find::ask_order(ui, "List by", true)?;
                self.show_list(ui, vault, purpose, filter, order);
            }
            Tool::Filter => {
                let filter = find::ask_filter(ui)?;
                self.show_list(ui, vault, purpose, filter, order);
            }
            Tool::Letter if self.show_list(ui, vault, purpose, filter, Order::Name) => {
                let roll = self.view.roll.as_mut()?;
                let row = find::ask_letter(ui, &self.view.index, roll)?;
                roll.go_to(row);
                self.view.position = roll.position();
            }
            Tool::Letter => {}
        }
        None
    }
}
