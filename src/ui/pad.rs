//! Pop-ups with a grid of short words or letters: a choice among many, and a keyboard.

use alloc::{string::String, vec::Vec};

use super::{Button, Colour, LINE, Rect, Sound, Ui};

const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -.,!?/♂♀";
const KEYS_ACROSS: usize = 13;
const WIDTH: i32 = 224;
const CELL_HEIGHT: i32 = 13;

struct Pad<'a> {
    labels: &'a [&'a str],
    columns: usize,
    cursor: usize,
    heading: Rect,
}

impl<'a> Pad<'a> {
    fn open(
        ui: &mut Ui,
        prompt: &str,
        labels: &'a [&'a str],
        columns: usize,
        cursor: usize,
    ) -> Self {
        let height = labels.len().div_ceil(columns) as i32 * CELL_HEIGHT + LINE + 12;
        let inside = ui.window(Rect::new(
            (240 - WIDTH) / 2,
            (148 - height) / 2,
            WIDTH,
            height,
        ));
        ui.text(inside.x, inside.y, Colour::Ink, prompt);
        ui.fill(inside.below(LINE + 1).row(0, 1), Colour::Shade);
        let pad = Self {
            labels,
            columns,
            cursor,
            heading: inside.line(0),
        };
        ui.log(&labels.join(" "));
        (0..labels.len()).for_each(|index| pad.draw(ui, index));
        pad
    }

    fn cell(&self, index: usize) -> Rect {
        let (column, width) = (
            (index % self.columns) as i32,
            self.heading.w / self.columns as i32,
        );
        let row = self
            .heading
            .below(LINE + 4)
            .row(index / self.columns, CELL_HEIGHT);
        Rect {
            x: row.x + column * width,
            w: width,
            ..row
        }
    }

    fn draw(&self, ui: &mut Ui, index: usize) {
        let (cell, label) = (self.cell(index), self.labels[index]);
        let mut ink = Colour::Ink;
        if index == self.cursor {
            ui.rounded(cell, Colour::Navy);
            ink = Colour::White;
        }
        let width = super::text_width(label);
        ui.check_fit(width <= cell.w, label);
        ui.mark(cell.centre() - width / 2, cell.y + 1, ink, label);
    }

    fn walk(&mut self, ui: &mut Ui) {
        let before = self.cursor;
        if ui.step_in_grid(&mut self.cursor, self.labels.len(), self.columns) {
            ui.fill(self.cell(before), Colour::Paper);
            self.draw(ui, before);
            self.draw(ui, self.cursor);
        }
    }
}

impl Ui {
    /// Like [`choose`](Self::choose), for up to nine rows of short options.
    pub fn choose_in_grid(
        &mut self,
        prompt: &str,
        options: &[&str],
        columns: usize,
    ) -> Option<usize> {
        self.popup(|ui| {
            let mut pad = Pad::open(ui, prompt, options, columns, 0);
            ui.hints(&[("←↑↓→", "Move"), ("A", "Choose"), ("B", "Back")]);
            loop {
                ui.frame();
                if ui.backed() {
                    return None;
                } else if ui.confirmed() {
                    return Some(pad.cursor);
                }
                pad.walk(ui);
            }
        })
    }

    /// Lets the player change a name, of one to `most` letters that a Western save can hold.
    /// `None` if they gave up.
    pub fn ask_name(&mut self, prompt: &str, old: &str, most: usize) -> Option<String> {
        let letters: Vec<&str> = KEYS.split_inclusive(|_| true).collect();
        let labels: Vec<&str> = letters
            .iter()
            .map(|&key| if key == " " { "_" } else { key })
            .collect();
        let mut name: String = old.chars().take(most).collect();
        self.popup(|ui| {
            let mut pad = Pad::open(ui, prompt, &labels, KEYS_ACROSS, 0);
            ui.hints(&[
                ("A", "Type"),
                ("B", "Erase"),
                ("START", "OK"),
                ("SELECT", "Cancel"),
            ]);
            draw_name(ui, pad.heading, &name, most);
            loop {
                ui.frame();
                let is_full = name.chars().count() == most;
                if ui.pressed(Button::Select) || name.is_empty() && ui.pressed(Button::B) {
                    ui.sound(Sound::Back);
                    return None;
                } else if ui.pressed(Button::Start) && !name.trim().is_empty() {
                    ui.sound(Sound::Confirm);
                    return Some(name.trim().into());
                } else if ui.pressed(Button::Start) || is_full && ui.pressed(Button::A) {
                    ui.sound(Sound::Refuse);
                } else if ui.confirmed() {
                    name.push_str(letters[pad.cursor]);
                    draw_name(ui, pad.heading, &name, most);
                } else if ui.repeated(Button::B) && name.pop().is_some() {
                    ui.sound(Sound::Back);
                    draw_name(ui, pad.heading, &name, most);
                }
                pad.walk(ui);
            }
        })
    }
}

/// Each letter on a rule of its own, so that the room left can be seen.
fn draw_name(ui: &mut Ui, line: Rect, name: &str, most: usize) {
    const PITCH: i32 = 9;
    let width = PITCH * most as i32;
    let field = Rect {
        x: line.right() - width,
        w: width,
        ..line
    };
    ui.fill(field, Colour::Paper);
    ui.log(name);
    let mut letters = name.split_inclusive(|_| true);
    for x in (field.x..field.right()).step_by(PITCH as usize) {
        ui.fill(Rect::new(x, line.bottom() - 1, PITCH - 2, 1), Colour::Grey);
        ui.mark(
            x + 1,
            line.y,
            Colour::Blue,
            letters.next().unwrap_or_default(),
        );
    }
}
