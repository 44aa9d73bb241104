//! The tour of every screen: the key scripts in `tours/`, each played from a fresh start.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use dex::{Ability, Build, Move, Species, Stats};
use pokemon::Pk3;
use rules::{Member, MemberId, Progress, Team};

use crate::{Cartridge, Gba, Keys, Linked, Memory, Pace, Script, Symbols, repository, saves};

/// The one script that starts in that edition.
const MULTIBOOT: &str = "multiboot";
/// The one that starts with a tournament to resume.
const DOME_FINAL: &str = "dome-final";
/// Leaves room for one party.
const STORED: usize = 414;
const BATTLE_POINTS: u16 = 5_000;
const BEFORE_DAHLIA: u16 = 20;
const BEFORE_TUCKER: u16 = 4;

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

/// A team that beats Dahlia and Tucker when a script only taps A.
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

/// What is in the boxes at the start.
pub fn pokemon() -> Vec<Pk3> {
    saves::sample_pokemon(STORED)
}

/// A console at the main menu, with nearly full boxes, points to spend and a challenge to resume.
pub fn start(cartridge: Cartridge) -> Gba {
    let mut progress = Progress::default();
    progress.battle_points = BATTLE_POINTS;
    saves::pause_challenge(&mut progress, sure_winners(), BEFORE_DAHLIA, 0);
    start_with(cartridge, &progress)
}

fn start_with(cartridge: Cartridge, progress: &Progress) -> Gba {
    let save = saves::own_save(&pokemon(), progress);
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

fn start_for(script: &str) -> Gba {
    match script {
        MULTIBOOT => start_multiboot(),
        DOME_FINAL => {
            let mut progress = Progress::default();
            saves::pause_before_final(&mut progress, sure_winners(), BEFORE_TUCKER);
            start_with(Cartridge::shipped(), &progress)
        }
        _ => start(Cartridge::shipped()),
    }
}

fn script_names() -> Result<Vec<String>> {
    let paths = files_under(&folder())?;
    let stems = paths.iter().filter_map(|path| path.file_stem());
    Ok(stems.map(|stem| stem.to_string_lossy().into()).collect())
}

fn script(name: &str) -> Result<Script> {
    let path = folder().join(name).with_extension("txt");
    let read = || fs::read_to_string(&path)?.parse::<Script>();
    read().with_context(|| format!("in {}", path.display()))
}

/// Plays `tours/<name>.txt`.
pub fn play(gba: &mut Gba, name: &str) -> Result<()> {
    script(name)?.play(gba)?;
    Ok(())
}

/// A place where a script waits for a screen.
pub struct Stop {
    script: String,
    way: Script,
}

impl Stop {
    /// Those of every script that starts on the cartridge.
    pub fn all() -> Result<Vec<Self>> {
        let mut stops = Vec::new();
        for name in script_names()?.iter().filter(|&name| name != MULTIBOOT) {
            stops.extend(script(name)?.cut_at_screens().map(|way| Self {
                script: name.clone(),
                way,
            }));
        }
        Ok(stops)
    }

    /// A console that has just come here, and does not draw.
    pub fn reach(&self) -> Result<Gba> {
        let mut gba = start_for(&self.script);
        gba.stop_drawing();
        self.way.play(&mut gba)?;
        Ok(gba)
    }
}

/// Plays every script on the shipped ROM.
pub fn play_all() -> Result<Vec<Leg>> {
    let mut legs = Vec::new();
    for name in script_names()? {
        let mut gba = start_for(&name);
        gba.time_presses();
        play(&mut gba, &name)?;
        legs.push(measure(name, &gba));
    }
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
    let mut names = screen_names()?;
    names.retain(|name| legs.iter().all(|leg| !leg.screens.contains(name)));
    Ok(names)
}

/// Every name that can follow `screen` in the log, read from the ROM's source.
pub fn screen_names() -> Result<BTreeSet<String>> {
    /// What comes before a name in the source, and before it in the log.
    const NAMINGS: [(&str, &[&str]); 4] = [
        (".enter(\"", &[""]),
        ("screen: \"", &[""]),
        ("Guide::open(ui, \"", &[""]),
        ("hall.enter(ui, \"", &["arcade ", "dome "]),
    ];
    let mut names = BTreeSet::new();
    for path in files_under(&repository().join("src"))? {
        let source = fs::read_to_string(path)?;
        for (call, prefixes) in NAMINGS {
            let calls = source.split(call).skip(1);
            for (name, _) in calls.filter_map(|call| call.split_once('"')) {
                names.extend(prefixes.iter().map(|prefix| format!("{prefix}{name}")));
            }
        }
    }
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
