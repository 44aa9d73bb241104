//! The player's Dome: from the lobby to the title, and the ways of leaving it.

use harness::{FRAME_CYCLES, Gba, Keys, Symbols};
use rules::{
    Category, Facility, LevelRule, Medal, Mode, Progress, Record,
    dome::{Decision, MATCHES},
};

use crate::{
    bot,
    saves::{own_save, saved_progress, settled_flash, tap},
};

const SINGLE: Category = Category {
    mode: Mode::Single,
    level_rule: LevelRule::Fifty,
};
/// The bot plays simply, so a lost match is tried again from the pause before it.
const TRIES: u32 = 20;

fn with_streak(streak: u16) -> Vec<u8> {
    let mut progress = Progress::default();
    progress.options.animations = false;
    *progress.record_mut(Facility::Dome, SINGLE) = Record {
        current: streak,
        best: streak,
        titles: streak,
    };
    own_save(&[], &progress)
}

fn in_lobby(save: &[u8]) -> Gba {
    let mut gba = Gba::boot_with_save(save);
    gba.open("Dome");
    gba.run(30);
    gba
}

/// Taps `keys` until `screen` is entered, and lets it finish drawing.
fn reach(gba: &mut Gba, keys: Keys, screen: &str) {
    gba.press_until_screen(keys, screen);
    gba.run(30);
}

fn enter(gba: &mut Gba) {
    reach(gba, Keys::A, "team");
    gba.press(Keys::A);
    reach(gba, Keys::NONE, "bracket");
    reach(gba, Keys::START, "waiting room");
}

fn pause(gba: &mut Gba) -> Vec<u8> {
    tap(gba, &[Keys::UP, Keys::UP, Keys::A]);
    gba.wait_for_text("paused and saved");
    gba.flash()
}

fn resume(gba: &mut Gba) {
    tap(gba, &[Keys::A, Keys::A]);
    reach(gba, Keys::NONE, "waiting room");
}

/// Brings the Pokémon at `lead` and the next one.
fn take_the_field(gba: &mut Gba, lead: u32) {
    reach(gba, Keys::A, "pick two");
    gba.press_times(Keys::DOWN, lead);
    gba.press_until_screen(Keys::A, "battle");
}

/// Switches on with a paused tournament and wins its next match.
fn win_next_match(paused: &[u8]) -> Gba {
    let attempt = |attempt| {
        let mut gba = in_lobby(paused);
        gba.run(attempt);
        resume(&mut gba);
        take_the_field(&mut gba, attempt % 3);
        bot::play_battle(&mut gba).then_some(gba)
    };
    (0..TRIES)
        .find_map(attempt)
        .expect("the bot wins the match in the end")
}

fn record(gba: &mut Gba) -> Record {
    saved_progress(gba).record(Facility::Dome, SINGLE)
}

#[test]
fn a_bot_beats_tucker_across_pauses_and_power_cycles() {
    let mut gba = in_lobby(&with_streak(4));
    assert!(gba.shows("for 13 BP. The final is against Tucker!"));
    enter(&mut gba);
    for next_round in ["Round 2", "Semi-final", "Final"] {
        gba = win_next_match(&pause(&mut gba));
        gba.wait_for_text("You beat ");
        reach(&mut gba, Keys::START, "waiting room");
        assert!(gba.shows(next_round));
    }
    assert!(gba.shows("Dome Ace Tucker, seed 2"));
    gba = win_next_match(&pause(&mut gba));
    gba.wait_for_text("You beat Tucker with ");
    gba.wait_for_text("Silver Symbol and 13 BP");
    settled_flash(&mut gba);

    gba.power_cycle();
    assert_eq!(
        record(&mut gba),
        Record {
            current: 5,
            best: 5,
            titles: 5
        }
    );
    let progress = saved_progress(&mut gba);
    assert_eq!(progress.symbol, Some(Medal::Silver));
    assert!(progress.paused_tournament().is_none());
    gba.open("Records");
    gba.wait_for_text("13 Battle Points");
    gba.wait_for_text("Dome Single 5 5 5 Dome Double");
    gba.run(30);
    gba.screenshot().assert_matches("records");
}

#[test]
fn switching_off_without_pausing_ends_the_streak() {
    let ended = Record {
        current: 0,
        best: 3,
        titles: 3,
    };
    let mut gba = in_lobby(&with_streak(3));
    enter(&mut gba);
    assert_eq!(record(&mut gba), ended);

    let mut gba = in_lobby(&pause(&mut gba));
    assert_eq!(record(&mut gba).current, 3);
    resume(&mut gba);
    assert_eq!(record(&mut gba), ended);
    assert!(saved_progress(&mut gba).paused_tournament().is_none());
}

#[test]
fn retiring_settles_the_rest_and_leaves_the_bracket_in_the_lobby() {
    let mut gba = in_lobby(&with_streak(2));
    enter(&mut gba);
    tap(&mut gba, &[Keys::UP, Keys::A, Keys::DOWN, Keys::A]);
    gba.wait_for_text("you forfeited.");
    reach(&mut gba, Keys::B, "dome defeat");
    gba.press_until_screen(Keys::A, "dome lobby");

    let progress = saved_progress(&mut gba);
    let last = progress.last_tournament().unwrap();
    let champion = last.entrant(last.bracket().champion().unwrap()).name();
    assert_eq!((record(&mut gba).current, progress.battle_points), (0, 0));
    let mut gba = in_lobby(&gba.flash());
    gba.press(Keys::UP);
    reach(&mut gba, Keys::A, "bracket");
    assert!(gba.shows(&format!("Champion {champion}")) && gba.shows("You Out: Round 1"));
}

#[test]
fn an_open_double_match_is_scouted_and_can_be_forfeited() {
    let mut gba = in_lobby(&with_streak(0));
    tap(
        &mut gba,
        &[
            Keys::DOWN,
            Keys::RIGHT,
            Keys::DOWN,
            Keys::RIGHT,
            Keys::UP,
            Keys::UP,
        ],
    );
    enter(&mut gba);
    assert!(gba.shows("Double, Open Level"));
    tap(&mut gba, &[Keys::DOWN, Keys::A, Keys::A]);
    let multipliers = |verb| {
        gba.texts()
            .iter()
            .filter(|text| text.starts_with(verb))
            .count()
    };
    assert_eq!(["Deal ×", "Take ×"].map(multipliers), [9, 9]);
    tap(&mut gba, &[Keys::B, Keys::UP]);
    take_the_field(&mut gba, 1);
    bot::forfeit(&mut gba);
    reach(&mut gba, Keys::B, "dome defeat");
    gba.press_until_screen(Keys::A, "dome lobby");

    let progress = saved_progress(&mut gba);
    let last = progress.last_tournament().unwrap();
    let first = last
        .bracket()
        .match_of(last.player_seed().unwrap(), 0)
        .unwrap();
    assert_eq!(last.bracket().0[first].decision, Decision::Forfeited);
    assert!(last.bracket().0[MATCHES - 1].is_decided());
}

#[test]
fn a_new_tournament_is_ready_within_one_frame() {
    let start = Symbols::shipped().addresses("Tournament::start");
    for streak in [0, 4, 9] {
        let mut gba = in_lobby(&with_streak(streak));
        reach(&mut gba, Keys::A, "team");
        let profile = gba.profile_calls(&start, |gba| tap(gba, &[Keys::A]));
        let cycles = profile.instruction_cycles();
        println!("streak {streak}: {cycles} cycles");
        assert!((1..FRAME_CYCLES).contains(&cycles), "{cycles} cycles");
    }
}
