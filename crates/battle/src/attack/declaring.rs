//! Which move a Pokémon sets out to use.

use core::hint::select_unpredictable;

use dex::{Move, Target};

use super::Attack;
use crate::Seat;
use crate::alerts::Alerts;
use crate::play::Play;
use crate::turn::Order;

impl Play<'_> {
    /// The move that `user` is about to use, which a lock or an Encore decides before its order.
    #[inline]
    pub fn declare(&mut self, user: Seat) -> Attack {
        let fighter = &self[user];
        if let Order::Move { slot, target: aim } = self.orders[user as usize]
            && let Some(move_) = fighter.move_in(slot)
            && !fighter.alerts.has(Alerts::LOCK | Alerts::RESTRICTION)
        {
            self.aim_attack(user, move_, Some(slot), Some(aim))
        } else {
            self.overrule(user)
        }
    }

    #[cold]
    fn overrule(&mut self, user: Seat) -> Attack {
        let (fighter, order) = (&self[user], self.orders[user as usize]);
        let volatile = &fighter.volatile;
        let ongoing = volatile.lock.map(|lock| (lock.move_, lock.target));
        let resting = volatile.exhausted_by.filter(|_| order == Order::None);
        let ongoing = ongoing.or(resting.map(|spent| spent.what));
        let encored = volatile
            .encore
            .and_then(|encore| fighter.slot_of(encore.what));
        let (slot, aim) = match (ongoing, order, encored) {
            (Some((_, target)), ..) => (order.slot(), Some(target)),
            (None, Order::Move { slot, target }, None) => (Some(slot), Some(target)),
            _ => (order.slot().map(|slot| encored.unwrap_or(slot)), None),
        };
        let move_ = ongoing
            .map(|(move_, _)| move_)
            .or_else(|| fighter.move_in(slot?))
            .unwrap_or(Move::Struggle);
        let aim = aim.or((move_.target() == Target::RandomFoe).then_some(user.opposite()));
        Attack {
            paid: ongoing.is_some(),
            ..self.aim_attack(user, move_, slot, aim)
        }
    }

    #[inline(always)]
    fn aim_attack(
        &mut self,
        user: Seat,
        move_: Move,
        slot: Option<u8>,
        aim: Option<Seat>,
    ) -> Attack {
        let target = self.resolve_target(user, move_, aim);
        let is_aimed = move_.target() == Target::Selected;
        Attack {
            aim: select_unpredictable(is_aimed, aim.unwrap_or(target), target),
            ..Attack::new(user, target, move_, slot)
        }
    }
}
