//! A game for tests: the real games' tables around a pack's own pictures.
//!
//! Its fronts are centred, its backs are the fronts upside down, and each cry is a buzz that is as
//! many samples longer than [`SHORTEST_CRY`] as its entry's number.

use crate::{
    cries::{ENTRIES, ENTRY_ENDS, LIST_START},
    figures::{HEIGHTS_START, SPOT_COLUMNS, TABLES},
    icons::{HEADER_FIELDS, PALETTE_TAGS, REAL_PALETTES, RISE},
    tables::{self, HEADER_NAME, ROM, SLOTS},
};
use alloc::{vec, vec::Vec};
use pack::{Album, Picture, Spots, number};

pub const SHORTEST_CRY: usize = 3000;

// Clear of each other, and with none on a boundary that the search might depend on.
const SHINY_TABLE: usize = 20_004;
const EMERALD_FRONTS: usize = 24_000;
const ICON_PALETTE_TABLE: usize = 32_012;
const CRY_TABLE: usize = 33_000;
const CRY_LIST: usize = 38_002;
const HEIGHTS: usize = 39_001;
const SPOTS: usize = 40_004;
pub const TABLES_END: usize = 41_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// It has no header.
    Ruby,
    FireRed,
    /// Its fronts have two frames, and another table lies where Ruby's fronts do.
    Emerald,
}

struct Image(Vec<u8>);

pub fn image(game: Game, art: &Album) -> Vec<u8> {
    let mut image = Image(vec![0; TABLES_END]);
    image.header(game);
    image.figures(game, art);
    image.icons(game, art);
    image.cries();
    image.0
}

/// Copies only from four bytes back, which is enough for empty rows.
fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut stream = ((bytes.len() as u32) << 8 | 0x10).to_le_bytes().to_vec();
    let (mut at, mut flags, mut flag) = (0, 0, 0);
    while at < bytes.len() {
        if flag == 0 {
            (flags, flag) = (stream.len(), 0x80);
            stream.push(0);
        }
        let repeats = |next: &usize| *next >= 4 && bytes[*next] == bytes[next - 4];
        match (at..bytes.len()).take(18).take_while(repeats).count() {
            length @ 3.. => {
                stream[flags] |= flag;
                stream.extend([(length as u8 - 3) << 4, 3]);
                at += length;
            }
            _ => {
                stream.push(bytes[at]);
                at += 1;
            }
        }
        flag >>= 1;
    }
    stream
}

fn colours(picture: &Picture) -> Vec<u8> {
    picture.palette.map(u16::to_le_bytes).concat()
}

impl Image {
    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
    }

    fn point(&mut self, at: usize, to: usize) {
        self.put(at, &((ROM + to) as u32).to_le_bytes());
    }

    /// Adds `bytes` at the end, with a pointer to them at `at`.
    fn add(&mut self, at: usize, bytes: &[u8]) {
        self.0.resize(self.0.len().next_multiple_of(4), 0);
        self.point(at, self.0.len());
        self.0.extend(bytes);
    }

    fn header(&mut self, game: Game) {
        let code = [b"AXVE", b"BPRE", b"BPEE"][game as usize];
        self.put(
            0xA0,
            &[b"STAND-IN\0\0\0\0".as_slice(), code, b"01\x96"].concat(),
        );
        let sum = self.0[0xA0..0xBD]
            .iter()
            .copied()
            .fold(0x19, u8::wrapping_add);
        self.0[0xBD] = sum.wrapping_neg();
        if game != Game::Ruby {
            self.put(HEADER_NAME.0, &HEADER_NAME.1);
        }
    }

    fn figures(&mut self, game: Game, art: &Album) {
        let mut streams = vec![[const { Vec::new() }; 4]; SLOTS];
        for (number, entry) in (0..number::SUBSTITUTE).zip(&art.entries) {
            let mut front = entry.front[0].clone();
            front.stand(front.margins().0 / 2);
            let back = Vec::from_iter(front.tiles.iter().rev().map(|pair| pair.rotate_left(4)));
            let parts = [
                front.tiles,
                back,
                colours(&entry.front[0]),
                colours(&entry.front[1]),
            ];
            for (stream, part) in streams[tables::slot(number).0].iter_mut().zip(parts) {
                stream.extend(part);
            }
        }
        for (kind, (field, before, shape)) in TABLES.into_iter().enumerate() {
            let usual = SHINY_TABLE - before;
            let is_moved = game == Game::Emerald && kind == 0;
            let table = if is_moved { EMERALD_FRONTS } else { usual };
            for (slot, stream) in streams.iter_mut().map(|all| &mut all[kind]).enumerate() {
                if is_moved {
                    stream.resize(stream.len().max(4096), 0x11);
                }
                self.add(table + slot * 8, &compress(stream));
                for table in [table, usual] {
                    self.put(table + slot * 8 + 4, &shape.tag(slot).to_le_bytes());
                }
            }
            if game != Game::Ruby {
                self.point(field, table);
            }
        }
        self.put(HEIGHTS, &HEIGHTS_START);
        for (spot, x) in SPOT_COLUMNS.into_iter().enumerate() {
            let record = SPOTS + spot * Spots::SIZE / 4;
            self.put(record, &[x, 24]);
            self.put(record + 2, &[0xFF; 32]);
        }
    }

    fn icons(&mut self, game: Game, art: &Album) {
        let starts = [5 * SLOTS, SLOTS, 0].map(|before| ICON_PALETTE_TABLE - before);
        let [pictures, numbers, palettes] = starts;
        for (number, entry) in (0..number::SUBSTITUTE).zip(&art.entries) {
            let (slot, 0) = tables::slot(number) else {
                continue;
            };
            let mut icon = entry.icon[0].clone();
            icon.stand(icon.margins().1.saturating_sub(RISE));
            self.add(pictures + slot * 4, &icon.tiles.repeat(2));
            self.0[numbers + slot] = (number % u16::from(REAL_PALETTES)) as u8;
        }
        for number in 0..PALETTE_TAGS.count {
            let entry = palettes + number * 8;
            self.add(entry, &colours(&art.entries[number * 3].icon[0]));
            self.put(entry + 4, &PALETTE_TAGS.tag(number).to_le_bytes());
        }
        if game != Game::Ruby {
            for (field, start) in HEADER_FIELDS.into_iter().zip(starts) {
                self.point(field, start);
            }
        }
    }

    fn cries(&mut self) {
        for entry in 0..ENTRIES {
            let (at, count) = (CRY_TABLE + entry * 12, SHORTEST_CRY + entry);
            let header = [1, 10_512 * 1024, 0, count as u32].map(u32::to_le_bytes);
            // From the lowest sample up to the highest, in steps of 4.
            let block = [[0x80].as_slice(), &[0x22; 32]].concat();
            let sample = [header.concat(), block.repeat(count.div_ceil(64))].concat();
            self.put(at, &ENTRY_ENDS[0].to_le_bytes());
            self.add(at + 4, &sample);
            self.put(at + 8, &ENTRY_ENDS[1].to_le_bytes());
        }
        self.put(
            CRY_LIST,
            &Vec::from_iter((251..386).flat_map(u16::to_le_bytes)),
        );
        self.put(CRY_LIST, &LIST_START);
    }
}
