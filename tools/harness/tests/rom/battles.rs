//! Free Battle and the battle screen, played by buttons.

use assets::font::text_width;
use dex::{Move, Species};
use harness::{Gba, Keys, Script, saves};
use rules::Progress;

use crate::bot::{self, Bot};

/// A row of the Free Battle screen.
const MODE: u32 = 2;

/// Starts a Free Battle with the first rentals. Each change is a row and the presses of Right in it.
fn begin(gba: &mut Gba, changes: &[(u32, u32)]) {
    gba.open("Battle");
    gba.wait_for_text("Trick Room");
    gba.run(8);
    for &(row, presses) in changes {
        gba.press_times(Keys::DOWN, row);
        gba.press_times(Keys::RIGHT, presses);
        gba.press_times(Keys::UP, row);
    }
    gba.press_until_screen(Keys::A, "battle");
}

fn at_first_turn(changes: &[(u32, u32)]) -> Gba {
    let mut gba = Gba::boot();
    begin(&mut gba, changes);
    bot::await_first_turn(&mut gba);
    gba
}

fn times_logged(gba: &Gba, words: &str) -> usize {
    gba.log()
        .iter()
        .filter(|line| line.text.contains(words))
        .count()
}

fn play_to_the_end(mode: u32, party: usize) {
    let mut gba = at_first_turn(&[(MODE, mode)]);
    let won = bot::play_battle(&mut gba);
    let faints = gba
        .log()
        .iter()
        .filter(|line| line.text.ends_with(" faints!"));
    let (foes, ours): (Vec<_>, Vec<_>) =
        faints.partition(|line| line.text.starts_with("text Foe "));
    assert_eq!(if won { foes.len() } else { ours.len() }, party);
    assert_eq!(times_logged(&gba, "missed "), 0);
    gba.wait_for_screen("free battle");
}

#[test]
fn a_single_battle_is_played_until_one_side_has_nobody_left() {
    play_to_the_end(0, 3);
}

#[test]
fn a_double_battle_is_played_until_one_side_has_nobody_left() {
    play_to_the_end(1, 3);
}

#[test]
fn a_multi_battle_is_played_until_one_side_has_nobody_left() {
    play_to_the_end(2, 4);
}

#[test]
fn someone_with_only_the_rom_gives_a_first_order_within_a_minute() {
    assert!(at_first_turn(&[]).frame() < 3600);
}

/// Every press falls on a set frame, so the draws are the same however fast the ROM was built.
#[test]
fn the_key_screens_look_as_they_should() {
    let mut gba = Gba::boot();
    for (name, script) in [
        ("title", "wait 90"),
        ("menu", "A; wait 40; RIGHT*3; wait 20"),
        (
            "free-battle",
            "A; wait 40; L; DOWN*2; RIGHT; DOWN*2; RIGHT*2; DOWN; RIGHT; wait 20",
        ),
        ("battle-orders", "A; wait 90; A; wait 1500"),
        ("battle-moves", "A; wait 20"),
        ("battle-target", "A; wait 20"),
        ("battle-party", "B; wait 20; B; wait 20; RIGHT; A; wait 40"),
        ("battle-field", "B; wait 40; RIGHT; A; wait 40"),
    ] {
        script.parse::<Script>().unwrap().play(&mut gba).unwrap();
        gba.screenshot().assert_matches(name);
    }
}

#[test]
fn a_forfeit_needs_confirming_and_a_stray_a_does_not_give_it() {
    let mut gba = at_first_turn(&[]);
    for key in [Keys::DOWN, Keys::RIGHT, Keys::A] {
        gba.press(key);
    }
    gba.wait_for_text("Give up this battle?");
    gba.run(8);
    gba.press(Keys::A);
    gba.run(60);
    assert_eq!(times_logged(&gba, "You give up"), 0);
    gba.press(Keys::UP);
    gba.press(Keys::LEFT);
    bot::forfeit(&mut gba);
    assert_eq!(times_logged(&gba, "You give up the battle."), 1);
}

#[test]
fn a_switch_is_refused_with_its_reason_or_carried_out() {
    let mut gba = at_first_turn(&[]);
    gba.press(Keys::RIGHT);
    gba.press_until_text(Keys::A, "Moves");
    gba.run(20);
    gba.press(Keys::UP);
    gba.press(Keys::A);
    gba.wait_for_text("on the field already");
    gba.run(8);
    for key in [Keys::A, Keys::DOWN, Keys::A] {
        gba.press(key);
    }
    gba.wait_for_text("Take a breather");
    gba.wait_for_text("You're up");
}

#[test]
fn b_takes_back_the_first_order_of_a_double_battle() {
    let mut gba = at_first_turn(&[(MODE, 1)]);
    let asked = |gba: &Gba| {
        gba.texts()
            .into_iter()
            .rfind(|text| text.starts_with("Orders for"))
            .map(str::to_owned)
    };
    let first = asked(&gba);
    gba.press_until(Keys::A, 600, "the second order", |gba| asked(gba) != first);
    gba.run(8);
    gba.press(Keys::B);
    gba.run(8);
    assert_eq!(asked(&gba), first);
    Bot::new(&gba).play_until(&mut gba, "end");
}

/// The frames from the battle's first message to its first question.
fn opening_frames(prepare: impl FnOnce(&mut Gba), held: Keys) -> u32 {
    let mut gba = Gba::boot();
    prepare(&mut gba);
    begin(&mut gba, &[]);
    let start = gba.frame();
    gba.hold(held);
    gba.wait_for_text("Orders for");
    gba.frame() - start
}

#[test]
fn holding_b_and_the_options_each_shorten_a_battle() {
    let change = |keys: &'static [Keys]| {
        move |gba: &mut Gba| {
            gba.open("Options");
            gba.run(30);
            saves::tap(gba, keys);
            gba.press(Keys::B);
            gba.wait_for_screen("menu");
            saves::settled_flash(gba);
            gba.power_cycle();
        }
    };
    let usual = opening_frames(|_| {}, Keys::NONE);
    assert!(opening_frames(|_| {}, Keys::B) < usual / 2);
    let instant = opening_frames(change(&[Keys::RIGHT; 2]), Keys::NONE);
    assert!(instant + 20 < usual);
    let still = change(&[Keys::RIGHT, Keys::RIGHT, Keys::DOWN, Keys::RIGHT]);
    assert!(opening_frames(still, Keys::NONE) + 10 < instant);
}

/// A console whose team is three Pokémon with the widest name, and these moves.
fn with_specialists(moves: [Move; 4]) -> Gba {
    let team = [Species::Snorlax, Species::Umbreon, Species::Lapras];
    let team = team.map(|species| saves::specialist(species, "WWWWWWWWWW", moves));
    Gba::boot_with_save(&saves::own_save(&team, &Progress::default()))
}

/// The harness fails any run in which the ROM reports text that does not fit.
#[test]
fn the_widest_names_fit_every_menu() {
    let mut moves = Move::ALL[..251].to_vec();
    moves.sort_by_key(|known| -text_width(&format!("{}{1}/{1}", known.name(), known.max_pp(3))));
    let mut gba = with_specialists(*moves.first_chunk().unwrap());
    begin(&mut gba, &[(MODE, 1)]);
    bot::await_first_turn(&mut gba);
    for (keys, screen) in [
        ([Keys::RIGHT, Keys::A], "party"),
        ([Keys::RIGHT, Keys::A], "field"),
    ] {
        saves::tap(&mut gba, &keys);
        assert_eq!(gba.screen(), screen);
        saves::tap(&mut gba, &[Keys::B]);
    }
    saves::tap(&mut gba, &[Keys::UP, Keys::A]);
    assert!(gba.shows("WWWWWWWWWW") && gba.shows(moves[0].name()));
}

/// Metronome calls nearly any move, so these battles put most kinds of event on the stage.
#[test]
fn whatever_metronome_calls_is_shown_without_a_missed_frame() {
    let mut gba = with_specialists([Move::Metronome; 4]);
    begin(&mut gba, &[(MODE, 1)]);
    gba.stop_drawing();
    gba.press_until(Keys::A, 200_000, "100 Metronomes", |gba| {
        gba.frame() % 500 == 0 && times_logged(gba, "uses Metronome") >= 100
    });
    assert_eq!(times_logged(&gba, "missed "), 0);
}
