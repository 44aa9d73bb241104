//! Saves that the real games wrote, against what PKHeX reads in them.

use pokemon::Pk3;
use save::gen3::{Contents, Error, Game, Place, Progress};
use serde_json::json;

use crate::loaders::{contents, games_choice, pkhex_choice};
use crate::{open_file, place, pokemon, shared_saves};

#[shared_saves::test]
fn every_save_reads_as_pkhex_reads_it() {
    for (name, file, expected) in shared_saves("gen3-")
        .into_iter()
        .chain(shared_saves("made-gen3-"))
    {
        let store = open_file(&file);
        let trainer = store.trainer().unwrap();
        let (seen, caught) = store.pokedex_counts();
        let found = json!({
            "game": match store.contents() {
                Contents::Save(Game::RubySapphire) => "RS",
                Contents::Save(Game::FireRedLeafGreen) => "FRLG",
                _ => "E",
            },
            "language": if trainer.japanese { "Japanese" } else { "Western" },
            "trainer": {
                "name": trainer.name.to_string(),
                "id": trainer.id,
                "secret_id": trainer.secret_id,
                "gender": if trainer.is_girl { "F" } else { "M" },
            },
            "current_box": store.current_box() + 1,
            "dex_seen": seen,
            "dex_caught": caught,
            "national_dex": store.has_national_dex(),
        });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(*value, expected[key], "{name}: {key}");
        }
        assert_eq!(
            store.contents() == Contents::Save(Game::Own),
            name.contains("own"),
            "{name}"
        );
        assert_eq!(store.progress(), Progress::Absent, "{name}");

        let party = (1..)
            .zip(store.party())
            .map(|(number, record)| (format!("party/{number}"), record));
        let boxes = Place::all().filter_map(|at| {
            Some((
                format!("box{}/{}", at.box_number(), at.number()),
                store.record(at)?,
            ))
        });
        let held: Vec<_> = party.chain(boxes).collect();
        let listed = expected["pokemon"].as_array().unwrap();
        assert_eq!(held.len(), listed.len(), "{name}");
        for ((at, record), listed) in held.iter().zip(listed) {
            let whole = Pk3::from_stored(record).unwrap();
            let found = json!([at, whole.personality(), whole.species().national()]);
            assert_eq!(
                found,
                json!([listed["place"], listed["pid"], listed["species"]]),
                "{name}"
            );
        }
    }
}

#[shared_saves::test]
fn a_deposit_changes_one_free_place_and_the_pokedex_and_nothing_else() {
    let newcomer = pokemon(250, 4242);
    for (name, file, _) in shared_saves("gen3-") {
        let mut store = open_file(&file);
        let before = store.flash().bytes().to_vec();
        let (live, (_, caught)) = (store.live_slot().unwrap(), store.pokedex_counts());
        let first_free = Place::all().find(|&at| store.is_free(at));
        assert_eq!(
            store.deposit(&newcomer),
            first_free.ok_or(Error::BoxesFull),
            "{name}"
        );
        store.commit(&mut |_| {}).unwrap();
        let after = store.flash().bytes();
        if first_free.is_none() {
            assert!(after == before, "{name}");
            continue;
        }
        let target = (1 - live) * 0xE000..(2 - live) * 0xE000;
        assert!(
            after[..target.start] == before[..target.start]
                && after[target.end..] == before[target.end..],
            "{name}"
        );
        assert_eq!(
            [games_choice(after), pkhex_choice(after)],
            [Some(1 - live); 2],
            "{name}"
        );

        let reopened = open_file(after);
        assert_eq!(
            (reopened.find(&newcomer), reopened.writable()),
            (first_free, Ok(())),
            "{name}"
        );
        let newly_caught = reopened.pokedex_counts().1 - caught;
        let (old, new) = (contents(&before, live), contents(after, 1 - live));
        let changes = |range: std::ops::Range<usize>| {
            range
                .filter(|&index| old[index] != new[index])
                .collect::<Vec<_>>()
        };
        let flags = changes(0..5 * 0xFF4);
        assert!(
            flags
                .iter()
                .all(|&index| new[index] ^ old[index] == 1 << (249 % 8)),
            "{name}"
        );
        assert!(
            matches!((newly_caught, flags.len()), (0, 0) | (1, 1 | 4)),
            "{name}"
        );
        let filled = newcomer
            .to_stored()
            .iter()
            .filter(|&&byte| byte != 0)
            .count();
        assert_eq!(changes(5 * 0xFF4..old.len()).len(), filled, "{name}");
    }
}

#[shared_saves::test]
fn nothing_is_moved_or_released_in_a_real_game() {
    for (name, file, _) in shared_saves("gen3-") {
        let mut store = open_file(&file);
        assert_eq!(
            store.swap(place(1, 1), place(1, 2)),
            Err(Error::RealGame),
            "{name}"
        );
        assert_eq!(store.release(place(1, 1)), Err(Error::RealGame), "{name}");
    }
}
