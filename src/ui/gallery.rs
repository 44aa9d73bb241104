//! Which pictures are in sprite memory, and where. Equal pictures share tiles, and equal colours a palette.

use alloc::{boxed::Box, vec::Vec};

use super::art::Art;
use crate::device::objects::{Objects, PALETTES, TILES};

/// A stretch of tile memory. It keeps its size, and takes another picture when its own is no longer wanted.
pub struct Room {
    art: Option<Art>,
    wanted: bool,
    tiles: u16,
    pub first_tile: u16,
    pub palette: u8,
}

#[derive(Default)]
pub struct Gallery {
    rooms: Vec<Room>,
    palettes: Box<[[u16; 16]; PALETTES]>,
    /// A bit for each palette that a picture has.
    palettes_in_use: u16,
    /// A bit for the digest of each picture, which spares most searches for one that is absent.
    digests: [u32; 8],
    /// No room before this one is vacant.
    first_vacant: usize,
}

fn word(art: &Art) -> usize {
    usize::from(art.digest() >> 5)
}

fn bit(art: &Art) -> u32 {
    1 << (art.digest() & 31)
}

impl Gallery {
    pub fn room(&self, number: usize) -> Option<&Room> {
        self.rooms.get(number)
    }

    /// The number of the room where `art` hangs. `guess` is tried first.
    pub fn find(&self, art: &Art, guess: usize) -> Option<usize> {
        let has_it = |room: &Room| room.art.as_ref() == Some(art);
        match self.rooms.get(guess) {
            Some(room) if has_it(room) => Some(guess),
            _ if self.digests[word(art)] & bit(art) == 0 => None,
            _ => self.rooms.iter().position(has_it),
        }
    }

    /// Takes down every picture but those in these rooms.
    pub fn keep_only(&mut self, numbers: impl Iterator<Item = usize>) {
        numbers.for_each(|number| self.rooms[number].wanted = true);
        (self.palettes_in_use, self.digests, self.first_vacant) = Default::default();
        for room in &mut self.rooms {
            if core::mem::take(&mut room.wanted) {
                room.art.inspect(|art| self.digests[word(art)] |= bit(art));
                self.palettes_in_use |= 1 << room.palette;
            } else {
                room.art = None;
            }
        }
    }

    /// Forgets the rooms too, so that the memory can be divided anew.
    pub fn clear(&mut self) {
        self.rooms.clear();
        (self.palettes_in_use, self.digests, self.first_vacant) = Default::default();
    }

    /// Loads a picture and returns its room's number. `None` if tiles or palettes have run out.
    pub fn hang(&mut self, art: Art, objects: &mut Objects) -> Option<usize> {
        let (width, height) = art.size();
        let number = self.vacancy(u16::from(width / 8) * u16::from(height / 8))?;
        let pixels = art.pixels();
        let palette = self.palette(&pixels.palette, objects)?;
        self.digests[word(&art)] |= bit(&art);
        let room = &mut self.rooms[number];
        (room.art, room.palette) = (Some(art), palette);
        objects.load_tiles(room.first_tile, pixels.tiles);
        Some(number)
    }

    fn vacancy(&mut self, tiles: u16) -> Option<usize> {
        let fits = |room: &Room| room.art.is_none() && room.tiles == tiles;
        let later = self.rooms[self.first_vacant..].iter();
        self.first_vacant += later.take_while(|room| room.art.is_some()).count();
        let found = self.rooms[self.first_vacant..].iter().position(fits);
        found.map(|at| self.first_vacant + at).or_else(|| {
            let first_tile = self
                .rooms
                .last()
                .map_or(0, |last| last.first_tile + last.tiles);
            (usize::from(first_tile + tiles) <= TILES).then(|| {
                self.rooms.push(Room {
                    art: None,
                    wanted: false,
                    tiles,
                    first_tile,
                    palette: 0,
                });
                self.rooms.len() - 1
            })
        })
    }

    fn palette(&mut self, colours: &[u16; 16], objects: &mut Objects) -> Option<u8> {
        // Colour 0 is never seen, and most palettes differ in the next.
        let is_same = |&number: &usize| {
            self.palettes_in_use >> number & 1 == 1
                && self.palettes[number]
                    .iter()
                    .zip(colours)
                    .skip(1)
                    .all(|(a, b)| a == b)
        };
        if let Some(number) = (0..PALETTES).find(is_same) {
            return Some(number as u8);
        }
        let number = self.palettes_in_use.trailing_ones() as u8;
        *self.palettes.get_mut(usize::from(number))? = *colours;
        self.palettes_in_use |= 1 << number;
        objects.load_palette(number, *colours);
        Some(number)
    }
}
