//! Who goes first.

use core::cmp::Ordering;
use core::hint::select_unpredictable;

use dex::{Ability, Item, Stat};

use super::Order;
use crate::play::Play;
use crate::stages::staged;
use crate::{Boost, Roll, Seat, Status, Weather};

/// The greater goes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pace(i32);

impl Pace {
    /// `place_in_bracket` is 1 for a Quick Claw and -1 for a Lagging Tail. `speed` is negative when
    /// the slower goes first, and stays within 20 bits however it is boosted.
    fn new(priority: i8, place_in_bracket: i8, speed: i32) -> Self {
        Self((i32::from(priority) << 24) + (i32::from(place_in_bracket) << 22) + speed)
    }
}

impl Play<'_> {
    pub(super) fn roll_quick_claws(&mut self) {
        let holders = self.those(|fighter| fighter.holds(Item::QuickClaw));
        self.quick_claws_act =
            !holders.is_empty() && self.one_in(Roll::QuickClaw, Seat::PlayerLeft, 5);
    }

    /// Switches come first, in seat order.
    pub(super) fn order_actions(&mut self) {
        self.roll_quick_claws();
        self.sort_queue(|play, seat| match play.orders[seat as usize] {
            Order::Switch(_) => Pace::new(i8::MAX - seat as i8, 0, 0),
            _ => play.pace(seat),
        });
    }

    /// As on the cartridge, the turn's Quick Claw and the priority of its moves still count.
    pub(super) fn order_by_speed(&mut self) {
        self.sort_queue(Self::pace);
    }

    /// The cartridge's exchange sort, which tosses a coin for every tied pair that it compares.
    fn sort_queue(&mut self, pace_of: impl Fn(&mut Self, Seat) -> Pace) {
        let mut paces = [Pace::default(); 4];
        let mut queue = Seat::ALL;
        let mut count = 0;
        for seat in self.standing {
            paces[seat as usize] = pace_of(self, seat);
            queue.swap(count, seat as usize);
            count += 1;
        }
        for (ahead, behind) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            if behind < count {
                let (first, second) = (queue[ahead], queue[behind]);
                let overtakes = match paces[second as usize].cmp(&paces[first as usize]) {
                    Ordering::Equal => {
                        self.one_in(Roll::SpeedTie, first.min(second), 2) == (second < first)
                    }
                    unequal => unequal.is_gt(),
                };
                (queue[ahead], queue[behind]) =
                    select_unpredictable(overtakes, (second, first), (first, second));
            }
        }
        self.queue = queue;
    }

    pub fn pace(&mut self, seat: Seat) -> Pace {
        let speed = self.speed(seat) as i32;
        let (place_in_bracket, speed) =
            if self.quick_claws_act && self.item_acts(seat, Item::QuickClaw) {
                (1, 0)
            } else if self.item_acts(seat, Item::LaggingTail) {
                (-1, -speed)
            } else if self.trick_room_turns != 0 {
                (0, -speed)
            } else {
                (0, speed)
            };
        let priority = self.ordered_move(seat).map_or(0, |move_| move_.priority());
        Pace::new(priority, place_in_bracket, speed)
    }

    fn speed(&mut self, seat: Seat) -> u32 {
        let ability = self[seat].ability;
        let doubled = match ability {
            Ability::SwiftSwim => self.weather_in_effect() == Some(Weather::Rain),
            Ability::Chlorophyll => self.weather_in_effect() == Some(Weather::Sun),
            _ => false,
        } && self.ability_acts(seat, ability);
        let stat = u32::from(self[seat].stats[Stat::Speed]) << u32::from(doubled);
        let mut speed = staged(stat, self[seat].stage(Boost::Speed));
        if self.item_acts(seat, Item::MachoBrace) || self.item_acts(seat, Item::IronBall) {
            speed /= 2;
        } else if self.item_acts(seat, Item::ChoiceScarf) {
            speed = speed * 3 / 2;
        }
        if self[seat].has_status(Status::Paralysis) {
            speed /= 4;
        }
        speed
    }
}
