//! The battle screen. The engine plays a step and yields events; the stage shows them afterwards.

mod effects;
mod field;
mod health;
mod messages;
mod moves;
mod orders;
mod party;
mod playback;
mod sky;
mod stage;

use alloc::{boxed::Box, format, string::String, vec::Vec};

use assets::{Backdrop, Picture, backdrop, portrait};
use battle::{
    Battle, Event, Format, Request, Seat, SeededDice, Setup, Side,
    cpu::{Skill, Thinker},
};
use rules::Options;
use tinyrand::Rand;

use self::{orders::Orders, stage::Stage};
use crate::ui::{Slice, Song, Ui};

#[derive(Clone, Copy)]
pub enum Venue {
    Arcade,
    Dome,
    Free,
}

impl Venue {
    fn backdrop(self) -> &'static Backdrop {
        match self {
            Self::Arcade => &backdrop::ARCADE_FIELD,
            Self::Dome => &backdrop::DOME_FIELD,
            Self::Free => &backdrop::FREE_FIELD,
        }
    }
}

pub struct Match<'a> {
    pub setup: Setup<'a>,
    /// Of the opponents, and of a Multi partner.
    pub skill: Skill,
    /// One trainer, or two in a Multi battle.
    pub opponents: &'a [&'a str],
    pub partner: Option<&'a str>,
    /// For each side's party. A Pokémon that has none goes by its species.
    pub nicknames: [&'a [String]; 2],
    pub venue: Venue,
    /// Whether the opponent is a Frontier Brain, who has other music.
    pub brain: bool,
}

impl<'a> Match<'a> {
    fn name(&self, battle: &Battle, side: Side, member: u8) -> &'a str {
        let member = usize::from(member);
        let species = battle.party(side)[member].build.species;
        let nickname = self.nicknames[side as usize].get(member);
        nickname.map_or(species.name(), String::as_str)
    }

    /// `None` for a seat that the player commands.
    fn trainer(&self, seat: Seat) -> Option<&'a str> {
        match seat {
            Seat::PlayerLeft => None,
            Seat::PlayerRight => self.partner,
            Seat::OpponentLeft => self.opponents.first().copied(),
            Seat::OpponentRight => self.opponents.last().copied(),
        }
    }

    /// The trainer who stands in a seat before the battle, if one does.
    fn portrait(&self, seat: Seat) -> Option<&'static Picture> {
        let [bust, _] = match (self.trainer(seat), self.brain, self.venue) {
            _ if !seat.is_left() && self.setup.format != Format::Multi => return None,
            (None, ..) => &portrait::CHALLENGER,
            (_, true, Venue::Arcade) => &portrait::DAHLIA,
            (_, true, _) => &portrait::TUCKER,
            (Some(trainer), ..) => portrait::of_class(trainer.rsplit_once(' ')?.0),
        };
        Some(bust)
    }

    fn is_players(&self, seat: Seat) -> bool {
        seat.side() == Side::Player && (seat.is_left() || self.setup.format != Format::Multi)
    }

    fn greeting(&self) -> String {
        match self.opponents {
            [first, second] => format!("{first} and {second} take the field!"),
            _ => format!("{} takes the field!", self.opponents.concat()),
        }
    }
}

/// Plays a whole battle and returns it as it ended.
pub fn fight(ui: &mut Ui, options: &Options, match_: &Match) -> Box<Battle> {
    fight_noting(ui, options, match_, &mut |_| {})
}

/// Like [`fight`], and tells `note` of each event.
#[inline(never)]
pub fn fight_noting(
    ui: &mut Ui,
    options: &Options,
    match_: &Match,
    note: &mut dyn FnMut(&Event),
) -> Box<Battle> {
    ui.music(if match_.brain {
        Song::Brain
    } else {
        Song::Battle
    });
    let mut dice = SeededDice::new(ui.rng().next_u64());
    let mut events = Vec::with_capacity(64);
    let mut battle = start(&match_.setup, &mut dice, &mut events);
    let mut stage = Stage::open(ui, match_, options);
    let mut orders = Orders::default();
    stage.bring_on_trainers(ui);
    stage.say(ui, &match_.greeting(), true);
    loop {
        for event in events.drain(..) {
            note(&event);
            stage.play(ui, &battle, event);
        }
        let log = &mut |event: Event| events.push(event);
        if matches!(battle.request(), Request::Over(_)) {
            stage.bow_out(ui);
            return battle;
        } else if battle.choosers().is_empty() {
            battle.step(&mut dice, log);
        } else {
            // The CPU goes first, while the last message is still being read.
            for seat in battle.choosers().filter(|&seat| !match_.is_players(seat)) {
                think(ui, &mut stage, &mut battle, seat, &mut dice);
            }
            if !orders.take(ui, &mut stage, &mut battle) {
                battle.forfeit(Side::Player, log);
            }
        }
    }
}

/// Not inlined, so that the battle is on the stack only while it is being made.
#[inline(never)]
fn start(setup: &Setup, dice: &mut SeededDice, events: &mut Vec<Event>) -> Box<Battle> {
    let battle = Battle::start(setup, dice, &mut |event: Event| events.push(event));
    Box::new(battle.expect("every facility enters parties of a legal size"))
}

fn think(ui: &mut Ui, stage: &mut Stage, battle: &mut Battle, seat: Seat, dice: &mut SeededDice) {
    let mut thinker = Thinker::new(seat, stage.match_.skill);
    let choice = loop {
        if !ui.has_time_for(Slice::Thought) {
            stage.frame(ui);
        }
        if let Some(choice) = thinker.step(battle, dice) {
            break choice;
        }
    };
    battle
        .choose(seat, choice)
        .expect("the CPU chooses legally");
}
