//! The tests and the linters.

use anyhow::Result;

use crate::{
    oracle, rom, setup,
    shell::{cargo, run},
};

/// Everything that builds for the host.
const HOST: &str = "--workspace --exclude frontier-link";

/// Runs the tests whose names contain `filter`, on the host and on the shipped ROM in the emulator.
pub fn test(filter: Option<&str>) -> Result<()> {
    setup::harness()?;
    setup::second_emulator()?;
    rom::build(false)?;
    run(cargo(&format!(
        "test {HOST} --exclude frontier-fuzz --no-fail-fast"
    ))
    .args(filter))
}

pub fn lint() -> Result<()> {
    setup::harness()?;
    setup::rust_src()?;
    run(&mut cargo("fmt --all --check"))?;
    oracle::run_with(&["--lint"])?;
    run(&mut cargo(&format!(
        "clippy {HOST} --all-targets -- -D warnings"
    )))?;
    run(rom::gba_cargo("clippy").args(["--all-features", "--", "-D", "warnings"]))
}
