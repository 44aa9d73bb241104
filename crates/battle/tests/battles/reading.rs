//! What a trainer can read from a battle.

use battle::{Condition, Lasting::*, Member, Side};
use dex::{Ability, Item, Move::*, Species};

use crate::scene::*;

fn foe(scene: &Scene) -> &Member {
    &scene.battle.party(Side::Opponent)[0]
}

#[test]
fn a_foe_reveals_only_what_acts_openly() {
    let theirs = mon(Species::Snorlax, &[Tackle, Rest]).holding(Item::Leftovers);
    let mut scene = Scene::duel(dummy(&[Toxic, KnockOff]), theirs.with(Ability::Immunity));
    scene.turn(Splash, Tackle);
    assert!(foe(&scene).revealed_moves().eq([Tackle]));
    assert_eq!(foe(&scene).revealed_item(), None);
    assert_eq!(scene.battle.revealed_ability(FOE), None);
    scene.turn(Toxic, Tackle);
    assert_eq!(scene.battle.revealed_ability(FOE), Some(Ability::Immunity));
    scene.turn(KnockOff, Tackle);
    assert_eq!(foe(&scene).revealed_item(), Some((Item::Leftovers, false)));
}

#[test]
fn an_item_shows_when_it_heals_and_a_sole_ability_at_once() {
    let theirs = mon(Species::Gengar, &[Metronome]).holding(Item::Leftovers);
    let mut scene = Scene::duel(dummy(&[]), theirs.at_hp(50));
    assert_eq!(scene.battle.revealed_ability(FOE), Some(Ability::Levitate));
    scene.turn(Splash, Metronome);
    assert_eq!(foe(&scene).revealed_item(), Some((Item::Leftovers, true)));
    assert!(foe(&scene).revealed_moves().eq([Metronome]));
}

#[test]
fn lasting_conditions_are_listed_with_their_counts() {
    let mine = dummy(&[LeechSeed, PerishSong, Encore, FutureSight]);
    let mut scene = Scene::duel(mine, dummy(&[Minimize]));
    assert_eq!(scene.battle.lasting(FOE).count(), 0);
    scene.turn(LeechSeed, Splash).turn(PerishSong, Minimize);
    scene.turn(FutureSight, Minimize).turn(Encore, Minimize);
    let expected = [
        Counting(Condition::PerishSong, 1),
        Has(Condition::Encore),
        Has(Condition::LeechSeed),
        Counting(Condition::Foresaw(FutureSight), 1),
        After(Minimize),
    ];
    assert_eq!(Vec::from_iter(scene.battle.lasting(FOE)), expected);
}
