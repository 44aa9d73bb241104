//! The tables of evolutions, breeding and learnsets.

use std::{collections::BTreeSet, fmt::Write};

use crate::table::{Row, read_table, variant};

/// How many species Generation 2 has.
const OLD_SPECIES: usize = 251;

/// The rows of a table that has one for each species, in national order.
fn by_species(name: &str) -> Vec<Row> {
    let (rows, species) = (read_table(name), read_table("species"));
    let names = rows.iter().map(|row| &row["species"]);
    assert!(
        names.eq(species.iter().map(|row| &row["name"])),
        "{name}.csv must list the species as species.csv does"
    );
    rows
}

fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split_terminator(';')
}

pub fn families() -> String {
    let rows = by_species("families");
    let mut code = format!("static TABLE: [Entry; {}] = [", rows.len());
    let mut groups = vec![""];
    for row in &rows {
        let [first, second] = ["egg_group", "second_egg_group"].map(|column| {
            let group = row[column].as_str();
            if !groups.contains(&group) {
                groups.push(group);
            }
            groups.iter().position(|&known| known == group).unwrap()
        });
        let evolution = match (row["method"].as_str(), variant(&row["evolves_from"])) {
            ("", _) => "None".to_owned(),
            ("Level", from) => format!("Some((Species::{from}, Level({})))", row["level"]),
            (method, from) => format!("Some((Species::{from}, {method}))"),
        };
        let cycles = &row["hatch_cycles"];
        writeln!(
            code,
            "Entry::new({evolution}, [{first}, {second}], {cycles}),"
        )
        .unwrap();
    }
    code + "];"
}

pub fn learnsets() -> String {
    let rows = by_species("learnsets");
    let machines = read_table("machines");
    let mut taught: Vec<_> = machines.iter().map(|row| row["move"].as_str()).collect();
    let tutored: BTreeSet<_> = rows
        .iter()
        .flat_map(|row| list(&row["taught"]))
        .filter(|name| !taught.contains(name))
        .collect();
    taught.extend(tutored);

    let technical = machines
        .iter()
        .filter(|row| row["machine"].starts_with("TM"));
    let moves = taught
        .iter()
        .map(|name| format!("Move::{},", variant(name)));
    let (old, new) = rows.split_at(OLD_SPECIES);
    format!(
        "const TMS: usize = {}; const MACHINES: usize = {}; const TAUGHT: [Move; {}] = [{}];
        static GENERATION_2: Table = {}; static GENERATION_3: Table = {};",
        technical.count(),
        machines.len(),
        taught.len(),
        moves.collect::<String>(),
        learnset_table(old, &taught),
        learnset_table(new, &taught),
    )
}

fn learnset_table(rows: &[Row], taught: &[&str]) -> String {
    let (mut entries, mut starts, mut flags) = (Vec::new(), vec![0], Vec::new());
    for row in rows {
        let level_up = list(&row["level_up"]).map(|entry| entry.split_once(' ').expect("a level"));
        let egg = list(&row["egg"]).map(|name| ("EGG", name));
        let first = list(&row["first_moves"]).map(|name| ("FIRST", name));
        for (how, name) in level_up.chain(egg).chain(first) {
            entries.push(format!("Entry::new({how}, Move::{}),", variant(name)));
        }
        starts.push(entries.len());

        let mut bits = vec![0u8; taught.len().div_ceil(8)];
        for name in list(&row["taught"]) {
            let bit = taught.iter().position(|&known| known == name).unwrap();
            bits[bit / 8] |= 1 << (bit % 8);
        }
        flags.push(bits);
    }
    format!(
        "Table {{ entries: &[{}], starts: &{starts:?}, taught: &{flags:?} }}",
        entries.join("\n")
    )
}
