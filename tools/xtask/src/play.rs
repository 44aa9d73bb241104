//! Builds the ROM and opens it in mGBA.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    rom, setup,
    shell::{cargo, root, run},
};

/// `from` is a Generation 2 save, whose Pokémon are first put into the ROM's save.
/// `art` is a game or a folder, whose pictures go into a copy of the ROM.
pub fn play(from: Option<&Path>, art: Option<&Path>) -> Result<()> {
    let save = save_file().context("cannot prepare the save file")?;
    if let Some(from) = from {
        remove_if_blank(&save)?;
        let mut migrate = cargo("run --quiet --package frontier-cli -- migrate");
        migrate
            .arg(std::path::absolute(from)?)
            .arg("--into")
            .arg(&save);
        run(&mut migrate).context("nothing was migrated, so the game was not started")?;
    }
    let mut rom = rom::build(false)?;
    if let Some(art) = art {
        // Only its extension differs, so mGBA gives it the same save.
        let copy = rom.with_extension("agb");
        let mut dress = cargo("run --quiet --package frontier-cli -- art");
        dress.arg(std::path::absolute(art)?);
        dress.arg("--rom").arg(&rom).arg("--out").arg(&copy);
        run(&mut dress).context("no art was added, so the game was not started")?;
        rom = copy;
    }
    println!(
        "The ROM is {}\nIts save is {}",
        rom.display(),
        save.display()
    );
    if !has_display() {
        println!(
            "There is no display here. On a machine with one, install mGBA (Debian: mgba-sdl or mgba-qt) and run:\n    mgba {}\n\
             Or copy the ROM, and the save if there is one, to one folder for any emulator or flash cart.",
            rom.display()
        );
        return Ok(());
    }
    println!("Keys: arrows, X = A, Z = B, A = L, S = R, Enter = START, Backspace = SELECT");
    run(Command::new(setup::emulator()?).arg("-3").arg(rom))
}

/// mGBA saves beside the ROM, where `cargo clean` would delete the Pokémon. So that file is made a
/// link into `saves/`, unless there is a real one already.
fn save_file() -> io::Result<PathBuf> {
    let beside_rom = root().join("target/frontier-link.sav");
    let kept = root().join("saves/frontier-link.sav");
    fs::create_dir_all(root().join("target"))?;
    #[cfg(unix)]
    if fs::symlink_metadata(&beside_rom).is_err() {
        std::os::unix::fs::symlink("../saves/frontier-link.sav", &beside_rom)?;
    }
    if !beside_rom.is_symlink() {
        return Ok(beside_rom);
    }
    fs::create_dir_all(root().join("saves"))?;
    Ok(kept)
}

/// mGBA leaves a blank file after a run that saved nothing, and the desktop command refuses those.
fn remove_if_blank(save: &Path) -> io::Result<()> {
    let is_blank = |bytes: Vec<u8>| {
        [0, 0xFF]
            .iter()
            .any(|blank| bytes.iter().all(|byte| byte == blank))
    };
    if fs::read(save).is_ok_and(is_blank) {
        fs::remove_file(save)?;
    }
    Ok(())
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
