//! Plays the ROM with random buttons, cable faults and power cuts, and fails at the first thing wrong.

mod alone;
mod chance;
mod errand;
mod game_boy;
mod ledger;
mod monkey;
mod pair;
mod player;
mod scorecard;
mod tally;
mod visitor;
mod watch;

use std::{process::ExitCode, thread};

use clap::Parser;
use harness::{Cartridge, Gba, Memory, Symbols, saves, tour::Stop};
use tinyrand::{Seeded, Wyrand};

use self::{ledger::Ledger, tally::Tally};

const WHOLE_RUN: u64 = 5_000_000;
/// A console that plays this long gets into a battle with a friend.
const ENOUGH_TO_MEET: u64 = 50_000;
/// What the consoles have in their boxes at the start, in turn.
const STOCKS: [usize; 2] = [0, 400];

#[derive(Parser)]
#[command(bin_name = "cargo xtask soak")]
struct Arguments {
    /// In all, shared between the consoles and their friends
    #[arg(long, default_value_t = WHOLE_RUN)]
    frames: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each has a thread and a flash chip of its own
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..=64))]
    consoles: u64,
}

/// A console, and what its flash should hold.
pub struct Console {
    gba: Gba,
    ledger: Ledger,
}

impl Console {
    fn new(mut gba: Gba) -> Self {
        let ledger = Ledger::new(&mut gba);
        Self { gba, ledger }
    }
}

/// What all the lives of one thread share.
pub struct Run {
    random: Wyrand,
    memory: Memory,
    tally: Tally,
    frames_left: u64,
}

#[derive(Clone, Copy)]
enum Life {
    WithAFriend,
    FromTheTour,
    Alone,
}

/// Each kind of life, and its share of the frames.
const SHARES: [(Life, u64); 3] = [
    (Life::WithAFriend, 30),
    (Life::FromTheTour, 15),
    (Life::Alone, 55),
];

fn main() -> anyhow::Result<ExitCode> {
    let Arguments {
        frames,
        seed,
        consoles,
    } = Arguments::parse();
    let frames_each = frames.div_ceil(consoles);
    let start = |console| {
        let thread = thread::Builder::new().name(format!("soak-{seed}-{console}"));
        let soak = move || soak(seed, console, consoles, frames_each);
        thread.spawn(soak).expect("a thread starts")
    };
    let threads: Vec<_> = (0..consoles).map(start).collect();
    let mut total = Tally::default();
    for thread in threads {
        let Ok(tally) = thread.join() else {
            eprintln!(
                "To see it again: cargo xtask soak --frames {frames} --seed {seed} --consoles {consoles}"
            );
            return Ok(ExitCode::FAILURE);
        };
        total.absorb(tally?);
    }
    print!("{total}");
    let unreached = total.unreached()?.join(", ");
    if !unreached.is_empty() {
        println!("Not reached: {unreached}");
    }
    if frames >= WHOLE_RUN && !unreached.is_empty() {
        eprintln!("A whole run must reach every screen.");
        return Ok(ExitCode::FAILURE);
    }
    if frames_each >= ENOUGH_TO_MEET && !total.has_been_with_a_friend_in("battle") {
        eprintln!("No battle with a friend began.");
        return Ok(ExitCode::FAILURE);
    }
    println!("{frames} frames: no panic, hang, late frame or leak, and no save changed unasked");
    Ok(ExitCode::SUCCESS)
}

fn soak(seed: u64, number: u64, consoles: u64, frames: u64) -> anyhow::Result<Tally> {
    let run = &mut Run {
        random: Wyrand::seed(seed << 8 | number),
        memory: Memory::new(&Symbols::shipped()),
        tally: Tally::default(),
        frames_left: frames,
    };
    let mut cartridge = Cartridge::shipped();
    let stock = STOCKS[number as usize % STOCKS.len()];
    if stock > 0 {
        cartridge.save = saves::stocked(stock);
    }
    let mut own = Console::new(Gba::with_cartridge(cartridge));
    let mut stops = Stop::all()?;
    // Spread evenly, so that between them the consoles come to every stop.
    let count = stops.len() as u64;
    stops.rotate_left(((seed % count + number * count / consoles) % count) as usize);
    let mut played = [0; SHARES.len()];
    while run.frames_left > 0 {
        let furthest_behind = (0..SHARES.len()).min_by_key(|&kind| played[kind] / SHARES[kind].1);
        let (kind, before) = (furthest_behind.unwrap_or(0), run.frames_left);
        match SHARES[kind].0 {
            Life::WithAFriend => own = pair::live(own, run),
            Life::FromTheTour => {
                alone::live_from(&stops[0], run)?;
                stops.rotate_left(1);
            }
            Life::Alone => {
                alone::live(&mut own, run);
                eprintln!("console {number}: {} frames to go", run.frames_left);
            }
        }
        played[kind] += before - run.frames_left;
    }
    Ok(std::mem::take(&mut run.tally))
}
