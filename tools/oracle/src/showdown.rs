//! Installs, builds and talks to the TypeScript side, one line of JSON each way for a battle.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use battle::{Entrant, Format};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::scenario::Scenario;
use crate::snapshot::{id, move_id, status_id};
use crate::trainer::TURN_LIMIT;

/// Showdown makes much garbage, and runs sooner with less inlining.
const NODE_FLAGS: [&str; 3] = [
    "--max-semi-space-size=64",
    "--single-threaded-gc",
    "--max-inlined-bytecode-size-cumulative=200",
];

fn directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("showdown")
}

fn npm(arguments: &[&str]) -> Result<()> {
    let status = Command::new("npm")
        .arg("--silent")
        .args(arguments)
        .current_dir(directory())
        .stdout(std::io::stderr())
        .status()
        .context("cannot run npm; install Node 20 or later")?;
    let command = arguments.join(" ");
    ensure!(
        status.success(),
        "`npm {command}` failed; run it in tools/oracle/showdown to see why"
    );
    Ok(())
}

/// Installs the pinned packages, unless this very lock file is installed already.
fn install() -> Result<()> {
    let lock = fs::read(directory().join("package-lock.json"))?;
    let stamp = directory().join("node_modules/.installed-lock");
    if fs::read(&stamp).ok().as_ref() != Some(&lock) {
        npm(&["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(stamp, lock)?;
    }
    Ok(())
}

/// Compiles the TypeScript, unless nothing has changed since it last was.
fn build() -> Result<()> {
    let built = fs::metadata(directory().join("build/main.js")).and_then(|file| file.modified());
    let mut newest = SystemTime::UNIX_EPOCH;
    for folder in ["src", "src/patches"] {
        for file in fs::read_dir(directory().join(folder))? {
            newest = newest.max(file?.metadata()?.modified()?);
        }
    }
    if built.is_ok_and(|built| built > newest) {
        return Ok(());
    }
    npm(&["run", "build"])
}

/// Several runs may start at once, so one at a time installs and builds.
fn prepare() -> Result<()> {
    let turn = fs::File::open(directory().join("package.json"))?;
    turn.lock()?;
    install()?;
    build()
}

pub fn lint() -> Result<()> {
    prepare()?;
    npm(&["run", "lint"])
}

/// What Showdown is asked to do with each battle.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Play it patched, with forced rolls, and report every turn.
    Compare,
    /// The same, with the log.
    Replay,
    /// Play it unpatched and stripped, with its own rolls, and report the CPU time taken.
    Time,
}

pub struct Showdown {
    node: Child,
    replies: BufReader<ChildStdout>,
}

impl Showdown {
    /// `without` names patches to leave out.
    pub fn start(task: Task, without: &[String]) -> Result<Self> {
        prepare()?;
        let mut node = Command::new("node")
            .args(NODE_FLAGS)
            .args(["build/main.js", &id(task)])
            .args(without)
            .current_dir(directory())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run node; install Node 20 or later")?;
        let replies = BufReader::new(node.stdout.take().context("node has no output")?);
        Ok(Self { node, replies })
    }

    pub fn play<Reply: DeserializeOwned>(&mut self, scenario: &Scenario) -> Result<Reply> {
        let stopped = || format!("Showdown stopped in battle {}; see above", scenario.number);
        let requests = self.node.stdin.as_mut().with_context(stopped)?;
        let request = format!("{}\n", describe(scenario));
        requests
            .write_all(request.as_bytes())
            .with_context(stopped)?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        serde_json::from_str(&reply).with_context(stopped)
    }
}

impl Drop for Showdown {
    fn drop(&mut self) {
        // Waiting closes node's input, which ends it. Any failure has been reported by now.
        let _ = self.node.wait();
    }
}

/// The `Scenario` of `showdown/src/scenario.ts`.
fn describe(scenario: &Scenario) -> Value {
    let party = |party: &Vec<Entrant>| party.iter().map(describe_entrant).collect::<Vec<_>>();
    json!({
        "seed": scenario.seed,
        "doubles": scenario.format == Format::Double,
        "rules": id(scenario.rules),
        "weather": scenario.weather.map(id),
        "trickRoom": scenario.trick_room,
        "turnLimit": TURN_LIMIT,
        "parties": scenario.parties.each_ref().map(party),
    })
}

fn describe_entrant(entrant: &Entrant) -> Value {
    let build = &entrant.build;
    json!({
        "species": build.species.name(),
        "level": build.level,
        "gender": id(build.gender),
        "ability": id(build.ability),
        "nature": build.nature.name(),
        "ivs": build.ivs.0,
        "evs": build.evs.0,
        "moves": build.moves.iter().flatten().map(|&m| move_id(m)).collect::<Vec<_>>(),
        "ppUps": build.pp_ups,
        "item": build.item.map(id),
        "friendship": build.friendship,
        "hp": entrant.hp,
        "status": entrant.status.map(status_id),
        "sleepTurns": entrant.sleep_turns,
    })
}
