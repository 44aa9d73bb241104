//! Weather, as a change of light and particles that drift across the scene.

use alloc::vec::Vec;

use assets::{Picture, picture};
use battle::Weather;

use crate::ui::{Motion, SpriteId, Tint, Ui};

const DROPS: usize = 16;

#[derive(Default)]
pub struct Sky {
    weather: Option<Weather>,
    drops: Vec<SpriteId>,
    stale: bool,
}

/// The particle, and how far it goes across and down in four frames.
fn particle(weather: Weather) -> (&'static Picture, i8, i8) {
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

    /// Shows a change of weather. Without `moving` the particles hang in the air.
    pub fn show(&mut self, ui: &mut Ui, moving: bool) {
        if !core::mem::take(&mut self.stale) {
            return;
        }
        ui.tint(self.weather.map_or(Tint::NONE, light));
        for (index, &drop) in (0..).zip(&self.drops) {
            let sprite = ui.sprite_mut(drop);
            sprite.visible = self.weather.is_some();
            let Some(weather) = self.weather else {
                continue;
            };
            let (art, across, down) = particle(weather);
            // Every other particle is nearer, and so faster.
            let pace = i8::from(moving) * (2 + index % 2);
            (sprite.art, sprite.x, sprite.y) =
                (art.into(), i32::from(index) * 99, i32::from(index) * 53);
            sprite.motion = Motion::Drift {
                across: across * pace,
                down: down * pace,
            };
            sprite.translucent = matches!(weather, Weather::Fog | Weather::Sun);
        }
    }
}
