//! The choice of what the Game Boy gets.

use alloc::{format, string::ToString, vec::Vec};

use cable::{Gift, Party};
use pokemon::{Language, Pk3};

use super::preview::Preview;
use crate::{
    screens::{
        boxes::{Action, Browser, Purpose, Shelf},
        migrate::cards::Card,
        summary::Subject,
    },
    storage::Storage,
    ui::Ui,
};

/// The gift, with its record in the boxes unless it is the stand-in. `None` for no trade.
#[inline(never)]
pub fn choose(
    ui: &mut Ui,
    storage: &Storage,
    party: &Party,
    language: Language,
) -> Option<(Gift, Option<Pk3>)> {
    let options = [
        "A Pokémon from the boxes",
        "A plain Magikarp",
        "Nothing: no trade",
    ];
    loop {
        match ui.choose("What will you give the Game Boy?", &options)? {
            0 => {
                if let Some((gift, record)) = from_boxes(ui, storage, party, language) {
                    return Some((gift, Some(record)));
                }
            }
            1 => return Some((Gift::stand_in(party), None)),
            _ => return None,
        }
    }
}

fn from_boxes(
    ui: &mut Ui,
    storage: &Storage,
    party: &Party,
    language: Language,
) -> Option<(Gift, Pk3)> {
    let shelves = Shelf::stocked(&storage.vault);
    if shelves.is_empty() {
        ui.message("The boxes are empty. A plain Magikarp can go instead.");
        return None;
    }
    let mut browser = Browser::new(shelves);
    let purpose = Purpose {
        screen: "trade gift",
        title: "Give whom?",
        choose: "Preview",
        ..Purpose::default()
    };
    while let Action::Choose = browser.browse(ui, &storage.vault, &purpose) {
        let Some(record) = browser
            .resident(ui, &storage.vault)
            .and_then(|it| it.subject.record)
        else {
            continue;
        };
        match Gift::of(&record, party, language) {
            Err(refusal) => ui.refuse(&refusal.to_string()),
            Ok(returned) => {
                let notices = returned.notices.iter().map(ToString::to_string).collect();
                if preview(ui, &record, &returned.pokemon, notices, language) {
                    return Some((returned.pokemon, record));
                }
                browser.invalidate();
            }
        }
    }
    None
}

fn preview(
    ui: &mut Ui,
    record: &Pk3,
    gift: &Gift,
    mut notes: Vec<alloc::string::String>,
    language: Language,
) -> bool {
    let subject = Subject::stored(record);
    if notes.is_empty() {
        notes.push("It loses nothing on the way.".into());
    }
    let preview = Preview {
        screen: "trade preview",
        title: &format!("Give {}?", subject.full_name()),
        look: subject.look(),
        before: Card::new(record),
        after: Card::old(&gift.record().pk2(language), gift.record().special()),
        verdict: match gift.evolution() {
            Some(species) => format!("It will evolve into {}!", species.name()),
            None => "It leaves here once it has arrived whole.".into(),
        },
        notes,
        answers: ["Offer it", "Choose another"],
    };
    preview.ask(ui)
}
