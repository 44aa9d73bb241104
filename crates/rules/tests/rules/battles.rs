//! The Arcade and the engine together: real battles, and what the Arcade reads from them.

use battle::{
    Battle, Choice, Dice, Entrant, Format, Request, Roll, Rules, Seat, SeededDice, Setup, Side,
    Status, Weather, cpu,
};
use dex::{Build, Item, Move, Species::*};
use rules::{
    Mode,
    arcade::{Event, Impact, Report, Touch, Verdict},
};

use crate::Visit;

/// Rolls this number for accuracy, and the highest for all else, so that nothing lucky happens.
struct Accuracy(u16);

impl Dice for Accuracy {
    fn roll(&mut self, roll: Roll, _: Seat, bound: u16) -> u16 {
        if roll == Roll::Accuracy {
            self.0
        } else {
            bound - 1
        }
    }
}

fn unheard(_: battle::Event) {}

fn holding(item: Option<Item>, build: Build) -> Entrant {
    Build { item, ..build }.into()
}

fn arcade<'a>(player: &'a [Entrant], opponent: &'a [Entrant]) -> Setup<'a> {
    Setup {
        rules: Rules::Arcade,
        ..Setup::new(Format::Single, player, opponent)
    }
}

/// Plays up to `turns`, in which everyone uses their first move and replacements come in order.
fn play(setup: &Setup, turns: u16, dice: &mut dyn Dice) -> Battle {
    let mut battle = Battle::start(setup, dice, &mut unheard).unwrap();
    loop {
        match battle.request() {
            Request::Over(_) => return battle,
            Request::Actions if battle.turn() == turns => return battle,
            _ => {}
        }
        for seat in battle.choosers() {
            let attack = Choice::Move {
                slot: 0,
                target: None,
            };
            let mut choices = [attack].into_iter().chain((0..3).map(Choice::Switch));
            assert!(choices.any(|choice| battle.choose(seat, choice).is_ok()));
        }
        battle.advance(dice, &mut unheard);
    }
}

#[test]
fn a9_accuracy_in_fog() {
    for (attack, own_item, foes_item, percent) in [
        (Move::Pound, None, None, 60),
        (Move::MegaPunch, None, None, 51),
        (Move::Blizzard, None, None, 42),
        (Move::Pound, Some(Item::WideLens), None, 66),
        (Move::Tackle, None, Some(Item::BrightPowder), 51),
    ] {
        let player = [holding(own_item, Build::new(Eevee, 50, &[attack]))];
        let opponent = [holding(foes_item, Build::new(Chansey, 50, &[Move::Splash]))];
        let setup = Setup {
            weather: Some(Weather::Fog),
            ..arcade(&player, &opponent)
        };
        let hits = (0..100).filter(|&roll| {
            let battle = play(&setup, 1, &mut Accuracy(roll));
            let target = &battle.party(Side::Opponent)[0];
            target.hp < target.max_hp()
        });
        assert_eq!(hits.count(), percent, "{attack:?}");
    }
}

#[test]
fn a_report_leaves_out_the_deciding_turn_and_the_status_of_the_fainted() {
    let burned = |hp, attack| Entrant {
        hp,
        status: Some(Status::Burn),
        ..Build::new(Alakazam, 100, &[attack]).into()
    };
    let player = [burned(Some(1), Move::Splash), burned(None, Move::Psychic)];
    let opponent = [Build::new(Magikarp, 5, &[Move::Splash]).into(); 2];
    let battle = play(&arcade(&player, &opponent), 9, &mut Accuracy(0));
    assert_eq!(Report::of(&battle), crate::win(2, 1, 1));
}

#[test]
fn a_stolen_gift_stays_gone_and_a_knocked_off_one_comes_back() {
    let gift = Some(Item::Leftovers);
    for (attack, kept) in [(Move::Thief, [None, gift]), (Move::KnockOff, [gift, None])] {
        let player = [holding(gift, Build::new(Snorlax, 100, &[Move::Return]))];
        let opponent = [Build::new(Electrode, 50, &[attack]).into()];
        let report = Report::of(&play(&arcade(&player, &opponent), 9, &mut Accuracy(0)));
        assert!(report.won);
        assert_eq!(report.items.map(|side| side[0]), kept, "{attack:?}");
    }
}

#[test]
fn a_berry_stolen_after_a_knock_off_stays_gone_once_eaten() {
    let thief = Build::new(Snorlax, 50, &[Move::Thief]);
    let player = [Entrant {
        hp: Some(80),
        ..holding(Some(Item::Leftovers), thief)
    }];
    let knocker = Build::new(Electrode, 50, &[Move::KnockOff]);
    let opponent = [holding(Some(Item::SitrusBerry), knocker)];
    let battle = play(&arcade(&player, &opponent), 1, &mut Accuracy(0));
    assert!(battle.party(Side::Player)[0].hp > 80, "it ate the Berry");
    assert_eq!(Report::of(&battle).items.map(|side| side[0]), [None; 2]);
}

#[test]
fn those_said_to_be_exposed_to_the_weather_are_those_that_it_hurts() {
    for event in [Event::Sand, Event::Hail, Event::Rain] {
        let fight = Visit::renting(Mode::Single, 42).land(Impact::All, event);
        for species in [Eevee, Sudowoodo, Cubone, Mawile, Cacturne, Glalie] {
            let party = [Entrant::from(Build::new(species, 50, &[Move::Splash]))];
            let setup = Setup {
                weather: fight.setup().unwrap().weather,
                ..arcade(&party, &party)
            };
            let battle = play(&setup, 1, &mut Accuracy(0));
            let member = &battle.party(Side::Player)[0];
            let exposed = fight.exposure(&member.build) == Touch::Hit;
            assert_eq!(
                exposed,
                member.hp < member.max_hp(),
                "{event:?} {species:?}"
            );
        }
    }
}

#[test]
fn a_draw_is_not_a_win() {
    let [player, opponent] =
        [Move::Explosion, Move::Splash].map(|known| [Build::new(Voltorb, 50, &[known]).into()]);
    let battle = play(&arcade(&player, &opponent), 9, &mut Accuracy(0));
    assert_eq!(battle.request(), Request::Over(battle::Outcome::Draw));
    assert!(!Report::of(&battle).won);
}

#[test]
fn every_panel_leads_to_a_battle_that_can_be_played_out_in_every_mode() {
    let mut dice = SeededDice::new(1);
    for mode in Mode::ALL {
        for impact in Impact::ALL {
            for &event in impact.events() {
                let mut visit = Visit::renting(mode, 42);
                let (fight, skill) = (visit.land(impact, event), visit.challenge.skill());
                let report = fight.setup().map(|setup| {
                    let mut battle = Battle::start(&setup, &mut dice, &mut unheard).unwrap();
                    while !matches!(battle.request(), Request::Over(_)) {
                        for seat in battle.choosers() {
                            let choice = cpu::choose(&battle, seat, skill, &mut dice);
                            battle.choose(seat, choice).unwrap();
                        }
                        battle.advance(&mut dice, &mut unheard);
                    }
                    Report::of(&battle)
                });
                let lost = visit.conclude(&fight, report) == Verdict::Lost;
                assert_eq!(lost, report.is_some_and(|report| !report.won));
            }
        }
    }
}
