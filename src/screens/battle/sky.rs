//! Weather, as a change of light and particles that drift across the scene.

use alloc::vec::Vec;

use assets::{Picture, picture};
use battle::Weather;

use super::stage::{SCENE, Stage};
use crate::ui::{SpriteId, Tint, Ui};

const DROPS: usize = 16;
/// Particles wrap around a field a little larger than the scene, so that they enter from outside it.
const FIELD: (i32, i32) = (256, 128);

#[derive(Default)]
pub struct Sky {
    weather: Option<Weather>,
    drops: Vec<SpriteId>,
    stale: bool,
}

/// The particle, and how far it goes across and down in four frames.
fn particle(weather: Weather) -> (&'static Picture, i32, i32) {
    match weather {
        Weather::Sun => (&picture::SUN_RAY, -1, 2),
        Weather::Rain => (&picture::RAIN, -8, 20),
        Weather::Sand => (&picture::SAND, 18, 3),
        Weather::Hail => (&picture::HAIL, -3, 10),
        Weather::Fog => (&picture::FOG, 1, 0),
    }
}

fn light(weather: Weather) -> Tint {
    match weather {
        Weather::Sun => Tint(0xFF_D060, 5),
        Weather::Rain => Tint(0x20_3860, 7),
        Weather::Sand => Tint(0xC0_9048, 8),
        Weather::Hail => Tint(0xB0_D0F0, 7),
        Weather::Fog => Tint(0xD8_D8E0, 11),
    }
}

impl Sky {
    pub fn add_sprites(&mut self, add: impl FnMut() -> SpriteId) {
        self.drops = core::iter::repeat_with(add).take(DROPS).collect();
        self.stale = true;
    }

    pub fn weather(&self) -> Option<Weather> {
        self.weather
    }

    pub fn set(&mut self, weather: Option<Weather>) {
        (self.weather, self.stale) = (weather, true);
    }

    /// Without `moving` the particles are still shown, but hang in the air.
    pub fn drift(&mut self, ui: &mut Ui, moving: bool) {
        if core::mem::take(&mut self.stale) {
            ui.tint(self.weather.map_or(Tint::NONE, light));
        } else if !moving || self.weather.is_none() {
            return;
        }
        let time = if moving {
            (ui.time() & 0xFFFF) as i32
        } else {
            0
        };
        for (index, &drop) in (0..).zip(&self.drops) {
            let Some(weather) = self.weather else {
                ui.sprite_mut(drop).visible = false;
                continue;
            };
            let (art, across, down) = particle(weather);
            // Every other particle is nearer, and so faster.
            let travel = time * (2 + index % 2);
            let x = (index * 99 + travel * across / 8).rem_euclid(FIELD.0) - 16;
            let y = (index * 53 + travel * down / 8).rem_euclid(FIELD.1) - 16;
            Stage::show(ui, drop, art, (x, y));
            let sprite = ui.sprite_mut(drop);
            sprite.visible = y < SCENE.h;
            sprite.translucent = matches!(weather, Weather::Fog | Weather::Sun);
        }
    }
}
