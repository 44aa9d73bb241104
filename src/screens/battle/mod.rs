//! The battle screen. The engine plays a step and yields events; the stage shows them afterwards.

mod actor;
mod effects;
mod field;
mod health;
mod log;
mod meeting;
mod messages;
mod moves;
mod orders;
mod party;
mod playback;
mod sky;
mod stage;

use alloc::{boxed::Box, vec::Vec};

use battle::{Battle, Dice, Event, Log, Request, Seat, SeededDice, Setup, cpu::Thinker};
use duo::{Message, Trouble};
use rules::{Options, arcade::Partner};
use tinyrand::Rand;

pub use self::meeting::{Match, Person, Venue};
use self::{orders::Orders, stage::Stage};
use super::friend;
use crate::ui::{Slice, Song, Ui};

/// Plays a whole battle, fades out, and returns it as it ended.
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
    let seed = ui.rng().next_u64();
    let battle = play(ui, options, match_, seed, false, note).expect("only a link can break");
    // Counting the result and starting its save can take more than a frame.
    ui.fade_out();
    battle
}

/// Like [`fight`], with a friend as the opponent or as the Multi partner, whose console makes the
/// same call. The picture stays. `None` if the link broke before both had the result.
pub fn fight_linked(
    ui: &mut Ui,
    options: &Options,
    match_: &Match,
    seed: u64,
) -> Option<Box<Battle>> {
    play(ui, options, match_, seed, true, &mut |_| {})
}

#[inline(never)]
fn play(
    ui: &mut Ui,
    options: &Options,
    match_: &Match,
    seed: u64,
    linked: bool,
    note: &mut dyn FnMut(&Event),
) -> Option<Box<Battle>> {
    let mut dice = SeededDice::new(seed);
    let mut events = Vec::with_capacity(64);
    let mut battle = start(&match_.setup, &mut dice, &mut events);
    let mut stage = begin(ui, match_, options);
    let mut orders = Orders::default();
    let is_cpus = |seat| !(match_.is_players(seat) || linked && match_.is_friends(seat));
    while !ui.leaving {
        for event in events.drain(..) {
            note(&event);
            if !ui.leaving {
                stage.play(ui, &battle, event);
            }
        }
        let log = &mut |event: Event| events.push(event);
        let is_over = matches!(battle.request(), Request::Over(_));
        if !is_over && battle.choosers().is_empty() {
            battle.step(&mut dice, log);
            continue;
        }
        // The CPU goes first, while the last message is still being read.
        for seat in battle.choosers().filter(|&seat| is_cpus(seat)) {
            think(ui, &mut stage, &mut battle, seat, &mut dice);
        }
        let fingerprint = linked.then(|| duo::fingerprint(&battle, &mut dice));
        let choices = orders.take(ui, &mut stage, &mut battle);
        match fingerprint {
            Some(fingerprint) => {
                let own = duo::Orders {
                    fingerprint,
                    choices,
                };
                exchange(ui, &mut stage, &mut battle, &own, log)?;
            }
            None if choices.is_none() => battle.forfeit(match_.side(), log),
            None => {}
        }
        if is_over {
            stage.bow_out(ui);
            return Some(battle);
        }
    }
    None
}

fn exchange(
    ui: &mut Ui,
    stage: &mut Stage,
    battle: &mut Battle,
    own: &duo::Orders,
    log: &mut dyn Log,
) -> Option<()> {
    if ui.leaving {
        return None;
    }
    friend::send(&Message::Orders(own.clone()));
    let Message::Orders(theirs) = friend::receive(ui, &mut |ui| stage.frame(ui))? else {
        return friend::refuse(ui, Trouble::ImpossibleChoice);
    };
    Stage::hint_messages(ui);
    let (ours, ally) = (stage.match_.side(), stage.match_.viewpoint.ally());
    let their_side = if stage.match_.is_friends(ally) {
        ours
    } else {
        ours.other()
    };
    match own.merge(&theirs, [ours, their_side], battle, log) {
        Ok(()) => Some(()),
        Err(trouble) => friend::refuse(ui, trouble),
    }
}

fn begin<'a>(ui: &mut Ui, match_: &'a Match<'a>, options: &Options) -> Stage<'a> {
    ui.music(if match_.brain {
        Song::Brain
    } else {
        Song::Battle
    });
    let mut stage = Stage::open(ui, match_, options);
    let sprites = ui.sprite_count();
    stage.bring_on_trainers(ui);
    stage.say(ui, &match_.greeting(), true);
    stage.dismiss_trainers(ui, sprites);
    stage
}

/// Not inlined, so that the battle is on the stack only while it is being made.
#[inline(never)]
fn start(setup: &Setup, dice: &mut SeededDice, events: &mut Vec<Event>) -> Box<Battle> {
    let battle = Battle::start(setup, dice, &mut |event: Event| events.push(event));
    Box::new(battle.expect("every facility enters parties of a legal size"))
}

fn think(ui: &mut Ui, stage: &mut Stage, battle: &mut Battle, seat: Seat, dice: &mut dyn Dice) {
    let skill = match seat.side() == stage.match_.side() {
        true => Partner::SKILL,
        false => stage.match_.skill,
    };
    let mut thinker = Thinker::new(seat, skill);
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
