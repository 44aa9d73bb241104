//! Depositing, moving, releasing and progress in our own save.

use save::gen3::{Contents, Error, Game, Image, PROGRESS_CAPACITY, Place, Progress, Store};

use crate::loaders::contents;
use crate::{SAMPLE, egg, open, open_file, place, pokemon, shared_saves};

fn saved_and_reopened(mut store: Store<Image>) -> Store<Image> {
    store.commit(&mut |_| {}).unwrap();
    open_file(store.flash().bytes())
}

#[test]
fn the_version_1_sample_opens_whole() {
    let store = open_file(SAMPLE);
    assert_eq!(store.contents(), Contents::Save(Game::Own));
    assert_eq!(store.free_places(), 417);
    for (at, held) in [
        (place(1, 1), pokemon(25, 1)),
        (place(2, 20), pokemon(201, 2)),
        (place(14, 30), egg(175, 3)),
    ] {
        assert_eq!(store.record(at), Some(held.to_stored()));
    }
    assert_eq!(
        store.progress(),
        Progress::Present((0..PROGRESS_CAPACITY).map(|index| index as u8).collect())
    );
    assert_eq!(store.pokedex_counts(), (2, 2));
    assert_eq!(store.box_name(13).to_string(), "BOX 14");
}

#[shared_saves::test]
fn our_save_is_the_one_that_pkhex_was_shown_but_for_its_names() {
    for (_, file, _) in shared_saves("made-gen3-own") {
        let shown = open_file(&file);
        let mut ours = open(Image::blank());
        for at in Place::all().filter(|&at| !shown.is_free(at)) {
            let put = ours
                .deposit(&pokemon::Pk3::from_stored(&shown.record(at).unwrap()).unwrap())
                .unwrap();
            ours.swap(put, at).unwrap();
        }
        ours.commit(&mut |_| {}).unwrap();
        let (ours, shown) = (contents(ours.flash().bytes(), 0), contents(&file, 0));
        for index in (0..ours.len()).filter(|&index| ours[index] != shown[index]) {
            let name_or_padding = matches!(
                (index / 0xFF4, index % 0xFF4),
                (0, 0..0xE) | (13, 0x744..0x7C2) | (5.., 0xF80..)
            );
            assert!(name_or_padding, "differs at {index:#x}");
        }
    }
}

#[test]
fn deposits_fill_the_free_places_in_order_until_the_boxes_are_full() {
    let mut store = open(Image::blank());
    for (number, at) in (0..).zip(Place::all()) {
        assert_eq!(
            store.deposit(&pokemon(1 + number as u16 % 251, number)),
            Ok(at)
        );
    }
    let mut store = saved_and_reopened(store);
    assert_eq!(
        (store.free_places(), store.pokedex_counts()),
        (0, (251, 251))
    );
    assert_eq!(store.deposit(&pokemon(1, 999)), Err(Error::BoxesFull));
    for (number, at) in (0..).zip(Place::all()) {
        assert_eq!(
            store.find(&pokemon(1 + number as u16 % 251, number)),
            Some(at)
        );
    }
    assert_eq!(
        store.find(&pokemon(2, 0)),
        None,
        "same personality, other species"
    );

    store.release(place(3, 4)).unwrap();
    assert_eq!(
        (store.free_places(), store.deposit(&pokemon(1, 999))),
        (1, Ok(place(3, 4)))
    );
}

#[test]
fn moves_and_releases_show_at_once_and_last_after_a_commit() {
    let mut store = open_file(SAMPLE);
    store.swap(place(1, 1), place(2, 20)).unwrap();
    store.swap(place(1, 1), place(5, 5)).unwrap();
    store.release(place(14, 30)).unwrap();
    let check = |store: &Store<Image>| {
        assert_eq!(store.find(&pokemon(25, 1)), Some(place(2, 20)));
        assert_eq!(store.find(&pokemon(201, 2)), Some(place(5, 5)));
        assert_eq!(store.find(&egg(175, 3)), None);
        assert_eq!(store.free_places(), 418);
    };
    check(&store);
    assert!(store.flash().bytes() == SAMPLE);
    let store = saved_and_reopened(store);
    check(&store);
    assert_eq!(store.progress(), open_file(SAMPLE).progress());
}

#[test]
fn discarded_edits_never_reach_the_chip() {
    let mut store = open_file(SAMPLE);
    store.release(place(1, 1)).unwrap();
    store.discard();
    assert!(saved_and_reopened(store).flash().bytes() == SAMPLE);
}

#[test]
fn the_pokedex_keeps_the_first_unown_and_skips_eggs() {
    let mut store = open(Image::blank());
    for newcomer in [egg(201, 4), pokemon(201, 5), pokemon(201, 6), egg(1, 7)] {
        store.deposit(&newcomer).unwrap();
    }
    let store = saved_and_reopened(store);
    assert_eq!(store.pokedex_counts(), (1, 1));
    assert_eq!(
        contents(store.flash().bytes(), 0)[0x1C..0x20],
        pokemon(201, 5).personality().to_le_bytes()
    );
}

#[test]
fn progress_that_does_not_fit_is_refused() {
    let mut store = open(Image::blank());
    assert_eq!(
        store.set_progress(&[1; PROGRESS_CAPACITY + 1]),
        Err(Error::ProgressTooLong)
    );
    assert_eq!(saved_and_reopened(store).progress(), Progress::Absent);
}

#[test]
fn a_chosen_place_and_a_box_name_last() {
    let mut store = open_file(SAMPLE);
    let taken = store.deposit_at(place(1, 1), &pokemon(1, 9));
    assert_eq!(taken, Err(Error::PlaceTaken));
    store.deposit_at(place(7, 7), &pokemon(1, 9)).unwrap();
    store.rename_box(6, "Old").unwrap();
    store.rename_box(6, "Pokémon Gold").unwrap();
    assert_eq!(store.box_name(6).to_string(), "Pokémon ");
    let store = saved_and_reopened(store);
    assert_eq!(store.find(&pokemon(1, 9)), Some(place(7, 7)));
    let names = [6, 7].map(|index| store.box_name(index).to_string());
    assert_eq!(names, ["Pokémon ", "BOX 8"]);
    assert_eq!(store.pokedex_counts(), (3, 3));
    let real = open_file(&crate::emerald()).rename_box(0, "Mine");
    assert_eq!(real, Err(Error::RealGame));
}

#[shared_saves::test]
fn a_place_that_a_game_has_emptied_is_free() {
    let path = std::path::Path::new(shared_saves::folder!()).join("reported/leafgreen-emptied.sav");
    let mut store = open_file(&std::fs::read(path).unwrap());
    assert_eq!(store.free_places(), 380);
    assert_eq!(store.deposit(&pokemon(1, 9)), Ok(place(1, 5)));
}

#[test]
fn the_version_2_sample_opens_whole() {
    let store = open_file(include_bytes!("../samples/version-2.sav"));
    let progress = include_bytes!("../../../rules/tests/samples/progress-version-2.bin");
    assert!(progress.len() > PROGRESS_CAPACITY);
    assert_eq!(store.progress(), Progress::Present(progress.to_vec()));
    assert_eq!(
        store.record(place(2, 20)),
        Some(pokemon(201, 2).to_stored())
    );
    assert_eq!((store.free_places(), store.needs_levelling()), (417, false));
}
