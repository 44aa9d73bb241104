//! The mixer, with the song and the effect that feed it.

use agb::sound::mixer::{ChannelId, Frequency, Mixer, MixerController};
use agb_tracker::{Track, TrackerInner};
use music::Sound;

use super::{MAX_VOLUME, adapter::MusicMixer, effect::Effect};

pub struct Player {
    mixer: Mixer<'static>,
    playing: Option<(&'static Track, TrackerInner<'static, ChannelId>)>,
    effect: Effect,
    pub effects_volume: u8,
}

impl Player {
    pub fn new(controller: &'static mut MixerController) -> Self {
        Self {
            // At this rate one buffer lasts exactly one frame.
            mixer: controller.mixer(Frequency::Hz18157),
            playing: None,
            effect: Effect::default(),
            effects_volume: MAX_VOLUME,
        }
    }

    #[inline(never)]
    pub fn play_track(&mut self, track: &'static Track) {
        if let Some((playing, tracker)) = &mut self.playing {
            if core::ptr::eq(*playing, track) {
                return;
            }
            tracker.stop(&mut MusicMixer(&mut self.mixer));
        }
        self.playing = Some((track, TrackerInner::new(track)));
    }

    pub fn play_sound(&mut self, sound: Sound) {
        self.effect.start(&mut self.mixer, sound.layers());
    }

    /// Mixes one frame of sound. It runs in an interrupt, and so must not allocate.
    pub fn frame(&mut self) {
        if let Some((_, tracker)) = &mut self.playing {
            tracker.step(&mut MusicMixer(&mut self.mixer));
        }
        self.effect.step(&mut self.mixer, self.effects_volume);
        self.mixer.frame();
    }
}
