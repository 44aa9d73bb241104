//! The records and their conversion, through the public interface.

mod conversion;
mod eggs;
mod language;
mod names;
mod pk1;
mod pk3;

use dex::Species;
use pokemon::{Converted, Language, Pk2, convert};

/// A level 50 Pokémon that knows Tackle, with names that suit every language.
struct Sample {
    record: [u8; Pk2::SIZE],
    ot_name: Vec<u8>,
    nickname: Vec<u8>,
    egg: bool,
    language: Language,
}

impl Sample {
    fn new(species: Species) -> Self {
        let mut record = [0; Pk2::SIZE];
        record[0] = species.national() as u8;
        record[2] = 33;
        record[8..11].copy_from_slice(&species.growth().experience(50).to_be_bytes()[1..]);
        record[31] = 50;
        Self {
            record,
            ot_name: vec![0x80, 0x50],
            nickname: vec![0x81, 0x50],
            egg: false,
            language: Language::English,
        }
    }

    fn pk2(&self) -> Pk2 {
        Pk2::new(
            &self.record,
            &self.ot_name,
            &self.nickname,
            self.egg,
            self.language,
        )
    }

    fn converted(&self) -> Converted {
        convert(&self.pk2()).expect("a sound record")
    }

    fn notices(&self) -> Vec<pokemon::Notice> {
        self.converted().notices.iter().collect()
    }
}
