//! Turns drawings into the GBA's 4-bit tiles and palettes.

use crate::drawing::Drawing;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

/// Index 0 of a palette is transparent.
const PALETTE_COLOURS: usize = 15;
const BACKDROP_PALETTES: usize = 8;

type Tile = [Option<u16>; 64];
/// Each colour with how much it matters.
type Census = BTreeMap<u16, u64>;

pub struct Tiled {
    pub tiles: Vec<u8>,
    pub tile_palettes: Vec<u8>,
    pub palettes: Vec<[u16; 16]>,
}

fn cut(drawing: &Drawing) -> Vec<Tile> {
    let across = drawing.width / 8;
    (0..across * drawing.height / 8)
        .map(|tile| {
            std::array::from_fn(|pixel| {
                let (x, y) = (tile % across * 8 + pixel % 8, tile / across * 8 + pixel / 8);
                drawing.pixels[y * drawing.width + x]
            })
        })
        .collect()
}

fn census<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Census {
    let mut census = Census::new();
    for colour in tiles.flatten().flatten() {
        *census.entry(*colour).or_default() += 1;
    }
    census
}

fn difference(a: u16, b: u16) -> u64 {
    let part = |shift: u16| u64::from((a >> shift & 31).abs_diff(b >> shift & 31)).pow(2);
    3 * part(0) + 4 * part(5) + 2 * part(10)
}

/// The place in `palette` of the nearest colour, and how far off it is.
fn nearest(palette: &[u16], colour: u16) -> (usize, u64) {
    let differences = palette.iter().map(|&entry| difference(entry, colour));
    let best = differences.enumerate().min_by_key(|entry| entry.1);
    best.unwrap_or((0, 1))
}

/// The palette that suits a tile best, and the error that remains.
fn best_palette(palettes: &[Vec<u16>], tile: &Census) -> (usize, u64) {
    let error = |palette: &Vec<u16>| -> u64 {
        let errors = tile
            .iter()
            .map(|(&colour, n)| nearest(palette, colour).1 * n);
        errors.sum()
    };
    let errors = palettes.iter().map(error).enumerate();
    errors.min_by_key(|entry| entry.1).expect("a palette")
}

/// Picks among the colours that were drawn, never between them, so that palettes agree where tiles meet.
fn choose_colours(census: &Census) -> Vec<u16> {
    let mut palette = Vec::new();
    while palette.len() < PALETTE_COLOURS.min(census.len()) {
        let missed = |entry: &(&u16, &u64)| nearest(&palette, *entry.0).1 * entry.1;
        palette.extend(census.iter().max_by_key(missed).map(|entry| *entry.0));
    }
    for _ in 0..2 {
        let mut groups = vec![Vec::new(); palette.len()];
        for (&colour, &count) in census {
            groups[nearest(&palette, colour).0].push((colour, count));
        }
        for (entry, group) in palette.iter_mut().zip(groups) {
            let spread = |centre: &u16| -> u64 {
                let errors = group
                    .iter()
                    .map(|&(colour, n)| difference(*centre, colour) * n);
                errors.sum()
            };
            let members = group.iter().map(|member| member.0);
            *entry = members.min_by_key(spread).unwrap_or(*entry);
        }
    }
    palette
}

fn pack(tile: &Tile, palette: &[u16]) -> Vec<u8> {
    let index = |pixel: Option<u16>| pixel.map_or(0, |colour| nearest(palette, colour).0 as u8 + 1);
    let pairs = tile.chunks(2);
    pairs
        .map(|two| index(two[0]) | index(two[1]) << 4)
        .collect()
}

fn hardware_palette(colours: &[u16]) -> [u16; 16] {
    let mut palette = [0; 16];
    palette[1..=colours.len()].copy_from_slice(colours);
    palette
}

/// Shares a backdrop's tiles out among eight palettes.
pub fn backdrop(drawing: &Drawing) -> Tiled {
    let tiles = cut(drawing);
    let censuses: Vec<Census> = tiles
        .iter()
        .map(|tile| census([tile].into_iter()))
        .collect();
    let mut palettes = vec![choose_colours(&census(tiles.iter()))];
    let assign = |palettes: &[Vec<u16>]| -> Vec<(usize, u64)> {
        let choices = censuses.iter().map(|tile| best_palette(palettes, tile));
        choices.collect()
    };
    while palettes.len() < BACKDROP_PALETTES {
        // Each new palette starts from the tile that is served worst.
        let choices = assign(&palettes).into_iter().zip(&censuses);
        match choices.max_by_key(|(choice, _)| choice.1) {
            Some(((_, 1..), worst)) => palettes.push(choose_colours(worst)),
            _ => break,
        }
        for _ in 0..3 {
            let choices = assign(&palettes);
            for (number, palette) in palettes.iter_mut().enumerate() {
                let users = tiles.iter().zip(&choices).filter(|user| user.1.0 == number);
                let colours = census(users.map(|user| user.0));
                if !colours.is_empty() {
                    *palette = choose_colours(&colours);
                }
            }
        }
    }
    let choices = assign(&palettes);
    let packed = tiles.iter().zip(&choices);
    Tiled {
        tiles: packed
            .flat_map(|(tile, choice)| pack(tile, &palettes[choice.0]))
            .collect(),
        tile_palettes: choices.iter().map(|choice| choice.0 as u8).collect(),
        palettes: palettes.iter().map(|list| hardware_palette(list)).collect(),
    }
}

/// A sprite's tiles and palette. A listed palette is kept whole, so that sprites can share it.
pub fn picture(drawing: &Drawing) -> Result<(Vec<u8>, [u16; 16])> {
    let tiles = cut(drawing);
    let used = Vec::from_iter(census(tiles.iter()).into_keys());
    ensure!(!used.is_empty(), "it is blank: draw something or remove it");
    ensure!(
        used.len() <= PALETTE_COLOURS,
        "it has {} colours: reduce it to {PALETTE_COLOURS} and transparency",
        used.len()
    );
    let listed = drawing.listed.as_ref();
    let palette = listed.filter(|it| it.len() <= PALETTE_COLOURS);
    let palette = palette.unwrap_or(&used);
    let packed = tiles.iter().flat_map(|tile| pack(tile, palette));
    Ok((packed.collect(), hardware_palette(palette)))
}
