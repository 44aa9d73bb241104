//! How a move's type fares against its target.

use core::hint::select_unpredictable;

use dex::Effectiveness::{Immune, Neutral};
use dex::{Ability, Item, Move, Type};

use super::Attack;
use crate::play::{Play, Tried, require_or};
use crate::rarely::rarely;
use crate::{Effectiveness, Failure, Fighter};

/// The multipliers for the target's two types, in halves, in the order that they are applied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Matchup([u8; 2]);

impl Matchup {
    pub fn effectiveness(self) -> Effectiveness {
        match self.0[0] * self.0[1] {
            ..4 => Effectiveness::Weak,
            4 => Effectiveness::Normal,
            5.. => Effectiveness::Super,
        }
    }

    pub fn apply(self, damage: u32) -> u32 {
        self.0.into_iter().fold(damage, |damage, halves| {
            (damage * u32::from(halves) / 2).max(1)
        })
    }
}

/// Where the cartridge's chart lists a defending type. Halving before doubling can lose a point.
fn place_in_chart(attacking: Type, defending: Type) -> u8 {
    const PLACES: [u8; 18] = [0, 6, 9, 7, 8, 12, 11, 13, 16, 1, 2, 4, 3, 10, 5, 14, 15, 17];
    match (attacking, defending) {
        (Type::Ice, Type::Fire) | (Type::Ghost, Type::Ghost) => u8::MAX,
        _ => PLACES[defending as usize],
    }
}

fn halves(attacking: Type, defending: Type, target: &Fighter) -> u8 {
    let effectiveness = attacking.against(defending);
    let is_exposed = || match defending {
        Type::Ghost => target.volatile.identified,
        Type::Flying => target.holds(Item::IronBall),
        _ => false,
    };
    if rarely(effectiveness == Immune) && is_exposed() {
        Neutral as u8
    } else {
        effectiveness as u8
    }
}

impl Play<'_> {
    /// Fails if the target's types, Levitate or Wonder Guard stop the move.
    pub fn matchup(&self, attack: &Attack) -> Tried<Matchup> {
        if rarely(attack.move_ == Move::Struggle) {
            return Ok(Matchup([Neutral as u8; 2]));
        }
        let (target, type_) = (&self[attack.target], attack.type_);
        let stopped = self.stopped_by_ability(attack.target);
        let levitates =
            rarely(target.ability == Ability::Levitate) && !target.holds(Item::IronBall);
        require_or(!(levitates && type_ == Type::Ground), stopped)?;

        let [a, b] = target.types;
        let first = halves(type_, a, target);
        let second = select_unpredictable(a == b, Neutral as u8, halves(type_, b, target));
        require_or(!rarely(first * second == Immune as u8), Failure::Immune)?;
        let mut matchup = Matchup([first, second]);
        let cancel_out = (first * second == 4) & (first != second);
        if rarely(cancel_out) && place_in_chart(type_, b) < place_in_chart(type_, a) {
            matchup.0.reverse();
        }
        let is_guarded =
            rarely(target.ability == Ability::WonderGuard) && attack.move_.is_damaging();
        require_or(
            !is_guarded || matchup.effectiveness() == Effectiveness::Super,
            stopped,
        )?;
        Ok(matchup)
    }
}
