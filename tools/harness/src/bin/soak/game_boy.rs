//! Random hands on the Game Boy and its cable.

use cable::{
    Status,
    stand_in::{Action, Fault, GameBoy, Recording},
};
use harness::Gba;
use tinyrand::{Rand, RandRange, Seeded, Wyrand};

use crate::{
    Tally,
    chance::{is_due, pick},
    ledger::Ledger,
};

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
pub struct Meddler {
    frames_left: u32,
    /// The Game Boy's player keeps offering, and the cable is mostly left alone.
    trading: bool,
}

impl Meddler {
    pub fn act(
        &mut self,
        gba: &mut Gba,
        ledger: &mut Ledger,
        random: &mut Wyrand,
        tally: &mut Tally,
    ) {
        let trading = gba.screen().starts_with("trade");
        if !std::mem::replace(&mut self.trading, trading) && trading {
            self.frames_left = 0;
        }
        let patience = if trading { 1_000..12_000 } else { 100..1_500 };
        // A save under way is audited against the game that led to it.
        if !ledger.is_saving && is_due(&mut self.frames_left, random, patience) {
            ledger.audit(gba, tally);
            ledger.game = self
                .meddle_with_cable(gba, ledger, random, tally)
                .map(|game| (gba.plug(game), false));
        }
    }

    /// Returns a Game Boy to plug in, if it is the turn of one.
    fn meddle_with_cable(
        &self,
        gba: &mut Gba,
        ledger: &mut Ledger,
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
                tally.count("cables full of noise");
                return None;
            }
            2..5 => {
                let at = random.next_range(0..usize::from(Status::BLOCK_BYTES));
                game = game.with_fault(
                    at,
                    pick(random, &[Fault::PullCable, Fault::LoseByte, Fault::Filler]),
                );
                ledger.note_faulty(&game);
                tally.count("cables with a fault");
            }
            _ => {}
        }
        game.play(&[(); 4].map(|()| pick(random, &ACTIONS)));
        Some(game)
    }
}
