//! What tells two records apart, in a player's words.

use core::{fmt, ops::Range};

use pokemon::{Language, Pk3, native};

const NAMES: [&str; 11] = [
    "being an egg",
    "level",
    "experience",
    "nickname",
    "trainer",
    "moves",
    "held item",
    "EVs",
    "IVs",
    "friendship",
    "small details",
];

/// In a decrypted record: personality and IDs, markings, and the four parts. Left out are a flag
/// that editors differ on, the language, and the names, whose fields have leftovers after their end.
const EXACT: [Range<usize>; 3] = [0x00..0x08, 0x1B..0x1C, 0x20..0x50];

/// What differs between two Pokémon. It shows as a list: "level, moves and held item".
///
/// Two Western languages count as one, since a Game Boy game does not say which is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Differences(u16);

impl Differences {
    pub fn between(a: &Pk3, b: &Pk3) -> Self {
        let same_level = a.experience() == b.experience() || a.level() == b.level();
        let named: [bool; NAMES.len() - 1] = [
            a.is_egg() != b.is_egg(),
            !same_level,
            same_level && a.experience() != b.experience(),
            a.is_egg() == b.is_egg() && a.nickname() != b.nickname(),
            a.is_egg() == b.is_egg() && a.ot_name() != b.ot_name(),
            a.move_numbers() != b.move_numbers(),
            a.item_index() != b.item_index(),
            a.evs() != b.evs(),
            a.ivs() != b.ivs(),
            a.friendship() != b.friendship(),
        ];
        let bits = named
            .iter()
            .rev()
            .fold(0, |bits, &differs| bits << 1 | u16::from(differs));
        if bits != 0 {
            return Self(bits);
        }
        let is_japanese = |pokemon: &Pk3| pokemon.language() == Some(Language::Japanese);
        let (a_bytes, b_bytes) = (a.to_decrypted(), b.to_decrypted());
        let details = is_japanese(a) != is_japanese(b)
            || (EXACT.into_iter()).any(|range| a_bytes[range.clone()] != b_bytes[range]);
        Self(u16::from(details) << named.len())
    }

    /// If the two come from one Game Boy Pokémon by different methods, what differs besides.
    pub fn across_methods(a: &Pk3, b: &Pk3, pause: &mut dyn FnMut()) -> Option<Self> {
        [(a, b), (b, a)].into_iter().find_map(|(faithful, other)| {
            let alike = native::convert_like(faithful, other, pause)?;
            Some(Self::between(&alike, other))
        })
    }

    /// Whether the two are the same in content.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        for (bit, name) in NAMES.iter().enumerate() {
            if self.0 >> bit & 1 != 0 {
                f.write_str(name)?;
                f.write_str(match (self.0 >> (bit + 1)).count_ones() {
                    0 => "",
                    1 => " and ",
                    _ => ", ",
                })?;
            }
        }
        Ok(())
    }
}
