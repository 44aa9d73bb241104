//! The saves of Gold, Silver and Crystal, and `.pk2` files.

mod day_care;
mod layout;
pub(crate) mod list;
mod write;

use alloc::vec::Vec;
use core::{fmt, ops::Range};

use pokemon::{Language, Name, Pk2};

use layout::{
    BOX_NAMES_DISTANCE, CLOSING_MARK, DATA, LAYOUTS, Layout, OPENING_MARK, POKEDEX_SIZE,
    TRAINER_NAME,
};
use list::List;
pub use write::{Editor, write_pk2};

const SIZE: usize = 0x8000;
/// Japanese Crystal has twice the memory, and some tools pad every save to that.
const LARGE_SIZE: usize = 2 * SIZE;
/// Nintendo Switch Online's header holds a version string, so its length varies around 136 bytes.
const LONGEST_HEADER: usize = 256;

/// A save does not tell Gold from Silver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    GoldSilver,
    Crystal,
}

/// All that a file says of its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Western,
    Japanese,
    Korean,
}

impl Region {
    pub(crate) fn language(self, western: Language) -> Language {
        match self {
            Self::Western => western,
            Self::Japanese => Language::Japanese,
            Self::Korean => Language::Korean,
        }
    }
}

/// Where a save holds a Pokémon, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` for the party.
    pub box_number: Option<usize>,
    pub number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    pub pokemon: Pk2,
    /// False if the list names another species than the record, so that one of them is damaged.
    pub agrees_with_list: bool,
}

/// Why a file is not a usable Generation 2 save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// It is too short, or has none of a save's marks.
    Unrecognised,
    /// Neither the main copy nor the backup is whole.
    Damaged,
    /// It may be for [`gen1::Save`](crate::gen1::Save) to read.
    Generation1,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unrecognised => "This is not a Generation 2 save. An in-game save is needed.",
            Self::Damaged => {
                "This Generation 2 save is damaged: neither it nor its built-in backup passes its checksum. \
                 Dump the cartridge again, or use an older copy."
            }
            Self::Generation1 => "This is a Generation 1 save (Red, Blue or Yellow).",
        })
    }
}

impl core::error::Error for Error {}

/// What a save holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    pub game: Game,
    pub region: Region,
    pub trainer_name: Name,
    pub trainer_id: u16,
    pub trainer_is_girl: bool,
    /// Counted from 1.
    pub current_box: usize,
    /// How many species the Pokédex marks as seen.
    pub pokedex_seen: u32,
    pub pokedex_caught: u32,
    /// The main copy was damaged, so the trainer and the party come from the game's backup.
    pub from_backup: bool,
    /// The party, then the boxes in order.
    pub entries: Vec<Entry>,
    /// The man's Pokémon, the lady's, and an egg that is waiting to be collected.
    pub day_care: Vec<Pk2>,
    pub box_names: Vec<Name>,
    /// The numbers of the boxes whose list is damaged. Nothing is read from them.
    pub damaged_boxes: Vec<usize>,
}

impl Save {
    /// Reads a file that starts with a save, or with a Switch Online header and a save.
    /// `western` is the language to assume unless the save is Japanese or Korean.
    pub fn read(file: &[u8], western: Language) -> Result<Self, Error> {
        let memory = cartridge_memory(file).ok_or(Error::Unrecognised)?;
        let main = LAYOUTS
            .iter()
            .filter_map(|layout| Self::decode(memory, layout, western));
        let backups = LAYOUTS.iter().filter_map(|layout| {
            let save = Self::decode(&restored(memory, layout), layout, western)?;
            Some(Self {
                from_backup: true,
                ..save
            })
        });
        // A checksum can fit two layouts; the party tells them apart.
        main.min_by_key(Self::party_faults)
            .or_else(|| backups.min_by_key(Self::party_faults))
            .ok_or_else(|| diagnosis(memory))
    }

    fn decode(memory: &[u8], layout: &Layout, western: Language) -> Option<Self> {
        let stored = u16::from_le_bytes([memory[layout.checksum], memory[layout.checksum + 1]]);
        if !is_marked(memory, layout) || sum(&memory[DATA..=layout.last_summed]) != stored {
            return None;
        }
        let region = layout.region;
        let language = region.language(western);
        let mut save = Self {
            game: layout.game,
            region,
            trainer_name: Name::gen2(&memory[TRAINER_NAME..][..region.name_size()], language),
            trainer_id: u16::from_be_bytes([memory[DATA], memory[DATA + 1]]),
            trainer_is_girl: layout.gender.and_then(|at| memory.get(at)) == Some(&1),
            current_box: usize::from(memory[layout.current_box] & 0x7F) + 1,
            pokedex_seen: species_marked(&memory[layout.pokedex + POKEDEX_SIZE..]),
            pokedex_caught: species_marked(&memory[layout.pokedex..]),
            from_backup: false,
            entries: Vec::new(),
            day_care: day_care::read(
                &memory[layout.pokedex + day_care::DISTANCE..],
                region,
                language,
            ),
            box_names: memory[layout.current_box + BOX_NAMES_DISTANCE..]
                .chunks(region.box_name_size())
                .take(region.box_count())
                .map(|name| Name::gen2(name, language))
                .collect(),
            damaged_boxes: Vec::new(),
        };
        save.add(
            None,
            &List::party(&memory[layout.party..], region)?,
            language,
        );
        // The working copy of the current box is left out: Continue overwrites it from the numbered one.
        for index in 0..region.box_count() {
            match List::storage_box(&memory[region.box_offset(index)..], region) {
                Some(list) => save.add(Some(index + 1), &list, language),
                None => save.damaged_boxes.push(index + 1),
            }
        }
        Some(save)
    }

    fn add(&mut self, box_number: Option<usize>, list: &List, language: Language) {
        for (number, (pokemon, agrees_with_list)) in (1..).zip(list.entries(language)) {
            let place = Place { box_number, number };
            self.entries.push(Entry {
                place,
                pokemon,
                agrees_with_list,
            });
        }
    }

    fn party_faults(&self) -> usize {
        let party = self
            .entries
            .iter()
            .filter(|entry| entry.place.box_number.is_none());
        party.filter(|entry| !entry.agrees_with_list).count()
    }
}

/// Reads a `.pk2` file: 73 bytes, or 63 if Japanese. `western` is as for [`Save::read`].
pub fn read_pk2(file: &[u8], western: Language) -> Option<Pk2> {
    let region = match file.len() {
        73 => Region::Western,
        63 => Region::Japanese,
        _ => return None,
    };
    let list = List::single(file, region)?;
    let (pk2, agrees) = list.entries(region.language(western)).next()?;
    agrees.then_some(pk2)
}

/// The file without what emulators and consoles put around the cartridge's memory.
pub(crate) fn cartridge_memory(file: &[u8]) -> Option<&[u8]> {
    Some(&file[memory_range(file)?])
}

fn memory_range(file: &[u8]) -> Option<Range<usize>> {
    let size = if file.len() >= LARGE_SIZE {
        LARGE_SIZE
    } else {
        SIZE
    };
    match file.len().checked_sub(size)? {
        header @ 1..=LONGEST_HEADER if file.starts_with(b"SRAM") => Some(header..file.len()),
        _ => Some(0..size),
    }
}

/// The memory with the backup copied over the main data, as the game does when the main sum fails.
fn restored(memory: &[u8], layout: &Layout) -> Vec<u8> {
    let backup = &layout.backup;
    let mut restored = memory.to_vec();
    let mut to = DATA;
    for &(from, length) in backup.pieces {
        restored[to..][..length].copy_from_slice(&memory[from..][..length]);
        to += length;
    }
    restored[DATA - 1] = OPENING_MARK;
    restored[layout.checksum..][..2].copy_from_slice(&memory[backup.checksum..][..2]);
    restored[layout.checksum + 2] = CLOSING_MARK;
    restored
}

fn is_marked(memory: &[u8], layout: &Layout) -> bool {
    memory[DATA - 1] == OPENING_MARK && memory[layout.checksum + 2] == CLOSING_MARK
}

fn diagnosis(memory: &[u8]) -> Error {
    // Generation 1 stores the complement of a sum, at one of two places: Western and Japanese.
    let generation_1 = |checksum: usize| !sum(&memory[0x2598..checksum]) as u8 == memory[checksum];
    if LAYOUTS.iter().any(|layout| is_marked(memory, layout)) {
        Error::Damaged
    } else if generation_1(0x3523) || generation_1(0x3594) {
        Error::Generation1
    } else {
        Error::Unrecognised
    }
}

fn species_marked(flags: &[u8]) -> u32 {
    flags[..POKEDEX_SIZE]
        .iter()
        .map(|byte| byte.count_ones())
        .sum()
}

pub(crate) fn sum(bytes: &[u8]) -> u16 {
    bytes
        .iter()
        .fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}
