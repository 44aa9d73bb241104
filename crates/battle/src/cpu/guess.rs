//! The battle as one side sees it.

use dex::{Build, Stat, Stats};

use crate::abilities::IDLE_ABILITY;
use crate::turn::Order;
use crate::{Battle, Fighter, Member, MoveSlot, Side, certain_ability};

/// The width of an HP bar, which is all that shows of a foe's HP.
const BAR_PIXELS: u32 = 48;

impl Battle {
    /// A copy in which the foes' stats, items, orders, reserves, and whatever moves and abilities
    /// they have not shown, are replaced by guesses. The CPU looks at foes only through this.
    pub(super) fn as_seen_by(&self, side: Side) -> Self {
        let mut guess = self.clone();
        let other = side.other();
        for seat in other.seats() {
            guess.orders[seat as usize] = Order::None;
            guess.spots[seat as usize].used_item = None;
        }
        for seat in self.standing.on(other) {
            let member = self.member(seat);
            disguise(&mut guess.fighters[seat as usize], member);
            if !member.shown.ability {
                let ability = certain_ability(self.at(seat).species);
                guess.give_ability(seat, ability.unwrap_or(IDLE_ABILITY));
            }
        }
        for spot in &mut guess.spots {
            spot.aftermath = None;
            if let Some(foreseen) = &mut spot.foreseen {
                foreseen.what.damage = 0;
            }
        }
        // Only the number of reserves is known, so each is taken to be like the CPU's own lead.
        let stand_in = self.party(side)[0];
        for member in &mut guess.team_mut(other).members {
            *member = Member {
                hp: member.hp.min(1) * stand_in.max_hp(),
                status: None,
                ..stand_in
            };
        }
        guess
    }
}

fn disguise(foe: &mut Fighter, member: &Member) {
    let typical = Build {
        evs: Stats([85; 6]),
        ivs: Stats([20; 6]),
        ..Build::new(foe.species, foe.level, &[])
    };
    let pixels = (u32::from(foe.hp) * BAR_PIXELS / u32::from(foe.max_hp())).max(1);
    foe.stats = typical.stats();
    foe.hp = (u32::from(foe.stats[Stat::Hp]) * pixels).div_ceil(BAR_PIXELS) as u16;
    foe.ivs = typical.ivs;
    foe.item = None;
    foe.sleep_turns = 0;
    foe.volatile.choice_lock = None;
    foe.passable.substitute_hp = foe.passable.substitute_hp.min(1) * foe.share(4);
    for (index, slot) in foe.moves.iter_mut().enumerate() {
        let is_known = member.shown.has_move(index) && !foe.volatile.borrowed[index];
        *slot = slot
            .filter(|_| is_known)
            .map(|slot| MoveSlot::full(slot.move_, slot.move_.pp()));
    }
}
