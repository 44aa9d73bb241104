//! Saves that run a slice at a time, and progress that outgrows the padding.

use save::gen3::{
    Contents, Error, Game, Image, OWN_PROGRESS_CAPACITY, PROGRESS_CAPACITY, Progress, SECTOR_SIZE,
};

use crate::chip::{Chip, Operation};
use crate::loaders::{contents, games_choice, pkhex_choice};
use crate::{SAMPLE, emerald, open, open_file, place, pokemon};

fn payload(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8).collect()
}

#[test]
fn a_background_save_writes_what_a_commit_would_while_the_store_is_read() {
    let long = payload(OWN_PROGRESS_CAPACITY);
    let mut plain = open_file(SAMPLE);
    plain.set_long_progress(&long).unwrap();
    plain.commit(&mut |_| {}).unwrap();

    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    store.swap(place(1, 1), place(5, 5)).unwrap();
    let mut background = store.save_in_background(Some(&long)).unwrap();
    let mut operations = 0;
    while background.step().is_none() {
        assert_eq!(
            store.record(place(2, 20)),
            Some(pokemon(201, 2).to_stored())
        );
        let so_far = chip.0.borrow().log.len();
        assert!(so_far - std::mem::replace(&mut operations, so_far) <= 16);
    }
    assert_eq!(
        store
            .level(&mut |_| {})
            .and(store.save_in_background(None).map(drop)),
        Err(Error::Abandoned)
    );
    assert_eq!(store.rejoin(&mut background), Ok(()));
    assert!(chip.cells() == plain.flash().bytes());
    assert_eq!(store.progress(), Progress::Present(long));
    assert_eq!(store.staged_places(), 2);
}

#[test]
fn a_background_save_gives_way_at_any_point() {
    for before in [SAMPLE, Image::blank().bytes()] {
        let mut outcomes = Vec::new();
        for steps in (0..4800).step_by(120) {
            let chip = Chip::holding(before);
            let mut store = open(chip.clone());
            let old = store.progress();
            let mut background = store.save_in_background(Some(b"new")).unwrap();
            (0..steps).for_each(|_| _ = background.step());
            let written = chip.log().len();
            let outcome = store.rejoin(&mut background);
            assert!(chip.log().len() - written < SECTOR_SIZE / 3, "{steps}");
            let fresh = open_file(&chip.cells());
            let expected = outcome.map_or(old, |()| Progress::Present(b"new".to_vec()));
            assert_eq!(
                [store.progress(), fresh.progress()],
                [expected.clone(), expected]
            );
            assert_eq!((store.slots(), fresh.writable()), (fresh.slots(), Ok(())));
            let put = store.deposit(&pokemon(1, 1)).unwrap();
            store.commit_one_slot(&mut |_| {}).unwrap();
            assert_eq!(open_file(&chip.cells()).find(&pokemon(1, 1)), Some(put));
            outcomes.push(outcome);
        }
        outcomes.dedup();
        assert_eq!(outcomes, [Err(Error::Abandoned), Ok(())]);
    }
}

#[test]
fn a_first_save_in_one_slot_can_be_cut_anywhere() {
    for blank in [0xFF, 0] {
        let mut cells = vec![blank; SAMPLE.len()];
        let chip = Chip::holding(&cells);
        let mut store = open(chip.clone());
        store.deposit(&pokemon(25, 1)).unwrap();
        store.set_long_progress(&payload(3000)).unwrap();
        store.commit_one_slot(&mut |_| {}).unwrap();
        assert!(store.needs_levelling());
        let log = chip.log();
        let commit_erased = log.iter().position(|step| step.sector() == 14).unwrap();
        for (number, &operation) in log.iter().enumerate() {
            let telling = match operation {
                Operation::Erase { .. } => true,
                Operation::Program { address, .. } => {
                    !(8..0xFF4).contains(&(address % SECTOR_SIZE))
                }
            };
            if number > commit_erased && (telling || number % 997 == 0) {
                assert_eq!(
                    open_file(&cells).contents(),
                    Contents::Blank,
                    "{operation:?}"
                );
            }
            operation.finish(&mut cells);
        }
        assert_eq!([games_choice(&cells), pkhex_choice(&cells)], [Some(1); 2]);
        assert_eq!(open_file(&cells).contents(), Contents::Save(Game::Own));

        cells[15 * SECTOR_SIZE + 0x800] ^= 1;
        let damaged = open_file(&cells);
        assert!(damaged.writable().is_err());
        assert_eq!(damaged.stranded(9, &mut || {}), [pokemon(25, 1)]);
    }
}

#[test]
fn progress_of_every_length_comes_back_and_leaves_nothing_behind() {
    let mut store = open_file(SAMPLE);
    let mut after = |length: usize| {
        store.set_long_progress(&payload(length)).unwrap();
        assert_eq!(store.progress(), Progress::Present(payload(length)));
        store.commit(&mut |_| {}).unwrap();
        let fresh = open_file(store.flash().bytes());
        assert_eq!(fresh.progress(), Progress::Present(payload(length)));
        assert_eq!(fresh.writable(), Ok(()));
        contents(store.flash().bytes(), store.live_slot().unwrap())
    };
    let short = after(9);
    for length in [
        PROGRESS_CAPACITY,
        PROGRESS_CAPACITY + 1,
        OWN_PROGRESS_CAPACITY,
    ] {
        after(length);
    }
    assert!(after(9) == short);
    let too_long = store.set_long_progress(&payload(OWN_PROGRESS_CAPACITY + 1));
    assert_eq!(too_long, Err(Error::ProgressTooLong));
}

#[test]
fn a_real_games_world_is_never_used_for_progress() {
    let too_long = open_file(&emerald()).set_long_progress(&payload(PROGRESS_CAPACITY + 1));
    assert_eq!(too_long, Err(Error::ProgressTooLong));
}
