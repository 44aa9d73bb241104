//! Reads the tables in `data/`.

use std::collections::HashMap;

pub type Row = HashMap<String, String>;

pub fn read_table(name: &str) -> Vec<Row> {
    let path = format!("data/{name}.csv");
    csv::Reader::from_path(&path)
        .and_then(|mut table| table.deserialize().collect())
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// "Will-O-Wisp" becomes `WillOWisp`, "King's Rock" `KingsRock` and "TM01" `Tm01`.
pub fn variant(name: &str) -> String {
    let plain = name
        .replace('♀', " F")
        .replace('♂', " M")
        .replace('é', "e")
        .replace(['\'', '.'], "");
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..].to_lowercase();
    plain
        .split([' ', '-'])
        .filter(|word| !word.is_empty())
        .map(capitalise)
        .collect()
}
