//! The random trainer that plays both sides. `showdown/src/trainer.ts` makes the same choices.

use battle::{Battle, Choice, Dice, Log, PARTY_LIMIT, Request, Seat};

use crate::luck::Luck;

/// A battle that is still going after this many turns is compared no further.
pub const TURN_LIMIT: u32 = 200;

/// Plays the turn that `battle` is asking about, with its replacements.
pub fn play_turn(battle: &mut Battle, luck: Luck, dice: &mut impl Dice, log: &mut impl Log) {
    loop {
        for seat in battle.choosers() {
            let choice = choose(battle, seat, luck);
            battle
                .choose(seat, choice)
                .expect("the engine accepts a choice that it offered");
        }
        battle.advance(dice, log);
        if matches!(battle.request(), Request::Actions | Request::Over(_)) {
            return;
        }
    }
}

fn choose(battle: &Battle, seat: Seat, luck: Luck) -> Choice {
    let reserve = |purpose| {
        let can_enter = |member| battle.check_switch(seat, member).is_ok();
        pick::<PARTY_LIMIT>(luck, purpose, seat, can_enter).map(Choice::Switch)
    };
    if battle.request() != Request::Actions {
        return reserve("Replacement").expect("a replacement is asked for only if there is one");
    }
    if luck.below("WillSwitch", seat, 8) == 0
        && let Some(switch) = reserve("Switch")
    {
        return switch;
    }
    let is_usable = |slot| battle.check_move(seat, slot).is_ok();
    let Some(slot) = pick::<4>(luck, "Slot", seat, is_usable) else {
        return Choice::Struggle;
    };
    let targets = battle.targets(seat, slot);
    let target = if targets.contains(seat.ally()) && luck.below("AimAtAlly", seat, 8) == 0 {
        Some(seat.ally())
    } else {
        let foes = seat.side().other().seats();
        pick::<2>(luck, "Aim", seat, |foe| {
            targets.contains(foes[usize::from(foe)])
        })
        .map(|foe| foes[usize::from(foe)])
    };
    Choice::Move { slot, target }
}

/// One of the numbers below `N` that are allowed.
#[inline(always)]
fn pick<const N: usize>(
    luck: Luck,
    purpose: &str,
    who: Seat,
    is_allowed: impl Fn(u8) -> bool,
) -> Option<u8> {
    let (mut allowed, mut count) = ([0; N], 0);
    for number in 0..N as u8 {
        allowed[count] = number;
        count += usize::from(is_allowed(number));
    }
    (count != 0).then(|| allowed[luck.below(purpose, who, count)])
}
