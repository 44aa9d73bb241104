//! Gives each old box a new box of its own.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use save::gen3::{BOX_COUNT, BOX_SIZE, Place};

use crate::report::Line;
use crate::{Spot, gen3};

/// A box of one of the sources: that file's name, and its number there.
pub type OldBox = (String, usize);

pub struct Arrangement {
    /// For each line, in order.
    pub places: Vec<Place>,
    /// Each old box, and the number of its new one.
    pub boxes: Vec<(OldBox, usize)>,
}

impl Arrangement {
    /// The save must have a free place for every line.
    pub fn new(save: &gen3::Save, lines: &[&Line]) -> Result<Self> {
        let mut free: Vec<Vec<Place>> = vec![Vec::new(); BOX_COUNT];
        for place in Place::all().filter(|&place| save.is_free(place)) {
            free[place.box_number() - 1].insert(0, place);
        }
        let empty: Vec<_> = (1..=BOX_COUNT)
            .filter(|number| free[number - 1].len() == BOX_SIZE)
            .collect();
        let mut old: Vec<_> = lines.iter().filter_map(|line| old_box(line)).collect();
        old.dedup();
        ensure!(
            old.len() <= empty.len(),
            "Each of the {} old boxes needs an empty box, and this save has {}, so nothing was written. Empty some, take fewer boxes, or let them share.",
            old.len(),
            empty.len()
        );
        let own_numbers: Vec<_> = old.iter().map(|&(_, number)| number).collect();
        let keep_numbers = own_numbers.is_sorted_by(|a, b| a < b)
            && own_numbers.iter().all(|number| empty.contains(number));
        let boxes: Vec<_> = old
            .into_iter()
            .zip(if keep_numbers { own_numbers } else { empty })
            .collect();

        let boxed: Vec<_> = (lines.iter())
            .map(|line| {
                let old = old_box(line)?;
                let (_, number) = boxes.iter().find(|(it, _)| *it == old)?;
                free[number - 1].pop()
            })
            .collect();
        // The party and the Day-Care stay together, where there is most room.
        free.sort_by_key(|places| Reverse(places.len()));
        let mut spare = free.into_iter().flat_map(|places| places.into_iter().rev());
        let places = boxed
            .into_iter()
            .filter_map(|place| place.or_else(|| spare.next()));
        Ok(Self {
            places: places.collect(),
            boxes,
        })
    }
}

fn old_box(line: &Line) -> Option<OldBox> {
    match line.from {
        Spot::Box(number, _) => Some((line.source.clone(), number)),
        _ => None,
    }
}
