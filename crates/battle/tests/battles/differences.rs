//! Points on which the engine once differed from the cartridge, found by checking it against
//! Showdown.

use battle::{Boost, Failure, Roll, Status};
use dex::{Ability, Item, Move::*};

use crate::scene::{Act::*, *};

#[test]
fn sleep_talk_turns_are_slept_again_after_a_switch() {
    let talker = dummy(&[SleepTalk]).suffering(Status::Sleep);
    let mut scene = Scene::single(&[talker, dummy(&[])], &[dummy(&[])]);
    for _ in 0..4 {
        scene.turn(SleepTalk, Splash);
    }
    let mut stayed = scene.clone();
    assert_eq!(stayed.turn(Splash, Splash).status(ME), None);
    scene.turn(SwitchTo(1), Splash).turn(SwitchTo(0), Splash);
    assert_eq!(scene.turn(Splash, Splash).status(ME), Some(Status::Sleep));
}

#[test]
fn sleep_talk_works_once_before_a_choice_band_locks_it() {
    let talker = dummy(&[SleepTalk, Tackle]).holding(Item::ChoiceBand);
    let mut scene = Scene::duel(talker.suffering(Status::Sleep), dummy(&[]));
    assert!(scene.turn(SleepTalk, Splash).used().contains(&(ME, Tackle)));
    assert_eq!(
        scene.turn(SleepTalk, Splash).failure(ME),
        Some(Failure::Plain)
    );
}

#[test]
fn choice_band_does_not_lock_into_a_transform_that_failed() {
    let mut scene = Scene::duel(
        dummy(&[Transform]).holding(Item::ChoiceBand),
        dummy(&[Fly]).at_level(60),
    );
    assert_eq!(
        scene.turn(Transform, Fly).failure(FOE),
        Some(Failure::Plain)
    );
    assert_eq!(scene.battle.check_move(ME, scene.slot(ME, Splash)), Ok(()));
}

#[test]
fn follow_me_passes_to_the_replacement() {
    let attacker = dummy(&[Tackle]);
    let mut scene = Scene::double(
        &[attacker, attacker],
        &[dummy(&[FollowMe]).at_hp(1), dummy(&[]), dummy(&[])],
    );
    scene.turn_of_four(
        Aim(Tackle, OTHER_FOE),
        Aim(Tackle, OTHER_FOE),
        FollowMe,
        Splash,
    );
    assert_eq!((scene.lost(FOE), scene.lost(OTHER_FOE)), (17, 0));
}

#[test]
fn follow_me_does_not_hold_a_rollout_after_its_turn() {
    let mut scene = Scene::double(
        &[dummy(&[Rollout]), dummy(&[])],
        &[dummy(&[FollowMe]), dummy(&[])],
    );
    assert_eq!(
        scene
            .turn(Aim(Rollout, OTHER_FOE), FollowMe)
            .lost(OTHER_FOE),
        0
    );
    assert_ne!(scene.turn(Rollout, Splash).lost(OTHER_FOE), 0);
}

#[test]
fn rage_goes_on_through_a_miss() {
    let mut scene = Scene::duel(dummy(&[Rage]), dummy(&[Tackle, SandAttack]));
    scene
        .turn(Rage, SandAttack)
        .force(Roll::Accuracy, 90)
        .turn(Rage, Tackle);
    assert_eq!(scene.failure(FOE), Some(Failure::Missed));
    assert_eq!(scene.stage(ME, Boost::Attack), 1);
}

#[test]
fn rage_does_not_begin_against_a_substitute() {
    let mut scene = Scene::duel(dummy(&[Rage]), dummy(&[Substitute, Tackle]));
    scene.turn(Splash, Substitute).turn(Rage, Tackle);
    assert_eq!(scene.stage(ME, Boost::Attack), 0);
}

#[test]
fn twineedle_can_poison_once_it_has_broken_a_substitute() {
    let mut scene = Scene::duel(dummy(&[Twineedle]), dummy(&[Substitute]));
    scene
        .turn(Splash, Substitute)
        .force(Roll::AddedEffect, 0)
        .turn(Twineedle, Splash);
    assert_eq!(
        (scene.fighter(FOE).substitute_hp(), scene.lost(FOE)),
        (0, FULL / 4 + FULL / 8)
    );
    assert_eq!(scene.status(FOE), Some(Status::Poison));
}

#[test]
fn bide_does_not_store_future_sight() {
    let mut scene = Scene::duel(dummy(&[Bide]), dummy(&[FutureSight]));
    scene.turn(Splash, FutureSight).turn(Splash, Splash);
    assert_ne!(scene.turn(Bide, Splash).lost(ME), 0);
    assert_eq!(scene.turn(Bide, Splash).turn(Bide, Splash).lost(FOE), 0);
}

#[test]
fn fury_cutter_keeps_its_run_through_rest() {
    let cutter = dummy(&[FuryCutter, Rest]).at_hp(1).with(Ability::EarlyBird);
    let mut scene = Scene::duel(cutter, dummy(&[]));
    let first = scene.turn(FuryCutter, Splash).lost(FOE);
    scene
        .turn(Rest, Splash)
        .turn(Splash, Splash)
        .turn(FuryCutter, Splash);
    assert!(scene.lost(FOE) > 2 * first);
}

#[test]
fn mirror_move_ignores_a_stat_that_could_fall_no_further() {
    let mut scene = Scene::duel(dummy(&[MirrorMove]), dummy(&[Charm, Tackle]));
    scene
        .turn(Splash, Charm)
        .turn(Splash, Charm)
        .turn(Splash, Charm);
    scene
        .turn(Splash, Tackle)
        .turn(Splash, Charm)
        .turn(MirrorMove, Splash);
    assert!(scene.used().contains(&(ME, Tackle)));
}

#[test]
fn helping_hand_pays_nothing_for_its_allys_pressure() {
    let mut scene = Scene::double(
        &[dummy(&[HelpingHand]), dummy(&[]).with(Ability::Pressure)],
        &[dummy(&[]); 2],
    );
    assert_eq!(
        scene.turn(HelpingHand, Splash).pp(ME, HelpingHand),
        HelpingHand.pp() - 1
    );
}

#[test]
fn conversion_2_does_not_answer_the_roar_that_brought_its_user_in() {
    let mut scene = Scene::single(&[dummy(&[]), dummy(&[Conversion2])], &[dummy(&[Roar])]);
    scene.turn(Splash, Roar).turn(Conversion2, Splash);
    assert_eq!(scene.failure(ME), Some(Failure::Plain));
}

#[test]
fn cloud_nine_lasts_through_the_surf_that_knocks_it_out() {
    let second_hit = |ability| {
        let foes = [dummy(&[]).with(ability).at_hp(1), dummy(&[])];
        let mut scene = Scene::double(&[dummy(&[Surf]).with(Ability::Drizzle), dummy(&[])], &foes);
        scene.turn(Surf, Splash).lost(OTHER_FOE)
    };
    assert_eq!(
        (
            second_hit(Ability::CloudNine),
            second_hit(Ability::Illuminate)
        ),
        (22, 32)
    );
}

#[test]
fn a_rampage_broken_off_before_its_turn_starts_again() {
    let mut scene = Scene::duel(dummy(&[Spore]), dummy(&[Thrash]).holding(Item::LumBerry));
    scene.turn(Splash, Thrash).turn(Spore, Thrash);
    assert_eq!(scene.used(), [(ME, Spore), (FOE, Thrash)]);
    assert_eq!(scene.pp(FOE, Thrash), Thrash.pp() - 2);
}

#[test]
fn eruption_keeps_its_power_when_destiny_bond_takes_its_user() {
    let second_hit = |answer| {
        let foes = [dummy(&[DestinyBond]).at_level(60).at_hp(1), dummy(&[])];
        let mut scene = Scene::double(&[dummy(&[Eruption]), dummy(&[])], &foes);
        scene.turn(Eruption, answer).lost(OTHER_FOE)
    };
    assert_eq!(second_hit(DestinyBond), second_hit(Splash));
}

#[test]
fn mirror_move_forgets_a_foe_that_fell_to_its_own_recoil() {
    let mut scene = Scene::single(
        &[dummy(&[MirrorMove])],
        &[dummy(&[TakeDown]).at_hp(1), dummy(&[])],
    );
    scene.turn(Splash, TakeDown).turn(MirrorMove, Splash);
    assert_eq!(scene.failure(ME), Some(Failure::Plain));
}

#[test]
fn sketch_does_not_see_a_pursuit_on_a_switch() {
    let mut scene = Scene::single(&[dummy(&[]), dummy(&[Sketch])], &[dummy(&[Pursuit])]);
    scene.turn(SwitchTo(1), Pursuit).turn(Sketch, Splash);
    assert_eq!(scene.failure(FOE), Some(Failure::Plain));
}

#[test]
fn a_replacement_is_not_cured_by_its_ability_until_a_move_is_used() {
    let limber = dummy(&[])
        .with(Ability::Limber)
        .suffering(Status::Paralysis);
    let mut scene = Scene::single(&[dummy(&[Tackle])], &[dummy(&[]).at_hp(1), limber]);
    assert_eq!(
        scene.turn(Tackle, Splash).status(FOE),
        Some(Status::Paralysis)
    );
    assert_eq!(scene.turn(Splash, Splash).status(FOE), None);
}

#[test]
fn mirror_move_copies_a_whirlwind_that_roots_withstood() {
    let mut scene = Scene::duel(dummy(&[Ingrain, MirrorMove]), dummy(&[Whirlwind]));
    scene.turn(Ingrain, Whirlwind).turn(MirrorMove, Splash);
    assert!(scene.used().contains(&(ME, Whirlwind)));
}

#[test]
fn future_sights_hit_lets_a_kings_rock_act_on_the_next_charging_turn() {
    let mine = dummy(&[FutureSight, Fly]).holding(Item::KingsRock);
    let mut scene = Scene::duel(mine, dummy(&[]));
    scene.turn(FutureSight, Splash);
    scene.turn(Splash, Splash).turn(Splash, Splash);
    scene.force(Roll::KingsRock, 0).turn(Fly, Splash);
    assert_eq!(scene.movers(), []);
}
