//! The sprites on screen. They stay until cleared, and all that a frame changes appears at once.

use alloc::vec::Vec;

use assets::picture;

use super::{Ui, art::Art, gallery::Gallery};
use crate::device::objects::{Motion, OBJECTS, Object, Objects};

/// The first sprite is not a screen's, but the mark of a save that runs behind it.
const MARK: SpriteId = SpriteId(0);
const RESERVED: usize = 1;
const NOWHERE: usize = usize::MAX;

/// One sprite. An earlier one covers a later one.
pub struct Sprite {
    pub art: Art,
    pub x: i32,
    pub y: i32,
    pub motion: Motion,
    pub visible: bool,
    pub mirrored: bool,
    /// Under the canvas rather than over it.
    pub behind: bool,
    pub translucent: bool,
    /// Where in the gallery its picture was last found.
    room: usize,
    touched: bool,
}

impl Sprite {
    /// Coordinates wrap in hardware, so a sprite far off one edge would come back at the other.
    fn is_on_screen(&self) -> bool {
        let drifts = matches!(self.motion, Motion::Drift { .. });
        self.visible && (drifts || (-63..240).contains(&self.x) && (-63..160).contains(&self.y))
    }
}

/// Names a sprite until the sprites are cleared.
#[derive(Clone, Copy)]
pub struct SpriteId(usize);

#[derive(Default)]
pub(super) struct Sprites {
    list: Vec<Sprite>,
    /// The sprites that were added or changed since the last frame.
    touched: Vec<usize>,
    /// How long the list was then.
    shown: usize,
    gallery: Gallery,
    pub objects: Objects,
}

impl Sprites {
    /// Readies the hardware's next picture.
    #[inline(always)]
    pub fn prepare(&mut self) {
        if !self.touched.is_empty() || self.shown != self.list.len() {
            self.prepare_changes();
        }
    }

    fn prepare_changes(&mut self) {
        if !self.find_touched() {
            self.load_missing();
        }
        let count = self.list.len().min(OBJECTS);
        for removed in count..core::mem::replace(&mut self.shown, count) {
            self.objects.set(removed, None);
        }
        while let Some(index) = self.touched.pop() {
            let sprite = &mut self.list[index];
            sprite.touched = false;
            let object = self.gallery.room(sprite.room).and_then(|room| {
                sprite.is_on_screen().then(|| Object {
                    x: sprite.x,
                    y: sprite.y,
                    motion: sprite.motion,
                    size: sprite.art.size(),
                    first_tile: room.first_tile,
                    palette: room.palette,
                    priority: u8::from(index != MARK.0) + u8::from(sprite.behind),
                    mirrored: sprite.mirrored,
                    translucent: sprite.translucent,
                })
            });
            if index < OBJECTS {
                self.objects.set(index, object);
            } else {
                agb::println!("unshown sprite {index}: too many");
            }
        }
    }

    /// Says whether all their pictures are loaded.
    fn find_touched(&mut self) -> bool {
        let mut all = true;
        for &index in &self.touched {
            let sprite = &mut self.list[index];
            sprite.room = self
                .gallery
                .find(&sprite.art, sprite.room)
                .unwrap_or(NOWHERE);
            all &= sprite.room != NOWHERE;
        }
        all
    }

    fn load_missing(&mut self) {
        let rooms = self.list.iter().map(|sprite| sprite.room);
        self.gallery
            .keep_only(rooms.filter(|&room| room != NOWHERE));
        if self.load().is_ok() {
            return;
        }
        self.gallery.clear();
        self.objects.forget_loads();
        for index in 0..self.list.len() {
            self.touch(index).room = NOWHERE;
        }
        if let Err(index) = self.load() {
            agb::println!("unshown sprite {index}: out of tiles or palettes");
        }
    }

    /// Fails with the first sprite for which there is no room.
    fn load(&mut self) -> Result<(), usize> {
        let mut outcome = Ok(());
        for (index, sprite) in self.list.iter_mut().enumerate() {
            if sprite.room == NOWHERE && sprite.touched {
                let found = self.gallery.find(&sprite.art, NOWHERE);
                match found.or_else(|| self.gallery.hang(sprite.art, &mut self.objects)) {
                    Some(room) => sprite.room = room,
                    None => outcome = outcome.and(Err(index)),
                }
            }
        }
        outcome
    }

    fn touch(&mut self, index: usize) -> &mut Sprite {
        let sprite = &mut self.list[index];
        if !core::mem::replace(&mut sprite.touched, true) {
            self.touched.push(index);
        }
        sprite
    }
}

impl Ui {
    /// Adds a sprite over the canvas, with its top left at `x`, `y`.
    pub fn sprite(&mut self, art: impl Into<Art>, x: i32, y: i32) -> SpriteId {
        self.add_sprite(art.into(), x, y)
    }

    fn add_sprite(&mut self, art: Art, x: i32, y: i32) -> SpriteId {
        let Sprites { list, touched, .. } = &mut self.sprites;
        let index = list.len();
        touched.push(index);
        list.push(Sprite {
            art,
            x,
            y,
            motion: Motion::Still,
            visible: true,
            mirrored: false,
            behind: false,
            translucent: false,
            // A page is often drawn again with the same pictures in the same order.
            room: index,
            touched: true,
        });
        SpriteId(index)
    }

    pub fn sprite_mut(&mut self, id: SpriteId) -> &mut Sprite {
        self.sprites.touch(id.0)
    }

    pub fn is_visible(&self, id: SpriteId) -> bool {
        self.sprites.list[id.0].visible
    }

    pub fn move_sprite(&mut self, id: SpriteId, x: i32, y: i32) {
        let sprite = &mut self.sprites.list[id.0];
        let was_shown = sprite.is_on_screen();
        (sprite.x, sprite.y) = (x, y);
        if was_shown && sprite.is_on_screen() && sprite.motion == Motion::Still && !sprite.touched {
            self.sprites.objects.move_to(id.0, x, y);
        } else {
            self.sprites.touch(id.0);
        }
    }

    /// Sets a row of sprites hopping, each on the other beat from its neighbour.
    pub fn hop_in_turn(&mut self, row: &[SpriteId], height: i8) {
        let beats = [Motion::Hop(height), Motion::OffbeatHop(height)];
        for (&id, motion) in row.iter().zip(beats.into_iter().cycle()) {
            self.sprite_mut(id).motion = motion;
        }
    }

    pub fn clear_sprites(&mut self) {
        self.truncate_sprites(0);
    }

    pub fn sprite_count(&self) -> usize {
        self.sprites.list.len() - RESERVED
    }

    /// Removes all but the first `count` sprites, for a screen that keeps some and replaces the rest.
    pub fn truncate_sprites(&mut self, count: usize) {
        self.sprites.list.truncate(RESERVED + count);
        self.sprites
            .touched
            .retain(|&index| index < RESERVED + count);
    }

    pub(super) fn add_mark(&mut self) {
        self.sprite(&picture::PULSE, 231, 151);
        self.sprite_mut(MARK).motion = Motion::Hop(2);
        self.show_mark(false);
    }

    pub(super) fn show_mark(&mut self, visible: bool) {
        self.sprite_mut(MARK).visible = visible;
    }
}
