//! Shapes: fills, windows, bars and the bars at the top and bottom of a screen.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Colour, Rect, Surface, Ui, text_width};
use crate::device::video::Video;

const TITLE_BAR: Rect = Rect::new(0, 0, 240, 16);
const HINT_BAR: Rect = Rect::new(0, 148, 240, 12);
const MOST_FRAMES: usize = 24;

/// What has been drawn on the present screen.
#[derive(Default)]
pub(super) struct Page {
    /// A bit for each column of the canvas that changed since the last upload.
    dirty_columns: u32,
    dirty_lines: Range<usize>,
    pub in_popup: bool,
    /// The latest windows, oldest first, so that text which leaves one is noticed.
    pub frames: Vec<Rect>,
}

impl Page {
    pub fn has_changes(&self) -> bool {
        self.dirty_columns != 0
    }

    pub fn upload(&mut self, video: &mut Video) {
        let (mut columns, mut column) = (core::mem::take(&mut self.dirty_columns), 0);
        while columns != 0 {
            if columns & 1 == 1 {
                video.upload(column, self.dirty_lines.clone());
            }
            (columns, column) = (columns >> 1, column + 1);
        }
    }

    /// Notes a change to the layer being drawn on.
    #[inline(always)]
    pub fn touch(&mut self, [left, top, right, bottom]: [usize; 4]) {
        if self.in_popup {
            return;
        }
        self.dirty_lines = match self.dirty_columns {
            0 => top..bottom,
            _ => self.dirty_lines.start.min(top)..self.dirty_lines.end.max(bottom),
        };
        self.dirty_columns |= (1 << right.div_ceil(8)) - (1 << (left / 8));
    }
}

impl Ui {
    /// The layer being drawn on.
    #[inline(always)]
    pub(super) fn surface(&mut self) -> Surface<'_> {
        Surface::new(match self.page.in_popup {
            true => self.video.popup(),
            false => self.video.canvas(),
        })
    }

    /// Erases everything drawn, but not the sprites.
    pub fn clear(&mut self) {
        self.page.frames.clear();
        self.fill(Rect::SCREEN, Colour::Clear);
    }

    /// Paints an area; `Colour::Clear` erases it.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        if let Some(edges) = self.surface().fill(area, colour) {
            self.page.touch(edges);
        }
    }

    /// Paints an area with its corners cut.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        self.fill(area.inset(0, 1), colour);
        self.fill(area.inset(1, 0).row(0, 1), colour);
        self.fill(area.inset(1, 0).below(area.h - 1), colour);
    }

    /// A line one pixel wide around the inside of an area, with its corners cut.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        let (across, down) = (area.inset(1, 0), area.inset(0, 1));
        for side in [
            across.row(0, 1),
            across.below(area.h - 1),
            Rect { w: 1, ..down },
            Rect {
                x: area.right() - 1,
                w: 1,
                ..down
            },
        ] {
            self.fill(side, colour);
        }
    }

    fn framed(&mut self, area: Rect, [edge, rim, face]: [Colour; 3]) -> Rect {
        self.page.frames.retain(|old| !area.contains(old.x, old.y));
        if self.page.frames.len() == MOST_FRAMES {
            self.page.frames.remove(0);
        }
        self.page.frames.push(area.inset(2, 0));
        self.fill(area.inset(1, 1), face);
        self.outline(area, edge);
        self.outline(area.inset(1, 1), rim);
        area.inset(6, 4)
    }

    /// A paper window, for `Ink` and `Muted` text. Returns the area for its contents.
    pub fn window(&mut self, area: Rect) -> Rect {
        self.framed(area, [Colour::Navy, Colour::Blue, Colour::Paper])
    }

    /// A dark window, for `White`, `Sky` and `Gold` text. Returns the area for its contents.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.framed(area, [Colour::Ink, Colour::Blue, Colour::Navy])
    }

    /// A row in a paper window: plain, or under the cursor. Returns the area for its text.
    pub fn row(&mut self, area: Rect, selected: bool) -> Rect {
        let text = Rect::new(area.x + 9, area.y + (area.h - 11) / 2, area.w - 11, 11);
        if selected {
            self.rounded(area, Colour::Sky);
            self.mark(area.x + 2, text.y, Colour::Navy, "▶");
        } else {
            self.fill(area, Colour::Paper);
        }
        text
    }

    /// A gauge. Any value above zero shows at least a sliver.
    pub fn bar(&mut self, area: Rect, value: u32, max: u32, colour: Colour) {
        let inner = area.inset(1, 1);
        let filled = (value.min(max) * inner.w as u32).div_ceil(max.max(1)) as i32;
        self.outline(area, Colour::Ink);
        self.fill(Rect { w: filled, ..inner }, colour);
        self.fill(
            Rect {
                x: inner.x + filled,
                w: inner.w - filled,
                ..inner
            },
            Colour::Muted,
        );
    }

    /// A short word on a coloured pill. Returns where it ends.
    pub fn tag(&mut self, x: i32, y: i32, face: Colour, ink: Colour, text: &str) -> i32 {
        let area = Rect::new(x, y + 1, text_width(text) + 3, 9);
        self.rounded(area, face);
        self.text(x + 2, y, ink, text);
        area.right()
    }

    /// The bar at the top: the screen's name, and a note on the right that may be empty.
    pub fn title(&mut self, title: &str, note: &str) {
        self.fill(TITLE_BAR.row(0, 15), Colour::Navy);
        self.fill(TITLE_BAR.below(15), Colour::Gold);
        let end = self.text(6, 2, Colour::White, title);
        self.check_fit(end + 6 + text_width(note) <= 235, note);
        self.text_right(235, 2, Colour::Gold, note);
    }

    /// The bar at the bottom: each button with what it does.
    pub fn hints(&mut self, hints: &[(&str, &str)]) {
        self.fill(HINT_BAR, Colour::Navy);
        let mut x = 4;
        for (button, action) in hints {
            if !button.is_empty() {
                x = self.tag(x, HINT_BAR.y + 1, Colour::Gold, Colour::Ink, button);
            }
            x = self.text(x + 3, HINT_BAR.y + 1, Colour::White, action) + 6;
        }
    }
}
