//! The three CPU skills.

use battle::cpu::{self, Skill};
use battle::{Battle, Choice, Entrant, Format, Request, SeededDice, Setup, Side, Status};
use dex::Move::*;
use dex::{Ability, Item, Move, Nature, Species, Stats};
use rules::{LevelRule, Trainer};

use crate::random::Random;
use crate::scene::{Act::*, *};

/// The winner, if any, with `skills` for the player's side and the opponent's.
fn play(setup: &Setup, skills: [Skill; 2], seed: u64) -> Option<Side> {
    let mut dice = SeededDice::new(seed);
    let mut battle = Battle::start(setup, &mut dice, &mut |_| {}).unwrap();
    loop {
        if let Request::Over(outcome) = battle.request() {
            return outcome.winner();
        }
        for seat in battle.choosers() {
            let choice = cpu::choose(&battle, seat, skills[seat.side() as usize], &mut dice);
            battle.choose(seat, choice).unwrap();
        }
        battle.advance(&mut dice, &mut |_| {});
    }
}

#[derive(Clone, Copy, Debug)]
enum Teams {
    /// Both sides bring the same team of a Frontier trainer.
    Identical,
    /// The teams of two Frontier trainers who are about as strong.
    Frontier,
}

impl Teams {
    fn draw(self, seed: u64) -> [[Entrant; 3]; 2] {
        let mut draws = rules::seeded(seed);
        let number = seed as u16 % Trainer::COUNT;
        let mut team_of = |number| {
            Trainer::numbered(number)
                .unwrap()
                .draw_team(LevelRule::Fifty, 50, &mut draws)
        };
        let teams = match self {
            Self::Identical => [team_of(number); 2],
            Self::Frontier => [number, number ^ 1].map(team_of),
        };
        teams.map(|team| team.map(Entrant::from))
    }
}

/// The percentage of 2,000 mirrored battles that `skill` wins, a draw not being a win. Each pair of
/// teams is played twice, with the skills changing sides.
fn win_rate(format: Format, teams: Teams, skill: Skill, against: Skill) -> f64 {
    let mut wins = 0;
    for seed in 0..1000 {
        let [first, second] = teams.draw(seed);
        let setup = Setup::new(format, &first, &second);
        wins += u32::from(play(&setup, [skill, against], seed) == Some(Side::Player));
        wins += u32::from(play(&setup, [against, skill], seed) == Some(Side::Opponent));
    }
    let rate = f64::from(wins) / 20.0;
    println!("{format:?}, {teams:?}: {skill:?} wins {rate}% against {against:?}");
    rate
}

#[test]
fn full_wins_four_in_five_against_random_and_three_in_five_against_basic() {
    for format in [Format::Single, Format::Double] {
        for teams in [Teams::Identical, Teams::Frontier] {
            assert!(win_rate(format, teams, Skill::Full, Skill::Random) >= 80.0);
            assert!(win_rate(format, teams, Skill::Full, Skill::Basic) >= 60.0);
        }
    }
}

#[test]
fn basic_wins_more_than_it_loses_against_random() {
    assert!(
        win_rate(
            Format::Single,
            Teams::Identical,
            Skill::Basic,
            Skill::Random
        ) > 50.0
    );
}

/// What `skill` chooses for the player's left seat, on each of many seeds.
fn choices(battle: &Battle, skill: Skill) -> Vec<Choice> {
    (0..40)
        .map(|seed| cpu::choose(battle, ME, skill, &mut SeededDice::new(seed)))
        .collect()
}

/// The moves that it ever chooses, in slot order.
fn repertoire(scene: &Scene, skill: Skill) -> Vec<Move> {
    let choices = choices(&scene.battle, skill);
    let is_chosen = |move_| {
        choices.iter().any(
            |choice| matches!(*choice, Choice::Move { slot, .. } if slot == scene.slot(ME, move_)),
        )
    };
    scene
        .fighter(ME)
        .moves
        .iter()
        .flatten()
        .map(|slot| slot.move_)
        .filter(|&move_| is_chosen(move_))
        .collect()
}

#[test]
fn random_uses_every_move_and_basic_only_those_that_do_something() {
    let user = dummy(&[Earthquake, Recover, Toxic, Growl]);
    let scene = Scene::duel(user, mon(Species::Pidgeot, &[]).suffering(Status::Burn));
    assert_eq!(
        repertoire(&scene, Skill::Random),
        [Earthquake, Recover, Toxic, Growl]
    );
    assert_eq!(repertoire(&scene, Skill::Basic), [Growl]);
}

#[test]
fn basic_neither_explodes_at_a_ghost_nor_feeds_water_absorb_nor_identifies_twice() {
    let user = dummy(&[Explosion, Surf, Foresight, Growl]);
    assert_eq!(
        repertoire(
            &Scene::duel(user, mon(Species::Vaporeon, &[]).at_hp(50)),
            Skill::Basic
        ),
        [Explosion, Foresight, Growl]
    );
    let mut scene = Scene::duel(user, mon(Species::Dusclops, &[]));
    assert_eq!(repertoire(&scene, Skill::Basic), [Surf, Foresight, Growl]);
    assert_eq!(
        repertoire(scene.turn(Foresight, Splash), Skill::Basic),
        [Explosion, Surf, Growl]
    );
}

#[test]
fn a_spread_move_is_worth_using_when_only_one_foe_is_immune() {
    let mine = [dummy(&[Earthquake, Pound]), mon(Species::Pidgeot, &[])];
    let scene = Scene::double(
        &mine,
        &[mon(Species::Jolteon, &[]), mon(Species::Weezing, &[])],
    );
    assert_eq!(repertoire(&scene, Skill::Full), [Earthquake]);
}

#[test]
fn full_takes_the_surest_knock_out() {
    let scene = Scene::duel(
        dummy(&[HydroPump, WaterGun, SwordsDance, Spore]),
        dummy(&[]).at_hp(10),
    );
    assert_eq!(repertoire(&scene, Skill::Full), [WaterGun]);
}

#[test]
fn full_sets_up_on_a_harmless_foe_but_not_on_a_deadly_one() {
    let user = mon(Species::Scizor, &[SwordsDance, Cut]);
    assert_eq!(
        repertoire(&Scene::duel(user, mon(Species::Tangela, &[])), Skill::Full),
        [SwordsDance]
    );
    assert_eq!(
        repertoire(
            &Scene::duel(user, mon(Species::Charizard, &[])),
            Skill::Full
        ),
        [Cut]
    );
}

#[test]
fn full_spares_its_ally_and_leaves_before_perish_song_takes_it() {
    let double = Scene::double(
        &[dummy(&[Earthquake, Strength]), mon(Species::Jolteon, &[])],
        &[dummy(&[]); 2],
    );
    assert_eq!(repertoire(&double, Skill::Full), [Strength]);

    let mut single = Scene::single(&[dummy(&[Strength]); 2], &[dummy(&[PerishSong])]);
    single
        .turn(Splash, PerishSong)
        .turn(Splash, Splash)
        .turn(Splash, Splash);
    assert!(
        choices(&single.battle, Skill::Full)
            .iter()
            .all(|&choice| choice == Choice::Switch(1))
    );
}

#[test]
fn the_cpu_learns_an_ability_only_when_it_shows_and_then_remembers_it() {
    let lanturn = mon(Species::Lanturn, &[]).with(Ability::VoltAbsorb);
    let mut scene = Scene::single(&[dummy(&[Thunderbolt, Tackle])], &[lanturn, dummy(&[])]);
    assert_eq!(repertoire(&scene, Skill::Full), [Thunderbolt]);
    scene
        .turn(Thunderbolt, Splash)
        .turn(Splash, SwitchTo(1))
        .turn(Splash, SwitchTo(0));
    assert_eq!(repertoire(&scene, Skill::Full), [Tackle]);
    assert_eq!(repertoire(&scene, Skill::Basic), [Tackle]);
}

#[test]
fn nothing_that_a_player_could_not_know_changes_a_choice() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mine = [(); 3].map(|()| Entrant::from(random.build()));
        let species = random.pick(&[Species::Lanturn, Species::Snorlax, Species::Golem]);
        let [one, other] = [0, 1].map(|variant| {
            let mut lead = random.build();
            (lead.species, lead.gender) = (species, species.gender_ratio().gender(0));
            lead.ability = species.abilities()[variant];
            lead.evs = Stats([variant as u8 * 255; 6]);
            lead.nature = [Nature::Timid, Nature::Brave][variant];
            lead.item = [Some(Item::FocusSash), Some(Item::BrightPowder)][variant];
            let Scene { mut battle, .. } =
                Scene::single(&mine, &[lead.into(), random.build().into()]);
            battle
                .choose(
                    FOE,
                    Choice::Move {
                        slot: variant as u8,
                        target: None,
                    },
                )
                .ok();
            [Skill::Basic, Skill::Full].map(|skill| choices(&battle, skill))
        });
        assert_eq!(one, other, "seed {seed}");
    }
}
