//! Real saves, each beside what PKHeX reads from it. They are not ours to distribute.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Desk, column};

/// Each file's name, its bytes and PKHeX's reading.
pub fn samples() -> Vec<(String, Vec<u8>, Value)> {
    let top = Path::new(shared_saves::folder!());
    let entries = [top, &top.join("gen1")].map(|folder| fs::read_dir(folder).unwrap());
    let sample = |entry: fs::DirEntry| {
        let name = entry
            .file_name()
            .to_str()?
            .strip_suffix(".expected.json")?
            .to_owned();
        // PKHeX writes the games' full stop and apostrophe in two ways each.
        let expected = fs::read_to_string(entry.path())
            .unwrap()
            .replace('\u{2024}', ".")
            .replace('\'', "’");
        Some((
            name.clone(),
            fs::read(entry.path().with_file_name(name)).unwrap(),
            serde_json::from_str(&expected).unwrap(),
        ))
    };
    entries
        .into_iter()
        .flatten()
        .map(Result::unwrap)
        .filter_map(sample)
        .collect()
}

/// Every field that PKHeX reports must be in `found`, but those named in `ignored`.
fn assert_covers(found: &Value, expected: &Value, ignored: &[&str], path: &str) {
    match expected {
        Value::Object(fields) => {
            for (key, value) in fields
                .iter()
                .filter(|(key, _)| !ignored.contains(&key.as_str()))
            {
                assert_covers(&found[key], value, ignored, &format!("{path}.{key}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_covers(&found[index], item, ignored, &format!("{path}[{index}]"));
            }
        }
        // PKHeX's mark for the trainer of an in-game trade.
        _ if expected == "*" => assert!(found == "TRAINER" || found == "トレーナー", "{path}"),
        _ => assert_eq!(found, expected, "{path}"),
    }
}

#[shared_saves::test]
fn every_file_reads_as_pkhex_reads_it_or_is_refused_by_name() {
    let desk = Desk::new();
    for (name, bytes, expected) in samples() {
        desk.write("file", &bytes);
        if name.starts_with("wrong-gen3") {
            desk.assert_refused("list file", "ROM hack");
            desk.assert_refused("migrate crystal.sav --into file", "ROM hack");
            continue;
        }
        let mut ignored = vec!["checksums_valid", "checksum_info", "note", "format"];
        if name.contains("-ko.") {
            ignored.extend(["name", "nickname", "ot"]);
        }
        let listing = desk.json("list file");
        let found = if expected["place"] == "file" {
            &listing["pokemon"][0]
        } else {
            &listing
        };
        assert_covers(found, &expected, &ignored, &name);
    }
}

#[shared_saves::test]
fn every_game_boy_file_migrates_whole() {
    for (name, bytes, expected) in samples() {
        if name.contains("gen3") || name.ends_with(".pk3") {
            continue;
        }
        let desk = Desk::new();
        desk.write("file", &bytes);
        let report = desk.json("migrate file --into new.sav");
        let mut old = desk.json("list file");
        let mut guests = old["day_care"].as_array().unwrap().clone();
        let count = expected["count"].as_u64().unwrap_or(1) + guests.len() as u64;
        assert_eq!(report["copied"], count, "{name}");
        old["pokemon"].as_array_mut().unwrap().append(&mut guests);
        assert_eq!(report["warnings"], Value::Array(Vec::new()), "{name}");
        assert_eq!(
            report.to_string().contains("Korean names"),
            name.contains("-ko."),
            "{name}"
        );
        if report["copied"] != 0 {
            let new = desk.json("list new.sav");
            let mut kept = vec![
                "species", "level", "moves", "gender", "shiny", "egg", "ot_id", "hp_type",
                "hp_power", "unown",
            ];
            if !name.contains("-ko.") {
                kept.extend(["name", "ot_name"]);
            }
            if report.to_string().contains("became a default name") {
                kept.retain(|&field| field != "ot_name");
            }
            for field in kept {
                assert_eq!(column(&new, field), column(&old, field), "{name}: {field}");
            }
        }
    }
}

#[shared_saves::test]
fn every_generation_3_save_takes_a_deposit_and_keeps_what_it_held() {
    for (name, bytes, expected) in samples() {
        if expected["generation"] != 3 {
            continue;
        }
        let desk = Desk::new();
        desk.write("game.sav", &bytes);
        let before = desk.json("list game.sav");
        if before["free_places"] == 0 {
            desk.assert_refused("migrate crystal.sav --into game.sav", "boxes are full");
            continue;
        }
        let report = desk.json("migrate crystal.sav --into game.sav");
        let warned = report["warnings"].to_string().contains("National Pokédex");
        assert_eq!(warned, expected["national_dex"] == false, "{name}");
        let written = report["destination"].as_str().unwrap();
        let mut after = desk.json(&format!("list {written}"));
        let added = column(&report, "to");
        let rows = after["pokemon"].as_array_mut().unwrap();
        assert_eq!(
            rows.extract_if(.., |row| added.as_array().unwrap().contains(&row["place"]))
                .count(),
            6,
            "{name}"
        );
        assert_eq!(after["pokemon"], before["pokemon"], "{name}");
        assert_eq!(
            desk.read(written)[0x20000..],
            *bytes.get(0x20000..).unwrap_or_default(),
            "{name}"
        );
    }
}

/// A desk with these files, named as in the folder of real saves, under their bare names.
fn desk_with(paths: &[&str]) -> Desk {
    let desk = Desk::new();
    for path in paths {
        let bytes = fs::read(Path::new(shared_saves::folder!()).join(path)).unwrap();
        desk.write(path.rsplit('/').next().unwrap(), &bytes);
    }
    desk
}

#[shared_saves::test]
fn every_reported_kind_is_read_and_generation_3_takes_a_deposit() {
    for (name, count) in [
        ("crystal-rzip.srm", 56),
        ("emerald-rzip.srm", 54),
        ("crystal-4-more.sav", 83),
        ("made-crystal-mister.sav", 286),
        ("made-gold-128k.sav", 166),
        ("made-firered-136k.srm", 420),
        ("made-firered-256k.sav", 420),
        ("made-firered.sps", 420),
        ("made-firered.gsv", 420),
        ("made-crystal-goomba.sav", 286),
        ("crystal-day-care.sav", 79),
    ] {
        let desk = desk_with(&[&format!("reported/{name}")]);
        let listing = desk.json(&format!("list {name}"));
        assert_eq!(
            (&listing["count"], &listing["warnings"]),
            (&json!(count), &json!([])),
            "{name}"
        );
        if listing["generation"] == 3 {
            let report = desk.json(&format!("migrate crystal.sav --into {name}"));
            let written = report["destination"].as_str().unwrap();
            assert_eq!(
                desk.json(&format!("list {written}"))["count"],
                count + 6,
                "{name}"
            );
        }
    }
}

#[shared_saves::test]
fn real_day_cares_and_languages_are_found() {
    for (path, guests, language, basis) in [
        (
            "reported/crystal-day-care.sav",
            &[133, 132, 133][..],
            "English",
            "assumed",
        ),
        ("gen2-gold-en.sav", &[], "English", "assumed"),
        ("reported/crystal-fr.sav", &[], "French", "names"),
        ("reported/silver-de.sav", &[], "German", "names"),
        ("gen1/red-de.sav", &[16], "German", "names"),
        ("gen1/green-jp.sav", &[16], "Japanese", "layout"),
    ] {
        let name = path.rsplit('/').next().unwrap();
        let listing = desk_with(&[path]).json(&format!("list {name}"));
        let found = listing["day_care"].as_array().unwrap().iter();
        assert_eq!(
            found
                .map(|row| row["species"].as_u64().unwrap())
                .collect::<Vec<_>>(),
            guests,
            "{name}"
        );
        assert_eq!(
            listing["read_in"],
            json!({ "language": language, "basis": basis }),
            "{name}"
        );
    }
}

#[shared_saves::test]
fn grown_starters_are_not_taken_for_their_younger_likenesses() {
    const SAVE: &str = "gen2-crystal-en-rtc48-full.sav";
    let desk = desk_with(&[SAVE]);
    desk.text(&format!("migrate {SAVE} --box 8 --into new.sav"));
    let report = desk.json(&format!("migrate {SAVE} --party --into new.sav"));
    assert_eq!(report["copied"], 6);
    assert_eq!(report.to_string().matches("Not the same as").count(), 3);
}

#[shared_saves::test]
fn places_emptied_to_species_0_are_free() {
    let desk = desk_with(&["reported/leafgreen-emptied.sav"]);
    let listing = desk.json("list leafgreen-emptied.sav");
    assert_eq!(
        json!([
            listing["count"],
            listing["free_places"],
            listing["warnings"]
        ]),
        json!([42, 380, []])
    );
    let report = desk.json("migrate crystal.sav --into leafgreen-emptied.sav");
    assert_eq!(report["pokemon"][0]["to"], "box1/5");
}

#[shared_saves::test]
fn a_full_save_keeps_all_14_boxes_and_their_names() {
    const SAVE: &str = "gen2-crystal-en-rtc48-full.sav";
    let desk = desk_with(&[SAVE]);
    let report = desk.json(&format!("migrate {SAVE} --keep-boxes --into new.sav"));
    let lines = report["pokemon"].as_array().unwrap().iter();
    assert_eq!(lines.filter(|line| line["from"] == line["to"]).count(), 280);
    assert_eq!(
        desk.json("list new.sav")["box_names"],
        desk.json(&format!("list {SAVE}"))["box_names"]
    );
}
