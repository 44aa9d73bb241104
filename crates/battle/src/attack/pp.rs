//! What a move costs, and what Pressure adds.

use dex::{Ability, Move, Target};

use super::Attack;
use crate::alerts::Alerts;
use crate::play::Play;
use crate::{Seat, Seats};

impl Play<'_> {
    pub fn spend_pp(&mut self, attack: &mut Attack) {
        if !core::mem::replace(&mut attack.paid, true) {
            self.deduct_pp(attack);
        }
    }

    /// Whether or not the move has been paid for, as the cartridge does in a few places.
    #[inline]
    pub fn deduct_pp(&mut self, attack: &Attack) {
        let Some(slot) = attack.slot else { return };
        let is_watched = self.alerts.has(Alerts::PRESSURE);
        let pressure = if is_watched {
            self.pressure_against(attack)
        } else {
            0
        };
        self[attack.user].take_pp(slot, 1 + pressure);
    }

    #[cold]
    fn pressure_against(&mut self, attack: &Attack) -> u8 {
        let user = attack.user;
        let watchers = match (attack.move_, attack.move_.target()) {
            (Move::Spikes, _) if !self.has_room_for_spikes(user) => Seats::NONE,
            (Move::Assist, _) => Seats::only(self.faced_by(attack)),
            (_, Target::FoeSide) => self.foes(user),
            (_, Target::User) => Seats::NONE,
            _ => self.targets_of(attack),
        };
        self.pressure_on(user, watchers)
    }

    /// Pressure on a move that is not aimed at `watchers`. It costs nothing unless `who` knows it.
    pub fn press(&mut self, who: Seat, move_: Move, watchers: Seats) {
        if let Some(slot) = self[who].slot_of(move_) {
            let pressure = self.pressure_on(who, watchers);
            self[who].take_pp(slot, pressure);
        }
    }

    fn pressure_on(&mut self, who: Seat, watchers: Seats) -> u8 {
        watchers
            .without(who)
            .filter(|&seat| self.ability_acts(seat, Ability::Pressure))
            .count() as u8
    }
}
