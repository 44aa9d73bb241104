//! The player's own PNGs, which replace figures, backs and icons.

use crate::colour::Rgb;
use crate::palette::{COLOURS, Picture, tally};
use crate::source::files_in;
use anyhow::{Context, Result, bail, ensure};
use pack::View;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// A PNG's path, whose last folder says what it replaces, and its bytes.
pub type File = (PathBuf, Vec<u8>);

/// Each folder, with the view that its pictures are.
const FOLDERS: [(&str, View); 3] = [
    ("figures", View::Front),
    ("backs", View::Back),
    ("icons", View::Icon),
];

/// The PNGs in the `figures`, `backs` and `icons` of a folder, none of which need exist.
pub fn read_folder(folder: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    let inner = FOLDERS.map(|(name, _)| folder.join(name));
    for folder in inner.iter().filter(|folder| folder.exists()) {
        for path in files_in(folder, "png")? {
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.push((path, bytes));
        }
    }
    Ok(files)
}

/// The pictures of one view among `files`, by their places in `keys`.
pub fn pictures(files: &[File], view: View, keys: &[String]) -> Result<BTreeMap<usize, Picture>> {
    let mut pairs = BTreeMap::<usize, [Option<&File>; 2]>::new();
    for file in files.iter().filter(|file| view_of(&file.0) == Some(view)) {
        let (slot, shiny) = identify(&file.0, keys)?;
        if let Some(other) = pairs.entry(slot).or_default()[usize::from(shiny)].replace(file) {
            bail!(
                "{} and {} are the same picture: remove one",
                other.0.display(),
                file.0.display()
            );
        }
    }
    let mut pictures = BTreeMap::new();
    for (slot, pair) in pairs {
        match pair {
            [Some(normal), shiny] => {
                _ = pictures.insert(slot, read_pair(normal, shiny, view.side())?)
            }
            [None, Some((shiny, _))] => bail!(
                "{} is a shiny picture with no normal one: add {}.png",
                shiny.display(),
                keys[slot]
            ),
            [None, None] => {}
        }
    }
    Ok(pictures)
}

/// `None` for a hidden file, one that is no PNG, or one in another folder.
fn view_of(path: &Path) -> Option<View> {
    let hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
    let is_png = path.extension()?.eq_ignore_ascii_case("png");
    let folder = path.parent()?.file_name().filter(|_| is_png && !hidden)?;
    let known = FOLDERS
        .iter()
        .find(|(name, _)| folder.eq_ignore_ascii_case(name));
    known.map(|&(_, view)| view)
}

/// Which picture a file's name stands for, and whether it is the shiny one.
fn identify(path: &Path, keys: &[String]) -> Result<(usize, bool)> {
    let stem = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let shiny = stem.strip_suffix("-shiny");
    let key = shiny.unwrap_or(&stem).trim_start_matches('0');
    let Some(slot) = keys.iter().position(|known| known == key) else {
        bail!(
            "{} matches no species: name it like 25.png, 25-shiny.png, 201-b.png or egg.png",
            path.display()
        );
    };
    Ok((slot, shiny.is_some()))
}

fn read_pair(normal_file: &File, shiny_file: Option<&File>, side: usize) -> Result<Picture> {
    let read = |(path, bytes): &File| {
        read_png(bytes, side).with_context(|| format!("cannot use {}", path.display()))
    };
    let normal = read(normal_file)?;
    let Some(shiny_file) = shiny_file else {
        let with_shiny = |Rgb([r, g, b])| [Rgb([r, g, b]), Rgb([g, b, r])];
        return Ok(normal
            .into_iter()
            .map(|pixel| pixel.map(with_shiny))
            .collect());
    };
    let shiny = read(shiny_file)?;
    let same_outline = normal
        .iter()
        .zip(&shiny)
        .all(|(a, b)| a.is_some() == b.is_some());
    let picture: Picture = normal
        .into_iter()
        .zip(shiny)
        .map(|(a, b)| Some([a?, b?]))
        .collect();
    ensure!(
        same_outline && tally(picture.iter().flatten()).len() <= COLOURS,
        "{} must be {} with only its palette changed",
        shiny_file.0.display(),
        normal_file.0.display()
    );
    Ok(picture)
}

fn read_png(file: &[u8], side: usize) -> Result<Vec<Option<Rgb>>> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().context("it is not a readable PNG")?;
    let (width, height) = reader.info().size();
    ensure!(
        [width, height] == [side as u32; 2],
        "it is {width}x{height} pixels: make it {side}x{side}"
    );
    let mut bytes = vec![0; reader.output_buffer_size()];
    let samples = reader
        .next_frame(&mut bytes)
        .context("it is not a readable PNG")?
        .color_type
        .samples();
    let pixel = |bytes: &[u8]| match *bytes {
        [r, g, b, 128..=255] => Some(Rgb([r, g, b]).on_screen()),
        [grey, 128..=255] => Some(Rgb([grey; 3]).on_screen()),
        _ => None,
    };
    let mut pixels: Vec<_> = bytes.chunks(samples).map(pixel).collect();
    if pixels.iter().all(Option::is_some) {
        let background = pixels[0];
        pixels
            .iter_mut()
            .filter(|pixel| **pixel == background)
            .for_each(|pixel| *pixel = None);
    }
    let colours = tally(pixels.iter().flatten()).len();
    ensure!(colours > 0, "it is blank: draw something or remove it");
    ensure!(
        colours <= COLOURS,
        "it has {colours} colours: reduce it to {COLOURS} and transparency"
    );
    Ok(pixels)
}

#[cfg(test)]
mod tests;
