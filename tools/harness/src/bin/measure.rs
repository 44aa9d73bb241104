//! The emulated half of `cargo xtask bench`. Prints one JSON object, and its notes on standard error.

use std::{cell::Cell, path::PathBuf, rc::Rc};

use anyhow::{Result, ensure};
use cable::stand_in::{GameBoy, Recording};
use clap::Parser;
use harness::{
    Cartridge, FRAME_CYCLES, Gba, Keys, Pace, Profile, SECOND_CYCLES, Symbols, saves, tour,
};
use serde_json::{Map, Value};

const PREAMBLE: u8 = 0xFD;
const SPIN_FRAMES: u32 = 600;
const PROFILE_ROWS: usize = 12;
const DOME_LOGIC: [&str; 2] = ["logic::seeding", "logic::settle"];
/// The same with every look-up of the entrants' Pokémon.
const WHOLE_DOME: [&str; 3] = ["Field::new", "logic::seeding", "Tournament::settle"];

#[derive(Parser)]
struct Arguments {
    /// The ROM built with the Dome's logic as Thumb code in ROM, with its ELF file beside it
    baseline: PathBuf,
    /// Also print where the cycles go
    #[arg(long)]
    profile: bool,
}

struct Bench {
    symbols: Symbols,
    figures: Map<String, Value>,
    explain: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut bench = Bench {
        symbols: Symbols::shipped(),
        figures: Map::new(),
        explain: arguments.profile,
    };
    bench.tour()?;
    bench.arcade()?;
    bench.migration();
    bench.record("first_save_frames", saves::first_save_frames());
    bench.record("progress_wait_frames", saves::progress_wait_frames());
    bench.native();
    bench.boot();
    bench.dome(&arguments)?;
    println!("{}", Value::Object(bench.figures));
    Ok(())
}

impl Bench {
    fn record(&mut self, key: &str, value: impl Into<Value>) {
        self.figures.insert(key.into(), value.into());
    }

    fn explain(&self, what: &str, profile: &Profile) {
        if self.explain {
            eprintln!("{what}:\n{}", profile.report(&self.symbols, PROFILE_ROWS));
        }
    }

    fn tour(&mut self) -> Result<()> {
        let legs = tour::play_all()?;
        let unvisited = tour::unvisited(&legs)?;
        ensure!(
            unvisited.is_empty(),
            "no script in tools/harness/tours reaches {unvisited:?}"
        );
        let pace: Pace = legs.iter().map(|leg| &leg.pace).collect();
        if self.explain {
            for leg in &legs {
                let room = format!(
                    "{} bytes of stack and {} of heap",
                    leg.stack_free, leg.heap_free
                );
                eprintln!("The tour {}, which leaves {room}:\n{}", leg.name, leg.pace);
            }
        }
        self.record("missed_vblanks", pace.missed.len());
        self.record("held_frames", pace.held.len());
        self.record("press_to_picture_frames", pace.worst_press());
        self.record("prompt_press_share", pace.prompt_share());
        self.record(
            "stack_free_bytes",
            legs.iter().map(|leg| leg.stack_free).min(),
        );
        self.record(
            "heap_free_bytes",
            legs.iter().map(|leg| leg.heap_free).min(),
        );
        Ok(())
    }

    fn arcade(&mut self) -> Result<()> {
        let mut gba = tour::start(Cartridge::shipped());
        tour::play(&mut gba, "arcade-spin")?;
        let profile = gba.profile_frames(SPIN_FRAMES);
        self.explain("The Arcade's board", &profile);
        self.record("arcade_worst_frame_cycles", profile.worst_frame_cycles());
        Ok(())
    }

    fn migration(&mut self) {
        let mut gba = tour::start(Cartridge::shipped());
        gba.open("Migrate");
        let first_preamble = Rc::new(Cell::new(None));
        let (mut game, seen) = (
            GameBoy::migrating(&Recording::CrystalSix.party()),
            first_preamble.clone(),
        );
        gba.plug(move |sent, micros| {
            let byte = game.exchange(sent, micros);
            seen.set(seen.get().or((byte == PREAMBLE).then_some(micros)));
            byte
        });
        let entries = ["Candidate::new", "Pk3::to_stored"].map(|name| self.symbols.addresses(name));
        let profile = gba.profile_calls(&entries.concat(), |gba| {
            gba.press_until_screen(Keys::A, "migrated");
        });
        self.explain("Converting a party", &profile);
        self.record("convert_party_cycles", profile.instruction_cycles());

        let logged = |text: &str| {
            let line = gba.log().iter().find(|line| line.text == text);
            line.unwrap_or_else(|| panic!("the ROM did not log {text:?}"))
                .cycle
        };
        let blocks_began = first_preamble.get().expect("a party came") * SECOND_CYCLES / 1_000_000;
        let frames = |cycles: u64| cycles.div_ceil(FRAME_CYCLES);
        self.record(
            "link_block_frames",
            frames(logged("party received") - blocks_began),
        );
        self.record(
            "save_frames",
            frames(logged("save ends") - logged("save begins")),
        );
    }

    /// Six of the Pokémon whose search is the longest, with the music on and the link running.
    fn native(&mut self) {
        const UNOWN: u8 = 201;
        const SLOWEST_DVS: [u8; 2] = [0xD3, 0x9C];
        let mut game = GameBoy::migrating(&Recording::CrystalSix.party());
        let party = game.party_mut();
        for slot in 0..6 {
            let record = 21 + 48 * slot;
            (party[12 + slot], party[record]) = (UNOWN, UNOWN);
            party[record + 0x15..][..2].copy_from_slice(&SLOWEST_DVS);
        }
        let mut gba = tour::start(Cartridge::shipped());
        gba.open("Migrate");
        gba.plug(game);
        gba.wait_for_screen("compare");
        saves::tap(&mut gba, &[Keys::NONE, Keys::START, Keys::DOWN]);
        let start = gba.frame();
        gba.press(Keys::A);
        gba.wait_for_text("Will be copied in native form");
        self.record("native_party_frames", gba.frame() - start);
    }

    /// The earliest frame in which a tap of A is enough to leave the title.
    fn boot(&mut self) {
        let full = saves::stocked(420);
        let tap_works = |&frame: &u32| {
            let mut gba = Gba::boot_with_save(&full);
            gba.stop_drawing();
            gba.run(frame - 1);
            gba.hold(Keys::A);
            gba.run(1);
            gba.hold(Keys::NONE);
            gba.run(60);
            gba.screen() == "menu"
        };
        self.record("boot_frames", (1..600).find(tap_works));
    }

    fn dome(&mut self, arguments: &Arguments) -> Result<()> {
        let shipped = watch_tournament(Cartridge::shipped(), &self.symbols, &DOME_LOGIC)?;
        let whole = watch_tournament(Cartridge::shipped(), &self.symbols, &WHOLE_DOME)?;
        let symbols = Symbols::from_file(&arguments.baseline.with_extension("elf"))?;
        let baseline = Cartridge::from_file(&arguments.baseline)?;
        let baseline = watch_tournament(baseline, &symbols, &DOME_LOGIC)?;
        self.explain("A Dome tournament", &whole);
        self.record("dome_whole_cycles", whole.instruction_cycles());
        self.record("dome_cycles", shipped.instruction_cycles());
        self.record("dome_iwram_share", shipped.iwram_arm_share());
        self.record("dome_rom_thumb_cycles", baseline.instruction_cycles());
        Ok(())
    }
}

fn watch_tournament(cartridge: Cartridge, symbols: &Symbols, timed: &[&str]) -> Result<Profile> {
    let mut gba = tour::start(cartridge);
    let entries = Vec::from_iter(timed.iter().flat_map(|name| symbols.addresses(name)));
    let mut outcome = Ok(());
    let profile = gba.profile_calls(&entries, |gba| outcome = tour::play(gba, "dome-watch"));
    outcome.map(|()| profile)
}
