//! The Generation 1 reader, on saves made here. The desktop command's tests read the real ones.

use dex::Species::{self, Bulbasaur, Mew, Pikachu, Rhydon};
use pokemon::{Language, convert};
use save::gen1::{Error, Save, read_pk1};
use save::gen2::Region;
use tinyrand::{Rand, RandRange, Seeded, StdRand};

/// A layout, written down apart from the reader's.
struct Kind {
    region: Region,
    name_size: usize,
    boxes: usize,
    box_size: usize,
    stride: usize,
    checksum: usize,
    current_box: usize,
    day_care: usize,
    party: usize,
    open_box: usize,
}

#[rustfmt::skip]
const KINDS: [Kind; 2] = [
    Kind { region: Region::Western, name_size: 11, boxes: 12, box_size: 20, stride: 0x462, checksum: 0x3523, current_box: 0x284C, day_care: 0x2CF4, party: 0x2F2C, open_box: 0x30C0 },
    Kind { region: Region::Japanese, name_size: 6, boxes: 8, box_size: 30, stride: 0x566, checksum: 0x3594, current_box: 0x2842, day_care: 0x2CA7, party: 0x2ED5, open_box: 0x302D },
];

const PIKACHU: u8 = 0x54;
const BULBASAUR: u8 = 0x99;
const MEW: u8 = 0x15;
const RHYDON: u8 = 0x01;
const RED: [u8; 4] = [0x91, 0x84, 0x83, 0x50];

/// It knows Tackle and has 1,000 experience.
fn record(index: u8) -> [u8; 33] {
    let mut record = [0; 33];
    (record[0], record[8]) = (index, 33);
    record[0x0F..0x11].copy_from_slice(&1000u16.to_be_bytes());
    record[0x1B..0x1D].copy_from_slice(&[index, !index]);
    record
}

impl Kind {
    /// Pikachu in the party, Bulbasaur in the open box 2, Mew in the last box and Rhydon at the Day-Care.
    fn save(&self) -> Vec<u8> {
        let mut memory = vec![0; 0x8000];
        memory[0x2598..][..4].copy_from_slice(&RED);
        memory[self.current_box] = 0x81;
        for index in 0..self.boxes {
            memory[self.numbered_box(index) + 1] = 0xFF;
        }
        self.write_list(&mut memory[self.party..], 6, 44, PIKACHU);
        self.write_list(&mut memory[self.open_box..], self.box_size, 33, BULBASAUR);
        let last = self.numbered_box(self.boxes - 1);
        self.write_list(&mut memory[last..], self.box_size, 33, MEW);
        memory[self.day_care] = 1;
        memory[self.day_care + 1 + self.name_size..][..4].copy_from_slice(&RED);
        memory[self.day_care + 1 + 2 * self.name_size..][..33].copy_from_slice(&record(RHYDON));
        self.seal(&mut memory);
        memory
    }

    fn numbered_box(&self, index: usize) -> usize {
        let per_bank = self.boxes / 2;
        0x4000 + index / per_bank * 0x2000 + index % per_bank * self.stride
    }

    fn seal(&self, memory: &mut [u8]) {
        let summed = memory[0x2598..self.checksum].iter();
        memory[self.checksum] = summed.fold(0xFF, |rest, &byte| rest.wrapping_sub(byte));
    }

    fn write_list(&self, list: &mut [u8], capacity: usize, record_size: usize, index: u8) {
        list[..3].copy_from_slice(&[1, index, 0xFF]);
        list[capacity + 2..][..33].copy_from_slice(&record(index));
        let names = capacity + 2 + capacity * record_size;
        list[names..][..4].copy_from_slice(&RED);
        list[names + capacity * self.name_size..][..2].copy_from_slice(&[0x80, 0x50]);
    }
}

fn read(file: &[u8]) -> Result<Save, Error> {
    Save::read(file, Language::English)
}

fn contents(save: &Save) -> Vec<(Option<usize>, Species)> {
    let entries = save.entries.iter();
    entries
        .map(|entry| (entry.place.box_number, entry.pokemon.species().unwrap()))
        .collect()
}

#[test]
fn the_sample_is_the_western_save_made_here() {
    assert!(KINDS[0].save() == include_bytes!("samples/red.sav"));
}

#[test]
fn both_layouts_are_told_apart_and_read() {
    for kind in &KINDS {
        let save = read(&kind.save()).unwrap();
        assert_eq!((save.region, save.current_box), (kind.region, 2));
        assert_eq!(
            contents(&save),
            [
                (None, Pikachu),
                (Some(2), Bulbasaur),
                (Some(kind.boxes), Mew)
            ]
        );
        let guest = save.day_care.unwrap();
        assert_eq!(guest.species(), Some(Rhydon));
        assert_eq!(guest.time_capsule().ot_name(), save.trainer_name);
        assert_eq!(read(&[kind.save(), vec![7; 300]].concat()), Ok(save));
    }
}

#[test]
fn the_numbered_boxes_count_only_once_the_player_has_changed_box() {
    for kind in &KINDS {
        let mut memory = kind.save();
        memory[0x4000] = 0xFF;
        assert_eq!(read(&memory).unwrap().damaged_boxes, [1]);
        (memory[kind.current_box], memory[kind.day_care]) = (0, 0);
        kind.seal(&mut memory);
        let save = read(&memory).unwrap();
        assert_eq!(contents(&save), [(None, Pikachu), (Some(1), Bulbasaur)]);
        assert!(save.damaged_boxes.is_empty() && save.day_care.is_none());
    }
}

#[test]
fn a_checksum_alone_makes_no_save_and_a_wrong_one_is_damage() {
    let mut memory = vec![0; 0x8000];
    KINDS[0].seal(&mut memory);
    assert_eq!(read(&memory), Err(Error::Unrecognised));
    memory = KINDS[0].save();
    memory[0x2600] ^= 1;
    assert_eq!(read(&memory), Err(Error::Damaged));
}

#[test]
fn a_pk1_file_is_a_party_of_one() {
    for (kind, language) in KINDS.iter().zip([Language::German, Language::Japanese]) {
        let mut file = vec![0; 47 + 2 * kind.name_size];
        kind.write_list(&mut file, 1, 44, MEW);
        let mew = read_pk1(&file, Language::German).unwrap().time_capsule();
        assert_eq!((mew.species(), mew.language()), (Some(Mew), language));
        file[1] = RHYDON;
        assert_eq!(read_pk1(&file, Language::German), None);
    }
}

#[test]
fn mutated_saves_and_files_never_panic() {
    let mut random = StdRand::seed(1);
    let mut converted = 0;
    for kind in KINDS.iter().cycle().take(2000) {
        let mut memory = kind.save();
        let starts = [
            kind.party,
            kind.open_box,
            kind.day_care,
            kind.current_box,
            0x4000,
        ];
        for _ in 0..random.next_range(1..40usize) {
            let start = starts[random.next_range(0..starts.len())];
            memory[start + random.next_range(0..120usize)] = random.next_u16() as u8;
        }
        kind.seal(&mut memory);
        let entries = read(&memory).map_or(Vec::new(), |save| save.entries);
        let file = &memory[kind.party..][..47 + 2 * kind.name_size];
        let found = entries.iter().map(|entry| entry.pokemon);
        converted += found
            .chain(read_pk1(file, Language::English))
            .filter(|pk1| convert(&pk1.time_capsule()).is_ok())
            .count();
        memory.truncate(random.next_range(0..0x8000usize));
        assert_eq!(read(&memory), Err(Error::Unrecognised));
    }
    assert!(converted > 3000, "{converted}");
}
