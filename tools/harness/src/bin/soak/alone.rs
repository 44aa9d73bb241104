//! The life of a console with no other GBA.

use harness::{
    Keys, saves,
    tour::{self, Stop},
};
use tinyrand::RandRange;

use crate::{Console, Run, chance::one_in, game_boy::Meddler, player::Player};

/// From power-on to power cut. Long enough for a leak to show.
const LONGEST_LIFE: u32 = 120_000;
/// Short, so that a whole run comes to each of the tour's stops more than once.
const LONGEST_LIFE_FROM_A_STOP: u32 = 3_000;
/// One save in this many is cut short.
const CUT_ODDS: u32 = 12;
/// One life in this many begins at Trade.
const TRADE_ODDS: u32 = 3;

pub fn live(console: &mut Console, run: &mut Run) {
    if one_in(&mut run.random, TRADE_ODDS) {
        console.gba.stop_drawing();
        console.gba.open("Trade");
        console.gba.run(10);
        saves::tap(&mut console.gba, &[Keys::DOWN, Keys::A]);
    }
    let player = new_player(console, LONGEST_LIFE, run);
    play(console, player, run);
    console.gba.power_cycle();
}

/// On one of the tour's consoles, since chance alone would hardly ever come to some screens.
pub fn live_from(stop: &Stop, run: &mut Run) -> anyhow::Result<()> {
    let mut console = Console::new(stop.reach()?);
    console.ledger.parcel = tour::pokemon();
    run.frames_left = run.frames_left.saturating_sub(console.gba.frame().into());
    let mut player = new_player(&mut console, LONGEST_LIFE_FROM_A_STOP, run);
    player.skip_earlier_screens(&console.gba);
    play(&mut console, player, run);
    Ok(())
}

fn new_player(console: &mut Console, longest: u32, run: &mut Run) -> Player {
    let frames = run.random.next_range(1..longest);
    Player::new(&mut console.gba, frames, CUT_ODDS)
}

fn play(Console { gba, ledger }: &mut Console, mut player: Player, run: &mut Run) {
    player.monkey.linger(&mut run.random);
    let mut meddler = Meddler::default();
    while !player.is_due_a_power_cut() && run.frames_left > 0 {
        gba.run(1);
        player.follow(gba, ledger, run);
        player.monkey.act(gba, None, &mut run.random);
        meddler.act(gba, ledger, &mut run.random, &mut run.tally);
    }
    ledger.note_power_cut(gba, &mut run.tally);
}
