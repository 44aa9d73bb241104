//! Saves to boot with, and what a save holds afterwards.

use battle::{Outcome, Side};
use cable::{
    Party,
    stand_in::{GameBoy, Recording},
};
use dex::{Move, Species};
use pokemon::{Language, Pk2, Pk3, convert};
use rules::{
    Category, Facility, LevelRule, MemberId, Mode, Progress, Team,
    arcade::{BATTLES, Board, Challenge, Event, Impact, PANELS, Panel, Report, Spin, Verdict},
    dome::{ROUNDS, Tournament},
};
use save::gen3::{self, Image, Place, Store};

use crate::{Gba, Keys};

/// The category that a lobby opens on.
pub const SINGLE: Category = Category {
    mode: Mode::Single,
    level_rule: LevelRule::Fifty,
};

/// Written by the release that brought version 2, and never to be regenerated. Its progress is
/// as long as progress gets.
pub const VERSION_2: &[u8] = include_bytes!("../../../crates/save/tests/samples/version-2.sav");

const TEAM: [Species; 6] = [
    Species::Typhlosion,
    Species::Ampharos,
    Species::Espeon,
    Species::Gyarados,
    Species::Scizor,
    Species::Dragonite,
];
const MOVES: [Move; 4] = [Move::Headbutt, Move::Swift, Move::HiddenPower, Move::Rest];

/// A level 50 Pokémon as it arrives from Generation 2. Each `serial` gives another individual.
pub fn migrant(species: Species, nickname: &str, serial: u16, egg: bool) -> Pk3 {
    arrival(species, nickname, serial, egg, MOVES)
}

/// A [`migrant`] that knows other moves, with every PP Up.
pub fn specialist(species: Species, nickname: &str, moves: [Move; 4]) -> Pk3 {
    arrival(species, nickname, 0, false, moves)
}

fn arrival(species: Species, nickname: &str, serial: u16, egg: bool, moves: [Move; 4]) -> Pk3 {
    let mut record = [0; Pk2::SIZE];
    record[0] = species.national() as u8;
    record[2..6].copy_from_slice(&moves.map(|known| known.number() as u8));
    if moves != MOVES {
        record[23..27].fill(0xC0);
    }
    record[6..8].copy_from_slice(&(20_000 + serial).to_be_bytes());
    record[8..11].copy_from_slice(&species.growth().experience(50).to_be_bytes()[1..]);
    record[11..21].fill(0x30);
    record[21..23].copy_from_slice(
        &serial
            .wrapping_mul(0x9E37)
            .wrapping_add(0xDB97)
            .to_be_bytes(),
    );
    (record[27], record[31]) = (70, 50);
    let capitals = |text: &str| -> Vec<u8> {
        let letters = text.bytes().filter(u8::is_ascii_alphabetic);
        letters
            .map(|letter| letter.to_ascii_uppercase() - b'A' + 0x80)
            .chain([0x50])
            .collect()
    };
    let old = Pk2::new(
        &record,
        &capitals("Kris"),
        &capitals(nickname),
        egg,
        Language::English,
    );
    convert(&old).expect("a sound record").pk3
}

/// Six that may enter any facility together, then the Pokédex in order. Each is named for its species.
pub fn sample_pokemon(count: usize) -> Vec<Pk3> {
    let species = TEAM.iter().chain(Species::ALL[..251].iter().cycle());
    let numbered = (0..).zip(species).take(count);
    numbered
        .map(|(serial, &species)| migrant(species, species.name(), serial, false))
        .collect()
}

/// What a party that came over the cable should become.
pub fn converted(party: &Party, language: Language) -> Vec<Pk3> {
    let pokemon = party.records().map(|record| record.pk2(language));
    pokemon.map(|old| convert(&old).unwrap().pk3).collect()
}

pub fn member_id(pokemon: &Pk3) -> MemberId {
    MemberId::Stored {
        personality: pokemon.personality(),
        ot_id: pokemon.ot_id(),
        species: pokemon.species(),
    }
}

/// Pauses a [`SINGLE`] Arcade challenge at `streak`, each battle so far won with full points.
pub fn pause_challenge(progress: &mut Progress, team: Team, streak: u16, seed: u64) {
    let mut random = rules::seeded(seed);
    progress.record_mut(Facility::Arcade, SINGLE).current = streak - streak % u16::from(BATTLES);
    let mut challenge = Challenge::start(progress, SINGLE, team, &mut random).unwrap();
    let (impact, event) = (Impact::Special, Event::NoEvent);
    let board = Board([Panel { impact, event }; PANELS]);
    let report = Report {
        won: true,
        ..Report::default()
    };
    while challenge.streak() < streak {
        let (round, spin) = (
            challenge.next_round(&mut random),
            Spin::new(challenge.cursor()),
        );
        let fight = challenge.land(round, &board, &spin, progress, &mut random);
        match challenge.conclude(&fight, Some(&report), progress) {
            Verdict::Continues(next) => challenge = next,
            verdict => panic!("{verdict:?}"),
        }
    }
    challenge.pause(progress);
}

/// Pauses the [`SINGLE`] Dome tournament that follows `streak`, with only its final to play.
pub fn pause_before_final(progress: &mut Progress, team: Team, streak: u16) {
    let mut random = rules::seeded(0);
    progress.record_mut(Facility::Dome, SINGLE).current = streak;
    let mut tournament = Tournament::start(progress, SINGLE, team, &mut random).unwrap();
    for _ in 1..ROUNDS {
        tournament.conclude(Outcome::Won(Side::Player), [None; 2], progress, &mut random);
    }
    tournament.pause(progress);
}

/// A save of our own, with `pokemon` from the first place on.
pub fn own_save(pokemon: &[Pk3], progress: &Progress) -> Vec<u8> {
    let mut store = Store::open(Image::blank(), &mut || {});
    for newcomer in pokemon {
        store.deposit(newcomer).unwrap();
    }
    let encoded = progress.encode_within(Progress::MAX_LEN);
    store.set_long_progress(&encoded.bytes).unwrap();
    store.commit(&mut |_| {}).unwrap();
    store.level(&mut |_| {}).unwrap();
    store.flash().bytes().to_vec()
}

/// A save of our own with that many of the [`sample_pokemon`].
pub fn stocked(count: usize) -> Vec<u8> {
    own_save(&sample_pokemon(count), &Progress::default())
}

pub fn store_of(flash: &[u8]) -> Store<Image> {
    Store::open(Image::from_file(flash).expect("a save's size"), &mut || {})
}

pub fn progress_of(flash: &[u8]) -> Progress {
    match store_of(flash).progress() {
        gen3::Progress::Present(bytes) => Progress::decode(&bytes).unwrap(),
        _ => Progress::default(),
    }
}

/// The 420 places as stored.
pub fn boxes_of(flash: &[u8]) -> Vec<Option<[u8; Pk3::SIZE]>> {
    let store = store_of(flash);
    Place::all().map(|place| store.record(place)).collect()
}

/// The Pokémon in the boxes, in order. Panics if one is damaged.
pub fn stored_pokemon(flash: &[u8]) -> Vec<(Place, Pk3)> {
    let records = Place::all().zip(boxes_of(flash));
    let read = |(place, record): (Place, Option<_>)| match Pk3::from_stored(&record?) {
        Ok(pokemon) => Some((place, pokemon)),
        Err(damage) => panic!("{place} is damaged: {damage:?}"),
    };
    records.filter_map(read).collect()
}

/// Runs until the next save has ended, well or badly, and returns how many frames it took.
#[track_caller]
pub fn finish_saving(gba: &mut Gba) -> u32 {
    let frames_of = |gba: &Gba, text: &str| -> Vec<u32> {
        let lines = gba.log().iter().filter(|line| line.text == text);
        lines.map(|line| line.frame).collect()
    };
    let earlier = frames_of(gba, "save ends").len();
    gba.wait_until("the end of the save", |gba| {
        frames_of(gba, "save ends").len() > earlier
    });
    let end = frames_of(gba, "save ends")[earlier];
    let mut beginnings = frames_of(gba, "save begins").into_iter().rev();
    end - beginnings.find(|&frame| frame < end).unwrap()
}

/// The flash, once any save that runs behind the game has ended.
#[track_caller]
pub fn settled_flash(gba: &mut Gba) -> Vec<u8> {
    gba.wait_until("the end of all saving", |gba| {
        let lines = gba.log().iter().rev();
        let mut steps = lines.filter_map(|line| {
            let step = line.text.strip_prefix("save ");
            step.or(line.text.strip_prefix("levelling "))
        });
        steps.next() != Some("begins")
    });
    gba.flash()
}

#[track_caller]
pub fn saved_progress(gba: &mut Gba) -> Progress {
    progress_of(&settled_flash(gba))
}

/// How long a migration of six takes to save on a blank chip.
pub fn first_save_frames() -> u32 {
    let mut gba = Gba::boot();
    gba.stop_drawing();
    gba.open("Migrate");
    gba.plug(GameBoy::migrating(&Recording::CrystalSix.party()));
    gba.press_until_text(Keys::A, "Saving…");
    finish_saving(&mut gba)
}

/// From the press that leaves Options, with one changed, until the menu takes a press again.
pub fn progress_wait_frames() -> u32 {
    let mut gba = Gba::boot_with_save(VERSION_2);
    gba.open("Options");
    tap(&mut gba, &[Keys::NONE, Keys::RIGHT]);
    let (start, read) = (gba.frame(), gba.log().len());
    gba.press_until_screen(Keys::B, "menu");
    gba.press_until(Keys::RIGHT, 600, "the cursor to move", |gba| {
        let mut lines = gba.log()[read..].iter();
        lines.any(|line| line.text.starts_with("cursor ") && line.text != "cursor Options")
    });
    let waited = gba.frame() - start;
    assert!(saved_progress(&mut gba) != progress_of(VERSION_2));
    waited
}

/// Taps each button in turn, leaving time for a new screen to appear.
#[track_caller]
pub fn tap(gba: &mut Gba, buttons: &[Keys]) {
    for &button in buttons {
        gba.press(button);
        gba.run(24);
    }
}
