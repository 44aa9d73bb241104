//! What the buttons have done since the previous frame.

use agb::input::Button;

use crate::device::buttons::{self, Buttons};

#[derive(Default)]
pub(super) struct Input {
    current: Buttons,
    flushed: bool,
    /// A hash of the moments at which buttons have changed.
    entropy: u64,
}

impl Input {
    /// Hands the presses since the last call to the screen.
    pub fn deliver(&mut self) {
        (self.current, self.flushed) = (buttons::take(), false);
        if let Some(moment) = self.current.changed_at {
            self.stir(moment);
        }
    }

    /// Whether this frame answers a press, or is the first of a screen or a pop-up.
    pub fn has_news(&self) -> bool {
        self.flushed || self.current.pressed | self.current.repeated != 0
    }

    /// Forgets every press so far, so that one meant for the last screen does not act on the next.
    pub fn flush(&mut self) {
        self.deliver();
        (self.current.pressed, self.current.repeated, self.flushed) = (0, 0, true);
    }

    /// Mixes a moment into the entropy, and returns that.
    pub fn stir(&mut self, moment: u32) -> u64 {
        let mixed = (self.entropy ^ u64::from(moment))
            .wrapping_add(1)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.entropy = mixed ^ mixed >> 29;
        self.entropy
    }
}

impl super::Ui {
    /// Whether the button went down since the previous frame.
    pub fn pressed(&self, button: Button) -> bool {
        self.input.current.pressed & button as u16 != 0
    }

    /// Like `pressed`, but a held button repeats.
    pub fn repeated(&self, button: Button) -> bool {
        (self.input.current.pressed | self.input.current.repeated) & button as u16 != 0
    }

    pub fn held(&self, button: Button) -> bool {
        self.input.current.held & button as u16 != 0
    }

    /// -1, 0 or 1 for a pair of buttons, repeating while held.
    pub fn axis(&self, less: Button, more: Button) -> i32 {
        i32::from(self.repeated(more)) - i32::from(self.repeated(less))
    }

    /// Moves `index` through a grid of `count` cells in reading order, and says whether it moved.
    pub fn step_in_grid(&mut self, index: &mut usize, count: usize, columns: usize) -> bool {
        let (mut row, column) = (*index / columns, *index % columns);
        if self.step(
            &mut row,
            count.saturating_sub(column).div_ceil(columns),
            Button::Up,
            Button::Down,
        ) {
            *index = row * columns + column;
            return true;
        }
        self.step(index, count, Button::Left, Button::Right)
    }

    /// Moves `index` within `0..count` by a pair of buttons, wrapping around, and says whether it moved.
    pub fn step(&mut self, index: &mut usize, count: usize, less: Button, more: Button) -> bool {
        let next = match self.axis(less, more) {
            0 => return false,
            1 if *index + 1 >= count => 0,
            1 => *index + 1,
            _ => index.checked_sub(1).unwrap_or(count.saturating_sub(1)),
        };
        let moved = next != core::mem::replace(index, next);
        if moved {
            self.sound(super::Sound::Cursor);
        }
        moved
    }
}
