//! What a sprite shows. Two are equal when they show the same, wherever their pixels come from.

use alloc::borrow::Cow;

use ::sprites::Look;
use assets::{Picture, picture};
use pack::View;

use super::{Colour, PALETTE};
use crate::device::art;

#[derive(Clone, Copy)]
pub enum Art {
    Picture(&'static Picture),
    Silhouette(&'static Picture),
    Species(Look, View),
}

pub type Pixels = pack::Picture<Cow<'static, [u8]>>;

impl From<&'static Picture> for Art {
    fn from(picture: &'static Picture) -> Self {
        Self::Picture(picture)
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Picture(a), Self::Picture(b)) | (Self::Silhouette(a), Self::Silhouette(b)) => {
                core::ptr::eq(*a, *b)
            }
            (Self::Species(a, a_view), Self::Species(b, b_view)) => a == b && a_view == b_view,
            _ => false,
        }
    }
}

impl Art {
    /// Width and height.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Self::Picture(picture) | Self::Silhouette(picture) => (picture.width, picture.height),
            Self::Species(_, view) => (view.side() as u8, view.side() as u8),
        }
    }

    /// The same for equal pictures, and seldom for others.
    #[inline(always)]
    pub fn digest(&self) -> u8 {
        match *self {
            Self::Picture(picture) | Self::Silhouette(picture) => {
                (core::ptr::from_ref(picture).addr() >> 2) as u8
            }
            Self::Species(look, _) => look.number() as u8,
        }
    }

    pub fn is_back(&self) -> bool {
        matches!(self, Self::Species(_, View::Back))
    }

    /// Some are made on the spot, so ask only to load them.
    pub fn pixels(&self) -> Pixels {
        match *self {
            Self::Picture(picture) => Pixels {
                tiles: picture.tiles.into(),
                palette: *picture.palette,
            },
            Self::Silhouette(picture) => Pixels {
                tiles: picture.tiles.into(),
                palette: [PALETTE[Colour::Shade as usize]; 16],
            },
            // The multiboot edition has no room for a pack, and shows only icons.
            Self::Species(look, _) if crate::MULTIBOOT => match art::game_pak_icon(look.number()) {
                Some(pack::Picture { tiles, palette }) => Pixels {
                    tiles: tiles.into(),
                    palette,
                },
                None => Self::Picture(&picture::LARGE_CAPSULE).pixels(),
            },
            Self::Species(look, view) => look
                .in_pack(art::pack(), view)
                .or_else(|| look.in_pack(::sprites::built_in(), view))
                .expect("only a back can be absent, and `back` asks first"),
        }
    }
}
