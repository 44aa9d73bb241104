//! Plays random battles in our engine and in Pokémon Showdown, and compares them turn by turn.
//! `docs/oracle.md` describes the method.

mod compare;
mod coverage;
mod luck;
mod pairings;
mod report;
mod scenario;
mod showdown;
mod snapshot;
mod speed;
mod trainer;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::compare::Comparison;
use crate::report::Report;
use crate::scenario::Scenario;
use crate::showdown::{Showdown, Task};

/// Checks the battle engine against Pokémon Showdown. Needs Node 20 or later.
#[derive(Parser)]
#[command(name = "cargo xtask oracle")]
struct Options {
    /// Picks the teams, the choices and the rolls
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many battles to play; every second one is a Double battle
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    battles: u32,
    /// Play only these battles of the seed
    #[arg(
        long,
        value_name = "BATTLE",
        value_delimiter = ',',
        conflicts_with = "battles"
    )]
    only: Vec<u32>,
    /// Leave out this patch, to see Showdown differ
    #[arg(long, value_name = "PATCH", value_delimiter = ',')]
    without: Vec<String>,
    /// Show each battle up to its first difference, with both logs side by side
    #[arg(long, group = "mode", requires = "only")]
    replay: bool,
    /// Print both simulators' turns a second as JSON instead of comparing them
    #[arg(long, group = "mode")]
    speed: bool,
    /// Check the TypeScript side with Prettier, tsc and ESLint instead of playing
    #[arg(long, group = "mode")]
    lint: bool,
}

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let numbers = if options.only.is_empty() {
        (0..options.battles).collect()
    } else {
        options.only
    };
    let scenarios = numbers
        .into_iter()
        .map(|number| Scenario::new(options.seed, number));
    let mut agreed = true;
    if options.lint {
        showdown::lint()?;
    } else if options.speed {
        let speeds = speed::measure(options.seed, &scenarios.collect::<Vec<_>>())?;
        println!("{}", serde_json::to_string(&speeds)?);
    } else {
        let task = if options.replay {
            Task::Replay
        } else {
            Task::Compare
        };
        let mut showdown = Showdown::start(task, &options.without)?;
        let mut report = Report::new(options.seed);
        for scenario in scenarios {
            let comparison = Comparison::play(&scenario, &mut showdown)?;
            if options.replay {
                report::print_replay(&scenario, &comparison);
            }
            report.add(&scenario, &comparison);
        }
        report.print();
        agreed = report.agreed();
    }
    Ok(if agreed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
