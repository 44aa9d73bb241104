//! Real saves, each beside what PKHeX reads from it. They are not ours to distribute.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Desk, column};

/// Each file's name, its bytes and PKHeX's reading.
fn samples() -> Vec<(String, Vec<u8>, Value)> {
    let folder = Path::new(shared_saves::folder!());
    let entries = fs::read_dir(folder).unwrap();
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
            fs::read(folder.join(name)).unwrap(),
            serde_json::from_str(&expected).unwrap(),
        ))
    };
    entries.map(Result::unwrap).filter_map(sample).collect()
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
        _ => assert_eq!(found, expected, "{path}"),
    }
}

#[shared_saves::test]
fn every_file_reads_as_pkhex_reads_it_or_is_refused_by_name() {
    let desk = Desk::new();
    for (name, bytes, expected) in samples() {
        desk.write("file", &bytes);
        if name.starts_with("wrong-") {
            let cause = if expected["generation"] == 1 {
                "Generation 1"
            } else {
                "ROM hack"
            };
            desk.assert_refused("list file", cause);
            desk.assert_refused("migrate crystal.sav --into file", cause);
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
fn every_generation_2_file_migrates_whole() {
    for (name, bytes, expected) in samples() {
        if expected["generation"] != 2 && expected["format"] != "PK2" {
            continue;
        }
        let desk = Desk::new();
        desk.write("file", &bytes);
        let report = desk.json("migrate file --into new.sav");
        assert_eq!(
            report["copied"],
            expected["count"].as_u64().unwrap_or(1),
            "{name}"
        );
        assert_eq!(report["warnings"], Value::Array(Vec::new()), "{name}");
        assert_eq!(
            report.to_string().contains("Korean names"),
            name.contains("-ko."),
            "{name}"
        );
        if report["copied"] != 0 {
            let (old, new) = (desk.json("list file"), desk.json("list new.sav"));
            let mut kept = vec![
                "species", "level", "moves", "gender", "shiny", "egg", "ot_id", "hp_type",
                "hp_power", "unown",
            ];
            if !name.contains("-ko.") {
                kept.extend(["nickname", "ot"]);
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
