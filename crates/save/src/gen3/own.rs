//! An empty save of our own: the least of Emerald's that PKHeX and pksav need to open it.

use pokemon::encode_gen3;

use super::layout::{
    BOX_NAME_SIZE, BOX_NAMES, GAME_WORD, Game, OWN_TAG, OWN_TAG_ADDRESS, TRAINER_NAME, WORLD,
};
use super::place::BOX_COUNT;
use super::sector::Sector;

/// Where a blank chip's first slot goes: as in the games, their first save has counter 1.
pub(super) const FIRST_SLOT: usize = 1;
pub(super) const FIRST_COUNTER: u32 = 1;
pub(super) const FIRST_ROTATION: usize = 1;

/// Any value but 0 and 1, which mark the other games.
const KEY: u32 = 2;
/// pksav looks for the key a second time; money and coins are stored XOR the key.
const KEY_COPY: usize = 0x1F4;
const MONEY: usize = WORLD + 0x490;
const COINS: usize = WORLD + 0x494;
/// 1 opens the Pokédex in national order.
const POKEDEX_MODE: usize = 0x19;

/// Filled with terminators, because trailing zeros would mark a Japanese game.
pub(super) const NAME: [u8; 8] = encode_gen3("LINK");

/// "BOX 1" to "BOX 14".
pub(super) fn box_name(index: usize) -> [u8; BOX_NAME_SIZE] {
    const DIGITS: [u8; 10] = encode_gen3("0123456789");
    let mut name = const { encode_gen3("BOX ") };
    match index + 1 {
        number @ ..10 => name[4] = DIGITS[number],
        number => name[4..6].copy_from_slice(&[DIGITS[1], DIGITS[number - 10]]),
    }
    name
}

pub(super) fn fill(sector: &mut Sector, id: usize) {
    sector.0.fill(0);
    let layout = Game::Own.layout();
    let mut put = |address, bytes: &[u8]| sector.patch(id, address, bytes);
    put(TRAINER_NAME, &NAME);
    put(POKEDEX_MODE, &[1]);
    put(OWN_TAG_ADDRESS, &OWN_TAG);
    for address in [GAME_WORD, KEY_COPY, MONEY] {
        put(address, &KEY.to_le_bytes());
    }
    put(COINS, &(KEY as u16).to_le_bytes());
    for (address, value) in [layout.national_magic, layout.national_flag] {
        put(address, &[value]);
    }
    put(
        layout.national_variable.0,
        &layout.national_variable.1.to_le_bytes(),
    );
    for index in 0..BOX_COUNT {
        put(BOX_NAMES + index * BOX_NAME_SIZE, &box_name(index));
    }
}
