//! Holds the results of play for two in the flash against those that the screen showed.

use harness::{Gba, saves};

use crate::Tally;

const WON: &str = "You win the battle!";
const LOST: [&str; 2] = ["text You lose the battle.", "text You give up the battle."];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Score {
    wins: u16,
    losses: u16,
    streak_together: u16,
}

impl Score {
    fn saved(gba: &mut Gba) -> Self {
        let progress = saves::progress_of(&gba.flash());
        Self {
            wins: progress.rivalry.wins,
            losses: progress.rivalry.losses,
            streak_together: progress.together.current,
        }
    }
}

pub struct Scorecard {
    shown: Score,
    /// What the flash may hold: the score at the last whole save, and each since.
    allowed: Vec<Score>,
    /// The place in `allowed` of the score when the latest save began.
    saving: usize,
    is_in_the_arcade: bool,
    /// Whether the battle that is ending was won. `None` for a draw.
    has_won: Option<bool>,
    /// The player was offered a damaged copy's Pokémon, and may have put off all saving.
    may_not_save: bool,
}

impl Scorecard {
    pub fn new(gba: &mut Gba) -> Self {
        let shown = Score::saved(gba);
        Self {
            shown,
            allowed: vec![shown],
            saving: 0,
            is_in_the_arcade: false,
            has_won: None,
            may_not_save: false,
        }
    }

    /// Takes each line of the ROM's log.
    pub fn read(&mut self, line: &str, gba: &mut Gba, tally: &mut Tally) {
        match line {
            "screen link agreement" => (self.is_in_the_arcade, self.has_won) = (false, None),
            "screen arcade matchup" => self.is_in_the_arcade = true,
            _ if line.ends_with(WON) => self.has_won = Some(true),
            _ if LOST.contains(&line) => self.has_won = Some(false),
            // Only now do both consoles have the result.
            "ask end" if !self.is_in_the_arcade => {
                let has_won = self.has_won.take();
                self.shown.wins += u16::from(has_won == Some(true));
                self.shown.losses += u16::from(has_won == Some(false));
                tally.count("link battles finished");
            }
            "ask end" if self.has_won.take() == Some(true) => self.win_together(tally),
            "ask end" => self.shown.streak_together = 0,
            "text Take the win" => self.win_together(tally),
            "text Do not save for now" => self.may_not_save = true,
            "save begins" => self.saving = self.allowed.len() - 1,
            "screen link terms" if !self.may_not_save && self.is_unsaved() => {
                gba.fail(&format!("no save was begun for {:?}", self.shown));
            }
            "save ends" => {
                self.allowed.drain(..std::mem::take(&mut self.saving));
                self.audit(gba);
            }
            _ => {}
        }
        if self.allowed.last() != Some(&self.shown) {
            self.allowed.push(self.shown);
        }
    }

    fn win_together(&mut self, tally: &mut Tally) {
        self.shown.streak_together += 1;
        tally.count("battles won together");
    }

    fn is_unsaved(&self) -> bool {
        self.allowed[self.saving] != self.shown
    }

    pub fn audit(&self, gba: &mut Gba) {
        let saved = Score::saved(gba);
        if !self.allowed.contains(&saved) {
            gba.fail(&format!(
                "the flash holds {saved:?}, but the screen showed {:?}",
                self.allowed
            ));
        }
    }
}
