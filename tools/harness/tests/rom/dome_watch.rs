//! Dome > Watch: the ROM's tournaments against the host's, and the bracket that shows them.

use std::collections::BTreeSet;

use harness::{Gba, Keys};
use rules::{
    dome::{FIRST_ROUND, Tournament, matches_in, round_name},
    seeded,
};

use crate::saves::tap;

fn watch(field: u32) -> Gba {
    let mut gba = Gba::boot();
    gba.open("Dome");
    gba.run(30);
    gba.press_times(Keys::DOWN, 3);
    tap(&mut gba, &[Keys::A]);
    gba.press_times(Keys::DOWN, field);
    gba.press_until_screen(Keys::A, "bracket");
    gba.run(40);
    gba
}

/// The streak, seed and fingerprint of every tournament that the ROM has played.
fn logged(gba: &Gba) -> Vec<[u32; 3]> {
    let lines = gba
        .log()
        .iter()
        .filter_map(|line| line.text.strip_prefix("tournament "));
    let numbers = |line: &str| {
        line.split(' ')
            .map(|word| word.parse().unwrap())
            .collect::<Vec<_>>()
    };
    lines
        .map(|line| numbers(line).try_into().unwrap())
        .collect()
}

fn on_host([streak, seed, _]: [u32; 3]) -> Tournament {
    let mut random = seeded(seed.into());
    let mut tournament = Tournament::exhibition(streak as u16, &mut random);
    while tournament.watch_round(&mut random).is_some() {}
    tournament
}

#[test]
fn the_rom_and_the_host_play_the_same_tournaments_for_1000_seeds() {
    let (mut seeds, mut fingerprints) = (BTreeSet::new(), BTreeSet::new());
    for field in 0..4 {
        let mut gba = watch(field);
        gba.stop_drawing();
        for _ in 1..250 {
            let seen = gba.log().len();
            gba.press_until(Keys::R, 200, "a new field", |gba| {
                gba.log()[seen..]
                    .iter()
                    .any(|line| line.text.starts_with("tournament "))
            });
        }
        for entry @ [_, seed, fingerprint] in logged(&gba) {
            assert_eq!(on_host(entry).fingerprint(), fingerprint, "{entry:?}");
            seeds.insert(seed);
            fingerprints.insert(fingerprint);
        }
    }
    assert_eq!((seeds.len(), fingerprints.len()), (1000, 1000));
}

#[test]
fn rounds_are_revealed_one_at_a_time_with_each_deciding_move() {
    let mut gba = watch(0);
    let tournament = on_host(logged(&gba)[0]);
    let name = |seed| tournament.entrant(seed).name();
    for round in 0..4 {
        assert!(gba.shows(round_name(round)) && !gba.shows("Champion"));
        gba.forget_text();
        gba.press(Keys::START);
        for number in matches_in(round) {
            let played = tournament.bracket().0[number];
            let (winner, loser) = (name(played.winner), name(played.loser().unwrap()));
            let decider = tournament.deciding_move(number).unwrap().name();
            gba.wait_for_text(&format!("{winner} beat {loser} with {decider}."));
        }
        gba.wait_for_text("Open");
        gba.run(4);
    }
    let champion = tournament.bracket().champion().unwrap();
    assert!(gba.shows(&format!("Champion {}", name(champion))));
}

#[test]
fn the_d_pad_reaches_every_card_and_opens_a_score_part_by_part() {
    let mut gba = watch(3);
    let tournament = on_host(logged(&gba)[0]);
    for half in FIRST_ROUND.chunks(8) {
        for &seed in half {
            gba.press(Keys::A);
            gba.wait_for_text("Trainer B Back");
            let card = tournament.card(seed);
            let lines = [
                card.potential,
                card.battle_style.name(),
                &card.training.to_string(),
            ];
            for text in lines
                .into_iter()
                .chain(card.species.map(|species| species.name()))
            {
                assert!(gba.shows(text), "seed {seed}'s card lacks {text:?}");
            }
            gba.run(8);
            gba.press_until_screen(Keys::B, "bracket");
            gba.run(30);
            gba.press(Keys::DOWN);
        }
        gba.press(if half[0] == 1 {
            Keys::LEFT
        } else {
            Keys::RIGHT
        });
    }

    tap(&mut gba, &[Keys::START, Keys::B, Keys::RIGHT, Keys::A]);
    gba.wait_for_text("How scoring works");
    for score in tournament.scores(0).unwrap() {
        let (base, underdog, roll, total) = (score.base, score.underdog, score.roll, score.total());
        let last = score.matchup[2];
        let parts =
            format!("{last:+} Base stats +{base} Underdog +{underdog} Luck +{roll} Total {total}");
        assert!(gba.shows(&parts), "{parts}");
    }
}
