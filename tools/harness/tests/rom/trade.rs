//! Trades on the cartridge, with the stand-in for the game.

use std::{cell::RefCell, rc::Rc};

use cable::{
    Party,
    stand_in::{Action, GameBoy, Recording},
};
use dex::Species;
use harness::{
    Gba, Keys,
    saves::{converted, migrant, own_save, saved_progress, tap},
    shared_save,
};
use pokemon::{Language, Pk3};

use crate::migration::{in_boxes, six};

type Game = Rc<RefCell<GameBoy>>;

fn kadabra() -> Pk3 {
    migrant(Species::Kadabra, "SPOON", 0, false)
}

fn at_gift_question(boxes: &[Pk3], party: &Party) -> (Gba, Game) {
    let mut gba = Gba::boot_with_save(&own_save(boxes, &Default::default()));
    gba.open("Trade");
    gba.wait_for_text("not been tried on real hardware");
    gba.run(4);
    tap(&mut gba, &[Keys::DOWN, Keys::A]);
    let game = gba.plug(GameBoy::visiting(party));
    gba.wait_for_text("What will you give");
    gba.run(4);
    (gba, game)
}

fn give_the_first(gba: &mut Gba) {
    gba.press_until_screen(Keys::A, "trade preview");
    gba.press_until_screen(Keys::A, "trade");
}

/// The Game Boy's player does as the guide says, up to the game's last question.
fn offer(gba: &mut Gba, game: &Game, slot: u8) {
    game.borrow_mut().play(&Action::SEND_AGAIN);
    gba.wait_for_text("Pick the Pokémon that is to leave");
    game.borrow_mut().play(&[Action::Propose(slot)]);
    gba.wait_for_screen("trade offer");
    gba.run(20);
}

fn accept(gba: &mut Gba) {
    gba.press(Keys::A);
    gba.wait_for_text("Its Pokémon is safe in your boxes");
}

fn species_in(game: &Game) -> Vec<Species> {
    let game = game.borrow();
    let records = game.saved_party().records();
    records
        .flat_map(|it| it.pk2(Language::English).species())
        .collect()
}

#[test]
fn two_trades_in_one_visit_move_each_pokemon_once() {
    for party in [six(), Recording::RedSix.party()] {
        let theirs = converted(&party, Language::English);
        let (mut gba, game) = at_gift_question(&[kadabra()], &party);
        give_the_first(&mut gba);
        assert!(
            gba.log()
                .iter()
                .any(|it| it.text.contains("evolve into Alakazam"))
        );
        offer(&mut gba, &game, 5);
        assert_eq!(in_boxes(&mut gba), [kadabra()]);
        accept(&mut gba);
        assert_eq!(in_boxes(&mut gba), [kadabra(), theirs[5]]);
        game.borrow_mut().play(&[Action::Answer(true)]);
        gba.wait_for_text("The trade is done");
        assert_eq!(in_boxes(&mut gba), [theirs[5]]);

        gba.press_until_text(Keys::A, "What will you give");
        tap(&mut gba, &[Keys::DOWN, Keys::A]);
        offer(&mut gba, &game, 0);
        accept(&mut gba);
        game.borrow_mut().play(&[Action::Answer(true)]);
        gba.wait_for_text("The trade is done");
        assert_eq!(in_boxes(&mut gba), [theirs[0], theirs[5]]);
        use Species::{Alakazam, Kadabra, Magikarp};
        assert!(matches!(
            species_in(&game)[..],
            [.., Kadabra | Alakazam, Magikarp]
        ));
        assert_eq!(saved_progress(&mut gba).trade, None);
    }
}

#[test]
fn a_no_on_either_console_leaves_both_as_they_were() {
    let (mut gba, game) = at_gift_question(&[kadabra()], &six());
    give_the_first(&mut gba);
    offer(&mut gba, &game, 0);
    gba.screenshot().assert_matches("trade-offer");
    gba.press_until_screen(Keys::B, "trade");
    gba.run(200);
    offer(&mut gba, &game, 0);
    accept(&mut gba);
    game.borrow_mut().play(&[Action::Answer(false)]);
    gba.wait_for_text("Nothing was traded");
    assert_eq!(in_boxes(&mut gba), [kadabra()]);
    assert!(*game.borrow().saved_party() == six());
}

#[test]
fn one_that_was_migrated_before_is_not_doubled_nor_lost_to_its_own_twin() {
    let theirs = converted(&six(), Language::English);
    for (boxes, confirms, left) in [
        (vec![kadabra(), theirs[0]], true, vec![theirs[0]]),
        (
            vec![kadabra(), theirs[0]],
            false,
            vec![kadabra(), theirs[0]],
        ),
        (vec![theirs[0]], true, vec![theirs[0]]),
    ] {
        let (mut gba, game) = at_gift_question(&boxes, &six());
        give_the_first(&mut gba);
        offer(&mut gba, &game, 0);
        accept(&mut gba);
        game.borrow_mut().play(&[Action::Answer(confirms)]);
        gba.wait_for_text(if confirms {
            "The trade is done"
        } else {
            "Nothing was traded"
        });
        assert_eq!(in_boxes(&mut gba), left);
    }
}

/// The GBA's power goes once the game has saved, or before it has been asked.
fn cut_off(traded: bool) -> (Gba, Game) {
    let (mut gba, game) = at_gift_question(&[kadabra()], &six());
    give_the_first(&mut gba);
    offer(&mut gba, &game, 0);
    accept(&mut gba);
    if traded {
        game.borrow_mut().play(&[Action::Answer(true)]);
        gba.wait_until("the game's save", |_| *game.borrow().saved_party() != six());
    }
    gba.power_cycle();
    assert_eq!(in_boxes(&mut gba).len(), 2);
    (gba, game)
}

#[test]
fn a_trade_that_was_cut_off_is_settled_at_the_next_visit() {
    let cinder = converted(&six(), Language::English)[0];
    for (traded, news, left) in [
        (true, "The trade is done", cinder),
        (false, "Nothing was traded", kadabra()),
    ] {
        let (mut gba, game) = cut_off(traded);
        gba.open("Trade");
        gba.wait_for_text("SPOON for CINDER was cut off");
        gba.press_until_screen(Keys::A, "trade");
        gba.plug(GameBoy::migrating(game.borrow().saved_party()));
        gba.wait_for_text(news);
        assert_eq!(in_boxes(&mut gba), [left]);
    }
}

#[test]
fn until_then_both_are_locked_and_the_player_may_settle_it() {
    let (mut gba, _) = cut_off(true);
    gba.open("Boxes");
    gba.run(40);
    for _ in 0..2 {
        gba.forget_text();
        tap(&mut gba, &[Keys::A, Keys::UP, Keys::A]);
        assert!(gba.shows("part of a trade that was cut off"));
        tap(&mut gba, &[Keys::A, Keys::RIGHT]);
    }
    gba.press_until_screen(Keys::B, "menu");
    gba.open("Trade");
    gba.run(10);
    gba.screenshot().assert_matches("trade-cut-off");
    tap(&mut gba, &[Keys::DOWN, Keys::A, Keys::DOWN, Keys::A]);
    gba.wait_for_text("The trade is done");
    assert_eq!(
        in_boxes(&mut gba),
        converted(&six(), Language::English)[..1]
    );
}

#[test]
fn one_that_the_old_game_cannot_hold_says_why() {
    let espeon = migrant(Species::Espeon, "ESPEON", 0, false);
    let (mut gba, _) = at_gift_question(&[espeon], &Recording::RedSix.party());
    gba.press_until_text(Keys::A, "Generation 1");
    assert_eq!(gba.screen(), "trade gift");
}

#[shared_saves::test]
fn a_real_games_save_does_not_trade() {
    let mut gba = Gba::boot_with_save(&shared_save("gen3-emerald-en.sav").unwrap());
    gba.open("Trade");
    gba.wait_for_text("Trading needs Frontier Link's own save");
}

#[test]
fn one_that_holds_mail_goes_only_once_the_player_gives_that_up() {
    let (mut gba, game) = at_gift_question(&[kadabra()], &six());
    give_the_first(&mut gba);
    game.borrow_mut().play(&Action::SEND_AGAIN);
    gba.wait_for_text("Pick the Pokémon that is to leave");
    game.borrow_mut().play(&[Action::Offer(1)]);
    gba.wait_for_text("It holds mail");
    gba.press_until(Keys::A, 600, "the game's menu", |_| game.borrow().is_idle());
    assert!(!game.borrow().traded && in_boxes(&mut gba) == [kadabra()]);

    game.borrow_mut().play(&Action::SEND_AGAIN);
    game.borrow_mut()
        .play(&[Action::Wait { frames: 30 }, Action::Offer(1)]);
    gba.forget_text();
    gba.wait_for_text("It holds mail");
    tap(&mut gba, &[Keys::NONE, Keys::DOWN, Keys::A, Keys::A]);
    gba.wait_for_text("Trading");
    gba.wait_for_text("The trade is done");
    assert_eq!(
        in_boxes(&mut gba),
        converted(&six(), Language::English)[1..2]
    );
}
