//! Random hands on the buttons and on the cable.

use cable::{
    Status,
    stand_in::{Action, Fault, GameBoy, Recording},
};
use harness::{Gba, Keys};
use tinyrand::{Rand, RandRange, Seeded, Wyrand};

use crate::{Tally, ledger::Ledger};

const KEYS: [Keys; 10] = [
    Keys::A,
    Keys::B,
    Keys::UP,
    Keys::DOWN,
    Keys::LEFT,
    Keys::RIGHT,
    Keys::L,
    Keys::R,
    Keys::START,
    Keys::SELECT,
];

/// Weights for `KEYS`. Even odds alone would back out of every screen before getting far into it.
const MOODS: [[u32; 10]; 5] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [12, 0, 1, 1, 1, 1, 0, 0, 0, 0],
    [8, 1, 3, 5, 3, 5, 1, 1, 1, 1],
    [2, 1, 4, 8, 4, 8, 1, 1, 0, 1],
    [2, 8, 1, 2, 1, 2, 0, 0, 1, 0],
];

const ONLY_B: [u32; 10] = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0];

pub const RECORDINGS: [Recording; 7] = {
    let ([a, b, c, d], [e, f, g]) = (Recording::ALL, Recording::GENERATION_1);
    [a, b, c, d, e, f, g]
};

const ACTIONS: [Action; 9] = [
    Action::EnterTradeCenter,
    Action::UseConsole,
    Action::Offer(0),
    Action::Offer(5),
    Action::Cancel,
    Action::WalkOut,
    Action::TryColosseum,
    Action::TryTimeCapsule,
    Action::DeclineToSave,
];

#[derive(Default)]
pub struct Monkey {
    mood: [u32; 10],
    mood_left: u32,
    hold_left: u32,
    holding: bool,
    cable_left: u32,
    /// The Game Boy's player keeps offering, and the cable is mostly left alone.
    trading: bool,
}

fn pick<T: Copy>(random: &mut Wyrand, items: &[T]) -> T {
    items[random.next_range(0..items.len())]
}

/// Counts down, and starts again from a random time in `frames` when it says so.
fn is_due(left: &mut u32, random: &mut Wyrand, frames: std::ops::Range<u32>) -> bool {
    let due = *left == 0;
    *left = if due {
        random.next_range(frames)
    } else {
        *left - 1
    };
    due
}

impl Monkey {
    pub fn act(
        &mut self,
        gba: &mut Gba,
        ledger: &mut Ledger,
        random: &mut Wyrand,
        tally: &mut Tally,
    ) {
        // Chance alone would hardly ever see a trade through.
        let trading = gba.screen().starts_with("trade");
        if std::mem::replace(&mut self.trading, trading) != trading {
            (self.mood_left, self.cable_left) = (0, self.cable_left * u32::from(!trading));
        }
        if is_due(&mut self.mood_left, random, 30..600) {
            self.mood = match trading && random.next_range(0..20_u32) > 0 {
                true => MOODS[1],
                false => pick(random, &MOODS),
            };
        }
        if is_due(&mut self.hold_left, random, 0..5) {
            self.holding = !self.holding;
            let keys = if self.holding {
                self.keys(random)
            } else {
                Keys::NONE
            };
            gba.hold(keys);
        }
        let patience = if trading { 1_000..12_000 } else { 100..1_500 };
        // A save under way is audited against the game that led to it.
        if !ledger.is_saving && is_due(&mut self.cable_left, random, patience) {
            ledger.audit(gba, tally);
            ledger.game = self
                .meddle_with_cable(gba, random, tally)
                .map(|game| (gba.plug(game), false));
        }
    }

    /// Moving to the multiboot edition ends the cartridge's run, so the monkey mostly declines.
    pub fn read(&mut self, line: &str, gba: &mut Gba, random: &mut Wyrand) {
        if line.contains("move into the console's memory") && random.next_range(0..10_u32) > 0 {
            (self.mood, self.mood_left) = (ONLY_B, 30);
            gba.hold(Keys::NONE);
        }
    }

    /// Now and then a chord, or a long hold.
    fn keys(&mut self, random: &mut Wyrand) -> Keys {
        let weighted = KEYS.iter().zip(self.mood);
        let keys = weighted.flat_map(|(&key, weight)| (0..weight).map(move |_| key));
        let key = pick(random, &keys.collect::<Vec<_>>());
        match random.next_range(0..40_u32) {
            0 | 1 => key | pick(random, &KEYS),
            2 => {
                self.hold_left = 60;
                key
            }
            _ => key,
        }
    }

    /// Returns a Game Boy to plug in, if it is the turn of one.
    fn meddle_with_cable(
        &self,
        gba: &mut Gba,
        random: &mut Wyrand,
        tally: &mut Tally,
    ) -> Option<GameBoy> {
        gba.unplug();
        let mut game = GameBoy::migrating(&pick(random, &RECORDINGS).party());
        match random.next_range(0..8_u32) {
            _ if self.trading => {
                for _ in 0..3 {
                    let [before, after] = [300, 30].map(|frames| Action::Wait { frames });
                    let offer = Action::Offer(random.next_range(0..3_u16) as u8);
                    game.play(&[before, Action::Cancel, Action::UseConsole, after, offer]);
                }
            }
            0 => return None,
            1 => {
                let mut noise = Wyrand::seed(random.next_u64());
                gba.plug(move |_, _| noise.next_u16() as u8);
                tally.add("cables full of noise", 1);
                return None;
            }
            2..5 => {
                let at = random.next_range(0..usize::from(Status::BLOCK_BYTES));
                game = game.with_fault(
                    at,
                    pick(random, &[Fault::PullCable, Fault::LoseByte, Fault::Filler]),
                );
                tally.add("cables with a fault", 1);
            }
            _ => {}
        }
        game.play(&[(); 4].map(|()| pick(random, &ACTIONS)));
        Some(game)
    }
}
