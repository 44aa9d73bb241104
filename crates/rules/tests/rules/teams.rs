//! Entry rules, rentals and the trainers' teams.

use std::collections::BTreeSet;

use dex::{Build, Item, Move, Species::*};
use rules::{
    Facility, LevelRule, MemberId, Mode, RENTAL_TEAMS, Set, Trainer,
    entry::{Ineligible, check_team},
    rental, seeded,
};

use crate::{plain, team_of};

fn trainers() -> impl Iterator<Item = Trainer> {
    (0..).map_while(Trainer::numbered)
}

#[test]
fn a_team_that_cannot_enter_is_told_why() {
    let [eevee, abra, onix] = [Eevee, Abra, Onix].map(|species| plain(species, 100));
    let check = |facility, team: &[Build]| check_team(facility, Mode::Single, &team_of(team));
    for banned in [
        Mewtwo, Mew, Lugia, HoOh, Celebi, Kyogre, Groudon, Rayquaza, Jirachi, Deoxys,
    ] {
        let team = [eevee, abra, plain(banned, 5)];
        assert_eq!(
            check(Facility::Dome, &team),
            Err(Ineligible::Banned(banned))
        );
    }
    for (team, reason) in [
        (&[eevee, abra, eevee][..], Ineligible::SpeciesTwice(Eevee)),
        (&[eevee, abra], Ineligible::TeamSize(Mode::Single)),
        (
            &[eevee, abra, Build::new(Onix, 5, &[])],
            Ineligible::NoMoves(Onix),
        ),
    ] {
        assert_eq!(check(Facility::Arcade, team), Err(reason));
    }
    assert_eq!(check(Facility::Dome, &[eevee, abra, onix]), Ok(()));

    let item = Some(Item::Leftovers);
    let fed = [eevee, abra, onix].map(|build| Build { item, ..build });
    assert_eq!(check(Facility::Arcade, &fed), Ok(()));
    let twice = Ineligible::ItemTwice(Item::Leftovers);
    assert_eq!(check(Facility::Dome, &fed), Err(twice));
}

#[test]
fn at_least_twelve_rental_teams_may_enter_both_facilities() {
    let names: BTreeSet<_> = RENTAL_TEAMS.iter().map(|team| team.name).collect();
    assert!(names.len() >= 12);
    for team in &RENTAL_TEAMS {
        for facility in [Facility::Arcade, Facility::Dome] {
            assert_eq!(check_team(facility, Mode::Single, &team.team()), Ok(()));
        }
        for member in team.members() {
            let MemberId::Rental(number) = member.id else {
                panic!("{} is not a rental", member.build.species.name());
            };
            assert_eq!(rental(number), Some(member));
        }
    }
    assert_eq!(rental(3 * RENTAL_TEAMS.len() as u8), None);
}

#[test]
fn drawn_teams_keep_the_rules() {
    let mut random = seeded(1);
    assert_eq!(trainers().count(), 300);
    for trainer in trainers() {
        for rule in LevelRule::ALL.repeat(10) {
            let team = trainer.draw_team(rule, 50, &mut random);
            let entry = check_team(Facility::Dome, Mode::Single, &team_of(&team));
            assert_eq!(entry, Ok(()), "{trainer}");
            for build in team {
                let set = trainer.pool().find(|set| {
                    let pattern = set.build(50, trainer.iv());
                    let (gender, ability) = (build.gender, build.ability);
                    build
                        == Build {
                            gender,
                            ability,
                            ..pattern
                        }
                });
                assert!(set.unwrap().number() < 850 || rule == LevelRule::Open);
            }
        }
    }
}

#[test]
fn ivs_rise_with_the_trainer_number() {
    let iv = |number| Trainer::numbered(number).unwrap().iv();
    let expected = [3, 6, 9, 12, 15, 18, 21, 31];
    assert_eq!([0, 100, 120, 140, 160, 180, 200, 220].map(iv), expected);
    assert_eq!([99, 119, 139, 159, 179, 199, 219, 299].map(iv), expected);
}

#[test]
fn only_frustration_makes_a_set_unfriendly() {
    let builds = Set::all().map(|set| set.build(50, 0));
    let kinds: BTreeSet<_> = builds
        .map(|it| (it.moves.contains(&Some(Move::Frustration)), it.friendship))
        .collect();
    assert_eq!(kinds, [(false, 255), (true, 0)].into());
}

/// Drawing repeats until a set fits, so a pool with a dead end would hang the game.
#[test]
fn no_draw_can_reach_a_dead_end() {
    let fit = |a: &Set, b: &Set| a.species() != b.species() && a.item() != b.item();
    for trainer in trainers() {
        for limit in [850, Set::COUNT] {
            let pool: Vec<_> = trainer.pool().filter(|set| set.number() < limit).collect();
            for first in &pool {
                let seconds: Vec<_> = pool.iter().filter(|set| fit(first, set)).collect();
                // In Multi, the ally may have taken two of the species that are left.
                let species: BTreeSet<_> = seconds.iter().map(|set| set.species()).collect();
                assert!(species.len() > 2, "{trainer}");
                let has_third = |second: &&Set| seconds.iter().any(|third| fit(second, third));
                assert!(seconds.iter().all(has_third), "{trainer}");
            }
        }
    }
}
