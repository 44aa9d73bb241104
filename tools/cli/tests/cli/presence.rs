//! Who counts as already there, and what a damaged slot may cost.

use serde_json::json;

use crate::{Desk, LEADER, LEADER_LISTED, LEADER_NICKNAME, column, crystal_with};

#[test]
fn one_that_only_resembles_another_is_copied_with_a_notice() {
    let desk = Desk::with_game();
    desk.write(
        "later.sav",
        &crystal_with(&[(LEADER + 8, &[3]), (LEADER + 4, &[52])]),
    );
    let report = desk.json("migrate later.sav --party --into game.sav");
    assert_eq!(
        column(&report, "status"),
        json!(["copied", "skipped", "skipped"])
    );
    let notices = report["pokemon"][0]["notices"].to_string();
    assert!(
        notices.contains("TYPHLOSION (Lv 50) in box 1, place 1. It differs in level and moves."),
        "{notices}"
    );
    assert_eq!(
        desk.json("migrate later.sav --party --into game.sav")["written"],
        false
    );
}

#[test]
fn an_egg_is_shown_as_a_player_knows_it_and_is_not_what_hatches_from_it() {
    let desk = Desk::new();
    desk.write(
        "egg.sav",
        &crystal_with(&[(LEADER_LISTED, &[0xFD]), (LEADER + 0x15, &[0xAA, 0xAA])]),
    );
    let copied = desk.text("migrate egg.sav --party --into game.sav");
    for text in [
        copied,
        desk.text("list game.sav"),
        desk.text("export game.sav --out files"),
    ] {
        assert!(
            text.contains("  Egg  ") && text.contains("(egg) (shiny)"),
            "{text}"
        );
        assert!(text.replace('é', "").is_ascii(), "{text}");
    }
    assert_eq!(
        desk.json("migrate egg.sav --party --hatch --into game.sav")["copied"],
        1
    );
    let baby = &desk.json("list game.sav")["pokemon"][3];
    assert_eq!(
        json!([
            baby["name"],
            baby["egg"],
            baby["shiny"],
            baby["ot"],
            baby["language"]
        ]),
        json!(["TYPHLOSION", false, true, "KRIS", 2])
    );
}

#[test]
fn one_that_was_stored_as_english_is_recognised_in_its_own_language() {
    let desk = Desk::new();
    // A letter that only the French and German games have.
    desk.write("old.sav", &crystal_with(&[(LEADER_NICKNAME, &[0xBA])]));
    for target in ["--into game.sav", "--out files"] {
        desk.text(&format!("migrate old.sav {target} --language en"));
        assert_eq!(
            desk.json(&format!("migrate old.sav {target} --language fr"))["skipped"],
            6
        );
    }
}

#[test]
fn no_one_damaged_sector_loses_a_pokemon() {
    let desk = Desk::with_game();
    desk.text("migrate crystal.sav --into game.sav");
    for sector in 0..28 {
        let mut save = desk.read("game.sav");
        save[sector * 0x1000 + 40] ^= 1;
        desk.write("damaged.sav", &save);
        assert_eq!(desk.json("list damaged.sav")["count"], 6, "sector {sector}");
    }
}

#[test]
fn those_that_only_a_damaged_slot_holds_are_offered_back() {
    const SLOT: usize = 14 * 0x1000;
    let desk = Desk::with_game();
    let older = desk.read("game.sav");
    desk.text("migrate crystal.sav --box 14 --into game.sav");
    // As an earlier release left it: one slot a save behind. Then the newer slot takes damage.
    let mut save = desk.read("game.sav");
    save[..SLOT].copy_from_slice(&older[..SLOT]);
    let first = (SLOT..2 * SLOT)
        .step_by(0x1000)
        .find(|at| save[at + 0xFF4] == 1);
    save[first.unwrap()] ^= 1;
    for (fate, species) in [
        ("restore", json!([157, 181, 249, 213, 201, 201])),
        ("discard", json!([157, 181, 249, 201, 201])),
    ] {
        desk.write("game.sav", &save);
        desk.assert_refused(
            "migrate crystal.sav --box 1 --into game.sav",
            "lacks: SHUCKLE.",
        );
        desk.text(&format!(
            "migrate crystal.sav --box 1 --into game.sav --stranded {fate}"
        ));
        assert_eq!(column(&desk.json("list game.sav"), "species"), species);
    }
    desk.write("game.sav", &save);
    assert!(desk.text("list game.sav").contains("lacks: SHUCKLE."));
    assert_eq!(
        column(&desk.json("export game.sav --out files"), "from")[3],
        "stranded/1"
    );
    // A run that brings it back anyway needs no decision.
    assert_eq!(
        desk.json("migrate crystal.sav --into game.sav")["copied"],
        3
    );
}
