//! The panel under a comparison: a verdict, and notes that take turns a line at a time.

use alloc::{format, string::String, vec::Vec};

use super::cards::ROW;
use crate::ui::{Colour, Rect, Ui, wrap};

const FOOT: Rect = Rect::new(0, 120, 240, 28);
/// Leaves room for the count.
const LINE_WIDTH: i32 = 206;
const LINE_FRAMES: u32 = 120;

pub struct Notes {
    verdict: (Colour, String),
    lines: Vec<String>,
    line: usize,
    shown_at: u32,
}

impl Notes {
    pub fn new(ui: &mut Ui, verdict: (Colour, String), notes: Vec<String>) -> Self {
        let lines = notes.iter().flat_map(|note| wrap(note, LINE_WIDTH));
        let notes = Self {
            verdict,
            lines: lines.map(String::from).collect(),
            line: 0,
            shown_at: ui.time(),
        };
        notes.draw(ui);
        notes
    }

    pub fn set_verdict(&mut self, ui: &mut Ui, verdict: (Colour, String)) {
        self.verdict = verdict;
        self.draw(ui);
    }

    /// Call once a frame.
    pub fn turn(&mut self, ui: &mut Ui) {
        if self.lines.len() > 1 && ui.time().wrapping_sub(self.shown_at) >= LINE_FRAMES {
            (self.line, self.shown_at) = ((self.line + 1) % self.lines.len(), ui.time());
            self.draw(ui);
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let inside = ui.panel(FOOT).inset(0, -1);
        ui.text(inside.x, inside.y, self.verdict.0, &self.verdict.1);
        if let Some(line) = self.lines.get(self.line) {
            ui.text(inside.x, inside.y + ROW, Colour::Sky, line);
        }
        if self.lines.len() > 1 {
            let count = format!("{}/{}", self.line + 1, self.lines.len());
            ui.text_right(inside.right(), inside.y + ROW, Colour::Gold, &count);
        }
    }
}
