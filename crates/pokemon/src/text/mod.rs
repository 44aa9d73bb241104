//! Names as the games store them.

mod charset;
mod respell;
mod transcribe;

use core::fmt::{self, Write};
use core::ops::RangeInclusive;

use crate::Language;
use charset::{Charset, Glyph, Glyphs};
pub(crate) use respell::Alphabet;
pub use transcribe::NameChange;
pub(crate) use transcribe::{default_nickname, transcribe, word_for_trainer};

/// The longest name field of either generation.
const LONGEST: usize = 11;
const GEN2_END: u8 = 0x50;
/// The Virtual Console's event Mew has its names padded with this.
const GEN2_PADDING: u8 = 0x00;
const GEN3_END: u8 = 0xFF;
/// A Generation 2 name that starts with this byte shows as the game's word for a trainer.
const TRADE_MARKER: u8 = 0x5D;
const GEN3_QUESTION_MARK: u8 = 0xAC;
/// Kana in the Japanese games, and accented letters and signs in the others. They share the rest.
const GEN3_KANA: RangeInclusive<u8> = 0x01..=0xA0;
/// The Japanese names of both generations have at most five letters.
const JAPANESE_LENGTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Gen2(Language),
    Gen3 { japanese: bool },
}

/// A nickname, trainer name or box name in a game's own encoding.
///
/// It shows as printable characters only: a byte that is no letter becomes `?`,
/// and so does each Hangul syllable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name {
    bytes: [u8; LONGEST],
    len: u8,
    encoding: Encoding,
}

impl Name {
    /// Reads a Generation 2 name field, up to its terminator.
    pub fn gen2(field: &[u8], language: Language) -> Self {
        Self::new(field, [GEN2_END, GEN2_PADDING], Encoding::Gen2(language))
    }

    /// Reads a Generation 3 name field, up to its terminator.
    pub fn gen3(field: &[u8], japanese: bool) -> Self {
        Self::new(field, [GEN3_END; 2], Encoding::Gen3 { japanese })
    }

    fn new(field: &[u8], ends: [u8; 2], encoding: Encoding) -> Self {
        let mut bytes = [0; LONGEST];
        let mut len = 0;
        for (to, &byte) in bytes.iter_mut().zip(field) {
            if byte == ends[0] || byte == ends[1] {
                break;
            }
            *to = byte;
            len += 1;
        }
        Self {
            bytes,
            len,
            encoding,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn chars(&self) -> impl Iterator<Item = char> + Clone + use<> {
        let name = match self.encoding {
            Encoding::Gen2(language) if self.is_trade_marker() => {
                Self::gen3(word_for_trainer(language), language == Language::Japanese)
            }
            _ => *self,
        };
        let hiragana = name.is_hiragana();
        let mut at = 0;
        core::iter::from_fn(move || {
            let byte = *name.bytes().get(at)?;
            let hangul = name.encoding == Encoding::Gen2(Language::Korean) && starts_hangul(byte);
            at += if hangul { 2 } else { 1 };
            let glyph = name.charset().glyph(byte);
            Some(glyph.hiragana_twin().filter(|_| hiragana).unwrap_or(glyph))
        })
        .flat_map(Glyph::chars)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len).min(LONGEST)]
    }

    /// A Game Boy name as a Western game's field holds it. A Japanese field is the first six bytes.
    pub fn gen2_field(&self) -> [u8; LONGEST] {
        core::array::from_fn(|at| *self.bytes().get(at).unwrap_or(&GEN2_END))
    }

    /// A Generation 3 name as its field holds it, with nothing left over after its end.
    pub(crate) fn gen3_field<const N: usize>(&self) -> [u8; N] {
        core::array::from_fn(|at| *self.bytes().get(at).unwrap_or(&GEN3_END))
    }

    /// The same for a Japanese record. A letter that would show there as a kana becomes `?`.
    pub(crate) fn japanese_gen3_field<const N: usize>(&self) -> [u8; N] {
        let western = self.encoding == Encoding::Gen3 { japanese: false };
        let mut field = self.gen3_field();
        for (at, byte) in field.iter_mut().enumerate() {
            if at >= JAPANESE_LENGTH {
                *byte = GEN3_END;
            } else if western && GEN3_KANA.contains(byte) {
                *byte = GEN3_QUESTION_MARK;
            }
        }
        field
    }

    fn charset(&self) -> &'static Charset {
        use Language::*;
        match self.encoding {
            Encoding::Gen2(English | Korean) => &charset::GEN2_ENGLISH,
            Encoding::Gen2(French | German) => &charset::GEN2_FRENCH_GERMAN,
            Encoding::Gen2(Italian | Spanish) => &charset::GEN2_ITALIAN_SPANISH,
            Encoding::Gen2(Japanese) => &charset::GEN2_JAPANESE,
            Encoding::Gen3 { japanese: false } => &charset::GEN3_WESTERN,
            Encoding::Gen3 { japanese: true } => &charset::GEN3_JAPANESE,
        }
    }

    fn is_trade_marker(&self) -> bool {
        self.bytes().first() == Some(&TRADE_MARKER)
    }

    /// Whether the tiles that Generation 2 shares between the two kana scripts are hiragana here:
    /// they are if the rest of the name has hiragana and no katakana.
    fn is_hiragana(&self) -> bool {
        if self.encoding != Encoding::Gen2(Language::Japanese) {
            return false;
        }
        let mut found = false;
        for &byte in self.bytes() {
            let glyph = charset::GEN2_JAPANESE.glyph(byte);
            if glyph.is_katakana() && glyph.hiragana_twin().is_none() {
                return false;
            }
            found |= glyph.is_hiragana();
        }
        found
    }
}

/// Whether `byte` is the first half of a Hangul syllable. No Western letter has such a byte.
pub(crate) const fn starts_hangul(byte: u8) -> bool {
    matches!(byte, 0x01..=0x0B)
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().try_for_each(|letter| f.write_char(letter))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// Spells `text` in the Western Generation 3 character set, cut or filled with 0xFF to `N` bytes.
/// A letter that the set lacks becomes `?`.
pub const fn encode_gen3<const N: usize>(text: &str) -> [u8; N] {
    encode(text, &charset::GEN3_WESTERN)
}

const fn encode<const N: usize>(text: &str, charset: &Charset) -> [u8; N] {
    let mut field = [GEN3_END; N];
    let mut glyphs = Glyphs::new(text);
    let mut len = 0;
    while len < N {
        let Some(glyph) = glyphs.take() else { break };
        field[len] = match charset.find(glyph) {
            Some(byte) => byte,
            None => GEN3_QUESTION_MARK,
        };
        len += 1;
    }
    field
}
