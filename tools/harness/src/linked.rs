//! Consoles that run side by side, on one link cable.

use std::ops::{Index, IndexMut};

use crate::{FRAME_CYCLES, Gba, Keys, mgba::Lockstep};

pub struct Linked {
    consoles: Vec<Gba>,
    /// Each console's cycles when they were put together, or one was last switched on.
    origins: Vec<u64>,
    cable: Option<Box<Lockstep>>,
    is_reversed: bool,
    frames: u64,
}

impl Linked {
    /// They start with no cable.
    pub fn new(consoles: Vec<Gba>) -> Self {
        Self {
            origins: consoles.iter().map(Gba::cycles).collect(),
            consoles,
            cable: None,
            is_reversed: false,
            frames: 0,
        }
    }

    /// Joins the first `count` with a GBA link cable.
    pub fn plug(&mut self, count: usize) {
        self.unplug();
        let mut cores = Vec::from_iter(self.consoles[..count].iter_mut().map(|it| &mut it.core));
        self.cable = Some(Lockstep::gba_cable(&mut cores));
    }

    /// Joins the first two, with the parent's plug in the second.
    pub fn plug_reversed(&mut self) {
        self.unplug();
        let [first, second, ..] = &mut self.consoles[..] else {
            panic!("a cable has two ends");
        };
        self.cable = Some(Lockstep::gba_cable(&mut [
            &mut second.core,
            &mut first.core,
        ]));
        self.is_reversed = true;
    }

    pub fn plug_game_boy_cable(&mut self) {
        self.unplug();
        let [first, second, ..] = &mut self.consoles[..] else {
            panic!("a cable has two ends");
        };
        self.cable = Some(Lockstep::game_boy_cable([
            &mut first.core,
            &mut second.core,
        ]));
    }

    pub fn unplug(&mut self) {
        self.is_reversed = false;
        if let Some(cable) = self.cable.take() {
            cable.unplug(&mut Vec::from_iter(
                self.consoles.iter_mut().map(|it| &mut it.core),
            ));
        }
    }

    /// Pulls the cable, and switches one console off and on.
    pub fn power_cycle(&mut self, console: usize) {
        self.unplug();
        self[console].power_cycle();
        self.origins = self.consoles.iter().map(Gba::cycles).collect();
        self.frames = 0;
    }

    pub fn into_consoles(mut self) -> Vec<Gba> {
        self.unplug();
        std::mem::take(&mut self.consoles)
    }

    pub fn is_plugged(&self) -> bool {
        self.cable.is_some()
    }

    /// Runs for `frames` of the first console's time. Of those awake, the one furthest behind runs.
    #[track_caller]
    pub fn run(&mut self, frames: u32) {
        self.frames += u64::from(frames);
        let elapsed = |this: &Self, console: usize| this[console].cycles() - this.origins[console];
        while elapsed(self, 0) < self.frames * FRAME_CYCLES {
            let is_awake = |&console: &usize| {
                let end = console ^ usize::from(self.is_reversed && console < 2);
                !self.cable.as_ref().is_some_and(|it| it.is_asleep(end))
            };
            let awake = (0..self.consoles.len()).filter(is_awake);
            let next = awake.min_by_key(|&console| elapsed(self, console));
            self.consoles[next.expect("the lockstep is stuck")]
                .core
                .run_briefly();
        }
        self.consoles.iter_mut().for_each(Gba::collect_log);
    }

    /// Taps each console's keys at once, which takes eight frames.
    #[track_caller]
    pub fn press(&mut self, keys: &[Keys]) {
        for (down, frames) in [(true, 2), (false, 6)] {
            for (console, &keys) in self.consoles.iter_mut().zip(keys) {
                console.hold(if down { keys } else { Keys::NONE });
            }
            self.run(frames);
        }
    }

    /// Taps on each console what `play` says, until it says `None` for all. Fails after `frames`.
    #[track_caller]
    pub fn play(&mut self, frames: u32, mut play: impl FnMut(usize, &Gba) -> Option<Keys>) {
        let mut playing = vec![true; self.consoles.len()];
        for _ in 0..frames / 8 {
            let keys = playing.iter_mut().enumerate().map(|(console, playing)| {
                let keys = playing.then(|| play(console, &self[console])).flatten();
                *playing = keys.is_some();
                keys.unwrap_or(Keys::NONE)
            });
            let keys: Vec<_> = keys.collect();
            if !playing.contains(&true) {
                return;
            }
            self.press(&keys);
        }
        let late = playing.iter().position(|&playing| playing).unwrap_or(0);
        self[late].fail(&format!(
            "console {late} was not done after {frames} frames"
        ));
    }
}

impl Drop for Linked {
    fn drop(&mut self) {
        self.unplug();
    }
}

impl Index<usize> for Linked {
    type Output = Gba;

    fn index(&self, console: usize) -> &Gba {
        &self.consoles[console]
    }
}

/// A console must not be run by itself while the cable is in.
impl IndexMut<usize> for Linked {
    fn index_mut(&mut self, console: usize) -> &mut Gba {
        &mut self.consoles[console]
    }
}
