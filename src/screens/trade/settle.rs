//! The end of a trade, as the game proves it or as the player tells it.

use alloc::{format, string::String};

use cable::{Receiver, trade::Outcome};

use crate::{
    device::serial::game_boy,
    screens::summary::Subject,
    storage::{Storage, traded},
    ui::Ui,
};

/// What the gift and the arrival are called.
fn names(storage: &Storage) -> Option<[String; 2]> {
    let trade = storage.progress.trade.as_ref()?;
    let name = |bytes| traded(bytes).map_or("Magikarp".into(), |it| Subject::stored(&it).name);
    Some([name(&trade.gift), name(&trade.arrival)])
}

/// Says whether the end of the trade was saved.
pub fn conclude(ui: &mut Ui, storage: &mut Storage, outcome: Outcome) -> bool {
    let [gift, arrival] = names(storage).unwrap_or_default();
    let saved = storage.settle_trade(ui, outcome);
    ui.message(&match outcome {
        _ if !saved => "The trade stays unsettled, and both Pokémon stay in your boxes.".into(),
        Outcome::Traded => format!("The trade is done. {arrival} is in your boxes, and {gift} is on the Game Boy."),
        Outcome::NotTraded => format!("Nothing was traded. {arrival} is still on the Game Boy, and your boxes are as before."),
        Outcome::Unclear => format!(
            "The Game Boy's party does not show that {gift} arrived unchanged, so nothing was deleted here. \
             {arrival} is in your boxes too. Look at both games, and release any copy that you do not want."
        ),
    });
    saved
}

/// For a trade that was cut off. Says whether the player wants the cable to settle it.
pub fn ask(ui: &mut Ui, storage: &mut Storage) -> bool {
    let [gift, arrival] = names(storage).unwrap_or_default();
    let prompt = format!(
        "The trade of {gift} for {arrival} was cut off. Link the same game to settle it. Or restart that game and see which is in its party."
    );
    let options = [
        (None, "Link and check"),
        (Some(Outcome::Traded), &*format!("It has {gift}")),
        (Some(Outcome::NotTraded), &*format!("It has {arrival}")),
        (Some(Outcome::Unclear), "Keep both here"),
    ];
    let outcome = match ui.choose_from(&prompt, &options) {
        Some(Some(outcome)) => outcome,
        answer => return answer.is_some(),
    };
    let gone = if outcome == Outcome::Traded {
        &gift
    } else {
        &arrival
    };
    let question = format!(
        "Is {gone} there after the Game Boy was switched off and on? The copy here will be deleted."
    );
    if outcome == Outcome::Unclear || ui.confirm(&question, "I am not sure", "Yes, I have seen it")
    {
        // A game that is still in the middle of it must not save it now.
        game_boy::with_receiver(Receiver::refuse);
        conclude(ui, storage, outcome);
    }
    false
}
