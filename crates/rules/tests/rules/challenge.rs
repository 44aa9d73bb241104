//! A run of seven Arcade battles: opponents, points, prizes and streaks.

use std::collections::BTreeSet;

use battle::{Side, cpu::Skill};
use dex::{Species::*, Stats};
use rules::{
    Facility, Medal, Mode, Record,
    arcade::{
        Board, Challenge, Event, Foes, Gifts, Impact, Panel, Prize, Report, Spin, Stage, Verdict,
    },
    entry::Ineligible,
};

use crate::{Visit, fifty, open, plain, rentals, team_of, win};

impl Visit {
    fn clear(&mut self) -> Prize {
        loop {
            if let Verdict::Cleared(prize) = self.battle(win(1, 0, 0)) {
                return prize;
            }
        }
    }

    fn start_again(&mut self) {
        let (category, team) = (self.challenge.category(), *self.challenge.team());
        self.challenge =
            Challenge::start(&mut self.progress, category, team, &mut self.random).unwrap();
    }

    fn record(&self) -> [u16; 2] {
        let category = self.challenge.category();
        let Record { current, best, .. } = self.progress.record(Facility::Arcade, category);
        [current, best]
    }
}

#[test]
fn a1_points_for_one_battle() {
    for (turns, fainted, statused, points) in [
        (2, 0, 0, 24),
        (3, 0, 0, 20),
        (4, 1, 0, 18),
        (5, 0, 1, 16),
        (6, 1, 1, 14),
        (7, 2, 0, 12),
        (8, 1, 2, 10),
        (9, 2, 1, 8),
        (12, 0, 3, 8),
        (9, 3, 1, 4),
    ] {
        assert_eq!(win(turns, fainted, statused).award().total(), points);
    }
}

#[test]
fn a2_a_running_total() {
    let mut visit = Visit::renting(Mode::Single, 42);
    let standing = |visit: &Visit| {
        let odds = visit.challenge.odds();
        (visit.challenge.points(), Impact::ALL.map(|at| odds[at]))
    };
    assert_eq!(standing(&visit), (0, [10, 75, 10, 5]));
    visit.battle(win(10, 2, 1));
    assert_eq!(standing(&visit), (8, [25, 40, 30, 5]));
    let skipped = visit.land(Impact::Special, Event::NoBattle);
    assert!(skipped.setup().is_none());
    visit.conclude(&skipped, None);
    assert_eq!(standing(&visit), (8, [25, 40, 30, 5]));
    visit.battle(win(9, 2, 1));
    assert_eq!(standing(&visit), (16, [35, 20, 30, 15]));
    visit.battle(win(3, 0, 0));
    assert_eq!(standing(&visit), (36, [15, 15, 40, 30]));
    assert_eq!(visit.challenge.streak(), 46);
}

#[test]
fn a10_prizes_and_gift_groups() {
    for (mode, prizes, sum) in [
        (Mode::Single, [2, 2, 20, 2, 4, 4, 20, 6, 6], 66),
        (Mode::Double, [2, 2, 2, 2, 4, 4, 5, 6, 6], 33),
        (Mode::Multi, [2, 2, 2, 2, 4, 4, 5, 6, 6], 33),
    ] {
        let mut visit = Visit::renting(mode, 0);
        for (prize, group) in prizes.into_iter().zip([1, 1, 1, 2, 2, 2, 2, 3, 3]) {
            assert_eq!(Gifts::group(visit.challenge.stage()), group);
            assert_eq!(visit.clear().battle_points, prize);
            visit.start_again();
        }
        assert_eq!(visit.progress.battle_points, sum);
        assert_eq!(visit.challenge.streak(), 63);
    }
}

#[test]
fn each_group_has_its_number_of_gifts_and_each_is_explained() {
    let mut random = rules::seeded(1);
    for (streak, items, berries) in [(14, 11, 8), (21, 13, 20), (49, 11, 10)] {
        let draws = (0..500).map(|_| Gifts::draw(Stage::after(streak), &mut random));
        let seen: BTreeSet<_> = draws.flat_map(|it| [it.item, it.berry]).collect();
        let found = seen.iter().filter(|gift| gift.is_berry()).count();
        assert_eq!((seen.len() - found, found), (items, berries));
        assert!(seen.iter().all(|&gift| !Gifts::effect(gift).is_empty()));
    }
}

#[test]
fn opponents_come_from_their_ranges_and_never_twice() {
    #[rustfmt::skip]
    let ranges = [
        [0..=99, 100..=119], [80..=119, 120..=139], [100..=139, 140..=159], [120..=159, 160..=179],
        [140..=179, 180..=199], [160..=199, 200..=219], [180..=219, 220..=239], [200..=299, 200..=299],
    ];
    for (streak, ranges) in (0..).step_by(7).zip(ranges) {
        let mut seen = [BTreeSet::new(), BTreeSet::new()];
        for seed in 0..600 {
            let mut visit = Visit::new(fifty(Mode::Multi), streak, rentals(Mode::Multi), seed);
            let mut met = BTreeSet::from([visit.challenge.partner().unwrap().number()]);
            seen[0].extend(&met);
            for battle in 1..=7 {
                let Foes::Two(pair) = visit.challenge.foes() else {
                    panic!("Multi has two opponents");
                };
                let numbers = pair.map(|trainer| trainer.number());
                seen[battle / 7].extend(numbers);
                met.extend(numbers);
                visit.battle(win(1, 0, 0));
            }
            assert_eq!(met.len(), 15);
        }
        assert_eq!(seen, ranges.map(BTreeSet::from_iter), "streak {streak}");
    }
}

#[test]
fn a_multi_side_shares_no_species_and_starts_without_items() {
    for seed in 0..300 {
        let mut visit = Visit::new(open(Mode::Multi), 49, rentals(Mode::Multi), seed);
        let round = visit.challenge.next_round(&mut visit.random);
        for party in Side::ALL.map(|side| round.party(side)) {
            let species: BTreeSet<_> = party.iter().map(|it| it.build.species).collect();
            assert_eq!(species.len(), 4);
            assert!(party.iter().all(|it| it.build.item.is_none()));
        }
    }
}

#[test]
fn the_level_rules_set_both_sides() {
    for (category, entered, own, cpu) in [
        (fifty(Mode::Single), [100, 50, 12], [50, 50, 12], 50),
        (open(Mode::Single), [5, 59, 12], [5, 59, 12], 60),
        (open(Mode::Single), [5, 83, 12], [5, 83, 12], 83),
    ] {
        let team = [0, 1, 2].map(|at| plain([Eevee, Abra, Onix][at], entered[at]));
        let mut visit = Visit::new(category, 0, team_of(&team), 1);
        let round = visit.challenge.next_round(&mut visit.random);
        let levels = |side| [0, 1, 2].map(|at| round.party(side)[at].build.level);
        assert_eq!(Side::ALL.map(levels), [own, [cpu; 3]]);
    }
}

#[test]
fn dahlia_meets_single_wins_21_and_49_only() {
    for mode in Mode::ALL {
        let meetings: Vec<_> = (0..200)
            .filter_map(|streak| Some((streak + 1, Stage::after(streak).dahlia(mode)?)))
            .collect();
        let single = [(21, Medal::Silver), (49, Medal::Gold)];
        assert_eq!(meetings, &single[..2 * usize::from(mode == Mode::Single)]);
    }
}

#[test]
fn dahlia_shuffles_her_team_and_gives_each_print_once() {
    for (streak, medal, team) in [
        (14, Medal::Silver, [Medicham, Ludicolo, Dusclops]),
        (42, Medal::Gold, [Blaziken, Togetic, Zapdos]),
    ] {
        let mut visit = Visit::renting(Mode::Single, streak);
        for _ in 0..6 {
            visit.battle(win(1, 0, 0));
        }
        let mut orders = BTreeSet::new();
        for _ in 0..80 {
            let round = visit.challenge.next_round(&mut visit.random);
            let builds = [0, 1, 2].map(|at| round.party(Side::Opponent)[at].build);
            assert!(builds.iter().all(|it| it.ivs == Stats([31; 6])));
            assert!(builds.iter().all(|it| team.contains(&it.species)));
            orders.insert(builds.map(|build| build.species));
        }
        assert_eq!(orders.len(), 6);
        assert_eq!(visit.clear().print, Some(medal));
        assert_eq!(visit.clear().print, None);
        assert_eq!(visit.progress.print, Some(medal));
    }
}

#[test]
fn only_a_pause_or_the_prize_keeps_the_streak() {
    let mut visit = Visit::renting(Mode::Single, 7);
    visit.battle(win(1, 0, 0));
    assert_eq!(visit.record(), [0, 8], "as switching off leaves it");

    visit.challenge.clone().pause(&mut visit.progress);
    assert_eq!(visit.record(), [8, 8]);
    let (category, team) = (fifty(Mode::Double), rentals(Mode::Double));
    let second = Challenge::start(&mut visit.progress, category, team, &mut visit.random);
    assert_eq!(second, Err(Ineligible::Paused));
    let resumed = Challenge::resume(&mut visit.progress);
    assert_eq!(resumed.as_ref(), Some(&visit.challenge));
    assert_eq!(visit.record(), [0, 8]);

    visit.clear();
    assert_eq!(visit.record(), [14, 14]);
    let other = visit.progress.record(Facility::Arcade, open(Mode::Single));
    assert_eq!(other, Record::default());

    visit.start_again();
    assert_eq!(visit.battle(Report::default()), Verdict::Lost);
    assert_eq!(visit.record(), [0, 14]);
}

#[test]
fn streaks_and_battle_points_stop_at_9999() {
    let mut visit = Visit::renting(Mode::Single, 9996);
    visit.progress.battle_points = 9998;
    for _ in 0..2 {
        visit.clear();
        assert_eq!(visit.record(), [9999, 9999]);
        assert_eq!(visit.progress.battle_points, 9999);
        visit.start_again();
    }
}

#[test]
fn the_cursor_carries_over_until_the_challenge_ends() {
    let mut visit = Visit::renting(Mode::Single, 42);
    let (impact, event) = (Impact::Special, Event::SpeedDown);
    let Visit {
        challenge,
        progress,
        random,
    } = &mut visit;
    let mut spin = Spin::new(challenge.cursor());
    spin.advance_to(21, random);
    let (round, board) = (
        challenge.next_round(random),
        Board([Panel { impact, event }; 16]),
    );
    challenge.land(round, &board, &spin, progress, random);
    let cursor = challenge.cursor();
    assert_eq!((cursor.panel, cursor.speed.get()), (5, -1));
    visit.clear();
    visit.start_again();
    assert_eq!(visit.challenge.cursor(), Default::default());
}

#[test]
fn skill_rises_with_the_streak_and_dahlia_has_the_best() {
    use Skill::{Basic, Full, Random};
    let skills =
        [0, 7, 14, 21, 28, 700].map(|at| Visit::renting(Mode::Single, at).challenge.skill());
    assert_eq!(skills, [Random, Random, Basic, Basic, Full, Full]);
    let mut visit = Visit::renting(Mode::Single, 14);
    for _ in 0..6 {
        visit.battle(win(1, 0, 0));
    }
    assert_eq!(visit.challenge.skill(), Full);
}
