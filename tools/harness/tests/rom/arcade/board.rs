//! The board's timing, in Practice.

use std::collections::BTreeSet;

use harness::{Gba, Keys};
use rules::arcade::{Event, Stage};

use super::{
    arrive, assert_no_vblank_missed, open_lobby,
    view::{self, Face},
};
use crate::saves::tap;

/// A streak at which nearly every event can appear.
const STREAK: u16 = 43;

fn open_extra(row: u32, screen: &str) -> Gba {
    let mut gba = Gba::boot();
    open_lobby(&mut gba);
    gba.press_times(Keys::DOWN, row);
    gba.press(Keys::A);
    arrive(&mut gba, screen);
    gba
}

/// Sets up Practice and starts a board.
fn practise(speed: i32, random: bool) -> Gba {
    let mut gba = open_extra(3, "arcade practice");
    for setting in [STREAK.into(), 12, speed, random.into()] {
        let key = if setting < 0 { Keys::LEFT } else { Keys::RIGHT };
        gba.press_times(key, setting.unsigned_abs());
        gba.press(Keys::DOWN);
    }
    gba.press(Keys::A);
    gba.wait_for_screen("arcade board");
    assert!(
        gba.log()
            .iter()
            .any(|it| it.text.ends_with("challenge 7, battle 2 of 7"))
    );
    gba
}

#[test]
fn the_countdown_lasts_180_frames_whatever_is_pressed() {
    let mut gba = practise(0, false);
    gba.wait_until("the countdown", |gba| view::faces(gba).is_some());
    for frame in 0..180 {
        assert_eq!(view::faces(&gba), Some([Face::Number(3 - frame / 60); 16]));
        assert_eq!(view::cursor(&gba), None);
        gba.hold([Keys::A | Keys::B | Keys::START, Keys::NONE][frame / 3 % 2]);
        gba.run(1);
    }
    assert_eq!(view::cursor(&gba), Some(0));
    let allowed = |event: Event| event.is_allowed(Stage::after(STREAK));
    assert!(view::panels(&gba).iter().all(|panel| allowed(panel.event)));
    gba.run(8);
    assert!(
        !view::is_uniform(&gba),
        "a press in the countdown stopped the spin"
    );
}

#[test]
fn the_cursor_keeps_time_at_every_speed_and_the_spin_ends_on_frame_1800() {
    for (speed, frames_per_step) in (-3..=3).zip([20, 16, 8, 4, 2, 1, 1]) {
        let mut gba = practise(speed, false);
        view::await_spin(&mut gba);
        let panels = view::panels(&gba);
        for frame in 0..=1800 {
            let expected = (Some(frame / frames_per_step % 16), frame == 1800);
            let seen = (view::cursor(&gba), view::is_uniform(&gba));
            assert_eq!(seen, expected, "speed {speed}, frame {frame}");
            gba.run(1);
        }
        assert_eq!(
            view::panels(&gba),
            [panels[1800 / frames_per_step % 16]; 16]
        );
        assert_no_vblank_missed(&gba);
    }
}

#[test]
fn a_press_selects_the_panel_of_its_frame_and_the_next_spin_starts_there() {
    let (mut gba, mut start) = (practise(0, false), 0);
    for (frame, steps) in [(3, 0), (4, 1), (63, 15), (64, 16), (21, 5)] {
        view::await_spin(&mut gba);
        assert_eq!(view::cursor(&gba), Some(start));
        start = (start + steps) % 16;
        let chosen = view::panels(&gba)[start];
        gba.run(frame - 1);
        gba.press(Keys::A);
        assert_eq!(view::panels(&gba), [chosen; 16], "frame {frame}");
        assert_eq!(view::cursor(&gba), Some(start));
        gba.wait_for_text("Spin again");
        assert!(gba.shows(chosen.event.name()) && gba.shows(chosen.event.help()));
        tap(&mut gba, &[Keys::NONE, Keys::A]);
    }
}

#[test]
fn a_button_held_since_the_countdown_is_not_a_press() {
    let mut gba = practise(0, false);
    gba.run(100);
    gba.hold(Keys::A);
    view::await_spin(&mut gba);
    assert_eq!(view::follow(&mut gba, 41).last(), Some(&10));
}

#[test]
fn random_mode_jumps_on_the_same_beat_and_reaches_every_panel() {
    let mut gba = practise(0, true);
    view::await_spin(&mut gba);
    let path = view::follow(&mut gba, 1600);
    let steps: Vec<_> = path.chunks(4).map(|frames| frames[0]).collect();
    assert!(path.chunks(4).all(|frames| frames == [frames[0]; 4]));
    let jumps: BTreeSet<_> = steps
        .windows(2)
        .map(|it| (16 + it[1] - it[0]) % 16)
        .collect();
    assert_eq!((BTreeSet::from_iter(steps).len(), jumps.len()), (16, 16));
}

#[test]
fn the_players_timing_decides_the_board() {
    let boards = [0, 0, 1].map(|delay| {
        let mut gba = open_extra(3, "arcade practice");
        gba.run(delay);
        gba.press(Keys::A);
        view::await_spin(&mut gba);
        view::panels(&gba)
    });
    assert_eq!(boards[0], boards[1]);
    assert_ne!(boards[0], boards[2]);
}

#[test]
fn the_guide_explains_every_panel() {
    let mut gba = open_extra(4, "arcade guide");
    for _ in 0..3 {
        tap(&mut gba, &[Keys::DOWN]);
    }
    for event in Event::ALL {
        gba.forget_text();
        tap(&mut gba, &[Keys::DOWN]);
        assert!(gba.shows(event.help()), "{event:?}");
    }
    assert_no_vblank_missed(&gba);
}
