//! The Even rule, the suggested team, partners and the teams behind the records.

use dex::{Build, Item, Move, Species, Species::*};
use rules::{
    Category, Facility, LevelRule, Mode, Progress,
    arcade::{Challenge, Foes, Partner, Verdict},
    suggest::{self, Scout},
};

use crate::{Visit, fifty, plain, rentals, stored, team_of, win};

const EVEN: Category = Category {
    mode: Mode::Single,
    level_rule: LevelRule::Even,
};

#[test]
fn even_raises_and_lowers_and_keeps_its_own_record_and_team() {
    let team = team_of(&[plain(Eevee, 5), plain(Abra, 50), plain(Onix, 100)]);
    let mut visit = Visit::new(EVEN, 0, team, 1);
    let round = visit.challenge.next_round(&mut visit.random);
    for side in battle::Side::ALL {
        assert!(round.party(side).iter().all(|it| it.build.level == 50));
    }
    visit.battle(win(1, 0, 0));
    let best = |category| visit.progress.record(Facility::Arcade, category).best;
    assert_eq!([EVEN, fifty(Mode::Single)].map(best), [1, 0]);

    let mut rival = Visit::new(EVEN, 0, rentals(Mode::Single), 1);
    rival.progress = visit.progress;
    for holder in [team, rentals(Mode::Single)] {
        rival.battle(win(1, 0, 0));
        let kept = rival.progress.best_team(Facility::Arcade, EVEN);
        assert_eq!(kept, Some(&LevelRule::Even.apply(holder)));
    }
}

fn suggested(rule: LevelRule, builds: &[Build]) -> Vec<Species> {
    let mut scout = Scout::new(rule);
    builds
        .iter()
        .for_each(|&build| scout.consider(stored(build)));
    let team = suggest::fill(Some(Facility::Dome), 3, scout.ranking(), |it| it);
    team.builds().map(|build| build.species).collect()
}

#[test]
fn the_suggestion_weighs_stats_moves_coverage_and_the_rule() {
    let builds = [
        Build::new(Mewtwo, 70, &[Move::Psychic]),
        Build::new(Dragonite, 55, &[Move::Leer]),
        Build::new(Vaporeon, 50, &[Move::Surf]),
        Build::new(Vaporeon, 50, &[Move::WaterGun]),
        Build::new(Blastoise, 50, &[Move::Surf]),
        Build::new(Ampharos, 50, &[Move::Thunderbolt]),
        Build::new(Snorlax, 20, &[Move::BodySlam, Move::Earthquake]),
        plain(Pidgey, 50),
    ];
    assert_eq!(
        suggested(LevelRule::Even, &builds)[..2],
        [Vaporeon, Snorlax]
    );
    assert_eq!(
        suggested(LevelRule::Fifty, &builds),
        [Vaporeon, Ampharos, Blastoise]
    );
}

#[test]
fn rentals_make_up_for_those_who_may_not_enter_together() {
    let item = Some(Item::Leftovers);
    let builds = [Snorlax, Pidgey].map(|species| Build {
        item,
        ..plain(species, 50)
    });
    assert_eq!(
        suggested(LevelRule::Even, &builds),
        [Snorlax, Latios, Metagross]
    );
}

#[test]
fn a_low_team_is_offered_even_and_warned_off_the_other_rules() {
    let builds = [Typhlosion, Ampharos, Gyarados].map(|it| Build::new(it, 25, &[Move::Strength]));
    let team = team_of(&builds);
    assert_eq!(suggest::first_rule(&team), LevelRule::Even);
    assert_eq!(
        suggest::first_rule(&rentals(Mode::Single)),
        LevelRule::Fifty
    );
    let warned = LevelRule::ALL.map(|rule| suggest::is_outmatched(&team, rule, 0));
    assert_eq!(warned, [true, true, false]);
    let weak = team_of(&[Magikarp, Cleffa, Caterpie].map(|it| plain(it, 5)));
    assert!(suggest::is_outmatched(&weak, LevelRule::Even, 0));
}

#[test]
fn the_chosen_partner_stays_and_is_never_an_opponent() {
    let (category, team) = (fifty(Mode::Multi), rentals(Mode::Multi));
    for seed in 0..30 {
        let mut visit = Visit::new(category, 0, team, seed);
        let offer = Partner::offer(0, category.level_rule, &team, &mut visit.random);
        let [first, second, chosen] = offer.map(|partner| partner.trainer());
        assert!(first != second && second != chosen && chosen != first);
        let progress = &mut Progress::default();
        visit.challenge =
            Challenge::start_beside(progress, category, team, Some(offer[2]), &mut visit.random)
                .unwrap();
        assert_eq!(
            visit.challenge.party()[2].build.species,
            offer[2].team(50)[0].species
        );
        loop {
            assert!(matches!(visit.challenge.foes(), Foes::Two(foes) if !foes.contains(&chosen)));
            if let Verdict::Cleared(_) = visit.battle(win(1, 0, 0)) {
                break;
            }
        }
    }
}
