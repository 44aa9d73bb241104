//! Makes a release folder.

use std::{env::consts::EXE_SUFFIX, fs, path::PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::{
    manual, rom,
    shell::{cargo, root, run},
    web,
};

/// Returns the folder: both ROMs, the web page, the desktop command for this system, the manual and checksums.
pub fn build() -> Result<PathBuf> {
    let cartridge = rom::build(false)?;
    let page = web::build(&cartridge)?;
    run(&mut cargo(
        "build --release --package frontier-cli --target-dir target",
    ))?;
    let folder = root().join("target/dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let command = format!("frontier{EXE_SUFFIX}");
    let programs = [
        (
            "frontier-link-mb.gba",
            cartridge.with_file_name("frontier-link-mb.gba"),
        ),
        ("frontier-link.gba", cartridge),
        ("frontier-link.html", page),
        (&command, root().join("target/release").join(&command)),
    ];
    let mut checksums = String::new();
    for (name, program) in &programs {
        fs::copy(program, folder.join(name))
            .with_context(|| format!("cannot copy {}", program.display()))?;
        checksums += &format!("{:x}  {name}\n", Sha256::digest(fs::read(program)?));
    }
    fs::write(folder.join("SHA256SUMS"), checksums)?;
    manual::ship(root(), &folder)?;
    Ok(folder)
}
