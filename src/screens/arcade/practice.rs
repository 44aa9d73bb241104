//! Practice: the board alone, under conditions that the player sets.

use alloc::{format, string::ToString};

use assets::backdrop;
use rules::arcade::{BATTLES, Board, Cursor, Odds, Speed, Stage};

use super::{board::Table, guide, odds, words};
use crate::ui::{Button, Colour, List, ListEvent, Rect, Sound, Ui};

const SETTINGS: Rect = Rect::new(4, 18, 232, 58);
const ODDS: Rect = Rect::new(4, 78, 232, 68);
const LABELS: [&str; 4] = ["Streak", "Performance points", "Speed", "Cursor"];
/// Streak and points run from 0 to one less than this. Nothing on the board changes beyond it.
const RANGE: i32 = 100;

#[derive(Default)]
struct Conditions {
    streak: u16,
    points: u16,
    cursor: Cursor,
}

#[inline(never)]
pub fn run(ui: &mut Ui) {
    let (mut conditions, mut list) = (Conditions::default(), List::new(LABELS.len()));
    while conditions.set(ui, &mut list) {
        while conditions.spin(ui) {}
    }
}

impl Conditions {
    fn stage(&self) -> Stage {
        Stage::after(self.streak)
    }

    fn odds(&self) -> Odds {
        Odds::new(self.stage(), self.points)
    }

    /// Lets the player change the conditions, and says whether to spin.
    fn set(&mut self, ui: &mut Ui, list: &mut List) -> bool {
        self.enter(ui, list);
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return false,
                Some(ListEvent::Chosen(_)) => return true,
                Some(ListEvent::Moved) => self.draw_settings(ui, list),
                None => {}
            }
            if ui.pressed(Button::Select) {
                guide::run(ui);
                self.enter(ui, list);
            }
            let by = ui.axis(Button::Left, Button::Right);
            if by != 0 {
                ui.sound(Sound::Cursor);
                self.change(list.cursor, by);
                self.draw_settings(ui, list);
                self.draw_odds(ui);
            }
        }
    }

    fn change(&mut self, row: usize, by: i32) {
        let turned = |count: u16| (i32::from(count) + by).rem_euclid(RANGE) as u16;
        match row {
            0 => self.streak = turned(self.streak),
            1 => self.points = turned(self.points),
            2 => self.cursor.speed = Speed::new(self.cursor.speed.get() + by as i8),
            _ => self.cursor.random = !self.cursor.random,
        }
    }

    fn enter(&self, ui: &mut Ui, list: &mut List) {
        ui.enter("arcade practice", &backdrop::ARCADE_LOBBY);
        ui.title("Practice", "Nothing is at stake");
        let hints = [
            ("A", "Spin"),
            ("←→", "Change"),
            ("SELECT", "Guide"),
            ("B", "Back"),
        ];
        ui.hints(&hints);
        ui.window(SETTINGS);
        self.draw_settings(ui, list);
        self.draw_odds(ui);
    }

    fn draw_settings(&self, ui: &mut Ui, list: &mut List) {
        let values = [
            self.streak.to_string(),
            self.points.to_string(),
            self.cursor.speed.to_string(),
            words::path(self.cursor).into(),
        ];
        let cursor = list.cursor;
        list.draw(ui, SETTINGS.inset(4, 5), 12, |ui, row, line| {
            ui.setting(line, LABELS[row], &values[row], row == cursor);
        });
    }

    fn draw_odds(&self, ui: &mut Ui) {
        let (area, stage) = (ui.window(ODDS), self.stage());
        let (challenge, battle) = (stage.challenge() + 1, stage.battle());
        let heading = format!("Odds in challenge {challenge}, battle {battle} of {BATTLES}");
        ui.text(area.x, area.y, Colour::Blue, &heading);
        odds::chart(ui, area.below(12), self.odds());
    }

    /// Plays one board, and says whether the player wants another.
    fn spin(&mut self, ui: &mut Ui) -> bool {
        let mut random = ui.rng();
        let board = Board::generate(self.stage(), self.points, &mut random);
        let table = Table::enter(ui, &board, self.odds(), self.cursor);
        let note = format!("Streak {}, {} points", self.streak, self.points);
        ui.title("Practice", &note);
        ui.hints(&[("A", "Stop the cursor"), ("B", "Back")]);
        let Some(spin) = table.play(ui, self.cursor, true, &mut random) else {
            return false;
        };
        self.cursor = spin.cursor();
        ui.hints(&[("A", "Spin again"), ("B", "Back")]);
        ui.wait_for_dismissal()
    }
}
