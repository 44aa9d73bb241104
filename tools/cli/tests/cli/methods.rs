//! `--method native`.

use serde_json::json;

use crate::{Desk, LEADER, LEADER_LISTED, column, crystal_with};

#[test]
fn the_table_shows_every_loss_and_faithful_is_the_default() {
    let desk = Desk::new();
    let table = desk.text("migrate crystal.sav --party --method native --into game.sav --dry-run");
    assert!(
        table.contains("Level 50 becomes level 70. Tackle gives way to "),
        "{table}"
    );
    assert!(!desk.path("game.sav").exists());
    desk.text("migrate crystal.sav --out default");
    desk.text("migrate crystal.sav --method faithful --out named");
    assert!(desk.files("default") == desk.files("named"));
}

#[test]
fn the_boxes_give_the_same_native_form_as_the_game_boy() {
    let desk = Desk::with_game();
    desk.text("migrate crystal.sav --party --method native --out direct");
    let report = desk.json("export game.sav --method native --out boxed");
    assert!(desk.files("direct") == desk.files("boxed"));
    assert!(
        report["pokemon"][2]["notices"]
            .to_string()
            .contains(" nature becomes ")
    );
    desk.text("import game.sav --method native --into other.sav");
    desk.text("export other.sav --method native --out imported");
    assert!(desk.files("direct") == desk.files("imported"));
}

#[test]
fn one_that_is_refused_is_offered_the_faithful_way_and_nobody_is_doubled() {
    for target in ["--into game.sav", "--out folder"] {
        let desk = Desk::new();
        desk.write(
            "celebi.sav",
            &crystal_with(&[(LEADER_LISTED, &[251]), (LEADER, &[251])]),
        );
        let table = desk.text(&format!("migrate celebi.sav --method native {target}"));
        assert!(
            table.contains("Copied 5 ") && table.contains("again with --method faithful"),
            "{table}"
        );

        let report = desk.json(&format!("migrate celebi.sav {target}"));
        assert_eq!([&report["copied"], &report["skipped"]], [1, 5]);
        let lugia = report["pokemon"][2]["notices"][0].as_str().unwrap();
        assert!(lugia.ends_with("by the native method."), "{lugia}");
    }
}

#[test]
fn a_faithful_one_is_not_joined_by_its_native_form_unasked() {
    let desk = Desk::with_game();
    let command = "migrate crystal.sav --party --method native --into game.sav";
    assert_eq!(
        column(&desk.json(command), "status"),
        json!(["skipped", "skipped", "skipped"])
    );
    assert_eq!(desk.json(&format!("{command} --again"))["copied"], 3);
}
