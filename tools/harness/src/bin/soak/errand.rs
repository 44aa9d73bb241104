//! Steers a monkey to its friend, and now and then back to the main menu, where leaks show.

use duo::Trouble;
use harness::{Gba, Keys};
use tinyrand::{RandRange, Wyrand};

use crate::{
    chance::{one_in, pick},
    watch::SETTLE_FRAMES,
};

pub const ARCADE: &str = "Arcade together";
pub const GAMES: [&str; 2] = ["Link battle", ARCADE];
/// One trip from the main menu in this many is to either game, whatever the friend plays.
const MUDDLE_ODDS: u32 = 6;
/// After one search in this many, the player goes back to the main menu.
const HOME_ODDS: u32 = 3;
/// One time in this many, the team is not taken as it is.
const TINKER_ODDS: u32 = 8;
const MOST_PATIENCE_FRAMES: u32 = 3_000;
/// What is drawn last when a search begins, and when a wait does.
const SEARCHING: &str = "text Join two GBAs";
const WAITING: [&str; 3] = ["text Waiting for your friend…", "text START", "text Leave"];

pub struct Errand {
    agreed: &'static str,
    /// `None` on the way home.
    game: Option<&'static str>,
    cursor: String,
    /// For this long, the monkey is kept from leaving the main menu or giving up a wait.
    patience: u32,
    is_tinkering: bool,
}

impl Errand {
    pub fn new(agreed: &'static str) -> Self {
        Self {
            agreed,
            game: Some(agreed),
            cursor: String::new(),
            patience: 0,
            is_tinkering: false,
        }
    }

    /// Takes each line of the ROM's log.
    pub fn read(&mut self, line: &str, random: &mut Wyrand) {
        match line.split_once(' ') {
            Some(("cursor", label)) => label.clone_into(&mut self.cursor),
            Some(("screen", "menu")) => {
                self.patience = SETTLE_FRAMES;
                self.game = match self.game {
                    None if one_in(random, MUDDLE_ODDS) => Some(pick(random, &GAMES)),
                    game => game.or(Some(self.agreed)),
                };
            }
            Some(("screen", "link terms")) => self.is_tinkering = one_in(random, TINKER_ODDS),
            Some(("screen", "link search")) if one_in(random, HOME_ODDS) => self.game = None,
            Some(("text", text)) if text == Trouble::OtherGame.to_string() => self.game = None,
            _ if line.starts_with(SEARCHING) || line == WAITING[0] => {
                self.patience = random.next_range(0..MOST_PATIENCE_FRAMES);
            }
            _ => {}
        }
    }

    /// Call once a frame. `None` leaves the choice to the monkey.
    pub fn wanted(&mut self, gba: &Gba) -> Option<Keys> {
        self.patience = self.patience.saturating_sub(1);
        let towards = |label, onward| match self.cursor == label {
            true => Some(Keys::A),
            false => Some(onward),
        };
        match (gba.screen(), self.game) {
            ("title", _) => None,
            // Behind a slow friend, only the answer to a button tells a wait from a hang.
            ("link search", _) if silent_frames(gba) > MOST_PATIENCE_FRAMES => Some(Keys::B),
            _ if silent_frames(gba) > MOST_PATIENCE_FRAMES => Some(Keys::START),
            ("menu", _) if self.patience > 0 => Some(Keys::NONE),
            ("menu", _) => towards("Link", Keys::LEFT),
            ("link", Some(game)) => towards(game, Keys::DOWN),
            ("link" | "link terms", None) => Some(Keys::B),
            // A press that came too soon has opened another entry.
            _ if !GAMES.contains(&self.cursor.as_str()) => Some(Keys::B),
            ("team", _) if !self.is_tinkering => Some(Keys::A),
            _ if self.patience > 0 && is_waiting_for_the_friend(gba) => Some(Keys::A),
            _ => None,
        }
    }
}

fn silent_frames(gba: &Gba) -> u32 {
    gba.frame() - gba.log().last().map_or(0, |line| line.frame)
}

pub fn is_waiting_for_the_friend(gba: &Gba) -> bool {
    let last_first = || gba.log().iter().rev().map(|line| line.text.as_str());
    last_first().take(1).any(|line| line.starts_with(SEARCHING))
        || last_first()
            .take(WAITING.len())
            .eq(WAITING.into_iter().rev())
}
