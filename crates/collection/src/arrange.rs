//! Plans for moving many at once. A plan is made of exchanges alone, so it can neither lose nor copy anyone.

use alloc::vec::Vec;

/// Two positions whose contents change places. Either may be free.
pub type Swap = (usize, usize);

/// Brings each of `movers` to the corresponding one of `targets`, as far as both go.
///
/// No position may be twice in either. Whoever is on a target and is no mover ends up where a mover was.
pub fn swaps(movers: &[usize], targets: impl IntoIterator<Item = usize>) -> Vec<Swap> {
    // For each position that holds a mover still to be moved, which.
    let mut waiting = Vec::new();
    let note = |waiting: &mut Vec<Option<usize>>, position: usize, mover| {
        if waiting.len() <= position {
            waiting.resize(position + 1, None);
        }
        core::mem::replace(&mut waiting[position], mover)
    };
    for (mover, &position) in movers.iter().enumerate() {
        note(&mut waiting, position, Some(mover));
    }
    let (mut whereabouts, mut swaps) = (movers.to_vec(), Vec::new());
    for (mover, to) in (0..movers.len()).zip(targets) {
        let from = whereabouts[mover];
        let displaced = note(&mut waiting, to, None);
        if from != to {
            swaps.push((from, to));
            waiting[from] = displaced;
            if let Some(displaced) = displaced {
                whereabouts[displaced] = from;
            }
        }
    }
    swaps
}

/// Moves `movers`, in order, to the first of `onward` that are free or their own. Nobody else moves.
/// Fails with the number of such positions if they are too few.
pub fn gather(
    movers: &[usize],
    onward: impl Iterator<Item = usize>,
    is_free: impl Fn(usize) -> bool,
) -> Result<Vec<Swap>, usize> {
    let open = onward.filter(|position| is_free(*position) || movers.contains(position));
    let targets: Vec<usize> = open.take(movers.len()).collect();
    if targets.len() < movers.len() {
        return Err(targets.len());
    }
    Ok(swaps(movers, targets))
}
