use core::fmt;

use super::{Event, PANELS};
use crate::{
    Random,
    progress::bits::{Packed, Reader, Writer},
    random::below,
};

pub const FRAMES_PER_SECOND: u32 = 60;
/// The countdown shows each number from this one down to 1 for a second.
pub const COUNTDOWN_FROM: u32 = 3;
/// With no press, this frame of the spin selects.
pub const SPIN_FRAMES: u32 = 30 * FRAMES_PER_SECOND;
/// How long all the panels show the chosen one.
pub const RESULT_FRAMES: u32 = FRAMES_PER_SECOND;

/// The cursor's speed, -3 to +3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(i8);

impl Speed {
    pub const LIMIT: i8 = 3;

    /// The nearest speed that there is.
    pub fn new(speed: i8) -> Self {
        Self(speed.clamp(-Self::LIMIT, Self::LIMIT))
    }

    pub const fn get(self) -> i8 {
        self.0
    }

    pub const fn frames_per_step(self) -> u32 {
        [20, 16, 8, 4, 2, 1, 1][(self.0 + Self::LIMIT) as usize]
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0"),
            speed => write!(f, "{speed:+}"),
        }
    }
}

/// What the cursor carries from one spin to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Where the spin starts, 0 to 15.
    pub panel: u8,
    pub speed: Speed,
    /// Whether each step goes to any panel instead of the next.
    pub random: bool,
}

impl Cursor {
    /// The cursor for the next spin, after this one stopped on `event`.
    #[must_use]
    pub fn after(self, event: Event) -> Self {
        let change = i8::from(event == Event::SpeedUp) - i8::from(event == Event::SpeedDown);
        Self {
            speed: Speed::new(self.speed.0 + change),
            random: event == Event::Random,
            ..self
        }
    }
}

impl Packed for Cursor {
    fn write(&self, out: &mut Writer) {
        out.bits(self.panel, 4);
        out.bits((self.speed.0 + Speed::LIMIT) as u8, 3);
        out.put(&self.random);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            panel: input.within(4, 0..=15)?,
            speed: Speed(input.within(3, 0..=2 * Speed::LIMIT)? - Speed::LIMIT),
            random: input.get()?,
        })
    }
}

/// A running cursor. It goes by the frame number, so a late frame never slows it.
#[derive(Clone, Copy, Debug)]
pub struct Spin {
    cursor: Cursor,
    next_step: u32,
}

impl Spin {
    pub const fn new(cursor: Cursor) -> Self {
        Self {
            cursor,
            next_step: cursor.speed.frames_per_step(),
        }
    }

    /// Moves on to this frame of the spin, the first being 0, and returns the panel under the
    /// cursor. It never goes past [`SPIN_FRAMES`].
    pub fn advance_to(&mut self, frame: u32, random: &mut Random) -> usize {
        while self.next_step <= frame.min(SPIN_FRAMES) {
            let next = if self.cursor.random {
                below(random, PANELS)
            } else {
                self.panel() + 1
            };
            self.cursor.panel = (next % PANELS) as u8;
            self.next_step += self.cursor.speed.frames_per_step();
        }
        self.panel()
    }

    pub const fn panel(&self) -> usize {
        self.cursor.panel as usize % PANELS
    }

    /// The cursor as it stands now.
    pub const fn cursor(&self) -> Cursor {
        self.cursor
    }
}
