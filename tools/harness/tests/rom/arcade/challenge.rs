//! Whole challenges: winning, pausing, losing, and what the flash holds afterwards.

use dex::Species;
use harness::{Gba, Keys, shared_save};
use rules::{
    Category, Facility, LevelRule, Medal, Member, MemberId, Mode, RENTAL_TEAMS, Team,
    arcade::{Event, Impact, Panel},
};
use save::gen3::Place;

use super::{arrive, assert_no_vblank_missed, in_a_hurry, open_lobby, paused, resume, start, view};
use crate::{
    bot,
    saves::{
        SINGLE, boxes_of, finish_saving, member_id, migrant, own_save, sample_pokemon,
        saved_progress, settled_flash, store_of, tap,
    },
};

/// The bot is no expert, so a test that needs it to win lets it try this often.
const ATTEMPTS: u32 = 12;

/// How much the bot would like to land on a panel.
fn appeal(Panel { impact, event }: &Panel) -> u8 {
    use Event::{GiveBerry, GiveItem, LevelUp, Random, SpeedUp, Swap};
    match (impact, event) {
        (_, Swap | SpeedUp | Random) => 0,
        (Impact::Player, GiveBerry | LevelUp) => 3,
        (Impact::Player, _) | (Impact::Opponent, GiveBerry | GiveItem | LevelUp) => 1,
        (Impact::Opponent, _) => 4,
        (Impact::All | Impact::Special, _) => 2,
    }
}

/// From both teams on show to the start of the battle.
fn spin(gba: &mut Gba) {
    assert_eq!(gba.screen(), "arcade matchup");
    gba.press(Keys::A);
    view::await_spin(gba);
    let panels = view::panels(gba);
    let best = (0..panels.len()).max_by_key(|&place| appeal(&panels[place]));
    view::stop_at(gba, best.unwrap());
    arrive(gba, "arcade result");
    gba.press_until(Keys::A, 600, "the battle", |gba| {
        gba.screen() != "arcade result"
    });
}

/// Plays the board and the battle, and says whether it was won.
fn play_round(gba: &mut Gba) -> bool {
    spin(gba);
    let won = bot::play_battle(gba);
    arrive(gba, if won { "arcade tally" } else { "arcade defeat" });
    won
}

fn go_on(gba: &mut Gba) {
    gba.press(Keys::A);
    arrive(gba, "arcade matchup");
}

fn pause(gba: &mut Gba) {
    assert!(gba.shows("Odds on the next board"));
    gba.press(Keys::DOWN);
    gba.press(Keys::A);
}

/// The prize is saved before any button is pressed.
fn collect(gba: &mut Gba, prize: &str) {
    finish_saving(gba);
    let saved = gba.flash();
    gba.press_until_screen(Keys::A, "arcade prize");
    gba.wait_for_text(&format!("You get {prize}."));
    gba.press_until_screen(Keys::A, "arcade lobby");
    assert!(gba.flash() == saved);
    assert_no_vblank_missed(gba);
}

/// Current and best.
fn streaks(gba: &mut Gba, category: Category) -> [u16; 2] {
    let record = saved_progress(gba).record(Facility::Arcade, category);
    [record.current, record.best]
}

/// Runs `attempt` on the same save, each time with other timing and so other luck, until it succeeds.
fn persist(save: &[u8], attempt: impl Fn(&mut Gba) -> bool) -> Gba {
    let succeeded = (0..ATTEMPTS).find_map(|delay| {
        let mut gba = Gba::boot_with_save(save);
        open_lobby(&mut gba);
        gba.run(delay);
        attempt(&mut gba).then_some(gba)
    });
    let gba = succeeded.expect("the bot lost every attempt");
    assert_no_vblank_missed(&gba);
    gba
}

#[test]
fn a_bot_wins_a_challenge_with_a_pause_and_a_power_cycle() {
    let (boxed, mut progress) = (sample_pokemon(6), in_a_hurry());
    let dragonite = member_id(&boxed[5]);
    progress.last_team = [MemberId::Rental(0), MemberId::Rental(1), dragonite].map(Some);
    let save = own_save(&boxed, &progress);
    let mut gba = persist(&save, |gba| {
        start(gba);
        for battle in 1..=7 {
            assert!(gba.shows(&format!("Battle {battle} of 7")) && gba.shows("Dragonite"));
            if !play_round(gba) {
                return false;
            }
            if battle == 3 {
                pause(gba);
                gba.wait_for_text("paused and saved");
                assert_no_vblank_missed(gba);
                gba.power_cycle();
                open_lobby(gba);
                assert!(gba.shows("Streak 3 Best 3"));
                resume(gba);
            } else if battle < 7 {
                go_on(gba);
            }
        }
        true
    });
    collect(&mut gba, "2 BP");
    assert_eq!(streaks(&mut gba, SINGLE), [7, 7]);
    assert_eq!(saved_progress(&mut gba).battle_points, 2);
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
}

/// Starting a save can take over a frame, which must not freeze the battle's last picture.
#[test]
fn the_save_after_a_win_begins_behind_the_fade() {
    let save = own_save(&[], &paused(RENTAL_TEAMS[0].team(), 1, 1));
    let mut gba = persist(&save, |gba| {
        resume(gba);
        spin(gba);
        bot::Bot::new(gba).play_until(gba, "end");
        gba.shows("You win the battle!")
    });
    let before = gba.log().len();
    gba.hold(Keys::A);
    gba.wait_until("the save", |gba| {
        let mut lines = gba.log()[before..].iter();
        lines.any(|line| line.text == "save begins")
    });
    assert!(gba.screenshot().pixels().iter().all(|&dot| dot == [0; 3]));
}

#[test]
fn beating_dahlia_wins_each_print() {
    for (streak, medal, team) in [
        (20, Medal::Silver, ["Medicham", "Ludicolo", "Dusclops"]),
        (48, Medal::Gold, ["Blaziken", "Togetic", "Zapdos"]),
    ] {
        let save = own_save(&[], &paused(RENTAL_TEAMS[0].team(), streak, 1));
        let mut gba = persist(&save, |gba| {
            resume(gba);
            assert_eq!(gba.screen(), "arcade dahlia");
            go_on(gba);
            assert!(gba.shows("Arcade Star Dahlia") && team.iter().all(|name| gba.shows(name)));
            play_round(gba)
        });
        collect(&mut gba, &format!("the {} Print and 20 BP", medal.name()));
        let progress = saved_progress(&mut gba);
        assert_eq!((progress.print, progress.battle_points), (Some(medal), 20));
        assert_eq!(streaks(&mut gba, SINGLE), [streak + 1; 2]);
    }
}

#[test]
fn double_and_multi_at_open_level_keep_their_own_streaks() {
    for (presses, mode) in [(1, Mode::Double), (2, Mode::Multi)] {
        let mut gba = persist(&own_save(&[], &in_a_hurry()), |gba| {
            tap(gba, &[Keys::DOWN]);
            tap(gba, &vec![Keys::RIGHT; presses]);
            tap(gba, &[Keys::DOWN, Keys::RIGHT, Keys::UP, Keys::UP]);
            start(gba);
            assert!(gba.shows("Lv 60"));
            assert_eq!(gba.shows("You and "), mode == Mode::Multi);
            play_round(gba)
        });
        tap(&mut gba, &[Keys::B, Keys::DOWN, Keys::A]);
        gba.wait_for_text("paused and saved");
        let level_rule = LevelRule::Open;
        assert_eq!(streaks(&mut gba, Category { mode, level_rule }), [1, 1]);
        assert_eq!(streaks(&mut gba, SINGLE), [0, 0]);
    }
}

#[test]
fn switching_off_retiring_and_forfeiting_each_end_the_streak() {
    let endings: [fn(&mut Gba); 3] = [
        |gba| {
            settled_flash(gba);
            gba.power_cycle();
        },
        |gba| {
            tap(gba, &[Keys::B, Keys::A, Keys::B, Keys::DOWN, Keys::A]);
            gba.wait_for_text("The streak ended at 9");
        },
        |gba| {
            spin(gba);
            bot::forfeit(gba);
            gba.wait_for_text("The streak ended at 9");
        },
    ];
    for ending in endings {
        let mut gba = Gba::boot_with_save(&own_save(&[], &paused(RENTAL_TEAMS[0].team(), 9, 1)));
        open_lobby(&mut gba);
        assert_eq!(streaks(&mut gba, SINGLE), [9, 9]);
        resume(&mut gba);
        ending(&mut gba);
        assert_eq!(streaks(&mut gba, SINGLE), [0, 9]);
        assert_eq!(saved_progress(&mut gba).battle_points, 0);
    }
}

#[test]
fn switching_off_in_the_first_battle_ends_a_carried_streak() {
    let mut progress = in_a_hurry();
    progress.record_mut(Facility::Arcade, SINGLE).current = 14;
    let mut gba = Gba::boot_with_save(&own_save(&[], &progress));
    open_lobby(&mut gba);
    assert!(gba.shows("The prize is 20 BP. Dahlia"));
    start(&mut gba);
    assert!(gba.shows("Streak 14"));
    assert_eq!(streaks(&mut gba, SINGLE)[0], 0);
}

/// An editor such as PKHeX rewrites the boxes and keeps the padding that holds the progress.
#[test]
fn a_paused_challenge_goes_on_after_its_team_was_edited_away() {
    let boxed = sample_pokemon(3);
    let members = [0, 1, 2].map(|place| Member {
        id: member_id(&boxed[place]),
        build: boxed[place].build(),
    });
    let progress = paused(Team::new(&members).unwrap(), 2, 1);
    let mut store = store_of(&own_save(&boxed, &progress));
    for place in Place::all().take(2) {
        store.release(place).unwrap();
    }
    store
        .deposit(&migrant(Species::Mewtwo, "Mewtwo", 0, false))
        .unwrap();
    store.commit(&mut |_| {}).unwrap();
    let edited = store.flash().bytes().to_vec();

    let mut gba = Gba::boot_with_save(&edited);
    open_lobby(&mut gba);
    resume(&mut gba);
    assert!(gba.shows("Battle 3 of 7") && gba.shows("Typhlosion Ampharos Espeon"));
    spin(&mut gba);
    bot::await_first_turn(&mut gba);
    assert!(gba.shows("Orders for Typhlosion"));
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&edited));
}

#[shared_saves::test]
fn a_real_save_is_not_written_without_consent() {
    let real = shared_save("gen3-emerald-en.sav").unwrap();
    let mut gba = persist(&real, |gba| {
        start(gba);
        spin(gba);
        bot::play_battle(gba)
    });
    gba.wait_for_text("the game will erase it");
    tap(&mut gba, &[Keys::NONE, Keys::A]);
    arrive(&mut gba, "arcade tally");
    pause(&mut gba);
    gba.wait_for_text("the game will erase it");
    tap(&mut gba, &[Keys::NONE, Keys::A]);
    gba.wait_for_text("paused but not saved");
    assert_eq!(gba.flash(), real[..gba.flash().len()]);
}
