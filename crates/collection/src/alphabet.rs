//! The order of names: signs and digits, A to Z, then kana. Case, accents and the kind of kana do not count.

const LETTERS: usize = 10;
const HIRAGANA: u32 = 'ぁ' as u32;
const KATAKANA: u32 = 'ァ' as u32;
const FIRST_KANA: u8 = 0x80;
const LONG_VOWEL: u8 = 0xF0;
/// Stands for everything before A.
const SIGN: u8 = b'#';

/// A name as it is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling([u8; LETTERS]);

impl Spelling {
    pub fn of(name: impl Iterator<Item = char>) -> Self {
        let mut letters = [0; LETTERS];
        for (to, letter) in letters.iter_mut().zip(name) {
            *to = rank(letter);
        }
        Self(letters)
    }

    /// Numbers that sort as the names do.
    pub fn key(self) -> (u64, u16) {
        let [head @ .., ninth, tenth] = self.0;
        (u64::from_be_bytes(head), u16::from_be_bytes([ninth, tenth]))
    }

    pub fn initial(self) -> char {
        letter(if self.0[0] < b'A' { SIGN } else { self.0[0] })
    }

    /// What follows the initial, in small letters.
    pub fn rest(&self) -> impl Iterator<Item = char> {
        let ranks = self.0[1..].iter().take_while(|&&rank| rank != 0);
        ranks.map(|&rank| letter(rank).to_ascii_lowercase())
    }
}

fn rank(letter: char) -> u8 {
    const FULL_WIDTH: u32 = 'Ａ' as u32 - 'A' as u32;
    match letter {
        'A'..='Z' | '0'..='9' | ' ' => letter as u8,
        'a'..='z' => (letter as u8).to_ascii_uppercase(),
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '０'..='９' => {
            ((letter as u32 - FULL_WIDTH) as u8).to_ascii_uppercase()
        }
        'ぁ'..='ゖ' => FIRST_KANA + (letter as u32 - HIRAGANA) as u8,
        'ァ'..='ヶ' => FIRST_KANA + (letter as u32 - KATAKANA) as u8,
        'ー' => LONG_VOWEL,
        'À'..='Å' | 'à'..='å' => b'A',
        'Ç' | 'ç' => b'C',
        'È'..='Ë' | 'è'..='ë' => b'E',
        'Ì'..='Ï' | 'ì'..='ï' => b'I',
        'Ñ' | 'ñ' => b'N',
        'Ò'..='Ö' | 'ò'..='ö' | 'Œ' | 'œ' => b'O',
        'ß' => b'S',
        'Ù'..='Ü' | 'ù'..='ü' => b'U',
        _ => SIGN,
    }
}

fn letter(rank: u8) -> char {
    match rank {
        LONG_VOWEL => 'ー',
        FIRST_KANA.. => char::from_u32(KATAKANA + u32::from(rank - FIRST_KANA)).unwrap_or('#'),
        _ => rank.into(),
    }
}
