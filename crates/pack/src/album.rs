//! A pack's contents, to be changed and packed again.

use crate::{
    Cry, Error, Pack, Picture, Spots, View,
    format::{ENTRY_SIZE, HEADER_SIZE, MAGIC, VERSION},
    number,
};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// One species or form. Each pair is normal, then shiny.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub front: [Picture; 2],
    pub back: Option<[Picture; 2]>,
    pub icon: [Picture; 2],
    pub cry: Option<Cry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    /// One for each [`number`].
    pub entries: Vec<Entry>,
    pub spots: Option<Spots>,
}

/// A pack being written. Equal parts are stored once.
struct Parts {
    bytes: Vec<u8>,
    offsets: BTreeMap<Vec<u8>, u32>,
}

impl Parts {
    fn add(&mut self, part: &[u8]) -> u32 {
        *self.offsets.entry(part.to_vec()).or_insert_with(|| {
            let offset = self.bytes.len();
            self.bytes.extend(part);
            self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
            offset as u32
        })
    }

    fn add_pair(&mut self, pair: &[Picture; 2]) -> [[u32; 2]; 2] {
        pair.each_ref().map(|picture| {
            let palette = picture.palette.map(u16::to_le_bytes);
            [self.add(&picture.tiles), self.add(palette.as_flattened())]
        })
    }
}

impl Album {
    pub fn unpack(pack: Pack) -> Result<Self, Error> {
        let entry = |number| {
            let picture = |view, shiny| Some(pack.picture(number, view, shiny)?.owned());
            let pair = |view| Some([picture(view, false)?, picture(view, true)?]);
            Some(Entry {
                front: pair(View::Front)?,
                back: pair(View::Back),
                icon: pair(View::Icon)?,
                cry: pack.cry(number).map(|Cry { samples, rate }| Cry {
                    samples: samples.to_vec(),
                    rate,
                }),
            })
        };
        let entries = Option::from_iter((0..number::COUNT).map(entry));
        Ok(Self {
            entries: entries.ok_or(Error::Damaged)?,
            spots: pack.spots(),
        })
    }

    pub fn pack(&self) -> Vec<u8> {
        let mut parts = Parts {
            bytes: vec![0; HEADER_SIZE + self.entries.len() * ENTRY_SIZE],
            offsets: BTreeMap::new(),
        };
        let mut table = Vec::new();
        for entry in &self.entries {
            for pair in [Some(&entry.front), entry.back.as_ref(), Some(&entry.icon)] {
                let fields = pair.map(|pair| parts.add_pair(pair));
                table.extend(fields.unwrap_or_default().as_flattened());
            }
            let cry = |cry: &Cry| [parts.add(&cry.samples), cry.samples.len() as u32, cry.rate];
            table.extend(entry.cry.as_ref().map(cry).unwrap_or_default());
        }
        let spots = self.spots.map_or(0, |spots| parts.add(&spots.0));
        let length = parts.bytes.len() as u32;
        let words = [length, !length, VERSION, 0, spots]
            .into_iter()
            .chain(table);
        let start = MAGIC.into_iter().chain(words.flat_map(u32::to_le_bytes));
        for (place, byte) in parts.bytes.iter_mut().zip(start) {
            *place = byte;
        }
        parts.bytes
    }
}
