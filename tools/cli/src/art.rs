//! `frontier art`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use transfer::{File, art, shown};

use crate::{disk, terminal};

#[derive(clap::Args)]
pub struct Art {
    /// A dump of Ruby, Sapphire, Emerald, FireRed or LeafGreen, or a folder with PNGs in figures/, backs/ and icons/
    #[arg(value_name = "GAME.gba|FOLDER")]
    source: PathBuf,
    /// Frontier Link's ROM, which is only read
    #[arg(long, value_name = "frontier-link.gba")]
    rom: PathBuf,
    /// The new ROM
    #[arg(long, value_name = "NEW.gba")]
    out: PathBuf,
}

pub fn run(Art { source, rom, out }: &Art) -> Result<()> {
    require_replaceable(out, [source, rom])?;
    let rom = disk::read_up_to_limit(rom, art::TOO_LARGE)?;
    let dressed = if source.is_dir() {
        let pngs = figures::read_folder(source)?;
        let files = Vec::from_iter(pngs.iter().map(|(path, bytes)| File { path, bytes }));
        art::from_pngs(&files, rom.file())?
    } else {
        let game = disk::read_up_to_limit(source, art::TOO_LARGE)?;
        art::from_game(game.file(), rom.file())?
    };
    disk::overwrite(out, &dressed.rom)?;
    terminal::print(&format!(
        "Wrote {}. {}\nIt uses the same save, which emulators look for as {}.\n",
        shown(out),
        dressed.notice,
        shown(&out.with_extension("sav"))
    ))
}

/// Only an earlier result may be written over, so that a slip costs no game and no save.
fn require_replaceable(out: &Path, inputs: [&PathBuf; 2]) -> Result<()> {
    ensure!(
        disk::id(out).is_none_or(|id| inputs.iter().all(|input| disk::id(input) != Some(id))),
        "{}: This is one of the inputs, which are never changed. Give --out a new name.",
        shown(out)
    );
    let is_result = || disk::read(out).is_ok_and(|old| art::is_dressed(old.file().bytes));
    ensure!(
        out.symlink_metadata().is_err() || out.is_file() && is_result(),
        "{}: This name is taken, and not by an earlier result. Give --out a new one.",
        shown(out)
    );
    Ok(())
}
