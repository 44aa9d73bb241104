//! Respells a Generation 3 name for a Game Boy game.

use alloc::vec::Vec;

use super::charset::{Charset, Glyph};
use super::{Encoding, GEN3_KANA, JAPANESE_LENGTH, Name, NameChange};
use crate::Language;

/// Pairs of a character and its stand-in, for a game that lacks it. All others become `?`.
const NEAREST: &str = "ÀAÁAÂAÄAÇCÈEÉEÊEËEÌIÍIÎIÏIÑNÒOÓOÔOÖOŒOÙUÚUÛUÜUßsàaáaâaäaçcèeéeêeëeìiíiîiïiñn\
    òoóoôoöoœoùuúuûuüuºoªa¿?¡!‘’“’”’·.….<(>)=-";
/// From a hiragana to its katakana in Unicode.
const KANA_DISTANCE: u32 = 0x60;

/// The letters that one Game Boy game can write.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub language: Language,
    pub generation_1: bool,
    /// The name came from a Game Boy, so it gets its old bytes even where this game draws another tile.
    pub returning: bool,
}

impl Alphabet {
    /// `None` if this game cannot write the name. `room` is a Western game's, in tiles.
    pub fn respell(self, name: Name, room: usize) -> Option<(Name, Option<NameChange>)> {
        let encoding = Encoding::Gen3 {
            japanese: self.language == Language::Japanese,
        };
        let shared = !name.bytes().iter().any(|byte| GEN3_KANA.contains(byte));
        if name.is_empty() || name.encoding != encoding && !shared {
            return None;
        }
        let name = Name { encoding, ..name };
        let glyphs = name.bytes().iter().map(|&byte| name.charset().glyph(byte));
        self.write(&glyphs.collect::<Vec<_>>(), room)
    }

    /// A default name, cut to fit.
    pub fn spell(self, text: impl Iterator<Item = char>, room: usize) -> Name {
        let written = self.write(&text.map(Glyph::of).collect::<Vec<_>>(), room);
        written.map_or(Name::gen2(&[], self.language), |(name, _)| name)
    }

    fn write(self, mut glyphs: &[Glyph], room: usize) -> Option<(Name, Option<NameChange>)> {
        let japanese = self.language == Language::Japanese;
        let (mut bytes, mut change) = (Vec::new(), None);
        while let [glyph, rest @ ..] = glyphs {
            glyphs = rest;
            if let [second, rest @ ..] = rest
                && let Some(byte) = self.ligature([*glyph, *second])
            {
                glyphs = rest;
                bytes.push(byte);
            } else if let Some(byte) = self.byte(*glyph) {
                bytes.push(byte);
            } else if japanese {
                bytes.push(self.shared_kana(*glyph)?);
            } else {
                change = Some(NameChange::Respelled);
                bytes.push(self.nearest(*glyph)?);
            }
        }
        let room = if japanese { JAPANESE_LENGTH } else { room };
        if bytes.len() > room {
            bytes.truncate(room);
            change = Some(NameChange::Cut);
        }
        Some((Name::gen2(&bytes, self.language), change))
    }

    fn charset(self) -> &'static Charset {
        Name::gen2(&[], self.language).charset()
    }

    fn byte(self, glyph: Glyph) -> Option<u8> {
        let charset = self.charset();
        let mut showing = (0..=u8::MAX).filter(|&byte| charset.glyph(byte) == glyph);
        let first = showing.next().filter(|_| !glyph.is_none())?;
        // Generation 1 has other tiles at the European letters' bytes, so only the old byte is right there.
        let old = Some(first).filter(|_| self.returning);
        let drawn =
            (self.draws(first).then_some(first)).or_else(|| showing.find(|&byte| self.draws(byte)));
        if self.generation_1 {
            old.or(drawn)
        } else {
            drawn.or(old)
        }
    }

    /// Whether the tile is in the font that every screen of the game has.
    fn draws(self, byte: u8) -> bool {
        match (byte, self.language) {
            (_, Language::Japanese) => true,
            (0x7F..=0xB9 | 0xE0..=0xE3 | 0xE6..=0xE8 | 0xEF.., _) => true,
            (..0x7F, _) | (_, Language::Korean) => false,
            _ if self.generation_1 => false,
            (0xC0..=0xC5 | 0xD0..=0xD6 | 0xE9.., _) => true,
            (_, language) => language != Language::English,
        }
    }

    /// The one tile for an apostrophe and the letter beside it.
    fn ligature(self, pair: [Glyph; 2]) -> Option<u8> {
        if !pair.contains(&Glyph::of('’')) {
            return None;
        }
        let charset = self.charset();
        (0..=u8::MAX).find(|&byte| charset.glyph(byte).halves() == Some(pair) && self.draws(byte))
    }

    fn shared_kana(self, hiragana: Glyph) -> Option<u8> {
        let letter = u32::from(hiragana.chars().next()?) + KANA_DISTANCE;
        let katakana = Glyph::of(char::from_u32(letter)?);
        self.byte(katakana)
            .filter(|_| katakana.hiragana_twin() == Some(hiragana))
    }

    fn nearest(self, glyph: Glyph) -> Option<u8> {
        let mut letters = NEAREST.chars().map(Glyph::of);
        let mut pairs = core::iter::from_fn(|| letters.next().zip(letters.next()));
        let pair = pairs.find(|&(missing, _)| missing == glyph);
        self.byte(pair.map_or(Glyph::of('?'), |(_, stand_in)| stand_in))
    }
}
