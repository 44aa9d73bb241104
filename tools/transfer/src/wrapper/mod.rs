//! What emulators, flash carts and cheat devices put around a save.

mod game_shark;
mod goomba;
mod rzip;

use std::borrow::Cow;

use anyhow::{Result, ensure};

/// The most that a wrapper may unpack to. The largest save has 128 KiB.
pub const LARGEST_CONTENTS: usize = 1 << 20;
const GAME_BOY_SAVE: usize = 32 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapper {
    Plain,
    RetroArch,
    GameShark,
    Goomba,
}

impl Wrapper {
    /// The wrapper of a file, and what is in it. `game` chooses where there are several saves.
    pub fn open<'a>(file: &'a [u8], game: Option<&str>) -> Result<(Self, Cow<'a, [u8]>)> {
        Ok(if let Some(contents) = rzip::unpack(file)? {
            // RetroArch may have run Goomba, like any other GBA program.
            match goomba::unpack(&contents, game)? {
                Some(save) => (Self::Goomba, save.into()),
                None => (Self::RetroArch, contents.into()),
            }
        } else if let Some(save) = goomba::unpack(file, game)? {
            (Self::Goomba, save.into())
        } else if let Some(save) = game_shark::unpack(file)? {
            (Self::GameShark, save.into())
        } else {
            (Self::Plain, file.into())
        })
    }

    /// The file for a changed save: wrapped again where we can do that, and otherwise plain.
    pub fn pack(self, save: &[u8]) -> Vec<u8> {
        match self {
            Self::RetroArch => rzip::pack(save),
            _ => save.to_vec(),
        }
    }

    /// Completes "This is ...", if [`pack`](Self::pack) cannot make such a file.
    pub fn read_only_kind(self) -> Option<&'static str> {
        match self {
            Self::Plain | Self::RetroArch => None,
            Self::GameShark => Some("a GameShark file"),
            Self::Goomba => Some("a Goomba file"),
        }
    }
}

/// Switch Online's header ends with the SHA-1 of the save behind it, in hexadecimal.
pub fn sign_for_switch(file: &mut [u8]) {
    let is_switch = file.starts_with(b"SRAM");
    let (header, save) = file.split_at_mut(file.len() % GAME_BOY_SAVE);
    if let Some(hash) = header.last_chunk_mut::<40>().filter(|_| is_switch) {
        hash.copy_from_slice(sha1_smol::Sha1::from(save).digest().to_string().as_bytes());
    }
}

fn require_small(length: u64) -> Result<usize> {
    ensure!(
        length <= LARGEST_CONTENTS as u64,
        "This file would unpack to over 1 MiB, far more than a save. An in-game save is needed, not a save state."
    );
    Ok(length as usize)
}

/// Takes a little-endian word from the front.
fn take_word(bytes: &mut &[u8]) -> Option<usize> {
    let word = bytes.split_off(..4)?.first_chunk()?;
    Some(u32::from_le_bytes(*word) as usize)
}

/// Takes a length from the front, and then that many bytes.
fn take_counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_word(bytes)?;
    bytes.split_off(..length)
}
