//! A Dome tournament from the draw to the title.

use std::collections::BTreeSet;

use battle::{Outcome, Side};
use dex::Move;
use rules::{
    Facility, Medal, Mode, Progress, Random, Record,
    dome::{self, Decision, Entrant, Field, Standing, Tournament},
    seeded,
};

use crate::{fifty, rentals};

const WON: Outcome = Outcome::Won(Side::Player);

fn enter(progress: &mut Progress, mode: Mode, random: &mut Random) -> Tournament {
    Tournament::start(progress, fifty(mode), rentals(mode), random).unwrap()
}

fn after(streak: u16, symbol: Option<Medal>, mode: Mode) -> Progress {
    let mut progress = Progress::default();
    progress.record_mut(Facility::Dome, fifty(mode)).current = streak;
    progress.symbol = symbol;
    progress
}

/// Wins a whole tournament, and returns the last opponent and the prize.
fn take_title(progress: &mut Progress, mode: Mode, random: &mut Random) -> (Entrant, dome::Prize) {
    let mut tournament = enter(progress, mode, random);
    loop {
        let opponent = *tournament.entrant(tournament.next_opponent().unwrap());
        match tournament.conclude(WON, [None; 2], progress, random) {
            Some(Standing::Champion(prize)) => return (opponent, prize),
            standing => assert_eq!(standing, Some(Standing::Advances)),
        }
    }
}

#[test]
fn d10_tucker_and_prizes() {
    let [none, silver, gold] = [None, Some(Medal::Silver), Some(Medal::Gold)];
    for (number, symbol, tucker, battle_points) in [
        (1, none, none, 1),
        (4, none, none, 2),
        (5, none, silver, 13),
        (5, silver, none, 3),
        (5, gold, silver, 13),
        (6, silver, none, 3),
        (10, silver, gold, 15),
        (15, gold, gold, 18),
        (29, gold, none, 15),
        (30, gold, gold, 25),
        (31, gold, none, 15),
    ] {
        let mut progress = after(number - 1, symbol, Mode::Single);
        let (finalist, prize) = take_title(&mut progress, Mode::Single, &mut seeded(3));
        let met = match finalist {
            Entrant::Tucker { team, .. } => Some(team),
            _ => None,
        };
        assert_eq!((met, prize.battle_points), (tucker, battle_points));
        assert_eq!(progress.symbol, symbol.max(tucker));
    }
}

#[test]
fn d10_ten_titles_in_a_row() {
    for (mode, earned, symbol) in [
        (Mode::Single, 50, Some(Medal::Gold)),
        (Mode::Double, 30, None),
    ] {
        let (mut progress, mut random) = (Progress::default(), seeded(4));
        for _ in 0..10 {
            take_title(&mut progress, mode, &mut random);
        }
        assert_eq!((progress.battle_points, progress.symbol), (earned, symbol));
        let Record {
            current,
            best,
            titles,
        } = progress.record(Facility::Dome, fifty(mode));
        assert_eq!([current, best, titles], [10; 3]);
    }
}

#[test]
fn records_stop_at_999() {
    let mut progress = after(999, None, Mode::Double);
    take_title(&mut progress, Mode::Double, &mut seeded(1));
    let record = progress.record(Facility::Dome, fifty(Mode::Double));
    assert_eq!([record.current, record.best], [999; 2]);
}

#[test]
fn five_of_the_field_come_from_the_next_range() {
    let mut stronger_counts = BTreeSet::new();
    for seed in 0..300 {
        let tournament = enter(
            &mut after(6, None, Mode::Double),
            Mode::Double,
            &mut seeded(seed),
        );
        let numbers: BTreeSet<_> = (1..=16)
            .filter_map(|seed| match tournament.entrant(seed) {
                Entrant::Trainer { trainer, .. } => Some(trainer.number()),
                _ => None,
            })
            .collect();
        assert_eq!(numbers.range(180..=299).count(), 15);
        assert!(numbers.range(200..).count() >= 5);
        stronger_counts.insert(numbers.range(220..).count());
    }
    assert_eq!(stronger_counts.last(), Some(&5));
}

#[test]
fn a_draw_goes_to_the_higher_seed() {
    let mut standings = Vec::new();
    for seed in 0..40 {
        let (mut progress, mut random) = (after(8, None, Mode::Double), seeded(seed));
        let team = crate::team_of(&crate::team_y());
        let category = fifty(Mode::Double);
        let mut tournament = Tournament::start(&mut progress, category, team, &mut random).unwrap();
        let higher = tournament.player_seed() < tournament.next_opponent();
        let standing = tournament.conclude(Outcome::Draw, [None; 2], &mut progress, &mut random);
        assert_eq!(standing == Some(Standing::Advances), higher);
        standings.push(higher);
    }
    assert!(standings.contains(&true) && standings.contains(&false));
}

#[test]
fn a_loss_or_retirement_resets_the_streak_and_still_crowns_a_champion() {
    for retires in [false, true] {
        let (mut progress, mut random) = (after(4, None, Mode::Single), seeded(2));
        let mut tournament = enter(&mut progress, Mode::Single, &mut random);
        let player = tournament.player_seed().unwrap();
        let number = tournament.bracket().match_of(player, 0).unwrap();
        if retires {
            tournament.retire(&mut progress, &mut random);
            assert_eq!(tournament.bracket().0[number].decision, Decision::Forfeited);
        } else {
            let (lost, last) = (Outcome::Won(Side::Opponent), [Move::Surf, Move::Bite]);
            tournament.conclude(lost, last.map(Some), &mut progress, &mut random);
            assert_eq!(tournament.deciding_move(number), Some(Move::Bite));
        }
        assert_eq!(tournament.bracket().champion(), Some(2), "Tucker");
        assert_eq!(progress.last_tournament(), Some(&tournament));
        let record = progress.record(Facility::Dome, fifty(Mode::Single));
        assert_eq!((record.current, progress.battle_points), (0, 0));
    }
}

#[test]
fn a_fixture_needs_two_different_picks() {
    let mut random = seeded(1);
    let tournament = enter(&mut Progress::default(), Mode::Single, &mut random);
    assert!(tournament.fixture([1, 1], &mut random).is_none());
    assert!(tournament.fixture([0, 3], &mut random).is_none());
    let fixture = tournament.fixture([2, 0], &mut random).unwrap();
    let team = tournament.player_team().unwrap();
    assert_eq!(
        fixture.setup().player,
        [2, 0].map(|at| team[at].build.into())
    );
}

#[test]
fn playing_out_at_once_equals_watching_round_by_round() {
    for seed in 0..200 {
        let (streak, mut random) = (seed as u16 % 9, seeded(seed));
        let (_, at_once) = Field::of_trainers(streak, &mut random).play_out(&mut random);
        let mut random = seeded(seed);
        let mut watched = Tournament::exhibition(streak, &mut random);
        while watched.watch_round(&mut random).is_some() {}
        assert_eq!(*watched.bracket(), at_once);
    }
}
