//! Files as people have them: older games, other languages, and what other programs put around a save.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::json;
use tinyrand::{Rand, RandRange, Seeded, StdRand};
use transfer::{File, Listing, Reading};

use crate::{CRYSTAL, Desk, LEADER_NICKNAME, RED, column, crystal_with, spelled};

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

fn rzip(save: &[u8], claimed_length: u64) -> Vec<u8> {
    let streams = save
        .chunks(0x5000)
        .flat_map(|chunk| counted(&compress_to_vec_zlib(chunk, 1)));
    let header = [&b"#RZIPv\x01#\0\x50\0\0"[..], &claimed_length.to_le_bytes()].concat();
    header.into_iter().chain(streams).collect()
}

fn goomba(games: &[(&str, &[u8])]) -> Vec<u8> {
    // The mark, and a record of settings.
    let mut file = vec![0xD8, 0x31, 0xA7, 0x57, 8, 0, 2, 0, 0, 0, 0, 0];
    for (title, save) in games {
        let mut record = vec![0; 48];
        record[2] = 1;
        record[4..8].copy_from_slice(&(save.len() as u32).to_le_bytes());
        record[16..][..title.len()].copy_from_slice(title.as_bytes());
        record.extend(lzokay::compress::compress(save).unwrap());
        record.extend([0; 3]);
        let length = record.len() as u16;
        record[..2].copy_from_slice(&length.to_le_bytes());
        file.extend(record);
    }
    file.resize(0x10000, 0);
    file
}

/// A GameShark's snapshot, and a GameShark SP's file.
fn game_shark(save: &[u8]) -> [Vec<u8>; 2] {
    let strings = [&b"title"[..], b"", b"notes", &[&[0; 28], save].concat()].map(counted);
    let snapshot = [
        counted(b"SharkPortSave"),
        vec![0, 0, 15, 0],
        strings.concat(),
        vec![0; 4],
    ];
    [
        snapshot.concat(),
        [&b"ADVSAVEG"[..], &[0; 1064], save].concat(),
    ]
}

#[test]
fn generation_1_migrates_with_its_gender_shown_and_its_day_care_last() {
    let desk = Desk::new();
    desk.write("red.sav", RED);
    let listing = desk.json("list red.sav");
    assert_eq!(
        json!([
            listing["generation"],
            listing["count"],
            listing["day_care"][0]["place"]
        ]),
        json!([1, 3, "day-care/1"])
    );
    let text = desk.text("migrate red.sav --into new.sav");
    assert!(text.contains("Pikachu    10  F    box1/1"), "{text}");
    assert_eq!(
        column(&desk.json("list new.sav"), "species"),
        json!([25, 1, 151, 112])
    );
    for (choice, places) in [
        ("--day-care", json!(["day-care/1"])),
        ("--party", json!(["party/1"])),
    ] {
        let report = desk.json(&format!("migrate red.sav --out files {choice}"));
        assert_eq!(column(&report, "from"), places);
    }
    desk.assert_refused(
        "migrate red.sav --box 13 --into new.sav",
        "Choose from 1 to 12",
    );
    desk.assert_refused("migrate crystal.sav --into red.sav", "Generation 1 save");
}

#[test]
fn a_glitch_is_refused_by_name_and_the_rest_go() {
    let desk = Desk::new();
    let mut save = RED.to_vec();
    let last_box = 0x6000 + 5 * 0x462;
    (save[last_box + 1], save[last_box + 22]) = (0x1F, 0x1F);
    desk.write("red.sav", &save);
    let report = desk.json("migrate red.sav --into new.sav");
    assert_eq!(report["copied"], 3);
    assert!(
        report["pokemon"][2]["notices"]
            .to_string()
            .contains("MissingNo.")
    );
    assert_eq!(report["summary"]["left_behind"], json!(["A in box12/1"]));
}

#[test]
fn the_language_is_told_from_names_or_said_to_be_assumed() {
    let desk = Desk::new();
    // Ampharos and Lugia are called the same in German; the boxes are emptied.
    let german = [
        (LEADER_NICKNAME, &spelled("TORNUPTO")[..]),
        (0x4000, &[0, 0xFF]),
        (0x79E0, &[0, 0xFF]),
    ];
    desk.write("de.sav", &crystal_with(&german));
    for (source, code, remark) in [
        ("crystal.sav", 2, "so English was assumed"),
        ("de.sav", 5, "The game is German"),
        ("de.sav --language it", 4, "behind.\n\nCopied"),
    ] {
        let text = desk.text(&format!("migrate {source} --party --into {code}.sav"));
        assert!(text.contains(remark), "{text}");
        assert_eq!(
            column(&desk.json(&format!("list {code}.sav")), "language"),
            json!([code, code, code])
        );
    }
}

#[test]
fn a_retroarch_save_is_read_and_written_in_its_own_form() {
    let desk = Desk::with_game();
    desk.write("old.srm", &rzip(CRYSTAL, 0x8000));
    desk.write("game.srm", &rzip(&desk.read("game.sav"), 0x20000));
    desk.text("migrate old.srm --into game.srm");
    desk.text("migrate crystal.sav --into game.sav");
    let packed = desk.read("game.srm");
    let stream = &packed[24..];
    assert_eq!(packed[..20], *b"#RZIPv\x01#\0\0\x02\0\0\0\x02\0\0\0\0\0");
    assert!(packed[20..] == counted(stream));
    assert!(decompress_to_vec_zlib(stream).unwrap() == desk.read("game.sav"));
}

#[test]
fn what_follows_a_save_is_kept_whatever_its_length() {
    let desk = Desk::with_game();
    for length in [1, 0x2000, 2 << 20] {
        let tail = vec![7; length];
        desk.write("old.sav", &[CRYSTAL, &tail].concat());
        desk.write("long.sav", &[desk.read("game.sav"), tail.clone()].concat());
        assert_eq!(desk.json("migrate old.sav --into long.sav")["copied"], 3);
        assert!(desk.read("long.sav")[0x20000..] == tail);
    }
}

#[test]
fn a_gameshark_file_is_left_as_it_is_beside_a_new_plain_save() {
    let desk = Desk::with_game();
    let [snapshot, sp] = game_shark(&desk.read("game.sav"));
    desk.text("migrate crystal.sav --into game.sav");
    for (name, plain, file) in [
        ("a.sps", "a-plain.sav", snapshot),
        ("b.gsv", "b-plain.sav", sp),
    ] {
        desk.write(name, &file);
        assert_eq!(
            desk.json(&format!("migrate crystal.sav --into {name}"))["destination"],
            plain
        );
        assert!(desk.read(name) == file && desk.read(plain) == desk.read("game.sav"));
    }
}

#[test]
fn a_goomba_file_names_its_pokemon_games_for_the_user_to_choose() {
    let desk = Desk::new();
    let games = [
        ("ZELDA", &[3; 0x2000][..]),
        ("PM_CRYSTAL", CRYSTAL),
        ("POKEMON RED", RED),
    ];
    desk.write("none.sav", &goomba(&games[..1]));
    desk.write("one.sav", &goomba(&games[..2]));
    desk.write("two.sav", &goomba(&games));
    desk.assert_refused("list none.sav", "only ZELDA");
    assert_eq!(desk.json("list one.sav"), desk.json("list crystal.sav"));
    for choice in ["", " --game 3", " --game R"] {
        desk.assert_refused(
            &format!("list two.sav{choice}"),
            "1. PM_CRYSTAL, 2. POKEMON RED. Choose one with --game",
        );
    }
    assert_eq!(desk.json("list two.sav --game crystal")["game"], "C");
    assert_eq!(
        desk.json("migrate two.sav --game 2 --into new.sav")["copied"],
        4
    );
}

#[test]
fn a_wrapper_that_is_too_large_or_damaged_is_named() {
    let desk = Desk::new();
    let mut greedy = goomba(&[("PM_CRYSTAL", CRYSTAL)]);
    greedy[16..20].fill(0xFF);
    let mut damaged_red = RED.to_vec();
    damaged_red[0x2600] ^= 1;
    for (file, cause) in [
        (rzip(&[], 1 << 40), "would unpack to over 1 MiB"),
        (greedy, "would unpack to over 1 MiB"),
        (rzip(CRYSTAL, 0x9000), "RetroArch save is damaged"),
        (rzip(CRYSTAL, 0x100), "RetroArch save is damaged"),
        (rzip(b"RASTATE", 7), "save state"),
        (counted(b"SharkPortSave"), "GameShark file is damaged"),
        (damaged_red, "Generation 1 save is damaged"),
        (vec![9; 69], "size of a .pk1 file"),
    ] {
        desk.write("file", &file);
        desk.assert_refused("list file", cause);
    }
}

#[test]
fn a_mutated_wrapper_is_read_or_refused_without_a_panic() {
    let mut random = StdRand::seed(17);
    let [snapshot, sp] = game_shark(&Desk::with_game().read("game.sav"));
    for whole in [
        rzip(CRYSTAL, 0x8000),
        goomba(&[("PM_CRYSTAL", CRYSTAL)]),
        snapshot,
        sp,
    ] {
        let mut outcomes = [0; 2];
        for round in 0..400 {
            let mut bytes = whole.clone();
            // The headers are where the lengths are.
            let reach = bytes.len().min([80, 800][round % 2]);
            for _ in 0..random.next_range(0..3u32) {
                bytes[random.next_range(0..reach)] = random.next_u16() as u8;
            }
            if round % 7 == 0 {
                bytes.truncate(random.next_range(0..reach));
            }
            let file = File {
                path: "file".as_ref(),
                bytes: &bytes,
            };
            outcomes[usize::from(Listing::of(file, &Reading::default()).is_ok())] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 40), "{outcomes:?}");
    }
}
