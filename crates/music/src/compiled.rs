//! What the build script made of `music/`.

use agb_fixnum::Num;
use agb_tracker_interop::{Envelope, PatternSlot, Sample, Track};
use alloc::borrow::Cow;

use crate::{Layer, Step};

include!(concat!(env!("OUT_DIR"), "/music.rs"));

/// The mixer wants its samples on a word boundary.
#[repr(C, align(4))]
struct Aligned<const N: usize>([u8; N]);

const fn step(speed: u16, volume: i16) -> Step {
    Step {
        speed: Num::from_raw(speed),
        volume: Num::from_raw(volume),
    }
}
