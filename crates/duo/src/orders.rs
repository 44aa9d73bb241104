//! Keeps two battles in step. Whenever the battle asks anyone, and once it is over, each console
//! sends its player's choices, if any, with a fingerprint of the battle as it stood.

use alloc::vec::Vec;

use battle::{Battle, Boost, Choice, Dice, Log, Roll, Seat, Side, SideCondition};

use crate::{CRC, Trouble};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orders {
    pub fingerprint: u32,
    /// One for each of the sender's seats that was asked, in order. `None` forfeits.
    pub choices: Option<Vec<Choice>>,
}

impl Orders {
    /// Gives `battle`, which has had our own choices, those of the friend on `their_side`.
    pub fn merge(
        &self,
        theirs: &Self,
        [our_side, their_side]: [Side; 2],
        battle: &mut Battle,
        log: &mut dyn Log,
    ) -> Result<(), Trouble> {
        if self.fingerprint != theirs.fingerprint {
            return Err(Trouble::Mismatch);
        }
        let choices = match (&self.choices, &theirs.choices) {
            (Some(_), Some(choices)) => choices,
            (ours, theirs) => {
                let side = match (ours, theirs) {
                    (None, None) => Side::Player,
                    (None, _) => our_side,
                    _ => their_side,
                };
                battle.forfeit(side, log);
                return Ok(());
            }
        };
        let seats = battle.choosers();
        if seats.count() != choices.len() {
            return Err(Trouble::ImpossibleChoice);
        }
        let chosen = seats
            .zip(choices)
            .try_for_each(|(seat, &choice)| battle.choose(seat, choice));
        chosen.map_err(|_| Trouble::ImpossibleChoice)
    }
}

/// A hash of how the battle stands, and of its luck, from which it takes one roll.
pub fn fingerprint(battle: &Battle, dice: &mut dyn Dice) -> u32 {
    let mut digest = CRC.digest();
    let mut add = |numbers: &[u16]| {
        numbers
            .iter()
            .for_each(|it| digest.update(&it.to_le_bytes()))
    };
    let weather = battle.weather().map_or(0, |weather| weather as u16 + 1);
    add(&[
        dice.roll(Roll::Cpu, Seat::PlayerLeft, u16::MAX),
        battle.turn(),
        weather,
    ]);
    for side in Side::ALL {
        add(&SideCondition::ALL.map(|it| battle.side_condition(side, it).into()));
        for member in battle.party(side) {
            let status = member.status.map_or(0, |status| status as u16 + 1);
            add(&[
                member.hp,
                status,
                member.item.map_or(0, |item| item.index()),
            ]);
            add(&member.stats.0);
            add(&member
                .moves
                .map(|slot| slot.map_or(0, |slot| slot.pp.into())));
        }
    }
    for fighter in Seat::ALL
        .into_iter()
        .filter_map(|seat| battle.fighter(seat))
    {
        add(&[
            fighter.member.into(),
            fighter.ability as u16,
            fighter.substitute_hp(),
        ]);
        add(&Boost::ALL.map(|stat| fighter.stage(stat) as u16));
    }
    digest.finalize()
}
