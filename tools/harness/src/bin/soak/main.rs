//! Plays the ROM with random buttons, cable faults and power cuts, and fails at the first thing wrong.

mod ledger;
mod monkey;
mod watch;

use std::{collections::BTreeMap, thread};

use clap::Parser;
use harness::{Cartridge, Gba, Keys, Memory, Symbols, saves};
use tinyrand::{RandRange, Seeded, Wyrand};

use self::{ledger::Ledger, monkey::Monkey, watch::Watch};

/// What the consoles have in their boxes at the start, in turn.
const STOCKS: [usize; 2] = [0, 400];
/// From power-on to power cut. Long enough for a leak to show.
const LONGEST_LIFE: u32 = 120_000;
/// One save in this many is cut short.
const CUT_ODDS: u32 = 12;
/// One life in this many begins at Trade.
const TRADE_ODDS: u32 = 3;
/// Only a power cycle leads back from the multiboot edition.
const MULTIBOOT_FRAMES: u32 = 1_500;
const SAVE_FRAMES: u32 = 240;

#[derive(Parser)]
#[command(bin_name = "cargo xtask soak")]
struct Arguments {
    /// In all, shared between the consoles
    #[arg(long, default_value_t = 5_000_000)]
    frames: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each has a thread and a flash chip of its own
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..=64))]
    consoles: u64,
}

/// How often each thing happened, to show that the run went somewhere.
#[derive(Default)]
struct Tally(BTreeMap<String, u64>);

impl Tally {
    fn add(&mut self, what: &str, count: u64) {
        *self.0.entry(what.to_owned()).or_default() += count;
    }
}

fn main() {
    let Arguments {
        frames,
        seed,
        consoles,
    } = Arguments::parse();
    let start = |console| {
        let thread = thread::Builder::new().name(format!("soak-{seed}-{console}"));
        let soak = move || soak(seed, console, frames.div_ceil(consoles));
        thread.spawn(soak).expect("a thread starts")
    };
    let threads: Vec<_> = (0..consoles).map(start).collect();
    let mut total = Tally::default();
    for thread in threads {
        let Ok(tally) = thread.join() else {
            eprintln!("To see it again: cargo xtask soak --seed {seed} --consoles {consoles}");
            std::process::exit(1);
        };
        tally
            .0
            .iter()
            .for_each(|(what, &count)| total.add(what, count));
    }
    for (what, count) in &total.0 {
        println!("{count:>9}  {what}");
    }
    println!("{frames} frames: no panic, hang or leak, and no Pokémon changed unasked");
}

fn soak(seed: u64, console: u64, mut frames_left: u64) -> Tally {
    let mut random = Wyrand::seed(seed << 8 | console);
    let memory = Memory::new(&Symbols::shipped());
    let mut cartridge = Cartridge::shipped();
    let stock = STOCKS[console as usize % STOCKS.len()];
    if stock > 0 {
        cartridge.save = saves::stocked(stock);
    }
    let mut gba = Gba::with_cartridge(cartridge);
    let mut ledger = Ledger::new(&mut gba);
    let mut tally = Tally::default();
    while frames_left > 0 {
        let life = random.next_range(1..LONGEST_LIFE);
        let life = frames_left.min(life.into()) as u32;
        frames_left -= u64::from(live(
            &mut gba,
            life,
            &memory,
            &mut ledger,
            &mut random,
            &mut tally,
        ));
        ledger.audit(&mut gba, &mut tally);
        gba.power_cycle();
        ledger.forget_permits();
        (ledger.game, ledger.is_saving) = (None, false);
        tally.add("power cuts", 1);
        eprintln!("console {console}: {frames_left} frames to go");
    }
    tally
}

/// Plays from power-on until the power is to be cut, and returns how many frames that was.
fn live(
    gba: &mut Gba,
    mut life: u32,
    memory: &Memory,
    ledger: &mut Ledger,
    random: &mut Wyrand,
    tally: &mut Tally,
) -> u32 {
    gba.stop_drawing();
    if random.next_range(0..TRADE_ODDS) == 0 {
        gba.open("Trade");
        gba.run(10);
        saves::tap(gba, &[Keys::DOWN, Keys::A]);
    }
    let (mut monkey, mut watch) = (Monkey::default(), Watch::new(memory));
    let (mut frames, mut lines_read) = (0, 0);
    while frames < life {
        gba.run(1);
        frames += 1;
        let lines = gba.log()[lines_read..].to_vec();
        lines_read += lines.len();
        for line in &lines {
            ledger.read(&line.text, gba, tally);
            monkey.read(&line.text, gba, random);
            if matches!(line.text.as_str(), "screen swap" | "screen multiboot") {
                life = life.min(frames + MULTIBOOT_FRAMES);
            }
            if line.text == "save begins" && random.next_range(0..CUT_ODDS) == 0 {
                life = life.min(frames + random.next_range(0..SAVE_FRAMES));
                tally.add("power cuts aimed at a save", 1);
            }
        }
        watch.frame(gba, &lines, tally);
        monkey.act(gba, ledger, random, tally);
    }
    frames
}
