//! Compiles the sources in `gfx/` into statics.

mod drawing;
mod font;
mod gallery;
mod tiles;

use anyhow::Result;
use gallery::Kind;
use std::{env, fs, path::Path};

fn compile() -> Result<()> {
    let gfx = Path::new("../../gfx");
    let out = env::var("OUT_DIR")?;
    let write = |file: &str, code: String| fs::write(Path::new(&out).join(file), code);
    // The font's sources are compiled into this script, so cargo already watches them.
    write("font.rs", font::tables(&font::load()))?;
    for (folder, kind, file) in [
        ("scenery", Kind::Backdrop, "backdrops.rs"),
        ("portraits", Kind::Portrait, "portraits.rs"),
        ("pictures", Kind::Picture, "pictures.rs"),
    ] {
        let folder = gfx.join(folder);
        println!("cargo::rerun-if-changed={}", folder.display());
        write(file, gallery::compile(&folder, kind)?)?;
    }
    Ok(())
}

fn main() {
    if let Err(error) = compile() {
        println!("cargo::error={}", format!("{error:#}").replace("../", ""));
    }
}
