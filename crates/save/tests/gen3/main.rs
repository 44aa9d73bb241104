//! The Generation 3 store, against real saves and a strict fake chip.

mod background;
mod chip;
mod edits;
mod faults;
mod loaders;
mod presence;
mod real_saves;
mod rescue;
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

/// `pokemon` with `bytes` at `offset` of its decrypted record.
fn altered(pokemon: &Pk3, offset: usize, bytes: &[u8]) -> Pk3 {
    let mut record = pokemon.to_decrypted();
    record[offset..][..bytes.len()].copy_from_slice(bytes);
    let halves = record[0x20..].as_chunks().0.iter();
    let sum = halves.fold(0u16, |sum, half| {
        sum.wrapping_add(u16::from_le_bytes(*half))
    });
    record[0x1C..0x1E].copy_from_slice(&sum.to_le_bytes());
    Pk3::from_file(&record).unwrap()
}

/// [`SAMPLE`] as a real Emerald's save: with another tag in place of ours.
fn emerald() -> Vec<u8> {
    let mut file = SAMPLE.to_vec();
    for sector in file.chunks_mut(0x1000).filter(|sector| sector[0xFF4] == 0) {
        sector[0xF24] ^= 1;
        let checksum = loaders::checksum(sector);
        sector[0xFF6..0xFF8].copy_from_slice(&checksum);
    }
    file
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
