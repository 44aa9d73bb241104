//! What a Generation 3 save holds, and what its owner should know about it.

use dex::Move;
use pokemon::{Damage, Pk3};
use save::gen3::{BOX_COUNT, BOX_SIZE, Contents, Game, Image, Place, SlotState, Store};

use crate::Spot;

pub type Save = Store<Image>;

pub const EGG: &str = "Egg";

pub fn game(save: &Save) -> Game {
    match save.contents() {
        Contents::Save(game) => game,
        _ => Game::Own,
    }
}

/// The party, then every box place that is not free.
pub fn records(save: &Save) -> impl Iterator<Item = (Spot, Result<Pk3, Damage>)> {
    let party = (1..).map(Spot::Party).zip(save.party());
    let boxes = Place::all().filter_map(|place| Some((place.into(), save.record(place)?)));
    party
        .chain(boxes)
        .map(|(spot, record)| (spot, Pk3::from_stored(&record)))
}

/// Those that only a damaged slot holds. Half a file's other slot is cut off, not damaged.
pub fn stranded(save: &Save) -> Vec<Pk3> {
    match save.flash().is_short() {
        true => Vec::new(),
        false => save.stranded(BOX_COUNT * BOX_SIZE, &mut || {}),
    }
}

/// Names the first few.
pub fn describe_stranded(stranded: &[Pk3]) -> String {
    const NAMED: usize = 6;
    let names: Vec<_> = stranded.iter().take(NAMED).map(known_name).collect();
    format!(
        "A damaged slot of this save holds {} Pokémon that the complete one lacks: {}{}.",
        stranded.len(),
        names.join(", "),
        if stranded.len() > NAMED {
            " and others"
        } else {
            ""
        }
    )
}

pub fn warnings(save: &Save) -> Vec<String> {
    let warning = if save.flash().is_short() {
        "This file holds only the first 64 KiB of a 128 KiB save, so it may be the save before your last."
    } else if save.slots().contains(&SlotState::Damaged) {
        "One of this save's two slots is damaged. The complete one is used, as it would be in the game."
    } else {
        return Vec::new();
    };
    vec![warning.to_owned()]
}

/// What the games show, which for an egg is not the name that it stores.
pub fn known_name(pk3: &Pk3) -> String {
    match pk3.is_egg() {
        true => EGG.to_owned(),
        false => pk3.nickname().to_string(),
    }
}

/// Why no game could keep this record in a box, if none could.
pub fn unfit_for_a_box(pk3: &Pk3) -> Option<String> {
    let mail = pk3.item().filter(|item| item.is_mail());
    let refusal = "It holds Mail, which a box cannot keep. Take that first, in its game.";
    impossible(pk3).or(mail.map(|_| refusal.to_owned()))
}

/// Why no game could have made this record, if none could.
pub fn impossible(pk3: &Pk3) -> Option<String> {
    let moves = pk3.move_numbers();
    let is_unknown = |&number: &u16| number != 0 && Move::from_number(number).is_none();
    if let Some(number) = moves.into_iter().find(is_unknown) {
        return Some(format!("Move {number} is not in Generation 3."));
    }
    match (pk3.item(), pk3.item_index()) {
        _ if moves == [0; 4] => Some("It knows no move.".to_owned()),
        (None, index @ 1..) => Some(format!("Item {index} is not in Generation 3.")),
        _ => None,
    }
}
