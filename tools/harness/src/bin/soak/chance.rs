//! The kinds of draw that the soak makes.

use std::ops::Range;

use tinyrand::{RandRange, Wyrand};

pub fn pick<T: Copy>(random: &mut Wyrand, items: &[T]) -> T {
    items[random.next_range(0..items.len())]
}

pub fn one_in(random: &mut Wyrand, odds: u32) -> bool {
    random.next_range(0..odds) == 0
}

/// Counts down, and starts again from a random time in `frames` when it says so.
pub fn is_due(left: &mut u32, random: &mut Wyrand, frames: Range<u32>) -> bool {
    let due = *left == 0;
    *left = if due {
        random.next_range(frames)
    } else {
        *left - 1
    };
    due
}
