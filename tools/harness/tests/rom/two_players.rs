//! Two shipped ROMs on libmgba's link-cable lockstep.

use dex::Species;
use harness::{
    Cartridge, Gba, Keys, Linked,
    saves::{boxes_of, own_save, sample_pokemon, saved_progress, tap},
};
use rules::{Progress, TextSpeed};

const NAMES: [&str; 3] = ["KRIS", "GOLD", "RED"];
/// "Within a few seconds".
const SOON: u32 = 180;
const A_BATTLE: u32 = 30_000;

fn progress(console: usize) -> Progress {
    let mut progress = Progress::default();
    progress.welcome(NAMES[console]);
    progress.options.text_speed = TextSpeed::Instant;
    progress.options.animations = false;
    progress
}

fn save(console: usize) -> Vec<u8> {
    own_save(
        &sample_pokemon(6)[console % 2 * 3..][..3],
        &progress(console),
    )
}

/// A console that is looking for its friend, after `terms` were pressed on the first screen.
fn searching(cartridge: Cartridge, entry: &str, terms: &[Keys]) -> Gba {
    let mut gba = Gba::with_cartridge(cartridge);
    gba.open(entry);
    gba.wait_for_screen("link terms");
    gba.run(20);
    tap(&mut gba, terms);
    gba.press_until_screen(Keys::A, "link search");
    gba
}

fn player(console: usize, entry: &str, terms: &[Keys]) -> Gba {
    searching(Cartridge::shipped().with_save(&save(console)), entry, terms)
}

fn link(consoles: Vec<Gba>) -> Linked {
    let count = consoles.len();
    let mut pair = Linked::new(consoles);
    pair.plug(count);
    pair
}

fn duel() -> Linked {
    link(
        [0, 1]
            .map(|console| player(console, "Link battle", &[]))
            .into(),
    )
}

/// Presses A on both until each shows `text`.
fn both_until(pair: &mut Linked, text: &str) {
    pair.play(A_BATTLE, |_, gba| (!gba.shows(text)).then_some(Keys::A));
}

#[track_caller]
fn assert_told(pair: &mut Linked, consoles: &[usize], frames: u32, text: &str) {
    pair.play(frames, |console, gba| {
        (consoles.contains(&console) && !gba.shows(text)).then_some(Keys::NONE)
    });
}

/// A, but for moving on from a choice that was refused.
fn fight(gba: &Gba) -> Keys {
    [Keys::A, Keys::RIGHT][usize::from(gba.is_stuck_on_a_move())]
}

fn said(gba: &Gba, text: &str) -> usize {
    gba.log()
        .iter()
        .filter(|line| line.text.contains(text))
        .count()
}

fn finish_duel(pair: &mut Linked) {
    pair.play(A_BATTLE, |_, gba| {
        (!gba.shows("Link battles:")).then(|| fight(gba))
    });
}

fn scores(pair: &mut Linked) -> [(u16, u16); 2] {
    pair.unplug();
    [0, 1].map(|console| {
        let rivalry = saved_progress(&mut pair[console]).rivalry;
        assert!(boxes_of(&pair[console].flash()) == boxes_of(&save(console)));
        (rivalry.wins, rivalry.losses)
    })
}

#[test]
fn a_single_battle_and_its_rematch_are_counted_on_both() {
    let mut pair = duel();
    pair.run(30);
    both_until(&mut pair, "Orders for");
    pair.run(8);
    pair[1].screenshot().assert_matches("link-battle");
    assert!(pair[0].shows("GOLD takes the field") && pair[1].shows("KRIS takes the field"));
    finish_duel(&mut pair);
    pair.play(600, |_, gba| gba.shows("Link battles:").then_some(Keys::A));
    finish_duel(&mut pair);
    let [(wins, losses), guest] = scores(&mut pair);
    assert_eq!((wins + losses, guest), (2, (losses, wins)));
    assert_eq!(said(&pair[0], "You win the battle"), usize::from(wins));
    assert_eq!(
        said(&pair[0], "link is down") + said(&pair[1], "link is down"),
        0
    );
}

#[test]
fn a_double_battle_is_fought_on_the_terms_that_both_accept() {
    let mut pair = link(vec![
        player(0, "Link battle", &[Keys::RIGHT, Keys::DOWN, Keys::RIGHT]),
        player(1, "Link battle", &[]),
    ]);
    assert_told(&mut pair, &[0, 1], SOON, "Battle Double Levels Open Level");
    pair.run(20);
    assert!(pair[1].shows("your friend's terms"));
    pair[1].screenshot().assert_matches("link-agreement");
    pair.press(&[Keys::A, Keys::NONE]);
    assert_told(&mut pair, &[0], SOON, "Waiting for your friend");
    finish_duel(&mut pair);
    assert!(said(&pair[1], "ask target") > 0);
    let [(wins, losses), guest] = scores(&mut pair);
    assert_eq!((wins + losses, guest), (1, (losses, wins)));
}

#[test]
fn an_arcade_challenge_is_played_in_step_and_pays_both() {
    // Two battles from the prize, so that each has one turn at the board.
    let veteran = |console: u8, delay| {
        let mut progress = progress(console.into());
        (progress.together.current, progress.together.best) = (5, 5);
        progress.last_team = [0, 1, 2].map(|place| Some(rules::MemberId::Rental(place + console)));
        let mut gba = Gba::boot_with_save(&own_save(&[], &progress));
        gba.run(delay);
        gba.open("Arcade together");
        gba.press_until_screen(Keys::A, "link search");
        gba
    };
    // Other timing gives other luck. A loss must end the streak on both.
    let won = (0..40).find_map(|attempt| {
        let mut pair = link(vec![veteran(0, 0), veteran(1, 30 + attempt)]);
        pair.play(2 * A_BATTLE, |_, gba| {
            (!matches!(gba.screen(), "arcade prize" | "arcade defeat")).then(|| fight(gba))
        });
        pair.run(30);
        pair.unplug();
        let [host, guest] = [0, 1].map(|console| saved_progress(&mut pair[console]));
        assert_eq!(
            (host.together, host.battle_points),
            (guest.together, guest.battle_points)
        );
        let has_won = pair[0].screen() == "arcade prize";
        assert_eq!(host.together.current, if has_won { 7 } else { 0 });
        has_won.then_some((pair, host))
    });
    let (pair, host) = won.expect("one attempt wins");
    assert!(host.together.titles == 1 && host.battle_points > Progress::WELCOME_POINTS);
    for console in [0, 1] {
        assert!(
            said(&pair[console], "it is your turn") > 0
                && said(&pair[console], "stops the cursor") > 0
        );
    }
}

#[test]
fn a_cable_put_back_resumes_and_one_left_out_costs_nothing() {
    let mut pair = duel();
    both_until(&mut pair, "Orders for");
    pair.unplug();
    assert_told(&mut pair, &[0, 1], SOON, "The link is down");
    pair.run(8);
    pair[0].screenshot().assert_matches("link-down");
    pair.run(27 * 60);
    pair.plug(2);
    both_until(&mut pair, "Turn 2");
    pair.unplug();
    assert_told(&mut pair, &[0, 1], 35 * 60, "The link did not come back");
    pair.play(600, |_, gba| {
        (gba.screen() != "link terms").then_some(Keys::A)
    });
    assert_eq!(scores(&mut pair), [(0, 0); 2]);
}

#[test]
fn a_friend_who_comes_late_is_found_with_the_cable_either_way_round() {
    for plug in [|pair: &mut Linked| pair.plug(2), Linked::plug_reversed] {
        let mut late = Gba::boot_with_save(&save(1));
        late.open("Link battle");
        let mut pair = Linked::new(vec![player(0, "Link battle", &[]), late]);
        plug(&mut pair);
        pair.run(600);
        pair.play(SOON, |_, gba| {
            (gba.screen() != "link agreement").then_some(Keys::A)
        });
    }
}

/// Starting a save can take over a frame, which must not freeze the battle's last picture.
#[test]
fn the_save_after_a_win_together_begins_behind_the_fade() {
    let at_the_end = |gba: &Gba| said(gba, "ask end") > 0;
    let won = (0..20).find_map(|attempt| {
        // Other timing gives other luck.
        let consoles = [0, 1].map(|console| {
            let mut gba = Gba::boot_with_save(&save(console));
            gba.run(30 + attempt);
            gba.open("Arcade together");
            gba
        });
        let mut pair = link(consoles.into());
        pair.play(A_BATTLE, |_, gba| (!at_the_end(gba)).then(|| fight(gba)));
        pair[0].shows("You win the battle!").then_some(pair)
    });
    let mut pair = won.expect("one attempt wins");
    pair.unplug();
    let gba = &mut pair[0];
    let earlier = said(gba, "save begins");
    gba.hold(Keys::A);
    gba.wait_until("the save", |gba| said(gba, "save begins") > earlier);
    assert!(gba.screenshot().pixels().iter().all(|&dot| dot == [0; 3]));
}

#[test]
fn a_friend_who_leaves_is_missed_and_the_streak_is_kept() {
    let veteran = |console| {
        let mut progress = progress(console);
        (progress.together.current, progress.together.best) = (9, 9);
        let save = own_save(&sample_pokemon(6)[console * 3..][..3], &progress);
        searching(
            Cartridge::shipped().with_save(&save),
            "Arcade together",
            &[],
        )
    };
    let mut pair = link(vec![veteran(0), veteran(1)]);
    pair.play(600, |_, gba| {
        (gba.screen() != "arcade matchup").then_some(Keys::A)
    });
    pair.run(30);
    for keys in [Keys::B, Keys::DOWN, Keys::A] {
        pair.press(&[Keys::NONE, keys]);
    }
    assert_told(&mut pair, &[0], SOON, "Your friend has left");
    pair.play(600, |_, gba| {
        (gba.screen() != "link terms").then_some(Keys::A)
    });
    pair.unplug();
    assert_eq!(
        [0, 1].map(|it| saved_progress(&mut pair[it]).together.current),
        [9; 2]
    );
}

/// The shipped ROM with the last byte of `wanted` changed.
fn altered(wanted: &[u8]) -> Cartridge {
    let mut cartridge = Cartridge::shipped().with_save(&save(1));
    let at = cartridge
        .rom
        .windows(wanted.len())
        .position(|it| it == wanted);
    cartridge.rom[at.expect("the ROM holds it") + wanted.len() - 1] ^= 8;
    cartridge
}

#[test]
fn another_version_is_named() {
    let other = searching(altered(b"Frontier duo 1"), "Link battle", &[]);
    let mut pair = link(vec![player(0, "Link battle", &[]), other]);
    assert_told(&mut pair, &[0, 1], SOON, "another version");
}

#[test]
fn a_battle_that_differs_is_stopped() {
    let other = searching(
        altered(&Species::Ampharos.base_stats().0),
        "Link battle",
        &[],
    );
    let mut pair = link(vec![player(0, "Link battle", &[]), other]);
    both_until(&mut pair, "no longer agree");
    assert_eq!(scores(&mut pair), [(0, 0); 2]);
}

#[test]
fn a_third_console_is_named() {
    let mut crowd = link(
        [0, 1, 2]
            .map(|console| player(console, "Link battle", &[]))
            .into(),
    );
    assert_told(&mut crowd, &[0, 1, 2], SOON, "A third console");
}

#[test]
fn a_game_boy_cable_is_named_and_no_cable_is_not() {
    let mut consoles = [0, 1].map(|console| player(console, "Link battle", &[]));
    // Two consoles that did everything at the same instant would pulse in step.
    consoles[1].run(5);
    let mut pair = Linked::new(consoles.into());
    pair.run(300);
    assert!(pair[0].shows("New multiplayer window") && !pair[0].shows("This is a Game Boy cable"));
    pair[0].screenshot().assert_matches("link-search");
    pair.plug_game_boy_cable();
    assert_told(&mut pair, &[0, 1], SOON, "This is a Game Boy cable");
}

#[test]
fn a_battle_and_a_challenge_do_not_mix() {
    let mut pair = link(vec![
        player(0, "Link battle", &[]),
        player(1, "Arcade together", &[]),
    ]);
    assert_told(&mut pair, &[0, 1], SOON, "Choose the same");
}
