//! A proportional one-bit font for Western languages and kana.
//!
//! A cell has 11 rows: two for accents, seven for capitals and two for descenders.

/// Rows in a glyph's cell.
pub const HEIGHT: usize = 11;

/// The picture of one character.
#[derive(Debug, PartialEq, Eq)]
#[repr(C, align(4))] // So that it is drawn from three words.
pub struct Glyph {
    /// From the top down; bit 0 is the leftmost pixel.
    pub rows: [u8; HEIGHT],
    /// Pixels from this character's left edge to the next one's, spacing included.
    pub advance: u8,
}

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// The glyph for `character`, or a box if the font has none.
#[inline]
pub fn glyph(character: char) -> &'static Glyph {
    find(character).unwrap_or(&UNKNOWN)
}

/// Whether the font has a glyph for `character`.
pub fn covers(character: char) -> bool {
    find(character).is_some()
}

/// In pixels, with the space after the last character.
pub fn text_width(text: &str) -> i32 {
    text.chars()
        .map(|letter| i32::from(glyph(letter).advance))
        .sum()
}

/// Breaks text into lines no wider than `width`, at spaces and at `\n`.
pub fn wrap(text: &str, width: i32) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest.take()?;
        let (mut used, mut last_space) = (0, None);
        for (at, letter) in text.char_indices() {
            if matches!(letter, ' ' | '\n') {
                last_space = Some(at);
            }
            used += i32::from(glyph(letter).advance);
            if let Some(end) = last_space.filter(|_| letter == '\n' || used > width + 1) {
                rest = Some(&text[end + 1..]);
                return Some(&text[..end]);
            }
        }
        Some(text)
    })
}

#[inline]
fn find(character: char) -> Option<&'static Glyph> {
    let code = character as usize;
    ASCII
        .get(code.wrapping_sub(' ' as usize))
        .or_else(|| find_beyond_ascii(code))
}

fn find_beyond_ascii(code: usize) -> Option<&'static Glyph> {
    const FULL_WIDTH_SPACE: usize = 0xFF00;
    ASCII.get(code.wrapping_sub(FULL_WIDTH_SPACE)).or_else(|| {
        let code = u16::try_from(code).ok()?;
        let place = OTHERS.binary_search_by_key(&code, |entry| entry.0).ok()?;
        Some(&OTHERS[place].1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters() -> impl Iterator<Item = char> + Clone {
        ('!'..='~')
            .chain("ÀÁÂÄÇÈÉÊËÌÍÎÏÒÓÔÖŒÙÚÛÜÑßàáâäçèéêëìíîïòóôöœùúûüñ".chars())
            .chain('ぁ'..='ゔ')
            .chain('ァ'..='ヶ')
    }

    #[test]
    fn covers_what_names_and_screens_use() {
        let signs = "♂♀…×★▶◀▲▼→←↑↓✓✗•·¥½¼–“”‘’«»¡¿ºª 　。、「」『』・ー円！？／";
        for character in letters().chain(signs.chars()) {
            assert!(covers(character), "{character}");
        }
    }

    #[test]
    fn letters_can_be_told_apart() {
        for (place, a) in letters().enumerate() {
            for b in letters().skip(place + 1) {
                // These three pairs look alike in print too.
                let twins = matches!((a, b), ('へ', 'ヘ') | ('べ', 'ベ') | ('ぺ', 'ペ'));
                assert!(twins || glyph(a) != glyph(b), "{a} and {b}");
            }
        }
    }

    #[test]
    fn text_wraps_at_spaces_and_line_breaks() {
        let lines = wrap("one two three\nfour", text_width("one two"));
        assert!(lines.eq(["one two", "three", "four"]));
    }

    #[test]
    fn full_width_latin_shares_the_ascii_glyphs() {
        assert_eq!(glyph('Ａ'), glyph('A'));
        assert_eq!(glyph('９'), glyph('9'));
    }

    #[test]
    fn anything_else_is_a_box() {
        for character in ['\0', '\n', '\u{7F}', '漢', '\u{10041}'] {
            assert!(!covers(character));
            assert_eq!(glyph(character), &UNKNOWN);
        }
    }
}
