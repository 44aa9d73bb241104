//! Key scripts: a quick way to reach a screen and look at it.

use std::{fs, path::PathBuf, str::FromStr};

use anyhow::{Context, bail};
use cable::stand_in::{Fault, GameBoy, Recording};

use crate::{Cartridge, Gba, Keys, Picture, Symbols, made_up_emerald_save};

pub const SCRIPT_HELP: &str = "\
Steps are separated by `;` or new lines, and `#` starts a comment:
  A   L+R   DOWN*3       tap buttons
  wait 60                run for that many frames
  hold A 90              hold buttons for that many frames
  text Some words        wait for a text
  screen menu            wait for a screen
  A until text Words     tap until a text, or a screen, appears
  open Boxes             choose an entry of the main menu
  cable                  plug in a Crystal whose player sends the party twice
  cable pulled           the same, but the cable comes out halfway
  cable red              the same as `cable`, with Red
  cable trade            a Crystal whose player offers the first member after ten seconds
  game-pak               swap the cartridge for a made-up Emerald
  shot                   add a screenshot to the sheet
  texts                  print what this screen has drawn
  profile 60             print where the cycles of that many frames go
  profile R 4            the same, while holding buttons
  audio 600 out.wav      record that many frames of sound
  flash out.sav          write the flash to a file
  power                  switch off and on";

const PROFILE_ROWS: usize = 25;
/// Ten minutes: enough to tap through a battle.
const PATIENCE_FRAMES: u32 = 36_000;
/// A transfer in the middle of the party.
const FAULT_AT: usize = 200;

#[derive(Clone)]
enum Action {
    Press(Keys, u32),
    Hold(Keys, u32),
    UntilText(Keys, String),
    UntilScreen(Keys, String),
    Open(String),
    Cable(Recording, Option<Fault>),
    Trade,
    GamePak,
    Shot,
    Texts,
    Profile(Keys, u32),
    Audio(u32, PathBuf),
    Flash(PathBuf),
    Power,
}

impl FromStr for Action {
    type Err = anyhow::Error;

    fn from_str(step: &str) -> anyhow::Result<Self> {
        let words: Vec<&str> = step.split_whitespace().collect();
        Ok(match words[..] {
            ["wait", frames] => Self::Hold(Keys::NONE, frames.parse()?),
            ["hold", keys, frames] => Self::Hold(keys.parse()?, frames.parse()?),
            ["text", ref text @ ..] => Self::UntilText(Keys::NONE, text.join(" ")),
            ["screen", ref name @ ..] => Self::UntilScreen(Keys::NONE, name.join(" ")),
            [keys, "until", "text", ref text @ ..] => {
                Self::UntilText(keys.parse()?, text.join(" "))
            }
            [keys, "until", "screen", ref name @ ..] => {
                Self::UntilScreen(keys.parse()?, name.join(" "))
            }
            ["open", ref label @ ..] => Self::Open(label.join(" ")),
            ["cable"] => Self::Cable(Recording::CrystalSix, None),
            ["cable", "red"] => Self::Cable(Recording::RedSix, None),
            ["cable", "pulled"] => Self::Cable(Recording::CrystalSix, Some(Fault::PullCable)),
            ["cable", "trade"] => Self::Trade,
            ["game-pak"] => Self::GamePak,
            ["shot"] => Self::Shot,
            ["texts"] => Self::Texts,
            ["profile", frames] => Self::Profile(Keys::NONE, frames.parse()?),
            ["profile", keys, frames] => Self::Profile(keys.parse()?, frames.parse()?),
            ["audio", frames, path] => Self::Audio(frames.parse()?, path.into()),
            ["flash", path] => Self::Flash(path.into()),
            ["power"] => Self::Power,
            [taps] => {
                let (keys, times) = taps.split_once('*').unwrap_or((taps, "1"));
                Self::Press(keys.parse()?, times.parse()?)
            }
            _ => bail!("no such step; --help lists them"),
        })
    }
}

/// A parsed key script; see [`SCRIPT_HELP`].
pub struct Script(Vec<Action>);

impl FromStr for Script {
    type Err = anyhow::Error;

    fn from_str(script: &str) -> anyhow::Result<Self> {
        let steps = script
            .lines()
            .flat_map(|line| line.split('#').next().unwrap_or_default().split(';'))
            .map(str::trim)
            .filter(|step| !step.is_empty());
        let actions = steps.map(|step| step.parse().with_context(|| format!("in `{step}`")));
        Ok(Self(actions.collect::<anyhow::Result<_>>()?))
    }
}

impl Script {
    /// For each step that waits for a screen, the script as far as that step.
    pub fn cut_at_screens(&self) -> impl Iterator<Item = Self> {
        let steps = self.0.iter().enumerate();
        steps
            .filter(|(_, action)| matches!(action, Action::UntilScreen(..)))
            .map(|(last, _)| Self(self.0[..=last].to_vec()))
    }

    /// Plays the script and returns its screenshots.
    pub fn play(&self, gba: &mut Gba) -> anyhow::Result<Vec<Picture>> {
        let mut shots = Vec::new();
        for action in &self.0 {
            match action {
                Action::Press(keys, times) => gba.press_times(*keys, *times),
                Action::Hold(keys, frames) => {
                    gba.hold(*keys);
                    gba.run(*frames);
                    gba.hold(Keys::NONE);
                }
                Action::UntilText(keys, text) => {
                    gba.press_until(*keys, PATIENCE_FRAMES, text, |gba| shows_words(gba, text));
                }
                Action::UntilScreen(keys, name) => {
                    gba.press_until(*keys, PATIENCE_FRAMES, name, |gba| gba.screen() == name);
                }
                Action::Open(label) => gba.open(label),
                Action::Cable(recording, fault) => {
                    let game = GameBoy::migrating(&recording.party());
                    gba.plug(match fault {
                        Some(fault) => game.with_fault(FAULT_AT, *fault),
                        None => game,
                    });
                }
                Action::Trade => {
                    use cable::stand_in::Action::{Cancel, Offer, UseConsole, Wait};
                    let mut game = GameBoy::visiting(&Recording::CrystalSix.party());
                    let [choosing, looking] = [600, 60].map(|frames| Wait { frames });
                    game.play(&[choosing, Cancel, UseConsole, looking, Offer(0)]);
                    gba.plug(game);
                }
                Action::GamePak => {
                    let emerald = Cartridge::retail(b"POKEMON EMERBPEE");
                    gba.swap_cartridge(Some(emerald.with_save(&made_up_emerald_save())));
                }
                Action::Shot => shots.push(gba.screenshot()),
                Action::Texts => println!("[{}] {}", gba.screen(), gba.texts().join(" | ")),
                Action::Profile(keys, frames) => {
                    gba.hold(*keys);
                    let profile = gba.profile_frames(*frames);
                    gba.hold(Keys::NONE);
                    print!("{}", profile.report(&Symbols::shipped(), PROFILE_ROWS));
                }
                Action::Audio(frames, path) => {
                    gba.record_audio(|gba| gba.run(*frames)).save_wav(path)?;
                }
                Action::Flash(path) => fs::write(path, gba.flash())
                    .with_context(|| format!("cannot write {}", path.display()))?,
                Action::Power => gba.power_cycle(),
            }
        }
        Ok(shots)
    }
}

/// A script cannot say how many spaces lie between two words.
fn shows_words(gba: &Gba, text: &str) -> bool {
    let shown = gba.texts().into_iter().flat_map(str::split_whitespace);
    Vec::from_iter(shown).join(" ").contains(text)
}
