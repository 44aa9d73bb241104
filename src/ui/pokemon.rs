//! How a Pokémon is shown, the same on every screen.

use alloc::string::{String, ToString};

use ::pokemon::Name;
use ::sprites::Look;
use assets::picture;
use dex::{Gender, Type};
use pack::View;

use super::{Art, Colour, Ui, text_width};
use crate::device::{art, audio::Pitch};

const NAME_WIDTH: i32 = 72;
const LETTERS_KEPT: usize = 9;

/// 64x64, facing left.
pub fn figure(look: impl Into<Look>) -> Art {
    Art::Species(look.into(), View::Front)
}

/// 64x64, for the player's side, and whether to mirror it: a front stands in for a missing back.
/// A back is cut off at its bottom row, which must therefore lie on an edge.
pub fn back(look: Look) -> (Art, bool) {
    match art::pack().picture(look.number(), View::Back, false) {
        Some(_) => (Art::Species(look, View::Back), false),
        None => (figure(look), true),
    }
}

/// 32x32. It may use every column, and rows 3 to 28.
pub fn icon(look: impl Into<Look>) -> Art {
    Art::Species(look.into(), View::Icon)
}

/// 32 pixels wide and one line of text high.
pub fn badge(type_: Type) -> Art {
    Art::from(&picture::TYPE_BADGES[type_ as usize])
}

/// A nickname or a trainer's name, cut short if its spelled-out ligatures make it too wide.
pub fn name(name: Name) -> String {
    let text = name.to_string();
    if text_width(&text) <= NAME_WIDTH {
        return text;
    }
    text.chars().take(LETTERS_KEPT).chain(['…']).collect()
}

impl Ui {
    /// Plays its cry in place of the last effect, if the art has cries.
    pub fn cry(&mut self, look: Look) {
        self.cry_at(look, Pitch::Usual);
    }

    pub fn faint_cry(&mut self, look: Look) {
        self.cry_at(look, Pitch::Low);
    }

    fn cry_at(&mut self, look: Look, pitch: Pitch) {
        if let Some(cry) = art::pack().cry(look.number()) {
            self.audio.play_cry(cry, pitch);
        }
    }

    /// A badge for each of a Pokémon's types, side by side.
    pub fn types(&mut self, x: i32, y: i32, [first, second]: [Type; 2]) {
        self.sprite(badge(first), x, y);
        if second != first {
            self.sprite(badge(second), x + 34, y);
        }
    }

    /// The sign for a gender, if it has one. Returns where it ends.
    pub fn gender(&mut self, x: i32, y: i32, gender: Gender) -> i32 {
        match gender {
            Gender::Male => self.text(x, y, Colour::Blue, "♂"),
            Gender::Female => self.text(x, y, Colour::Pink, "♀"),
            Gender::Genderless => x,
        }
    }
}
