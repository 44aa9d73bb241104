use tinyrand::{Rand, Seeded, SplitMix, Xorshift};

/// The generator behind every draw. It has no multiplications, which the GBA is slow at.
pub type Random = Xorshift;

/// A generator for this seed. The seed is mixed first, so that neighbouring seeds share nothing.
pub fn seeded(seed: u64) -> Random {
    Xorshift::seed(SplitMix::seed(seed).next_u64())
}

/// A uniform number below `limit`, which is 1 to 65,535.
#[inline(always)]
pub(crate) fn below(random: &mut Random, limit: usize) -> usize {
    random.next_lim_u16(limit as u16) as usize
}

/// A uniform choice from a list that is not empty.
pub(crate) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[below(random, choices.len())]
}
