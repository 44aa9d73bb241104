//! What a cartridge's header says it is. Flash commands would damage most other games' saves, so
//! this decides whether any may be sent. The layout is from GBATEK.

use core::fmt::{self, Write};

use crate::gen3::Game;

/// Where the identifying part of the header starts in a ROM.
pub const HEADER_OFFSET: usize = 0xA0;
/// Title, game code, maker, a fixed byte, version and checksum.
pub type Header = [u8; 32];
/// The game code in Frontier Link's own header, and the one that its first release had.
const OWN_CODES: [[u8; 4]; 2] = [*b"4FLX", *b"CFLX"];

const TITLE_SIZE: usize = 12;
const FIXED_BYTE: (usize, u8) = (0x12, 0x96);
const CHECKSUM: usize = 0x1D;

const GAMES: [(&[u8; 3], &str, Game); 5] = [
    (b"AXV", "Ruby", Game::RubySapphire),
    (b"AXP", "Sapphire", Game::RubySapphire),
    (b"BPE", "Emerald", Game::Emerald),
    (b"BPR", "FireRed", Game::FireRedLeafGreen),
    (b"BPG", "LeafGreen", Game::FireRedLeafGreen),
];

const LANGUAGES: [(u8, &str); 6] = [
    (b'E', "English"),
    (b'J', "Japanese"),
    (b'F', "French"),
    (b'D', "German"),
    (b'I', "Italian"),
    (b'S', "Spanish"),
];

/// What is in the cartridge slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inserted {
    Nothing,
    /// Something answers, but not with a header: dirty contacts, or a cartridge half in.
    Unreadable,
    FrontierLink,
    Pokemon(Retail),
    Other(Title),
}

/// One of the five games that Pokémon can be sent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retail {
    pub name: &'static str,
    pub language: &'static str,
    /// The kind of save that it makes.
    pub game: Game,
}

/// A header's title and game code, which show as printable text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title([u8; TITLE_SIZE], [u8; 4]);

impl Inserted {
    pub fn from_header(header: &Header) -> Self {
        if is_open_bus(header) {
            return Self::Nothing;
        }
        let sum = header[..=CHECKSUM]
            .iter()
            .copied()
            .fold(0x19, u8::wrapping_add);
        if header[FIXED_BYTE.0] != FIXED_BYTE.1 || sum != 0 {
            return Self::Unreadable;
        }
        let code = core::array::from_fn(|at| header[TITLE_SIZE + at]);
        match Retail::from_code(code) {
            Some(retail) => Self::Pokemon(retail),
            None if OWN_CODES.contains(&code) => Self::FrontierLink,
            None => Self::Other(Title(core::array::from_fn(|at| header[at]), code)),
        }
    }
}

impl Retail {
    fn from_code([game @ .., language]: [u8; 4]) -> Option<Self> {
        let &(_, name, game) = GAMES.iter().find(|known| *known.0 == game)?;
        let &(_, language) = LANGUAGES.iter().find(|known| known.0 == language)?;
        Some(Self {
            name,
            language,
            game,
        })
    }
}

/// With nothing to drive it, the bus gives back each halfword's own address, or one level throughout.
fn is_open_bus(header: &Header) -> bool {
    let mut halfwords = header.as_chunks().0.iter().zip(HEADER_OFFSET as u16 / 2..);
    halfwords.all(|(&bytes, address)| u16::from_le_bytes(bytes) == address)
        || header.iter().all(|&byte| byte == header[0])
}

impl fmt::Display for Inserted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("None"),
            Self::Unreadable => f.write_str("Unreadable"),
            Self::FrontierLink => f.write_str("Frontier Link"),
            Self::Pokemon(retail) => write!(f, "{} ({})", retail.name, retail.language),
            Self::Other(title) => title.fmt(f),
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let title = self.0.iter().take_while(|&&byte| byte != 0);
        let mut bytes = title.chain(b" (").chain(&self.1).chain(b")");
        bytes.try_for_each(|&byte| match byte {
            b' '..=b'~' => f.write_char(byte.into()),
            _ => f.write_char('?'),
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    const FIRE_RED: &Header = b"POKEMON FIREBPRE01\x96\0\0\0\0\0\0\0\0\0\0\x68\0\0";

    fn named(title_and_code: &[u8; 16]) -> Inserted {
        let sum = |bytes: &[u8]| bytes[..16].iter().copied().fold(0, u8::wrapping_add);
        let mut header = *FIRE_RED;
        header[..16].copy_from_slice(title_and_code);
        header[CHECKSUM] = header[CHECKSUM]
            .wrapping_add(sum(FIRE_RED))
            .wrapping_sub(sum(title_and_code));
        Inserted::from_header(&header)
    }

    #[test]
    fn games_are_told_by_their_code() {
        for (header, shown, is_pokemon) in [
            (b"POKEMON FIREBPRE", "FireRed (English)", true),
            (b"POKEMON LEAFBPGD", "LeafGreen (German)", true),
            (b"POKEMON RUBYAXVJ", "Ruby (Japanese)", true),
            (b"POKEMON SAPPAXPF", "Sapphire (French)", true),
            (b"POKEMON EMERBPES", "Emerald (Spanish)", true),
            (b"POKEMON PINBBPPE", "POKEMON PINB (BPPE)", false),
            (b"FRONTIERLINK4FLX", "Frontier Link", false),
            (b"FRONTIERLINKCFLX", "Frontier Link", false),
            (b"A\x1B\xFF\0\0\0\0\0\0\0\0\0BPR\0", "A?? (BPR?)", false),
        ] {
            let inserted = named(header);
            assert_eq!(inserted.to_string(), shown);
            assert_eq!(matches!(inserted, Inserted::Pokemon(_)), is_pokemon);
        }
    }

    #[test]
    fn any_wrong_bit_makes_a_header_unreadable() {
        for bit in 0..8 * (CHECKSUM + 1) {
            let mut header = *FIRE_RED;
            header[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(Inserted::from_header(&header), Inserted::Unreadable);
        }
    }

    #[test]
    fn an_open_bus_is_an_empty_slot() {
        let addresses =
            core::array::from_fn(|at| if at % 2 == 0 { 0x50 + at as u8 / 2 } else { 0 });
        for header in [addresses, [0; 32], [0xFF; 32]] {
            assert_eq!(Inserted::from_header(&header), Inserted::Nothing);
        }
    }
}
