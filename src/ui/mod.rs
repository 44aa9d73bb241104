//! The UI kit: one screen's drawing, sprites, buttons and sound, and the frame loop that shows them.
//!
//! A screen is a plain function. It calls [`Ui::enter`], draws when something has changed, and calls
//! [`Ui::frame`] to show that and wait for the next VBlank. The picture stays as it was until then, and
//! an interrupt serves the music, the buttons, fades and each sprite's [`Motion`], so a screen need not
//! know how long its work takes.

mod art;
mod colour;
mod dialog;
mod draw;
mod gallery;
mod geometry;
mod input;
mod list;
mod pad;
mod pokemon;
mod reader;
mod slices;
mod sprites;
mod stalls;
mod surface;
mod text;

pub use agb::input::Button;
use agb::sound::mixer::MixerController;
use assets::Backdrop;
pub use assets::font::{text_width, wrap};
use tinyrand::{Seeded, Xorshift};

use self::stalls::{Change, Stalls};
pub use self::{
    art::Art,
    colour::{Colour, PALETTE, Tint},
    geometry::{LINE, Rect},
    list::{List, ListEvent},
    pokemon::{back, badge, figure, icon, name},
    slices::Slice,
    sprites::SpriteId,
    surface::Surface,
};
use crate::device::{audio::Audio, clock, fade, vblank, video::Video};
pub use crate::device::{
    audio::{Song, Sound},
    objects::Motion,
};

pub struct Ui {
    video: Video,
    pub audio: Audio,
    /// What the screens call the player.
    pub player: alloc::string::String,
    input: input::Input,
    sprites: sprites::Sprites,
    page: draw::Page,
    backdrop: Option<&'static Backdrop>,
    popup_shown: bool,
    last_vblank: u32,
    stalls: Stalls,
    fading: bool,
    job: Option<slices::Job>,
    /// Called after each frame outside a pop-up, so that any screen can be interrupted.
    pub watcher: Option<fn(&mut Ui)>,
    /// Every screen is to close, as if B were pressed at each frame.
    pub leaving: bool,
}

impl Ui {
    pub fn new(mixer: &'static mut MixerController) -> Self {
        let video = Video::new(&PALETTE);
        let audio = Audio::new(mixer);
        vblank::start();
        let page = draw::Page::default();
        let mut ui = Self {
            video,
            audio,
            player: "You".into(),
            watcher: None,
            leaving: false,
            input: Default::default(),
            sprites: Default::default(),
            page,
            backdrop: None,
            popup_shown: false,
            last_vblank: clock::vblanks(),
            stalls: Stalls::default(),
            fading: true,
            job: None,
        };
        ui.add_mark();
        ui
    }

    /// Fades out and begins an empty screen, which fades in from the next `frame`.
    /// `name` goes to the emulator's log, where the tests look for it.
    pub fn enter(&mut self, name: &str, backdrop: &'static Backdrop) {
        self.fade_out();
        agb::println!("screen {name}");
        self.clear_sprites();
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

    /// The first half of [`enter`](Self::enter), for a screen that has slow work to do before it.
    pub fn fade_out(&mut self) {
        self.popup_shown = false;
        fade::out();
        while !fade::is_black() {
            self.hold();
        }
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
        self.sprites.prepare();
        self.popup_shown = self.page.in_popup;
        self.work_behind();
        self.present(true);
        self.input.deliver();
        if let Some(watcher) = self.watcher.filter(|_| !self.page.in_popup) {
            watcher(self);
        }
    }

    /// Says that what was moving has come to its end, so that a pause now is no stall.
    pub fn end_animation(&mut self) {
        self.stalls = Stalls::default();
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame());
    }

    /// VBlanks since power-on, as of the latest frame.
    pub fn time(&self) -> u32 {
        self.last_vblank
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
    fn present(&mut self, with_changes: bool) {
        let change = match self.page.has_changes() || self.sprites.objects.has_changes() {
            // A fade-out that begins late leaves the last screen frozen.
            _ if !with_changes && fade::is_going_out() => Change::ByItself,
            true if self.input.has_news() || self.leaving => Change::Answer,
            true => Change::ByItself,
            false => Change::None,
        };
        // Once a fade-out has begun the interrupt carries it on, and then the screen is black.
        let is_seen = !core::mem::replace(&mut self.fading, !with_changes && fade::is_going_out());
        // Read first: waiting out a second VBlank while the sound is postponed would starve it.
        let passed = clock::vblanks();
        self.audio.postponed(|| {
            clock::wait_past(passed);
            self.video.show(self.popup_shown);
            if with_changes {
                fade::back_in();
                self.sprites.objects.upload();
                self.page.upload(&mut self.video);
            }
        });
        let before = core::mem::replace(&mut self.last_vblank, clock::vblanks());
        let late = self.last_vblank.wrapping_sub(before) - 1;
        if let Some(held) = self.stalls.note(change, late * u32::from(is_seen)) {
            agb::println!("held {held}");
        }
        let missed = self.audio.take_missed();
        if missed > 0 {
            agb::println!("missed {missed}");
        }
    }
}
