//! One console from power-on to power cut: its log goes to all who judge it or play by it.

use harness::{Gba, LogLine};
use tinyrand::RandRange;

use crate::{Run, chance::one_in, ledger::Ledger, monkey::Monkey, watch::Watch};

/// Only a power cycle leads back from the multiboot edition.
const MULTIBOOT_FRAMES: u32 = 1_500;
const SAVE_FRAMES: u32 = 240;

pub struct Player {
    pub monkey: Monkey,
    pub watch: Watch,
    lines_read: usize,
    frames_to_live: u32,
    /// One save in this many is cut short.
    cut_odds: u32,
}

impl Player {
    /// It reads the log from power-on, so that the ledger learns of all that was asked for.
    pub fn new(gba: &mut Gba, frames_to_live: u32, cut_odds: u32) -> Self {
        gba.stop_drawing();
        Self {
            monkey: Monkey::default(),
            watch: Watch::default(),
            lines_read: 0,
            frames_to_live,
            cut_odds,
        }
    }

    /// For a console whose ledger was only opened on the screen that it is on.
    pub fn skip_earlier_screens(&mut self, gba: &Gba) {
        let mut lines = gba.log().iter();
        let entered = lines.rposition(|line| line.text.starts_with("screen "));
        self.lines_read = entered.unwrap_or(0);
    }

    pub fn is_due_a_power_cut(&self) -> bool {
        self.frames_to_live == 0
    }

    /// Call after each frame. Returns the lines that it logged.
    pub fn follow(&mut self, gba: &mut Gba, ledger: &mut Ledger, run: &mut Run) -> Vec<LogLine> {
        run.frames_left = run.frames_left.saturating_sub(1);
        self.frames_to_live -= 1;
        let lines = gba.log()[self.lines_read..].to_vec();
        self.lines_read += lines.len();
        for line in &lines {
            ledger.read(&line.text, gba, &mut run.tally);
            self.monkey.read(&line.text, gba, &mut run.random);
            let frames = match line.text.as_str() {
                "screen swap" | "screen multiboot" => MULTIBOOT_FRAMES,
                "save begins" if one_in(&mut run.random, self.cut_odds) => {
                    run.tally.count("power cuts aimed at a save");
                    run.random.next_range(0..SAVE_FRAMES)
                }
                _ => continue,
            };
            self.frames_to_live = self.frames_to_live.min(frames);
        }
        self.watch.frame(gba, &lines, &run.memory, &mut run.tally);
        lines
    }
}
