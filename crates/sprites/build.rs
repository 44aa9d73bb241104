//! Draws the art from gfx/species, with any replacements from gfx/custom.

use anyhow::Result;
use std::{
    env, fs,
    path::{Path, PathBuf},
};

fn main() {
    if let Err(error) = draw() {
        println!("cargo::error={error:#}");
    }
}

fn draw() -> Result<()> {
    let gfx = Path::new(&env::var("CARGO_MANIFEST_DIR")?)
        .join("../../gfx")
        .canonicalize()?;
    let (species, custom) = (gfx.join("species"), gfx.join("custom"));
    // Cargo reruns a script on every build while a watched path is missing, so an absent
    // folder is watched through its parent.
    for watched in [&species, if custom.exists() { &custom } else { &gfx }] {
        println!("cargo::rerun-if-changed={}", watched.display());
    }
    let gallery = figures::Gallery::draw(&species, Some(&custom))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("art.pack"), gallery.album().pack())?;
    gallery.write_tables(&out)
}
