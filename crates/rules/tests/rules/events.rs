//! What each panel does to a battle, and that the next battle is free of it.

use std::collections::BTreeSet;

use battle::{Entrant, Side, Status, Weather};
use dex::{Ability, Build, Species, Species::*, Stat, Type};
use rules::{
    Mode,
    arcade::{Event, Fight, Impact, Report, Touch, Verdict},
};

use crate::{Visit, open, plain, team_of, win};

fn visit(team: [Build; 3]) -> Visit {
    Visit::new(open(Mode::Single), 42, team_of(&team), 1)
}

/// A team of `lead` and two Pokémon that are immune to nothing.
fn led_by(lead: Build) -> Visit {
    visit([lead, plain(Rattata, 50), plain(Pidgey, 50)])
}

fn own(fight: &Fight) -> Vec<Entrant> {
    fight.setup().unwrap().player.to_vec()
}

fn with(ability: Ability, species: Species) -> Build {
    let build = plain(species, 50);
    Build { ability, ..build }
}

#[test]
fn lower_hp_takes_a_fifth_from_the_whole_party() {
    let team = [Swampert, Shedinja, Blissey].map(|species| plain(species, 50));
    let party = own(&visit(team).land(Impact::Player, Event::LowerHp));
    assert_eq!([0, 1, 2].map(|at| party[at].hp), [140, 1, 264].map(Some));
}

#[test]
fn a8_level_up() {
    for (level, raised, hp, attack) in [
        (50, 53, [175, 185], [130, 138]),
        (98, 100, [334, 341], [250, 256]),
        (100, 100, [341, 341], [256, 256]),
    ] {
        let mut visit = led_by(plain(Swampert, level));
        let fight = visit.land(Impact::Player, Event::LevelUp);
        visit.conclude(&fight, Some(win(1, 0, 0)));
        let (during, afterwards) = (own(&fight)[0], visit.challenge.party()[0]);
        let builds = [afterwards.build, during.build];
        assert_eq!(builds.map(|build| build.level), [level, raised]);
        assert_eq!(builds.map(|build| build.stat(Stat::Hp)), hp);
        assert_eq!(builds.map(|build| build.stat(Stat::Attack)), attack);
        assert_eq!(during.hp, None);
    }
}

#[test]
fn a_status_hits_the_whole_party_but_the_immune() {
    use {Ability::*, Touch::*};
    #[rustfmt::skip]
    let cases = [
        (Event::Poison, Status::Poison, plain(Gengar, 50), ImmuneByType(Type::Poison)),
        (Event::Poison, Status::Poison, plain(Skarmory, 50), ImmuneByType(Type::Steel)),
        (Event::Poison, Status::Poison, with(Immunity, Snorlax), ImmuneByAbility(Immunity)),
        (Event::Paralyze, Status::Paralysis, plain(Swampert, 50), ImmuneByType(Type::Ground)),
        (Event::Paralyze, Status::Paralysis, with(Limber, Persian), ImmuneByAbility(Limber)),
        (Event::Burn, Status::Burn, plain(Houndoom, 50), ImmuneByType(Type::Fire)),
        (Event::Burn, Status::Burn, with(WaterVeil, Wailord), ImmuneByAbility(WaterVeil)),
    ];
    for (event, status, lead, reason) in cases {
        let fight = led_by(lead).land(Impact::Player, event);
        let touches: Vec<_> = fight.touches().map(|(_, touch)| touch).collect();
        let statuses: Vec<_> = own(&fight).iter().map(|it| it.status).collect();
        assert_eq!(touches, [reason, Hit, Hit]);
        assert_eq!(statuses, [None, Some(status), Some(status)]);
        let foes = fight.round.party(Side::Opponent);
        assert!(foes.iter().all(|foe| foe.status.is_none()));
    }
}

#[test]
fn sleep_and_freeze_pick_one_and_never_try_another() {
    for (event, status, immune) in [
        (Event::Sleep, Status::Sleep, with(Ability::Insomnia, Hypno)),
        (Event::Sleep, Status::Sleep, plain(Primeape, 50)),
        (Event::Freeze, Status::Freeze, plain(Lapras, 50)),
        (Event::Freeze, Status::Freeze, plain(Magcargo, 50)),
    ] {
        let mut visit = led_by(immune);
        let outcomes: BTreeSet<Vec<bool>> = (0..60)
            .map(|_| own(&visit.land(Impact::Player, event)))
            .map(|party| party.iter().map(|it| it.status == Some(status)).collect())
            .collect();
        let expected = [[false; 3], [false, true, false], [false, false, true]];
        assert_eq!(outcomes, expected.map(Vec::from).into(), "{event:?}");
    }
}

#[test]
fn the_sleep_counter_is_two_to_five() {
    let mut visit = led_by(plain(Eevee, 50));
    let counters: BTreeSet<u8> = (0..80)
        .flat_map(|_| own(&visit.land(Impact::Player, Event::Sleep)))
        .filter_map(|entrant| entrant.status.map(|_| entrant.sleep_turns))
        .collect();
    assert_eq!(counters, [2, 3, 4, 5].into());
}

#[test]
fn weather_and_trick_room_open_the_battle() {
    for (event, weather) in [
        (Event::Sun, Some(Weather::Sun)),
        (Event::Rain, Some(Weather::Rain)),
        (Event::Sand, Some(Weather::Sand)),
        (Event::Hail, Some(Weather::Hail)),
        (Event::Fog, Some(Weather::Fog)),
        (Event::TrickRoom, None),
    ] {
        let fight = Visit::renting(Mode::Single, 42).land(Impact::All, event);
        let setup = fight.setup().unwrap();
        assert_eq!(setup.weather, weather);
        assert_eq!(setup.trick_room, weather.is_none());
    }
}

#[test]
fn a_multi_panel_reaches_both_trainers_of_a_side() {
    for (impact, side) in [
        (Impact::Player, Side::Player),
        (Impact::Opponent, Side::Opponent),
    ] {
        let fight = Visit::renting(Mode::Multi, 42).land(impact, Event::LevelUp);
        let levels = |side| Vec::from_iter(fight.round.party(side).iter().map(|it| it.build.level));
        assert_eq!(levels(side), [53; 4]);
        assert_eq!(levels(side.other()), [50; 4]);
    }
}

#[test]
fn no_event_outlasts_its_battle() {
    for impact in Impact::ALL {
        for &event in impact.events() {
            let mut visit = Visit::renting(Mode::Double, 42);
            let before = (visit.challenge.party().to_vec(), *visit.challenge.team());
            let fight = visit.land(impact, event);
            visit.conclude(&fight, fight.setup().map(|_| win(1, 0, 0)));
            let next = visit.land(Impact::Special, Event::NoEvent);
            assert_eq!((own(&next), *visit.challenge.team()), before, "{event:?}");
            let setup = next.setup().unwrap();
            assert_eq!((setup.weather, setup.trick_room), (None, false));
        }
    }
}

#[test]
fn gifts_replace_each_other_and_what_is_left_is_carried_on() {
    let mut visit = Visit::renting(Mode::Single, 42);
    let gifts = visit.challenge.gifts();
    let held = |party: &[Entrant]| Vec::from_iter(party.iter().map(|it| it.build.item));
    assert_eq!(held(&visit.challenge.party()), [None; 3]);

    let fight = visit.land(Impact::Player, Event::GiveBerry);
    assert_eq!(held(&own(&fight)), [Some(gifts.berry); 3]);
    let left = [None, Some(gifts.berry), None, None];
    let (items, won) = ([left, [None; 4]], win(1, 0, 0));
    visit.conclude(&fight, Some(Report { items, ..won }));

    let fight = visit.land(Impact::Opponent, Event::GiveItem);
    assert_eq!(held(&own(&fight)), left[..3]);
    assert_eq!(held(fight.setup().unwrap().opponent), [Some(gifts.item); 3]);
    let fight = visit.land(Impact::Player, Event::GiveItem);
    assert_eq!(held(&own(&fight)), [Some(gifts.item); 3]);
}

#[test]
fn after_a_swap_items_stay_with_their_holders() {
    let mut visit = Visit::renting(Mode::Single, 42);
    let (team, berry) = (visit.challenge.party(), Some(visit.challenge.gifts().berry));
    let fight = visit.land(Impact::Special, Event::Swap);
    let setup = fight.setup().unwrap();
    assert_eq!(setup.opponent, &team[..]);
    assert_eq!(setup.player, &fight.round.party(Side::Opponent)[..]);

    let (items, won) = ([[berry; 4], [None, None, berry, None]], win(1, 0, 0));
    visit.conclude(&fight, Some(Report { items, ..won }));
    let party = visit.challenge.party();
    assert_eq!(
        [0, 1, 2].map(|at| party[at].build.item),
        [None, None, berry]
    );
}

#[test]
fn battle_points_from_a_panel_survive_a_loss() {
    for (event, paid) in [(Event::GiveBpSmall, 1), (Event::GiveBpBig, 3)] {
        let mut visit = Visit::renting(Mode::Single, 42);
        let fight = visit.land(Impact::Special, event);
        let verdict = visit.conclude(&fight, Some(Report::default()));
        assert_eq!(verdict, Verdict::Lost);
        assert_eq!(visit.progress.battle_points, paid);
    }
}
