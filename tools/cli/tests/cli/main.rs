//! The `frontier` command, run as a user runs it.

mod art;
mod collection;
mod commands;
mod file_kinds;
mod methods;
mod presence;
mod real_files;
mod returning;
mod safety;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// Typhlosion, Ampharos and Lugia in the party, two identical Unown in box 1 and a Shuckle in box 14.
const CRYSTAL: &[u8] = include_bytes!("../../../../crates/save/tests/samples/crystal.sav");
/// Pikachu in the party, Bulbasaur in box 2, Mew in box 12 and Rhydon at the Day-Care.
const RED: &[u8] = include_bytes!("../../../../crates/save/tests/samples/red.sav");
const FRONTIER: &str = env!("CARGO_BIN_EXE_frontier");

/// A scratch folder that starts with `crystal.sav`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("crystal.sav", CRYSTAL);
        desk
    }

    /// Also holds `game.sav`, which has the party of `crystal.sav` in its boxes.
    fn with_game() -> Self {
        let desk = Self::new();
        desk.text("migrate crystal.sav --party --into game.sav");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The files directly in a folder, by name.
    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        let file = |entry: fs::DirEntry| {
            (
                entry.file_name().into_string().unwrap(),
                fs::read(entry.path()).unwrap_or_default(),
            )
        };
        entries.map(file).collect()
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(FRONTIER)
            .args(arguments.split(' '))
            .output()
            .unwrap()
    }

    fn text(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    fn assert_refused(&self, arguments: &str, cause: &str) {
        self.assert_fails(self.command(FRONTIER).args(arguments.split(' ')), cause);
    }

    /// The command must fail, name the cause, and leave the folder as it was.
    fn assert_fails(&self, command: &mut Command, cause: &str) {
        let before = self.files(".");
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{command:?}: {message}");
        assert!(message.contains(cause), "{command:?}: {message}");
        assert!(self.files(".") == before, "{command:?} changed the folder");
    }
}

/// `CRYSTAL` with bytes changed, and its checksum renewed.
fn crystal_with(patches: &[(usize, &[u8])]) -> Vec<u8> {
    let mut save = CRYSTAL.to_vec();
    for &(at, bytes) in patches {
        save[at..][..bytes.len()].copy_from_slice(bytes);
    }
    let summed = save[0x2009..0x2B83].iter();
    let sum = summed.fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
    save[0x2D0D..][..2].copy_from_slice(&sum.to_le_bytes());
    save
}

/// Capital letters as a Game Boy game spells them.
fn spelled(name: &str) -> Vec<u8> {
    name.bytes()
        .map(|letter| letter - b'A' + 0x80)
        .chain([0x50])
        .collect()
}

/// Where `CRYSTAL` has the first of its party: in the species list, its record and its nickname.
const LEADER_LISTED: usize = 0x2866;
const LEADER: usize = 0x286D;
const LEADER_NICKNAME: usize = 0x29CF;

/// One field of every Pokémon in a listing or a report.
fn column(json: &Value, field: &str) -> Value {
    json["pokemon"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].clone())
        .collect()
}
