//! The tests and the linters.

use std::process::Command;

use anyhow::Result;

use crate::{
    oracle, rom, setup,
    shell::{cargo, root, run},
    web,
};

/// Everything that builds for the host.
const HOST: &str = "--workspace --exclude frontier-link";
const NO_FUZZERS: &str = "--exclude frontier-fuzz";

/// Runs the tests whose names contain `filter`, on the host, on the shipped ROM in the emulator
/// and on the page in a browser.
pub fn test(filter: Option<&str>) -> Result<()> {
    setup::harness()?;
    setup::second_emulator()?;
    let rom = rom::build(false)?;
    let rust = run(cargo(&format!("test {HOST} {NO_FUZZERS} --no-fail-fast")).args(filter));
    let browser = web::build(&rom).and_then(|_| page(filter));
    rust.and(browser)
}

/// Runs the tests of the page that was built last.
pub fn page(filter: Option<&str>) -> Result<()> {
    // With the same packages as the Rust tests, cargo need build nothing again.
    run(&mut cargo(&format!(
        "build {HOST} {NO_FUZZERS} --bin frontier --example stand_in_game"
    )))?;
    let mut tests = web::npm("test --")?;
    // xtask is built into the same folder.
    tests.env("PROGRAMS", std::env::current_exe()?.with_file_name(""));
    tests.env("CHROMIUM", setup::chromium()?);
    if let Some(filter) = filter {
        tests.args(["--pass-with-no-tests", "--grep", filter]);
    }
    run(&mut tests)
}

pub fn lint() -> Result<()> {
    setup::harness()?;
    setup::rust_src()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut web::npm("run lint")?)?;
    run(Command::new(setup::actionlint()?).current_dir(root()))?;
    oracle::run_with(&["--lint"])?;
    run(&mut cargo(&format!(
        "clippy {HOST} --all-targets -- -D warnings"
    )))?;
    run(rom::gba_cargo("clippy").args(["--all-features", "--", "-D", "warnings"]))
}
