//! Turns in a second of CPU time, in our engine and in Showdown, on the same kind of battles.

use anyhow::Result;
use battle::{Battle, Request, SeededDice};
use cpu_time::ThreadTime;
use serde::{Deserialize, Serialize};

use crate::luck::Luck;
use crate::scenario::Scenario;
use crate::showdown::{Showdown, Task};
use crate::trainer::{TURN_LIMIT, play_turn};

/// Showdown plays this many other battles untimed first, so that its code is compiled.
const WARM_UP: usize = 1000;
/// The two take turns after this many of Showdown's battles, so that a busy machine slows both alike.
const ROUND: usize = 50;
/// For each of those our engine plays this many new ones, to be timed over a span like Showdown's.
const OURS_FOR_EACH: usize = 500;

#[derive(Default, Deserialize)]
struct Timing {
    turns: u32,
    seconds: f64,
}

impl Timing {
    fn add(&mut self, other: Self) {
        self.turns += other.turns;
        self.seconds += other.seconds;
    }

    fn rate(&self) -> f64 {
        (f64::from(self.turns) / self.seconds).round()
    }
}

#[derive(Serialize)]
pub struct Speeds {
    turns_per_second: f64,
    showdown_turns_per_second: f64,
}

/// Neither simulator plays any battle twice.
pub fn measure(seed: u32, scenarios: &[Scenario]) -> Result<Speeds> {
    let mut others = (0..).map(|number| Scenario::new(!seed, number));
    let mut showdown = Showdown::start(Task::Time, &[])?;
    for scenario in others.by_ref().take(WARM_UP) {
        showdown.play::<Timing>(&scenario)?;
    }
    let (mut ours, mut theirs) = (Timing::default(), Timing::default());
    for round in scenarios.chunks(ROUND) {
        for scenario in round {
            theirs.add(showdown.play(scenario)?);
        }
        let fresh = Vec::from_iter(others.by_ref().take(round.len() * OURS_FOR_EACH));
        ours.add(time(&fresh)?);
    }
    Ok(Speeds {
        turns_per_second: ours.rate(),
        showdown_turns_per_second: theirs.rate(),
    })
}

/// Times the set-up and the choices too, as Showdown's figure does.
fn time(scenarios: &[Scenario]) -> Result<Timing> {
    // The engine still builds each event and hands it over.
    let mut log = |_| ();
    let mut turns = 0;
    let start = ThreadTime::now();
    for scenario in scenarios {
        let mut dice = SeededDice::new(scenario.seed.into());
        let mut battle = Battle::start(&scenario.setup(), &mut dice, &mut log)?;
        let mut luck = Luck::new(scenario.seed);
        while luck.turn < TURN_LIMIT && battle.request() == Request::Actions {
            luck.turn += 1;
            play_turn(&mut battle, luck, &mut dice, &mut log);
        }
        turns += luck.turn;
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok(Timing { turns, seconds })
}
