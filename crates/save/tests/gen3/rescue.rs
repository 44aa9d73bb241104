//! Levelling the spare slot, and getting Pokémon back from a damaged one.

use pokemon::Pk3;
use save::gen3::{Flash, Image, Place, SECTOR_SIZE, Store};

use crate::chip::{Chip, Operation};
use crate::{SAMPLE, emerald, open, open_file, place, pokemon};

fn boxes(store: &Store<impl Flash>) -> Vec<Pk3> {
    let records = Place::all().filter_map(|place| store.record(place));
    records.flat_map(|bytes| Pk3::from_stored(&bytes)).collect()
}

fn stranded(store: &Store<impl Flash>) -> Vec<Pk3> {
    store.stranded(usize::MAX, &mut || {})
}

/// Full boxes, two of them clones, which only the live slot holds.
fn just_filled() -> Store<Image> {
    let mut store = open(Image::blank());
    store.commit(&mut |_| {}).unwrap();
    for number in 0..420 {
        store.deposit(&pokemon(25, number.max(1))).unwrap();
    }
    store.commit(&mut |_| {}).unwrap();
    store
}

/// In the first record's personality, a nickname and a record's parts, and in each field of the footer.
const FLIPS: [usize; 8] = [4, 0x0C, 0x700, 0xFF4, 0xFF5, 0xFF6, 0xFF8, 0xFFC];

#[test]
fn no_one_damaged_sector_costs_a_levelled_save_anything() {
    let mut store = just_filled();
    assert!(store.needs_levelling());
    assert!(open_file(store.flash().bytes()).needs_levelling());
    store.level(&mut |_| {}).unwrap();
    assert!(!store.needs_levelling());
    assert!(!open_file(store.flash().bytes()).needs_levelling());
    let all = boxes(&store);
    for sector in 0..28 {
        for flip in FLIPS.map(Some).into_iter().chain([None]) {
            let mut file = store.flash().bytes().to_vec();
            match flip {
                Some(offset) => file[sector * SECTOR_SIZE + offset] ^= 1,
                None => file[sector * SECTOR_SIZE..][..SECTOR_SIZE].fill(0xFF),
            }
            let damaged = open_file(&file);
            assert!(boxes(&damaged) == all, "sector {sector}, {flip:x?}");
            assert_eq!(stranded(&damaged), [], "sector {sector}, {flip:x?}");
            assert_eq!(damaged.writable(), Ok(()), "sector {sector}, {flip:x?}");
            assert!(damaged.needs_levelling());
        }
    }
}

#[test]
fn what_only_a_damaged_slot_holds_is_found() {
    let store = just_filled();
    let (all, live) = (boxes(&store), store.live_slot().unwrap());
    for sector in live * 14..live * 14 + 14 {
        for offset in FLIPS {
            let mut file = store.flash().bytes().to_vec();
            file[sector * SECTOR_SIZE + offset] ^= 1;
            let damaged = open_file(&file);
            assert_eq!(boxes(&damaged), []);
            let found = stranded(&damaged);
            let intact = found.iter().filter(|found| all.contains(found)).count();
            let hit = usize::from(offset < 0xFF4);
            assert!(
                intact >= 420 - hit && found.len() <= 420,
                "sector {sector}, {offset:#x}: {intact}"
            );
            assert_eq!(damaged.stranded(7, &mut || {}).len(), 7);
        }
    }
}

#[test]
fn a_cut_while_levelling_after_a_move_strands_nobody() {
    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    store.level(&mut |_| {}).unwrap();
    store.swap(place(1, 1), place(9, 9)).unwrap();
    store.swap(place(14, 30), place(4, 4)).unwrap();
    store.commit(&mut |_| {}).unwrap();
    let (mut cells, before) = (chip.cells(), chip.log().len());
    store.level(&mut |_| {}).unwrap();
    for (number, operation) in chip.log().into_iter().enumerate().skip(before) {
        if number % 1500 == 0 || matches!(operation, Operation::Erase { .. }) {
            let cut = open_file(&cells);
            assert_eq!((boxes(&cut), stranded(&cut)), (boxes(&store), vec![]));
            assert!(cut.needs_levelling() && !cut.has_lost_second_bank());
        }
        operation.finish(&mut cells);
    }
}

#[test]
fn a_real_games_save_is_never_levelled() {
    let mut store = open_file(&emerald());
    store.level(&mut |_| {}).unwrap();
    assert!(store.flash().bytes() == emerald());
}

#[test]
fn a_lost_second_bank_is_recognised() {
    assert!(!open_file(SAMPLE).has_lost_second_bank());
    for blank in [0, 0xFF] {
        let mut file = SAMPLE.to_vec();
        file[0x10000..].fill(blank);
        assert!(open_file(&file).has_lost_second_bank());
    }
}
