//! The life of two consoles on a GBA link cable. Either may lose its power, and comes back to play on.

use std::ops::Range;

use harness::{Gba, Linked};
use tinyrand::RandRange;

use crate::{
    Console, Run,
    chance::{one_in, pick},
    errand::{ARCADE, Errand, GAMES, is_waiting_for_the_friend},
    ledger::Ledger,
    player::Player,
    scorecard::Scorecard,
    visitor,
};

/// How long the two stay together.
const FRAMES: Range<u32> = 6_000..14_000;
/// From power-on to power cut.
const LIFE_FRAMES: Range<u32> = 1..60_000;
/// One save in this many is cut short.
const CUT_ODDS: u32 = 5;
const PLUGGED_FRAMES: Range<u32> = 1..4_000;
/// Unnoticed, noticed, and too long for the link to come back.
const UNPLUGGED_FRAMES: [u32; 10] = [0, 2, 10, 30, 55, 65, 100, 200, 400, 2_400];
/// A message crosses in a few frames.
const DEADLOCK_FRAMES: u32 = 120;

/// One end of the cable, from power-on to power cut.
struct End {
    player: Player,
    errand: Errand,
    scorecard: Scorecard,
}

impl End {
    fn new(gba: &mut Gba, game: &'static str, run: &mut Run) -> Self {
        let mut player = Player::new(gba, run.random.next_range(LIFE_FRAMES), CUT_ODDS);
        player.monkey.is_sociable = true;
        Self {
            player,
            errand: Errand::new(game),
            scorecard: Scorecard::new(gba),
        }
    }

    fn play(&mut self, gba: &mut Gba, ledger: &mut Ledger, run: &mut Run) {
        for line in self.player.follow(gba, ledger, run) {
            self.errand.read(&line.text, &mut run.random);
            self.scorecard.read(&line.text, gba, &mut run.tally);
        }
        let wanted = self.errand.wanted(gba);
        self.player.monkey.act(gba, wanted, &mut run.random);
    }

    fn note_power_cut(&self, gba: &mut Gba, ledger: &mut Ledger, run: &mut Run) {
        ledger.note_power_cut(gba, &mut run.tally);
        self.scorecard.audit(gba);
    }
}

/// Two visitors meet, or one comes to play with `own`, which is handed back.
pub fn live(own: Console, run: &mut Run) -> Console {
    // Random moves win too seldom to leave the prize to chance.
    let wants_a_prize = !run.tally.has_been_with_a_friend_in("arcade prize");
    let random = &mut run.random;
    let (game, streak, is_at_home) = match wants_a_prize && one_in(random, 2) {
        true => (ARCADE, visitor::BEFORE_A_PRIZE, false),
        false => (
            pick(random, &GAMES),
            pick(random, &visitor::STREAKS),
            one_in(random, 2),
        ),
    };
    let guest = visitor::console(streak, random);
    if is_at_home {
        return play([own, guest], game, run);
    }
    play([visitor::console(streak, random), guest], game, run);
    own
}

/// Returns the first console, just switched on.
fn play(consoles: [Console; 2], game: &'static str, run: &mut Run) -> Console {
    let (gbas, mut ledgers): (Vec<_>, Vec<_>) =
        consoles.into_iter().map(|it| (it.gba, it.ledger)).unzip();
    let mut pair = Linked::new(gbas);
    let mut ends = [0, 1].map(|end| End::new(&mut pair[end], game, run));
    let (mut cable_left, mut deadlocked) = (0, 0);
    for _ in 0..run.random.next_range(FRAMES) {
        if run.frames_left == 0 {
            break;
        }
        cable_left = match cable_left {
            0 => meddle_with_cable(&mut pair, run),
            left => left - 1,
        };
        pair.run(1);
        for (number, end) in ends.iter_mut().enumerate() {
            end.play(&mut pair[number], &mut ledgers[number], run);
            if end.player.is_due_a_power_cut() {
                end.note_power_cut(&mut pair[number], &mut ledgers[number], run);
                pair.power_cycle(number);
                *end = End::new(&mut pair[number], game, run);
                cable_left = cable_left.min(pick(&mut run.random, &UNPLUGGED_FRAMES));
                run.tally.count("power cuts beside a friend");
            }
        }
        let both_wait =
            pair.is_plugged() && (0..2).all(|end| is_waiting_for_the_friend(&pair[end]));
        deadlocked = if both_wait { deadlocked + 1 } else { 0 };
        if deadlocked > DEADLOCK_FRAMES {
            pair[0].fail("each console waits for the other");
        }
    }
    for (number, end) in ends.iter().enumerate() {
        end.note_power_cut(&mut pair[number], &mut ledgers[number], run);
    }
    pair.power_cycle(0);
    Console {
        gba: pair.into_consoles().swap_remove(0),
        ledger: ledgers.swap_remove(0),
    }
}

/// Pulls the cable or puts it back, either way round, and says for how many frames.
fn meddle_with_cable(pair: &mut Linked, run: &mut Run) -> u32 {
    if pair.is_plugged() {
        pair.unplug();
        run.tally.count("GBA cables pulled");
        return pick(&mut run.random, &UNPLUGGED_FRAMES);
    }
    match one_in(&mut run.random, 2) {
        true => pair.plug(2),
        false => pair.plug_reversed(),
    }
    run.random.next_range(PLUGGED_FRAMES)
}
