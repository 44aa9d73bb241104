//! The mixer, with the song, the effect and the cry that feed it.

use agb::sound::mixer::{ChannelId, Frequency, Mixer, MixerController};
use agb_tracker::{Track, TrackerInner};
use music::Sound;

use super::{
    MAX_VOLUME,
    adapter::{self, MusicMixer},
    cry::{Crying, Pitch},
    effect::Effect,
};

pub struct Player {
    mixer: Mixer<'static>,
    playing: Option<(&'static Track, TrackerInner<'static, ChannelId>)>,
    effect: Effect,
    crying: Crying,
    pub music_volume: u8,
    pub effects_volume: u8,
}

impl Player {
    pub fn new(controller: &'static mut MixerController) -> Self {
        Self {
            // At this rate one buffer lasts exactly one frame.
            mixer: controller.mixer(Frequency::Hz18157),
            playing: None,
            effect: Effect::default(),
            crying: Crying::default(),
            music_volume: MAX_VOLUME,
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

    pub fn play_cry(&mut self, cry: pack::Cry<&'static [u8]>, pitch: Pitch) {
        if self.effects_volume > 0 {
            self.effect.start(&mut self.mixer, &[]);
            self.crying
                .start(&mut self.mixer, cry, pitch, self.effects_volume);
        }
    }

    /// Mixes one frame of sound. It runs in an interrupt, and so must not allocate.
    pub fn frame(&mut self) {
        let making_way = self.crying.is_heard(&mut self.mixer);
        adapter::set_volume(if making_way {
            self.music_volume.div_ceil(4)
        } else {
            self.music_volume
        });
        if let Some((_, tracker)) = &mut self.playing {
            tracker.step(&mut MusicMixer(&mut self.mixer));
        }
        self.effect.step(&mut self.mixer, self.effects_volume);
        self.mixer.frame();
    }
}
