//! `frontier return`.

use dex::Species;
use pokemon::{Language, Pk2};
use save::gen2::{Editor, Save, read_pk2};
use serde_json::json;

use crate::real_files::samples;
use crate::{CRYSTAL, Desk, LEADER, RED, column, crystal_with};

/// Also holds `empty.sav`: `crystal.sav` with only its first Pokémon, who has become a stranger's.
fn desk() -> Desk {
    let desk = Desk::with_game();
    let (party, box_1, box_14) = (0x2865, 0x4000, 0x79E0);
    let patches = [
        (party, &[1, 157, 0xFF][..]),
        (LEADER + 6, &[0, 1]),
        (box_1, &[0, 0xFF]),
        (box_14, &[0, 0xFF]),
    ];
    desk.write("empty.sav", &crystal_with(&patches));
    desk
}

fn boxed(file: &[u8]) -> Vec<Pk2> {
    let entries = Save::read(file, Language::English)
        .unwrap()
        .entries
        .into_iter();
    entries
        .filter(|it| it.place.box_number.is_some())
        .map(|it| it.pokemon)
        .collect()
}

#[test]
fn they_take_the_first_free_places_once_and_the_old_save_is_kept() {
    let desk = desk();
    let (source, before) = (desk.read("game.sav"), desk.read("empty.sav"));
    desk.text("return game.sav --into empty.sav --dry-run");
    assert!(desk.read("empty.sav") == before);

    let report = desk.json("return game.sav --into empty.sav");
    assert_eq!(column(&report, "to"), json!(["box1/1", "box1/2", "box1/3"]));
    assert!(
        desk.read(report["backup"].as_str().unwrap()) == before && desk.read("game.sav") == source
    );
    let species: Vec<_> = boxed(&desk.read("empty.sav"))
        .iter()
        .flat_map(Pk2::species)
        .collect();
    assert_eq!(
        species,
        [Species::Typhlosion, Species::Ampharos, Species::Lugia]
    );

    assert_eq!(desk.json("return game.sav --into empty.sav")["skipped"], 3);
    assert_eq!(
        desk.json("return game.sav --into empty.sav --again")["copied"],
        3
    );
    assert_eq!(
        desk.json("return game.sav --into empty.sav --box 2")["pokemon"],
        json!([])
    );
}

#[test]
fn the_game_that_they_were_copied_from_still_has_them() {
    let desk = desk();
    desk.text("migrate crystal.sav --party --method native --into native.sav");
    for source in ["game.sav", "native.sav"] {
        let report = desk.json(&format!("return {source} --into crystal.sav"));
        assert_eq!(
            column(&report, "to"),
            json!(["party/1", "party/2", "party/3"])
        );
    }
    assert!(desk.read("crystal.sav") == CRYSTAL);

    let leader = |experience: u8| {
        desk.write("played.sav", &crystal_with(&[(LEADER + 8, &[experience])]));
        desk.json("return game.sav --into played.sav --dry-run")["pokemon"][0].take()
    };
    let (ahead, behind) = (leader(9), leader(0));
    assert_eq!([&ahead["status"], &behind["status"]], ["skipped", "copied"]);
    for line in [ahead, behind] {
        assert!(
            line["notices"]
                .to_string()
                .contains("party/1. It differs in level."),
            "{line}"
        );
    }
}

#[test]
fn a_folder_gets_pk2_files_that_migrate_to_the_same_pokemon() {
    let desk = desk();
    assert_eq!(desk.json("return game.sav --out old")["copied"], 3);
    assert_eq!(desk.json("return game.sav --out old")["skipped"], 3);
    for name in desk.files("old").keys() {
        assert_eq!(
            desk.json(&format!("migrate old/{name} --into game.sav"))["skipped"],
            1
        );
    }
}

#[test]
fn what_surrounds_a_save_stays_and_a_switch_header_is_signed_anew() {
    let desk = desk();
    let empty = desk.read("empty.sav");
    desk.write("clock.sav", &[&empty[..], &[7; 48]].concat());
    desk.write("switch.sram", &[b"SRAM", &[b'0'; 132][..], &empty].concat());
    for name in ["empty.sav", "clock.sav", "switch.sram"] {
        desk.text(&format!("return game.sav --into {name}"));
    }
    let plain = desk.read("empty.sav");
    assert!(desk.read("clock.sav") == [&plain[..], &[7; 48]].concat());
    let hash = sha1_smol::Sha1::from(&plain).digest().to_string();
    assert!(
        desk.read("switch.sram") == [b"SRAM", &[b'0'; 92][..], hash.as_bytes(), &plain].concat()
    );
}

#[test]
fn a_wrong_or_full_destination_is_refused_and_nothing_changes() {
    let desk = desk();
    desk.write("red.sav", RED);
    desk.assert_refused("return crystal.sav --into game.sav", "swapped");
    desk.assert_refused("return crystal.sav --into empty.sav", "goes after --into");
    desk.assert_refused("return game.sav --into red.sav", "Gold, Silver or Crystal");
    desk.assert_refused("return game.sav --into absent.sav", "Check the name");

    let mut editor = Editor::open(&desk.read("empty.sav")).unwrap();
    while editor.free_places() > 2 {
        editor.deposit(&boxed(CRYSTAL)[0]);
    }
    desk.write("full.sav", &editor.finish());
    desk.assert_refused("return game.sav --into full.sav", "Only 2 of the 3");
}

#[shared_saves::test]
fn every_real_pokemon_goes_there_and_back() {
    let mut count = 0;
    for (name, file, _) in samples() {
        let Ok(save) = Save::read(&file, Language::English) else {
            continue;
        };
        let held = save.entries.iter().map(|entry| entry.pokemon);
        let left: Vec<_> = held.chain(save.day_care).collect();
        if left.is_empty() {
            continue;
        }
        let desk = Desk::new();
        desk.write("old.sav", &file);
        desk.text("migrate old.sav --into game.sav");
        let report = desk.json("return game.sav --out back");
        assert_eq!(report["copied"], left.len(), "{name}");
        for (old, line) in left.iter().zip(report["pokemon"].as_array().unwrap()) {
            let file = desk.read(&format!("back/{}", line["to"].as_str().unwrap()));
            let new = read_pk2(&file, Language::English).unwrap();
            let kept = |it: &Pk2| {
                let numbers = (it.dvs(), it.move_numbers(), it.experience(), it.ot_id());
                let looks = (it.gender(), it.is_shiny(), it.is_egg(), it.ot_is_female());
                // Generation 3 has no Hangul.
                let trainer =
                    (old.language() != Language::Korean).then(|| it.ot_name().to_string());
                (it.species(), numbers, looks, trainer)
            };
            assert_eq!(kept(&new), kept(old), "{name}: {line}");
            count += 1;
        }
        assert_eq!(
            desk.json("return game.sav --into old.sav")["skipped"],
            left.len(),
            "{name}"
        );
    }
    assert!(count > 1000, "{count}");
}

#[shared_saves::test]
fn every_real_game_with_room_takes_a_generation_3_party() {
    let (desk, samples) = (Desk::new(), samples());
    let source = samples
        .iter()
        .find(|(name, ..)| name == "gen3-firered-en-kanto-dex.sav");
    desk.write("firered.sav", &source.unwrap().1);
    let has_room = |file: &[u8]| Editor::open(file).is_ok_and(|it| it.free_places() >= 6);
    let saves: Vec<_> = samples
        .iter()
        .filter(|(_, file, _)| has_room(file))
        .collect();
    assert!(saves.len() >= 8, "{}", saves.len());
    for (name, file, _) in saves {
        desk.write("old.sav", file);
        let report = desk.json("return firered.sav --party --into old.sav");
        let added = boxed(&desk.read("old.sav")).len() - boxed(file).len();
        assert!(added > 0 && report["copied"] == added, "{name}");
    }
}
