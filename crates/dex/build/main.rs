//! Turns the tables in `data/` into enums and their statics.

mod learning;
mod table;

use std::{env, fmt::Write, fs, path::Path};

use table::{Row, read_table, variant};

/// The enum with its list and names. `number` is the column that holds the discriminant.
fn enumeration(name: &str, doc: &str, repr: &str, number: Option<&str>, rows: &[Row]) -> String {
    let (mut variants, mut all, mut names) = (String::new(), String::new(), String::new());
    // One string and where each name ends in it take far less room than a `&str` for each.
    let mut ends = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let variant = variant(&row["name"]);
        let discriminant = number
            .map(|column| format!(" = {}", row[column]))
            .unwrap_or_default();
        writeln!(variants, "{variant}{discriminant},").unwrap();
        writeln!(all, "{name}::{variant},").unwrap();
        let value = number.map_or(place, |column| row[column].parse().unwrap());
        ends.resize(value + 1, names.len());
        names += &row["name"];
        ends.push(names.len());
    }
    format!(
        "#[doc = {doc:?}] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] #[repr({repr})]
        pub enum {name} {{ {variants} }}
        impl {name} {{
            /// Every one, in the games' order.
            pub const ALL: &'static [{name}; {count}] = &[{all}];
            /// The English name.
            pub const fn name(self) -> &'static str {{
                static ENDS: [u16; {places}] = {ends:?};
                let (start, end) = (ENDS[self as usize], ENDS[self as usize + 1]);
                {names:?}.split_at(end as usize).0.split_at(start as usize).1
            }}
        }}",
        count = rows.len(),
        places = ends.len()
    )
}

fn species() -> String {
    let rows = read_table("species");
    let mut code = enumeration(
        "Species",
        "A species, numbered as in the National Pokédex.",
        "u16",
        Some("national"),
        &rows,
    );
    let mut by_index = vec!["None".to_owned(); 412];
    write!(code, "static TABLE: [Entry; {}] = [", rows.len()).unwrap();
    for row in &rows {
        let or_first = |second: &str, first: &str| {
            variant(
                &row[if row[second].is_empty() {
                    first
                } else {
                    second
                }],
            )
        };
        let stats = [
            "hp",
            "attack",
            "defense",
            "speed",
            "sp_attack",
            "sp_defense",
        ]
        .map(|stat| row[stat].as_str());
        let total: u16 = stats
            .iter()
            .map(|stat| stat.parse::<u16>().expect("a base stat"))
            .sum();
        writeln!(
            code,
            "Entry {{ index: {}, weight: {}, base_total: {total}, base_stats: Stats([{}]), types: [Type::{}, Type::{}],
                abilities: [Ability::{}, Ability::{}], gender_threshold: {}, growth: Growth::{} }},",
            row["index"], row["weight_hg"], stats.join(","), row["type"], or_first("second_type", "type"),
            variant(&row["ability"]), or_first("second_ability", "ability"), row["gender_threshold"], row["growth"]
        )
        .unwrap();
        by_index[row["index"].parse::<usize>().expect("an index")] =
            format!("Some(Species::{})", variant(&row["name"]));
    }
    code + &format!(
        "]; static BY_INDEX: [Option<Species>; {}] = [{}];",
        by_index.len(),
        by_index.join(",")
    )
}

fn moves() -> String {
    let rows = read_table("moves");
    let mut code = enumeration(
        "Move",
        "A move, numbered as in the games.",
        "u16",
        Some("number"),
        &rows,
    );
    write!(code, "static TABLE: [Entry; {}] = [", rows.len()).unwrap();
    for row in &rows {
        let flags: Vec<_> = row["flags"]
            .split_whitespace()
            .map(str::to_uppercase)
            .collect();
        let flags = if flags.is_empty() {
            "0".to_owned()
        } else {
            flags.join("|")
        };
        writeln!(
            code,
            "Entry {{ move_type: Type::{}, power: {}, accuracy: {}, pp: {}, priority: {}, effect_chance: {}, target: Target::{}, flags: {flags} }},",
            row["type"], row["power"], row["accuracy"], row["pp"], row["priority"], row["effect_chance"], row["target"]
        )
        .unwrap();
    }
    code + "];"
}

fn items() -> String {
    enumeration(
        "Item",
        "An item, numbered as in Generation 3.",
        "u16",
        Some("index"),
        &read_table("items"),
    )
}

fn abilities() -> String {
    enumeration(
        "Ability",
        "An ability.",
        "u8",
        None,
        &read_table("abilities"),
    )
}

fn main() {
    println!("cargo:rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    for (name, code) in [
        ("species", species()),
        ("moves", moves()),
        ("items", items()),
        ("abilities", abilities()),
        ("families", learning::families()),
        ("learnsets", learning::learnsets()),
    ] {
        fs::write(Path::new(&out).join(format!("{name}.rs")), code).expect("OUT_DIR is writable");
    }
}
