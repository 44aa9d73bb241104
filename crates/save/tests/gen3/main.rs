//! The Generation 3 store, against real saves and a strict fake chip.

mod chip;
mod edits;
mod faults;
mod loaders;
mod real_saves;
mod slots;

use std::path::Path;

use pokemon::Pk3;
use save::gen3::{Flash, Image, Place, Store};

const SAMPLE: &[u8] = include_bytes!("../samples/version-1.sav");

fn open<F: Flash>(flash: F) -> Store<F> {
    Store::open(flash, &mut || {})
}

fn open_file(file: &[u8]) -> Store<Image> {
    open(Image::from_file(file).expect("a save's size"))
}

fn place(box_number: usize, number: usize) -> Place {
    Place::new(box_number - 1, number - 1).unwrap()
}

/// A level 10 Pokémon of Generation 1 or 2, put together byte by byte.
fn pokemon(national: u16, personality: u32) -> Pk3 {
    with_iv_word(national, personality, 0x1234_5678)
}

fn egg(national: u16, personality: u32) -> Pk3 {
    with_iv_word(national, personality, 1 << 30)
}

fn with_iv_word(national: u16, personality: u32, ivs: u32) -> Pk3 {
    // A multiple of 24 keeps the four parts in their plain order.
    let personality = personality * 24;
    let ot_id = 12345;
    let mut parts = [0u32; 12];
    (parts[0], parts[1], parts[3], parts[10]) = (national.into(), 1000, 33, ivs);
    let checksum = parts.iter().fold(0u16, |sum, &word| {
        sum.wrapping_add(word as u16)
            .wrapping_add((word >> 16) as u16)
    });
    let mut record = [0; 80];
    record[..4].copy_from_slice(&personality.to_le_bytes());
    record[4..8].copy_from_slice(&u32::to_le_bytes(ot_id));
    record[8..0x12].copy_from_slice(&pokemon::encode_gen3::<10>("SAMPLE"));
    record[0x12..0x14].copy_from_slice(&[2, 2]);
    record[0x14..0x1B].copy_from_slice(&pokemon::encode_gen3::<7>("KRIS"));
    record[0x1C..0x1E].copy_from_slice(&checksum.to_le_bytes());
    for (bytes, word) in record[0x20..].chunks_exact_mut(4).zip(parts) {
        bytes.copy_from_slice(&(word ^ personality ^ ot_id).to_le_bytes());
    }
    Pk3::from_stored(&record).unwrap()
}

/// The files in `../shared/saves` whose names start with `prefix`, with what PKHeX reads in each.
fn shared_saves(prefix: &str) -> Vec<(String, Vec<u8>, serde_json::Value)> {
    let folder = Path::new(shared_saves::folder!());
    let entries = std::fs::read_dir(folder).unwrap();
    let saves: Vec<_> = entries
        .filter_map(|entry| {
            let expected = entry.unwrap().path();
            let name = expected
                .file_name()?
                .to_str()?
                .strip_suffix(".expected.json")?;
            name.starts_with(prefix).then(|| {
                let json = serde_json::from_slice(&std::fs::read(&expected).unwrap()).unwrap();
                (
                    name.to_owned(),
                    std::fs::read(folder.join(name)).unwrap(),
                    json,
                )
            })
        })
        .collect();
    assert!(!saves.is_empty(), "no {prefix}* in {}", folder.display());
    saves
}
