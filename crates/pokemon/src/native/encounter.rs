//! Where a species that cannot hatch is said to have been caught, and which states of a generator
//! could have made it there. The figures are from pret's disassemblies and PKHeX.

use dex::Species;

use super::generator::{COLOSSEUM, GBA, Generator, draw};
use crate::convert::FATEFUL_ENCOUNTER;
use crate::pk3::unown_letter;

const EMERALD: u8 = 3;
pub const FIRE_RED: u8 = 4;
const GAMECUBE: u8 = 15;
/// Every purified Shadow Pokémon has it.
const NATIONAL_RIBBON: u32 = 1 << 24;

const FIRST_CHAMBER: u8 = 188;
/// The letter in each slot of each Tanoby chamber.
static CHAMBERS: [&[u8; 12]; 7] = [
    b"AAAAAAAAAAA?",
    b"CCCDDDHHHUUO",
    b"NNNNSSSSIIEE",
    b"PPLLJJRRRQQQ",
    b"YYTTGGGFFFKK",
    b"VVVWWWXXMMBB",
    b"ZZZZZZZZZZZ!",
];
/// A draw, modulo 100, picks the first slot whose bound exceeds it.
static SLOT_BOUNDS: [u8; 12] = [20, 40, 50, 60, 70, 80, 85, 90, 94, 98, 99, 100];
const DITTO_SLOTS: u16 = 1 << 3 | 1 << 8 | 1 << 10;
/// How many personalities a game is taken to have thrown away at most.
const MOST_DISCARDED: u8 = 63;

/// How a game draws the Pokémon. A set of slots has a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequence {
    Static,
    Wild { slots: u16 },
    Unown { slots: u16, letter: u8 },
    Colosseum,
}

#[derive(Clone, Copy)]
pub struct Encounter {
    pub game: u8,
    pub place: u8,
    pub level: u8,
    pub ribbons: u32,
    pub sequence: Sequence,
}

impl Encounter {
    /// `letter` is Unown's, from 0.
    pub fn of(species: Species, letter: u8) -> Option<Self> {
        use Sequence::*;
        let (game, place, level, ribbons, sequence) = match species {
            Species::Articuno => (FIRE_RED, 139, 50, 0, Static),
            Species::Zapdos => (FIRE_RED, 142, 50, 0, Static),
            Species::Moltres => (FIRE_RED, 175, 50, 0, Static),
            Species::Mewtwo => (FIRE_RED, 141, 70, 0, Static),
            Species::Lugia | Species::HoOh => (FIRE_RED, 174, 70, FATEFUL_ENCOUNTER, Static),
            Species::Mew => (EMERALD, 201, 30, FATEFUL_ENCOUNTER, Static),
            Species::Raikou => (GAMECUBE, 113, 40, NATIONAL_RIBBON, Colosseum),
            Species::Entei => (GAMECUBE, 106, 40, NATIONAL_RIBBON, Colosseum),
            Species::Suicune => (GAMECUBE, 110, 40, NATIONAL_RIBBON, Colosseum),
            Species::Ditto => (FIRE_RED, 114, 23, 0, Wild { slots: DITTO_SLOTS }),
            Species::Unown => {
                let (place, slots) = chamber(letter)?;
                (FIRE_RED, place, 25, 0, Unown { slots, letter })
            }
            _ => return None,
        };
        Some(Self {
            game,
            place,
            level,
            ribbons,
            sequence,
        })
    }
}

/// The chamber that has this letter, and its slots there.
fn chamber(letter: u8) -> Option<(u8, u16)> {
    (FIRST_CHAMBER..).zip(CHAMBERS).find_map(|(place, slots)| {
        let has = |slot: &u8| u16::from(*slot == b'A' + letter);
        let slots = slots.iter().rfold(0, |bits, slot| bits << 1 | has(slot));
        (slots != 0).then_some((place, slots))
    })
}

impl Sequence {
    pub fn generator(self) -> &'static Generator {
        match self {
            Self::Colosseum => &COLOSSEUM,
            _ => &GBA,
        }
    }

    /// The personality that goes with the IVs that `state` starts to draw, if the game can get there.
    pub fn personality(self, state: u32) -> Option<u32> {
        if self == Self::Colosseum {
            let high = COLOSSEUM.next(COLOSSEUM.next(COLOSSEUM.next(state)));
            return Some(joined(high, COLOSSEUM.next(high)));
        }
        let second = GBA.previous(state);
        let first = GBA.previous(second);
        let before = GBA.previous(first);
        match self {
            Self::Wild { slots } => {
                Some(joined(second, first)).filter(|&made| is_wild(before, nature(made), slots))
            }
            Self::Unown { slots, letter } => Some(joined(first, second))
                .filter(|&made| unown_letter(made) == letter && is_unown(before, letter, slots)),
            _ => Some(joined(second, first)),
        }
    }
}

/// Whether slot, level and nature were drawn, and then only personalities of other natures, up to `state`.
fn is_wild(mut state: u32, wanted: u16, slots: u16) -> bool {
    for _ in 0..=MOST_DISCARDED {
        let earlier = GBA.previous(state);
        let earliest = GBA.previous(earlier);
        if draw(state) % 25 == wanted && picks(earliest, slots) {
            return true;
        }
        if nature(joined(state, earlier)) == wanted {
            break;
        }
        state = earliest;
    }
    false
}

/// Whether slot and level were drawn, and then only personalities of other letters, up to `state`.
fn is_unown(mut state: u32, letter: u8, slots: u16) -> bool {
    for _ in 0..=MOST_DISCARDED {
        let earlier = GBA.previous(state);
        if picks(earlier, slots) {
            return true;
        }
        if unown_letter(joined(earlier, state)) == letter {
            break;
        }
        state = GBA.previous(earlier);
    }
    false
}

fn picks(state: u32, slots: u16) -> bool {
    let roll = (draw(state) % 100) as u8;
    let slot = SLOT_BOUNDS.iter().take_while(|&&bound| bound <= roll);
    slots >> slot.count() & 1 != 0
}

const fn joined(high: u32, low: u32) -> u32 {
    high & 0xFFFF_0000 | low >> 16
}

/// `personality % 25` by halves, which the GBA can do without dividing.
const fn nature(personality: u32) -> u16 {
    const CARRY: u16 = (0x1_0000 % 25) as u16;
    (draw(personality) % 25 * CARRY + personality as u16 % 25) % 25
}
