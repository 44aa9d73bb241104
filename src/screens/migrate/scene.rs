//! The guide's picture: the two consoles, the cable between them, and what travels along it.

use assets::picture;
use cable::Stage;

use crate::ui::{Motion, SpriteId, Ui};

const TOP: i32 = 27;
const CABLE_Y: i32 = TOP + 4;
const CABLE_START: i32 = 50;
const BEND_X: i32 = 196;
const PULSES: usize = 4;
/// The piece of cable that is left out to show a broken link.
const MIDDLE_PIECE: usize = 3;

pub struct Scene {
    pulses: [SpriteId; PULSES],
    middle: SpriteId,
}

impl Scene {
    pub fn new(ui: &mut Ui) -> Self {
        let pulses = core::array::from_fn(|_| {
            ui.sprite(&picture::PULSE, BEND_X - 8 - Motion::RUN, CABLE_Y + 4)
        });
        ui.sprite(&picture::GAME_BOY, -2, TOP);
        ui.sprite(&picture::GBA, BEND_X - 24, TOP + 9);
        ui.sprite(&picture::PLUG, CABLE_START - 4, CABLE_Y);
        ui.sprite(&picture::PLUG_DOWN, BEND_X, CABLE_Y + 9);
        ui.sprite(&picture::CABLE_BEND, BEND_X, CABLE_Y);
        let pieces: [_; 9] = core::array::from_fn(|piece| {
            ui.sprite(&picture::CABLE, BEND_X - 16 * (piece as i32 + 1), CABLE_Y)
        });
        Self {
            pulses,
            middle: pieces[MIDDLE_PIECE],
        }
    }

    /// While searching, one pulse goes out. Once linked they come in, and in a rush with the party.
    pub fn show(&self, ui: &mut Ui, stage: Stage, broken: bool) {
        let (count, speed) = match stage {
            _ if broken => (0, 0),
            Stage::Searching => (1, -1),
            Stage::Desk | Stage::Room | Stage::Menu => (2, 1),
            Stage::Console | Stage::Receiving => (PULSES, 4),
        };
        for (index, &pulse) in self.pulses.iter().enumerate() {
            let start = (index * Motion::RUN as usize / count.max(1)) as u8;
            let pulse = ui.sprite_mut(pulse);
            (pulse.visible, pulse.motion) = (index < count, Motion::Run { speed, start });
        }
        ui.sprite_mut(self.middle).visible = !broken;
    }
}
