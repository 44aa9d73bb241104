//! While we only copy, no single fault on the cable lets the game save a trade.
//!
//! The search tries every move of the player from every state that any series of moves reaches,
//! until no new state turns up. Along the way it spoils each transfer in each way that
//! either end can tell apart, with one fault on each path.

extern crate std;

use std::{collections::HashSet, println, vec, vec::Vec};

use crate::{
    Party, Problem,
    receiver::Mode,
    stand_in::{Action, Bench, GameBoy, Glitch, Recording, with_mew_and_celebi},
    wire::{FILLER, OPEN_LINE},
};

/// Longer than an animation, so that an offer after it looks like a request to save.
const DAWDLE: Action = Action::Wait { frames: 50 * 60 };
/// Transfers that any move takes at most, with a whole trade after it.
const LIMIT: u32 = 4_500;
/// An idle line is spoiled only this near to a signal, and once in this many transfers.
const NEAR: usize = 4;
const FAR: usize = 1_000;
/// A fault's branch is compared with the others after these many transfers.
const CHECKS: [u32; 2] = [2, 25];

#[derive(Default)]
struct Search {
    /// States in which the game waits for its player, and whether the fault has happened.
    waiting: HashSet<(u64, bool)>,
    unexplored: Vec<(Bench, bool)>,
    /// The states whose next transfer has been spoiled, and those that came of it.
    spoiled: HashSet<u64>,
    followed: HashSet<u64>,
    faults_tried: u64,
    trades_held: u64,
}

impl Search {
    fn run(start: Bench) -> Self {
        let mut search = Self::default();
        search.reach(start, false);
        let others = [true, false].map(Action::Answer);
        let others = others.into_iter().chain(Action::SEND_AGAIN).chain([DAWDLE]);
        let moves: Vec<_> = (0..6).map(Action::Propose).chain(others).collect();
        while let Some((state, spoiled)) = search.unexplored.pop() {
            for &action in &moves {
                let mut bench = state.clone();
                bench.game.play(&[action]);
                if !spoiled {
                    search.spoil_each_transfer(bench.clone());
                }
                search.reach(bench, spoiled);
            }
        }
        search
    }

    fn spoil_each_transfer(&mut self, mut bench: Bench) {
        let mut clean = bench.clone();
        let mut wire = vec![];
        while wire.len() < NEAR || (!clean.game.is_idle() && wire.len() < LIMIT as usize) {
            wire.push(clean.transfer(None));
        }
        for (at, &theirs) in wire.iter().enumerate() {
            let around = &wire[at.saturating_sub(NEAR)..wire.len().min(at + NEAR)];
            let near = around
                .iter()
                .any(|byte| ![FILLER, OPEN_LINE].contains(byte));
            if (near || at % FAR == NEAR - 1) && self.spoiled.insert(bench.fingerprint()) {
                // No byte in the blocks is an answer, so there one value stands for all.
                let count = if bench.receiver.mode == Mode::Blocks {
                    1
                } else {
                    usize::MAX
                };
                for glitch in Glitch::all(bench.receiver.sending(), theirs, count) {
                    self.follow(bench.clone(), glitch);
                }
            }
            bench.transfer(None);
        }
    }

    fn follow(&mut self, mut bench: Bench, glitch: Glitch) {
        self.faults_tried += 1;
        bench.transfer(Some(glitch));
        for transfers in CHECKS {
            (0..transfers).for_each(|_| _ = bench.transfer(None));
            if bench.receiver.mode != Mode::Blocks && !self.followed.insert(bench.fingerprint()) {
                return;
            }
        }
        self.reach(bench, true);
    }

    fn reach(&mut self, mut bench: Bench, spoiled: bool) {
        let idle = bench.settle(LIMIT);
        assert_eq!(bench.game.saves, 0);
        if bench.game.traded {
            assert!(spoiled);
            assert_eq!(bench.receiver.status().problem, Some(Problem::TradeHeld));
            self.trades_held += 1;
        }
        if idle && self.waiting.insert((bench.fingerprint(), spoiled)) {
            self.unexplored.push((bench, spoiled));
        }
    }
}

fn prove(party: &Party) {
    let mut bench = Bench::new(GameBoy::new(party));
    bench.play(&[Action::EnterTradeCenter]);
    let search = Search::run(bench);
    let (states, faults, held) = (
        search.waiting.len(),
        search.faults_tried,
        search.trades_held,
    );
    println!("{states} states, {faults} faults, {held} trades held");
    assert!(
        held > 0,
        "the search never reached the last line of defence"
    );
}

#[test]
fn no_single_fault_lets_generation_2_save_a_trade() {
    prove(&with_mew_and_celebi());
}

#[test]
fn no_single_fault_lets_generation_1_save_a_trade() {
    prove(&Recording::RedSix.party());
}
