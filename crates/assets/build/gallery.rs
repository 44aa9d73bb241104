//! Turns a folder into Rust source: a static for each PNG in it, and an array for each folder in it.

use crate::{drawing::Drawing, tiles};
use anyhow::{Context, Result, bail, ensure};
use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Backdrop,
    Picture,
    Portrait,
}

impl Kind {
    fn type_name(self) -> &'static str {
        match self {
            Self::Backdrop => "Backdrop",
            Self::Picture | Self::Portrait => "Picture",
        }
    }
}

/// Rust for a value and for its type.
struct Item {
    value: String,
    type_name: String,
}

struct Gallery {
    kind: Kind,
    code: String,
    catalogue: String,
    palettes: Vec<[u16; 16]>,
}

/// A static of its own for `bytes`, on a word boundary.
fn aligned(bytes: &[u8]) -> String {
    let (size, text) = (bytes.len(), bytes.escape_ascii());
    format!("{{ static BYTES: crate::Aligned<{size}> = crate::Aligned(*b\"{text}\"); &BYTES.0 }}")
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// The PNGs and folders, by name. An editor's own files and hidden ones are passed over.
fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default();
        if !stem(&path).starts_with('.') && (path.is_dir() || extension.eq_ignore_ascii_case("png"))
        {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn compile(folder: &Path, kind: Kind) -> Result<String> {
    let mut gallery = Gallery {
        kind,
        code: String::new(),
        catalogue: String::new(),
        palettes: Vec::new(),
    };
    for path in sources(folder)? {
        let name = stem(&path).to_uppercase();
        ensure!(
            name.starts_with(|first: char| first.is_ascii_alphabetic())
                && name
                    .chars()
                    .all(|it| it.is_ascii_alphanumeric() || it == '_'),
            "{}: name it with a letter, then letters, digits and _, like icon_shop.png",
            path.display()
        );
        ensure!(
            kind != Kind::Portrait || is_portrait(&path),
            "{}: a portrait is a folder with a 64x64 bust.png and a 16x16 head.png",
            path.display()
        );
        let Item { value, type_name } = gallery.item(&path, &name, &name)?;
        let source = path.display().to_string().replace("../", "");
        writeln!(
            gallery.code,
            "#[doc = {:?}] pub static {name}: {type_name} = {value};",
            format!("From `{source}`.")
        )?;
    }
    Ok(format!(
        "{}/// Everything here, with the name of its static. Using it links all of it in.
        pub static ALL: &[(&str, &{})] = &[{}];",
        gallery.code,
        kind.type_name(),
        gallery.catalogue
    ))
}

fn is_portrait(folder: &Path) -> bool {
    let has = |file, side| {
        Drawing::read(&folder.join(file)).is_ok_and(|it| (it.width, it.height) == (side, side))
    };
    has("bust.png", 64) && has("head.png", 16) && sources(folder).is_ok_and(|all| all.len() == 2)
}

impl Gallery {
    /// `place` is Rust for where the item lies in the static `name`.
    fn item(&mut self, path: &Path, name: &str, place: &str) -> Result<Item> {
        if path.is_dir() {
            return self.array(path, name, place);
        }
        let value = Drawing::read(path).and_then(|drawing| match self.kind {
            Kind::Backdrop => backdrop(&drawing),
            Kind::Picture | Kind::Portrait => self.picture(&drawing),
        });
        writeln!(self.catalogue, "({name:?}, &{place}),")?;
        Ok(Item {
            value: value.with_context(|| path.display().to_string())?,
            type_name: self.kind.type_name().into(),
        })
    }

    fn array(&mut self, folder: &Path, name: &str, place: &str) -> Result<Item> {
        let mut items = Vec::new();
        for (index, path) in sources(folder)?.iter().enumerate() {
            // The game counts through an array, so a gap would shift all that follows.
            let number = stem(path).split('-').next().and_then(|it| it.parse().ok());
            ensure!(
                self.kind == Kind::Portrait || number == Some(index),
                "{}: number {index} should come here; count from 0, in names like 07-ghost.png",
                path.display()
            );
            items.push(self.item(path, name, &format!("{place}[{index}]"))?);
        }
        let Some(Item { type_name, .. }) = items.first() else {
            bail!("{}: it has no PNG: add one or remove it", folder.display());
        };
        ensure!(
            items.iter().all(|item| item.type_name == *type_name),
            "{}: every folder in it needs the same number of pictures",
            folder.display()
        );
        let values = Vec::from_iter(items.iter().map(|item| item.value.as_str()));
        Ok(Item {
            value: format!("[{}]", values.join(",")),
            type_name: format!("[{type_name}; {}]", items.len()),
        })
    }

    fn picture(&mut self, drawing: &Drawing) -> Result<String> {
        let Drawing { width, height, .. } = drawing;
        ensure!(
            matches!(
                (width.min(height), width.max(height)),
                (8, 8 | 16 | 32) | (16, 16 | 32) | (32, 32 | 64) | (64, 64)
            ),
            "it is {width}x{height} pixels: make it 8x8, 16x16, 32x32 or 64x64, \
             or 16x8, 32x8, 32x16 or 64x32 either way up"
        );
        let (tiles, palette) = tiles::picture(drawing)?;
        let known = self.palettes.iter().position(|other| *other == palette);
        let number = known.unwrap_or(self.palettes.len());
        if known.is_none() {
            self.palettes.push(palette);
            writeln!(
                self.code,
                "static PALETTE_{number}: [u16; 16] = {palette:?};"
            )?;
        }
        let tiles = aligned(&tiles);
        Ok(format!(
            "Picture {{ width: {width}, height: {height}, tiles: {tiles}, palette: &PALETTE_{number} }}"
        ))
    }
}

fn backdrop(drawing: &Drawing) -> Result<String> {
    let Drawing { width, height, .. } = *drawing;
    ensure!(
        (width, height) == (240, 160),
        "it is {width}x{height} pixels: make it 240x160"
    );
    if let Some(hole) = drawing.pixels.iter().position(Option::is_none) {
        let (x, y) = (hole % width, hole / width);
        bail!("it is transparent at x {x}, y {y}: a backdrop must cover the screen");
    }
    let tiled = tiles::backdrop(drawing);
    Ok(format!(
        "Backdrop {{ tiles: {}, tile_palettes: &{:?}, palettes: &{:?} }}",
        aligned(&tiled.tiles),
        tiled.tile_palettes,
        tiled.palettes
    ))
}
