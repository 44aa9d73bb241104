//! Reads the font's text sources and composes its accented and voiced letters.

use std::collections::BTreeMap;
use std::fmt::Write;

const SOURCES: [&str; 3] = [
    include_str!("../../../gfx/font/latin.txt"),
    include_str!("../../../gfx/font/symbols.txt"),
    include_str!("../../../gfx/font/kana.txt"),
];

/// A combining mark, the letters that take it, and what they become.
const MARKS: [(char, &str, &str); 9] = [
    ('\u{300}', "AEIOUaeıou", "ÀÈÌÒÙàèìòù"),
    ('\u{301}', "AEIOUaeıou", "ÁÉÍÓÚáéíóú"),
    ('\u{302}', "AEIOUaeıou", "ÂÊÎÔÛâêîôû"),
    ('\u{303}', "ANOano", "ÃÑÕãñõ"),
    ('\u{308}', "AEIOUaeıou", "ÄËÏÖÜäëïöü"),
    (
        '\u{3099}',
        "かきくけこさしすせそたちつてとはひふへほう",
        "がぎぐげござじずぜぞだぢづでどばびぶべぼゔ",
    ),
    (
        '\u{3099}',
        "カキクケコサシスセソタチツテトハヒフヘホウ",
        "ガギグゲゴザジズゼゾダヂヅデドバビブベボヴ",
    ),
    ('\u{309A}', "はひふへほ", "ぱぴぷぺぽ"),
    ('\u{309A}', "ハヒフヘホ", "パピプペポ"),
];

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    width: u8,
    rows: [u8; 11],
}

pub type Font = BTreeMap<char, Glyph>;

pub fn load() -> Font {
    let mut font = Font::new();
    for source in SOURCES {
        parse(source, &mut font);
    }
    for (mark, bases, composed) in MARKS {
        for (base, letter) in bases.chars().zip(composed.chars()) {
            font.insert(letter, accent(font[&base], font[&mark], base));
        }
    }
    font
}

/// Adds the bands of glyphs in `source` to `font`.
fn parse(source: &str, font: &mut Font) {
    let mut band = Vec::new();
    let mut row = 0;
    for line in source.lines() {
        if line.is_empty() || line.starts_with(';') {
            continue;
        }
        if let Some(header) = line.strip_prefix('@') {
            let mut words = header.split(' ');
            row = words
                .next()
                .and_then(|word| word.parse().ok())
                .unwrap_or_else(|| panic!("font band without a row number: {line}"));
            band = words.map(character).collect();
            continue;
        }
        let cells: Vec<&str> = line.split(' ').collect();
        assert_eq!(cells.len(), band.len(), "glyphs in row {row} of {band:?}");
        for (letter, cell) in band.iter().zip(cells) {
            let width = cell.len() as u8;
            let glyph = font.entry(*letter).or_insert(Glyph {
                width,
                ..Glyph::default()
            });
            assert_eq!(glyph.width, width, "width of row {row} of {letter}");
            glyph.rows[row] = cell
                .bytes()
                .rfold(0, |bits, dot| bits << 1 | u8::from(dot == b'#'));
        }
        row += 1;
    }
}

fn character(word: &str) -> char {
    match word.strip_prefix("U+") {
        Some(hex) => u32::from_str_radix(hex, 16).ok().and_then(char::from_u32),
        None => word.parse().ok(),
    }
    .unwrap_or_else(|| panic!("{word:?} is neither one character nor U+ and a code point"))
}

fn accent(mut glyph: Glyph, mark: Glyph, base: char) -> Glyph {
    let top = if base.is_uppercase() {
        // A capital gives up one repeated row, so that the mark does not touch it.
        let repeated = (3..9).rfind(|&row| glyph.rows[row] == glyph.rows[row - 1]);
        glyph.rows[2..=repeated.unwrap_or(8)].rotate_right(1);
        glyph.rows[2] = 0;
        0
    } else {
        usize::from(base.is_lowercase())
    };
    let shift = (glyph.width - mark.width).div_ceil(2);
    for row in 0..3 {
        glyph.rows[top + row] |= mark.rows[row] << shift;
    }
    glyph
}

/// The font as Rust tables: ASCII by position, the rest sorted for a binary search.
pub fn tables(font: &Font) -> String {
    let literal = |glyph: &Glyph| {
        let (advance, rows) = (glyph.width + 1, glyph.rows);
        format!("Glyph {{ advance: {advance}, rows: {rows:?} }}")
    };
    let mut code = String::from("static ASCII: [Glyph; 95] = [");
    for letter in ' '..='~' {
        writeln!(code, "{},", literal(&font[&letter])).unwrap();
    }
    let others = font.range('\u{80}'..char::REPLACEMENT_CHARACTER);
    let count = others.clone().count();
    writeln!(code, "];\nstatic OTHERS: [(u16, Glyph); {count}] = [").unwrap();
    for (letter, glyph) in others {
        writeln!(code, "({}, {}),", *letter as u32, literal(glyph)).unwrap();
    }
    let unknown = literal(&font[&char::REPLACEMENT_CHARACTER]);
    writeln!(code, "];\nstatic UNKNOWN: Glyph = {unknown};").unwrap();
    code
}
