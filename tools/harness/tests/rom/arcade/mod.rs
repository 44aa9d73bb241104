//! The Battle Arcade, played by buttons and watched through OAM.

mod board;
mod challenge;
mod events;
mod view;

use harness::{Gba, Keys};
use rules::{Progress, Team, TextSpeed};

use crate::saves::{pause_challenge, tap};

/// Progress with options that keep battles short.
fn in_a_hurry() -> Progress {
    let mut progress = Progress::default();
    progress.welcome("");
    progress.battle_points = 0;
    progress.options.text_speed = TextSpeed::Instant;
    progress.options.animations = false;
    progress
}

fn paused(team: Team, streak: u16, seed: u64) -> Progress {
    let mut progress = in_a_hurry();
    pause_challenge(&mut progress, team, streak, seed);
    progress
}

/// Waits for a screen, and then until it is drawn and listening.
#[track_caller]
fn arrive(gba: &mut Gba, screen: &str) {
    gba.wait_for_screen(screen);
    gba.run(24);
}

#[track_caller]
fn open_lobby(gba: &mut Gba) {
    gba.open("Arcade");
    arrive(gba, "arcade lobby");
}

/// From the lobby to whatever precedes the next board.
#[track_caller]
fn resume(gba: &mut Gba) {
    assert!(gba.shows("Resume challenge"));
    tap(gba, &[Keys::A, Keys::A]);
    gba.wait_until("the challenge", |gba| gba.screen() != "arcade lobby");
    gba.run(24);
}

/// From the lobby, with the team that the picker offers.
#[track_caller]
fn start(gba: &mut Gba) {
    gba.press(Keys::A);
    arrive(gba, "team");
    gba.press_until_screen(Keys::A, "arcade matchup");
    arrive(gba, "arcade matchup");
}

#[track_caller]
fn assert_no_vblank_missed(gba: &Gba) {
    if let Some(line) = gba.log().iter().find(|it| it.text.starts_with("missed ")) {
        gba.fail(&format!("a VBlank was missed on frame {}", line.frame));
    }
}
