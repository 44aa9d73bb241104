//! IVs that keep Hidden Power, and EVs within Generation 3's limits.

use core::ops::Range;

use dex::Stats;

use crate::Dvs;

const MOST_EVS_IN_A_STAT: u32 = 252;
const MOST_EVS: u32 = 510;
const LEAST_POWER: u8 = 30;

/// For each `result` of `bits * steps / 63`, the first six-bit value that gives it; then 64.
const fn first_values<const N: usize>() -> [u8; N] {
    let steps = N - 2;
    let mut first = [64; N];
    let mut result = 0;
    while result <= steps {
        first[result] = (63 * result).div_ceil(steps) as u8;
        result += 1;
    }
    first
}

static FIRST_WITH_TYPE: [u8; 15 + 2] = first_values();
static FIRST_WITH_POWER: [u8; 40 + 2] = first_values();

/// One of the six-bit values that give `result`, by the remainder of a 16-bit `draw`.
fn pick(first: &[u8], result: u8, draw: u32) -> u8 {
    let (start, end) = (first[usize::from(result)], first[usize::from(result) + 1]);
    // The GBA divides in software, and there are always 1, 2, 4 or 5 values.
    let remainder = match u32::from(end - start) {
        5 => draw - 5 * ((draw * 0xCCCD) >> 18),
        count => draw & (count - 1),
    };
    start + remainder as u8
}

pub fn ivs(dvs: Dvs, type_draw: u32, power_draw: u32) -> Stats<u8> {
    let power = dvs.hidden_power().power;
    let type_bits = pick(&FIRST_WITH_TYPE, dvs.hidden_power_type(), type_draw);
    let power_bits = pick(&FIRST_WITH_POWER, power - LEAST_POWER, power_draw);
    ivs_with(dvs, type_bits, power_bits)
}

/// The six-bit values that keep Hidden Power's type as the IVs' bits 0, and its power as their bits 1.
pub fn hidden_power_bits(dvs: Dvs) -> [Range<u8>; 2] {
    let kind = usize::from(dvs.hidden_power_type());
    let power = usize::from(dvs.hidden_power().power - LEAST_POWER);
    [
        FIRST_WITH_TYPE[kind]..FIRST_WITH_TYPE[kind + 1],
        FIRST_WITH_POWER[power]..FIRST_WITH_POWER[power + 1],
    ]
}

/// Twice each DV, with its two low bits replaced.
#[inline(always)]
pub fn ivs_with(dvs: Dvs, type_bits: u8, power_bits: u8) -> Stats<u8> {
    let Stats(dvs) = dvs.stats();
    Stats(core::array::from_fn(|stat| {
        (2 * dvs[stat]) & !3 | (power_bits >> stat & 1) << 1 | type_bits >> stat & 1
    }))
}

pub fn evs(Stats(mut evs): Stats<u8>) -> Stats<u8> {
    let largest = evs.iter().fold(0, |largest, &ev| ev.max(largest));
    match largest {
        // The usual excess: as a constant it costs no division.
        u8::MAX => shrink(&mut evs, u8::MAX.into(), MOST_EVS_IN_A_STAT),
        _ => shrink(&mut evs, largest.into(), MOST_EVS_IN_A_STAT),
    }
    let total = evs.iter().map(|&ev| u32::from(ev)).sum();
    shrink(&mut evs, total, MOST_EVS);
    Stats(evs)
}

/// If `amount` is above `limit`, makes each EV `ev * limit / amount`.
#[inline(always)]
fn shrink(evs: &mut [u8; 6], amount: u32, limit: u32) {
    // One division serves all six. It is exact while `ev * amount` is below 2 to the power of this.
    const PRECISION: u32 = 20;
    if amount > limit {
        let factor = (limit << PRECISION) / amount + 1;
        for ev in evs {
            *ev = ((u32::from(*ev) * factor) >> PRECISION) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picking_agrees_with_division() {
        for first in [&FIRST_WITH_TYPE[..], &FIRST_WITH_POWER] {
            for (result, range) in (0..).zip(first.windows(2)) {
                for draw in 0..=u32::from(u16::MAX) {
                    let remainder = draw % u32::from(range[1] - range[0]);
                    assert_eq!(pick(first, result, draw), range[0] + remainder as u8);
                }
            }
        }
    }

    #[test]
    fn shrinking_agrees_with_division() {
        for (limit, most) in [(MOST_EVS_IN_A_STAT, 255), (MOST_EVS, 6 * 255)] {
            for amount in limit + 1..=most {
                for ev in 0..=255 {
                    let mut evs = [ev; 6];
                    shrink(&mut evs, amount, limit);
                    assert_eq!(u32::from(evs[0]), u32::from(ev) * limit / amount);
                }
            }
        }
    }
}
