//! Power cuts, failing chips and swapped cartridges.

use save::gen3::{Contents, Error, Flash, Game, Progress, SECTOR_SIZE, Store};
use tinyrand::{Rand, Seeded, Wyrand};

use crate::chip::{Chip, Fate, Operation};
use crate::loaders::{contents, games_choice, pkhex_choice};
use crate::{SAMPLE, open, open_file, place, pokemon, shared_saves};

fn deposit(store: &mut Store<impl Flash>) -> Result<(), Error> {
    store.deposit(&pokemon(152, 777))?;
    store.set_progress(b"after")?;
    store.commit(&mut |_| {})
}

/// Replays a save, cutting the power before and in the middle of each chosen operation.
/// Returns the finished chip.
fn survives_power_cuts(name: &str, before: &[u8]) -> Vec<u8> {
    let chip = Chip::holding(before);
    deposit(&mut open(chip.clone())).unwrap();
    let log = chip.log();
    let old_slot = games_choice(before).unwrap();
    assert!(
        log.iter()
            .all(|operation| operation.sector() / 14 == 1 - old_slot),
        "{name}: wrote elsewhere"
    );

    let new = contents(&chip.cells(), 1 - old_slot);
    let mut random = Wyrand::seed(log.len() as u64);
    let mut cells = before.to_vec();
    for (number, &operation) in log.iter().enumerate() {
        let halves = match operation {
            Operation::Erase { .. } => 3,
            Operation::Program { .. } if number + 1 == log.len() => 32,
            Operation::Program { address, .. } if address % SECTOR_SIZE >= 0xFF4 => 1,
            Operation::Program { .. } => u64::from(random.next_lim_u32(2000) == 0),
        };
        for seed in (0..=halves).filter(|_| halves > 0) {
            let mut cut = cells.clone();
            if seed > 0 {
                operation.half_finish(&mut cut, number as u64 * 3 + seed);
            }
            let finished = number + 1 == log.len() && cut == chip.cells();
            let expected = Some(if finished { 1 - old_slot } else { old_slot });
            let choices = [
                games_choice(&cut),
                pkhex_choice(&cut),
                open_file(&cut).live_slot(),
            ];
            assert_eq!(
                choices, [expected; 3],
                "{name}: cut at {number}, {operation:?}"
            );
        }
        operation.finish(&mut cells);
    }
    assert_eq!(
        [games_choice(&cells), pkhex_choice(&cells)],
        [Some(1 - old_slot); 2]
    );
    assert_eq!(contents(&cells, 1 - old_slot), new);
    cells
}

#[test]
fn a_power_cut_leaves_the_old_save_or_the_new_at_every_rotation() {
    let mut cells = SAMPLE.to_vec();
    for rotation in 0..14 {
        cells = survives_power_cuts(&format!("rotation {rotation}"), &cells);
    }
}

#[shared_saves::test]
fn a_power_cut_leaves_a_real_save_old_or_new() {
    for prefix in [
        "gen3-firered-en-kanto",
        "gen3-emerald-en.",
        "gen3-sapphire-en-saved-once",
    ] {
        for (name, file, _) in shared_saves(prefix) {
            survives_power_cuts(&name, &file);
        }
    }
}

#[test]
fn a_power_cut_in_the_very_first_save_leaves_a_chip_that_needs_no_consent() {
    let mut cells = vec![0xFF; SAMPLE.len()];
    let chip = Chip::holding(&cells);
    deposit(&mut open(chip.clone())).unwrap();
    for (number, operation) in chip.log().into_iter().enumerate() {
        let in_footer = match operation {
            Operation::Erase { .. } => true,
            Operation::Program { address, .. } => address % SECTOR_SIZE >= 0xFF4,
        };
        if in_footer || number % 997 == 0 {
            let mut cut = cells.clone();
            operation.half_finish(&mut cut, number as u64);
            assert_eq!(
                open_file(&cut).writable(),
                Ok(()),
                "cut at {number}, {operation:?}"
            );
            if number % 7 == 0 {
                assert_eq!(deposit(&mut open(Chip::holding(&cut))), Ok(()));
            }
        }
        operation.finish(&mut cells);
    }
}

#[test]
fn an_unfinished_first_save_with_anything_else_in_it_is_not_taken_for_blank() {
    let chip = Chip::holding(&vec![0xFF; SAMPLE.len()]);
    deposit(&mut open(chip.clone())).unwrap();
    let mut cells = vec![0xFF; SAMPLE.len()];
    chip.log()[..30_000]
        .iter()
        .for_each(|operation| operation.finish(&mut cells));
    assert_eq!(open_file(&cells).contents(), Contents::Blank);
    for sector in 0..32 {
        let mut marked = cells.clone();
        marked[sector * SECTOR_SIZE + 0x800..][..2].copy_from_slice(b"hi");
        assert!(open_file(&marked).writable().is_err(), "sector {sector}");
    }
}

#[test]
fn a_second_cut_while_saving_over_the_first_is_as_harmless() {
    let chip = Chip::holding(SAMPLE);
    deposit(&mut open(chip.clone())).unwrap();
    let log = chip.log();
    for cut in [1, log.len() / 2, log.len() - 1] {
        let mut cells = SAMPLE.to_vec();
        log[..cut]
            .iter()
            .for_each(|operation| operation.finish(&mut cells));
        survives_power_cuts(&format!("after a cut at {cut}"), &cells);
    }
}

/// Whatever the outcome, the store and a fresh look at the chip tell the same story.
fn deposit_despite(
    gremlin: impl FnMut(usize, Operation, &mut Vec<u8>) -> Fate + 'static,
) -> Result<(), Error> {
    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    let free = store.free_places();
    chip.haunt(gremlin);
    let outcome = deposit(&mut store);
    let fresh = open_file(&chip.cells());
    for view in [
        (store.free_places(), store.progress()),
        (fresh.free_places(), fresh.progress()),
    ] {
        assert_eq!(view.0, free - usize::from(outcome.is_ok()));
        assert_eq!(
            view.1 == Progress::Present(b"after".to_vec()),
            outcome.is_ok()
        );
    }
    assert_eq!(store.slots(), fresh.slots());

    chip.haunt(|_, _, _| Fate::Done);
    assert_eq!(deposit(&mut store), Ok(()), "once the chip works again");
    outcome
}

#[test]
fn one_failed_or_ignored_operation_is_retried() {
    for at in [0, 1, 2, 30_000] {
        assert_eq!(
            deposit_despite(move |number, _, _| if number == at {
                Fate::Fails
            } else {
                Fate::Done
            }),
            Ok(())
        );
        assert_eq!(
            deposit_despite(move |number, _, _| if number == at {
                Fate::Ignored
            } else {
                Fate::Done
            }),
            Ok(())
        );
    }
}

#[test]
fn a_chip_that_dies_keeps_the_old_save() {
    for from in [0, 1, 5_000, 56_000] {
        let fails = deposit_despite(move |number, _, _| {
            if number >= from {
                Fate::Fails
            } else {
                Fate::Done
            }
        });
        let lies = deposit_despite(move |number, _, _| {
            if number >= from {
                Fate::Ignored
            } else {
                Fate::Done
            }
        });
        assert_eq!([fails, lies], [Err(Error::WriteFailed); 2]);
    }
}

#[test]
fn the_last_byte_counts_as_the_chip_holds_it() {
    let chip = Chip::holding(SAMPLE);
    deposit(&mut open(chip.clone())).unwrap();
    let last = chip.log().len() - 1;
    assert_eq!(
        deposit_despite(move |number, _, _| if number == last {
            Fate::DoneLate
        } else {
            Fate::Done
        }),
        Ok(())
    );
    let lost = deposit_despite(move |number, _, _| {
        if number == last {
            Fate::Ignored
        } else {
            Fate::Done
        }
    });
    assert_eq!(lost, Err(Error::WriteFailed));
}

#[test]
fn a_slot_disturbed_where_no_checksum_looks_is_withdrawn() {
    let outcome = deposit_despite(|number, operation, cells| {
        if number == 30_000 {
            cells[(operation.sector() - 2) * SECTOR_SIZE + 0xF90] ^= 1;
        }
        Fate::Done
    });
    assert_eq!(outcome, Err(Error::WriteFailed));
}

#[test]
fn a_chip_swapped_or_pulled_before_the_save_is_not_written() {
    let mut other = open_file(SAMPLE);
    deposit(&mut other).unwrap();
    for (opened, swapped) in [
        (SAMPLE, other.flash().bytes()),
        (SAMPLE, &[0xFF; 0x20000]),
        (&[0xFF; 0x20000], SAMPLE),
    ] {
        let chip = Chip::holding(opened);
        let mut store = open(chip.clone());
        chip.0.borrow_mut().cells = swapped.to_vec();
        assert_eq!(
            [deposit(&mut store), deposit(&mut store)],
            [Err(Error::Changed); 2]
        );
        assert_eq!(chip.log(), []);
    }
}

#[test]
fn a_chip_pulled_during_the_save_gets_no_further_sector() {
    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    chip.haunt(|number, _, cells| {
        if number == 10_000 {
            cells.fill(0xFF);
        }
        Fate::Done
    });
    assert_eq!(deposit(&mut store), Err(Error::Changed));
    assert!(
        chip.log()[10_000..]
            .iter()
            .all(|operation| matches!(operation, Operation::Program { .. }))
    );
}

#[test]
fn a_misread_is_never_copied_into_the_new_slot() {
    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    let live = store.live_slot().unwrap();
    chip.0.borrow_mut().cells[(live * 14 + 6) * SECTOR_SIZE + 100] ^= 4;
    assert_eq!(deposit(&mut store), Err(Error::Changed));
    assert_eq!(pkhex_choice(&chip.cells()), Some(live));

    chip.0.borrow_mut().cells.fill(0xFF);
    assert_eq!(store.swap(place(1, 1), place(1, 9)), Err(Error::Changed));
}

#[test]
fn a_failed_first_save_can_be_tried_again() {
    for from in [100, 70_000] {
        let chip = Chip::holding(&[0xFF; 0x20000]);
        let mut store = open(chip.clone());
        chip.haunt(move |number, _, _| {
            if number >= from {
                Fate::Fails
            } else {
                Fate::Done
            }
        });
        assert_eq!(deposit(&mut store), Err(Error::WriteFailed));
        chip.haunt(|_, _, _| Fate::Done);
        assert_eq!(deposit(&mut store), Ok(()));
        let fresh = open(chip);
        assert_eq!(
            (fresh.contents(), fresh.free_places()),
            (Contents::Save(Game::Own), 419)
        );
    }
}

#[test]
fn a_save_reports_rising_progress_and_pauses_often() {
    let chip = Chip::holding(SAMPLE);
    let mut store = open(chip.clone());
    store.set_progress(b"x").unwrap();
    let mut reports = vec![(0, 0)];
    store
        .commit(&mut |percent| reports.push((percent, chip.0.borrow().log.len())))
        .unwrap();
    assert!(reports.is_sorted());
    assert_eq!(reports.last().unwrap().0, 100);
    assert!(reports.windows(2).all(|pair| pair[1].1 - pair[0].1 <= 16));
}
