//! Fronts and backs, set on the ground or above it as the games show them.

use crate::{
    Error, Part, icons, lz77,
    tables::{self, EGG_SLOT, SLOTS, Tagged},
};
use alloc::vec::Vec;
use dex::Species;
use pack::{Picture, Spots, View, number};

const PART: Part = Part::Pictures;
const FRAME: usize = View::Front.bytes();

const fn tagged(first: u32, step: u32) -> Tagged {
    Tagged {
        first,
        step,
        count: SLOTS,
    }
}

/// For fronts, backs, palettes and shiny palettes: the header's field, how far before the shiny
/// table it lies in a game with no header, and its shape.
pub const TABLES: [(usize, usize, Tagged); 4] = [
    (0x128, 12_320, tagged(2048, 1 << 16)),
    (0x12C, 7040, tagged(2048, 1 << 16)),
    (0x130, 3520, tagged(0, 1)),
    (0x134, 0, tagged(500, 1)),
];
/// How high each slot floats: Butterfree and Beedrill are the first that do.
pub const HEIGHTS_START: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 8];
/// Castform's forms have heights of their own.
const CASTFORM_HEIGHTS: [u8; 4] = [13, 14, 13, 13];
/// The first byte of each of Spinda's spots.
pub const SPOT_COLUMNS: [u8; 4] = [16, 40, 22, 34];

pub struct Figures<'a> {
    game: &'a [u8],
    tables: [usize; 4],
    heights: &'a [u8],
}

impl<'a> Figures<'a> {
    pub fn find(game: &'a [u8]) -> Result<Self, Error> {
        let missing = Error::NoTable(PART);
        // The header comes first, since Emerald also holds a leftover table of Ruby's fronts.
        let shiny = (!tables::has_header(game)).then(|| TABLES[3].2.search(game, 0..game.len()));
        let mut starts = [0; 4];
        for (start, (field, before, shape)) in starts.iter_mut().zip(TABLES) {
            *start = match shiny {
                None => tables::follow(game, field, PART)?,
                Some(found) => found.and_then(|at| at.checked_sub(before)).ok_or(missing)?,
            };
            if !shape.is_at(game, *start) {
                return Err(missing);
            }
        }
        let heights =
            tables::position(game, HEIGHTS_START).and_then(|at| game[at..].get(..EGG_SLOT));
        Ok(Self {
            game,
            tables: starts,
            heights: heights.ok_or(missing)?,
        })
    }

    /// The front and the back, each normal and shiny.
    pub fn read(&self, number: u16) -> Result<([Picture; 2], [Picture; 2]), Error> {
        let (slot, frame) = tables::slot(number);
        let height = if slot == Species::Castform.index().into() {
            CASTFORM_HEIGHTS[frame]
        } else {
            self.heights.get(slot).copied().unwrap_or(0)
        };
        let colours = |table| Ok(icons::palette(&self.frame(table, number, 32)?));
        let palettes = [colours(2)?, colours(3)?];
        let pair = |table, height| {
            let mut picture = self.picture(table, number)?;
            picture.stand(height);
            Ok(palettes.map(|palette| Picture {
                palette,
                ..picture.clone()
            }))
        };
        Ok((pair(0, height.into())?, pair(1, 0)?))
    }

    /// Placed for Spinda's front as [`Self::read`] gives it.
    pub fn spots(&self) -> Result<Spots, Error> {
        let is_spots = |bytes: &&[u8; Spots::SIZE]| {
            (0..4).all(|spot| bytes[spot * Spots::SIZE / 4] == SPOT_COLUMNS[spot])
        };
        let found = self.game.array_windows().step_by(4).find(is_spots);
        let mut spots = Spots(*found.ok_or(Error::NoTable(PART))?);
        let spinda = Species::Spinda;
        let mut front = self.picture(0, number::of(spinda.national(), 0))?;
        spots.lower(front.stand(self.heights[usize::from(spinda.index())].into()));
        Ok(spots)
    }

    fn picture(&self, table: usize, number: u16) -> Result<Picture, Error> {
        Ok(Picture {
            tiles: self.frame(table, number, FRAME)?,
            palette: [0; 16],
        })
    }

    /// A stream holds one, two or four frames of `size` bytes.
    fn frame(&self, table: usize, number: u16, size: usize) -> Result<Vec<u8>, Error> {
        let (slot, frame) = tables::slot(number);
        let stream = tables::follow(self.game, self.tables[table] + slot * 8, PART)?;
        let all = lz77::decompress(&self.game[stream..], &[size, size * 2, size * 4])?;
        let wanted = all.chunks(size).nth(frame);
        wanted.map(<[u8]>::to_vec).ok_or(Error::Damaged(PART))
    }
}
