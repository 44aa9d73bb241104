//! The Arcade's panels and cursor.

use std::collections::{BTreeMap, BTreeSet};

use rules::{
    arcade::{
        Board, Cursor,
        Event::{self, *},
        Impact, Odds, PANELS, Panel, SPIN_FRAMES, Speed, Spin, Stage,
    },
    seeded,
};

const SIDED: [Event; 9] = [
    LowerHp, Poison, Paralyze, Burn, Sleep, Freeze, GiveBerry, GiveItem, LevelUp,
];
const FOR_ALL: [Event; 6] = [Sun, Rain, Sand, Hail, Fog, TrickRoom];

/// A streak, and the events allowed there for one side, for all, and as Special.
#[rustfmt::skip]
const ALLOWED: [(u16, [&[Event]; 3]); 9] = [
    (0, [&[Poison, Paralyze, Burn, GiveBerry], &[], &[Swap, SpeedUp, SpeedDown, NoEvent]]),
    (6, [&[Poison, Paralyze, Burn, GiveBerry], &[], &[NoEvent]]),
    (7, [&[LowerHp, GiveBerry, LevelUp], &[Sun, Rain, Sand, Hail], &[Swap, SpeedUp, SpeedDown, NoEvent]]),
    (20, [&[LowerHp, Poison, Paralyze, Burn, GiveBerry, LevelUp], &[Sun, Rain, Sand, Hail], &[NoEvent]]),
    (21, [&[LowerHp, GiveItem, LevelUp], &[Fog, TrickRoom], &[Swap, SpeedDown, GiveBpSmall, NoEvent]]),
    (29, [&[LowerHp, Sleep, Freeze, GiveItem, LevelUp], &[], &[Swap, SpeedDown, Random, NoBattle, NoEvent]]),
    (39, [&[LowerHp, Sleep, Freeze, GiveItem, LevelUp], &[Fog, TrickRoom], &[Swap, SpeedDown, Random, GiveBpSmall, NoEvent]]),
    (43, [&SIDED, &FOR_ALL, &[Swap, SpeedUp, SpeedDown, Random, NoBattle, GiveBpBig, NoEvent]]),
    (100, [&SIDED, &FOR_ALL, &[Swap, SpeedUp, SpeedDown, Random, GiveBpSmall, NoEvent]]),
];

/// The least points for a row of odds, and its percentages in the order of [`Impact::ALL`].
const ODDS: [(u16, [u8; 4]); 5] = [
    (0, [10, 75, 10, 5]),
    (5, [25, 40, 30, 5]),
    (11, [30, 30, 35, 5]),
    (16, [35, 20, 30, 15]),
    (21, [15, 15, 40, 30]),
];

fn allowed(streak: u16, impact: Impact) -> Vec<Event> {
    let events = impact.events().iter().copied();
    events
        .filter(|event| event.is_allowed(Stage::after(streak)))
        .collect()
}

/// How often each panel turns up among 100,000.
fn tally(streak: u16, points: u16) -> BTreeMap<Panel, u32> {
    let mut random = seeded(u64::from(streak) << 16 | u64::from(points));
    let mut counts = BTreeMap::new();
    for _ in 0..100_000 / PANELS {
        for panel in Board::generate(Stage::after(streak), points, &mut random).0 {
            *counts.entry(panel).or_default() += 1;
        }
    }
    counts
}

/// Allows 4.5 standard deviations, which a fair draw leaves once in 150,000.
#[track_caller]
fn assert_fits(count: u32, chance: f64, what: &str) {
    let expected = 100_000.0 * chance;
    let margin = 4.5 * (expected * (1.0 - chance)).sqrt();
    let error = (f64::from(count) - expected).abs();
    assert!(error <= margin, "{what}: {count} for {expected}");
}

#[test]
fn a3_allowed_events() {
    for (streak, [sided, all, special]) in ALLOWED {
        let found = Impact::ALL.map(|impact| allowed(streak, impact));
        assert_eq!(found, [sided, sided, all, special], "streak {streak}");
    }
}

#[test]
fn special_events_keep_to_their_battles() {
    for (event, battles) in [
        (Swap, &[1, 2, 3, 4, 5, 6][..]),
        (SpeedUp, &[1, 2, 3, 4, 5, 6]),
        (SpeedDown, &[1, 2, 3, 4, 5, 6]),
        (Random, &[1, 2, 3, 4, 5, 6]),
        (GiveBpSmall, &[1, 3, 5]),
        (NoBattle, &[2, 4, 6]),
        (GiveBpBig, &[2, 4, 6]),
        (NoEvent, &[1, 2, 3, 4, 5, 6, 7]),
    ] {
        let found = (1..=7).filter(|battle| event.is_allowed(Stage::after(41 + battle)));
        assert_eq!(found.collect::<Vec<_>>(), battles, "{event:?}");
    }
}

#[test]
fn a4_rolls_that_give_each_impact() {
    for (streak, points, ends) in [
        (8, 4, [10, 85, 95]),
        (8, 5, [25, 65, 95]),
        (8, 10, [25, 65, 95]),
        (8, 11, [30, 60, 95]),
        (8, 16, [35, 55, 85]),
        (8, 21, [15, 30, 70]),
        (12, 96, [15, 30, 70]),
        (1, 24, [15, 30, 30]),
        (28, 0, [10, 85, 85]),
    ] {
        let odds = Odds::new(Stage::after(streak), points);
        for roll in 0..100 {
            let passed = ends.iter().filter(|&&end| roll >= end).count();
            assert_eq!(odds.impact(roll), Impact::ALL[passed], "{streak} {points}");
        }
    }
}

#[test]
fn a5_chance_of_a_given_panel() {
    for (streak, points, impact, event, (part, whole)) in [
        (0, 0, Impact::Player, Poison, (3, 16)),
        (0, 0, Impact::Special, Swap, (3, 80)),
        (6, 30, Impact::Special, NoEvent, (7, 10)),
        (15, 12, Impact::All, Rain, (7, 80)),
        (43, 24, Impact::Special, GiveBpBig, (3, 70)),
        (44, 24, Impact::Special, GiveBpBig, (0, 1)),
    ] {
        let count = tally(streak, points).get(&Panel { impact, event }).copied();
        let chance = f64::from(part) / f64::from(whole);
        assert_fits(count.unwrap_or(0), chance, event.name());
    }
}

#[test]
fn a_hundred_thousand_panels_fit_each_row_of_odds_and_none_is_forbidden() {
    for (streak, [sided, all, special]) in ALLOWED {
        for (points, mut percents) in ODDS {
            if all.is_empty() {
                percents[3] += std::mem::take(&mut percents[2]);
            }
            let mut counts = tally(streak, points);
            for (impact, events) in Impact::ALL.into_iter().zip([sided, sided, all, special]) {
                let chance = f64::from(percents[impact as usize]) / 100.0;
                let what = format!("streak {streak}, {points} points, {impact:?}");
                let mut total = 0;
                for &event in events {
                    let count = counts.remove(&Panel { impact, event }).unwrap_or(0);
                    assert_fits(count, chance / events.len() as f64, &what);
                    total += count;
                }
                assert_fits(total, chance, &what);
            }
            assert_eq!(counts, BTreeMap::new(), "forbidden at streak {streak}");
        }
    }
}

fn spin(panel: u8, speed: i8, random: bool) -> Spin {
    let speed = Speed::new(speed);
    Spin::new(Cursor {
        panel,
        speed,
        random,
    })
}

#[test]
fn a6_where_the_cursor_stops() {
    for (start, speed, frame, panel) in [
        (0, 0, 3, 0),
        (0, 0, 4, 1),
        (0, 0, 63, 15),
        (0, 0, 64, 0),
        (0, 0, 1800, 2),
        (15, 1, 2, 0),
        (5, -3, 1800, 15),
        (5, -2, 1800, 5),
        (9, -1, 100, 5),
        (7, 2, 37, 12),
        (7, 3, 37, 12),
    ] {
        let stop = spin(start, speed, false).advance_to(frame, &mut seeded(0));
        assert_eq!(stop, panel, "from {start} at {speed} on frame {frame}");
    }
}

#[test]
fn late_frames_change_nothing_and_the_limit_holds() {
    for random_mode in [false, true] {
        let (mut steady, mut random) = (spin(3, 1, random_mode), seeded(5));
        for frame in 0..=SPIN_FRAMES {
            steady.advance_to(frame, &mut random);
        }
        let late = spin(3, 1, random_mode).advance_to(SPIN_FRAMES + 7, &mut seeded(5));
        assert_eq!(late, steady.panel());
    }
}

#[test]
fn random_mode_steps_from_any_panel_to_any_panel() {
    let mut steps = BTreeSet::new();
    for seed in 0..3 {
        let (mut spin, mut random) = (spin(0, 3, true), seeded(seed));
        steps.extend(
            (1..=SPIN_FRAMES).map(|frame| (spin.panel(), spin.advance_to(frame, &mut random))),
        );
    }
    assert_eq!(steps.len(), PANELS * PANELS);
}

#[test]
fn speed_stops_at_its_limits_and_random_mode_lasts_one_spin() {
    let after = |events: &[Event]| {
        events
            .iter()
            .copied()
            .fold(Cursor::default(), Cursor::after)
    };
    assert_eq!(after(&[SpeedUp; 5]).speed.get(), 3);
    assert_eq!(after(&[SpeedDown; 5]).speed.get(), -3);
    assert_eq!(after(&[SpeedUp, Rain, Random]).speed.get(), 1);
    assert!(after(&[Random]).random);
    assert!(!after(&[Random, Rain]).random);
}
