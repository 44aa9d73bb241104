//! Reads the saves of Red, Blue and Yellow, and `.pk1` files. Nothing here writes one.
//!
//! The offsets are from pret's disassemblies and PKHeX.

use alloc::vec::Vec;
use core::fmt;

use pokemon::{Language, Name, Pk1};

use crate::gen2::list::{List, PARTY_CAPACITY};
use crate::gen2::{Place, Region, cartridge_memory, sum};

/// The summed bytes start here, with the trainer's name. The Pokédex follows it.
const DATA: usize = 0x2598;
/// One bit for each of the 151 species: the caught flags, then the seen flags.
const POKEDEX_SIZE: usize = 19;
const BOX_BANKS: [usize; 2] = [0x4000, 0x6000];
/// Set in the current box's number once the player has changed box. Until then the numbered boxes
/// hold whatever the memory did.
const BOXES_IN_USE: u8 = 0x80;

struct Layout {
    region: Region,
    checksum: usize,
    trainer_id: usize,
    current_box: usize,
    day_care: usize,
    party: usize,
    /// The current box is only here; its numbered place is marked empty.
    open_box: usize,
    box_stride: usize,
    boxes_per_bank: usize,
}

static LAYOUTS: [Layout; 2] = [
    Layout {
        region: Region::Western,
        checksum: 0x3523,
        trainer_id: 0x2605,
        current_box: 0x284C,
        day_care: 0x2CF4,
        party: 0x2F2C,
        open_box: 0x30C0,
        box_stride: 0x462,
        boxes_per_bank: 6,
    },
    Layout {
        region: Region::Japanese,
        checksum: 0x3594,
        trainer_id: 0x25FB,
        current_box: 0x2842,
        day_care: 0x2CA7,
        party: 0x2ED5,
        open_box: 0x302D,
        box_stride: 0x566,
        boxes_per_bank: 4,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    pub pokemon: Pk1,
    /// False if the list names another species than the record, so that one of them is damaged.
    pub agrees_with_list: bool,
}

/// Why a file is not a usable Generation 1 save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    Unrecognised,
    /// It has a party and a box, but its checksum is wrong.
    Damaged,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unrecognised => "This is not a Generation 1 save. An in-game save is needed.",
            Self::Damaged => {
                "This Generation 1 save is damaged: it does not pass its checksum. \
                 Dump the cartridge again, or use an older copy."
            }
        })
    }
}

impl core::error::Error for Error {}

/// What a save holds. It does not say which of the games made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    pub region: Region,
    pub trainer_name: Name,
    pub trainer_id: u16,
    pub box_count: usize,
    /// Counted from 1.
    pub current_box: usize,
    /// How many species the Pokédex marks as seen.
    pub pokedex_seen: u32,
    pub pokedex_caught: u32,
    /// The party, then the boxes in order.
    pub entries: Vec<Entry>,
    pub day_care: Option<Pk1>,
    /// The numbers of the boxes whose list is damaged. Nothing is read from them.
    pub damaged_boxes: Vec<usize>,
}

impl Save {
    /// Reads a file that starts with a save. `western` is the language to assume unless it is Japanese.
    ///
    /// The checksum has only eight bits, so try [`gen2::Save`](crate::gen2::Save) first.
    pub fn read(file: &[u8], western: Language) -> Result<Self, Error> {
        let memory = cartridge_memory(file).ok_or(Error::Unrecognised)?;
        let mut error = Error::Unrecognised;
        for layout in &LAYOUTS {
            if let Some(save) = Self::decode(memory, layout, western) {
                if !sum(&memory[DATA..layout.checksum]) as u8 == memory[layout.checksum] {
                    return Ok(save);
                }
                error = Error::Damaged;
            }
        }
        Err(error)
    }

    fn decode(memory: &[u8], layout: &Layout, western: Language) -> Option<Self> {
        let region = layout.region;
        let (language, name_size) = (region.language(western), region.name_size());
        let storage_box =
            |at: usize| List::new(&memory[at..], region.box_size(), Pk1::SIZE, region);
        let party = &memory[layout.party..];
        let party = List::new(party, PARTY_CAPACITY, Pk1::PARTY_SIZE, region)?;
        let box_count = BOX_BANKS.len() * layout.boxes_per_bank;
        let current = usize::from(memory[layout.current_box] & !BOXES_IN_USE);
        storage_box(layout.open_box).filter(|_| current < box_count)?;

        let species_marked = |at: usize| {
            let flags = memory[at..][..POKEDEX_SIZE].iter();
            flags.map(|byte| byte.count_ones()).sum()
        };
        let mut save = Self {
            region,
            trainer_name: Name::gen2(&memory[DATA..][..name_size], language),
            trainer_id: u16::from_be_bytes(*memory[layout.trainer_id..].first_chunk()?),
            box_count,
            current_box: current + 1,
            pokedex_seen: species_marked(DATA + name_size + POKEDEX_SIZE),
            pokedex_caught: species_marked(DATA + name_size),
            entries: Vec::new(),
            day_care: day_care(&memory[layout.day_care..], name_size, language),
            damaged_boxes: Vec::new(),
        };
        save.add(None, &party, language);
        for index in 0..box_count {
            let at = if index == current {
                layout.open_box
            } else if memory[layout.current_box] & BOXES_IN_USE != 0 {
                BOX_BANKS[index / layout.boxes_per_bank]
                    + index % layout.boxes_per_bank * layout.box_stride
            } else {
                continue;
            };
            match storage_box(at) {
                Some(list) => save.add(Some(index + 1), &list, language),
                None => save.damaged_boxes.push(index + 1),
            }
        }
        Some(save)
    }

    fn add(&mut self, box_number: Option<usize>, list: &List, language: Language) {
        for (number, (pokemon, agrees_with_list)) in (1..).zip(entries(list, language)) {
            self.entries.push(Entry {
                place: Place { box_number, number },
                pokemon,
                agrees_with_list,
            });
        }
    }
}

/// Reads a `.pk1` file: 69 bytes, or 59 if Japanese. `western` is as for [`Save::read`].
pub fn read_pk1(file: &[u8], western: Language) -> Option<Pk1> {
    let region = match file.len() {
        69 => Region::Western,
        59 => Region::Japanese,
        _ => return None,
    };
    let list = List::new(file, 1, Pk1::PARTY_SIZE, region)?;
    let (pk1, agrees) = entries(&list, region.language(western)).next()?;
    agrees.then_some(pk1)
}

/// Each Pokémon, and whether the species list agrees with its record.
fn entries(list: &List, language: Language) -> impl Iterator<Item = (Pk1, bool)> {
    list.rows().map(move |row| {
        let pk1 = Pk1::new(row.record, row.ot_name, row.nickname, language);
        (pk1, row.listed == pk1.species_index())
    })
}

/// A flag, the nickname, the OT's name and a record, which stays behind when it is taken out.
fn day_care(bytes: &[u8], name_size: usize, language: Language) -> Option<Pk1> {
    let (&in_use, rest) = bytes.split_first()?;
    let (nickname, rest) = rest.split_at_checked(name_size)?;
    let (ot_name, rest) = rest.split_at_checked(name_size)?;
    let record = rest.first_chunk()?;
    (in_use != 0).then(|| Pk1::new(record, ot_name, nickname, language))
}
