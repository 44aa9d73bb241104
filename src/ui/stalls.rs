//! Notices when a screen is late in the middle of an animation of its own.

/// Frames that change with fewer still ones than this between them are one animation.
const GAP: u8 = 2;

/// What a frame did to the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    None,
    /// It answers a press, or opens a screen or a pop-up.
    Answer,
    ByItself,
}

#[derive(Default)]
pub struct Stalls {
    /// Counts down from the last frame that changed by itself.
    animating: u8,
    /// That frame was not the first of its kind: one change alone is no animation.
    has_begun: bool,
    /// VBlanks that were skipped during an animation, and the frames that it has left to go on in.
    suspect: Option<(u32, u8)>,
}

impl Stalls {
    /// Notes a frame that came `late` VBlanks late. Returns a number of VBlanks on which an animation
    /// stood still, once it is seen to go on.
    pub fn note(&mut self, change: Change, late: u32) -> Option<u32> {
        let (held, suspect) = match self.suspect {
            Some((late, _)) if change == Change::ByItself => (Some(late), None),
            Some((late, left @ 2..)) => (None, Some((late, left - 1))),
            _ => (None, None),
        };
        let interrupts = late > 0 && change != Change::None && self.animating > 0 && self.has_begun;
        self.suspect = if interrupts {
            Some((late, GAP))
        } else {
            suspect
        };
        if change == Change::ByItself {
            self.has_begun = self.animating > 0;
        }
        self.animating = match change {
            Change::ByItself => GAP,
            Change::Answer => 0,
            Change::None => self.animating.saturating_sub(1),
        };
        held
    }
}
