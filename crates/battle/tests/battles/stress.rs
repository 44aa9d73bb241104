//! Random battles must end, without a panic or an overflow, and their events must tell the truth.
//!
//! `STRESS_BATTLES=1000000 cargo test -p frontier-battle stress -- --nocapture` is the full run.

use std::array::from_fn;

use battle::cpu::{self, Skill};
use battle::{
    Battle, Boost, Choice, Event, Format, Log, Outcome, Request, Seat, SeededDice, Side, Status,
    Switch, TURN_LIMIT,
};

use crate::random::Random;

const BATTLES_IN_CI: u64 = 20_000;
/// A turn has four actions, and no more replacements or late effects than there are Pokémon.
const MOST_STEPS_IN_A_TURN: u32 = 32;
/// What a screen must have room for.
const MOST_EVENTS_IN_A_STEP: u32 = 64;

/// What a screen would show of one seat, going by events alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Shown {
    member: u8,
    hp: u16,
    status: Option<Status>,
    stages: [i8; 7],
    is_hiding: bool,
}

#[derive(Default)]
struct Screen {
    seats: [Shown; 4],
    is_occupied: [bool; 4],
    events: u32,
}

impl Log for Screen {
    fn event(&mut self, event: Event) {
        self.events += 1;
        let seats = &mut self.seats;
        match event {
            Event::SentOut {
                who,
                member,
                hp,
                status,
                how,
                ..
            } => {
                let stages = if how == Switch::BatonPass {
                    seats[who as usize].stages
                } else {
                    [0; 7]
                };
                seats[who as usize] = Shown {
                    member,
                    hp,
                    status,
                    stages,
                    is_hiding: false,
                };
                self.is_occupied[who as usize] = true;
            }
            Event::Fainted { who } | Event::Withdrew { who, .. } => {
                assert!(
                    std::mem::take(&mut self.is_occupied[who as usize]),
                    "{who:?} left twice"
                );
            }
            Event::Hit { who, hp, .. }
            | Event::Hurt { who, hp, .. }
            | Event::Healed { who, hp, .. } => {
                seats[who as usize].hp = hp;
            }
            Event::StatusGiven { who, status, .. } => seats[who as usize].status = Some(status),
            Event::StatusCured { who, .. } => seats[who as usize].status = None,
            Event::StageChanged { who, stat, by, .. } => {
                seats[who as usize].stages[stat as usize] += by
            }
            Event::StagesReset => seats.iter_mut().for_each(|seat| seat.stages = [0; 7]),
            Event::StagesRestored { who } => {
                seats[who as usize].stages = seats[who as usize].stages.map(|stage| stage.max(0));
            }
            Event::StagesCopied { who, from }
            | Event::Transformed {
                who, into: from, ..
            } => {
                seats[who as usize].stages = seats[from as usize].stages;
            }
            Event::Hid { who, .. } => seats[who as usize].is_hiding = true,
            Event::Reappeared { who } => seats[who as usize].is_hiding = false,
            _ => {}
        }
    }
}

impl Screen {
    fn assert_shows(&mut self, battle: &Battle) {
        assert!(std::mem::take(&mut self.events) <= MOST_EVENTS_IN_A_STEP);
        for seat in Seat::ALL {
            let truth = battle.fighter(seat).map(|fighter| {
                let member = &battle.party(seat.side())[usize::from(fighter.member)];
                assert!((1..=fighter.max_hp()).contains(&fighter.hp), "{fighter:?}");
                assert_eq!((member.hp, member.status), (fighter.hp, fighter.status));
                Shown {
                    member: fighter.member,
                    hp: fighter.hp,
                    status: fighter.status,
                    stages: Boost::ALL.map(|stat| fighter.stage(stat)),
                    is_hiding: fighter.hiding().is_some(),
                }
            });
            assert_eq!(
                self.is_occupied[seat as usize].then_some(self.seats[seat as usize]),
                truth,
                "{seat:?}"
            );
        }
    }
}

/// Throws choices of every kind at the battle, legal or not, until it takes one.
fn choose_blindly(battle: &mut Battle, seat: Seat, random: &mut Random) {
    let is_taken = (0..10_000).any(|_| {
        let choice = match random.below(12) {
            0 => Choice::Struggle,
            1 | 2 => Choice::Switch(random.below(7) as u8),
            _ => Choice::Move {
                slot: random.below(5) as u8,
                target: Some(random.pick(&Seat::ALL)).filter(|_| !random.one_in(8)),
            },
        };
        battle.choose(seat, choice).is_ok()
    });
    assert!(is_taken, "{seat:?} was asked, but no answer is allowed");
}

fn assert_usable_is_what_the_checks_allow(battle: &Battle, seat: Seat) {
    for seat in [seat, seat.ally()] {
        let moves = from_fn(|slot| battle.check_move(seat, slot as u8).is_ok());
        let switches = from_fn(|member| battle.check_switch(seat, member as u8).is_ok());
        assert_eq!(battle.usable_moves(seat), moves);
        assert_eq!(battle.usable_switches(seat), switches);
    }
}

/// Names the battle that a failed assertion or a panic came from.
struct Culprit(u64);

impl Drop for Culprit {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the battle with seed {}", self.0);
        }
    }
}

fn play(seed: u64) -> Battle {
    let _culprit = Culprit(seed);
    let (mut random, mut dice, mut screen) =
        (Random::new(seed), SeededDice::new(seed), Screen::default());
    let format = random.pick(&[Format::Single, Format::Double, Format::Multi]);
    let parties = random.parties(format);
    let skill = random
        .one_in(16)
        .then(|| random.pick(&[Skill::Random, Skill::Basic, Skill::Full]));
    let mut battle =
        Battle::start(&random.setup(format, &parties), &mut dice, &mut screen).unwrap();
    let mut steps = 0;
    while !matches!(battle.request(), Request::Over(_)) {
        screen.assert_shows(&battle);
        steps = if battle.request() == Request::Actions {
            0
        } else {
            steps + 1
        };
        assert!(steps <= MOST_STEPS_IN_A_TURN && battle.turn() <= TURN_LIMIT);
        for seat in battle.choosers() {
            assert_usable_is_what_the_checks_allow(&battle, seat);
            match skill {
                Some(skill) => battle
                    .choose(seat, cpu::choose(&battle, seat, skill, &mut dice))
                    .unwrap(),
                None => choose_blindly(&mut battle, seat, &mut random),
            }
        }
        battle.step(&mut dice, &mut screen);
    }
    screen.assert_shows(&battle);
    let is_beaten =
        Side::ALL.map(|side| battle.party(side).iter().all(|member| member.is_fainted()));
    let deserved = match is_beaten {
        [false, true] => Outcome::Won(Side::Player),
        [true, false] => Outcome::Won(Side::Opponent),
        _ => Outcome::Draw,
    };
    assert_eq!(battle.request(), Request::Over(deserved));
    assert!(is_beaten.contains(&true) || battle.turn() == TURN_LIMIT);
    battle
}

#[test]
fn random_battles_end_and_their_events_match_their_state() {
    let battles = std::env::var("STRESS_BATTLES").map_or(BATTLES_IN_CI, |count| {
        count
            .parse()
            .expect("STRESS_BATTLES is a number of battles")
    });
    let (mut turns, mut stalemates) = (0, 0);
    for battle in (0..battles).map(play) {
        turns += u64::from(battle.turn());
        stalemates += u64::from(battle.turn() == TURN_LIMIT);
    }
    println!("{battles} battles, {turns} turns, {stalemates} drawn at the turn limit");
    assert!(
        stalemates <= battles / 1000,
        "{stalemates} battles needed the turn limit to end"
    );
}

#[test]
fn a_seed_always_gives_the_same_battle() {
    assert!((0..50).all(|seed| play(seed) == play(seed)));
}
