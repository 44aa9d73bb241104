//! Runs the command itself, so these need Node.

use std::process::Command;

const MANUAL: &str = include_str!("../../../docs/oracle.md");

/// Whether it succeeded, and what it printed on standard output and standard error.
fn oracle(arguments: &str) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_frontier-oracle"))
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn a_slice_of_random_battles_agrees() {
    let (agreed, report, errors) = oracle("--seed 1 --battles 400");
    assert!(agreed, "{report}{errors}");
    let counts = report.lines().last().unwrap();
    assert!(
        counts.starts_with("400 battles (200 singles, 200 doubles)"),
        "{counts}"
    );
    assert!(counts.contains(" 0 unexplained differences"), "{counts}");
}

#[test]
fn a_planted_difference_of_one_hp_fails_the_run() {
    let (agreed, report, errors) = oracle("--seed 1 --battles 40 --without type-order");
    assert!(!agreed);
    assert!(report.contains(": hp)"), "{report}{errors}");
    assert!(!report.contains(" 0 unexplained differences"), "{report}");
}

#[test]
fn the_manual_lists_exactly_the_patches() {
    let (succeeded, _, errors) = oracle("--without nonsense");
    assert!(!succeeded);
    let listed = errors
        .lines()
        .find_map(|line| line.split_once("The patches are: "));
    let mut patches: Vec<_> = listed.expect(&errors).1.split(", ").collect();
    let rows = MANUAL.split_once("## Patches").unwrap().1.lines();
    let mut documented: Vec<_> = rows
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .collect();
    patches.sort_unstable();
    documented.sort_unstable();
    assert_eq!(patches, documented);
}

#[test]
fn each_patch_of_emeralds_rules_names_its_routine() {
    let (_, patches) = MANUAL.split_once("## Patches").unwrap();
    let (emeralds, _) = patches.split_once("### The Arcade").unwrap();
    for row in emeralds.lines().filter(|row| row.starts_with("| `")) {
        let routine = row.split(" | ").nth(2);
        assert!(routine.is_some_and(|cell| cell.starts_with('`')), "{row}");
    }
}
