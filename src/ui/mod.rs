//! The UI kit: one screen's drawing, sprites, buttons and sound, and the frame loop that shows them.
//!
//! A screen is a plain function. It calls [`Ui::enter`], draws when something has changed, and calls
//! [`Ui::frame`] to show that and wait for the next VBlank. The picture stays as it was until then, and
//! an interrupt serves the music and the buttons, so a screen need not know how long its work takes.

mod colour;
mod dialog;
mod draw;
mod geometry;
mod input;
mod list;
mod pokemon;
mod slices;
mod sprites;
mod surface;
mod text;

pub use agb::input::Button;
use agb::{
    display::{Graphics, GraphicsDist},
    sound::mixer::MixerController,
};
use assets::Backdrop;
pub use assets::font::{text_width, wrap};
use tinyrand::{Seeded, Xorshift};

pub use self::{
    colour::{Colour, PALETTE, Tint},
    geometry::{LINE, Rect},
    input::label,
    list::{List, ListEvent},
    pokemon::{badge, figure, icon, name},
    slices::Slice,
    sprites::{Art, SpriteId},
    surface::Surface,
};
pub use crate::device::audio::{Song, Sound};
use crate::device::{
    audio::Audio,
    clock, vblank,
    video::{BLACK, Video},
};

const FADE_STEP: u8 = 4;
const POPUP_SHADOW: u8 = 6;

pub struct Ui {
    graphics: Graphics<'static>,
    video: Video,
    pub audio: Audio,
    input: input::Input,
    sprites: sprites::Sprites,
    page: draw::Page,
    backdrop: Option<&'static Backdrop>,
    darkness: u8,
    popup_shown: bool,
    last_vblank: u32,
    job: Option<slices::Job>,
}

impl Ui {
    pub fn new(graphics: &'static mut GraphicsDist, mixer: &'static mut MixerController) -> Self {
        let video = Video::new(&PALETTE);
        let audio = Audio::new(mixer);
        vblank::start();
        let page = draw::Page::default();
        Self {
            graphics: graphics.get(),
            video,
            audio,
            input: Default::default(),
            sprites: Default::default(),
            page,
            backdrop: None,
            darkness: BLACK,
            popup_shown: false,
            last_vblank: clock::vblanks(),
            job: None,
        }
    }

    /// Fades out and begins an empty screen, which fades in from the next `frame`.
    /// `name` goes to the emulator's log, where the tests look for it.
    pub fn enter(&mut self, name: &str, backdrop: &'static Backdrop) {
        self.popup_shown = false;
        while self.darkness < BLACK {
            self.darkness += FADE_STEP;
            self.hold();
        }
        agb::println!("screen {name}");
        self.clear_sprites();
        self.prepare_sprites();
        if !self
            .backdrop
            .replace(backdrop)
            .is_some_and(|old| core::ptr::eq(old, backdrop))
        {
            self.video.load_backdrop_tiles(backdrop);
            self.video.load_backdrop_colours(backdrop);
        } else {
            self.tint(Tint::NONE);
        }
        self.clear();
        self.input.flush();
    }

    /// Washes the backdrop with a colour until the next screen.
    pub fn tint(&mut self, tint: Tint) {
        if let Some(backdrop) = self.backdrop {
            self.video
                .recolour_backdrop(backdrop, |colour| tint.over(colour));
        }
    }

    /// Shows what was drawn, at the next VBlank, and reads the buttons.
    pub fn frame(&mut self) {
        self.prepare_sprites();
        self.darkness = self.darkness.saturating_sub(FADE_STEP);
        self.popup_shown = self.page.in_popup;
        self.work_behind();
        self.present(true);
        self.input.deliver();
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame());
    }

    /// VBlanks since power-on, as of the latest frame.
    pub fn time(&self) -> u32 {
        self.last_vblank
    }

    /// 0 or 1, changing a few times a second: the hop of whatever is under the cursor.
    pub fn bob(&self) -> i32 {
        (self.last_vblank >> 4 & 1) as i32
    }

    /// A fresh generator, seeded from the moments at which the player has pressed buttons.
    pub fn rng(&mut self) -> Xorshift {
        Xorshift::seed(self.input.stir(0) | 1)
    }

    pub fn sound(&mut self, sound: Sound) {
        self.audio.play_sound(sound);
    }

    /// Starts a song, unless it is already playing.
    pub fn music(&mut self, song: Song) {
        self.audio.play_song(song);
    }

    /// Lets a VBlank pass with the picture as it was.
    fn hold(&mut self) {
        self.work_behind();
        self.present(false);
    }

    /// Video memory is only free during the VBlank, so the picture goes before the sound.
    fn present(&mut self, with_canvas: bool) {
        let mut frame = self.graphics.frame();
        self.sprites.show(&mut frame);
        let seen = clock::vblanks();
        self.audio.postponed(|| {
            // After a late frame, agb does not wait.
            if seen != self.last_vblank {
                clock::wait_past(seen);
            }
            frame.commit();
            let shadow = if self.popup_shown { POPUP_SHADOW } else { 0 };
            self.video.show(self.popup_shown, self.darkness.max(shadow));
            if with_canvas {
                self.page.upload(&mut self.video);
            }
        });
        self.last_vblank = clock::vblanks();
        let missed = self.audio.take_missed();
        if missed > 0 {
            agb::println!("missed {missed}");
        }
    }
}
