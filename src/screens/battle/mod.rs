//! The battle screen. The engine plays a step and yields events; the stage shows them afterwards.

mod actor;
mod effects;
mod field;
mod health;
mod meeting;
mod messages;
mod moves;
mod orders;
mod party;
mod playback;
mod sky;
mod stage;

use alloc::{boxed::Box, vec::Vec};

use battle::{Battle, Dice, Event, Request, Seat, SeededDice, Setup, cpu::Thinker};
use rules::Options;
use tinyrand::Rand;

pub use self::meeting::{Match, Person, Venue};
use self::{orders::Orders, stage::Stage};
use crate::ui::{Slice, Song, Ui};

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
    let mut dice = SeededDice::new(ui.rng().next_u64());
    let mut events = Vec::with_capacity(64);
    let mut battle = start(&match_.setup, &mut dice, &mut events);
    let mut stage = begin(ui, match_, options);
    let mut orders = Orders::default();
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
            if orders.take(ui, &mut stage, &mut battle).is_none() {
                battle.forfeit(match_.side(), log);
            }
        }
    }
}

fn begin<'a>(ui: &mut Ui, match_: &'a Match<'a>, options: &Options) -> Stage<'a> {
    ui.music(if match_.brain {
        Song::Brain
    } else {
        Song::Battle
    });
    let mut stage = Stage::open(ui, match_, options);
    stage.bring_on_trainers(ui);
    stage.say(ui, &match_.greeting(), true);
    stage
}

/// Not inlined, so that the battle is on the stack only while it is being made.
#[inline(never)]
fn start(setup: &Setup, dice: &mut SeededDice, events: &mut Vec<Event>) -> Box<Battle> {
    let battle = Battle::start(setup, dice, &mut |event: Event| events.push(event));
    Box::new(battle.expect("every facility enters parties of a legal size"))
}

fn think(ui: &mut Ui, stage: &mut Stage, battle: &mut Battle, seat: Seat, dice: &mut dyn Dice) {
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
