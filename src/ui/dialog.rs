//! Pop-ups. They cover a screen and its sprites, and leave both as they were.

use alloc::{string::String, vec::Vec};

use super::{Button, Colour, LINE, Rect, Sound, Ui, text_width, wrap};

const WIDTH: i32 = 216;
const TEXT_WIDTH: i32 = WIDTH - 12;
const MOST_LINES: usize = 10;

fn centred(width: i32, lines: usize, extra: i32) -> Rect {
    let height = lines as i32 * LINE + 8 + extra;
    Rect::new((240 - width) / 2, (148 - height) / 2, width, height)
}

impl Ui {
    /// Runs `dialog` with all drawing sent to an empty layer above the screen. Pop-ups do not nest.
    pub fn popup<T>(&mut self, dialog: impl FnOnce(&mut Self) -> T) -> T {
        let frames = self.open_popup();
        let result = dialog(self);
        self.page.in_popup = false;
        self.page.frames = frames;
        self.end_animation();
        self.input.flush();
        result
    }

    fn open_popup(&mut self) -> Vec<Rect> {
        if core::mem::take(&mut self.popup_shown) {
            self.hold();
        }
        let frames = core::mem::take(&mut self.page.frames);
        self.page.in_popup = true;
        self.clear();
        self.input.flush();
        frames
    }

    fn lines_of<'a>(&mut self, text: &'a str) -> Vec<&'a str> {
        wrap(text, TEXT_WIDTH).collect()
    }

    /// Shows text, over several pages if need be, until A or B is pressed.
    pub fn message(&mut self, text: &str) {
        for page in self.lines_of(text).chunks(MOST_LINES) {
            // The lines are slices of `text`, so a page is the stretch from its first to its last.
            let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
            let last = page[page.len() - 1];
            let page_text = &text[offset(page[0])..offset(last) + last.len()];
            self.popup(|ui| {
                let inside = ui.window(centred(WIDTH, page.len(), 4));
                ui.paragraph(inside.below(2), Colour::Ink, page_text);
                ui.hints(&[("A", "Continue")]);
                ui.wait_for_dismissal();
            });
        }
    }

    /// Names, each with its meaning in two lines, until A or B is pressed.
    pub fn glossary(&mut self, terms: &[(&str, String)]) {
        const PITCH: i32 = 35;
        for page in terms.chunks(4) {
            self.popup(|ui| {
                let inside = ui.window(centred(228, 0, page.len() as i32 * PITCH));
                for (place, (name, meaning)) in page.iter().enumerate() {
                    let row = inside.row(place, PITCH);
                    ui.text(row.x, row.y, Colour::Blue, name);
                    ui.paragraph(row.below(11), Colour::Ink, meaning);
                }
                ui.hints(&[("A", "Continue")]);
                ui.wait_for_dismissal();
            });
        }
    }

    /// A message that says why something was not done, with the sound of a refusal.
    pub fn refuse(&mut self, reason: &str) {
        self.sound(Sound::Refuse);
        self.message(reason);
    }

    /// Shows frames until A or B is pressed, and says whether it was A.
    pub fn wait_for_dismissal(&mut self) -> bool {
        loop {
            self.frame();
            if self.confirmed() {
                return true;
            }
            if self.backed() {
                return false;
            }
        }
    }

    /// Asks a question with the cursor on `no`, so that a stray A does no harm.
    pub fn confirm(&mut self, question: &str, no: &str, yes: &str) -> bool {
        self.choose(question, &[no, yes]) == Some(1)
    }

    /// Like [`choose`](Self::choose), where each option has a value beside its words.
    pub fn choose_from<T: Copy>(&mut self, prompt: &str, options: &[(T, &str)]) -> Option<T> {
        let words: Vec<&str> = options.iter().map(|&(_, words)| words).collect();
        self.choose(prompt, &words).map(|choice| options[choice].0)
    }

    /// A menu under a prompt, which may be empty; 11 lines in all at most. `None` if B was pressed.
    pub fn choose(&mut self, prompt: &str, options: &[&str]) -> Option<usize> {
        let lines = if prompt.is_empty() {
            0
        } else {
            self.lines_of(prompt).len()
        };
        let widest = options
            .iter()
            .map(|option| text_width(option) + 16)
            .max()
            .unwrap_or(0);
        let width = if lines > 1 {
            WIDTH
        } else {
            (widest.max(text_width(prompt)) + 14).clamp(96, WIDTH)
        };
        self.popup(|ui| {
            let mut area = ui.window(centred(
                width,
                lines + options.len(),
                if lines > 0 { 4 } else { 0 },
            ));
            if lines > 0 {
                area = ui.paragraph(area, Colour::Ink, prompt);
                ui.fill(area.below(1).row(0, 1), Colour::Shade);
                area = area.below(4);
            }
            let draw = |ui: &mut Ui, index: usize, selected: bool| {
                let row = ui.row(area.line(index).inset(-2, 0), selected);
                ui.text(row.x, row.y, Colour::Ink, options[index]);
            };
            (0..options.len()).for_each(|index| draw(ui, index, index == 0));
            ui.hints(&[("A", "Choose"), ("B", "Back")]);
            let mut cursor = 0;
            loop {
                ui.frame();
                let before = cursor;
                if ui.backed() {
                    return None;
                } else if ui.confirmed() {
                    return Some(cursor);
                } else if ui.step(&mut cursor, options.len(), Button::Up, Button::Down) {
                    draw(ui, before, false);
                    draw(ui, cursor, true);
                }
            }
        })
    }
}
