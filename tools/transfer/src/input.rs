//! Recognises a file by its contents, never by its name.

use anyhow::{Context, Result, anyhow, bail, ensure};
use pokemon::{Language, Pk3};
use save::gen3::{Contents, Error, Image, Store, Unknown};
use save::{gen1, gen2};

use crate::old::Old;
use crate::wrapper::{LARGEST_CONTENTS, Wrapper};
use crate::{File, LARGEST_FILE, TOO_LARGE, gen3};

const SAVE_NEEDED: &str = "An in-game save is needed: choose SAVE in the game's menu, then use the .sav or .srm file that appears.";

/// What a file may not say of itself.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The language of a Western Game Boy game.
    pub language: Option<Language>,
    /// One of a Goomba file's games: its number, or a part of its title.
    pub game: Option<String>,
}

pub enum Input {
    Old(Old),
    Gen3(Box<gen3::Save>, Wrapper),
    Pk3(Pk3),
}

impl Input {
    pub fn open(file: File, reading: &Reading) -> Result<Self> {
        Self::recognise(file.bytes, reading).with_context(|| file.name())
    }

    pub fn recognise(file: &[u8], reading: &Reading) -> Result<Self> {
        ensure!(file.len() <= LARGEST_FILE, TOO_LARGE);
        let (wrapper, file) = Wrapper::open(file, reading.game.as_deref())?;
        if let Some(old) = Old::read(&file, reading.language) {
            return Ok(Self::Old(old));
        }
        let is_blank = [0x00, 0xFF]
            .iter()
            .any(|blank| file.iter().all(|byte| byte == blank));
        if is_blank && file.len() <= LARGEST_CONTENTS {
            bail!("This file is blank. {SAVE_NEEDED}");
        }
        if let (Some(record), Pk3::SIZE | Pk3::PARTY_SIZE) = (file.first_chunk(), file.len()) {
            return Pk3::from_file(record).map(Self::Pk3).map_err(|damage| {
                anyhow!(
                    "This has the size of a .pk3 file, but {damage}. Export it again from its save."
                )
            });
        }
        if let Some(image) = Image::from_file(&file) {
            let store = Store::open(image, &mut || {});
            match store.contents() {
                Contents::Save(_) => return Ok(Self::Gen3(Box::new(store), wrapper)),
                _ if file.len() > LARGEST_CONTENTS => bail!(TOO_LARGE),
                Contents::Blank => bail!("This file is blank. {SAVE_NEEDED}"),
                Contents::Unknown(Unknown::Foreign) => {}
                Contents::Unknown(Unknown::Damaged) if store.flash().is_short() => bail!(
                    "This file holds only the first 64 KiB of a 128 KiB save, and no whole copy of it. \
                     Dump the cartridge again as 128 KiB, or set the emulator's save type to Flash 128K."
                ),
                Contents::Unknown(unknown) => bail!(Error::Unknown(unknown)),
            }
        }
        bail!(stranger(&file))
    }

    /// A sentence that says what it is.
    pub fn kind(&self) -> String {
        let (generation, is_save) = match self {
            Self::Old(old) => (old.generation, old.save.is_some()),
            Self::Gen3(..) => (3, true),
            Self::Pk3(_) => (3, false),
        };
        let what = if is_save { "save" } else { "Pokémon" };
        format!("This is a Generation {generation} {what}")
    }
}

/// What to say of a file that is no whole save and no Pokémon.
fn stranger(file: &[u8]) -> String {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| file.starts_with(mark));
    let damaged = |extension| {
        format!(
            "This has the size of a {extension} file, but it is damaged. Export it again, or use the save that it came from."
        )
    };
    if let Err(error @ gen2::Error::Damaged) = gen2::Save::read(file, Language::default()) {
        error.to_string()
    } else if let Err(error @ gen1::Error::Damaged) = gen1::Save::read(file, Language::default()) {
        error.to_string()
    } else if starts(&[b"PK\x03\x04", b"7z\xBC\xAF", b"Rar!"]) {
        format!("This is an archive; unpack it first. {SAVE_NEEDED}")
    } else if starts(&[b"\x89PNG", b"\x1F\x8B", b"RASTATE"]) || file.ends_with(b"BESS") {
        format!("This looks like an emulator's save state, or a compressed file. {SAVE_NEEDED}")
    } else {
        match file.len() {
            59 | 69 => damaged(".pk1"),
            63 | 73 => damaged(".pk2"),
            length => format!(
                "These {length} bytes are not a Generation 1, 2 or 3 save, nor a .pk1, .pk2 or .pk3 file; save states and ROMs do not work. {SAVE_NEEDED}"
            ),
        }
    }
}
