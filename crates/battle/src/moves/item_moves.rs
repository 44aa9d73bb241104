//! Moves that take, swap or bring back held items.

use dex::{Ability, Item};

use crate::attack::Attack;
use crate::play::{Play, Tried, require, require_or};
use crate::{Cause, Event, Failure, Seat};

fn changes_hands(item: Item) -> bool {
    !item.is_mail() && item != Item::EnigmaBerry
}

impl Play<'_> {
    fn take_item(&mut self, attack: &Attack, who: Seat) -> Option<Item> {
        self[who].volatile.choice_lock = None;
        let item = self.part_with_item(who)?;
        self.emit(Event::ItemLost {
            who,
            item,
            with: attack.move_,
        });
        Some(item)
    }

    fn give_item(&mut self, attack: &mut Attack, who: Seat, item: Option<Item>) {
        if let Some(item) = item {
            attack.brought_item |= who == attack.user;
            self.hand_item(who, item);
            self.show_item(who, Cause::Item(item));
            self.emit(Event::ItemGained {
                who,
                item,
                with: attack.move_,
            });
        }
    }

    /// The target's item, unless a substitute or Sticky Hold keeps the hit from it.
    fn loose_item(&mut self, attack: &Attack) -> Option<Item> {
        let target = attack.target;
        let item = self[target].item.filter(|_| !attack.blow.met_substitute)?;
        if self[target].ability == Ability::StickyHold {
            self.shield(target, Cause::Ability(target, Ability::StickyHold));
            return None;
        }
        Some(item)
    }

    /// It works on a target that it knocks out.
    pub(super) fn steal(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        if self.loose_item(attack).is_some_and(changes_hands) && self[attack.user].item.is_none() {
            let item = self.take_item(attack, attack.target);
            self.give_item(attack, attack.user, item);
        }
        Ok(())
    }

    pub(super) fn knock_off(&mut self, attack: &mut Attack) -> Tried {
        self.hit(attack)?;
        let target = attack.target;
        if self[target].hp != 0 && self.loose_item(attack).is_some() {
            let item = self.take_item(attack, target);
            let member = self.member_mut(target);
            (member.item, member.knocked_off) = (item, true);
        }
        Ok(())
    }

    pub(super) fn trick(&mut self, attack: &mut Attack) -> Tried {
        let Attack { user, target, .. } = *attack;
        require(!self[target].has_substitute())?;
        self.aim(attack)?;
        let items = [self[user].item, self[target].item];
        require(items != [None; 2] && items.into_iter().flatten().all(changes_hands))?;
        require_or(
            self[target].ability != Ability::StickyHold,
            self.stopped_by_ability(target),
        )?;
        let [own, other] = [user, target].map(|seat| self.take_item(attack, seat));
        self.give_item(attack, user, other);
        self.give_item(attack, target, own);
        Ok(())
    }

    /// It finds the last item used up in the user's seat, by anyone.
    pub(super) fn recycle(&mut self, attack: &mut Attack) -> Tried {
        require(self[attack.user].item.is_none())?;
        let item = self.spots[attack.user as usize]
            .used_item
            .take()
            .ok_or(Failure::Plain)?;
        self.give_item(attack, attack.user, Some(item));
        Ok(())
    }
}
