//! The Dome's ranking, seeding, match scores and selection.

use std::collections::BTreeMap;

use dex::{Build, Move, Species::*};
use rules::{
    Medal, Trainer,
    dome::{self, Bracket, Contender, Decision, Entrant, Scale, Tournament, tucker_team},
    seeded,
};

use crate::{plain, team_x, team_y};

/// The four teams of the examples: Silver, Gold, X and Y.
fn teams() -> [[Build; 3]; 4] {
    let [silver, gold] = [Medal::Silver, Medal::Gold].map(|medal| tucker_team(medal, 50));
    [silver, gold, team_x(), team_y()]
}

fn contender(team: [Build; 3]) -> Contender {
    Contender::new(&Entrant::Player, &team)
}

fn trainer(number: u16) -> Entrant {
    let Entrant::Trainer { sets, .. } = *Tournament::exhibition(0, &mut seeded(0)).entrant(1)
    else {
        panic!("an exhibition has only trainers");
    };
    let trainer = Trainer::numbered(number).unwrap();
    Entrant::Trainer { trainer, sets }
}

/// Ranks 1500 at level 60, and one more for every four levels.
fn ranked(entrant: Entrant, ranking: u16) -> Contender {
    let level = (60 + 4 * (i32::from(ranking) - 1500)) as u8;
    let team = [Gengar, Heracross, Huntail].map(|species| plain(species, level));
    let contender = Contender::new(&entrant, &team);
    assert_eq!(dome::ranking(&contender), ranking);
    contender
}

#[test]
fn d1_ranking() {
    let [silver, gold, x, y] = teams();
    let y_at = |levels: [u8; 3]| {
        std::array::from_fn(|at| Build {
            level: levels[at],
            ..y[at]
        })
    };
    for (team, ranking) in [
        (silver, 1681),
        (gold, 1747),
        (x, 1213),
        (y, 1572),
        (y_at([100; 3]), 1585),
        (y_at([30, 47, 12]), 1571),
        ([silver[0], silver[1], x[0]], 1650),
    ] {
        assert_eq!(dome::ranking(&contender(team)), ranking);
    }
}

#[test]
fn d2_ties() {
    let mut field = [ranked(trainer(0), 1490); 16];
    field[..5].copy_from_slice(&[
        ranked(trainer(99), 1499),
        ranked(trainer(12), 1500),
        ranked(Entrant::Player, 1500),
        ranked(trainer(87), 1500),
        ranked(trainer(3), 1501),
    ]);
    assert_eq!(dome::seeding(&field)[..5], [4, 2, 3, 1, 0]);
}

#[test]
fn d3_seeding_when_tucker_takes_part() {
    let tucker = Entrant::Tucker {
        team: Medal::Silver,
        genders: [0; 3],
    };
    let seeds = [1, 4, 4, 5, 5, 8, 8, 9, 9, 12, 12, 13, 13, 16, 16];
    for (place, seed) in seeds.into_iter().enumerate() {
        let field = std::array::from_fn(|at| {
            let entrant = match at {
                15 => tucker,
                _ if at == place => Entrant::Player,
                _ => trainer(at as u16),
            };
            ranked(entrant, 1508 - at as u16)
        });
        let places = dome::seeding(&field);
        assert_eq!((places[1], places[seed - 1]), (15, place as u8));
    }
}

#[test]
fn d4_the_bracket_when_the_higher_seed_always_wins() {
    let mut bracket = Bracket::UNPLAYED;
    for number in 0..dome::MATCHES {
        let [upper, lower] = bracket.0[number].seeds;
        bracket.decide(number, upper.min(lower), Decision::Ace);
    }
    #[rustfmt::skip]
    assert_eq!(bracket.0.map(|played| played.seeds), [
        [1, 9], [13, 5], [8, 16], [12, 4], [3, 11], [15, 7], [6, 14], [10, 2],
        [1, 5], [8, 4], [3, 7], [6, 2], [1, 4], [3, 2], [1, 2],
    ]);
    assert_eq!(bracket.champion(), Some(1));
    let exits = [1, 2, 3, 5, 9].map(|seed| bracket.out_in(seed));
    assert_eq!(exits, [None, Some(3), Some(2), Some(1), Some(0)]);
}

#[test]
fn d7_cpu_against_cpu() {
    let [silver, _, x, y] = teams().map(contender);
    for (own, seed, rival, rival_seed, matchup, base, total, wins) in [
        (y, 4, x, 12, [44, -20, 8], 156, 191, 0),
        (x, 12, y, 4, [52, 16, 60], 120, 259, 1024),
        (silver, 3, y, 11, [36, 60, 64], 166, 328, 1024),
        (y, 11, silver, 3, [56, 4, 4], 156, 230, 0),
        (y, 4, y, 12, [52, 48, 20], 156, 279, 300),
        (y, 12, y, 4, [52, 48, 20], 156, 287, 724),
    ] {
        let score = dome::score(&own, &rival, seed, 0);
        assert_eq!((score.matchup, score.base), (matchup, base));
        assert_eq!(score.total(), total);
        let won = (0..1024u16).filter(|rolls| {
            let other = dome::score(&rival, &own, rival_seed, (rolls / 32) as u8);
            dome::score(&own, &rival, seed, (rolls % 32) as u8).winner(&other) == seed
        });
        assert_eq!(won.count(), wins);
    }
}

/// Each `(lead, second, percent)` is how often the CPU should bring that pair in that order.
#[track_caller]
fn assert_brings(own: &Contender, player: &Contender, expected: &[(usize, usize, f64)]) {
    let (mut random, mut shares) = (seeded(8), BTreeMap::<_, f64>::new());
    for _ in 0..50_000 {
        let pair = dome::select(own, player, &mut random);
        *shares.entry(pair).or_default() += 0.002;
    }
    for &(lead, second, percent) in expected {
        let share = shares.remove(&[lead, second]).unwrap_or(0.0);
        assert!((share - percent).abs() < 1.0, "{lead} {second}: {share}%");
    }
    assert_eq!(shares, BTreeMap::new());
}

#[test]
fn d8_two_from_three() {
    let [silver, gold, x, y] = teams().map(contender);
    // The percentages are those of the two methods, half each.
    #[rustfmt::skip]
    let cases = [
        (silver, x, [12, 12, 26], [16, 18, 2],
            &[(2, 0, 10.), (2, 1, 10.), (0, 2, 15.), (1, 2, 15.), (1, 0, 20.), (0, 1, 30.)][..]),
        (gold, y, [18, 14, 14], [6, 4, -2], &[(0, 1, 30.), (0, 2, 10.), (1, 0, 45.), (2, 0, 15.)]),
        (y, gold, [14, 22, 10], [18, 2, 2], &[(1, 0, 35.), (0, 1, 40.), (0, 2, 10.), (2, 0, 15.)]),
        (x, silver, [20, 8, 22], [10, 6, 4], &[(2, 0, 20.), (0, 2, 30.), (0, 1, 20.), (1, 0, 30.)]),
    ];
    for (own, player, offensive, defensive, brings) in cases {
        assert_eq!(dome::matchup(&own, &player, Scale::Offensive), offensive);
        assert_eq!(dome::matchup(&own, &player, Scale::Defensive), defensive);
        assert_brings(&own, &player, brings);
    }
}

#[test]
fn equal_scores_fall_back_on_the_other_method_and_then_on_chance() {
    let player = contender([Eevee, Rattata, Ditto].map(|species| plain(species, 50)));
    let knowing = |moves: [&[Move]; 3]| contender(moves.map(|known| Build::new(Eevee, 50, known)));
    // Neutral hits are all worth 0 defensively, so the offensive method always decides.
    let (one, two) = (&[Move::Tackle][..], &[Move::Tackle, Move::Ember][..]);
    assert_brings(
        &knowing([two, one, two]),
        &player,
        &[(0, 2, 50.), (2, 0, 50.)],
    );
    let any = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].map(|(a, b)| (a, b, 100. / 6.));
    assert_brings(&knowing([one; 3]), &player, &any);
}

#[test]
fn the_deciding_move_is_the_best_against_the_loser_and_then_the_latest() {
    use Move::*;
    let deciding = |moves: &[Move], loser| {
        dome::deciding_move(&[Build::new(Eevee, 50, moves); 3], &[plain(loser, 50); 3]).unwrap()
    };
    assert_eq!(deciding(&[HyperBeam, Ember], Eevee), HyperBeam);
    assert_eq!(deciding(&[HyperBeam, Ember], Gengar), Ember);
    assert_eq!(deciding(&[HyperBeam, Ember], Scizor), Ember);
    assert_eq!(deciding(&[Explosion, HyperBeam], Eevee), HyperBeam);
    assert_eq!(deciding(&[Tackle, Growl], Eevee), Growl);
    assert_eq!(deciding(&[Cut, Flail], Eevee), Flail);
    assert_eq!(deciding(&[Thunderbolt, Surf], Eevee), Thunderbolt);
}
