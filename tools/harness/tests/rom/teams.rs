//! The team picker.

use dex::{Item, Species};
use harness::{Gba, Keys, shared_save};
use pokemon::Pk3;
use rules::{
    MemberId, Progress,
    shop::{self, Goods},
};

use crate::{
    bot,
    saves::{
        boxes_of, member_id, migrant, own_save, sample_pokemon, saved_progress, stocked, store_of,
        tap,
    },
};

/// From "Ready": the grid of those who could lead instead.
const CHANGE_FIRST: [Keys; 3] = [Keys::UP, Keys::A, Keys::A];

fn picker(save: &[u8], place: &str) -> Gba {
    let mut gba = Gba::boot_with_save(save);
    reach_picker(&mut gba, place);
    gba
}

/// A save whose last team was its first three.
fn led_by_the_first(pokemon: &[Pk3], mut progress: Progress) -> Vec<u8> {
    progress.last_team = [0, 1, 2].map(|place| pokemon.get(place).map(member_id));
    own_save(pokemon, &progress)
}

fn reach_picker(gba: &mut Gba, place: &str) {
    gba.open(place);
    gba.press_until_screen(Keys::A, "team");
    gba.run(40);
}

#[track_caller]
fn assert_team(gba: &Gba, names: [&str; 3]) {
    assert_eq!(gba.screen(), "team");
    let texts = gba.texts();
    let cards = texts.split(|text| text.contains("Lv "));
    // A nickname's species stands between it and the level.
    let named = cards
        .zip(names)
        .filter(|(card, name)| card.iter().rev().take(2).any(|it| it == name));
    assert_eq!(named.count(), names.len(), "{names:?} in {texts:?}");
}

/// Starts a Free Battle from "Ready", gives it up, and leaves with a save.
fn fight_and_leave(gba: &mut Gba, leader: &str) {
    gba.press_until_screen(Keys::A, "battle");
    bot::await_first_turn(gba);
    assert!(gba.shows(leader), "{leader} did not lead");
    bot::forfeit(gba);
    gba.wait_for_screen("free battle");
    gba.press_until_screen(Keys::B, "menu");
}

#[test]
fn the_first_team_is_the_strongest_pokemon_made_up_with_rentals() {
    assert_team(&picker(&[], "Battle"), ["Latios", "Metagross", "Swampert"]);
    assert_team(
        &picker(&stocked(1), "Battle"),
        ["TYPHLOSION", "Latios", "Metagross"],
    );
    assert_team(
        &picker(&stocked(12), "Battle"),
        ["DRAGONITE", "GYARADOS", "SCIZOR"],
    );
}

#[test]
fn a_mixed_team_fights_and_is_remembered() {
    let pokemon = sample_pokemon(6);
    let save = led_by_the_first(&pokemon, Progress::default());
    let mut gba = picker(&save, "Battle");
    gba.screenshot().assert_matches("team");
    tap(
        &mut gba,
        &[&CHANGE_FIRST[..], &[Keys::LEFT, Keys::R, Keys::UP, Keys::A]].concat(),
    );
    assert_team(&gba, ["Skarmory", "AMPHAROS", "ESPEON"]);
    tap(
        &mut gba,
        &[Keys::LEFT, Keys::A, Keys::UP, Keys::A, Keys::DOWN],
    );
    assert_team(&gba, ["ESPEON", "Skarmory", "AMPHAROS"]);
    fight_and_leave(&mut gba, "ESPEON");

    let team = [
        member_id(&pokemon[2]),
        MemberId::Rental(23),
        member_id(&pokemon[1]),
    ];
    assert_eq!(saved_progress(&mut gba).last_team, team.map(Some));
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
    gba.power_cycle();
    reach_picker(&mut gba, "Battle");
    assert_team(&gba, ["ESPEON", "Skarmory", "AMPHAROS"]);
}

#[test]
fn every_rental_team_can_be_taken_whole() {
    let mut gba = picker(&[], "Arcade");
    tap(&mut gba, &[Keys::RIGHT, Keys::A]);
    gba.screenshot().assert_matches("rentals");
    for team in &rules::RENTAL_TEAMS {
        gba.wait_for_text(team.blurb);
        assert!(
            team.members()
                .iter()
                .all(|member| gba.shows(member.build.species.name()))
        );
        gba.forget_text();
        gba.press(Keys::DOWN);
    }
    tap(&mut gba, &[Keys::UP, Keys::A]);
    assert_team(&gba, ["Swellow", "Machamp", "Milotic"]);
}

#[test]
fn a_member_who_has_left_the_save_is_replaced() {
    let pokemon = sample_pokemon(3);
    let mut progress = Progress::default();
    progress.last_team = [2, 1, 0].map(|index| Some(member_id(&pokemon[index])));
    let gba = picker(&own_save(&[pokemon[0], pokemon[2]], &progress), "Battle");
    assert_team(&gba, ["ESPEON", "TYPHLOSION", "Latios"]);
}

#[test]
fn whoever_cannot_enter_says_why() {
    let mut pokemon = sample_pokemon(3);
    pokemon.extend([
        migrant(Species::Togepi, "EGG", 3, true),
        migrant(Species::Lugia, "LUGIA", 4, false),
        migrant(Species::Espeon, "TWIN", 5, false),
    ]);
    let mut gba = picker(&led_by_the_first(&pokemon, Progress::default()), "Arcade");
    tap(&mut gba, &[&CHANGE_FIRST[..], &[Keys::RIGHT; 2]].concat());
    for (brief, reason) in [
        ("✗ Not hatched", "An Egg cannot battle"),
        ("✗ Barred", "Lugia is barred"),
        ("✗ Same kind", "already has Espeon"),
    ] {
        tap(&mut gba, &[Keys::RIGHT, Keys::A, Keys::A]);
        assert!(gba.shows(brief) && gba.shows(reason), "{reason}");
    }
    gba.screenshot().assert_matches("team-pick");
    tap(&mut gba, &[Keys::B]);
    assert_team(&gba, ["TYPHLOSION", "AMPHAROS", "ESPEON"]);
}

/// Typhlosion has Leftovers and a first move on loan.
fn with_loans() -> (Vec<u8>, dex::Move) {
    let pokemon = sample_pokemon(3);
    let member = rules::Member {
        id: member_id(&pokemon[0]),
        build: pokemon[0].build(),
    };
    let taught = shop::moves_for(Species::Typhlosion).next().unwrap();
    let mut progress = Progress::default();
    progress.battle_points = 20;
    shop::buy(&mut progress, Goods::Item(Item::Leftovers)).unwrap();
    shop::buy(&mut progress, Goods::Move(taught)).unwrap();
    progress
        .loans
        .lend_item(member.id, Some(Item::Leftovers))
        .unwrap();
    progress.loans.lend_move(&member, 0, Some(taught)).unwrap();
    (led_by_the_first(&pokemon, progress), taught)
}

#[test]
fn a_lent_move_is_there_in_battle() {
    let (save, taught) = with_loans();
    let mut gba = picker(&save, "Battle");
    assert!(gba.shows("Leftovers"));
    gba.press_until_screen(Keys::A, "battle");
    bot::await_first_turn(&mut gba);
    gba.forget_text();
    tap(&mut gba, &[Keys::A]);
    assert!(gba.shows(taught.name()) && !gba.shows("Headbutt"));
}

#[shared_saves::test]
fn a_real_games_party_fights() {
    let save = shared_save("gen3-emerald-en.sav").unwrap();
    let party = store_of(&save).party();
    let names = [0, 1, 2].map(|place| {
        Pk3::from_stored(&party[place])
            .unwrap()
            .nickname()
            .to_string()
    });
    let mut gba = picker(&save, "Battle");
    tap(
        &mut gba,
        &[Keys::RIGHT, Keys::A, Keys::NONE, Keys::DOWN, Keys::A],
    );
    assert_team(&gba, names.each_ref().map(String::as_str));
    gba.press_until_screen(Keys::A, "battle");
    bot::await_first_turn(&mut gba);
    assert!(gba.shows(&names[0]) && gba.flash() == save);
}

#[test]
fn a_loan_that_doubles_an_item_keeps_the_team_out_of_the_dome() {
    let mut gba = picker(&with_loans().0, "Dome");
    tap(
        &mut gba,
        &[
            Keys::UP,
            Keys::RIGHT,
            Keys::A,
            Keys::DOWN,
            Keys::DOWN,
            Keys::A,
        ],
    );
    tap(
        &mut gba,
        &[Keys::A, Keys::DOWN, Keys::A, Keys::B, Keys::DOWN, Keys::A],
    );
    gba.wait_for_text("The Dome allows one Leftovers");
    assert_eq!(gba.screen(), "team");
}

#[test]
fn either_copy_of_a_pokemon_that_migrated_twice_can_be_chosen() {
    let copies = ["OLDER", "NEWER"].map(|name| migrant(Species::Espeon, name, 0, false));
    let mut gba = picker(&own_save(&copies, &Progress::default()), "Battle");
    assert_team(&gba, ["NEWER", "Latios", "Metagross"]);
    tap(&mut gba, &[&CHANGE_FIRST[..], &[Keys::A]].concat());
    assert_team(&gba, ["OLDER", "Latios", "Metagross"]);
}
