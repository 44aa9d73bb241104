//! The rule for "already there".

use pokemon::{Language, Pk2, Pk3, convert, native};
use save::gen3::{Image, Location, Newcomer, Presence, Store};
use tinyrand::{Rand, Seeded, Wyrand};

use crate::{altered, egg, emerald, open, open_file, place, pokemon, shared_saves};

fn with_experience(experience: u32) -> Pk3 {
    altered(&pokemon(157, 9), 0x24, &experience.to_le_bytes())
}

/// Deposits those that are not held, and returns what was found of each.
fn migrate(store: &mut Store<Image>, newcomers: &[Pk3]) -> Vec<Presence> {
    let found = store.presence(newcomers, &mut || {});
    for (newcomer, presence) in newcomers.iter().zip(&found) {
        if !presence.is_held() {
            store.deposit(newcomer).unwrap();
        }
    }
    found
}

#[test]
fn one_that_only_shares_its_identity_is_copied_with_a_notice() {
    let mut store = open(Image::blank());
    migrate(&mut store, &[with_experience(40_007), egg(175, 3)]);
    store.commit(&mut |_| {}).unwrap();
    let grown = altered(&with_experience(1_059_860), 0x22, &[13, 0]);
    let found = migrate(&mut store, &[grown, pokemon(175, 3), pokemon(158, 9)]);
    assert_eq!(
        found.iter().map(Presence::notice).collect::<Vec<_>>(),
        [
            Some("Not the same as SAMPLE (Lv 36) in box 1, place 1. It differs in level and held item.".into()),
            Some("Not the same as the Egg in box 1, place 2. It differs in being an egg and IVs.".into()),
            None
        ]
    );
    assert_eq!(store.free_places(), 415);
}

#[test]
fn every_byte_of_content_counts_and_a_western_language_does_not() {
    let (mut store, held) = (open(Image::blank()), pokemon(157, 9));
    store.deposit(&held).unwrap();
    let is_held = |other: Pk3| store.presence(&[other], &mut || {})[0].is_held();
    let (nickname, ot_name) = (0x08..0x0E, 0x14..0x18);
    let content = (0..8).chain(nickname).chain(ot_name).chain([0x1B, 0x20]);
    for offset in content.chain(0x22..0x50) {
        let byte = held.to_decrypted()[offset] ^ 1;
        assert!(!is_held(altered(&held, offset, &[byte])), "{offset:#x}");
    }
    assert!(is_held(altered(&held, 0x12, &[3])), "French");
    assert!(!is_held(altered(&held, 0x12, &[1])), "Japanese");
    assert!(is_held(altered(&held, 0x11, &[0])), "after the name's end");
}

#[test]
fn identical_pokemon_are_counted() {
    let (mut store, clone) = (open(Image::blank()), pokemon(157, 9));
    assert_eq!(migrate(&mut store, &[clone; 2]), [Presence::New; 2]);
    let found = migrate(&mut store, &[clone; 3]);
    assert!(matches!(
        found[..],
        [Presence::Same(_), Presence::Same(_), Presence::Alike(_)]
    ));
    let second = found[1].other().unwrap().location;
    assert_eq!(second, Location::Box(place(1, 2)));
    assert_eq!(store.free_places(), 417);
}

#[test]
fn only_a_real_games_copy_can_have_been_played_with() {
    let [young, old] = [1_000, 40_007].map(with_experience);
    let (mut own, mut real) = (open(Image::blank()), open_file(&emerald()));
    migrate(&mut own, &[old]);
    migrate(&mut real, &[old]);
    assert!(matches!(migrate(&mut own, &[young])[0], Presence::Alike(_)));
    assert_eq!(
        migrate(&mut real, &[young])[0].notice().unwrap(),
        "Already there as SAMPLE (Lv 36) in box 1, place 2. Played with since, it differs in level."
    );
    assert!(
        matches!(
            migrate(&mut real, &[young, old])[..],
            [Presence::Alike(_), Presence::Same(_)]
        ),
        "the copy is accounted for, so the young one is another"
    );
}

#[test]
fn another_form_of_a_newcomer_stands_for_it() {
    let (mut store, stored) = (open(Image::blank()), pokemon(157, 9));
    store.deposit(&stored).unwrap();
    let newcomer = Newcomer {
        pokemon: &pokemon(157, 10),
        other_forms: &[stored],
    };
    let found = store.presence([newcomer; 2], &mut || {});
    assert!(matches!(found[..], [Presence::Same(_), Presence::Alike(_)]));
    assert!(found[0].notice().unwrap().contains("another form"));
}

#[test]
fn a_repeated_run_changes_nothing() {
    let mut random = Wyrand::seed(5);
    let real = emerald();
    for round in 0..200 {
        let mut store = match round % 2 {
            0 => open(Image::blank()),
            _ => open_file(&real),
        };
        for _ in 0..3 {
            let batch: Vec<_> = (0..random.next_lim_u32(8))
                .map(|_| with_experience(1000 + random.next_lim_u32(6)))
                .collect();
            migrate(&mut store, &batch);
            let again = store.presence(&batch, &mut || {});
            assert!(again.iter().all(Presence::is_held), "round {round}");
        }
    }
}

#[shared_saves::test]
fn a_real_games_party_counts() {
    for (name, file, _) in shared_saves("gen3-emerald-en.") {
        let store = open_file(&file);
        let leader = Pk3::from_stored(&store.party()[0]).unwrap();
        let found = store.presence(&[leader], &mut || {})[0];
        assert!(
            matches!(found, Presence::Same(other) if other.location == Location::Party(0)),
            "{name}"
        );
    }
}

#[test]
fn one_pokemon_is_recognised_under_both_methods() {
    // Hatched, caught, caught with a new secret ID, and an Unown; plain and shiny.
    for (species, dvs) in [25, 150, 244, 201]
        .into_iter()
        .flat_map(|it| [(it, 0x12), (it, 0xAA)])
    {
        let forms = |nickname: u8| {
            let mut record = [0; Pk2::SIZE];
            (record[0], record[2], record[10], record[0x15], record[0x16]) =
                (species, 29, 200, dvs, dvs);
            let old = Pk2::new(&record, &[0x80], &[nickname], false, Language::English);
            let faithful = convert(&old).unwrap().pk3;
            [faithful, native::convert(&faithful).unwrap().pk3]
        };
        for (first, second, method) in [(0, 1, "faithful"), (1, 0, "native")] {
            let mut store = open(Image::blank());
            migrate(&mut store, &[forms(0x80)[first]]);
            let found = migrate(&mut store, &[forms(0x81)[second], forms(0x80)[second]]);
            assert!(
                matches!(found[..], [Presence::Alike(_), Presence::OtherMethod(_)]),
                "{species}"
            );
            assert!(
                found[1]
                    .notice()
                    .unwrap()
                    .ends_with(&format!("by the {method} method."))
            );
            assert_eq!(store.free_places(), 418);
        }
    }
}
