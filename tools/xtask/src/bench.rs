//! Measures the shipped ROM and the engine, and holds each figure against its target.

use std::{
    env,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use crate::{rom, setup, shell};

type Figures = Map<String, Value>;

#[derive(clap::Args)]
pub struct Bench {
    /// Print one JSON object instead of the table
    #[arg(long)]
    json: bool,
    /// Also print, on standard error, the functions that the cycles go to
    #[arg(long)]
    profile: bool,
    /// Leave out the race with Showdown, the one figure that depends on the computer
    #[arg(long)]
    emulated: bool,
}

enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// At least this many times another figure.
    Times(f64, &'static str),
    /// A yardstick for another figure.
    None,
}

const TARGETS: &[(&str, Target)] = &[
    ("missed_vblanks", Target::AtMost(0.0)),
    ("held_frames", Target::AtMost(0.0)),
    ("press_to_picture_frames", Target::AtMost(4.0)),
    ("prompt_press_share", Target::AtLeast(0.95)),
    ("arcade_worst_frame_cycles", Target::AtMost(38_000.0)),
    ("convert_party_cycles", Target::AtMost(45_000.0)),
    ("native_party_frames", Target::AtMost(120.0)),
    ("link_block_frames", Target::AtMost(75.0)),
    ("save_frames", Target::AtMost(190.0)),
    ("first_save_frames", Target::AtMost(200.0)),
    ("progress_wait_frames", Target::AtMost(30.0)),
    ("boot_frames", Target::AtMost(60.0)),
    ("dome_cycles", Target::AtMost(24_000.0)),
    ("dome_whole_cycles", Target::AtMost(48_000.0)),
    ("dome_iwram_share", Target::AtLeast(0.9)),
    ("dome_rom_thumb_cycles", Target::Times(1.5, "dome_cycles")),
    (
        "turns_per_second",
        Target::Times(500.0, "showdown_turns_per_second"),
    ),
    ("showdown_turns_per_second", Target::None),
    ("stack_free_bytes", Target::AtLeast(2_048.0)),
    ("heap_free_bytes", Target::AtLeast(32_768.0)),
    ("multiboot_free_bytes", Target::AtLeast(8_192.0)),
];

impl Target {
    /// Whether the figure under `key` meets it, and the target in words. A missing figure never does.
    fn judge(&self, key: &str, figures: &Figures) -> (bool, String) {
        let number = |key: &str| figures.get(key).and_then(Value::as_f64).unwrap_or(f64::NAN);
        let figure = number(key);
        match *self {
            Self::AtMost(most) => (figure <= most, format!("at most {most}")),
            Self::AtLeast(least) => (figure >= least, format!("at least {least}")),
            Self::Times(least, other) => {
                let ratio = figure / number(other);
                (
                    ratio >= least,
                    format!("at least {least} times {other}: {ratio:.1}"),
                )
            }
            Self::None => (figure > 0.0, String::new()),
        }
    }
}

pub fn run(bench: &Bench) -> Result<()> {
    let figures = measure(bench)?;
    let mut missed = Vec::new();
    let mut table = format!("{:<26} {:>9}  {:<6} target\n", "figure", "measured", "");
    let is_wanted = |key: &str| !(bench.emulated && key.ends_with("per_second"));
    for (key, target) in TARGETS.iter().filter(|(key, _)| is_wanted(key)) {
        let (met, wording) = target.judge(key, &figures);
        if !met {
            missed.push(*key);
        }
        let figure = figures
            .get(*key)
            .and_then(Value::as_f64)
            .unwrap_or(f64::NAN);
        let decimals = if figure.fract() > 0.0 && figure < 10.0 {
            3
        } else {
            0
        };
        let verdict = if met { "ok" } else { "MISSED" };
        table += &format!("{key:<26} {figure:>9.decimals$}  {verdict:<6} {wording}\n");
    }
    if bench.json {
        println!("{}", Value::Object(figures));
    } else {
        print!("{table}");
    }
    ensure!(missed.is_empty(), "off target: {}", missed.join(", "));
    Ok(())
}

fn measure(bench: &Bench) -> Result<Figures> {
    let baseline = rom::build_dome_baseline()?;
    rom::build(false)?;
    let mut emulate = setup::harness_program("measure")?;
    emulate
        .arg(baseline)
        .args(bench.profile.then_some("--profile"));
    let mut figures = figures_from(&mut emulate)?;
    let free = rom::multiboot_free_bytes()?;
    figures.insert("multiboot_free_bytes".into(), free.into());
    if !bench.emulated {
        let mut race = Command::new(env::current_exe()?);
        figures.extend(figures_from(race.args([
            "oracle",
            "--speed",
            "--battles",
            "1000",
        ]))?);
    }
    Ok(figures)
}

/// The JSON object on the last line that a command prints.
fn figures_from(command: &mut Command) -> Result<Figures> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(
        output.status.success(),
        "`{}` failed",
        shell::spell(command)
    );
    let text = String::from_utf8(output.stdout)?;
    let line = text
        .lines()
        .next_back()
        .context("no figures were printed")?;
    Ok(serde_json::from_str(line)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_met_only_by_a_figure_on_its_side() {
        let figures: Figures = serde_json::from_str(r#"{"a": 10, "b": 15, "c": null}"#).unwrap();
        let met = |key, target: Target| target.judge(key, &figures).0;
        assert!(met("a", Target::AtMost(10.0)) && !met("a", Target::AtMost(9.0)));
        assert!(met("a", Target::AtLeast(10.0)) && !met("a", Target::AtLeast(11.0)));
        assert!(met("b", Target::Times(1.5, "a")) && !met("b", Target::Times(1.6, "a")));
        assert!(!met("c", Target::AtMost(10.0)) && !met("absent", Target::None));
    }
}
