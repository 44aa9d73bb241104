//! Music and sound effects, behind names for what happens in the game.

mod adapter;
mod cry;
mod effect;
mod player;

use alloc::boxed::Box;
use core::cell::Cell;

use agb::{
    external::critical_section::{self, Mutex},
    fixnum::Num,
    sound::mixer::{MixerController, SoundChannel, SoundData},
};
pub use music::{Song, Sound};
use portable_atomic::{AtomicU32, Ordering};

pub use self::cry::Pitch;
use self::player::Player;
use super::clock;

const MAX_VOLUME: u8 = 8;
/// The mixer changes buffers at this scanline for ever after, well away from when they are filled.
const STARTING_LINE: u32 = 100;

struct Free(&'static mut Player);

// SAFETY: there is one core, and the player is only used by whoever has taken it out of `PLAYER`.
unsafe impl Send for Free {}

/// Empty while the player is in use, so that using it never keeps the link port's interrupts waiting.
static PLAYER: Mutex<Cell<Option<Free>>> = Mutex::new(Cell::new(None));
/// Frames of sound that are due and not yet mixed.
static OWED: Mutex<Cell<u32>> = Mutex::new(Cell::new(0));
static MISSED: AtomicU32 = AtomicU32::new(0);

/// Lends the player to `work`, and then mixes what is owed. Does nothing if the player is in use.
#[inline(always)]
fn with_player<T>(work: impl FnOnce(&mut Player) -> T) -> Option<T> {
    let Free(player) = critical_section::with(|lock| PLAYER.borrow(lock).take())?;
    let result = work(player);
    give_back(player);
    Some(result)
}

fn give_back(mut player: &'static mut Player) {
    while let Some((kept, owed)) = critical_section::with(|lock| match OWED.borrow(lock).take() {
        0 => {
            PLAYER.borrow(lock).set(Some(Free(player)));
            None
        }
        owed => Some((player, owed)),
    }) {
        if owed > 1 {
            MISSED.fetch_add(owed - 1, Ordering::Relaxed);
        }
        player = kept;
        (0..owed).for_each(|_| player.frame());
    }
}

pub(super) fn frame_is_due() {
    critical_section::with(|lock| OWED.borrow(lock).update(|owed| owed + 1));
    with_player(|_| {});
}

/// The owner of the sound hardware. There is one, inside the UI.
pub struct Audio(());

impl Audio {
    pub fn new(controller: &'static mut MixerController) -> Self {
        clock::wait_for_line(STARTING_LINE);
        let player = Box::leak(Box::new(Player::new(controller)));
        // A buffer ahead, so that it does not matter when in a frame the next is mixed.
        player.frame();
        give_back(player);
        Self(())
    }

    /// Starts a song, unless it is already playing.
    #[inline(always)]
    pub fn play_song(&mut self, song: Song) {
        let track = song.track();
        with_player(|player| player.play_track(track));
    }

    /// Starts an effect in place of the last one, so that the mix never clips.
    pub fn play_sound(&mut self, sound: Sound) {
        with_player(|player| player.play_sound(sound));
    }

    /// Starts a cry in place of the last effect or cry. The music is softer until it ends.
    pub fn play_cry(&mut self, cry: pack::Cry<&'static [u8]>, pitch: Pitch) {
        with_player(|player| player.play_cry(cry, pitch));
    }

    /// Each from 0, silent, to 8.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        with_player(|player| {
            player.music_volume = music.min(MAX_VOLUME);
            player.effects_volume = effects.min(MAX_VOLUME);
        });
    }

    /// Runs `work`, which must take less than a frame, and mixes only afterwards.
    pub fn postponed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        with_player(|_| work()).expect("an interrupt gives the player back before it returns")
    }

    /// The VBlanks, since the last call, whose sound was not mixed before the next.
    pub fn take_missed(&mut self) -> u32 {
        MISSED.swap(0, Ordering::Relaxed)
    }
}

fn channel_for(wave: &'static [u8]) -> SoundChannel {
    // SAFETY: the data need only be on a word boundary, which `SoundChannel::new` checks.
    SoundChannel::new(unsafe { SoundData::new(wave) })
}

/// Rounds up to a step that the mixer can tell from silence, so that quiet parts last down to setting 1.
fn turned_down(volume: Num<i16, 8>, setting: u8) -> Num<i16, 8> {
    const MIXER_STEP: u32 = 32;
    let scaled = volume.to_raw() as u32 * u32::from(setting) / u32::from(MAX_VOLUME);
    Num::from_raw(scaled.next_multiple_of(MIXER_STEP) as i16)
}
