//! What a collector needs: the old order, a way between saves, and figures to check.

use serde_json::json;

use crate::{Desk, LEADER, LEADER_LISTED, column, crystal_with, spelled};

const BOX_NAMES: usize = 0x2703;

#[test]
fn old_boxes_keep_their_numbers_and_names_where_they_can() {
    let desk = Desk::new();
    let names = [
        (BOX_NAMES, &spelled("RUINS")[..]),
        (BOX_NAMES + 13 * 9, &spelled("LONGNAME")),
    ];
    desk.write("old.sav", &crystal_with(&names));
    let migrate = "migrate old.sav --keep-boxes --into new.sav";
    assert_eq!(
        column(&desk.json(migrate), "to"),
        json!(["box2/1", "box2/2", "box2/3", "box1/1", "box1/2", "box14/1"])
    );
    assert_eq!(desk.json(migrate)["written"], false);
    assert_eq!(
        column(&desk.json(&format!("{migrate} --again")), "to"),
        json!(["box5/1", "box5/2", "box5/3", "box3/1", "box3/2", "box4/1"])
    );
    let names = &desk.json("list new.sav")["box_names"];
    assert_eq!(
        json!([0, 1, 2, 3, 13].map(|index| &names[index])),
        json!(["RUINS", "BOX 2", "RUINS", "LONGNAME", "LONGNAME"])
    );
    for _ in 0..4 {
        desk.text(&format!("{migrate} --again --box 1,14"));
    }
    desk.assert_refused(
        &format!("{migrate} --again"),
        "Each of the 2 old boxes needs an empty box, and this save has 0",
    );
}

#[test]
fn import_takes_a_save_or_some_of_its_boxes() {
    let desk = Desk::new();
    desk.text("migrate crystal.sav --keep-boxes --into ours.sav");
    let report = desk.json("import ours.sav --box 14 --party --into game.sav");
    assert_eq!(column(&report, "from"), json!(["box14/1"]));
    let report = desk.json("import ours.sav --into game.sav");
    assert_eq!(json!([report["copied"], report["skipped"]]), json!([5, 1]));
    desk.assert_refused("import ours.sav --into ours.sav", "same file");
}

#[test]
fn a_long_table_ends_with_figures_to_check() {
    let desk = Desk::new();
    let shiny_egg = [
        (LEADER_LISTED, &[0xFD][..]),
        (LEADER + 0x15, &[0xAA, 0xAA]),
        (0x79E0, &[21]),
    ];
    desk.write("egg.sav", &crystal_with(&shiny_egg));
    let text = desk.text("migrate crystal.sav egg.sav --into new.sav");
    let figures = "11 Pokémon: 5 species, 1 shiny, 1 egg.";
    assert!(
        text.ends_with(&format!(
            "In all, {figures}\nLeft behind: Gold Leaf ×11, damaged box 14 of egg.sav.\n"
        )),
        "{text}"
    );
    assert!(desk.text("list new.sav").contains(figures));
}

/// Only a tag tells our own save from Emerald's. Exchanging its halves keeps the checksum.
fn as_emerald(mut save: Vec<u8>) -> Vec<u8> {
    for sector in save.chunks_mut(0x1000) {
        if sector[0xF24..].starts_with(b"OWNSAVE1") {
            sector[0xF24..0xF2C].rotate_left(4);
        }
    }
    save
}

#[test]
fn a_shiny_egg_for_a_real_game_gets_a_warning() {
    let desk = Desk::with_game();
    let shiny_egg = [(LEADER_LISTED, &[0xFD][..]), (LEADER + 0x15, &[0xAA, 0xAA])];
    desk.write("egg.sav", &crystal_with(&shiny_egg));
    desk.write("emerald.sav", &as_emerald(desk.read("game.sav")));
    for (arguments, is_warned) in [
        ("emerald.sav", true),
        ("emerald.sav --hatch", false),
        ("game.sav", false),
    ] {
        let text = desk.text(&format!("migrate egg.sav --dry-run --into {arguments}"));
        assert_eq!(text.contains("comes out plain"), is_warned, "{text}");
    }
}
