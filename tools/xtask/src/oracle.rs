//! The check against Pokémon Showdown, which is in `tools/oracle`.

use anyhow::Result;

use crate::shell::{cargo, run};

pub fn run_with(arguments: &[impl AsRef<str>]) -> Result<()> {
    let arguments: Vec<_> = arguments.iter().map(AsRef::as_ref).collect();
    // Showdown sets the pace of a comparison, so only the race needs the engine optimised as in the ROM.
    let profile = if arguments.contains(&"--speed") {
        "rom"
    } else {
        "dev"
    };
    let command = format!("run --quiet --package frontier-oracle --profile {profile} --");
    run(cargo(&command).args(arguments))
}
