//! Text. Every string drawn is logged for the emulator tests, and so is any that does not fit.

use super::{
    Colour, LINE, Rect, Ui,
    surface::{GLYPH_HEIGHT, clip},
    text_width, wrap,
};

impl Ui {
    /// Reports `text` to the emulator's log unless it `fits`.
    pub fn check_fit(&self, fits: bool, text: &str) {
        if !fits {
            agb::println!("overflow {text}");
        }
    }

    /// Text that is decoration, and so is not logged.
    pub fn mark(&mut self, x: i32, y: i32, colour: Colour, text: &str) -> i32 {
        let end = self.surface().write(x, y, colour, text);
        if let Some(edges) = clip(Rect::new(x, y, end - x + 2, GLYPH_HEIGHT as i32)) {
            self.page.touch(edges);
        }
        end
    }

    fn line(&mut self, x: i32, y: i32, colour: Colour, text: &str) -> i32 {
        let end = self.mark(x, y, colour, text);
        let frame = self
            .page
            .frames
            .iter()
            .rfind(|frame| frame.contains((x + end) / 2, y + 5))
            .unwrap_or(&Rect::SCREEN);
        self.check_fit(
            x >= frame.x && end <= frame.right() + 1 && y + GLYPH_HEIGHT as i32 <= frame.bottom(),
            text,
        );
        end
    }

    /// Tells the emulator's log of text that is drawn piecemeal, with `mark`.
    pub fn log(&mut self, text: &str) {
        if !text.is_empty() {
            crate::device::log::text(text);
        }
    }

    /// One line with its top left at `x`, `y`. Returns where it ends.
    pub fn text(&mut self, x: i32, y: i32, colour: Colour, text: &str) -> i32 {
        self.log(text);
        self.line(x, y, colour, text)
    }

    /// One line that ends at `right`. Returns where it begins.
    pub fn text_right(&mut self, right: i32, y: i32, colour: Colour, text: &str) -> i32 {
        let x = right + 1 - text_width(text);
        self.text(x, y, colour, text);
        x
    }

    pub fn text_centred(&mut self, centre: i32, y: i32, colour: Colour, text: &str) {
        self.text(centre - text_width(text) / 2, y, colour, text);
    }

    /// A centred line with a dark edge, to be read straight on a backdrop.
    pub fn caption(&mut self, centre: i32, y: i32, colour: Colour, text: &str) {
        let x = centre - text_width(text) / 2;
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            self.mark(x + dx, y + dy, Colour::Ink, text);
        }
        self.text(x, y, colour, text);
    }

    /// A muted label on the left of a line in a paper window, and its value on the right.
    pub fn field(&mut self, line: Rect, label: &str, value: &str) {
        let end = self.text(line.x, line.y, Colour::Muted, label);
        let start = self.text_right(line.right(), line.y, Colour::Ink, value);
        self.check_fit(end < start, value);
    }

    /// A label and a value that Left and Right change, with arrows to say so when it is `selected`.
    pub fn setting(&mut self, line: Rect, label: &str, value: &str, selected: bool) {
        let half_width = (text_width(value) / 2 + 4).max(24);
        let centre = line.right() - half_width - 7;
        self.text(line.x, line.y, Colour::Ink, label);
        self.text_centred(
            centre,
            line.y,
            if selected { Colour::Ink } else { Colour::Blue },
            value,
        );
        if selected {
            self.mark(
                centre - half_width - text_width("◀"),
                line.y,
                Colour::Navy,
                "◀",
            );
            self.mark(centre + half_width, line.y, Colour::Navy, "▶");
        }
    }

    /// Text wrapped to an area. Returns what is left of the area below it.
    pub fn paragraph(&mut self, mut area: Rect, colour: Colour, text: &str) -> Rect {
        self.log(text);
        for line in wrap(text, area.w) {
            self.check_fit(area.h >= GLYPH_HEIGHT as i32, line);
            self.line(area.x, area.y, colour, line);
            area = area.below(LINE);
        }
        area
    }
}
