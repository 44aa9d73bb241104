//! The saved form of the player's progress.

use battle::{Outcome, Side};
use dex::{Build, Item, Move, Nature, Species};
use rules::{
    Category, DecodeError, Facility, LevelRule, Medal, Member, MemberId, Mode, NamedTeam, Progress,
    Random, Record, TextSpeed, WesternLanguage,
    arcade::{Event, Impact, Report},
    dome::Tournament,
    seeded,
    shop::{self, Goods, Lesson, Loans, Spread, Training},
};
use tinyrand::Rand;

use crate::{Visit, fifty, open, team_of, team_y, win};

/// Written by the first release. It must never be regenerated: every later release has to read it.
const VERSION_1: &[u8] = include_bytes!("../samples/progress-version-1.bin");
const VERSION_2: &[u8] = include_bytes!("../samples/progress-version-2.bin");
/// What a real game's save has room for.
const PADDING: usize = 1032;

fn encode(progress: &Progress) -> Vec<u8> {
    let mut bytes = [0; Progress::MAX_LEN];
    let used = progress.encode(&mut bytes);
    bytes[..used].to_vec()
}

fn training() -> Training {
    Training {
        spread: Spread::all().nth(3),
        nature: Some(Nature::Timid),
        other_ability: true,
        evolved: Some(Species::Starmie),
    }
}

fn set_every_record(progress: &mut Progress, random: &mut Random) {
    for level_rule in LevelRule::ALL {
        for mode in Mode::ALL {
            let category = Category { mode, level_rule };
            let team = team_of(&team_y()[..mode.team_size()]);
            let mut visit = Visit::new(category, 0, team, 1);
            visit.progress = progress.clone();
            visit.battle(win(1, 0, 0));
            *progress = visit.progress;
            if mode != Mode::Multi {
                win_dome_matches(progress, category, 4, random);
            }
        }
    }
}

fn lend_to_everyone(progress: &mut Progress) {
    let moves: Vec<_> = shop::moves_for(Species::Starmie).take(4).collect();
    shop::buy(progress, Goods::Item(Item::Leftovers)).unwrap();
    for &lent in &moves {
        shop::buy(progress, Goods::Move(lent)).unwrap();
    }
    for lesson in Lesson::ALL {
        shop::buy(progress, Goods::Lesson(lesson)).unwrap();
    }
    let build = Build::new(Species::Staryu, 50, &[Move::Tackle]);
    for personality in 0..Loans::BORROWERS as u32 {
        let id = MemberId::Stored {
            personality,
            ot_id: u32::MAX,
            species: build.species,
        };
        progress
            .loans
            .train(&Member { id, build }, training())
            .unwrap();
        progress.loans.lend_item(id, Some(Item::Leftovers)).unwrap();
        for (slot, &lent) in moves.iter().enumerate() {
            let member = Member { id, build };
            progress.loans.lend_move(&member, slot, Some(lent)).unwrap();
        }
    }
}

fn win_dome_matches(
    progress: &mut Progress,
    category: Category,
    wins: usize,
    random: &mut Random,
) -> Tournament {
    let team = team_of(&team_y());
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
    let mut visit = Visit::new(
        Category {
            mode,
            level_rule: LevelRule::Even,
        },
        42,
        team,
        seed,
    );
    let fight = visit.land(Impact::Special, Event::SpeedUp);
    let (items, won) = ([[Some(Item::LifeOrb); 4]; 2], win(3, 1, 0));
    visit.conclude(&fight, Some(Report { items, ..won }));
    let (mut progress, mut random) = (visit.progress, visit.random);
    visit.challenge.pause(&mut progress);
    set_every_record(&mut progress, &mut random);
    progress.welcome("クリスタルマスターズ");
    let (name, members) = (progress.name.clone(), team_of(&team_y()).ids());
    progress.teams = vec![NamedTeam { name, members }; NamedTeam::MOST];
    win_dome_matches(&mut progress, open(Mode::Double), 3, &mut random).pause(&mut progress);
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
    for (seed, mode) in (0..12).zip(Mode::ALL.into_iter().cycle()) {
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
fn version_1_becomes_version_2_whole() {
    let progress = Progress::decode(VERSION_1).unwrap();
    let migrated = encode(&progress);
    assert_eq!(
        (migrated[0], Progress::decode(&migrated)),
        (2, Ok(progress))
    );
}

#[test]
fn version_2_is_still_read() {
    let progress = Progress::decode(VERSION_2).unwrap();
    assert_eq!(
        (progress.battle_points, progress.symbol),
        (1234, Some(Medal::Gold))
    );
    assert_eq!(progress.options.language, WesternLanguage::German);
    assert_eq!(
        (&progress.name[..], progress.is_welcomed()),
        ("クリスタルマス", true)
    );
    assert_eq!(progress.teams[7].members, progress.last_team);
    for personality in [0, 127] {
        let (ot_id, species) = (u32::MAX, Species::Staryu);
        let id = MemberId::Stored {
            personality,
            ot_id,
            species,
        };
        assert_eq!(progress.loans.training(id), training());
        assert_eq!(progress.loans.of(id).item, Some(Item::Leftovers));
    }
    let even = progress.paused_challenge().unwrap().category();
    assert_eq!((even.mode, even.level_rule), (Mode::Multi, LevelRule::Even));
    assert_eq!(progress.record(Facility::Arcade, even).best, 43);
    assert_eq!(
        progress.best_team(Facility::Arcade, even),
        Some(&team_of(&team_y()[..2]))
    );
    assert_eq!(progress.paused_tournament().unwrap().streak(), 1);
    assert!(progress.last_tournament().is_some());
}

#[test]
fn a_section_from_a_later_release_is_kept() {
    let section = [200, 3, 0, 7, 8, 9];
    let mut progress = Progress::decode(&[VERSION_2, &section].concat()).unwrap();
    progress.battle_points = 5;
    for room in [PADDING, Progress::MAX_LEN] {
        let bytes = progress.encode_within(room).bytes;
        assert!(bytes.windows(6).any(|window| window == section));
        assert_eq!(Progress::decode(&bytes).unwrap().battle_points, 5);
    }
}

#[test]
fn what_does_not_fit_is_named_and_the_rest_comes_back() {
    let mut whole = fullest(Mode::Single, 1);
    whole.teams.truncate(1);
    let fitted = whole.encode_within(PADDING);
    assert_eq!(
        fitted.left_out,
        [
            "the oldest loans",
            "the last bracket",
            "the teams in Records"
        ]
    );
    let kept = Progress::decode(&fitted.bytes).unwrap();
    assert_eq!(kept.paused_challenge(), whole.paused_challenge());
    assert_eq!(kept.paused_tournament(), whole.paused_tournament());
    let (personality, ot_id, species) = (127, u32::MAX, Species::Staryu);
    let newest = MemberId::Stored {
        personality,
        ot_id,
        species,
    };
    assert_eq!(kept.loans.training(newest), training());
    for room in (1..Progress::MAX_LEN).step_by(13) {
        let fitted = whole.encode_within(room);
        assert!(fitted.bytes.len() <= room);
        let is_whole = Progress::decode(&fitted.bytes).unwrap() == whole;
        assert_eq!(is_whole, fitted.left_out.is_empty(), "{room}");
    }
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
    let mut random = seeded(9);
    for (sample, step) in [(VERSION_1, 1), (VERSION_2, 41)] {
        let (bits, mut accepted) = ((8..sample.len() * 8).step_by(step), 0);
        for bit in bits.clone() {
            let mut bytes = sample.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            if let Ok(progress) = Progress::decode(&bytes) {
                assert_eq!(Progress::decode(&encode(&progress)).as_ref(), Ok(&progress));
                use_up(progress, &mut random);
                accepted += 1;
            }
        }
        assert!((1..bits.len()).contains(&accepted));
    }
}
