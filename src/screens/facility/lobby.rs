//! The lobby: the choice of mode and level rule, with the record for that choice.

use alloc::{
    format,
    string::{String, ToString},
};

use rules::{Category, Facility, LevelRule, Medal, Mode, Progress};

use super::Hall;
use crate::{
    screens::boxes::Lineup,
    storage::Storage,
    ui::{Button, Colour, List, ListEvent, Rect, Sound, Ui},
};

const ROWS: Rect = Rect::new(4, 20, 136, 0);
const RECORD: Rect = Rect::new(144, 20, 92, 86);
const ABOUT: Rect = Rect::new(4, 112, 232, 32);
const ROW_HEIGHT: i32 = 13;

const START: usize = 0;
const MODE: usize = 1;
const LEVEL: usize = 2;
const FIRST_EXTRA: usize = 3;

/// What the player came to the lobby for.
pub enum Errand {
    Start,
    Resume,
    /// One of [`Hall::extras`], by its place there.
    Extra(usize),
}

/// Keeps the cursor and the category between visits.
pub struct Lobby {
    hall: &'static Hall,
    list: List,
    /// The team screen may change its rule.
    pub category: Category,
    paused: bool,
}

impl Lobby {
    pub fn new(ui: &mut Ui, storage: &Storage, hall: &'static Hall) -> Self {
        ui.fade_out();
        Self {
            hall,
            list: List::new(FIRST_EXTRA + hall.extras.len()),
            category: Category {
                mode: Mode::Single,
                level_rule: Lineup::first_rule(storage),
            },
            paused: false,
        }
    }

    /// Shows the lobby until the player picks something. `None` is B.
    #[inline(never)]
    pub fn ask(&mut self, ui: &mut Ui, progress: &Progress) -> Option<Errand> {
        let paused = match self.hall.facility {
            Facility::Arcade => progress.paused_challenge().map(|run| run.category()),
            Facility::Dome => progress.paused_tournament().map(|run| run.category()),
        };
        self.paused = paused.is_some();
        self.category = paused.unwrap_or(self.category);
        ui.music(self.hall.song);
        self.hall.enter(ui, "lobby");
        ui.title(self.hall.name, &format!("{} BP", progress.battle_points));
        ui.hints(&[("A", "Choose"), ("←→", "Change"), ("B", "Back")]);
        self.show_medals(ui, progress);
        self.draw(ui, progress);
        loop {
            ui.frame();
            let changed = match self.list.update(ui) {
                Some(ListEvent::Back) => return None,
                Some(ListEvent::Chosen(START)) if self.paused => return Some(Errand::Resume),
                Some(ListEvent::Chosen(START)) => return Some(Errand::Start),
                Some(ListEvent::Chosen(MODE | LEVEL)) => self.change(ui, 1),
                Some(ListEvent::Chosen(row)) => return Some(Errand::Extra(row - FIRST_EXTRA)),
                Some(ListEvent::Moved) => true,
                None => self.change(ui, ui.axis(Button::Left, Button::Right)),
            };
            if changed {
                self.draw(ui, progress);
            }
        }
    }

    /// Turns the setting under the cursor, and says whether it changed.
    fn change(&mut self, ui: &mut Ui, by: i32) -> bool {
        if by == 0 || !matches!(self.list.cursor, MODE | LEVEL) {
            return false;
        }
        if self.paused {
            ui.sound(Sound::Refuse);
            return false;
        }
        let turned = |at: usize, count: usize| (at as i32 + by).rem_euclid(count as i32) as usize;
        let Category { mode, level_rule } = &mut self.category;
        if self.list.cursor == MODE {
            let modes = self.hall.facility.modes();
            *mode = modes[turned(*mode as usize, modes.len())];
        } else {
            *level_rule = LevelRule::ALL[turned(*level_rule as usize, LevelRule::ALL.len())];
        }
        ui.sound(Sound::Cursor);
        true
    }

    fn draw(&mut self, ui: &mut Ui, progress: &Progress) {
        let (hall, category, cursor) = (self.hall, self.category, self.list.cursor);
        let h = (FIRST_EXTRA + hall.extras.len()) as i32 * ROW_HEIGHT + 8;
        let area = ui.window(Rect { h, ..ROWS }).inset(-2, 0);
        let verb = if self.paused { "Resume" } else { "Start a" };
        let open = !self.paused;
        self.list.draw(ui, area, ROW_HEIGHT, |ui, row, line| {
            let turns = open && row == cursor;
            match row {
                START => _ = ui.text(line.x, line.y, Colour::Ink, &format!("{verb} {}", hall.run)),
                MODE => ui.setting(line, "Mode", category.mode.name(), turns),
                LEVEL => ui.setting(line, "Rule", category.level_rule.name(), turns),
                _ => {
                    _ = ui.text(
                        line.x,
                        line.y,
                        Colour::Ink,
                        hall.extras[row - FIRST_EXTRA].0,
                    )
                }
            }
        });
        self.draw_record(ui, progress);
        let area = ui.panel(ABOUT);
        ui.paragraph(area, Colour::White, &self.about(progress));
    }

    fn draw_record(&self, ui: &mut Ui, progress: &Progress) {
        let record = progress.record(self.hall.facility, self.category);
        let area = ui.window(RECORD);
        let titles = ["Cleared", "Titles"][self.hall.facility as usize];
        let fields = [
            ("Streak", record.current),
            ("Best", record.best),
            (titles, record.titles),
        ];
        for (line, (label, count)) in fields.into_iter().enumerate() {
            ui.field(area.line(line), label, &count.to_string());
        }
        for medal in [Medal::Silver, Medal::Gold] {
            let well = medal_well(medal);
            ui.rounded(well, Colour::Shade);
            if self.medal_held(progress) < Some(medal) {
                let (name, _) = self.hall.medal(medal);
                for (line, word) in name.split(' ').enumerate() {
                    let y = well.below(6).line(line).y;
                    ui.text_centred(well.centre(), y, Colour::Muted, word);
                }
            }
        }
    }

    fn medal_held(&self, progress: &Progress) -> Option<Medal> {
        [progress.print, progress.symbol][self.hall.facility as usize]
    }

    fn show_medals(&self, ui: &mut Ui, progress: &Progress) {
        for medal in [Medal::Silver, Medal::Gold] {
            if self.medal_held(progress) >= Some(medal) {
                let (well, (_, picture)) = (medal_well(medal), self.hall.medal(medal));
                ui.sprite(picture, well.centre() - 16, well.y + 2);
            }
        }
    }

    fn about(&self, progress: &Progress) -> String {
        let (hall, category) = (self.hall, self.category);
        match self.list.cursor {
            START if self.paused => format!("Your paused {} is waiting:\n{category}.", hall.run),
            START => {
                let streak = progress.record(hall.facility, category).current;
                (hall.outlook)(progress, category, streak)
            }
            MODE | LEVEL if self.paused => format!(
                "To change this, first finish your paused {} or retire from it.",
                hall.run
            ),
            MODE => hall.modes[category.mode as usize].into(),
            LEVEL => match category.level_rule {
                LevelRule::Fifty => {
                    "Any Pokémon above level 50 fights at 50. Opponents are level 50."
                }
                LevelRule::Open => {
                    "Yours keep their levels. Opponents match the highest, at least 60."
                }
                LevelRule::Even => {
                    "Everyone fights at level 50: yours are raised or lowered to it."
                }
            }
            .into(),
            row => hall.extras[row - FIRST_EXTRA].1.into(),
        }
    }
}

const fn medal_well(medal: Medal) -> Rect {
    Rect::new(RECORD.x + 6 + 41 * medal as i32, RECORD.y + 44, 39, 36)
}
