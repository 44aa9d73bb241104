//! Builds the images of the two editions.

use std::{fs, path::PathBuf, process::Command};

use agb_gbafix::{GbaHeader, PaddingBehaviour, write_gba_file};
use anyhow::{Context, Result, ensure};

use crate::{multiboot, shell::root};

pub const TARGET: &str = "thumbv4t-none-eabi";
const CARTRIDGE: &str = "frontier-link";
const MULTIBOOT: &str = "frontier-link-mb";
const HEADER_SIZE: usize = 192;

/// A cargo command for the GBA. agb and `build-std` are unstable, which the pinned compiler allows with `RUSTC_BOOTSTRAP`.
pub fn gba_cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(root())
        .env("RUSTC_BOOTSTRAP", "1")
        .arg(subcommand);
    cargo.args([
        "--package",
        "frontier-link",
        "--target",
        TARGET,
        "--target-dir",
        "target/gba",
    ]);
    cargo.args([
        "-Zbuild-std=core,alloc",
        // Keeps the builder's folders out of the panic messages.
        "-Ztrim-paths",
        "--config=profile.rom.trim-paths=\"all\"",
        "-Zbuild-std-features=compiler-builtins-mem",
    ]);
    cargo
}

/// Writes `target/frontier-link.gba`, which carries the multiboot edition within it. A draft carries
/// the one that was built last, if any.
pub fn build(draft: bool) -> Result<PathBuf> {
    if !draft {
        build_multiboot()?;
    }
    let mut image = compile(CARTRIDGE, if draft { "draft" } else { "rom" }, &[])?;
    let multiboot = fs::read(output(MULTIBOOT)).unwrap_or_default();
    image.extend(u32::try_from(multiboot.len())?.to_le_bytes());
    image.extend(multiboot);
    image.resize(image.len().next_power_of_two(), 0);
    write(CARTRIDGE, &image)
}

/// Where [`build`] leaves the cartridge.
pub fn last() -> PathBuf {
    output(CARTRIDGE)
}

/// Writes `target/frontier-link-mb.gba`.
pub fn build_multiboot() -> Result<PathBuf> {
    // A profile of its own would build the build scripts and macros again.
    let options = [
        "--features",
        "multiboot",
        "--config=profile.rom.opt-level='z'",
        "--config=profile.rom.package.agb.opt-level=2",
        "--config=profile.rom.package.compiler_builtins.opt-level=2",
        // Panics' files and lines would cost 6 KiB of heap, and merged tables cannot be placed.
        "-Zprofile-rustflags",
        "--config=profile.rom.rustflags=['-Zlocation-detail=none', '-Cllvm-args=-arm-global-merge=false']",
        "--config=profile.rom.build-override.rustflags=[]",
    ];
    let header = &compile(MULTIBOOT, "rom", &options)?[..HEADER_SIZE];
    let mut image = multiboot::image(&multiboot_elf()?)?;
    image[..HEADER_SIZE].copy_from_slice(header);
    let free = multiboot_free_bytes()?;
    eprintln!("The multiboot edition has {free} bytes to spare");
    write(MULTIBOOT, &image)
}

/// The room left in the multiboot edition that was built last.
pub fn multiboot_free_bytes() -> Result<u64> {
    multiboot::free_bytes(&multiboot_elf()?)
}

fn multiboot_elf() -> Result<Vec<u8>> {
    Ok(fs::read(output(MULTIBOOT).with_extension("elf"))?)
}

/// The benchmark's yardstick: the cartridge with the Dome's logic left as Thumb code in ROM.
pub fn build_dome_baseline() -> Result<PathBuf> {
    let image = compile(CARTRIDGE, "rom", &["--features", "rules/thumb-in-rom"])?;
    let path = write("dome-baseline", &image)?;
    fs::rename(
        output(CARTRIDGE).with_extension("elf"),
        path.with_extension("elf"),
    )?;
    Ok(path)
}

/// Writes the ROM that only plays battles, to be timed.
pub fn build_battle_bench() -> Result<PathBuf> {
    write("battle-bench", &compile("battle-bench", "rom", &[])?)
}

fn output(binary: &str) -> PathBuf {
    root().join("target").join(binary).with_extension("gba")
}

fn write(binary: &str, image: &[u8]) -> Result<PathBuf> {
    let path = output(binary);
    fs::write(&path, image).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// Returns the binary's image, and leaves its ELF file, which has the symbols, beside where that goes.
fn compile(binary: &str, profile: &str, options: &[&str]) -> Result<Vec<u8>> {
    crate::setup::rust_src()?;
    let status = gba_cargo("build")
        .args(["--profile", profile, "--bin", binary])
        .args(options)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "{binary} did not build");

    let elf = fs::read(root().join(format!("target/gba/{TARGET}/{profile}/{binary}")))?;
    fs::write(output(binary).with_extension("elf"), &elf)?;
    let header = GbaHeader {
        game_title: *b"FRONTIERLINK",
        // An EverDrive takes the 4 to mean 128 KiB of flash.
        game_code: *b"4FLX",
        maker_code: *b"00",
        ..GbaHeader::default()
    };
    let mut image = Vec::new();
    write_gba_file(&elf, header, PaddingBehaviour::DoNotPad, false, &mut image)?;
    Ok(image)
}
