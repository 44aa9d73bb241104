//! Work that lasts many frames, done in slices so that the picture keeps moving.

use alloc::boxed::Box;

use super::Ui;
use crate::device::clock;

/// What handing a frame to the hardware takes before the VBlank.
const PRESENTING_CYCLES: u32 = 6_000;

/// A kind of work that can stop after each slice.
#[derive(Clone, Copy)]
pub enum Slice {
    /// What the store does between two pauses.
    Flash,
    /// Reading one Pokémon from the flash, and judging it.
    Record,
    /// A CPU trainer weighing one option.
    Thought,
}

impl Slice {
    /// The most that one takes, as code in ROM.
    const fn cycles(self) -> u32 {
        match self {
            // With a quarter more, for the link's interrupts while a party comes in.
            Self::Flash => 40_000,
            Self::Record => 50_000,
            Self::Thought => 100_000,
        }
    }
}

pub(super) type Job = Box<dyn FnMut() -> bool>;

impl Ui {
    /// Whether one more slice fits before `frame` is due.
    pub fn has_time_for(&self, slice: Slice) -> bool {
        // Code in EWRAM has no prefetch.
        let eighths = if crate::MULTIBOOT { 5 } else { 8 };
        clock::cycles_left() * eighths / 8 >= slice.cycles() + PRESENTING_CYCLES
            && clock::vblanks() == self.last_vblank
    }

    /// Gives `job` what every screen leaves of each frame, until it returns false. Each call of it
    /// does one [`Slice::Flash`] of work. It takes the place of any earlier job, and a mark shows meanwhile.
    pub fn run_behind(&mut self, job: impl FnMut() -> bool + 'static) {
        self.job = Some(Box::new(job));
        self.show_mark(true);
    }

    pub fn is_working_behind(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn work_behind(&mut self) {
        while self.is_working_behind() && self.has_time_for(Slice::Flash) {
            if self.job.take_if(|job| !job()).is_some() {
                self.show_mark(false);
            }
        }
    }

    /// How long `work` takes with the processor to itself. It must take less than a frame.
    pub fn microseconds(&mut self, work: impl FnOnce()) -> u32 {
        self.audio.postponed(|| clock::microseconds(work))
    }
}
