//! The sprites on screen. They stay until cleared, and video memory is shared between equal pictures.

use agb::{
    ExternalAllocator,
    display::{
        GraphicsFrame, Palette16, Priority, Rgb15,
        object::{DynamicSprite16, GraphicsMode, Object, PaletteVramSingle, Size, SpriteVram},
    },
};
use alloc::vec::Vec;
use assets::Picture;

/// A picture that a sprite can show.
#[derive(Clone, Copy)]
pub struct Art {
    pub width: u8,
    pub height: u8,
    pub tiles: &'static [u8],
    pub palette: &'static [u16; 16],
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

impl Art {
    fn same(&self, other: &Self) -> bool {
        core::ptr::eq(self.tiles, other.tiles) && core::ptr::eq(self.palette, other.palette)
    }
}

/// One sprite. An earlier one covers a later one.
pub struct Sprite {
    pub art: Art,
    pub x: i32,
    pub y: i32,
    pub visible: bool,
    pub mirrored: bool,
    /// Under the canvas rather than over it.
    pub behind: bool,
    pub translucent: bool,
}

impl Sprite {
    /// Coordinates wrap in hardware, so a sprite far off one edge would come back at the other.
    fn is_on_screen(&self) -> bool {
        self.visible && (-63..240).contains(&self.x) && (-63..160).contains(&self.y)
    }
}

/// Names a sprite until the sprites are cleared.
#[derive(Clone, Copy)]
pub struct SpriteId(usize);

struct Loaded {
    art: Art,
    vram: SpriteVram,
    palette: PaletteVramSingle,
    wanted: bool,
}

#[derive(Default)]
pub(super) struct Sprites {
    list: Vec<Sprite>,
    /// For each sprite, where in `loaded` its picture was last found.
    slots: Vec<usize>,
    loaded: Vec<Loaded>,
    /// What is on screen, each with its place in `list`.
    objects: Vec<(usize, Object)>,
    changed: bool,
}

impl Sprites {
    pub fn show(&self, frame: &mut GraphicsFrame) {
        for (_, object) in &self.objects {
            object.show(frame);
        }
    }

    /// Whether the sprite's picture is in video memory; if so it is kept there.
    fn find(&mut self, index: usize) -> bool {
        let art = &self.list[index].art;
        if !self
            .loaded
            .get(self.slots[index])
            .is_some_and(|loaded| loaded.art.same(art))
        {
            self.slots[index] = self
                .loaded
                .iter()
                .position(|loaded| loaded.art.same(art))
                .unwrap_or(usize::MAX);
        }
        self.loaded
            .get_mut(self.slots[index])
            .map(|loaded| loaded.wanted = true)
            .is_some()
    }

    /// Gives up when video memory is full, as it is while the previous page's pictures still show.
    fn load(&mut self, art: Art) -> Option<()> {
        let palette = match self
            .loaded
            .iter()
            .find(|loaded| core::ptr::eq(loaded.art.palette, art.palette))
        {
            Some(loaded) => loaded.palette.clone(),
            None => {
                PaletteVramSingle::try_allocate_new(&Palette16::new(art.palette.map(Rgb15::new)))
                    .ok()?
            }
        };
        let size = Size::from_width_height(art.width.into(), art.height.into());
        let pixels = DynamicSprite16::try_from_bytes_in(size, art.tiles, ExternalAllocator).ok()?;
        let vram = pixels.try_to_vram(palette.clone()).ok()?;
        self.loaded.push(Loaded {
            art,
            vram,
            palette,
            wanted: true,
        });
        Some(())
    }

    fn rebuild_objects(&mut self) {
        self.objects.clear();
        for (index, (sprite, &slot)) in self.list.iter().zip(&self.slots).enumerate() {
            let Some(loaded) = self.loaded.get(slot).filter(|_| sprite.is_on_screen()) else {
                continue;
            };
            let mut object = Object::new(loaded.vram.clone());
            object
                .set_pos((sprite.x, sprite.y))
                .set_priority(if sprite.behind {
                    Priority::P2
                } else {
                    Priority::P1
                });
            if sprite.mirrored {
                object.set_hflip(true);
            }
            if sprite.translucent {
                object.set_graphics_mode(GraphicsMode::AlphaBlending);
            }
            self.objects.push((index, object));
        }
    }
}

impl super::Ui {
    /// Adds a sprite over the canvas, with its top left at `x`, `y`.
    pub fn sprite(&mut self, art: impl Into<Art>, x: i32, y: i32) -> SpriteId {
        let sprites = &mut self.sprites;
        sprites.list.push(Sprite {
            art: art.into(),
            x,
            y,
            visible: true,
            mirrored: false,
            behind: false,
            translucent: false,
        });
        if sprites.slots.len() < sprites.list.len() {
            sprites.slots.push(usize::MAX);
        }
        sprites.changed = true;
        SpriteId(sprites.list.len() - 1)
    }

    pub fn sprite_mut(&mut self, id: SpriteId) -> &mut Sprite {
        self.sprites.changed = true;
        &mut self.sprites.list[id.0]
    }

    /// Far cheaper than `sprite_mut`, after which every sprite is set up again.
    pub fn move_sprite(&mut self, id: SpriteId, x: i32, y: i32) {
        let sprites = &mut self.sprites;
        let sprite = &mut sprites.list[id.0];
        (sprite.x, sprite.y) = (x, y);
        match sprites.objects.iter_mut().find(|(index, _)| *index == id.0) {
            Some((_, object)) if sprite.is_on_screen() => _ = object.set_pos((x, y)),
            _ => sprites.changed = true,
        }
    }

    pub fn clear_sprites(&mut self) {
        self.truncate_sprites(0);
    }

    pub fn sprite_count(&self) -> usize {
        self.sprites.list.len()
    }

    /// Removes all but the first `count` sprites, for a screen that keeps some and replaces the rest.
    pub fn truncate_sprites(&mut self, count: usize) {
        self.sprites.list.truncate(count);
        self.sprites.changed = true;
    }

    /// Loads what the sprites need and frees what they no longer do.
    pub(super) fn prepare_sprites(&mut self) {
        if !core::mem::take(&mut self.sprites.changed) {
            return;
        }
        let count = self.sprites.list.len();
        self.sprites
            .loaded
            .iter_mut()
            .for_each(|loaded| loaded.wanted = false);
        for index in 0..count {
            if !self.sprites.find(index) {
                let art = self.sprites.list[index].art;
                let loaded = self.sprites.load(art).is_some() && self.sprites.find(index);
                self.sprites.changed |= !loaded;
            }
        }
        self.sprites.rebuild_objects();
        self.sprites.loaded.retain(|loaded| loaded.wanted);
    }
}
