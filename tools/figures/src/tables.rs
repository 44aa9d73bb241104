//! Writes the art as plain arrays.

use crate::album::{rgb555, tiles};
use crate::palette::Sprite;
use crate::{FIGURE_SIDE, Gallery, ICON_SIDE};
use anyhow::{Context, Result};
use std::{fs, path::Path};

impl Gallery {
    /// Writes the tiles as `.bin` files and the tables as Rust array expressions.
    pub fn write_tables(&self, folder: &Path) -> Result<()> {
        let write = |name: &str, bytes: Vec<u8>| {
            fs::write(folder.join(name), bytes)
                .with_context(|| format!("cannot write {name} in {}", folder.display()))
        };
        let all = || self.entries.iter();
        write(
            "figures.bin",
            all()
                .flat_map(|entry| tiles(&entry.figure[0], FIGURE_SIDE))
                .collect(),
        )?;
        write(
            "icons.bin",
            all()
                .flat_map(|entry| &entry.icon)
                .flat_map(|icon| tiles(icon, ICON_SIDE))
                .collect(),
        )?;

        let own: Vec<_> = all()
            .flat_map(|entry| &entry.figure)
            .map(|figure| rgb555(&figure.palette))
            .collect();
        write("figure_palettes.rs", format!("{own:?}").into())?;
        let shared: Vec<_> = self
            .icon_palettes
            .iter()
            .map(|palette| rgb555(palette))
            .collect();
        write("icon_palettes.rs", format!("{shared:?}").into())?;
        let choice = |icon: &Sprite| {
            self.icon_palettes
                .iter()
                .position(|palette| *palette == icon.palette)
        };
        let choices: Vec<_> = all()
            .flat_map(|entry| &entry.icon)
            .filter_map(choice)
            .collect();
        write("icon_choices.rs", format!("{choices:?}").into())
    }
}
