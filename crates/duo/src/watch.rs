//! What has become of the link, in a player's terms.

use core::fmt;

use crate::Line;

/// Frames. A cable that is put back within half a minute resumes.
const SILENT_AFTER: u32 = 60;
const LOST_AFTER: u32 = 32 * 60;
/// Transfers with a third console, and changes of role without any transfer, that prove each fault.
const CROWD: u8 = 16;
const FLICKERS: u8 = 4;

/// Why the two cannot go on. Displays as the cause and the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    OtherVersion,
    WrongCable,
    ThirdConsole,
    Left,
    Lost,
    OtherGame,
    ImpossibleTeam,
    ImpossibleChoice,
    Mismatch,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OtherVersion => "Your friend has another version of Frontier Link. Put the same one on both.",
            Self::WrongCable => "This is a Game Boy cable, the one for Migrate. Two players need a GBA link cable.",
            Self::ThirdConsole => "A third console is on the cable. Unplug it, and try again.",
            Self::Left => "Your friend has left.",
            Self::Lost => "The link did not come back. Check the cable, and meet again.",
            Self::OtherGame => "One of you chose Link battle and the other Arcade together. Choose the same.",
            Self::ImpossibleTeam => "Your friend's team holds a Pokémon that no game could make, so it was refused.",
            Self::ImpossibleChoice => "Your friend's console sent something impossible, so it was refused. Meet again.",
            Self::Mismatch => "The two consoles no longer agree on the battle. Put the same ROM on both, and meet again.",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Searching,
    Linked,
    Silent { seconds_left: u32 },
    Broken(Trouble),
}

/// What the port itself shows of the cable.
#[derive(Clone, Copy, Default)]
pub struct Wiring {
    crowd: u8,
    flickers: u8,
    was_parent: bool,
}

impl Wiring {
    pub const NEW: Self = Self {
        crowd: 0,
        flickers: 0,
        was_parent: false,
    };

    /// Notes a transfer, with the words of the first three consoles. An absent one reads `FFFF`.
    pub fn transfer(&mut self, [first, second, third]: [u16; 3]) {
        self.crowd = match third {
            _ if self.crowd == CROWD => CROWD,
            u16::MAX => self.crowd.saturating_sub(1),
            _ => self.crowd + 1,
        };
        if first != u16::MAX && second != u16::MAX {
            self.flickers = 0;
        }
    }

    /// Notes the role that the input line gives us. A GBA cable fixes it. A Game Boy cable joins it
    /// to the other console's output, which that pulses while it hears nobody.
    pub fn role(&mut self, is_parent: bool) {
        let changed = core::mem::replace(&mut self.was_parent, is_parent) != is_parent;
        self.flickers = self.flickers.saturating_add(changed.into());
    }
}

/// Tells a silence from a loss.
#[derive(Default)]
pub struct Watch {
    heard: u16,
    /// The frame at which `heard` was first seen.
    since: u32,
    trouble: Option<Trouble>,
}

impl Watch {
    pub const NEW: Self = Self {
        heard: 0,
        since: 0,
        trouble: None,
    };

    /// The first trouble stays.
    pub fn fail(&mut self, trouble: Trouble) {
        self.trouble.get_or_insert(trouble);
    }

    /// `now` counts frames.
    pub fn state(&mut self, line: &Line, wiring: &Wiring, now: u32) -> State {
        if core::mem::replace(&mut self.heard, line.heard) != line.heard {
            self.since = now;
        }
        let silence = now.wrapping_sub(self.since);
        let has_met = line.is_host.is_some();
        if wiring.crowd == CROWD {
            self.fail(Trouble::ThirdConsole);
        } else if line.partner_left {
            self.fail(Trouble::Left);
        } else if has_met && silence >= LOST_AFTER {
            self.fail(Trouble::Lost);
        } else if !has_met && wiring.flickers > 2 * FLICKERS {
            self.fail(Trouble::WrongCable);
        }
        match self.trouble {
            Some(trouble) => State::Broken(trouble),
            None if !has_met => State::Searching,
            None if silence < SILENT_AFTER => State::Linked,
            None => State::Silent {
                seconds_left: (LOST_AFTER - silence) / 60,
            },
        }
    }
}
