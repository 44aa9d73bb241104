use super::{Button, Colour, Rect, Sound, Ui};

/// A cursor in a column of rows, which scrolls when they do not all fit.
pub struct List {
    pub cursor: usize,
    count: usize,
    top: usize,
    /// How many rows Left and Right leap.
    page: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListEvent {
    Moved,
    Chosen(usize),
    Back,
}

impl List {
    pub fn new(count: usize) -> Self {
        Self {
            cursor: 0,
            count,
            top: 0,
            page: 0,
        }
    }

    /// Lets Left and Right leap by `page` rows.
    pub fn paging(self, page: usize) -> Self {
        Self { page, ..self }
    }

    fn leap(&mut self, ui: &mut Ui) -> bool {
        let by = ui.axis(Button::Left, Button::Right) as isize * self.page as isize;
        let last = self.count.saturating_sub(1);
        let target = self.cursor.saturating_add_signed(by).min(last);
        let moved = core::mem::replace(&mut self.cursor, target) != target;
        if moved {
            ui.sound(Sound::Cursor);
        }
        moved
    }

    /// Acts on Up, Down, A and B, with their sounds.
    pub fn update(&mut self, ui: &mut Ui) -> Option<ListEvent> {
        if ui.backed() {
            Some(ListEvent::Back)
        } else if self.cursor < self.count && ui.confirmed() {
            Some(ListEvent::Chosen(self.cursor))
        } else {
            (ui.step(&mut self.cursor, self.count, Button::Up, Button::Down) || self.leap(ui))
                .then_some(ListEvent::Moved)
        }
    }

    /// Calls `draw` whenever the cursor has moved, until a row is chosen; `None` for B.
    pub fn choose(
        &mut self,
        ui: &mut Ui,
        mut draw: impl FnMut(&mut Ui, &mut Self),
    ) -> Option<usize> {
        draw(ui, self);
        loop {
            ui.frame();
            match self.update(ui) {
                Some(ListEvent::Moved) => draw(ui, self),
                Some(ListEvent::Chosen(row)) => return Some(row),
                Some(ListEvent::Back) => return None,
                None => {}
            }
        }
    }

    /// Draws the rows in view on paper. `item` gets a row's number and the area for its text.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        row_height: i32,
        mut item: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let visible = (area.h / row_height).max(1) as usize;
        self.top = self
            .top
            .clamp((self.cursor + 1).saturating_sub(visible), self.cursor);
        if self.count > visible {
            let track = Rect::new(area.right() - 2, area.y, 3, area.h);
            let along = |row: usize| row as i32 * track.h / self.count as i32;
            ui.fill(track, Colour::Shade);
            ui.fill(
                Rect {
                    y: track.y + along(self.top).min(track.h - 4),
                    h: along(visible).max(4),
                    ..track
                },
                Colour::Blue,
            );
            area.w -= 4;
        }
        for (place, index) in (self.top..self.count).take(visible).enumerate() {
            let text = ui.row(area.row(place, row_height), index == self.cursor);
            item(ui, index, text);
        }
    }
}

impl Ui {
    /// Whether A was pressed; if so it is heard.
    pub fn confirmed(&mut self) -> bool {
        self.pressed_aloud(Button::A, Sound::Confirm)
    }

    /// Whether B was pressed; if so it is heard.
    pub fn backed(&mut self) -> bool {
        self.leaving || self.pressed_aloud(Button::B, Sound::Back)
    }

    fn pressed_aloud(&mut self, button: Button, sound: Sound) -> bool {
        let pressed = self.pressed(button);
        if pressed {
            self.sound(sound);
        }
        pressed
    }
}
