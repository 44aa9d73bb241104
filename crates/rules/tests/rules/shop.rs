//! Buying and lending.

use dex::{Build, Item, Move, Species};
use rules::{
    MemberId, Progress,
    shop::{self, Goods, Loans, Refusal},
};

use crate::{plain, stored};

const LEFTOVERS: Goods = Goods::Item(Item::Leftovers);

fn owning(goods: &[Goods]) -> Loans {
    let mut progress = Progress::default();
    progress.battle_points = 100;
    for &one in goods {
        shop::buy(&mut progress, one).unwrap();
    }
    progress.loans
}

#[test]
fn a_purchase_is_paid_once_and_a_refusal_costs_nothing() {
    let mut progress = Progress::default();
    progress.battle_points = 7;
    for (goods, result) in [
        (Goods::Item(Item::MasterBall), Err(Refusal::NotSold)),
        (LEFTOVERS, Ok(())),
        (LEFTOVERS, Err(Refusal::AlreadyOwned)),
        (Goods::Move(Move::Surf), Err(Refusal::Short { missing: 2 })),
    ] {
        assert_eq!(shop::buy(&mut progress, goods), result);
    }
    assert_eq!(progress.battle_points, 1);
}

#[test]
fn loans_change_the_copy_and_can_be_taken_back() {
    let member = stored(plain(Species::Starmie, 50));
    let mut loans = owning(&[LEFTOVERS, Goods::Move(Move::Surf), Goods::Move(Move::Ember)]);
    let item = Some(Item::Leftovers);
    loans.lend_item(member.id, item).unwrap();
    loans.lend_move(&member, 1, Some(Move::Surf)).unwrap();
    let taught = Build::new(Species::Starmie, 50, &[Move::Tackle, Move::Surf]);
    assert_eq!(loans.apply(&member), Build { item, ..taught });

    for (lent, refusal) in [
        (Move::Surf, Refusal::AlreadyKnown),
        (Move::Ember, Refusal::CannotLearn),
        (Move::IceBeam, Refusal::NotOwned),
    ] {
        assert_eq!(loans.lend_move(&member, 2, Some(lent)), Err(refusal));
    }
    loans.lend_item(member.id, None).unwrap();
    loans.lend_move(&member, 1, None).unwrap();
    assert_eq!(loans.apply(&member), member.build);
}

#[test]
fn a_lent_move_that_was_since_learnt_is_not_known_twice() {
    let mut loans = owning(&[Goods::Move(Move::Surf)]);
    let before = stored(plain(Species::Starmie, 50));
    loans.lend_move(&before, 1, Some(Move::Surf)).unwrap();
    let edited = stored(Build::new(Species::Starmie, 50, &[Move::Surf]));
    assert_eq!(loans.apply(&edited), edited.build);
}

#[test]
fn the_oldest_borrower_makes_way() {
    let (mut loans, item) = (owning(&[LEFTOVERS]), Some(Item::Leftovers));
    for number in 0..=Loans::BORROWERS as u8 {
        loans.lend_item(MemberId::Rental(number), item).unwrap();
    }
    let held = [0, 1].map(|number| loans.of(MemberId::Rental(number)).item);
    assert_eq!(held, [None, item]);
}
