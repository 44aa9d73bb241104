//! Makes a release folder.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::{
    rom,
    shell::{cargo, root, run},
};

/// Returns the folder: both ROMs, the desktop command for this system, the manual and checksums.
pub fn build() -> Result<PathBuf> {
    let cartridge = rom::build(false)?;
    run(&mut cargo(
        "build --release --package frontier-cli --target-dir target",
    ))?;
    let folder = root().join("target/dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let programs = [
        cartridge.with_file_name("frontier-link-mb.gba"),
        cartridge,
        root().join(format!("target/release/frontier{EXE_SUFFIX}")),
    ];
    let mut checksums = String::new();
    for program in &programs {
        copy_into(program, &folder)?;
        let name = program.file_name().unwrap_or_default().display();
        checksums += &format!("{:x}  {name}\n", Sha256::digest(fs::read(program)?));
    }
    fs::write(folder.join("SHA256SUMS"), checksums)?;
    for manual in ["README.md", "LICENSE", "docs"] {
        copy_into(&root().join(manual), &folder)?;
    }
    Ok(folder)
}

fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    let copy = folder.join(source.file_name().unwrap_or_default());
    if source.is_dir() {
        return fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy));
    }
    fs::create_dir_all(folder)?;
    fs::copy(source, copy).with_context(|| format!("cannot copy {}", source.display()))?;
    Ok(())
}
