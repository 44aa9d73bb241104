//! The tour of every screen: the key scripts in `tours/`, each played from a fresh start.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use dex::{Ability, Build, Move, Species, Stats};
use rules::{Member, MemberId, Progress, Team};

use crate::{Cartridge, Gba, Keys, Linked, Memory, Pace, Script, Symbols, repository, saves};

/// The one script that starts in that edition.
const MULTIBOOT: &str = "multiboot";
/// Leaves room for one party.
const STORED: usize = 414;
const BATTLE_POINTS: u16 = 5_000;
const BEFORE_DAHLIA: u16 = 20;

/// What one script met.
pub struct Leg {
    pub name: String,
    pub screens: BTreeSet<String>,
    /// For each VBlank that was missed, the frame and the screen.
    pub missed: Vec<String>,
    pub pace: Pace,
    pub stack_free: u32,
    pub heap_free: u32,
}

/// A team that beats Dahlia when a script only taps A.
fn sure_winners() -> Team {
    let members =
        [Species::Aerodactyl, Species::Salamence, Species::Dragonite].map(|species| Member {
            id: MemberId::Rental(u8::MAX),
            build: Build {
                ability: Ability::HugePower,
                evs: Stats([0, 255, 0, 255, 0, 0]),
                ..Build::new(species, 50, &[Move::AerialAce])
            },
        });
    Team::new(&members).expect("three make a team")
}

/// A console at the main menu, with nearly full boxes, points to spend and a challenge to resume.
pub fn start(cartridge: Cartridge) -> Gba {
    let mut progress = Progress::default();
    progress.battle_points = BATTLE_POINTS;
    saves::pause_challenge(&mut progress, sure_winners(), BEFORE_DAHLIA, 0);
    let save = saves::own_save(&saves::sample_pokemon(STORED), &progress);
    let mut gba = Gba::with_cartridge(cartridge.with_save(&save));
    Memory::paint_stack(&mut gba);
    gba.press_until_screen(Keys::A, "menu");
    gba.run(20);
    gba
}

fn start_multiboot() -> Gba {
    let mut gba = Gba::with_multiboot(&crate::multiboot_image(), None);
    Memory::paint_stack(&mut gba);
    gba.wait_for_screen("multiboot");
    gba.run(20);
    gba
}

/// Plays `tours/<name>.txt`.
pub fn play(gba: &mut Gba, name: &str) -> Result<()> {
    let path = folder().join(name).with_extension("txt");
    let mut play = || fs::read_to_string(&path)?.parse::<Script>()?.play(gba);
    play().with_context(|| format!("in {}", path.display()))?;
    Ok(())
}

/// Plays every script on the shipped ROM.
pub fn play_all() -> Result<Vec<Leg>> {
    let leg = |path: PathBuf| {
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut gba = match name == MULTIBOOT {
            true => start_multiboot(),
            false => start(Cartridge::shipped()),
        };
        gba.time_presses();
        play(&mut gba, &name)?;
        anyhow::Ok(measure(name, &gba))
    };
    let mut legs = files_under(&folder())?
        .into_iter()
        .map(leg)
        .collect::<Result<Vec<_>>>()?;
    for entry in ["Link battle", "Arcade together"] {
        let pair = play_with_a_friend(entry);
        legs.extend([0, 1].map(|end| measure(format!("{entry} {end}"), &pair[end])));
    }
    Ok(legs)
}

/// The first turns of a game for two. Presses are not timed, since that rewinds one console.
fn play_with_a_friend(entry: &str) -> Linked {
    let consoles = [(); 2].map(|()| {
        let mut gba = start(Cartridge::shipped());
        gba.open(entry);
        gba.press_until_screen(Keys::A, "link search");
        gba
    });
    let mut pair = Linked::new(consoles.into());
    pair.plug(2);
    pair.play(20_000, |_, gba| (!gba.shows("Turn 2")).then_some(Keys::A));
    pair
}

fn measure(name: String, gba: &Gba) -> Leg {
    let entered = gba
        .log()
        .iter()
        .filter_map(|line| line.text.strip_prefix("screen "));
    let screens: BTreeSet<String> = entered.map(str::to_owned).collect();
    let pace = Pace::of(gba);
    let memory = Memory::new(&match screens.contains("multiboot") {
        true => Symbols::multiboot(),
        false => Symbols::shipped(),
    });
    // Where one edition has started the other, the first one's stack has spoilt the paint.
    let has_paint = screens.contains(MULTIBOOT) == (name == MULTIBOOT);
    Leg {
        name,
        screens,
        missed: pace.missed.clone(),
        pace,
        stack_free: if has_paint {
            memory.stack_free(gba)
        } else {
            u32::MAX
        },
        heap_free: memory.heap_free(gba),
    }
}

/// The screens that the ROM's source names and no leg reached.
pub fn unvisited(legs: &[Leg]) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for path in files_under(&repository().join("src"))? {
        let source = fs::read_to_string(path)?;
        // The browser enters the screen that its purpose names.
        let calls = [".enter(\"", "screen: \""]
            .into_iter()
            .flat_map(|call| source.split(call).skip(1));
        names.extend(calls.filter_map(|call| Some(call.split_once('"')?.0.to_owned())));
    }
    names.retain(|name| legs.iter().all(|leg| !leg.screens.contains(name)));
    Ok(names)
}

fn folder() -> PathBuf {
    repository().join("tools/harness/tours")
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
