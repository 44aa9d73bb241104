//! The saved form of the player's progress.

use battle::{Outcome, Side};
use dex::{Build, Item, Move, Species};
use rules::{
    DecodeError, Facility, Medal, Member, MemberId, Mode, Progress, Random, Record, TextSpeed,
    WesternLanguage,
    arcade::{Event, Impact, Report},
    dome::Tournament,
    seeded,
    shop::{self, Goods, Loans},
};
use tinyrand::Rand;

use crate::{Visit, fifty, open, team_of, team_y, win};

/// Written by the first release. It must never be regenerated: every later release has to read it.
const VERSION_1: &[u8] = include_bytes!("../samples/progress-version-1.bin");

fn encode(progress: &Progress) -> Vec<u8> {
    let mut bytes = [0; Progress::MAX_LEN];
    let used = progress.encode(&mut bytes);
    bytes[..used].to_vec()
}

fn lend_to_everyone(progress: &mut Progress) {
    let moves: Vec<_> = shop::moves_for(Species::Starmie).take(4).collect();
    shop::buy(progress, Goods::Item(Item::Leftovers)).unwrap();
    for &lent in &moves {
        shop::buy(progress, Goods::Move(lent)).unwrap();
    }
    let build = Build::new(Species::Starmie, 50, &[Move::Tackle]);
    for personality in 0..Loans::BORROWERS as u32 {
        let id = MemberId::Stored {
            personality,
            ot_id: u32::MAX,
            species: build.species,
        };
        progress.loans.lend_item(id, Some(Item::Leftovers)).unwrap();
        for (slot, &lent) in moves.iter().enumerate() {
            let member = Member { id, build };
            progress.loans.lend_move(&member, slot, Some(lent)).unwrap();
        }
    }
}

fn win_dome_matches(progress: &mut Progress, wins: usize, random: &mut Random) -> Tournament {
    let (category, team) = (open(Mode::Double), team_of(&team_y()));
    let mut tournament = Tournament::start(progress, category, team, random).unwrap();
    for _ in 0..wins {
        let last_moves = [Some(Move::Surf); 2];
        tournament.conclude(Outcome::Won(Side::Player), last_moves, progress, random);
    }
    tournament
}

/// Progress with everything in it that takes room.
fn fullest(mode: Mode, seed: u64) -> Progress {
    let team = team_of(&team_y()[..mode.team_size()]);
    let mut visit = Visit::new(fifty(mode), 42, team, seed);
    let fight = visit.land(Impact::Special, Event::SpeedUp);
    let (items, won) = ([[Some(Item::LifeOrb); 4]; 2], win(3, 1, 0));
    visit.conclude(&fight, Some(Report { items, ..won }));
    let (mut progress, mut random) = (visit.progress, visit.random);
    visit.challenge.pause(&mut progress);
    win_dome_matches(&mut progress, 4, &mut random);
    win_dome_matches(&mut progress, 3, &mut random).pause(&mut progress);
    progress.battle_points = 100;
    lend_to_everyone(&mut progress);
    progress.battle_points = 1234;
    (progress.print, progress.symbol) = (Some(Medal::Silver), Some(Medal::Gold));
    progress.last_team = team_of(&team_y()).ids();
    progress.options.text_speed = TextSpeed::Fast;
    progress.options.language = WesternLanguage::German;
    progress
}

#[test]
fn the_fullest_progress_fits_and_comes_back() {
    for (seed, mode) in (0..60).zip(Mode::ALL.into_iter().cycle()) {
        let progress = fullest(mode, seed);
        assert_eq!(Progress::decode(&encode(&progress)), Ok(progress));
    }
    let empty = Progress::default();
    assert_eq!(Progress::decode(&encode(&empty)), Ok(empty));
}

#[test]
fn version_1_is_still_read() {
    let progress = Progress::decode(VERSION_1).unwrap();
    assert_eq!(progress.battle_points, 1234);
    assert_eq!(progress.print, Some(Medal::Silver));
    assert_eq!(progress.symbol, Some(Medal::Gold));
    assert_eq!(progress.options.text_speed, TextSpeed::Fast);
    assert_eq!(progress.options.language, WesternLanguage::German);
    assert_eq!(progress.last_team, team_of(&team_y()).ids());
    assert!(progress.loans.owns(Goods::Item(Item::Leftovers)));
    let Record { current, best, .. } = progress.record(Facility::Arcade, fifty(Mode::Multi));
    assert_eq!([current, best], [43, 43]);

    let challenge = progress.paused_challenge().unwrap();
    assert_eq!(*challenge.team(), team_of(&team_y()[..2]));
    assert_eq!(
        (challenge.points(), challenge.cursor().speed.get()),
        (18, 1)
    );
    assert_eq!(challenge.party()[3].build.item, Some(Item::LifeOrb));

    let tournament = progress.paused_tournament().unwrap();
    assert_eq!(tournament.player_team(), Some(&team_of(&team_y())));
    assert_eq!(tournament.streak(), 1);
    assert_eq!(tournament.bracket().next_round(), Some(3));
    let last = progress.last_tournament().unwrap();
    assert_eq!(last.bracket().champion(), last.player_seed());
    assert_eq!(last.deciding_move(14), Some(Move::Surf));
}

#[test]
fn a_later_version_and_a_cut_off_one_are_told_apart() {
    let later = [&[Progress::VERSION + 1], &VERSION_1[1..]].concat();
    assert_eq!(Progress::decode(&later), Err(DecodeError::Newer));
    for length in 0..VERSION_1.len() {
        let cut = Progress::decode(&VERSION_1[..length]);
        assert_eq!(cut, Err(DecodeError::Damaged), "{length} bytes");
    }
}

/// Does with the progress all that the screens would.
fn use_up(mut progress: Progress, random: &mut Random) {
    if let Some(challenge) = rules::arcade::Challenge::resume(&mut progress) {
        let (progress, random) = (progress.clone(), seeded(random.next_u64()));
        let mut visit = Visit {
            progress,
            random,
            challenge,
        };
        for _ in 0..7 {
            visit.battle(win(1, 0, 0));
        }
    }
    if let Some(mut tournament) = Tournament::resume(&mut progress) {
        tournament.fixture([0, 1], random);
        tournament.retire(&mut progress.clone(), random);
    }
    if let Some(last) = progress.last_tournament() {
        for number in 0..15 {
            let _shown = (last.scores(number), last.deciding_move(number));
            last.card(number as u8 + 1);
        }
    }
}

#[test]
fn whatever_damaged_bytes_decode_to_can_be_played_and_saved() {
    let (mut random, mut accepted) = (seeded(9), 0);
    for bit in 8..VERSION_1.len() * 8 {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        if let Ok(progress) = Progress::decode(&bytes) {
            assert_eq!(Progress::decode(&encode(&progress)).as_ref(), Ok(&progress));
            use_up(progress, &mut random);
            accepted += 1;
        }
    }
    assert!((1..VERSION_1.len() * 8 - 8).contains(&accepted));
}
