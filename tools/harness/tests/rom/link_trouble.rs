//! Everything that can go wrong on the cable has its own message, and none reaches the flash.

use std::{cell::RefCell, rc::Rc};

use cable::stand_in::{Action, Fault, GameBoy};
use harness::{Gba, Keys, Pace, saves::converted};
use pokemon::Language;

use crate::migration::{at_guide, in_boxes, six};

/// Transfers from the first preamble byte.
const IN_COUNT: usize = 40;
const IN_RECORDS: usize = 200;
const IN_MAIL: usize = 900;
const PORT_MODE: u32 = 0x0400_0134;

const TWO_COPIES: [Action; 4] = [
    Action::EnterTradeCenter,
    Action::UseConsole,
    Action::Cancel,
    Action::UseConsole,
];

fn assert_next_try_works(gba: &mut Gba) {
    assert_eq!(gba.screen(), "migrate");
    assert!(gba.flash().iter().all(|&byte| byte == 0xFF));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(in_boxes(gba), converted(&six(), Language::English));
}

#[test]
fn trouble_at_the_desk() {
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::new(&six()));
    for (action, message) in [
        (Action::DeclineToSave, "must save before it links"),
        (Action::TryColosseum, "That is the battle desk"),
        (Action::TryTimeCapsule, "That is the Time Capsule"),
    ] {
        game.borrow_mut().play(&[action]);
        gba.wait_for_text(message);
        gba.run(200);
    }
    game.borrow_mut().play(&TWO_COPIES);
    assert_next_try_works(&mut gba);
}

#[test]
fn a_spoiled_transfer_is_named_and_thrown_away() {
    let faulty = |at, fault| GameBoy::visiting(&six()).with_fault(at, fault);
    for (game, message) in [
        (faulty(IN_RECORDS, Fault::PullCable), "The cable came out"),
        (faulty(IN_RECORDS, Fault::LoseByte), "A byte went missing"),
        (
            faulty(IN_RECORDS, Fault::Filler),
            "The Game Boy fell behind",
        ),
        (faulty(IN_COUNT, Fault::Flip(2)), "The transfer was garbled"),
        (
            GameBoy::visiting(&six()).korean(),
            "Korean games cannot link",
        ),
    ] {
        let mut gba = at_guide(Gba::boot());
        let game = gba.plug(game);
        gba.press_until_text(Keys::A, message);
        gba.press_times(Keys::A, 10);
        assert!(gba.shows("off and on"));
        *game.borrow_mut() = GameBoy::new(&six());
        game.borrow_mut().restart();
        game.borrow_mut().play(&TWO_COPIES);
        assert_next_try_works(&mut gba);
    }
}

#[test]
fn a_cable_pulled_in_the_mail_is_reported_and_the_copy_counts() {
    let mut gba = at_guide(Gba::boot());
    gba.plug(GameBoy::visiting(&six()).with_fault(IN_MAIL, Fault::PullCable));
    gba.wait_for_text("Link lost after the party");
    gba.run(600);
    gba.plug(GameBoy::visiting(&six()));
    assert_next_try_works(&mut gba);
}

#[test]
fn a_cable_pulled_in_the_menu_can_be_put_back() {
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "migrated");
    game.borrow_mut().plugged = false;
    game.borrow_mut().play(&[Action::Cancel]);
    gba.press_until_text(Keys::A, "Link lost in the trade menu");
    game.borrow_mut().plugged = true;
    gba.wait_for_text("Walk out to finish");
    game.borrow_mut().play(&[Action::WalkOut]);
    gba.wait_for_text("Visit finished");
}

/// A game that sends `bytes`, and then `rest` for ever.
fn guide_hearing(bytes: &'static [u8], rest: u8) -> Gba {
    let mut gba = at_guide(Gba::boot());
    let mut bytes = bytes.iter().copied();
    gba.plug(move |_, _| bytes.next().unwrap_or(rest));
    gba
}

#[test]
fn a_trade_that_a_damaged_answer_began_is_never_saved() {
    let mut gba = at_guide(Gba::boot());
    gba.stop_drawing();
    let game = Rc::new(RefCell::new(GameBoy::visiting(&six())));
    game.borrow_mut()
        .play(&[Action::Offer(0), Action::Offer(2)]);
    // The second offer looks like a last question, so it gets a no, and so does the real one.
    let (other_end, mut declines, mut last) = (game.clone(), 0, 0);
    gba.plug(move |sent, micros| {
        declines += u32::from(sent == 0x71 && last == 0x01);
        last = sent;
        let damaged = sent == 0x71 && declines == 2;
        other_end
            .borrow_mut()
            .exchange(sent ^ (u8::from(damaged) * 2), micros)
    });
    gba.wait_until("the trade to begin", |_| game.borrow().traded);
    gba.wait_for_text("Switch the Game Boy off");
    gba.run(300);
    assert_eq!(*game.borrow().saved_party(), six());
}

#[test]
fn a_game_that_asked_before_we_listened_is_told_to_ask_again() {
    guide_hearing(&[0x02, 0x02], 0xFF).wait_for_text("friend is not ready");
}

#[test]
fn no_wait_goes_on_without_advice_and_b_ends_it() {
    for (bytes, rest, advice) in [
        (&[][..], 0xFF, "No Game Boy heard yet"),
        (&[], 0x00, "No Game Boy heard yet"),
        (&[0x02], 0xFE, "Still at the desk"),
        (&[0x75, 0x75], 0xFE, "No party has come"),
    ] {
        let mut gba = guide_hearing(bytes, rest);
        gba.wait_for_text(advice);
        gba.press(Keys::B);
        gba.wait_for_screen("menu");
    }
}

#[test]
fn the_port_keeps_its_pace_and_rests_when_no_game_is_there() {
    let mut gba = at_guide(Gba::boot());
    let times = Rc::new(RefCell::new(Vec::new()));
    let (mut game, heard) = (GameBoy::migrating(&six()), times.clone());
    game.play(&[Action::Cancel, Action::WalkOut]);
    gba.plug(move |sent, micros| {
        heard.borrow_mut().push(micros);
        game.exchange(sent, micros)
    });
    gba.press_until_text(Keys::A, "Visit finished");
    let gaps: Vec<u64> = times
        .borrow()
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .collect();
    let (in_blocks, outside): (Vec<u64>, Vec<u64>) = gaps.iter().partition(|&&gap| gap < 5_000);
    assert!(in_blocks.len() > 1_000 && in_blocks.iter().all(|&gap| gap > 1_000));
    assert!(outside.iter().all(|gap| (16_000..20_000).contains(gap)));

    gba.press_until_screen(Keys::B, "menu");
    let transfers = times.borrow().len();
    gba.run(60);
    assert_eq!(times.borrow().len(), transfers);
    assert_eq!(
        gba.read_u16(PORT_MODE) & 0xC0F0,
        0x8000,
        "no line is driven"
    );
    gba.open("Migrate");
    gba.run(60);
    assert!(times.borrow().len() > transfers);
}

/// The newcomers are ranked on the way out, which takes more than a frame.
#[test]
fn leaving_during_a_later_transfer_does_not_hold_the_gauge() {
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "migrated");
    gba.press_until_screen(Keys::A, "migrate");
    game.borrow_mut().play(&Action::SEND_AGAIN);
    gba.wait_for_text("Copying the party");
    gba.run(120);
    gba.press(Keys::B);
    gba.wait_for_screen("menu");
    let pace = Pace::of(&gba);
    assert!(pace.held.is_empty(), "{pace}");
}
