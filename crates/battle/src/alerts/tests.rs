extern crate std;

use std::vec::Vec;

use dex::{Build, Gender, Move, Species};
use tinyrand::{Rand, Seeded, Wyrand};

use super::*;
use crate::{Cause, Choice, Entrant, Event, Format, Log, Request, SeededDice, Setup, Weather};

#[derive(Debug, Default, PartialEq)]
struct Record(Vec<Event>, Vec<Cause>);

impl Log for Record {
    fn event(&mut self, event: Event) {
        self.0.push(event);
    }

    fn unseen(&mut self, cause: Cause) {
        self.1.push(cause);
    }
}

fn any<T: Copy>(random: &mut Wyrand, of: &[T]) -> T {
    of[random.next_lim_usize(of.len())]
}

/// All share a few moves, so that Baton Pass or Trick meets what it can carry.
fn party(random: &mut Wyrand, moves: &[Move]) -> [Entrant; 3] {
    [(); 3].map(|()| {
        let species = any(random, Species::ALL);
        let ability = any(random, Ability::ALL);
        let species = match ability {
            Ability::Forecast => Species::Castform,
            _ => species,
        };
        Entrant::from(Build {
            ability,
            item: Some(any(random, Item::ALL)),
            gender: any(random, &[Gender::Male, Gender::Female]),
            ..Build::new(species, 50, &[(); 4].map(|()| any(random, moves)))
        })
    })
}

fn with_alerts(battle: &Battle, alerts: Alerts) -> Battle {
    let mut battle = battle.clone();
    battle.fighters.iter_mut().for_each(|it| it.alerts = alerts);
    battle.alerts = alerts;
    battle
}

fn choices(battle: &Battle, seat: Seat) -> Vec<Choice> {
    let targets = Seat::ALL.map(Some);
    let moves = (0..4).flat_map(|slot| targets.map(|target| Choice::Move { slot, target }));
    let all = moves.chain((0..3).map(Choice::Switch));
    all.chain([Choice::Struggle])
        .filter(|&choice| battle.order_for(seat, choice).is_ok())
        .collect()
}

#[test]
fn a_battle_goes_the_same_with_every_alert_raised() {
    use Move::*;
    for seed in 0..20_000 {
        let random = &mut Wyrand::seed(seed);
        let mut moves = [(); 8].map(|()| any(random, Move::ALL));
        moves[0] = any(random, &[BatonPass, Trick, SkillSwap, Transform]);
        moves[1] = any(random, &[Ember, ThunderShock, Attract, Swagger]);
        let (player, opponent) = (party(random, &moves), party(random, &moves));
        let setup = Setup {
            weather: any(random, &[None, Some(Weather::Rain), Some(Weather::Sun)]),
            ..Setup::new(
                any(random, &[Format::Single, Format::Double]),
                &player,
                &opponent,
            )
        };
        let mut battle = Battle::start(&setup, &mut SeededDice::new(seed), &mut |_| ()).unwrap();
        while battle.turn() < 20 && !matches!(battle.request(), Request::Over(_)) {
            for seat in battle.choosers() {
                let wary = with_alerts(&battle, Alerts(u16::MAX));
                let allowed = choices(&battle, seat);
                assert_eq!(allowed, choices(&wary, seat), "seed {seed}");
                battle.choose(seat, any(random, &allowed)).unwrap();
            }
            let mut wary = with_alerts(&battle, Alerts(u16::MAX));
            let luck = random.next_u64();
            let play = |battle: &mut Battle, is_wary: bool| {
                let (mut dice, mut record) = (SeededDice::new(luck), Record::default());
                // A newcomer brings only its own alerts.
                while battle.step(&mut dice, &mut record) {
                    if is_wary {
                        *battle = with_alerts(battle, Alerts(u16::MAX));
                    }
                }
                record
            };
            assert_eq!(
                play(&mut battle, false),
                play(&mut wary, true),
                "seed {seed}"
            );
            let [plain, wary] = [&battle, &wary].map(|it| Battle {
                phase: battle.phase,
                ..with_alerts(it, Alerts::NONE)
            });
            assert_eq!(plain, wary, "seed {seed}");
        }
    }
}
