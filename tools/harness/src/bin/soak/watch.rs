//! Looks out for hangs, late frames and leaks between one power-on and the next.

use harness::{Gba, LogLine, Memory, Usage};

use crate::Tally;

/// With buttons being pressed, no screen draws nothing for this long.
const HANG_FRAMES: u32 = 3_600;
/// By now the main menu has its sprites, and the last screen's are freed.
const SETTLE_FRAMES: u32 = 20;
/// The UI's lists keep the capacity that the fullest screen needed.
const HEAP_SLACK: u32 = 12 * 1024;

pub struct Watch<'a> {
    memory: &'a Memory,
    last_line: u32,
    screen_entered: u32,
    /// At the main menu, the first time.
    baseline: Option<Usage>,
}

impl<'a> Watch<'a> {
    pub fn new(memory: &'a Memory) -> Self {
        Self {
            memory,
            last_line: 0,
            screen_entered: 0,
            baseline: None,
        }
    }

    /// Call after each frame, with the lines that it logged.
    pub fn frame(&mut self, gba: &Gba, lines: &[LogLine], tally: &mut Tally) {
        for line in lines {
            self.last_line = gba.frame();
            if line.text.starts_with("screen ") {
                self.screen_entered = gba.frame();
            } else if line.text == "save begins" {
                self.screen_entered = 0;
            } else if let Some(("missed" | "held", _)) = line.text.split_once(' ') {
                gba.fail(&format!("a frame was late: {}", line.text));
            }
        }
        if !gba.screen().is_empty() {
            tally.add(&format!("frames in {}", gba.screen()), 1);
        }
        if gba.frame() - self.last_line > HANG_FRAMES {
            gba.fail("the ROM hangs: it has drawn nothing for a minute");
        }
        // A save behind the game has a buffer, and a mark below everything else.
        let is_saving = || gba.sprites().iter().any(|sprite| sprite.y >= 148);
        if gba.screen() == "menu"
            && !is_saving()
            && gba.frame() == self.screen_entered + SETTLE_FRAMES
        {
            self.check_for_leaks(gba);
            tally.add("checks for leaks", 1);
        }
    }

    fn check_for_leaks(&mut self, gba: &Gba) {
        let now = self.memory.usage(gba);
        let first = *self.baseline.get_or_insert(now);
        let leaks = now.heap_bytes > first.heap_bytes + HEAP_SLACK
            || now.sprite_bytes > first.sprite_bytes
            || now.sprite_palettes > first.sprite_palettes
            || now.sprites > first.sprites;
        if leaks {
            gba.fail(&format!(
                "a leak: the main menu first used {first:?}, and now {now:?}"
            ));
        }
    }
}
