//! Turns sprites into a pack's pictures.

use crate::colour::Rgb;
use crate::custom::{self, File};
use crate::palette::{self, Sprite};
use crate::{Entry, Gallery, keys};
use anyhow::{Result, ensure};
use pack::{Album, Picture, View};

/// 4bpp tiles of 8x8 pixels, a row of tiles at a time.
pub fn tiles(sprite: &Sprite, side: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for band in sprite.indices.chunks(side * 8) {
        for left in (0..side).step_by(8) {
            for row in band.chunks(side) {
                bytes.extend(
                    row[left..left + 8]
                        .chunks(2)
                        .map(|pair| pair[0] | pair[1] << 4),
                );
            }
        }
    }
    bytes
}

pub fn rgb555(palette: &[Rgb]) -> [u16; 16] {
    let mut entries = [0; 16];
    for (entry, colour) in entries[1..].iter_mut().zip(palette) {
        *entry = colour.to_rgb555();
    }
    entries
}

fn pair(sprites: &[Sprite; 2], view: View) -> [Picture; 2] {
    sprites.each_ref().map(|sprite| {
        let mut picture = Picture {
            tiles: tiles(sprite, view.side()),
            palette: rgb555(&sprite.palette),
        };
        if view == View::Back {
            picture.stand(0);
        }
        picture
    })
}

fn pixels([normal, shiny]: &[Picture; 2]) -> palette::Picture {
    let (normal, shiny) = (normal.rgba(), shiny.rgba());
    let both = normal.as_chunks().0.iter().zip(shiny.as_chunks().0);
    let colour = |&[r, g, b, alpha]: &[u8; 4]| (alpha != 0).then_some(Rgb([r, g, b]));
    both.map(|(normal, shiny)| Some([colour(normal)?, colour(shiny)?]))
        .collect()
}

impl Gallery {
    pub fn album(&self) -> Album {
        let entry = |entry: &Entry| pack::Entry {
            front: pair(&entry.figure, View::Front),
            back: entry.back.as_ref().map(|back| pair(back, View::Back)),
            icon: pair(&entry.icon, View::Icon),
            cry: None,
        };
        Album {
            entries: self.entries.iter().map(entry).collect(),
            spots: None,
        }
    }
}

/// Puts PNGs that are named as in `gfx/custom` in their places. Returns how many pictures they replace.
pub fn repaint(album: &mut Album, files: &[File]) -> Result<usize> {
    let keys = keys();
    let fronts = custom::pictures(files, View::Front, &keys)?;
    let backs = custom::pictures(files, View::Back, &keys)?;
    let mut icons = custom::pictures(files, View::Icon, &keys)?;
    let count = fronts.len() + backs.len() + icons.len();
    ensure!(
        count > 0,
        "there is no picture here: put PNGs such as 25.png in folders called figures, backs and icons"
    );
    for (slot, front) in fronts {
        album.entries[slot].front = pair(&palette::index_figure(&front), View::Front);
    }
    for (slot, back) in backs {
        album.entries[slot].back = Some(pair(&palette::index_figure(&back), View::Back));
    }
    if !icons.is_empty() {
        // The icons share their palettes, so new ones have a say in all of them.
        let all = (album.entries.iter().enumerate())
            .map(|(slot, entry)| icons.remove(&slot).unwrap_or_else(|| pixels(&entry.icon)));
        let (_, sprites) = palette::index_icons(&Vec::from_iter(all));
        for (entry, icon) in album.entries.iter_mut().zip(sprites) {
            entry.icon = pair(&icon, View::Icon);
        }
    }
    Ok(count)
}
