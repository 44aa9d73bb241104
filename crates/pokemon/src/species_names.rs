//! The species' names in the Game Boy games, and the language that they give away.

use core::borrow::Borrow;

use dex::Species;

use crate::{Language, Pk2};

const FRENCH_GERMAN: &str = include_str!("../data/names.csv");
const JAPANESE: &str = include_str!("../data/japanese-names.txt");

/// For each species, the French and the German name. The names themselves would take four times the room.
static FINGERPRINTS: [[u16; 2]; 251] = {
    let mut table = [[0; 2]; 251];
    let mut text = FRENCH_GERMAN.as_bytes();
    let mut field = 0;
    while let [byte, rest @ ..] = text {
        match *byte {
            b',' | b'\n' => field += 1,
            byte => table[field / 2][field % 2] = add(table[field / 2][field % 2], byte as char),
        }
        text = rest;
    }
    assert!(field == 2 * table.len());
    table
};

/// Only letters count, since the games differ in their spaces and stops.
const fn add(fingerprint: u16, letter: char) -> u16 {
    if letter.is_ascii_alphabetic() {
        fingerprint.wrapping_mul(31) ^ letter.to_ascii_uppercase() as u16
    } else {
        fingerprint
    }
}

impl Language {
    /// French or German, if more of these Pokémon bear their species' name in that language than in
    /// any other. English names settle nothing: the Italian and Spanish games use them too.
    ///
    /// Leave out traded Pokémon where they are known, as they were named by another game.
    pub fn told_by(pokemon: impl IntoIterator<Item = impl Borrow<Pk2>>) -> Option<Self> {
        let mut votes = [0usize; 3];
        for pk2 in pokemon {
            for (votes, fits) in votes.iter_mut().zip(name_fits(pk2.borrow())) {
                *votes += usize::from(fits);
            }
        }
        let [english, french, german] = votes;
        if french > english.max(german) {
            Some(Self::French)
        } else if german > english.max(french) {
            Some(Self::German)
        } else {
            None
        }
    }
}

/// Whether its nickname is its species' English, French and German name.
fn name_fits(pk2: &Pk2) -> [bool; 3] {
    let Some(species) = pk2.species() else {
        return [false; 3];
    };
    let english = species.name().chars().fold(0, add);
    let [french, german] = FINGERPRINTS[usize::from(species.national()) - 1];
    let nickname = pk2.nickname().chars().fold(0, add);
    [english, french, german].map(|name| name == nickname)
}

/// What a Game Boy game calls a Pokémon that has no nickname. Korean games are given the English name.
pub(crate) fn species_name(species: Species, language: Language) -> impl Iterator<Item = char> {
    let line = |names: &'static str| names.lines().nth(usize::from(species.national()) - 1);
    let name = match language {
        Language::Japanese => line(JAPANESE),
        Language::French => line(FRENCH_GERMAN).and_then(|both| both.split(',').next()),
        Language::German => line(FRENCH_GERMAN).and_then(|both| both.split(',').nth(1)),
        _ => None,
    };
    let letters = name.unwrap_or(species.name()).chars();
    letters.filter_map(|letter| match letter {
        ' ' => None,
        '\'' => Some('’'),
        _ => Some(letter.to_ascii_uppercase()),
    })
}
