//! Double and Multi battles.

use battle::{Boost, Entrant, Event, Format, Outcome, Refusal, Request, Setup, Side};
use dex::Move::*;
use dex::{Ability, Move};

use crate::scene::{Act::*, *};

fn four(moves: &[Move]) -> Scene {
    Scene::double(&[dummy(moves); 2], &[dummy(moves); 2])
}

fn multi(mine: [Entrant; 4], theirs: [Entrant; 4]) -> Scene {
    Scene::new(&Setup::new(Format::Multi, &mine, &theirs))
}

#[test]
fn a_move_at_both_foes_is_halved_but_one_at_everyone_is_not() {
    let losses =
        |move_| [FOE, OTHER_FOE, ALLY].map(|seat| four(&[move_]).turn(move_, Splash).lost(seat));
    assert_eq!(losses(Surf), [22, 22, 0]);
    assert_eq!(losses(Earthquake), [46, 46, 46]);
}

#[test]
fn reflect_takes_off_a_third_while_two_stand_behind_it() {
    assert_eq!(
        four(&[Reflect, Strength])
            .turn(Splash, Reflect)
            .turn(Strength, Splash)
            .lost(FOE),
        2 * (35 / 3) + 2
    );
}

#[test]
fn follow_me_draws_a_move_that_is_aimed_at_one() {
    let mut scene = four(&[Tackle, FollowMe]);
    scene.turn_of_four(Tackle, Splash, Splash, FollowMe);
    assert_eq!((scene.lost(FOE), scene.lost(OTHER_FOE)), (0, 17));
    assert_eq!(scene.turn(Tackle, Splash).lost(FOE), 17);
}

#[test]
fn lightning_rod_draws_a_foes_electric_move_and_takes_the_damage() {
    let mut scene = Scene::double(
        &[dummy(&[Thunderbolt]); 2],
        &[dummy(&[]), dummy(&[]).with(Ability::LightningRod)],
    );
    assert!(
        scene
            .turn(Thunderbolt, Splash)
            .saw(Event::DrewMove { who: OTHER_FOE })
    );
    assert_eq!((scene.lost(FOE), scene.lost(OTHER_FOE)), (0, 43));
}

#[test]
fn helping_hand_adds_half() {
    assert_eq!(
        four(&[Strength, HelpingHand])
            .turn_of_four(Strength, HelpingHand, Splash, Splash)
            .lost(FOE),
        55
    );
}

#[test]
fn intimidate_lowers_both_foes() {
    let scene = Scene::double(
        &[dummy(&[]).with(Ability::Intimidate), dummy(&[])],
        &[dummy(&[]); 2],
    );
    assert_eq!(
        [ALLY, FOE, OTHER_FOE].map(|seat| scene.stage(seat, Boost::Attack)),
        [0, -1, -1]
    );
}

#[test]
fn a_move_aimed_at_a_fallen_foe_hits_its_replacement_or_else_the_other_foe() {
    let (mine, frail) = ([dummy(&[Tackle]); 2], dummy(&[]).at_hp(1));
    let mut scene = Scene::double(&mine, &[frail, dummy(&[]), dummy(&[])]);
    scene.turn_of_four(Tackle, Aim(Tackle, FOE), Splash, Splash);
    assert_eq!((scene.lost(FOE), scene.lost(OTHER_FOE)), (17, 0));
    assert_eq!(scene.movers(), [ME, ALLY, OTHER_FOE]);

    let mut scene = Scene::double(&mine, &[frail, dummy(&[])]);
    assert_eq!(
        scene
            .turn_of_four(Tackle, Aim(Tackle, FOE), Splash, Splash)
            .lost(OTHER_FOE),
        17
    );
}

#[test]
fn multi_trainers_lead_from_their_own_half_and_switch_only_within_it() {
    let scene = multi([dummy(&[]); 4], [dummy(&[]); 4]);
    assert_eq!([ME, ALLY].map(|seat| scene.fighter(seat).member), [0, 2]);
    assert_eq!(scene.battle.check_switch(ME, 1), Ok(()));
    assert_eq!(
        scene.battle.check_switch(ME, 3),
        Err(Refusal::PartnersPokemon)
    );
    assert_eq!(
        scene.battle.check_switch(ALLY, 1),
        Err(Refusal::PartnersPokemon)
    );
}

#[test]
fn a_multi_trainer_who_runs_out_leaves_the_partner_to_fight_on() {
    let mut scene = multi([dummy(&[Tackle, Roar]); 4], [dummy(&[]).at_hp(1); 4]);
    scene.turn(Tackle, Splash);
    assert_eq!(
        scene.turn(Roar, Splash).fighter(FOE).member,
        1,
        "Roar cannot drag out the partner's Pokémon"
    );
    assert!(scene.turn(Tackle, Splash).battle.fighter(FOE).is_none());
    scene
        .turn(Aim(Tackle, OTHER_FOE), Splash)
        .turn(Aim(Tackle, OTHER_FOE), Splash);
    assert_eq!(
        scene.battle.request(),
        Request::Over(Outcome::Won(Side::Player))
    );
}

#[test]
fn a_seat_with_no_replacement_gets_the_ally_that_then_switches_out() {
    let (frail, sound) = (dummy(&[]).at_hp(1), dummy(&[]));
    let foes = [dummy(&[Spikes, Pursuit]), sound];
    let mut scene = Scene::double(&[frail, sound, frail, sound], &foes);
    // Pursuit takes the one that leaves, and Spikes the one that comes.
    scene
        .turn(Splash, Spikes)
        .turn_of_four(SwitchTo(2), SwitchTo(3), Pursuit, Splash);
    assert_eq!([ME, ALLY].map(|seat| scene.fighter(seat).member), [1, 3]);
}
