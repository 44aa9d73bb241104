//! The message window. What follows from one action gathers in it, line under line.

use alloc::vec::Vec;

use narration::{MESSAGE_LINES, MESSAGE_WIDTH};
use rules::TextSpeed;

use super::stage::{Stage, WINDOW};
use crate::ui::{Button, Colour, Rect, Ui, wrap};

const TEXT: Rect = WINDOW.inset((WINDOW.w - MESSAGE_WIDTH) / 2, 4);
/// A new line goes under the others this much sooner than it would replace them.
const APPENDED_HASTE: u32 = 2;
const HURRIED_FRAMES: u32 = 4;

/// Letters a frame, and the frames for which a whole message stays.
const fn pace(speed: TextSpeed) -> (usize, u32) {
    match speed {
        TextSpeed::Slow => (1, 80),
        TextSpeed::Normal => (2, 48),
        TextSpeed::Fast => (4, 26),
        TextSpeed::Instant => (usize::MAX, 14),
    }
}

impl Stage<'_> {
    /// Waits until the last message has been read.
    pub fn linger(&mut self, ui: &mut Ui, haste: u32) {
        let stay = pace(self.options.text_speed).1 / haste;
        while !self.messages.lines.is_empty() {
            let limit = if Self::hurried(ui) {
                HURRIED_FRAMES
            } else {
                stay
            };
            if ui.time().wrapping_sub(self.messages.written_at) >= limit {
                return;
            }
            self.frame(ui);
            if ui.pressed(Button::A) {
                return;
            }
        }
    }

    /// Types a message: `afresh` in an empty window, or else under what is there.
    pub fn say(&mut self, ui: &mut Ui, message: &str, afresh: bool) {
        self.linger(ui, if afresh { 1 } else { APPENDED_HASTE });
        ui.log(message);
        let new: Vec<&str> = wrap(message, MESSAGE_WIDTH).collect();
        ui.check_fit(new.len() <= MESSAGE_LINES, message);
        let kept = if afresh {
            0
        } else {
            MESSAGE_LINES.saturating_sub(new.len())
        };
        let lines = &mut self.messages.lines;
        if lines.len() > kept {
            lines.drain(..lines.len() - kept);
            ui.fill(TEXT, Colour::Paper);
            for (index, line) in lines.iter().enumerate() {
                ui.mark(TEXT.x, TEXT.line(index).y, Colour::Ink, line);
            }
        }
        for line in new {
            self.type_line(ui, line);
            self.messages.lines.push(line.into());
        }
        self.messages.written_at = ui.time();
    }

    fn type_line(&mut self, ui: &mut Ui, mut rest: &str) {
        let (mut x, y) = (TEXT.x, TEXT.line(self.messages.lines.len()).y);
        while !rest.is_empty() {
            let speed = if Self::hurried(ui) {
                TextSpeed::Instant
            } else {
                self.options.text_speed
            };
            let cut = rest
                .char_indices()
                .nth(pace(speed).0)
                .map_or(rest.len(), |(at, _)| at);
            x = ui.mark(x, y, Colour::Ink, &rest[..cut]);
            rest = &rest[cut..];
            self.frame(ui);
        }
    }

    /// Shows a message until A or B is pressed.
    pub fn tell(&mut self, ui: &mut Ui, message: &str) {
        self.reopen_messages(ui);
        self.say(ui, message, true);
        self.await_button(ui, "refusal");
        self.messages.lines.clear();
    }

    /// Leaves the result up until A or B is pressed.
    pub fn bow_out(&mut self, ui: &mut Ui) {
        self.await_button(ui, "end");
    }

    fn await_button(&mut self, ui: &mut Ui, question: &str) {
        ui.hints(&[("A", "Continue")]);
        ask(question);
        loop {
            self.frame(ui);
            if ui.confirmed() || ui.backed() {
                return;
            }
        }
    }
}

/// Tells the emulator's log that the battle waits for the player, and for what.
pub fn ask(question: &str) {
    agb::println!("ask {question}");
}
