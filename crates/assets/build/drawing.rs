//! A PNG file in the GBA's colours.

use anyhow::{Context, Result};
use std::{fs::File, path::Path};

pub struct Drawing {
    pub width: usize,
    pub height: usize,
    /// In RGB555, by rows. `None` is transparent.
    pub pixels: Vec<Option<u16>>,
    /// The opaque colours of an indexed file's palette, in order, used or not.
    pub listed: Option<Vec<u16>>,
}

fn rgb555(rgb: &[u8]) -> u16 {
    let part = |index: usize| u16::from(rgb[index] >> 3) << (5 * index);
    part(0) | part(1) | part(2)
}

impl Drawing {
    pub fn read(path: &Path) -> Result<Self> {
        const UNREADABLE: &str = "it is not a readable PNG: export it again";
        let mut decoder = png::Decoder::new(File::open(path)?);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().context(UNREADABLE)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).context(UNREADABLE)?;
        let pixel = |samples: &[u8]| match *samples {
            [_, _, _, 128..=255] => Some(rgb555(samples)),
            [grey, 128..=255] => Some(rgb555(&[grey; 3])),
            _ => None,
        };
        let info = reader.info();
        let alphas = info.trns.as_deref().unwrap_or_default();
        let opaque = |palette: &[u8]| {
            let entries = palette.chunks_exact(3).enumerate();
            entries
                .filter(|(index, _)| alphas.get(*index).is_none_or(|&alpha| alpha >= 128))
                .map(|(_, rgb)| rgb555(rgb))
                .collect()
        };
        let indexed = info.color_type == png::ColorType::Indexed;
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: Vec::from_iter(bytes.chunks(frame.color_type.samples()).map(pixel)),
            listed: info.palette.as_deref().filter(|_| indexed).map(opaque),
        })
    }
}
