//! A figure and an icon for every species.
//!
//! Tiles are 4bpp, in the GBA's 1D order and 4-byte aligned. Palettes are RGB555, and their
//! index 0 is transparent.
//!
//! ```
//! use sprites::{ICON_PALETTES, Look};
//!
//! let look = Look::new(dex::Species::Eevee, 0, false);
//! assert_eq!(look.figure().tiles.len(), 64 * 64 / 2);
//! assert_eq!(look.icon().palette, &ICON_PALETTES[look.icon_palette()]);
//! ```

#![no_std]

extern crate alloc;

use alloc::borrow::Cow;
use dex::{Build, Species};
use pack::{Pack, View, number};

const PICTURES: usize = number::COUNT as usize;
/// The personality value that moves no spot.
const CENTRED_SPOTS: u32 = 0x8888_8888;

#[repr(C, align(4))]
struct Aligned<Bytes: ?Sized>(Bytes);

/// The bytes of the built-in pack, on a word boundary.
pub static PACK: &[u8] = {
    static BYTES: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/art.pack")));
    &BYTES.0
};

/// The art that a ROM is built with.
pub fn built_in() -> Pack<'static> {
    Pack::new(PACK).expect("the build wrote a pack")
}

// These two have a normal and a shiny entry for each picture.
static FIGURE_PALETTES: [[u16; 16]; PICTURES * 2] =
    include!(concat!(env!("OUT_DIR"), "/figure_palettes.rs"));
static ICON_CHOICES: [u8; PICTURES * 2] = include!(concat!(env!("OUT_DIR"), "/icon_choices.rs"));

/// The palettes that all icons share.
pub static ICON_PALETTES: [[u16; 16]; 6] = include!(concat!(env!("OUT_DIR"), "/icon_palettes.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub tiles: &'static [u8],
    pub palette: &'static [u16; 16],
}

/// Which art to show: a species in one form and colouring, an egg or a substitute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    picture: u16,
    shiny: bool,
    /// The personality value of a Spinda, and of nothing else.
    spots: Option<u32>,
}

impl Look {
    pub const EGG: Self = Self::plain(number::EGG);
    pub const SUBSTITUTE: Self = Self::plain(number::SUBSTITUTE);

    /// Castform's form in sun.
    pub const SUNNY: u8 = 1;
    /// Castform's form in rain.
    pub const RAINY: u8 = 2;
    /// Castform's form in hail.
    pub const SNOWY: u8 = 3;

    /// `form` is Unown's letter (0 to 25, then `!` and `?`) or Castform's weather. A form that
    /// the species does not have gives its usual look.
    pub fn new(species: Species, form: u8, shiny: bool) -> Self {
        Self {
            picture: number::of(species.national(), form),
            shiny,
            spots: (species == Species::Spinda).then_some(CENTRED_SPOTS),
        }
    }

    const fn plain(picture: u16) -> Self {
        Self {
            picture,
            shiny: false,
            spots: None,
        }
    }

    /// Places Spinda's spots, in art that has them.
    pub fn with_personality(self, personality: u32) -> Self {
        let spots = self.spots.map(|_| personality);
        Self { spots, ..self }
    }

    /// Its entry in a pack.
    pub fn number(self) -> u16 {
        self.picture
    }

    /// This look in a pack's art. Only a back can be absent.
    pub fn in_pack(self, pack: Pack<'_>, view: View) -> Option<pack::Picture<Cow<'_, [u8]>>> {
        let stored = pack.picture(self.picture, view, self.shiny)?;
        let personality = self.spots.filter(|_| view == View::Front);
        let tiles = match personality.and_then(|it| Some((pack.spots()?, it))) {
            Some((spots, personality)) => {
                let mut spotted = stored.owned();
                spots.paint(&mut spotted, personality);
                Cow::Owned(spotted.tiles)
            }
            None => Cow::Borrowed(stored.tiles),
        };
        let palette = stored.palette;
        Some(pack::Picture { tiles, palette })
    }

    fn built_in_tiles(self, view: View) -> &'static [u8] {
        let picture = built_in().picture(self.picture, view, self.shiny);
        picture.expect("the build drew every look").tiles
    }

    /// The built-in front: 64x64, facing left, with its feet on the bottom row. Mirror it for the player's side.
    pub fn figure(self) -> Picture {
        Picture {
            tiles: self.built_in_tiles(View::Front),
            palette: &FIGURE_PALETTES[self.colouring()],
        }
    }

    /// The built-in icon: 32x32, drawn inside the central 26x26.
    pub fn icon(self) -> Picture {
        Picture {
            tiles: self.built_in_tiles(View::Icon),
            palette: &ICON_PALETTES[self.icon_palette()],
        }
    }

    /// The index of the icon's palette in [`ICON_PALETTES`].
    pub fn icon_palette(self) -> usize {
        ICON_CHOICES[self.colouring()].into()
    }

    fn colouring(self) -> usize {
        usize::from(self.picture) * 2 + usize::from(self.shiny)
    }
}

impl From<&Build> for Look {
    fn from(build: &Build) -> Self {
        Self::new(build.species, build.form, build.shiny)
    }
}
