//! Respells a Generation 2 name in Generation 3's character set, through tables made at compile time.

use super::charset::{
    Charset, GEN2_ENGLISH, GEN2_FRENCH_GERMAN, GEN2_ITALIAN_SPANISH, GEN2_JAPANESE, GEN3_JAPANESE,
    GEN3_WESTERN, Glyph, Glyphs,
};
use super::{GEN3_END, GEN3_QUESTION_MARK, JAPANESE_LENGTH, Name, encode};
use crate::Language;

/// How a name differs from the one that the Game Boy showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameChange {
    /// It was too long for its field.
    Cut,
    /// A character with no counterpart took the nearest one.
    Respelled,
    /// It was empty, Korean or the in-game trade marker, and gave way to a default.
    Replaced,
}

/// Pairs of a character that Generation 3 lacks and its stand-in. All others become `?`.
const NEAREST_WESTERN: &str = "[(])▷▶▼↓─-│I┌+┐+└+┘+";
const NEAREST_JAPANESE: &str = "゜。゛』▷▶▼▶";
/// From a katakana to its hiragana in Generation 3.
const KANA_DISTANCE: u8 = 0x50;

/// The Generation 3 spelling of one Generation 2 byte.
#[derive(Clone, Copy)]
struct Spelling {
    first: u8,
    /// The second letter of a ligature, or one of the marks below.
    second: u8,
}

const EXACT: u8 = 0xFF;
const NEAREST: u8 = 0xFE;
/// Exact, and a katakana whose tile is also a hiragana.
const EITHER_KANA: u8 = 0xFD;

static ENGLISH: [Spelling; 256] = spellings(&GEN2_ENGLISH, &GEN3_WESTERN, NEAREST_WESTERN);
static FRENCH_GERMAN: [Spelling; 256] =
    spellings(&GEN2_FRENCH_GERMAN, &GEN3_WESTERN, NEAREST_WESTERN);
static ITALIAN_SPANISH: [Spelling; 256] =
    spellings(&GEN2_ITALIAN_SPANISH, &GEN3_WESTERN, NEAREST_WESTERN);
static JAPANESE: [Spelling; 256] = spellings(&GEN2_JAPANESE, &GEN3_JAPANESE, NEAREST_JAPANESE);

const fn spellings(from: &Charset, to: &Charset, nearest: &str) -> [Spelling; 256] {
    let mut table = [Spelling {
        first: GEN3_QUESTION_MARK,
        second: NEAREST,
    }; 256];
    let mut pairs = Glyphs::new(nearest);
    while let (Some(missing), Some(stand_in)) = (pairs.take(), pairs.take()) {
        let byte = from.find(missing).expect("a Generation 2 character");
        table[byte as usize].first = code(to, stand_in);
    }
    let mut byte = 0;
    while byte < table.len() {
        let glyph = from.glyph(byte as u8);
        if let Some(first) = to.find(glyph) {
            let second = match glyph.hiragana_twin() {
                Some(_) => EITHER_KANA,
                None => EXACT,
            };
            table[byte] = Spelling { first, second };
        } else if let Some([first, second]) = glyph.halves() {
            table[byte] = Spelling {
                first: code(to, first),
                second: code(to, second),
            };
        }
        byte += 1;
    }
    table
}

const fn code(charset: &Charset, glyph: Glyph) -> u8 {
    charset.find(glyph).expect("a Generation 3 character")
}

/// What the games call the partner of an in-game trade, in Generation 3's encoding.
pub fn word_for_trainer(language: Language) -> &'static [u8; 7] {
    use Language::*;
    match language {
        Japanese => &const { encode("トレーナー", &GEN3_JAPANESE) },
        English | German | Korean => &const { encode("TRAINER", &GEN3_WESTERN) },
        French => &const { encode("DRES.", &GEN3_WESTERN) },
        Italian => &const { encode("ALLEN.", &GEN3_WESTERN) },
        Spanish => &const { encode("ENTREN.", &GEN3_WESTERN) },
    }
}

/// The English name of a species in capitals, as the games name a Pokémon that has no nickname.
pub fn default_nickname<const N: usize>(species: &str, language: Language) -> [u8; N] {
    // Both Generation 3 sets have the Latin letters at the same bytes.
    const CAPITAL_A: u8 = code(&GEN3_WESTERN, Glyph::of('A'));
    let room = if language == Language::Japanese {
        JAPANESE_LENGTH
    } else {
        N
    };
    let mut field = [GEN3_END; N];
    for (place, letter) in field.iter_mut().take(room).zip(species.chars()) {
        *place = match letter.to_ascii_uppercase() {
            capital @ 'A'..='Z' => CAPITAL_A + (capital as u8 - b'A'),
            '\'' => const { code(&GEN3_WESTERN, Glyph::of('’')) },
            other => GEN3_WESTERN
                .find(Glyph::of(other))
                .unwrap_or(GEN3_QUESTION_MARK),
        };
    }
    field
}

/// Fills a Generation 3 name field from `name`, which comes from a game in `language`.
/// After [`NameChange::Replaced`] the field is blank, for the caller's default.
pub fn transcribe(name: &Name, language: Language, field: &mut [u8]) -> Option<NameChange> {
    use Language::*;
    field.fill(GEN3_END);
    if name.is_empty() || name.is_trade_marker() {
        return Some(NameChange::Replaced);
    }
    let (table, room) = match language {
        English => (&ENGLISH, field.len()),
        French | German => (&FRENCH_GERMAN, field.len()),
        Italian | Spanish => (&ITALIAN_SPANISH, field.len()),
        Japanese => (&JAPANESE, JAPANESE_LENGTH),
        Korean => return Some(NameChange::Replaced),
    };
    let hiragana = name.is_hiragana();
    let mut places = field.iter_mut().take(room);
    let mut change = None;
    for &byte in name.bytes() {
        let Spelling { first, second } = table[usize::from(byte)];
        let Some(place) = places.next() else {
            return Some(NameChange::Cut);
        };
        *place = first;
        match second {
            EITHER_KANA if hiragana => *place -= KANA_DISTANCE,
            EXACT | EITHER_KANA => {}
            NEAREST => change = Some(NameChange::Respelled),
            letter => match places.next() {
                Some(place) => *place = letter,
                None => return Some(NameChange::Cut),
            },
        }
    }
    change
}
