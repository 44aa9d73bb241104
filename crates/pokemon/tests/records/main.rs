//! The records and their conversion, through the public interface.

mod conversion;
mod eggs;
mod language;
mod names;
mod native_form;
mod pk1;
mod pk3;
mod sequences;
mod way_home;

use dex::{Move, Species};
use pokemon::native::{self, Native};
use pokemon::{Converted, Language, Pk2, convert};
use tinyrand::{Rand, RandRange, StdRand};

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

    /// With any item, training, trainer and four moves.
    fn random(species: Species, random: &mut StdRand, shiny: bool) -> Self {
        let mut sample = Self::new(species);
        let most_effort = random.next_u16() as u8;
        sample.record[1..].fill_with(|| random.next_u16() as u8);
        sample.record[2..6].fill_with(|| random.next_range(1..252u16) as u8);
        (sample.record[0x0B..0x15].iter_mut()).for_each(|byte| *byte &= most_effort);
        let dvs = random.next_u16();
        let sample = sample.with_dvs(if shiny { dvs & 0xD000 | 0x2AAA } else { dvs });
        sample.with_level(random.next_range(2..101u16) as u8)
    }

    fn with_level(mut self, level: u8) -> Self {
        let growth = self.pk2().species().unwrap().growth();
        self.record[8..11].copy_from_slice(&growth.experience(level).to_be_bytes()[1..]);
        self.record[31] = level;
        self
    }

    fn with_dvs(mut self, dvs: u16) -> Self {
        self.record[0x15..0x17].copy_from_slice(&dvs.to_be_bytes());
        self
    }

    fn with_id(mut self, id: u16) -> Self {
        self.record[6..8].copy_from_slice(&id.to_be_bytes());
        self
    }

    fn with_moves(mut self, moves: &[Move]) -> Self {
        for (byte, known) in self.record[2..6].iter_mut().zip(moves) {
            *byte = known.number() as u8;
        }
        self
    }

    fn native(&self) -> Native {
        native::convert(&self.converted().pk3).expect("a native form")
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

fn from_hex(hex: &str) -> Vec<u8> {
    let pairs = (0..hex.len()).step_by(2);
    pairs
        .map(|at| u8::from_str_radix(&hex[at..][..2], 16).unwrap())
        .collect()
}
