//! The random trainer that plays both sides. `showdown/src/trainer.ts` makes the same choices.

use std::hint::select_unpredictable;

use battle::{Battle, Choice, Dice, Format, Log, Request, Seat};

use crate::luck::Luck;

/// A battle that is still going after this many turns is compared no further.
pub const TURN_LIMIT: u32 = 200;

/// Plays the turn that `battle` is asking about, with its replacements.
#[inline(always)]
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

#[inline(always)]
fn choose(battle: &Battle, seat: Seat, luck: Luck) -> Choice {
    if battle.request() != Request::Actions {
        let reserve = pick(luck, "Replacement", seat, battle.usable_switches(seat));
        return Choice::Switch(reserve.expect("a replacement is asked for only if there is one"));
    }
    if luck.below("WillSwitch", seat, 8) == 0
        && let Some(reserve) = pick(luck, "Switch", seat, battle.usable_switches(seat))
    {
        return Choice::Switch(reserve);
    }
    let Some(slot) = pick(luck, "Slot", seat, battle.usable_moves(seat)) else {
        return Choice::Struggle;
    };
    // The engine ignores it if the move takes no aim.
    let target = (battle.format() != Format::Single).then(|| aim(battle, seat, luck));
    Choice::Move { slot, target }
}

#[inline(always)]
fn aim(battle: &Battle, seat: Seat, luck: Luck) -> Seat {
    let stands = |seat| battle.fighter(seat).is_some();
    let [left, right] = seat.side().other().seats();
    let is_right = !stands(left) | stands(right) & (luck.below("Aim", seat, 2) == 1);
    let at_ally = stands(seat.ally()) & (luck.below("AimAtAlly", seat, 8) == 0);
    select_unpredictable(
        at_ally,
        seat.ally(),
        select_unpredictable(is_right, right, left),
    )
}

/// One of the places that are true.
#[inline(always)]
fn pick<const N: usize>(luck: Luck, purpose: &str, who: Seat, allowed: [bool; N]) -> Option<u8> {
    let (mut places, mut count) = ([0; N], 0);
    for (place, is_allowed) in (0..).zip(allowed) {
        places[count] = place;
        count += usize::from(is_allowed);
    }
    (count != 0).then(|| places[luck.below(purpose, who, count)])
}
