//! Turns the tables in `data/` into statics.

use std::{env, fmt::Debug, fs, path::Path};

use dex::{Item, Move, Species};

/// Writes `data/<table>.csv` out as an array, with `element` making the code for each row's cells.
fn generate(table: &str, element: impl Fn(&[&str]) -> String) {
    let path = format!("data/{table}.csv");
    let rows: Vec<csv::StringRecord> = csv::Reader::from_path(&path)
        .and_then(|mut table| table.records().collect())
        .unwrap_or_else(|error| panic!("{path}: {error}"));
    let elements: Vec<_> = rows
        .iter()
        .map(|row| element(&Vec::from_iter(row)))
        .collect();
    let out = Path::new(&env::var("OUT_DIR").expect("cargo sets OUT_DIR")).join(table);
    fs::write(
        out.with_extension("rs"),
        format!("[{}]", elements.join(",\n")),
    )
    .expect("OUT_DIR is writable");
}

fn variant<T: Copy + Debug>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> String {
    let found = all.iter().find(|&&candidate| name_of(candidate) == name);
    format!("{:?}", found.unwrap_or_else(|| panic!("{name} is unknown")))
}

fn main() {
    println!("cargo:rerun-if-changed=data");
    generate("sets", |cells| {
        let trained: Vec<_> = cells[4]
            .split(' ')
            .map(|stat| format!("Stat::{stat}"))
            .collect();
        let moves: Vec<_> = cells[5..]
            .iter()
            .map(|&name| match name {
                "" => "None".to_owned(),
                _ => format!("Some(Move::{})", variant(Move::ALL, Move::name, name)),
            })
            .collect();
        format!(
            "Entry {{ species: Species::{}, item: Item::{}, nature: Nature::{}, evs: spread(&[{}]), moves: [{}] }}",
            variant(Species::ALL, Species::name, cells[1]),
            variant(Item::ALL, Item::name, cells[2]),
            cells[3],
            trained.join(","),
            moves.join(",")
        )
    });
    generate("pools", |cells| {
        format!("&[{}]", cells[1].replace(' ', ","))
    });
    generate("trainers", |cells| {
        format!(
            "Entry {{ class: {:?}, name: {:?}, pool: {} }}",
            cells[1], cells[2], cells[3]
        )
    });
}
