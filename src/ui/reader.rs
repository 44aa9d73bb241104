//! A long text that scrolls.

use alloc::vec::Vec;

use super::{Button, Colour, Rect, Sound, Ui, wrap};

const SHEET: Rect = Rect::new(1, 17, 238, 130);
const LINES: usize = 10;

impl Ui {
    /// Each paragraph comes with whether it is a heading. Says whether A closed it, rather than B.
    pub fn read<'a>(
        &mut self,
        paragraphs: impl Iterator<Item = (&'a str, bool)>,
        from_end: bool,
    ) -> bool {
        let lines = paragraphs.flat_map(|(text, is_heading)| {
            let colour = if is_heading {
                Colour::Blue
            } else {
                Colour::Ink
            };
            wrap(text, SHEET.w - 20).map(move |line| (colour, line))
        });
        let lines: Vec<_> = lines.collect();
        let last = lines.len().saturating_sub(LINES);
        let (mut top, mut shown) = (if from_end { last } else { 0 }, None);
        loop {
            if shown.replace(top) != Some(top) {
                let inside = self.window(SHEET).below(1);
                for (row, &(colour, line)) in lines.iter().skip(top).take(LINES).enumerate() {
                    self.text(inside.x, inside.line(row).y, colour, line);
                }
                for (row, arrow, more) in [(0, "▲", top > 0), (LINES - 1, "▼", top < last)] {
                    let arrow = if more { arrow } else { "" };
                    self.mark(inside.right() - 6, inside.line(row).y, Colour::Blue, arrow);
                }
            }
            self.frame();
            if self.backed() {
                return false;
            } else if self.confirmed() {
                return true;
            }
            let pages = self.axis(Button::Left, Button::Right);
            let by = self.axis(Button::Up, Button::Down) + LINES as i32 * pages;
            top = top.saturating_add_signed(by as isize).min(last);
            if shown != Some(top) {
                self.sound(Sound::Cursor);
            }
        }
    }
}
