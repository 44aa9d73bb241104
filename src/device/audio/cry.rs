//! The cry that is playing.

use agb::{
    fixnum::Num,
    sound::mixer::{ChannelId, Mixer},
};
use pack::Cry;

use super::{channel_for, turned_down};

/// The mixer's samples a second.
const RATE: u32 = 18_157;

/// In sixteenths of the recorded speed.
#[derive(Clone, Copy)]
pub enum Pitch {
    Usual = 16,
    Low = 13,
}

#[derive(Default)]
pub struct Crying(Option<ChannelId>);

impl Crying {
    /// At full volume a cry takes half of the mixer's range, which leaves room for an effect and
    /// for the music at a quarter of its own.
    pub fn start(&mut self, mixer: &mut Mixer, cry: Cry<&'static [u8]>, pitch: Pitch, setting: u8) {
        if let Some(last) = self.0.and_then(|id| mixer.channel(&id)) {
            last.stop();
        }
        let mut channel = channel_for(cry.samples);
        channel.playback(Num::<u32, 8>::from_raw(cry.rate * pitch as u32 * 16 / RATE));
        channel.volume(turned_down(1.into(), setting));
        self.0 = mixer.play_sound(channel);
    }

    pub fn is_heard(&mut self, mixer: &mut Mixer) -> bool {
        self.0 = self.0.filter(|id| mixer.channel(id).is_some());
        self.0.is_some()
    }
}
