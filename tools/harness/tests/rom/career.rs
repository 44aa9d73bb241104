//! An old team's way into the Frontier, and what makes the career the player's own.

use cable::stand_in::{GameBoy, Recording};
use dex::{Move, Species};
use harness::{
    Gba, Keys,
    saves::{
        boxes_of, converted, member_id, migrant, own_save, saved_progress, specialist, stocked, tap,
    },
};
use pokemon::Language;
use rules::{Progress, shop::Lesson};

use crate::{bot, migration::six};

fn young_team() -> Gba {
    let party = Recording::ALL.map(Recording::party).into_iter();
    let young = party
        .flat_map(|it| converted(&it, Language::English))
        .filter(|it| it.level() < 25 && !it.is_egg());
    let mut pokemon: Vec<_> = young.collect();
    pokemon.sort_by_key(|it| it.species().national());
    pokemon.dedup_by_key(|it| it.species());
    assert!(pokemon.len() >= 3);
    Gba::boot_with_save(&own_save(&pokemon, &Progress::default()))
}

#[test]
fn a_first_migration_gives_a_name_points_and_a_team() {
    let mut gba = Gba::boot();
    gba.plug(GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "migrated");
    gba.press_until_screen(Keys::B, "menu");
    let trainer = converted(&six(), Language::English)[0]
        .trainer_name()
        .to_string();
    for _ in 0..2 {
        gba.open("Records");
        gba.wait_for_text(&format!(
            "{trainer} · {} Battle Points",
            Progress::WELCOME_POINTS
        ));
        gba.press_until_screen(Keys::B, "menu");
        gba.open("Dome");
        gba.press_until_text(Keys::A, "CINDER");
        assert_eq!(gba.screen(), "team");
        gba.power_cycle();
    }
}

#[test]
fn a_young_team_is_offered_even_and_warned_without_it() {
    let mut gba = young_team();
    gba.open("Dome");
    gba.wait_for_text("Rule Even");
    tap(
        &mut gba,
        &[
            Keys::NONE,
            Keys::DOWN,
            Keys::DOWN,
            Keys::RIGHT,
            Keys::UP,
            Keys::UP,
            Keys::A,
        ],
    );
    assert!(gba.shows("Single, Level 50") && !gba.shows("Lv 50"));
    tap(&mut gba, &[Keys::A]);
    assert!(gba.shows("badly outmatched"));
    gba.screenshot().assert_matches("outmatched");
    gba.press(Keys::A);
    gba.press_until_text(Keys::START, "Single, Even");
}

#[test]
fn a_named_team_and_a_new_name_outlast_the_power() {
    let mut gba = Gba::boot_with_save(&stocked(6));
    gba.open("Records");
    tap(&mut gba, &[Keys::NONE, Keys::START]);
    gba.press_times(Keys::B, 4);
    tap(&mut gba, &[Keys::A, Keys::START]);
    gba.press_until_screen(Keys::B, "menu");
    gba.open("Battle");
    gba.press_until_screen(Keys::A, "team");
    tap(
        &mut gba,
        &[
            Keys::NONE,
            Keys::RIGHT,
            Keys::A,
            Keys::NONE,
            Keys::UP,
            Keys::A,
            Keys::START,
        ],
    );
    let progress = saved_progress(&mut gba);
    assert!(progress.name.ends_with('A'), "{}", progress.name);
    assert_eq!(progress.teams[0].name, "Team 1");

    gba.power_cycle();
    gba.open("Battle");
    gba.press_until_screen(Keys::A, "team");
    tap(
        &mut gba,
        &[
            Keys::NONE,
            Keys::RIGHT,
            Keys::A,
            Keys::NONE,
            Keys::DOWN,
            Keys::DOWN,
        ],
    );
    assert!(gba.shows("A team that you kept"));
    tap(&mut gba, &[Keys::START, Keys::DOWN, Keys::A]);
    assert_eq!(saved_progress(&mut gba).teams, []);
}

#[test]
fn every_lesson_is_lent_and_the_record_stays() {
    let onix = migrant(Species::Onix, "ROCKY", 0, false);
    let save = own_save(&[onix], &Progress::default());
    let mut gba = Gba::boot_with_save(&save);
    gba.open("Shop");
    tap(&mut gba, &[Keys::NONE, Keys::A]);
    for _ in Lesson::ALL {
        tap(
            &mut gba,
            &[Keys::UP, Keys::A, Keys::DOWN, Keys::A, Keys::DOWN, Keys::A],
        );
    }
    assert!(gba.shows("Form Steelix Loan"));
    gba.screenshot().assert_matches("lessons");
    gba.press_until_screen(Keys::B, "menu");
    let training = saved_progress(&mut gba).loans.training(member_id(&onix));
    assert!(
        Lesson::ALL.into_iter().all(|lesson| training.uses(lesson)),
        "{training:?}"
    );
    assert!(boxes_of(&gba.flash()) == boxes_of(&save));
    gba.open("Battle");
    gba.press_until_text(Keys::A, "Orders for Steelix?");
}

#[test]
fn a_battle_can_be_read() {
    let moves = [Move::MeanLook, Move::Smokescreen, Move::Tackle, Move::Rest];
    let save = own_save(
        &[specialist(Species::Jolteon, "ZAP", moves)],
        &Progress::default(),
    );
    let mut gba = Gba::boot_with_save(&save);
    gba.open("Battle");
    gba.press_until_screen(Keys::A, "battle");
    bot::await_first_turn(&mut gba);
    tap(&mut gba, &[Keys::A, Keys::RIGHT]);
    assert!(gba.shows(&narration::explain::move_(Move::Smokescreen)));
    gba.screenshot().assert_matches("move-help");
    tap(&mut gba, &[Keys::LEFT, Keys::A]);
    gba.wait_for_text("Turn 2");
    let used = gba.texts().into_iter().find_map(|it| {
        Some(
            it.strip_prefix("Foe ")?
                .split_once(" uses ")?
                .1
                .replace('!', ""),
        )
    });
    tap(&mut gba, &[Keys::NONE, Keys::SELECT]);
    assert!(gba.screen() == "battle log" && gba.shows("ZAP uses Mean Look!"));
    tap(&mut gba, &[Keys::B, Keys::DOWN, Keys::A, Keys::RIGHT]);
    assert!(gba.shows("scape"), "{:?}", gba.texts());
    gba.forget_text();
    tap(&mut gba, &[Keys::DOWN]);
    assert!(gba.shows(&used.unwrap_or("Item Not seen".into())) && gba.shows("Not seen"));
}

#[test]
fn the_partner_who_is_chosen_comes_along() {
    let mut gba = Gba::boot();
    gba.open("Arcade");
    tap(&mut gba, &[Keys::NONE, Keys::DOWN, Keys::LEFT, Keys::UP]);
    gba.press_until_screen(Keys::A, "arcade partner");
    tap(&mut gba, &[Keys::NONE, Keys::UP]);
    let [.., trainer, first, second] = gba.texts()[..] else {
        panic!()
    };
    let name = trainer.rsplit(' ').next().unwrap();
    let wanted = [format!("You and {name}"), first.into(), second.into()];
    gba.press_until_screen(Keys::A, "arcade matchup");
    gba.run(20);
    assert!(wanted.iter().all(|text| gba.shows(text)), "{wanted:?}");
}
