//! Whether the ROM kept up: with the sound, with what moves, and with the player.

use std::fmt;

use crate::{Gba, Press};

/// The soonest that a press can be seen.
const AT_ONCE: u32 = 2;

/// What a stretch of play met. It displays as a list of all that was late.
#[derive(Default)]
pub struct Pace {
    /// For each VBlank whose sound was mixed late, the frame and the screen.
    pub missed: Vec<String>,
    /// The same for each on which an animation stood still.
    pub held: Vec<String>,
    pub presses: Vec<Press>,
}

impl Pace {
    /// Since power-on.
    pub fn of(gba: &Gba) -> Self {
        let mut pace = Self {
            presses: gba.presses().to_vec(),
            ..Self::default()
        };
        let mut screen = "power-on";
        for line in gba.log() {
            let (list, count) = match line.text.split_once(' ') {
                Some(("missed", count)) => (&mut pace.missed, count),
                Some(("held", count)) => (&mut pace.held, count),
                Some(("screen", name)) => {
                    screen = name;
                    continue;
                }
                _ => continue,
            };
            let count = count.parse().expect("the ROM logs a number");
            list.extend(vec![format!("frame {} in {screen}", line.frame); count]);
        }
        pace
    }

    /// The frames that the slowest press took to be seen.
    pub fn worst_press(&self) -> Option<u32> {
        self.presses.iter().map(|press| press.frames).max()
    }

    /// The share of presses, from 0 to 1, that were seen within two frames.
    pub fn prompt_share(&self) -> f64 {
        let prompt = self.presses.iter().filter(|press| press.frames <= AT_ONCE);
        prompt.count() as f64 / self.presses.len() as f64
    }
}

impl<'a> FromIterator<&'a Self> for Pace {
    fn from_iter<T: IntoIterator<Item = &'a Self>>(stretches: T) -> Self {
        let mut all = Self::default();
        for stretch in stretches {
            all.missed.extend_from_slice(&stretch.missed);
            all.held.extend_from_slice(&stretch.held);
            all.presses.extend_from_slice(&stretch.presses);
        }
        all
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for when in &self.missed {
            writeln!(f, "{when}: the sound was late")?;
        }
        for when in &self.held {
            writeln!(f, "{when}: an animation stood still")?;
        }
        let slow = self.presses.iter().filter(|press| press.frames > AT_ONCE);
        for Press {
            keys,
            screen,
            frame,
            frames,
        } in slow.clone()
        {
            writeln!(f, "frame {frame} in {screen}: {keys} took {frames} frames")?;
        }
        writeln!(
            f,
            "{} of {} presses took over {AT_ONCE} frames",
            slow.count(),
            self.presses.len()
        )
    }
}
