//! The last screen of a run: the prize, or the end of the streak.

use alloc::{format, string::ToString, vec::Vec};

use assets::picture;
use rules::{Category, Medal, Team};

use super::Hall;
use crate::{
    storage::Storage,
    ui::{Colour, Rect, Song, SpriteId, Ui, figure},
};

const STAGE_TOP: i32 = 26;
const SHEET: Rect = Rect::new(4, 96, 232, 48);

pub struct Winnings {
    pub battle_points: u16,
    /// A Print or Symbol that the player did not have before.
    pub medal: Option<Medal>,
}

/// Celebrates a won run and saves. The progress already holds the winnings and the new streak.
#[inline(never)]
pub fn prize(
    ui: &mut Ui,
    storage: &mut Storage,
    hall: &Hall,
    category: Category,
    team: &Team,
    winnings: Winnings,
) {
    ui.music(Song::Victory);
    hall.enter(ui, "prize");
    ui.title(&format!("You won the {}!", hall.run), category.mode.name());
    let figures = line_up(ui, team);
    let area = ui.window(SHEET).below(2);
    let (headline, picture) = match winnings.medal.map(|medal| hall.medal(medal)) {
        Some((name, picture)) => (format!("the {name} and "), picture),
        None => (Default::default(), &picture::ICON_RECORDS),
    };
    ui.sprite(picture, area.x, area.y + 2);
    let text = Rect::new(area.x + 38, area.y, area.w - 38, area.h);
    let won = format!("You get {headline}{} BP.", winnings.battle_points);
    ui.text(text.x, text.y, Colour::Blue, &won);
    let streak = storage.progress.record(hall.facility, category).current;
    ui.field(text.line(1), "Streak", &streak.to_string());
    let balance = storage.progress.battle_points.to_string();
    ui.field(text.line(2), "Battle Points in all", &balance);
    save_and_wait(ui, storage, &figures);
}

/// Says that a run of `streak` wins is over, and saves.
#[inline(never)]
pub fn defeat(
    ui: &mut Ui,
    storage: &mut Storage,
    hall: &Hall,
    category: Category,
    team: &Team,
    streak: u16,
) {
    ui.music(hall.song);
    hall.enter(ui, "defeat");
    ui.title(&format!("The {} is over", hall.run), category.mode.name());
    line_up(ui, team);
    let area = ui.window(SHEET).below(2);
    let best = storage.progress.record(hall.facility, category).best;
    ui.text(
        area.x,
        area.y,
        Colour::Blue,
        "Your team is healed and ready to try again.",
    );
    ui.field(area.line(1), "The streak ended at", &streak.to_string());
    ui.field(area.line(2), "Your best", &best.to_string());
    save_and_wait(ui, storage, &[]);
}

fn line_up(ui: &mut Ui, team: &Team) -> Vec<SpriteId> {
    let left = 124 - 36 * team.len() as i32;
    (0..)
        .zip(team.builds())
        .map(|(place, build)| ui.sprite(figure(build), left + 72 * place, STAGE_TOP))
        .collect()
}

fn save_and_wait(ui: &mut Ui, storage: &mut Storage, hopping: &[SpriteId]) {
    ui.hints(&[("A", "Back to the lobby")]);
    ui.hop_in_turn(hopping, 3);
    ui.frame();
    storage.autosave(ui);
    ui.wait_for_dismissal();
}
