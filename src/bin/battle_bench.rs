//! A ROM with no picture that plays battles between Full CPU trainers, for `cargo xtask bench-battles`.
//! It logs around each piece of work, and the emulator times the lines.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::{boxed::Box, vec::Vec};

use battle::{
    Battle, Choice, Entrant, Event, Format, Request, Seat, SeededDice, Setup, Weather,
    cpu::{Skill, Thinker},
};
use rules::{LevelRule, Trainer};
// For its panic handler.
use frontier_link as _;

const BATTLES: u16 = 300;

#[agb::entry]
fn main(_gba: agb::Gba) -> ! {
    for number in 0..BATTLES {
        play(number);
    }
    agb::println!("done");
    loop {
        agb::halt();
    }
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    agb::println!("clock");
    let result = work();
    agb::println!("{name}");
    result
}

/// The formats take turns, and half the battles have weather.
fn play(number: u16) {
    let format = [Format::Single, Format::Double, Format::Multi][usize::from(number % 3)];
    let mut random = rules::seeded(number.into());
    let [player, opponent] = [number, number ^ 1].map(|number| {
        let trainer = Trainer::numbered(number % Trainer::COUNT).expect("it is in range");
        let team = trainer.draw_team(LevelRule::Fifty, 50, &mut random);
        let size = if format == Format::Multi { 4 } else { 3 };
        team.into_iter()
            .cycle()
            .take(size)
            .map(Entrant::from)
            .collect::<Vec<_>>()
    });
    let setup = Setup {
        weather: [None, Some(Weather::Sand), None, Some(Weather::Rain)][usize::from(number % 4)],
        ..Setup::new(format, &player, &opponent)
    };
    let (mut dice, mut events) = (SeededDice::new(number.into()), Vec::with_capacity(64));
    let mut battle = timed("start", || {
        let battle = Battle::start(&setup, &mut dice, &mut |event: Event| events.push(event));
        Box::new(battle.expect("the parties are of a legal size"))
    });
    while !matches!(battle.request(), Request::Over(_)) {
        for seat in battle.choosers() {
            let choice = think(&battle, seat, &mut dice);
            battle
                .choose(seat, choice)
                .expect("the CPU chooses legally");
        }
        events.clear();
        timed("step", || {
            battle.step(&mut dice, &mut |event: Event| events.push(event))
        });
        if matches!(battle.request(), Request::Actions | Request::Over(_)) {
            agb::println!("turn");
        }
    }
}

fn think(battle: &Battle, seat: Seat, dice: &mut SeededDice) -> Choice {
    let mut thinker = Thinker::new(seat, Skill::Full);
    loop {
        if let Some(choice) = timed("thought", || thinker.step(battle, dice)) {
            agb::println!("choice");
            return choice;
        }
    }
}
