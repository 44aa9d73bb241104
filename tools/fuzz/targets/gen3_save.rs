//! Our own save with words changed. Whatever is found there, a deposit must lose none of it.
#![no_main]

use std::hint::black_box;

use libfuzzer_sys::fuzz_target;
use pokemon::Pk3;
use save::gen3::{BOX_COUNT, Image, Place, Progress, Store};

const SAMPLE: &[u8] = include_bytes!("../../../crates/save/tests/samples/version-1.sav");

fn open(file: &[u8]) -> Store<Image> {
    Store::open(Image::from_file(file).unwrap(), &mut || {})
}

fn records(store: &Store<Image>) -> Vec<(Place, [u8; Pk3::SIZE])> {
    Place::all()
        .filter_map(|place| Some((place, store.record(place)?)))
        .collect()
}

/// A balanced change takes from the next word what it adds to this one, which keeps the sector's sum.
fn changed(changes: Vec<(u16, u32, bool)>) -> Vec<u8> {
    let mut file = SAMPLE.to_vec();
    let words = file.as_chunks_mut().0;
    for (at, amount, balanced) in changes {
        let back = if balanced { amount.wrapping_neg() } else { 0 };
        for (at, amount) in (usize::from(at)..).zip([amount, back]) {
            let word = &mut words[at % (SAMPLE.len() / 4)];
            *word = u32::from_le_bytes(*word).wrapping_add(amount).to_le_bytes();
        }
    }
    file
}

fuzz_target!(|changes: Vec<(u16, u32, bool)>| {
    let mut store = open(&changed(changes));
    black_box((
        store.trainer(),
        store.party(),
        store.pokedex_counts(),
        store.has_national_dex(),
    ));
    assert!(store.current_box() < BOX_COUNT);
    black_box(store.box_name(store.current_box()).to_string());
    if let Progress::Present(bytes) = store.progress() {
        black_box(rules::Progress::decode(&bytes).is_ok());
    }
    let before = records(&store);
    let whole: Vec<_> = before
        .iter()
        .filter_map(|(_, record)| Pk3::from_stored(record).ok())
        .collect();
    whole.iter().for_each(frontier_fuzz::examine_new);

    let Some(Ok(place)) = whole.first().map(|pokemon| store.deposit(pokemon)) else {
        return;
    };
    let committed = store.commit(&mut |_| {}).is_ok();
    let mut after = records(&open(store.flash().bytes()));
    if committed {
        let added = after
            .iter()
            .position(|&new| new == (place, whole[0].to_stored()));
        after.remove(added.expect("the deposit is in the save"));
    }
    assert!(after == before);
});
