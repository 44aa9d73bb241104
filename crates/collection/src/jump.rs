//! Getting about a long list in few presses: a thumb index of first letters, pages and rows.

use alloc::{string::String, vec::Vec};

use crate::Entry;

/// Rows to a page.
pub const PAGE: usize = 10;
/// The stops are laid out in this many columns, and at most five rows.
pub const COLUMNS: usize = 7;
const MOST_STOPS: usize = 5 * COLUMNS;
/// A letter with more rows than this is divided.
const LONGEST_RUN: usize = 3 * PAGE;

/// A row to jump to.
#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    pub row: usize,
    /// A letter, or the start of a name where a letter is divided.
    pub label: String,
}

/// The stops for a list in the order of names.
pub fn stops(rows: &[&Entry]) -> Vec<Stop> {
    let (mut stops, mut start) = (Vec::new(), 0);
    for run in rows.chunk_by(|a, b| a.spelling.initial() == b.spelling.initial()) {
        let parts = run.len().div_ceil(LONGEST_RUN);
        for part in 0..parts {
            let row = start + part * run.len() / parts;
            let spelling = rows[row].spelling;
            let rest = spelling.rest().take(if part == 0 { 0 } else { 2 });
            let label = [spelling.initial()].into_iter().chain(rest).collect();
            stops.push(Stop { row, label });
        }
        start += run.len();
    }
    while stops.len() > MOST_STOPS {
        let gap_without = |&stop: &usize| {
            stops
                .get(stop + 1)
                .map_or(rows.len(), |next: &Stop| next.row)
                - stops[stop - 1].row
        };
        let least_missed = (1..stops.len()).min_by_key(gap_without).unwrap_or(0);
        stops.remove(least_missed);
    }
    stops
}

/// The row a page before or after `row`. It stops at either end of `count` rows, and wraps from there.
pub fn turn_page(row: usize, count: usize, forward: bool) -> usize {
    let last = count.saturating_sub(1);
    match (forward, row) {
        (true, _) if row == last => 0,
        (true, _) => last.min(row + PAGE),
        (false, 0) => last,
        (false, _) => row.saturating_sub(PAGE),
    }
}
