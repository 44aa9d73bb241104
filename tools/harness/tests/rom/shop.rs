//! Buying and lending.

use dex::{Item, Species};
use harness::{Gba, Keys};
use narration::explain;
use rules::{
    Progress,
    shop::{self, Goods, Loan, WARES},
};

use crate::saves::{boxes_of, member_id, migrant, own_save, sample_pokemon, saved_progress, tap};

fn enter(pokemon: &[pokemon::Pk3], battle_points: u16) -> Gba {
    let mut progress = Progress::default();
    progress.welcome("KRIS");
    progress.battle_points = battle_points;
    progress.last_team = [0, 1, 2].map(|place| pokemon.get(place).map(member_id));
    let mut gba = Gba::boot_with_save(&own_save(pokemon, &progress));
    gba.open("Shop");
    gba.run(40);
    gba
}

fn leave_and_save(gba: &mut Gba) -> Progress {
    gba.press_until_screen(Keys::B, "menu");
    saved_progress(gba)
}

const BUY: [Keys; 3] = [Keys::A, Keys::DOWN, Keys::A];

#[test]
fn points_buy_loans_that_outlast_the_power_and_leave_the_record_alone() {
    let pokemon = sample_pokemon(3);
    let mut gba = enter(&pokemon, 20);
    let before = boxes_of(&gba.flash());
    gba.screenshot().assert_matches("shop");
    tap(
        &mut gba,
        &[&[Keys::A, Keys::A, Keys::DOWN][..], &BUY].concat(),
    );
    tap(
        &mut gba,
        &[&[Keys::DOWN, Keys::A, Keys::DOWN][..], &BUY].concat(),
    );
    let taught = shop::moves_for(Species::Typhlosion).next().unwrap();
    gba.wait_for_text(&format!(
        "Item Leftovers Loan Move {} Loan Move Swift",
        taught.name()
    ));
    gba.screenshot().assert_matches("loans");

    let progress = leave_and_save(&mut gba);
    let prices =
        [Goods::Item(Item::Leftovers), Goods::Move(taught)].map(|goods| goods.price().unwrap());
    assert_eq!(progress.battle_points, 20 - prices[0] - prices[1]);
    let loan = Loan {
        item: Some(Item::Leftovers),
        moves: [Some(taught), None, None, None],
    };
    assert_eq!(progress.loans.of(member_id(&pokemon[0])), loan);
    assert_eq!(boxes_of(&gba.flash()), before);

    gba.power_cycle();
    gba.open("Shop");
    gba.wait_for_text("TYPHLOSION 2 on loan");
}

#[test]
fn what_was_bought_is_lent_again_and_taken_back_for_nothing() {
    let pokemon = sample_pokemon(4);
    let mut gba = enter(&pokemon, 6);
    tap(
        &mut gba,
        &[&[Keys::A, Keys::A, Keys::DOWN][..], &BUY].concat(),
    );
    tap(&mut gba, &[Keys::A, Keys::A, Keys::B]);
    tap(
        &mut gba,
        &[Keys::UP, Keys::A, Keys::RIGHT, Keys::RIGHT, Keys::RIGHT],
    );
    tap(&mut gba, &[Keys::A, Keys::A, Keys::DOWN, Keys::A]);
    let loans = leave_and_save(&mut gba).loans;
    let items: Vec<_> = pokemon
        .iter()
        .map(|it| loans.of(member_id(it)).item)
        .collect();
    assert_eq!(items, [None, None, None, Some(Item::Leftovers)]);
}

#[test]
fn nothing_is_bought_by_a_stray_press_or_on_credit() {
    for (points, answer) in [(5, "You need 1 more BP"), (6, "Buy Leftovers for 6 BP?")] {
        let mut gba = enter(&sample_pokemon(1), points);
        let before = gba.flash();
        tap(&mut gba, &[Keys::A, Keys::A, Keys::DOWN, Keys::A]);
        gba.wait_for_text(answer);
        gba.press_times(Keys::A, 10);
        gba.press_until_screen(Keys::B, "menu");
        assert!(gba.flash() == before);
    }
}

#[test]
fn every_ware_is_described_within_its_window() {
    let mut gba = enter(&[migrant(Species::Mewtwo, "WWWWWWWWWW", 0, false)], 9999);
    tap(&mut gba, &[Keys::A, Keys::DOWN, Keys::A]);
    for taught in shop::moves_for(Species::Mewtwo) {
        gba.press(Keys::DOWN);
        gba.wait_for_text(&explain::move_(taught));
    }
    tap(&mut gba, &[Keys::B, Keys::UP, Keys::A]);
    for ware in &WARES {
        gba.press(Keys::DOWN);
        gba.wait_for_text(&explain::item(ware.item));
    }
}
