//! Which slot is read, and what is refused.

use save::gen3::{Contents, Error, Game, Image, SECTOR_SIZE, SlotState, Unknown};
use tinyrand::{Rand, Seeded, Wyrand};

use crate::chip::Chip;
use crate::{SAMPLE, loaders, open, open_file, pokemon, shared_saves};

fn with_counters(counters: [u32; 2]) -> Vec<u8> {
    let mut file = SAMPLE.to_vec();
    for (index, sector) in file.chunks_mut(SECTOR_SIZE).take(28).enumerate() {
        sector[0xFFC..].copy_from_slice(&counters[index / 14].to_le_bytes());
    }
    file
}

#[test]
fn the_games_rule_picks_the_slot() {
    for (counters, slot, writable) in [
        ([8, 7], 0, Ok(())),
        ([8, 9], 1, Ok(())),
        ([0, u32::MAX], 0, Ok(())),
        ([7, 7], 1, Ok(())),
        ([9, 8], 1, Err(Error::WrongSlot)),
    ] {
        let store = open_file(&with_counters(counters));
        assert_eq!(
            (store.live_slot(), store.writable()),
            (Some(slot), writable),
            "{counters:?}"
        );
    }
}

#[test]
fn a_damaged_slot_gives_way_to_the_other() {
    let mut file = with_counters([8, 7]);
    file[5] ^= 1;
    let store = open_file(&file);
    assert_eq!(
        store.slots(),
        [SlotState::Damaged, SlotState::Complete { counter: 7 }]
    );
    assert_eq!(store.live_slot(), Some(1));
}

#[test]
fn only_a_blank_chip_is_formatted_unasked() {
    let mut nearly_blank = vec![0xFF; 0x20000];
    nearly_blank[0x1F123] = 0;
    let half_and_half = [[0; 0x10000], [0xFF; 0x10000]].concat();
    let mut both_damaged = SAMPLE.to_vec();
    both_damaged[5] ^= 1;
    both_damaged[14 * SECTOR_SIZE + 5] ^= 1;
    let mut hack = with_counters([8, 8]);
    hack[14 * SECTOR_SIZE + 0xFF4] = 14;

    let mut formatted = Vec::new();
    for (cells, unknown) in [
        (vec![0xFF; 0x20000], None),
        (vec![0; 0x20000], None),
        (nearly_blank, Some(Unknown::Foreign)),
        (half_and_half, Some(Unknown::Foreign)),
        (both_damaged, Some(Unknown::Damaged)),
        (hack, Some(Unknown::Hack)),
    ] {
        let chip = Chip::holding(&cells);
        let mut store = open(chip.clone());
        assert_eq!(
            store.contents(),
            unknown.map_or(Contents::Blank, Contents::Unknown)
        );
        assert_eq!(store.commit(&mut |_| {}).err(), unknown.map(Error::Unknown));
        assert_eq!(chip.log().is_empty(), unknown.is_some());
        store.format(&mut |_| {}).unwrap();
        assert_eq!(
            (store.contents(), store.writable()),
            (Contents::Save(Game::Own), Ok(()))
        );
        assert_eq!(
            store.slots(),
            [2, 1].map(|counter| SlotState::Complete { counter })
        );
        formatted.push(chip.cells());
    }
    assert!(formatted.iter().all(|cells| *cells == formatted[0]));
    assert!(
        formatted[0][28 * SECTOR_SIZE..]
            .iter()
            .all(|&byte| byte == 0xFF)
    );
}

#[test]
fn formatting_never_replaces_a_save() {
    let chip = Chip::holding(SAMPLE);
    open(chip.clone()).format(&mut |_| {}).unwrap();
    assert_eq!(chip.log(), []);
}

#[test]
fn unequal_pokedex_mirrors_forbid_writing() {
    let mut file = SAMPLE.to_vec();
    for sector in file
        .chunks_mut(SECTOR_SIZE)
        .filter(|sector| sector[0xFF4] == 1)
    {
        sector[0x988] ^= 1;
        let checksum = loaders::checksum(sector);
        sector[0xFF6..0xFF8].copy_from_slice(&checksum);
    }
    assert_eq!(
        open_file(&file).deposit(&pokemon(1, 1)),
        Err(Error::PokedexMismatch)
    );
}

#[shared_saves::test]
fn a_rom_hack_is_refused() {
    for (_, file, _) in shared_saves("wrong-gen3-hack") {
        assert_eq!(
            open_file(&file).writable(),
            Err(Error::Unknown(Unknown::Hack))
        );
    }
}

#[test]
fn files_are_taken_by_size() {
    let taken = |size| {
        Image::from_file(&vec![0; size]).map(|image| (image.bytes().len(), image.is_short()))
    };
    assert_eq!(taken(0x10000), Some((0x20000, true)));
    assert_eq!(taken(0x20200), Some((0x20200, false)));
    assert_eq!(taken(0x10010), Some((0x20010, true)));
    assert_eq!(taken(0x20001), Some((0x20001, false)));
    assert_eq!([0, 0x8000, 0x1FFFF].map(taken), [None; 3]);
}

#[test]
fn a_mutated_save_is_refused_unchanged_or_takes_a_deposit() {
    let mut random = Wyrand::seed(3);
    let mut outcomes = [0; 2];
    for _ in 0..300 {
        let mut file = SAMPLE.to_vec();
        for _ in 0..random.next_lim_u32(5) {
            let sector = &mut file[random.next_lim_usize(28) * SECTOR_SIZE..][..SECTOR_SIZE];
            let start = [0, 0x230, 0xFF4][random.next_lim_usize(3)];
            sector[start + random.next_lim_usize(12)] = random.next_u16() as u8;
            if random.next_lim_u32(2) == 0 {
                let checksum = loaders::checksum(sector);
                sector[0xFF6..0xFF8].copy_from_slice(&checksum);
            }
        }
        let mut store = open_file(&file);
        assert!(store.party().len() <= 6 && store.current_box() < 14);
        let newcomer = pokemon(7, 99);
        let outcome = store
            .deposit(&newcomer)
            .and_then(|place| store.commit(&mut |_| {}).map(|()| place));
        match outcome {
            Ok(place) => assert_eq!(
                open_file(store.flash().bytes()).find(&newcomer),
                Some(place)
            ),
            Err(_) => assert!(store.flash().bytes() == file),
        }
        outcomes[usize::from(outcome.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
