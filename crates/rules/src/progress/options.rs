use super::bits::{Packed, Reader, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub const fn name(self) -> &'static str {
        ["Slow", "Normal", "Fast", "Instant"][self as usize]
    }
}

/// The language of a linked game that is not Japanese. The link itself does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WesternLanguage {
    English,
    French,
    Italian,
    German,
    Spanish,
}

impl WesternLanguage {
    pub const ALL: [Self; 5] = [
        Self::English,
        Self::French,
        Self::Italian,
        Self::German,
        Self::Spanish,
    ];

    pub const fn name(self) -> &'static str {
        ["English", "French", "Italian", "German", "Spanish"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub text_speed: TextSpeed,
    pub animations: bool,
    /// 0 to [`Self::MAX_VOLUME`].
    pub music_volume: u8,
    /// 0 to [`Self::MAX_VOLUME`].
    pub effect_volume: u8,
    pub language: WesternLanguage,
}

impl Options {
    pub const MAX_VOLUME: u8 = 8;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            text_speed: TextSpeed::Normal,
            animations: true,
            music_volume: 6,
            effect_volume: 6,
            language: WesternLanguage::English,
        }
    }
}

impl Packed for Options {
    fn write(&self, out: &mut Writer) {
        out.bits(self.text_speed as u8, 2);
        out.put(&self.animations);
        out.bits(self.music_volume.min(Self::MAX_VOLUME), 4);
        out.bits(self.effect_volume.min(Self::MAX_VOLUME), 4);
        out.bits(self.language as u8, 3);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            text_speed: input.one_of(2, &TextSpeed::ALL)?,
            animations: input.get()?,
            music_volume: input.within(4, 0..=Self::MAX_VOLUME)?,
            effect_volume: input.within(4, 0..=Self::MAX_VOLUME)?,
            language: input.one_of(3, &WesternLanguage::ALL)?,
        })
    }
}
