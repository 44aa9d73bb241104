//! The questions that lead to a list: its order, its filter and a letter in it.

use alloc::vec::Vec;

use collection::{Filter, Kind, Order, jump};
use dex::Type;

use super::{index::Index, roll::Roll};
use crate::ui::Ui;

const ORDERS: [(Order, &str); 4] = [
    (Order::Number, "Number"),
    (Order::Name, "Name"),
    (Order::Level, "Level"),
    (Order::Place, "Place"),
];

/// The order of places is offered only `with_place`.
pub fn ask_order(ui: &mut Ui, prompt: &str, with_place: bool) -> Option<Order> {
    let words = ORDERS.map(|(_, word)| word);
    let offered = &words[..ORDERS.len() - usize::from(!with_place)];
    ui.choose(prompt, offered).map(|choice| ORDERS[choice].0)
}

pub fn ask_filter(ui: &mut Ui) -> Option<Filter> {
    let plain = [
        Filter::Everyone,
        Filter::Shiny,
        Filter::Egg,
        Filter::Eligible,
    ];
    let filters: Vec<Filter> = plain
        .into_iter()
        .chain(Type::ALL.map(Filter::Type))
        .collect();
    let words: Vec<&str> = filters.iter().map(|&filter| filter_name(filter)).collect();
    ui.choose_in_grid("Show", &words, plain.len())
        .map(|choice| filters[choice])
}

pub fn filter_name(filter: Filter) -> &'static str {
    match filter {
        Filter::Everyone => "Everyone",
        Filter::Shiny => "Shiny",
        Filter::Egg => "Eggs",
        Filter::Eligible => "Eligible",
        Filter::Type(type_) => type_.name(),
        Filter::Kind(Kind::Species(species)) => species.name(),
        Filter::Kind(Kind::Unown(_)) => dex::Species::Unown.name(),
    }
}

/// A row of a list that is in the order of names.
pub fn ask_letter(ui: &mut Ui, index: &Index, roll: &Roll) -> Option<usize> {
    let entries: Vec<_> = roll
        .rows
        .iter()
        .filter_map(|&position| index.entry(position))
        .collect();
    let stops = jump::stops(&entries);
    let labels: Vec<&str> = stops.iter().map(|stop| &*stop.label).collect();
    let choice = ui.choose_in_grid("Names that start with", &labels, jump::COLUMNS)?;
    Some(stops[choice].row)
}
