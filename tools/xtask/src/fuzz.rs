//! Runs the cargo-fuzz targets in `tools/fuzz`.

use std::fs;

use anyhow::Result;

use crate::shell::{cargo, output, root, run};

#[derive(clap::Args)]
pub struct Fuzz {
    /// One of the names in tools/fuzz/targets; without it, each in turn
    target: Option<String>,
    /// For each target
    #[arg(long, default_value_t = 60)]
    seconds: u32,
}

pub fn run_targets(fuzz: Fuzz) -> Result<()> {
    if output(&mut cargo("fuzz --version")).is_none() {
        run(&mut cargo("install --locked cargo-fuzz"))?;
    }
    let targets = fuzz
        .target
        .map_or_else(all_targets, |target| Ok(vec![target]))?;
    for target in targets {
        // The crates under test run no `unsafe` code, so a sanitizer, and the nightly compiler that it needs, would add nothing.
        let mut fuzzer = cargo(
            "fuzz run --fuzz-dir tools/fuzz --sanitizer none --debug-assertions --codegen-units 16",
        );
        let limit = format!("-max_total_time={}", fuzz.seconds);
        run(fuzzer.args([&target, "--", &limit, "-timeout=10"]))?;
    }
    Ok(())
}

fn all_targets() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root().join("tools/fuzz/targets"))? {
        let path = entry?.path();
        names.extend(path.file_stem().map(|name| name.display().to_string()));
    }
    names.sort();
    Ok(names)
}
