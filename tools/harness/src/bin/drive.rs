use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use harness::{Cartridge, Gba, Pace, Picture, SCRIPT_HELP, Script, tour};

/// Plays a key script on the ROM, headless, and puts its screenshots on one sheet.
#[derive(Parser)]
#[command(bin_name = "cargo xtask drive", after_help = SCRIPT_HELP)]
struct Arguments {
    /// For example 'wait 60; shot; A; wait 30; shot'. With no `shot`, the last frame is taken
    script: String,
    /// Where the sheet goes
    #[arg(short, long, default_value = "target/drive.png")]
    out: PathBuf,
    /// The flash contents at power-on; the file is never written
    #[arg(long)]
    save: Option<PathBuf>,
    #[arg(long, default_value = "target/frontier-link.gba")]
    rom: PathBuf,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
    #[arg(long, default_value_t = 3)]
    columns: usize,
    /// Print the ROM's debug log
    #[arg(long)]
    log: bool,
    /// Start as the tour does, at the main menu with nearly full boxes
    #[arg(long, conflicts_with = "save")]
    tour: bool,
    /// Time the presses, and print all that was late
    #[arg(long)]
    pace: bool,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let script: Script = arguments.script.parse()?;
    let mut cartridge = Cartridge::from_file(&arguments.rom)?;
    if let Some(path) = &arguments.save {
        cartridge.save =
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let mut gba = if arguments.tour {
        tour::start(cartridge)
    } else {
        Gba::with_cartridge(cartridge)
    };
    if arguments.pace {
        gba.time_presses();
    }
    let mut shots = script.play(&mut gba)?;
    if shots.is_empty() {
        shots.push(gba.screenshot());
    }
    if arguments.log {
        for line in gba.log() {
            println!("{:>7}  {}", line.frame, line.text);
        }
    }
    if arguments.pace {
        print!("{}", Pace::of(&gba));
    }
    let sheet = Picture::sheet(&shots, arguments.columns);
    sheet.scaled(arguments.scale.into()).save(&arguments.out)?;
    println!("{}", arguments.out.display());
    Ok(())
}
