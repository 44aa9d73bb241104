//! How soon a press changes the picture, seen from outside.
//!
//! Pictures also change by themselves. So at each press the console is copied twice, and only one copy
//! gets the press: the first frame in which the two differ is the answer. A pixel that the other copy shows
//! a frame sooner or later is no difference, since even an ignored press can shift a save by that much.

use crate::{Cartridge, Gba, Keys, mgba::Core};

/// A press that changes nothing for this long is taken to be one that the screen ignores.
const HORIZON: u32 = 20;
/// The same when it ignored the last press of those buttons, as while a script taps through a battle.
const TAPPING_HORIZON: u32 = 6;
const FRAMES_DOWN: u32 = 2;

/// A press that changed the picture.
#[derive(Clone, Debug)]
pub struct Press {
    pub keys: Keys,
    pub screen: String,
    /// When it was made.
    pub frame: u32,
    /// The frame that first showed it, counting the one that read it. So the least is 2.
    pub frames: u32,
}

#[derive(Default)]
pub struct Stopwatch {
    /// Made for the cartridge that is in the slot.
    pub twins: Option<[Core; 2]>,
    presses: Vec<Press>,
    ignored: Option<Keys>,
}

impl Stopwatch {
    fn frames_until_seen(
        &mut self,
        original: &mut Core,
        cartridge: Option<&Cartridge>,
        keys: Keys,
    ) -> Option<u32> {
        let twins = self
            .twins
            .get_or_insert_with(|| [(); 2].map(|()| Core::new(cartridge, None)));
        let state = original.state();
        for twin in twins.iter_mut() {
            twin.restore(&state);
            twin.wiring().log.clear();
            if let (Some(copy), Some(save)) = (twin.save(), original.save()) {
                copy.copy_from_slice(save);
            }
        }
        let [pressed, untouched] = twins;
        let mut advance = || {
            untouched.run_frame();
            untouched.pixels().to_vec()
        };
        let mut around = [Vec::new(), original.pixels().to_vec(), advance()];
        let horizon = if self.ignored == Some(keys) {
            TAPPING_HORIZON
        } else {
            HORIZON
        };
        let seen = (1..=horizon).find(|&frame| {
            pressed.set_keys(if frame <= FRAMES_DOWN { keys.0 } else { 0 });
            pressed.run_frame();
            around.rotate_left(1);
            around[2] = advance();
            let is_new = |(at, pixel): (usize, &u32)| around.iter().all(|it| it[at] != *pixel);
            pressed.pixels() != around[1] && pressed.pixels().iter().enumerate().any(is_new)
        });
        self.ignored = seen.is_none().then_some(keys);
        seen
    }
}

impl Gba {
    /// Times every press from now until the power goes off.
    pub fn time_presses(&mut self) {
        self.stopwatch = Some(Stopwatch::default());
    }

    /// The presses that were timed.
    pub fn presses(&self) -> &[Press] {
        self.stopwatch.as_ref().map_or(&[], |watch| &watch.presses)
    }

    pub(crate) fn time_press(&mut self, keys: Keys) {
        if let Some(watch) = &mut self.stopwatch
            && let Some(frames) =
                watch.frames_until_seen(&mut self.core, self.cartridge.as_ref(), keys)
        {
            watch.presses.push(Press {
                keys,
                screen: self.screen.clone(),
                frame: self.core.frame(),
                frames,
            });
        }
    }
}
