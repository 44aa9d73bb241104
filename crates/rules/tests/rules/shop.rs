//! Buying and lending.

use dex::{Ability, Build, Gender, Item, Move, Nature, Species, Stats};
use rules::{
    MemberId, Progress,
    shop::{self, Goods, Lesson, Loans, Refusal, Spread, Training, WARES},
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

#[test]
fn training_is_paid_for_and_changes_only_the_copy() {
    let member = stored(plain(Species::Onix, 20));
    let training = Training {
        spread: Spread::all().next(),
        nature: Some(Nature::Adamant),
        other_ability: true,
        evolved: Some(Species::Steelix),
    };
    let mut unpaid = owning(&[Goods::Lesson(Lesson::Nature)]);
    assert_eq!(unpaid.train(&member, training), Err(Refusal::NotOwned));
    let mut goods = Lesson::ALL.map(Goods::Lesson).to_vec();
    goods.push(Goods::Move(Move::Crunch));
    let (mut loans, crunch) = (owning(&goods), Some(Move::Crunch));
    assert_eq!(
        loans.lend_move(&member, 1, crunch),
        Err(Refusal::CannotLearn)
    );
    let evolved = Some(Species::Scizor);
    assert_eq!(
        loans.train(
            &member,
            Training {
                evolved,
                ..training
            }
        ),
        Err(Refusal::CannotEvolve)
    );
    loans.train(&member, training).unwrap();
    loans.lend_move(&member, 1, crunch).unwrap();
    let trained = Build {
        ability: Ability::Sturdy,
        nature: Nature::Adamant,
        evs: Stats([252, 252, 6, 0, 0, 0]),
        ..Build::new(Species::Steelix, 20, &[Move::Tackle, Move::Crunch])
    };
    assert_eq!(loans.apply(&member), trained);
    loans.train(&member, Training::default()).unwrap();
    assert_eq!(
        loans.apply(&member),
        member.build,
        "Onix cannot keep Crunch"
    );
}

#[test]
fn every_later_stage_and_every_possible_move_is_offered() {
    use Species::*;
    assert!(shop::evolutions(Poliwag).eq([Poliwhirl, Poliwrath, Politoed]));
    assert!(shop::moves_for(Unown).eq([Move::HiddenPower]));
    assert!(
        Dunsparce
            .possible_moves()
            .all(|known| shop::moves_for(Dunsparce).any(|it| it == known))
    );
    let training = Training {
        evolved: Some(Shedinja),
        ..Training::default()
    };
    let shed = training.apply(plain(Nincada, 20));
    assert_eq!(
        (shed.gender, shed.ability),
        (Gender::Genderless, Ability::WonderGuard)
    );
    let total = |spread: Spread| spread.evs().0.map(u32::from).iter().sum::<u32>();
    assert!(Spread::all().map(total).all(|total| total == 510));
}

#[test]
fn the_welcome_is_given_once_and_fits_out_the_dearest_team() {
    let mut progress = Progress::default();
    assert!(progress.welcome("KRIS") && !progress.welcome("GOLD"));
    assert_eq!(progress.name, "KRIS");
    let dearest = |mut goods: Vec<Goods>, count: usize| {
        goods.sort_by_key(|one| one.price());
        goods.split_off(goods.len() - count)
    };
    let items = dearest(WARES.iter().map(|ware| Goods::Item(ware.item)).collect(), 3);
    let moves = dearest(Move::ALL.iter().copied().map(Goods::Move).collect(), 12);
    for goods in items
        .into_iter()
        .chain(moves)
        .chain(Lesson::ALL.map(Goods::Lesson))
    {
        shop::buy(&mut progress, goods).unwrap();
    }
    assert!(progress.battle_points < 5);
}
