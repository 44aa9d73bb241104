//! The pictures that sprites show.

use alloc::borrow::Cow;

use assets::Picture;

#[derive(Clone, Copy)]
pub struct Art {
    pub width: u8,
    pub height: u8,
    pub tiles: &'static [u8],
    pub palette: &'static [u16; 16],
}

pub struct Pixels {
    pub tiles: Cow<'static, [u8]>,
    pub palette: [u16; 16],
}

impl From<&Picture> for Art {
    fn from(picture: &Picture) -> Self {
        Self {
            width: picture.width,
            height: picture.height,
            tiles: picture.tiles,
            palette: picture.palette,
        }
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.tiles, other.tiles) && core::ptr::eq(self.palette, other.palette)
    }
}

impl Art {
    pub fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    pub fn pixels(&self) -> Pixels {
        Pixels {
            tiles: Cow::Borrowed(self.tiles),
            palette: *self.palette,
        }
    }
}
