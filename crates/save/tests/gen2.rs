//! The Generation 2 reader and writer, on saves made here. The desktop command's tests read the real ones.

use std::ops::Range;

use dex::Species;
use pokemon::{Language, Pk2, convert};
use save::gen2::{Editor, Error, Game, Region, Save, read_pk2, write_pk2};
use tinyrand::{Rand, RandRange, Seeded, StdRand};

/// A layout, written down apart from the reader's.
struct Kind {
    game: Game,
    region: Region,
    summed: Range<usize>,
    checksum: usize,
    party: usize,
    last_box: usize,
    /// Where each piece starts, then the checksum.
    backup: &'static [usize],
}

#[rustfmt::skip]
const KINDS: [Kind; 5] = {
    use {Game::*, Region::*};
    [
        Kind { game: Crystal, region: Western, summed: 0x2009..0x2B83, checksum: 0x2D0D, party: 0x2865, last_box: 0x79E0, backup: &[0x1209, 0x1F0D] },
        Kind { game: GoldSilver, region: Western, summed: 0x2009..0x2D69, checksum: 0x2D69, party: 0x288A, last_box: 0x79E0, backup: &[0x15C7, 0x3D96, 0x0C6B, 0x7E39, 0x10E8, 0x7E6D] },
        Kind { game: GoldSilver, region: Japanese, summed: 0x2009..0x2C8C, checksum: 0x2D0D, party: 0x283E, last_box: 0x6A94, backup: &[0x7209, 0x7F0D] },
        Kind { game: Crystal, region: Japanese, summed: 0x2009..0x2AE3, checksum: 0x2D0D, party: 0x281A, last_box: 0x6A94, backup: &[0x7209, 0x7F0D] },
        Kind { game: GoldSilver, region: Korean, summed: 0x2009..0x2DAB, checksum: 0x2DAB, party: 0x28CC, last_box: 0x79E0, backup: &[0x1A13, 0x3DD8, 0x106B, 0x7E39, 0x1534, 0x7E6B] },
    ]
};

const PARTY: [Species; 3] = [Species::Typhlosion, Species::Ampharos, Species::Lugia];
const FIRST_BOX: [Species; 2] = [Species::Unown, Species::Unown];
const LAST_BOX: [Species; 1] = [Species::Shuckle];

impl Kind {
    fn save(&self) -> Vec<u8> {
        let japanese = self.region == Region::Japanese;
        let (box_size, stride, per_bank) = if japanese {
            (30, 0x54A, 6)
        } else {
            (20, 0x450, 7)
        };
        let mut memory = vec![0; 0x8000];
        memory[0x2008..0x2010].copy_from_slice(&[99, 0x30, 0x39, 0x8A, 0x91, 0x88, 0x92, 0x50]);
        for index in 0..self.region.box_count() {
            memory[0x4000 + index / per_bank * 0x2000 + index % per_bank * stride + 1] = 0xFF;
        }
        self.write_list(&mut memory[self.party..], 6, 48, &PARTY);
        self.write_list(&mut memory[0x4000..], box_size, 32, &FIRST_BOX);
        self.write_list(&mut memory[self.last_box..], box_size, 32, &LAST_BOX);
        self.seal(&mut memory);
        if let [pieces @ .., checksum] = self.backup {
            let mut from = self.summed.start;
            let whole = [self.summed.len()];
            let lengths: &[usize] = if pieces.len() == 1 {
                &whole
            } else if self.region == Region::Korean {
                &[0x226, 0x1A2, 0x4C9, 0x32, 0x4DF]
            } else {
                &[0x226, 0x1AA, 0x47D, 0x34, 0x4DF]
            };
            for (&to, length) in pieces.iter().zip(lengths) {
                memory.copy_within(from..from + length, to);
                from += length;
            }
            memory.copy_within(self.checksum..self.checksum + 3, *checksum);
        }
        memory
    }

    fn seal(&self, memory: &mut [u8]) {
        let sum: u32 = memory[self.summed.clone()]
            .iter()
            .map(|&byte| u32::from(byte))
            .sum();
        memory[self.checksum..][..3].copy_from_slice(&[sum as u8, (sum >> 8) as u8, 127]);
    }

    fn write_list(
        &self,
        list: &mut [u8],
        capacity: usize,
        record_size: usize,
        members: &[Species],
    ) {
        let name_size = if self.region == Region::Japanese {
            6
        } else {
            11
        };
        let names = capacity + 2 + capacity * record_size;
        list[0] = members.len() as u8;
        list[1 + members.len()] = 0xFF;
        list[names..][..2 * capacity * name_size].fill(0x50);
        for (index, species) in members.iter().enumerate() {
            let number = species.national() as u8;
            list[1 + index] = number;
            let record = &mut list[capacity + 2 + index * record_size..];
            // A Gold Leaf, Tackle and Hidden Power, and the trainer's id.
            record[..8].copy_from_slice(&[number, 75, 33, 237, 0, 0, 0x30, 0x39]);
            record[8..11].copy_from_slice(&species.growth().experience(50).to_be_bytes()[1..]);
            record[0x15..0x17].copy_from_slice(&[number, !number]);
            record[0x1F] = 50;
            list[names + index * name_size..][..4].copy_from_slice(&[0x8A, 0x91, 0x88, 0x92]);
            let nickname = &mut list[names + (capacity + index) * name_size..][..name_size - 1];
            for (place, letter) in nickname.iter_mut().zip(species.name().bytes()) {
                *place = letter.to_ascii_uppercase() - b'A' + 0x80;
            }
        }
    }
}

fn read(file: &[u8]) -> Result<Save, Error> {
    Save::read(file, Language::English)
}

fn species(save: &Save) -> Vec<Species> {
    save.entries
        .iter()
        .filter_map(|entry| entry.pokemon.species())
        .collect()
}

#[test]
fn the_sample_is_the_crystal_save_made_here() {
    assert!(KINDS[0].save() == include_bytes!("samples/crystal.sav"));
}

#[test]
fn every_layout_is_told_apart_and_read() {
    for kind in &KINDS {
        let save = read(&kind.save()).unwrap();
        assert_eq!(
            (save.game, save.region, save.trainer_id),
            (kind.game, kind.region, 12345)
        );
        assert_eq!(species(&save), [&PARTY[..], &FIRST_BOX, &LAST_BOX].concat());
        assert_eq!(
            save.entries[5].place.box_number,
            Some(kind.region.box_count())
        );
        assert!(!save.from_backup && save.damaged_boxes.is_empty());
    }
}

#[test]
fn footers_padding_and_headers_are_ignored() {
    let memory = KINDS[0].save();
    let padded = [memory.clone(), vec![0xFF; 0x8000]].concat();
    for body in [&memory, &padded] {
        for footer in (0..=64).chain([512, 0x18000]) {
            let file = [body, &vec![1; footer][..]].concat();
            let entries = |file| read(file).unwrap().entries;
            assert_eq!(entries(&file), entries(&memory), "{footer}");
        }
        for header in [136, 138] {
            assert_eq!(
                read(&[b"SRAM", &vec![1; header - 4][..], body].concat()),
                read(&memory)
            );
        }
    }
}

#[test]
fn the_backup_serves_only_when_the_main_copy_is_damaged() {
    for kind in &KINDS {
        let whole = read(&kind.save()).unwrap();
        let [mut main, mut backup, mut both] = [(); 3].map(|()| kind.save());
        for memory in [&mut main, &mut both] {
            memory[kind.party + 20] ^= 1;
        }
        for memory in [&mut backup, &mut both] {
            memory[kind.backup[0]] ^= 1;
        }
        let restored = read(&main).unwrap();
        assert!(restored.from_backup && restored.entries == whole.entries);
        assert_eq!(read(&backup), Ok(whole));
        assert_eq!(read(&both), Err(Error::Damaged));
    }
}

#[test]
fn a_damaged_box_or_record_leaves_the_rest_readable() {
    let mut memory = KINDS[0].save();
    memory[0x4001] = 1;
    memory[KINDS[0].last_box] = 21;
    let save = read(&memory).unwrap();
    let agreeing: Vec<_> = save
        .entries
        .iter()
        .map(|entry| entry.agrees_with_list)
        .collect();
    assert_eq!(agreeing, [true, true, true, false, true]);
    assert_eq!(save.damaged_boxes, [14]);
}

#[test]
fn the_day_care_is_read_by_its_flags() {
    const DAY_CARE: usize = 0x2A83;
    let mut memory = KINDS[0].save();
    for (at, species) in [(23, 133), (80, 132), (134, 172)] {
        memory[DAY_CARE + at] = species;
    }
    for (man, lady, expected) in [
        (0x00, 0x00, &[][..]),
        (0x80, 0x81, &[(132, false)]),
        (0x21, 0x01, &[(133, false), (132, false)]),
        (0x40, 0x00, &[(172, true)]),
    ] {
        (memory[DAY_CARE], memory[DAY_CARE + 55]) = (man, lady);
        KINDS[0].seal(&mut memory);
        let guests = read(&memory).unwrap().day_care;
        let found = guests.iter().map(|it| (it.species_number(), it.is_egg()));
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn generation_1_is_refused_by_name() {
    let mut memory = vec![0; 0x8000];
    memory[0x2598] = 0x91;
    memory[0x3523] = !0x91;
    assert_eq!(read(&memory), Err(Error::Generation1));
}

#[test]
fn mutated_saves_never_panic() {
    let mut random = StdRand::seed(4);
    let mut readable = 0;
    for round in 0..2000 {
        let kind = &KINDS[round % KINDS.len()];
        let mut memory = kind.save();
        for _ in 0..random.next_range(1..40usize) {
            let start = [kind.party, 0x4000, kind.last_box][random.next_range(0..3usize)];
            memory[start + random.next_range(0..120usize)] = random.next_u16() as u8;
        }
        kind.seal(&mut memory);
        if let Ok(save) = read(&memory) {
            readable += save
                .entries
                .iter()
                .filter(|entry| convert(&entry.pokemon).is_ok())
                .count();
        }
        memory.truncate(random.next_range(0..0x8000usize));
        assert_eq!(read(&memory), Err(Error::Unrecognised));
    }
    assert!(readable > 5000, "{readable}");
}

#[test]
fn a_deposit_keeps_both_copies_the_open_box_and_the_pokedex_consistent() {
    for kind in &KINDS {
        let before = kind.save();
        let held = read(&before).unwrap().entries;
        let [unown, shuckle] = [held[3].pokemon, held[5].pokemon];
        let egg = Pk2::new(
            held[0].pokemon.record(),
            &[0x80],
            &[0x81],
            true,
            unown.language(),
        );
        let mut editor = Editor::open(&[&before[..], &[7; 48]].concat()).unwrap();
        let numbers = [unown, shuckle, egg].map(|it| editor.deposit(&it).unwrap().number);
        assert_eq!(numbers, [3, 4, 5]);
        let mut after = editor.finish();
        assert_eq!(after[0x8000..], [7; 48]);

        let save = read(&after).unwrap();
        let added: Vec<_> = save.entries[5..8].iter().map(|it| it.pokemon).collect();
        assert_eq!(added, [unown, shuckle, egg]);
        assert_eq!([&save.entries[..5], &save.entries[8..]].concat(), held);
        assert_eq!((save.pokedex_seen, save.pokedex_caught), (2, 2));
        assert!(after[kind.checksum + 3..][..0x44E] == after[0x4000..][..0x44E]);

        after[kind.party] ^= 0x40;
        let backup = read(&after).unwrap();
        assert!(backup.from_backup && backup.pokedex_caught == 2);
        assert_eq!(read(&Editor::open(&after).unwrap().finish()), Ok(save));
    }
}

#[test]
fn an_unown_gets_its_place_in_the_unown_pokedex() {
    let before = KINDS[0].save();
    let unown = read(&before).unwrap().entries[3].pokemon;
    let mut editor = Editor::open(&before).unwrap();
    editor.deposit(&unown).and(editor.deposit(&unown)).unwrap();
    let mut expected = [0; 28];
    (expected[0], expected[27]) = (14, 14);
    assert_eq!(unown.dvs().unown_letter() + 1, 14);
    assert_eq!(editor.finish()[0x2A67..][..28], expected);
}

#[test]
fn deposits_pass_over_a_damaged_box_and_stop_when_all_are_full() {
    for kind in &KINDS {
        let mut before = kind.save();
        let pokemon = read(&before).unwrap().entries[0].pokemon;
        before[0x4000] = 99;
        let mut editor = Editor::open(&before).unwrap();
        let free = editor.free_places();
        assert_eq!(
            free,
            if kind.region == Region::Japanese {
                239
            } else {
                259
            }
        );
        assert_eq!(
            std::iter::from_fn(|| editor.deposit(&pokemon)).count(),
            free
        );
        let after = editor.finish();
        assert!(after[0x4000..0x4450] == before[0x4000..0x4450]);
        assert_eq!(read(&after).unwrap().entries.len(), 4 + free);
    }
}

#[test]
fn a_pk2_file_reads_back() {
    for kind in &KINDS[..4] {
        let pokemon = read(&kind.save()).unwrap().entries[0].pokemon;
        assert_eq!(
            read_pk2(&write_pk2(&pokemon), Language::English),
            Some(pokemon)
        );
    }
}
