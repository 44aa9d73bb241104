//! When a console that hears nobody pulses its output. On a Game Boy cable neither console is the
//! parent, and only this tells it from no cable at all.

/// It pulses after this many quiet gaps between transfers, and a few more.
const QUIET_GAPS: u8 = 64;
const PULSE_GAPS: u8 = 3;

/// What the port is to do in one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Listen,
    Pulse,
    EndPulse,
}

pub struct Beacon {
    quiet: u8,
    pulse_at: u8,
    /// Apart from `quiet`, since a transfer may end just as a pulse begins.
    pulse_left: u8,
}

impl Beacon {
    /// Two consoles must not pulse in step, so `token` should differ between them.
    pub const fn new(token: u16) -> Self {
        Self {
            quiet: 0,
            pulse_at: QUIET_GAPS + (token >> 11) as u8,
            pulse_left: 0,
        }
    }

    /// Call at the start of each gap.
    pub fn duty(&mut self) -> Duty {
        if self.pulse_left == 0 {
            if self.quiet < self.pulse_at {
                return Duty::Listen;
            }
            (self.quiet, self.pulse_left) = (0, PULSE_GAPS + 1);
        }
        self.pulse_left -= 1;
        match self.pulse_left {
            0 => Duty::EndPulse,
            _ => Duty::Pulse,
        }
    }

    /// Notes a gap of listening in vain.
    pub fn hear_nobody(&mut self) {
        self.quiet = self.quiet.saturating_add(1);
    }

    /// Notes a transfer, finished or stuck.
    pub fn hear_somebody(&mut self) {
        self.quiet = 0;
    }
}

#[test]
fn a_pulse_ends_even_if_a_transfer_finishes_during_it() {
    use Duty::*;
    for transfer_at in 0..4 {
        let mut beacon = Beacon::new(0);
        for _ in 0..QUIET_GAPS {
            assert_eq!(beacon.duty(), Listen);
            beacon.hear_nobody();
        }
        for (gap, duty) in [Pulse, Pulse, Pulse, EndPulse, Listen]
            .into_iter()
            .enumerate()
        {
            assert_eq!(beacon.duty(), duty);
            if gap == transfer_at {
                beacon.hear_somebody();
            }
        }
    }
}
