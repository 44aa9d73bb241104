use alloc::vec::Vec;

/// The positions that the player has ticked.
#[derive(Default)]
pub struct Ticks {
    in_order: Vec<usize>,
    by_position: Vec<bool>,
}

impl Ticks {
    /// In the order ticked.
    pub fn positions(&self) -> &[usize] {
        &self.in_order
    }

    pub fn has(&self, position: usize) -> bool {
        self.by_position.get(position) == Some(&true)
    }

    pub fn has_all(&self, positions: &[usize]) -> bool {
        positions.iter().all(|&position| self.has(position))
    }

    /// Unticks them if all are ticked. Otherwise ticks them in order until `most` are ticked in all,
    /// and returns how many that left out.
    pub fn toggle(&mut self, positions: &[usize], most: usize) -> usize {
        let (ticking, mut left_out) = (!self.has_all(positions), 0);
        for &position in positions {
            if self.by_position.len() <= position {
                self.by_position.resize(position + 1, false);
            }
            if !ticking {
                self.by_position[position] = false;
            } else if !self.has(position) && self.in_order.len() < most {
                self.by_position[position] = true;
                self.in_order.push(position);
            } else if !self.has(position) {
                left_out += 1;
            }
        }
        if !ticking {
            self.in_order.retain(|&position| self.by_position[position]);
        }
        left_out
    }
}
