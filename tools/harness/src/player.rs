//! Playing as a person does: press a button, wait, read the screen.

use std::thread;

use crate::{Gba, Keys};

/// How long a wait lasts before it fails: one minute.
const PATIENCE_FRAMES: u32 = 3600;
const FRAMES_DOWN: u32 = 2;
const FRAMES_UP: u32 = 6;
const LOOK_BACK: usize = 80;
const LOG_TAIL: usize = 30;

impl Gba {
    /// Taps `keys`, which takes eight frames.
    #[track_caller]
    pub fn press(&mut self, keys: Keys) {
        self.hold(keys);
        self.run(FRAMES_DOWN);
        self.hold(Keys::NONE);
        self.run(FRAMES_UP);
    }

    #[track_caller]
    pub fn press_times(&mut self, keys: Keys, times: u32) {
        for _ in 0..times {
            self.press(keys);
        }
    }

    /// The name of the screen entered last.
    pub fn screen(&self) -> &str {
        &self.screen
    }

    /// The strings drawn since this screen was entered, or since [`Self::forget_text`].
    pub fn texts(&self) -> Vec<&str> {
        let lines = self.log()[self.text_start..].iter();
        lines
            .filter_map(|line| line.text.strip_prefix("text "))
            .collect()
    }

    /// Whether [`Self::texts`] hold `text`, which may run over several lines.
    pub fn shows(&self, text: &str) -> bool {
        self.texts().join(" ").replace('\n', " ").contains(text)
    }

    /// Whether the move menu has just come back after a refusal, so that A alone would never end the turn.
    pub fn is_stuck_on_a_move(&self) -> bool {
        let lines = self.log().iter().rev().take(LOOK_BACK);
        let mut asked = lines.filter(|line| line.text.starts_with("ask "));
        matches!((asked.next(), asked.next()), (Some(now), Some(before))
            if now.text == "ask move" && before.text == "ask refusal" && self.frame() - now.frame <= FRAMES_DOWN + FRAMES_UP)
    }

    /// Makes later searches see only what is drawn from now on.
    pub fn forget_text(&mut self) {
        self.text_start = self.log().len();
    }

    /// Runs until `done`, tapping `keys`, and fails after `frames`. `goal` names the wait.
    #[track_caller]
    pub fn press_until(
        &mut self,
        keys: Keys,
        frames: u32,
        goal: &str,
        mut done: impl FnMut(&mut Self) -> bool,
    ) {
        for frame in 0..frames {
            if done(self) {
                if keys != Keys::NONE {
                    // The next tap must be seen as a new one.
                    self.hold(Keys::NONE);
                    self.run(FRAMES_DOWN);
                }
                return;
            }
            if keys == Keys::A && self.is_stuck_on_a_move() {
                self.hold(Keys::NONE);
                self.run(FRAMES_DOWN);
                self.press(Keys::RIGHT);
            }
            if keys != Keys::NONE {
                let down = frame % (FRAMES_DOWN + FRAMES_UP) < FRAMES_DOWN;
                self.hold(if down { keys } else { Keys::NONE });
            }
            self.run(1);
        }
        self.fail(&format!("waited {frames} frames for {goal}"));
    }

    #[track_caller]
    pub fn press_until_text(&mut self, keys: Keys, text: &str) {
        let goal = format!("the text {text:?}");
        self.press_until(keys, PATIENCE_FRAMES, &goal, |gba| gba.shows(text));
    }

    #[track_caller]
    pub fn press_until_screen(&mut self, keys: Keys, name: &str) {
        let goal = format!("the screen {name:?}");
        self.press_until(keys, PATIENCE_FRAMES, &goal, |gba| gba.screen() == name);
    }

    #[track_caller]
    pub fn wait_until(&mut self, goal: &str, done: impl FnMut(&mut Self) -> bool) {
        self.press_until(Keys::NONE, PATIENCE_FRAMES, goal, done);
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        self.press_until_text(Keys::NONE, text);
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, name: &str) {
        self.press_until_screen(Keys::NONE, name);
    }

    /// Panics with `problem`, the end of the log and a screenshot.
    #[track_caller]
    pub fn fail(&self, problem: &str) -> ! {
        let test = thread::current().name().unwrap_or("run").replace("::", "-");
        let path = crate::repository().join(format!("target/failures/{test}.png"));
        let picture = match self.screenshot().scaled(2).save(&path) {
            Ok(()) => path.display().to_string(),
            Err(error) => format!("{error:#}"),
        };
        let tail = &self.log()[self.log().len().saturating_sub(LOG_TAIL)..];
        let lines = tail
            .iter()
            .map(|line| format!("{:>7}  {}", line.frame, line.text));
        let log = lines.collect::<Vec<_>>().join("\n");
        panic!(
            "frame {}: {problem}\nscreenshot: {picture}\nlog:\n{log}",
            self.frame()
        );
    }
}
