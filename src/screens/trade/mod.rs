//! A real trade with a Game Boy. The broker says what comes next; this asks the player and saves.

mod gift;
mod offer;
mod preview;
mod settle;

use cable::trade::{Broker, Pending, Task, Wait};
use pokemon::Pk3;

use super::migrate::{
    advice::{Errand, say},
    guide::Guide,
    speech::Speech,
};
use crate::{
    device::serial::game_boy::{self, Line},
    storage::Storage,
    ui::{Song, Ui},
};

const WARNING: &str = "A trade changes the old game: a Pokémon really leaves it, and the game saves. \
    This has not been tried on real hardware. If you can, back up its save first.\n\
    Migrate only copies.";

#[inline(never)]
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    if let Some(game) = storage.vault.real_game() {
        return ui.refuse(&alloc::format!(
            "Trading needs Frontier Link's own save, and this is a real {} save. Migrate can copy into it.",
            game.name()
        ));
    }
    let goes_on = match storage.progress.trade {
        Some(_) => settle::ask(ui, storage),
        None => ui.confirm(WARNING, "Not now", "Trade") && storage.vault.prepare(ui),
    };
    if goes_on {
        game_boy::listen();
        ui.music(Song::Link);
        visit(ui, storage);
        ui.fade_out();
        game_boy::rest();
        storage.welcome_arrivals();
    }
}

fn visit(ui: &mut Ui, storage: &mut Storage) {
    let open = storage.progress.trade.as_ref();
    let pending = open.and_then(|trade| Pending::from_bytes(&trade.terms));
    let broker = &mut alloc::boxed::Box::new(Broker::new(&mut Line, pending));
    let mut speech = Speech::new(storage.progress.options.language);
    // The record behind the gift on show; `None` for the stand-in.
    let (mut given, mut declined): (Option<Pk3>, _) = (None, false);
    while let Some(task) = guide(ui, storage, broker, &mut speech, declined) {
        match task {
            Task::Wait(_) => {}
            Task::ChooseGift => {
                let party = broker.copies().latest();
                party.inspect(|party| speech.hear(party));
                let choice =
                    party.and_then(|party| gift::choose(ui, storage, party, speech.language()));
                (given, declined) = (choice.and_then(|(_, record)| record), choice.is_none());
                broker.give(&mut Line, choice.map(|(gift, _)| gift));
            }
            Task::Consider(pending, slot) => {
                match offer::accept(ui, storage, &pending, given.as_ref(), speech.language()) {
                    true => broker.agree(&mut Line, pending, slot),
                    false => broker.refuse(&mut Line),
                }
            }
            Task::Settle(outcome) if settle::conclude(ui, storage, outcome) => {
                broker.settled(&mut Line)
            }
            Task::Settle(_) => break,
        }
    }
    storage.progress.options.language = speech.setting;
    if storage.progress.trade.is_none() {
        broker.give(&mut Line, None);
    }
}

/// Guides the player until there is something to do here. `None` if they leave.
fn guide(
    ui: &mut Ui,
    storage: &Storage,
    broker: &mut Broker,
    speech: &mut Speech,
    declined: bool,
) -> Option<Task> {
    let is_open = storage.progress.trade.is_some();
    let mut guide = Guide::open(ui, "trade");
    guide.trading = true;
    ui.title(
        "Trade with a Game Boy",
        if is_open { "Unsettled" } else { "" },
    );
    speech.draw_hints(ui, broker.copies().latest(), None);
    // Judging the copies takes too long to do at every frame.
    let (mut judged, mut advice) = (None, Errand::Send);
    loop {
        let parties = game_boy::status().parties;
        let wait = match broker.next(&mut Line) {
            Task::Wait(wait) => wait,
            task => return Some(task),
        };
        if judged.replace((wait, parties)) != Some((wait, parties)) {
            ui.end_animation();
            advice = errand(wait, broker, declined);
        }
        guide.show(ui, advice);
        let question = "The trade is not settled. Both Pokémon stay in your boxes, locked, until you come back here.";
        if ui.backed() && (!is_open || ui.confirm(question, "Stay", "Leave")) {
            return None;
        } else if speech.step(ui) {
            speech.draw_hints(ui, broker.copies().latest(), None);
        }
    }
}

fn errand(wait: Wait, broker: &Broker, declined: bool) -> Errand {
    Errand::Trade(match wait {
        Wait::Party if declined => return Errand::Leave,
        Wait::Party => return Errand::Send,
        Wait::Agreement => return Errand::after(broker.copies()),
        Wait::Showing => say(
            "Show it\nyour offer",
            "On the Game Boy, choose CANCEL and use the console again. Its menu will then show the Pokémon that you give.",
        ),
        Wait::Offer => say(
            "Choose on\nthe Game Boy",
            "Pick the Pokémon that is to leave the Game Boy, and choose TRADE. You will see it here before anything is agreed.",
        ),
        Wait::Confirmation => say(
            "Confirm on\nthe Game Boy",
            "Its Pokémon is safe in your boxes. Choose TRADE on the Game Boy to go on, or CANCEL to undo it.",
        ),
        Wait::Receipt => say(
            "Trading",
            "Leave the cable in and both consoles on, and press A on the Game Boy if it waits. It saves, and then shows that all went well.",
        ),
    })
}
