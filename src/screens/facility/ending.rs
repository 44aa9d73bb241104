//! The last screen of a run: the prize, or the end of the streak.

use alloc::{format, string::ToString, vec::Vec};

use assets::picture;
use rules::{Category, Medal, Member, Record, Team};

use super::Hall;
use crate::{
    screens::summary,
    storage::Storage,
    ui::{Colour, Rect, Song, SpriteId, Tint, Ui, figure},
};

const STAGE_TOP: i32 = 18;
/// Puts the hall's lights out.
const DUSK: Tint = Tint(0x141828, 13);
const SHEET: Rect = Rect::new(4, 96, 232, 48);

pub struct Winnings {
    pub battle_points: u16,
    /// A Print or Symbol that the player did not have before.
    pub medal: Option<Medal>,
    pub streak: u16,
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
    ui.field(text.line(1), "Streak", &winnings.streak.to_string());
    let balance = storage.progress.battle_points.to_string();
    ui.field(text.line(2), "Battle Points in all", &balance);
    save_and_wait(ui, storage, &figures);
}

/// Says that the streak of `record` is over, and saves.
#[inline(never)]
pub fn defeat(
    ui: &mut Ui,
    storage: &mut Storage,
    hall: &Hall,
    category: Category,
    team: &Team,
    record: Record,
) {
    ui.music(Song::Link);
    hall.enter(ui, "defeat");
    ui.tint(DUSK);
    ui.title(&format!("The {} is over", hall.run), category.mode.name());
    line_up(ui, team);
    let area = ui.window(SHEET).below(2);
    ui.text(
        area.x,
        area.y,
        Colour::Blue,
        "Your team is healed and ready to try again.",
    );
    ui.field(
        area.line(1),
        "The streak ended at",
        &record.current.to_string(),
    );
    ui.field(area.line(2), "Your best", &record.best.to_string());
    save_and_wait(ui, storage, &[]);
}

fn line_up(ui: &mut Ui, team: &Team) -> Vec<SpriteId> {
    let left = 124 - 36 * team.len() as i32;
    (0..)
        .zip(team.iter())
        .map(|(place, member @ Member { build, .. })| {
            let x = left + 72 * place;
            ui.caption(x + 32, STAGE_TOP + 64, Colour::White, build.species.name());
            ui.sprite(figure(summary::look_of(member)), x, STAGE_TOP)
        })
        .collect()
}

fn save_and_wait(ui: &mut Ui, storage: &mut Storage, hopping: &[SpriteId]) {
    ui.hints(&[("A", "Back to the lobby")]);
    ui.hop_in_turn(hopping, 3);
    ui.frame();
    storage.autosave(ui);
    ui.wait_for_dismissal();
}
