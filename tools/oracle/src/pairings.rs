//! Makes the two leads of a battle suit each other, for the abilities and items that chance alone
//! would hardly ever set off.

use battle::{resist_berry, type_boost};
use dex::{Ability, Build, Effectiveness, Item, Move, Species, Type};

use crate::scenario::Draw;

/// An ability and a move that sets it off.
const PROVOCATIONS: [(Ability, Move); 6] = [
    (Ability::MagmaArmor, Move::PowderSnow),
    (Ability::Immunity, Move::Toxic),
    (Ability::WaterVeil, Move::WillOWisp),
    (Ability::Damp, Move::Explosion),
    (Ability::InnerFocus, Move::FakeOut),
    (Ability::Oblivious, Move::Attract),
];

pub fn pair(draw: &mut Draw, attacker: &mut Build, defender: &mut Build) {
    match draw.within(0..=5) {
        0 => {
            (attacker.ability, defender.ability) = (Ability::Plus, Ability::Minus);
            teach(attacker, Move::Spark);
            teach(defender, Move::Spark);
        }
        1 => {
            defender.item = Some(Item::MentalHerb);
            teach(attacker, Move::Attract);
        }
        2 | 3 => {
            let (ability, move_) = draw.among(&PROVOCATIONS);
            defender.ability = ability;
            teach(attacker, move_);
        }
        _ => pair_by_type(draw, attacker, defender),
    }
}

fn pair_by_type(draw: &mut Draw, attacker: &mut Build, defender: &mut Build) {
    let type_ = Type::ALL[usize::from(draw.within(0..=16))];
    let boosts = |&item: &Item| type_boost(item) == Some((type_, 110));
    let booster = Item::ALL.iter().copied().find(boosts);
    let mut moves = Move::ALL.to_vec();
    moves.retain(|move_| {
        move_.move_type() == type_ && move_.power() > 1 && *move_ != Move::Struggle
    });
    teach(attacker, draw.among(&moves));
    (attacker.item, defender.item) = (booster, resist_berry(type_));

    let mut weak = Species::ALL.to_vec();
    weak.retain(|species| {
        species
            .types()
            .iter()
            .any(|&own| type_.against(own) == Effectiveness::Super)
    });
    if !weak.is_empty() {
        defender.species = draw.among(&weak);
        defender.gender = defender.species.gender_ratio().gender(draw.within(0..=255));
    }
}

fn teach(build: &mut Build, move_: Move) {
    if !build.moves.contains(&Some(move_)) {
        build.moves[0] = Some(move_);
    }
}
