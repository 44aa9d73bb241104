//! Prints Arcade boards and Dome tournaments as JSON lines, for checking the rules from outside.

mod career;

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::Result;
use clap::{Args, Subcommand};
use dex::Build;
use rules::{
    Random,
    arcade::{Board, Stage},
    dome::{self, ENTRANTS, Entrant, MATCHES, Tournament},
};
use serde_json::{Value, json};

#[derive(Subcommand)]
pub enum Sample {
    /// One line for each board: its 16 panels in reading order
    Arcade {
        /// The running total of performance points
        #[arg(long, default_value_t = 0)]
        points: u16,
        #[command(flatten)]
        batch: Batch,
    },
    /// One line for each tournament of 16 CPU trainers
    Dome(Batch),
    /// One object: how the team suggested for a save fares in first challenges, played by the CPU
    Run(career::Career),
}

#[derive(Args)]
pub struct Batch {
    /// Wins in a row so far: battles in the Arcade, tournaments in the Dome
    #[arg(long, default_value_t = 0)]
    streak: u16,
    /// How many lines to print
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same lines
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(sample: &Sample) -> Result<()> {
    match write(sample, &mut BufWriter::new(io::stdout().lock())) {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            Ok(())
        }
        result => result,
    }
}

fn write(sample: &Sample, out: &mut impl Write) -> Result<()> {
    let mut lines = |batch: &Batch, line: &dyn Fn(&mut Random) -> Value| {
        let mut random = rules::seeded(batch.seed);
        (0..batch.count).try_for_each(|_| writeln!(out, "{}", line(&mut random)))
    };
    match sample {
        Sample::Arcade { points, batch } => {
            lines(batch, &|random| board(batch.streak, *points, random))?
        }
        Sample::Dome(batch) => lines(batch, &|random| tournament(batch.streak, random))?,
        Sample::Run(career) => writeln!(out, "{}", career.play()?)?,
    }
    Ok(out.flush()?)
}

fn board(streak: u16, points: u16, random: &mut Random) -> Value {
    let Board(panels) = Board::generate(Stage::after(streak), points, random);
    panels
        .iter()
        .map(|panel| json!({ "impact": panel.impact.name(), "event": panel.event.name() }))
        .collect()
}

fn tournament(streak: u16, random: &mut Random) -> Value {
    let mut tournament = Tournament::exhibition(streak, random);
    while tournament.watch_round(random).is_some() {}
    let entrants = (1..=ENTRANTS as u8).map(|seed| entrant(&tournament, seed));
    let matches = (0..MATCHES).map(|number| scored_match(&tournament, number));
    json!({ "entrants": Value::from_iter(entrants), "matches": Value::from_iter(matches) })
}

fn entrant(tournament: &Tournament, seed: u8) -> Value {
    let Entrant::Trainer { trainer, .. } = tournament.entrant(seed) else {
        unreachable!("an exhibition has only Frontier trainers");
    };
    json!({
        "trainer": trainer.number(),
        "ranking": dome::ranking(&tournament.contender(seed)),
        "team": tournament.team(seed).map(member),
    })
}

fn member(build: Build) -> Value {
    let mut types = Vec::from(build.species.types().map(|own| own.name().to_lowercase()));
    types.dedup();
    let attacks = build.moves.into_iter().flatten();
    let attacks = attacks
        .filter(|known| known.is_damaging())
        .map(|attack| attack.move_type().name().to_lowercase());
    json!({
        "types": types,
        "base_total": build.species.base_total(),
        "attacks": Value::from_iter(attacks),
        "level": build.level,
        "ability": build.ability.name().to_lowercase(),
        "nature": build.nature.name().to_lowercase(),
        "evs": build.evs.0,
    })
}

fn scored_match(tournament: &Tournament, number: usize) -> Value {
    let played = tournament.bracket().0[number];
    let scores = tournament
        .scores(number)
        .expect("every match of an exhibition is scored");
    json!({
        "seeds": played.seeds,
        "rolls": scores.map(|score| score.roll),
        "scores": scores.map(|score| score.total()),
        "winner": played.winner,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(streak: u16, seed: u64) -> Batch {
        let count = 20;
        Batch {
            streak,
            count,
            seed,
        }
    }

    fn lines(sample: &Sample) -> Vec<Value> {
        let mut out = Vec::new();
        write(sample, &mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        text.lines().map(|line| line.parse().unwrap()).collect()
    }

    #[test]
    fn a_board_is_sixteen_named_panels() {
        let (points, batch) = (30, batch(6, 1));
        let boards = lines(&Sample::Arcade { points, batch });
        assert_eq!(boards.len(), 20);
        let plain = json!({ "impact": "Special", "event": "No Event" });
        for board in &boards {
            let panels = board.as_array().unwrap();
            assert_eq!(panels.len(), 16);
            assert!(panels.contains(&plain));
        }
    }

    #[test]
    fn a_tournament_agrees_with_itself() {
        for line in lines(&Sample::Dome(batch(3, 1))) {
            let rankings = line["entrants"].as_array().unwrap().iter();
            assert!(rankings.rev().is_sorted_by_key(|it| it["ranking"].as_u64()));
            let matches = line["matches"].as_array().unwrap();
            assert_eq!(matches.len(), 15);
            for played in matches {
                let claim = |side: usize| {
                    let seed = played["seeds"][side].as_i64().unwrap();
                    (played["scores"][side].as_i64().unwrap(), -seed)
                };
                assert_eq!(played["winner"], -claim(0).max(claim(1)).1);
            }
        }
    }

    #[test]
    fn the_seed_decides_the_output() {
        let drawn = |seed| lines(&Sample::Dome(batch(0, seed)));
        assert_eq!(drawn(1), drawn(1));
        assert_ne!(drawn(1), drawn(2));
    }
}
