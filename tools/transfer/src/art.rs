//! Puts the player's own art into a copy of the ROM.

use anyhow::{Context, Result, anyhow, bail, ensure};
use pack::{Album, rom};
use save::game_pak::Inserted;

use crate::{File, LARGEST_FILE};

/// What to say of a game or a ROM over [`LARGEST_FILE`].
pub const TOO_LARGE: &str =
    "This file is over 32 MiB, which no GBA cartridge holds. Use a plain .gba dump.";

/// A ROM with other art. [`rom::shown`] gives its pictures.
pub struct Dressed {
    pub rom: Vec<u8>,
    /// What went in, and for a game's art, that it is not to be shared.
    pub notice: String,
}

/// With the pictures and cries of a Generation 3 game.
pub fn from_game(game: File, rom: File) -> Result<Dressed> {
    let is_retail = matches!(game_art::identify(rom.bytes), Inserted::Pokemon(_));
    if is_retail && game_art::identify(game.bytes) == Inserted::FrontierLink {
        bail!(
            "{} is Frontier Link and {} is the game. Give them the other way round.",
            game.name(),
            rom.name()
        );
    }
    ensure!(
        game.bytes.len() <= LARGEST_FILE,
        "{}: {TOO_LARGE}",
        game.name()
    );
    let (retail, art) = game_art::read(game.bytes, art_of(rom)?).with_context(|| game.name())?;
    let notice = format!(
        "It holds the pictures and cries of your {} ({}), so do not share it.",
        retail.name, retail.language
    );
    dress(rom, &art, notice)
}

/// With the PNGs that lie in folders called `figures`, `backs` and `icons`.
pub fn from_pngs(files: &[File], rom: File) -> Result<Dressed> {
    let files = Vec::from_iter(
        files
            .iter()
            .map(|it| (it.path.to_owned(), it.bytes.to_vec())),
    );
    let mut art = art_of(rom)?;
    // The messages name files, and a name may hold anything.
    let printable = |error| {
        anyhow!(
            "{}",
            format!("{error:#}").replace(char::is_control, "\u{FFFD}")
        )
    };
    let count = figures::repaint(&mut art, &files).map_err(printable)?;
    let notice =
        format!("It holds {count} of your pictures. If they are a game's art, do not share it.");
    dress(rom, &art, notice)
}

/// Whether these bytes are a [`Dressed::rom`], which can be made again.
pub fn is_dressed(bytes: &[u8]) -> bool {
    rom::built_in(bytes).is_ok_and(|pack| pack.successor() != 0)
}

fn art_of(rom: File) -> Result<Album> {
    let read = || {
        ensure!(rom.bytes.len() <= LARGEST_FILE, TOO_LARGE);
        ensure!(
            game_art::identify(rom.bytes) == Inserted::FrontierLink,
            "This is not Frontier Link's ROM. Use frontier-link.gba."
        );
        Ok(Album::unpack(rom::shown(rom.bytes)?)?)
    };
    read().with_context(|| rom.name())
}

fn dress(rom: File, art: &Album, notice: String) -> Result<Dressed> {
    let rom = rom::with_art(rom.bytes, art).with_context(|| rom.name())?;
    Ok(Dressed { rom, notice })
}
