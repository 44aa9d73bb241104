//! Copies the parcel into a Game Pak, and lists where each Pokémon went.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::{backdrop, picture};
use pokemon::Pk3;
use save::gen3::{Place, Presence};

use crate::{
    screens::summary::Subject,
    storage::GamePak,
    ui::{Colour, List, ListEvent, Rect, Sound, Ui},
};

const LIST: Rect = Rect::new(2, 18, 236, 92);
const FOOT: Rect = Rect::new(2, 111, 236, 36);
/// More notices than this are shown only on request.
const FEW: usize = 6;

/// Says whether the Game Pak now holds them. If not, the player declined or has been told why.
#[inline(never)]
pub fn run(ui: &mut Ui, pak: &mut GamePak, parcel: &[Pk3]) -> bool {
    // First, since what it brings back may be this very parcel, from a save that was cut off.
    if !pak.vault.offer_rescue(ui) {
        return false;
    }
    let fresh = not_yet_held(ui, pak, parcel);
    let Some(chosen) = ask(ui, pak, parcel, &fresh) else {
        return false;
    };
    let Some(places) = pak.vault.deposit(ui, chosen) else {
        return false;
    };
    show_places(ui, pak, chosen, &places);
    true
}

/// Leaving out those in its party or boxes makes it safe to send a parcel twice.
fn not_yet_held(ui: &mut Ui, pak: &GamePak, parcel: &[Pk3]) -> Vec<Pk3> {
    let store = pak.vault.store();
    let found = store.map_or(Vec::new(), |store| store.presence(parcel, &mut || {}));
    let pairs = || parcel.iter().zip(&found);
    let notice = |(pokemon, presence): (&Pk3, &Presence)| {
        Some(format!("{}: {}", describe(pokemon).0, presence.notice()?))
    };
    let count = pairs().filter_map(notice).count();
    let question = format!("{count} of these resemble Pokémon in this save, but differ.");
    if count > 0 && (count <= FEW || ui.confirm(&question, "Go on", "Show how")) {
        pairs()
            .filter_map(notice)
            .for_each(|notice| ui.message(&notice));
    }
    let fresh = pairs().filter(|(_, presence)| !presence.is_held());
    fresh.map(|(pokemon, _)| *pokemon).collect()
}

fn ask<'a>(ui: &mut Ui, pak: &GamePak, all: &'a [Pk3], fresh: &'a [Pk3]) -> Option<&'a [Pk3]> {
    let game = format!("{}'s {}", pak.trainer.name, pak.retail.name);
    let (count, held) = (all.len(), all.len() - fresh.len());
    if held == 0 {
        let question = format!(
            "Copy {count} Pokémon into {game}? Keep the Game Pak in and the power on until it is done."
        );
        return ui.confirm(&question, "Cancel", "Copy").then_some(all);
    }
    let question = format!("{game} has {held} of these {count} Pokémon already.");
    let only_fresh = format!("Copy the other {}", fresh.len());
    if fresh.is_empty() {
        return ui.confirm(&question, "Cancel", "Copy again").then_some(all);
    }
    match ui.choose(&question, &["Cancel", &only_fresh, "Copy them all"])? {
        0 => None,
        1 => Some(fresh),
        _ => Some(all),
    }
}

/// Call only once the flash has been read back.
fn show_places(ui: &mut Ui, pak: &GamePak, sent: &[Pk3], places: &[Place]) {
    ui.enter("sent", &backdrop::LINK);
    ui.sound(Sound::Saved);
    ui.title(
        &format!("Sent to {}", pak.retail.name),
        "Saved and verified",
    );
    ui.hints(&[("↑↓", "Scroll"), ("A", "Continue")]);
    let inside = ui.panel(FOOT);
    ui.sprite(&picture::ICON_GAME_PAK, inside.x - 2, FOOT.y + 2);
    let farewell = format!(
        "{} Pokémon arrived. Switch off and on, and look in the PC.",
        sent.len()
    );
    ui.paragraph(
        Rect::new(inside.x + 34, inside.y + 2, inside.w - 34, 24),
        Colour::White,
        &farewell,
    );
    let rows = ui.window(LIST).inset(-2, 0);
    let mut list = List::new(sent.len());
    loop {
        list.draw(ui, rows, 14, |ui, index, row| {
            draw_row(ui, row, &sent[index], places[index])
        });
        loop {
            ui.frame();
            match list.update(ui) {
                None => {}
                Some(ListEvent::Moved) => break,
                Some(_) => return,
            }
        }
    }
}

/// Its name and level.
fn describe(pokemon: &Pk3) -> (String, String) {
    match pokemon.is_egg() {
        true => ("Egg".into(), String::new()),
        false => (
            pokemon.nickname().to_string(),
            format!("Lv {}", pokemon.level()),
        ),
    }
}

fn draw_row(ui: &mut Ui, row: Rect, pokemon: &Pk3, place: Place) {
    let (name, level) = describe(pokemon);
    let place = format!("Box {}, place {}", place.box_number(), place.number());
    ui.mark(row.x, row.y, Colour::Green, "✓");
    ui.text(row.x + 10, row.y, Colour::Ink, &name);
    let species = Subject::stored(pokemon).hidden_species();
    ui.text(row.x + 78, row.y, Colour::Muted, species.unwrap_or(&level));
    ui.text_right(row.right(), row.y, Colour::Blue, &place);
}
