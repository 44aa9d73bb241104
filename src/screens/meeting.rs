//! From the player's terms and team to an agreement with the friend.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use assets::{backdrop, portrait};
use duo::{Entry, Game, Message, Trouble};
use rules::{Category, Facility, LevelRule, Mode, Random};
use tinyrand::Rand;

use super::{battle::Person, boxes::Lineup, friend, team};
use crate::{
    storage::Storage,
    ui::{Button, Colour, List, ListEvent, Rect, Song, Sound, Ui},
};

const CABLE: &str = "Join two GBAs with a GBA link cable, the kind with a purple plug. The Game Boy cable for Migrate does not work here.\n\
    In mGBA: File, New multiplayer window, and load this ROM there with its own save.\n\
    Then open this same screen on both.";

/// What two players have agreed on.
pub struct Meeting {
    /// The host's, whose terms hold, and the guest's.
    pub entries: [Box<Entry>; 2],
    /// The player's place in `entries`.
    pub own: usize,
    /// It gives the same numbers on both consoles.
    pub random: Random,
    /// What the player calls their Pokémon.
    pub nicknames: Vec<String>,
}

impl Meeting {
    pub fn category(&self) -> Category {
        Category {
            mode: self.entries[0].game.mode(),
            level_rule: self.entries[0].rule,
        }
    }

    pub fn friends_name(&self) -> &str {
        match &self.entries[1 - self.own].name[..] {
            "" => "Your friend",
            name => name,
        }
    }

    pub fn friend(&self) -> Person {
        Person::new(self.friends_name(), &portrait::CHALLENGER)
    }
}

/// Lets the player propose one of `games` and bring a team, finds the friend, and runs `play`.
pub fn hold(
    ui: &mut Ui,
    storage: &mut Storage,
    title: &str,
    games: &[Game],
    play: fn(&mut Ui, &mut Storage, &mut Meeting) -> Option<()>,
) {
    ui.fade_out();
    let mut terms = [0, Lineup::first_rule(storage) as usize];
    while propose(ui, title, games, &mut terms) {
        let Some(entry) = enter(ui, storage, games[terms[0]], LevelRule::ALL[terms[1]]) else {
            continue;
        };
        let nicknames = team::nicknames(storage, &entry.team);
        friend::visit(ui, |ui| {
            let meeting = &mut find(ui, title, entry, nicknames)?;
            agree(ui, title, meeting)?;
            play(ui, storage, meeting)
        });
        storage.autosave(ui);
    }
}

#[inline(never)]
fn enter(
    ui: &mut Ui,
    storage: &mut Storage,
    game: Game,
    level_rule: LevelRule,
) -> Option<Box<Entry>> {
    let mode = game.mode();
    let mut category = Category { mode, level_rule };
    let facility = (game == Game::Together).then_some(Facility::Arcade);
    let team = team::pick(ui, storage, facility, &mut category)?;
    if !team.builds().all(duo::is_possible) {
        ui.refuse("One of these Pokémon is not as any game makes them, so your friend's console would refuse it. Choose another.");
        return None;
    }
    Some(Box::new(Entry {
        game,
        rule: category.level_rule,
        luck: ui.rng().next_u32(),
        streak: storage.progress.together.current,
        name: storage.progress.name.clone(),
        team,
    }))
}

/// `terms` is the game and the level rule. False for B.
fn propose(ui: &mut Ui, title: &str, games: &[Game], terms: &mut [usize; 2]) -> bool {
    ui.music(Song::Link);
    ui.enter("link terms", &backdrop::LINK);
    ui.title(title, "Two players");
    ui.hints(&[("←→", "Change"), ("A", "Team"), ("B", "Back")]);
    let inside = ui.panel(Rect::new(2, 101, 236, 46));
    let text = "If you and your friend choose differently, the console with the purple plug proposes, and both must accept.";
    ui.paragraph(inside, Colour::White, text);
    let rows = ui.window(Rect::new(45, 40, 150, 38)).inset(-2, 0);
    let (mut list, counts) = (List::new(2), [games.len(), LevelRule::ALL.len()]);
    loop {
        let values = [
            games[terms[0]].mode().name(),
            LevelRule::ALL[terms[1]].name(),
        ];
        let cursor = list.cursor;
        list.draw(ui, rows, 15, |ui, row, line| {
            let turns = row == cursor && counts[row] > 1;
            ui.setting(line, ["Battle", "Levels"][row], values[row], turns);
        });
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return false,
                Some(ListEvent::Chosen(_)) => return true,
                Some(ListEvent::Moved) => break,
                None if ui.step(
                    &mut terms[cursor],
                    counts[cursor],
                    Button::Left,
                    Button::Right,
                ) =>
                {
                    break;
                }
                None => {}
            }
        }
    }
}

#[inline(never)]
fn find(ui: &mut Ui, title: &str, own: Box<Entry>, nicknames: Vec<String>) -> Option<Meeting> {
    ui.enter("link search", &backdrop::LINK);
    ui.title(title, "Looking for your friend…");
    ui.hints(&[("B", "Cancel")]);
    let inside = ui.window(Rect::new(2, 30, 236, 96));
    ui.paragraph(inside.below(2), Colour::Ink, CABLE);
    let next = |ui: &mut Ui| loop {
        ui.frame();
        if let Some(message) = friend::poll() {
            return Some(message);
        } else if ui.backed() {
            return None;
        }
    };
    // The team waits for the greeting, since another version would misread it.
    friend::send(&Message::Hello);
    if next(ui)? != Message::Hello {
        return friend::refuse(ui, Trouble::OtherVersion);
    }
    friend::send(&Message::Entry(own.clone()));
    let Message::Entry(theirs) = next(ui)? else {
        return friend::refuse(ui, Trouble::ImpossibleChoice);
    };
    if (own.game == Game::Together) != (theirs.game == Game::Together) {
        return friend::refuse(ui, Trouble::OtherGame);
    }
    let is_host = friend::is_host();
    let entries = if is_host {
        [own, theirs]
    } else {
        [theirs, own]
    };
    Some(Meeting {
        random: rules::seeded(Entry::seed([&entries[0], &entries[1]])),
        own: usize::from(!is_host),
        entries,
        nicknames,
    })
}

fn agree(ui: &mut Ui, title: &str, meeting: &Meeting) -> Option<()> {
    ui.sound(Sound::Go);
    ui.enter("link agreement", &backdrop::LINK);
    ui.title(title, "Linked");
    ui.hints(&[("A", "Accept"), ("B", "Leave")]);
    let (Category { mode, level_rule }, own) = (meeting.category(), &meeting.entries[meeting.own]);
    let inside = ui.window(Rect::new(30, 34, 180, 84));
    let relation = if mode == Mode::Multi {
        "Partner"
    } else {
        "Opponent"
    };
    ui.field(inside.line(0), relation, meeting.friends_name());
    ui.field(inside.line(1), "Battle", mode.name());
    ui.field(inside.line(2), "Levels", level_rule.name());
    let note = match (own.game.mode(), own.rule) == (mode, level_rule) {
        true => "These are the terms that you chose.".into(),
        false => format!(
            "These are your friend's terms. You chose {}, {}.",
            own.game.mode().name(),
            own.rule.name()
        ),
    };
    ui.paragraph(inside.below(44), Colour::Blue, &note);
    ui.wait_for_dismissal().then(|| friend::meet(ui))?
}
