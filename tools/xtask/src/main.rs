//! The project's commands.

mod bench;
mod check;
mod dist;
mod fuzz;
mod lz77;
mod manual;
mod multiboot;
mod oracle;
mod play;
mod rom;
mod sample;
mod setup;
mod shell;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the ROM and open it in mGBA
    Play {
        /// First migrate the Pokémon of this Game Boy save, or .pk1 or .pk2 file, into the ROM's save
        #[arg(long, value_name = "SAVE")]
        from: Option<PathBuf>,
        /// Show the pictures and play the cries of this Generation 3 game, or a folder's PNGs
        #[arg(long, value_name = "GAME.gba")]
        art: Option<PathBuf>,
    },
    /// Run every test, on the host, in the emulator and in a browser
    Test {
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Check formatting and lints, for the host and for the GBA
    Lint,
    /// Build target/frontier-link.gba and target/frontier-link-mb.gba
    Rom {
        /// Build sooner and less optimised, for trying out a change
        #[arg(long)]
        draft: bool,
        /// Build the multiboot edition alone, which a draft leaves as it is
        #[arg(long, conflicts_with = "draft")]
        multiboot: bool,
    },
    /// Build the web page, target/web/index.html
    Web {
        /// Carry the ROM that was built last, in place of building it
        #[arg(long)]
        last_rom: bool,
        /// Then run the page's tests in Chromium: those whose names contain FILTER, or all
        #[arg(long, value_name = "FILTER")]
        test: Option<Option<String>>,
    },
    /// Play a key script on the last ROM built, headless, and take screenshots
    #[command(disable_help_flag = true)]
    Drive(Forwarded),
    /// Build the ROM and play it to make the pictures in docs/pictures
    Screenshots,
    /// Play the ROM with random buttons, cable faults and power cuts
    #[command(disable_help_flag = true)]
    Soak(Forwarded),
    /// Measure the ROM and the engine against their targets
    Bench(bench::Bench),
    /// Make a release folder: both ROMs, the web page, the desktop command, the manual and checksums
    Dist,
    /// Fuzz the link receiver and the save readers
    Fuzz(fuzz::Fuzz),
    /// Compare the battle engine with Pokémon Showdown
    #[command(disable_help_flag = true)]
    Oracle(Forwarded),
    /// Time the battle engine and the CPU trainers on the GBA
    #[command(disable_help_flag = true)]
    BenchBattles(Forwarded),
    /// Print Arcade boards, Dome tournaments, or how a save's suggested team fares, as JSON
    #[command(subcommand)]
    Sample(sample::Sample),
}

/// Arguments for a program that reads them itself.
#[derive(clap::Args, Default)]
struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Play { from, art } => play::play(from.as_deref(), art.as_deref())?,
        Task::Test { filter } => check::test(filter.as_deref())?,
        Task::Lint => check::lint()?,
        Task::Rom {
            multiboot: true, ..
        } => println!("{}", rom::build_multiboot()?.display()),
        Task::Rom { draft, .. } => println!("{}", rom::build(draft)?.display()),
        Task::Web { last_rom, test } => {
            let rom = if last_rom {
                rom::last()
            } else {
                rom::build(false)?
            };
            println!("{}", web::build(&rom)?.display());
            if let Some(filter) = test {
                check::page(filter.as_deref())?;
            }
        }
        Task::Drive(forwarded) => forwarded.to_harness("drive")?,
        Task::Screenshots => {
            rom::build(false)?;
            Forwarded::default().to_harness("screenshots")?;
        }
        Task::Soak(forwarded) => {
            rom::build(false)?;
            forwarded.to_harness("soak")?;
        }
        Task::Bench(bench) => bench::run(&bench)?,
        Task::Dist => println!("{}", dist::build()?.display()),
        Task::Fuzz(fuzz) => fuzz::run_targets(fuzz)?,
        Task::Oracle(forwarded) => oracle::run_with(&forwarded.arguments)?,
        Task::BenchBattles(forwarded) => {
            let rom = rom::build_battle_bench()?;
            shell::run(
                setup::harness_program("bench_battles")?
                    .arg(rom)
                    .args(forwarded.arguments),
            )?;
        }
        Task::Sample(sample) => sample::run(&sample)?,
    }
    Ok(())
}

impl Forwarded {
    fn to_harness(&self, program: &str) -> Result<()> {
        shell::run(setup::harness_program(program)?.args(&self.arguments))
    }
}
