//! Reads the pictures and cries in the player's own Ruby, Sapphire, Emerald, FireRed or LeafGreen.
//!
//! The tables are found by the game's header or by their shape, never by address. Their layout is
//! from pret's disassemblies, and docs/art-pack.md describes it.

#![no_std]

extern crate alloc;

mod cries;
mod error;
mod figures;
mod icons;
mod lz77;
#[cfg(feature = "stand-in")]
pub mod stand_in;
mod tables;

pub use error::{Error, Part};
pub use icons::Icons;
pub use lz77::decompress;
pub use tables::Image;

use pack::{Album, Entry, number};
use save::game_pak::{HEADER_OFFSET, Inserted, Retail};

/// The size of every game but the Japanese Ruby and Sapphire, which have half of it.
pub const GAME_SIZE: usize = 16 << 20;

/// What a file's header says that it is.
pub fn identify(file: &[u8]) -> Inserted {
    let header = file.get(HEADER_OFFSET..).and_then(<[u8]>::first_chunk);
    header.map_or(Inserted::Nothing, Inserted::from_header)
}

/// Replaces all of `album` but the substitute, which the games keep elsewhere.
pub fn read(game: &[u8], mut album: Album) -> Result<(Retail, Album), Error> {
    let retail = match identify(game) {
        Inserted::Pokemon(retail) => retail,
        Inserted::FrontierLink => return Err(Error::FrontierLink),
        Inserted::Other(title) => return Err(Error::OtherGame(title)),
        Inserted::Nothing | Inserted::Unreadable => return Err(Error::NotARom),
    };
    // A dump may have had its padding trimmed, so its length only explains a failure.
    let is_short = game.len() < GAME_SIZE && game.len() != GAME_SIZE / 2;
    match fill(game, &mut album) {
        Ok(()) => Ok((retail, album)),
        Err(Error::NoTable(_)) if is_short => Err(Error::CutOff),
        Err(error) => Err(error),
    }
}

fn fill(game: &[u8], album: &mut Album) -> Result<(), Error> {
    let figures = figures::Figures::find(game)?;
    let icons = Icons::find(game, 0..game.len()).ok_or(Error::NoTable(Part::Icons))?;
    let cries = cries::Cries::find(game)?;
    for (number, entry) in (0..number::SUBSTITUTE).zip(&mut album.entries) {
        let (front, back) = figures.read(number)?;
        let icon = icons.read(game, number)?;
        *entry = Entry {
            front,
            back: Some(back),
            icon: [icon.clone(), icon],
            cry: cries.read(number)?,
        };
    }
    album.spots = Some(figures.spots()?);
    Ok(())
}
