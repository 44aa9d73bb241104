//! Looks out for hangs, late frames, leaks and false alarms between one power-on and the next.

use duo::Trouble;
use harness::{Gba, LogLine, Memory, Usage};

use crate::Tally;

/// With buttons being pressed, no screen draws nothing for this long.
const HANG_FRAMES: u32 = 3_600;
/// By now the main menu has its sprites, and the last screen's are freed.
pub const SETTLE_FRAMES: u32 = 20;
/// The UI's lists keep the capacity that the fullest screen needed.
const HEAP_SLACK: u32 = 12 * 1024;
/// Never true of two shipped ROMs on a GBA link cable.
const FALSE_ALARMS: [Trouble; 6] = [
    Trouble::OtherVersion,
    Trouble::WrongCable,
    Trouble::ThirdConsole,
    Trouble::ImpossibleTeam,
    Trouble::ImpossibleChoice,
    Trouble::Mismatch,
];
const TRUE_ALARMS: [Trouble; 3] = [Trouble::Left, Trouble::Lost, Trouble::OtherGame];

#[derive(Default)]
pub struct Watch {
    silent_frames: u32,
    /// Since the main menu was entered, unless a save has begun there.
    menu_frames: Option<u32>,
    /// At the main menu, the first time.
    baseline: Option<Usage>,
    /// From the agreement until the terms are shown again.
    pub is_with_a_friend: bool,
}

impl Watch {
    /// Call after each frame, with the lines that it logged.
    pub fn frame(&mut self, gba: &Gba, lines: &[LogLine], memory: &Memory, tally: &mut Tally) {
        self.silent_frames += 1;
        self.menu_frames = self.menu_frames.map(|frames| frames + 1);
        for line in lines {
            self.silent_frames = 0;
            match line.text.split_once(' ') {
                Some(("screen", name)) => self.enter(name),
                Some(("save", "begins")) => self.menu_frames = None,
                Some(("missed" | "held", _)) => {
                    gba.fail(&format!("a frame was late: {}", line.text))
                }
                Some(("text", text)) => check_alarm(gba, text, tally),
                _ => {}
            }
        }
        if !gba.screen().is_empty() {
            let is_shared = !gba.screen().starts_with("link");
            tally.count_frame(gba.screen(), self.is_with_a_friend && is_shared);
        }
        if self.silent_frames > HANG_FRAMES {
            gba.fail("the ROM hangs: it has drawn nothing for a minute");
        }
        // A save behind the game has a buffer, and a mark below everything else.
        let is_saving = || gba.sprites().iter().any(|sprite| sprite.y >= 148);
        if self.menu_frames == Some(SETTLE_FRAMES) && !is_saving() {
            self.check_for_leaks(gba, memory);
            tally.count("checks for leaks");
        }
    }

    fn enter(&mut self, screen: &str) {
        self.menu_frames = (screen == "menu").then_some(0);
        self.is_with_a_friend =
            screen == "link agreement" || self.is_with_a_friend && screen != "link terms";
    }

    fn check_for_leaks(&mut self, gba: &Gba, memory: &Memory) {
        let now = memory.usage(gba);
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

fn check_alarm(gba: &Gba, text: &str, tally: &mut Tally) {
    let is_shown = |trouble: &Trouble| trouble.to_string() == text;
    if FALSE_ALARMS.iter().any(is_shown) {
        gba.fail(&format!("a false alarm: {text}"));
    } else if TRUE_ALARMS.iter().any(is_shown) {
        tally.count(&format!("times told \"{text}\""));
    }
}
