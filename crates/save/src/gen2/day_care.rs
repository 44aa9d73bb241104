//! The Day-Care couple's two Pokémon, and their egg.

use alloc::vec::Vec;

use pokemon::{Language, Pk2};

use super::Region;

/// From the Pokédex's caught flags.
pub const DISTANCE: usize = 92;

const HAS_POKEMON: u8 = 0x01;
const HAS_EGG: u8 = 0x40;

/// Only the flags tell who is there: a record stays behind when it is taken out, and the next
/// egg's is filled in before it is laid.
pub fn read(bytes: &[u8], region: Region, language: Language) -> Vec<Pk2> {
    let name_size = region.name_size();
    let guest_size = 2 * name_size + Pk2::SIZE;
    let guest = |at: usize, egg: bool| {
        let (nickname, rest) = bytes[at..].split_at(name_size);
        let (ot_name, rest) = rest.split_at(name_size);
        Some(Pk2::new(
            rest.first_chunk()?,
            ot_name,
            nickname,
            egg,
            language,
        ))
    };
    // The man's flags and guest; the lady's flags, two bytes about breeding and her guest; the egg.
    let lady = 1 + guest_size;
    [
        (bytes[0] & HAS_POKEMON, 1, false),
        (bytes[lady] & HAS_POKEMON, lady + 3, false),
        (bytes[0] & HAS_EGG, lady + 3 + guest_size, true),
    ]
    .into_iter()
    .filter(|&(flag, ..)| flag != 0)
    .filter_map(|(_, at, egg)| guest(at, egg))
    .collect()
}
