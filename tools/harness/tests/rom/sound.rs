//! What comes out of the speaker: no clipping, no gaps, and volumes that work.

use cable::stand_in::GameBoy;
use harness::{Audio, Gba, Keys};
use rules::Progress;

use crate::{
    bot,
    migration::{at_guide, six},
    saves::{finish_saving, own_save, tap},
};

/// What mGBA makes of the mixer's largest sample, 127.
pub const FULL_SCALE: u16 = 127 * 192;
/// A fiftieth of a second.
const MOMENT: usize = Audio::RATE as usize / 50;
const QUIET: u16 = FULL_SCALE / 100;

fn boot(music: u8, effects: u8) -> Gba {
    let mut progress = Progress::default();
    progress.options.music_volume = music;
    progress.options.effect_volume = effects;
    let mut gba = Gba::boot_with_save(&own_save(&[], &progress));
    gba.wait_for_screen("title");
    gba.run(30);
    gba
}

#[track_caller]
fn assert_unbroken_and_unclipped(audio: &Audio) {
    assert!(audio.peak() < FULL_SCALE, "peak {}", audio.peak());
    let quiet = |moment: &[[i16; 2]]| moment.iter().all(|[left, _]| left.unsigned_abs() < QUIET);
    assert_eq!(
        audio.samples.chunks_exact(MOMENT).position(quiet),
        None,
        "a silent moment"
    );
}

/// A starved mixer repeats old sound rather than falling silent, so the proof that `work` leaves no
/// gap is that the music is at every moment what an idle console plays.
#[track_caller]
fn assert_music_ignores(start: impl Fn() -> Gba, work: impl FnOnce(&mut Gba)) {
    let (mut busy, mut idle) = (start(), start());
    let heard = busy.record_audio(work);
    let expected = idle.record_audio(|gba| gba.run(busy.frame() - gba.frame()));
    assert_unbroken_and_unclipped(&heard);
    assert_eq!(first_departure(&heard.samples, &expected.samples), None);
    let a_frame_late = &expected.samples[Audio::RATE as usize / 60..];
    assert_eq!(first_departure(&heard.samples, a_frame_late), Some(0));
}

/// The first moment that is over 5% off. The emulator's sampling alone accounts for up to 2%.
fn first_departure(heard: &[[i16; 2]], expected: &[[i16; 2]]) -> Option<usize> {
    let mut moments = heard
        .chunks_exact(MOMENT)
        .zip(expected.chunks_exact(MOMENT));
    moments.position(|(heard, expected)| {
        let pairs = heard.iter().zip(expected);
        let error: u32 = pairs.map(|(a, b)| u32::from(a[0].abs_diff(b[0]))).sum();
        error * 20
            > expected
                .iter()
                .map(|b| u32::from(b[0].unsigned_abs()))
                .sum()
    })
}

#[test]
fn music_under_effects_at_full_volume_neither_clips_nor_drops_out() {
    for place in ["Options", "Migrate", "Arcade", "Dome"] {
        let mut gba = boot(8, 8);
        gba.open(place);
        let audio = gba.record_audio(|gba| gba.press_times(Keys::UP, 120));
        assert!(
            audio.peak() > FULL_SCALE / 3,
            "{place} is faint: {}",
            audio.peak()
        );
        assert_unbroken_and_unclipped(&audio);
    }
}

#[test]
fn a_whole_battle_at_full_volume_neither_clips_nor_drops_out() {
    let mut gba = boot(8, 8);
    gba.open("Battle");
    gba.press_until_screen(Keys::A, "battle");
    assert_unbroken_and_unclipped(&gba.record_audio(|gba| _ = bot::play_battle(gba)));
}

#[test]
fn saving_leaves_the_music_as_it_is() {
    assert_music_ignores(
        || boot(8, 0),
        |gba| {
            gba.open("Options");
            gba.run(30);
            tap(gba, &[Keys::RIGHT]);
            gba.press(Keys::B);
            finish_saving(gba);
            gba.run(30);
        },
    );
}

#[test]
fn linking_leaves_the_music_as_it_is() {
    assert_music_ignores(
        || at_guide(boot(8, 0)),
        |gba| {
            gba.plug(GameBoy::migrating(&six()));
            gba.wait_for_text("1 of 6");
            gba.run(30);
        },
    );
}

#[test]
fn each_volume_setting_is_louder_than_the_last_and_zero_is_silent() {
    let loudness = |music, effects| {
        let mut gba = boot(music, effects);
        gba.open("Options");
        gba.run(30);
        let audio = gba.record_audio(|gba| gba.press_times(Keys::DOWN, 8));
        let sizes = audio
            .samples
            .iter()
            .map(|[left, _]| u64::from(left.unsigned_abs()));
        sizes.sum::<u64>()
    };
    assert_eq!(loudness(0, 0), 0);
    let music: Vec<_> = (0..=8).map(|setting| loudness(setting, 0)).collect();
    let effects: Vec<_> = (0..=8).map(|setting| loudness(0, setting)).collect();
    for levels in [music, effects] {
        assert!(
            levels.is_sorted_by(|softer, louder| softer < louder),
            "{levels:?}"
        );
    }
}
