//! Prints a stand-in for a Generation 3 game, for the page's tests.

use std::io::{self, Write};

use game_art::stand_in::{self, Game};
use pack::Album;

fn main() -> anyhow::Result<()> {
    let mut art = Album::unpack(sprites::built_in())?;
    // Each old species gets its neighbour's picture, so that a test can tell the two apart.
    art.entries[..251].rotate_left(1);
    let mut game = stand_in::image(Game::Ruby, &art);
    game[0xAC..0xB0].copy_from_slice(b"AXPE");
    game[0xB2] = 0x96;
    game[0xBD] = (game[0xA0..0xBD]
        .iter()
        .copied()
        .fold(0x19, u8::wrapping_add))
    .wrapping_neg();
    Ok(io::stdout().write_all(&game)?)
}
