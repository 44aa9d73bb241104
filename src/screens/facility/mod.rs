//! What the Arcade and the Dome share: the lobby, pausing and retiring, and how a run ends.

mod ending;
mod lobby;

use alloc::{format, string::String};

use assets::{Backdrop, Picture, picture};
use rules::{Category, Facility, Medal, Progress};

pub use self::{
    ending::{Winnings, defeat, prize},
    lobby::{Errand, Lobby},
};
use crate::{
    storage::Storage,
    ui::{Song, Ui},
};

/// What sets one facility's lobby and endings apart from the other's.
pub struct Hall {
    pub facility: Facility,
    /// Such as "Battle Arcade".
    pub name: &'static str,
    /// What one run is called, in lower case.
    pub run: &'static str,
    /// What each of [`Mode::ALL`](rules::Mode::ALL) means here, in a sentence.
    pub modes: &'static [&'static str],
    /// The lobby's last rows: each a label, and a sentence about it.
    pub extras: &'static [(&'static str, &'static str)],
    /// A sentence on the run that would follow this streak: its prize, and whether the Brain comes.
    pub outlook: fn(&Progress, Category, u16) -> String,
    pub backdrop: &'static Backdrop,
    pub song: Song,
}

impl Hall {
    /// Enters the screen that the log calls, for instance, "arcade lobby".
    fn enter(&self, ui: &mut Ui, screen: &str) {
        let facility = ["arcade", "dome"][self.facility as usize];
        ui.enter(&format!("{facility} {screen}"), self.backdrop);
    }

    /// What the Brain gives: its name, and its silver and gold pictures.
    fn medal(&self, medal: Medal) -> (String, &'static Picture) {
        let (name, pictures) = match self.facility {
            Facility::Arcade => ("Print", [&picture::SILVER_PRINT, &picture::GOLD_PRINT]),
            Facility::Dome => ("Symbol", [&picture::SILVER_SYMBOL, &picture::GOLD_SYMBOL]),
        };
        (format!("{} {name}", medal.name()), pictures[medal as usize])
    }

    /// Saves a run that has just been paused into the progress, and says how long it will keep.
    pub fn save_pause(&self, ui: &mut Ui, storage: &mut Storage) {
        let run = self.run;
        let news = if storage.save_progress(ui) {
            format!(
                "The {run} is paused and saved. You may switch off, and resume it in the lobby."
            )
        } else {
            format!(
                "The {run} is paused but not saved. You can resume it only until you switch off."
            )
        };
        ui.message(&news);
    }

    /// Asks whether the player really means to retire.
    pub fn confirm_retiring(&self, ui: &mut Ui, streak: u16) -> bool {
        let run = self.run;
        let question = match streak {
            0 => format!("Retire? The {run} ends with no prize."),
            _ => format!(
                "Retire? The {run} ends with no prize, and your streak of {streak} goes back to 0."
            ),
        };
        ui.confirm(&question, "Stay in", "Retire")
    }
}
