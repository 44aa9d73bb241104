//! Each event, picked on a real board and then looked for in the battle.

use dex::{Ability, Build, Move, Nature, Species, Stat, Stats};
use harness::{Gba, Keys};
use rules::{
    Member, MemberId, RENTAL_TEAMS, Team,
    arcade::{Event, Gifts, Impact, Panel},
};

use super::{arrive, assert_no_vblank_missed, open_lobby, paused, resume, view};
use crate::{
    bot,
    saves::{finish_saving, own_save, progress_of, tap},
};

/// Far more than it takes to come across every panel.
const MOST_BOARDS: u64 = 150;

/// Immune to nothing, sturdy enough to see a turn through, and slower than nearly any opponent.
fn snorlax() -> Build {
    let moves = [Move::Return, Move::Earthquake, Move::ShadowBall];
    Build {
        ability: Ability::ThickFat,
        nature: Nature::Brave,
        ivs: Stats([31, 31, 31, 0, 31, 31]),
        evs: Stats([0, 255, 255, 0, 0, 0]),
        ..Build::new(Species::Snorlax, 50, &moves)
    }
}

fn team() -> Team {
    let [latios, metagross, _] = RENTAL_TEAMS[0].members();
    let (id, build) = (MemberId::Rental(u8::MAX), snorlax());
    Team::new(&[Member { id, build }, latios, metagross]).unwrap()
}

/// Plays boards until each of `wanted` has been picked and `observe` has seen it work. That may
/// answer false where the luck of the battle hid the effect, as when Snorlax fell first.
fn observe_each(mut wanted: Vec<Panel>, observe: fn(&mut Gba, Panel, Gifts) -> bool) {
    for seed in 0..MOST_BOARDS {
        // Battles 2 and 3 of the seventh challenge allow every event between them.
        let progress = paused(team(), 43 + seed as u16 % 2, seed);
        let gifts = progress.paused_challenge().unwrap().gifts();
        let mut gba = Gba::boot_with_save(&own_save(&[], &progress));
        open_lobby(&mut gba);
        gba.run(seed as u32);
        resume(&mut gba);
        gba.press(Keys::A);
        view::await_spin(&mut gba);
        let Some(place) = view::panels(&gba).iter().position(|it| wanted.contains(it)) else {
            continue;
        };
        let panel = view::stop_at(&mut gba, place);
        arrive(&mut gba, "arcade result");
        assert!(gba.shows(panel.event.name()));
        if observe(&mut gba, panel, gifts) {
            wanted.retain(|&other| other != panel);
        }
        assert_no_vblank_missed(&gba);
        if wanted.is_empty() {
            return;
        }
    }
    panic!("never seen to take effect: {wanted:?}");
}

fn panels(impact: Impact, events: &[Event]) -> Vec<Panel> {
    events
        .iter()
        .map(|&event| Panel { impact, event })
        .collect()
}

fn begin_battle(gba: &mut Gba) {
    gba.press(Keys::A);
    bot::await_first_turn(gba);
}

/// What the battle's party screen says.
fn party_screen(gba: &mut Gba) -> Vec<String> {
    tap(gba, &[Keys::RIGHT, Keys::A]);
    assert_eq!(gba.screen(), "party");
    let texts = gba.texts().into_iter().map(String::from).collect();
    tap(gba, &[Keys::B, Keys::LEFT]);
    texts
}

/// Attacks, and returns all that is said until the battle next asks something.
fn play_turn(gba: &mut Gba) -> Vec<String> {
    tap(gba, &[Keys::A]);
    let start = gba.log().len();
    gba.press(Keys::A);
    let asked = |gba: &mut Gba| {
        gba.log()[start..]
            .iter()
            .any(|it| it.text.starts_with("ask "))
    };
    gba.wait_until("the end of the turn", asked);
    let lines = gba.log()[start..].iter();
    lines.map(|line| line.text.replace('\n', " ")).collect()
}

fn suffers(gba: &mut Gba, cause: &str) -> bool {
    let hurt = |line: &String| line.starts_with("text Snorlax") && line.contains(cause);
    play_turn(gba).iter().any(hurt)
}

/// `None` unless both sides moved.
fn snorlax_moves_first(gba: &mut Gba) -> Option<bool> {
    let turn = play_turn(gba);
    let uses: Vec<_> = turn.iter().filter(|it| it.contains(" uses ")).collect();
    (uses.len() == 2).then(|| uses[0].starts_with("text Snorlax"))
}

#[test]
fn panels_on_the_player_take_effect() {
    let wanted = panels(Impact::Player, Impact::Player.events());
    observe_each(wanted, |gba, Panel { event, .. }, gifts| {
        if event == Event::Poison {
            assert!(gba.shows("Snorlax is poisoned Latios is poisoned"));
            assert!(gba.shows("Metagross is immune: Steel type"));
        }
        begin_battle(gba);
        let full = snorlax().stat(Stat::Hp);
        let (text, times) = match event {
            Event::LowerHp => (format!("{}/{full}", full - full / 5), 1),
            Event::Poison => ("PSN".into(), 2),
            Event::Paralyze => ("PAR".into(), 3),
            Event::Burn => ("BRN".into(), 3),
            Event::Sleep => ("SLP".into(), 1),
            Event::Freeze => ("FRZ".into(), 1),
            Event::GiveBerry => (gifts.berry.name().into(), 1),
            Event::GiveItem => (gifts.item.name().into(), 1),
            _ => ("Lv53".into(), 1),
        };
        let party = party_screen(gba);
        let found = party.iter().filter(|&shown| *shown == text).count();
        assert_eq!(found, times, "{text} in {party:?}");
        match event {
            Event::Poison => suffers(gba, "poison"),
            Event::Burn => suffers(gba, "burn"),
            _ => true,
        }
    });
}

#[test]
fn panels_on_the_opponent_take_effect() {
    let wanted = panels(Impact::Opponent, &[Event::Paralyze, Event::LevelUp]);
    observe_each(wanted, |gba, Panel { event, .. }, _| {
        let anyone_immune = gba.shows("is immune");
        begin_battle(gba);
        let mark = if event == Event::LevelUp {
            "Lv53"
        } else {
            "PAR"
        };
        assert!(anyone_immune || gba.shows(mark), "{event:?}");
        assert!(!party_screen(gba).iter().any(|shown| shown == mark));
        !anyone_immune
    });
}

#[test]
fn panels_on_everyone_take_effect() {
    let wanted = panels(Impact::All, Impact::All.events());
    observe_each(wanted, |gba, Panel { event, .. }, _| {
        if event == Event::Sand {
            assert!(gba.shows("Snorlax hit Latios hit Metagross immune"));
        }
        begin_battle(gba);
        // An opponent's Sand Stream may already have replaced the weather.
        gba.shows(&format!("· {}", event.name()))
            && match event {
                Event::Sand => suffers(gba, "the sand"),
                Event::Hail => suffers(gba, "the hail"),
                Event::TrickRoom => snorlax_moves_first(gba) == Some(true),
                _ => true,
            }
    });
}

#[test]
fn special_panels_take_effect() {
    use Event::{GiveBpBig, GiveBpSmall, NoBattle, NoEvent, Swap};
    let wanted = panels(
        Impact::Special,
        &[Swap, GiveBpSmall, NoBattle, GiveBpBig, NoEvent],
    );
    observe_each(wanted, |gba, Panel { event, .. }, _| match event {
        Swap => {
            begin_battle(gba);
            let turn = play_turn(gba);
            turn.iter().any(|it| it.contains("Foe Snorlax uses"))
        }
        NoBattle => {
            tap(gba, &[Keys::A]);
            assert!(gba.shows("Battle 2 of 7 won") && gba.shows("24 + 0 = 24"));
            true
        }
        NoEvent => {
            begin_battle(gba);
            assert!(gba.texts().contains(&"Turn 1"));
            snorlax_moves_first(gba) == Some(false)
        }
        _ => {
            finish_saving(gba);
            let paid = if event == GiveBpBig { 3 } else { 1 };
            assert_eq!(progress_of(&gba.flash()).battle_points, paid);
            true
        }
    });
}

#[test]
fn cursor_panels_change_the_next_spin() {
    use Event::{Random, SpeedDown, SpeedUp};
    let wanted = panels(Impact::Special, &[SpeedUp, SpeedDown, Random]);
    observe_each(wanted, |gba, Panel { event, .. }, _| {
        gba.press(Keys::A);
        if !bot::play_battle(gba) {
            return false;
        }
        gba.press_until_screen(Keys::A, "arcade board");
        view::await_spin(gba);
        let path = view::follow(gba, 64);
        let in_order = |frames_per_step: usize| {
            let expected = (0..64).map(|frame| (path[0] + frame / frames_per_step) % 16);
            expected.eq(path.iter().copied())
        };
        let expected = [event == SpeedUp, false, event == SpeedDown];
        assert_eq!([2, 4, 8].map(in_order), expected, "{event:?}: {path:?}");
        true
    });
}

#[test]
fn a_gift_outlasts_the_battle_and_nothing_else_does() {
    use Event::{GiveItem, LevelUp, Paralyze};
    let wanted = panels(Impact::Player, &[GiveItem, LevelUp, Paralyze]);
    observe_each(wanted, |gba, Panel { event, .. }, gifts| {
        gba.press(Keys::A);
        if !bot::play_battle(gba) {
            return false;
        }
        arrive(gba, "arcade tally");
        gba.press(Keys::A);
        arrive(gba, "arcade matchup");
        assert!(gba.shows(" Lv 50 Snorlax"));
        let marks = view::board_sprites(gba)
            .iter()
            .filter(|it| it.width == 8)
            .count();
        assert!(event == GiveItem || marks == 0);

        gba.press(Keys::A);
        view::await_spin(gba);
        let spares = |it: &Panel| it.impact == Impact::All || it.impact == Impact::Opponent;
        let Some(place) = view::panels(gba).iter().position(spares) else {
            return false;
        };
        view::stop_at(gba, place);
        arrive(gba, "arcade result");
        begin_battle(gba);
        let party = party_screen(gba);
        assert!(!party.iter().any(|shown| shown == "PAR" || shown == "Lv53"));
        // The gift may have been used up.
        event != GiveItem || marks > 0 && party.iter().any(|shown| shown == gifts.item.name())
    });
}
