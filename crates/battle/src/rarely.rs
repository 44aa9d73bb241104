//! A hint that keeps rare rules out of the way of an ordinary turn.

/// Returns `condition`. The compiler moves what depends on it aside, so that the usual case runs
/// straight on.
#[inline(always)]
pub(crate) fn rarely(condition: bool) -> bool {
    if condition {
        core::hint::cold_path();
        true
    } else {
        false
    }
}
