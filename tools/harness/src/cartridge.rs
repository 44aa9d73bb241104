use std::{fs, path::Path};

use anyhow::Context;

/// The save chip on a cartridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    Flash128K,
    Flash64K,
    /// 128 KiB of flash with an id that no retail chip has.
    UnknownFlash,
    /// Passes for a retail chip but ignores erasing and programming, as some reproductions do.
    ReadOnlyFlash,
    /// Takes nearly as long as a retail chip may, over every erase and over one byte in each sector.
    SlowFlash,
    Sram,
    Missing,
    /// Whatever mGBA infers from the program's accesses, as it does for a player.
    Autodetected,
    /// Its low bits read wrongly for two microseconds after each write ends.
    SettlingFlash,
}

/// What is in the cartridge slot.
#[derive(Clone)]
pub struct Cartridge {
    pub rom: Vec<u8>,
    pub chip: Chip,
    /// The start of the chip's contents; the rest is erased.
    pub save: Vec<u8>,
}

impl Cartridge {
    /// `rom` with a blank 128 KiB flash chip.
    pub fn new(rom: Vec<u8>) -> Self {
        Self {
            rom,
            chip: Chip::Flash128K,
            save: Vec::new(),
        }
    }

    pub fn from_file(path: &Path) -> anyhow::Result<Self> {
        let rom = fs::read(path).with_context(|| {
            format!(
                "cannot read {} (`cargo xtask rom` builds the ROM)",
                path.display()
            )
        })?;
        anyhow::ensure!(
            rom.get(0xB2) == Some(&0x96),
            "{} is not a GBA ROM",
            path.display()
        );
        Ok(Self::new(rom))
    }

    /// The ROM that `cargo xtask rom` built.
    pub fn shipped() -> Self {
        Self::from_file(&crate::repository().join("target/frontier-link.gba"))
            .unwrap_or_else(|error| panic!("{error:#}"))
    }

    pub fn with_save(self, save: &[u8]) -> Self {
        let save = save.to_vec();
        Self { save, ..self }
    }

    pub fn with_chip(self, chip: Chip) -> Self {
        Self { chip, ..self }
    }
}
