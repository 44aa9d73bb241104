//! Who goes first.

use core::hint::select_unpredictable;

use dex::{Ability, Item, Move, Stat};

use super::Order;
use crate::alerts::Alerts;
use crate::play::Play;
use crate::stages::staged;
use crate::{Boost, Fighter, Roll, Seat, Status, Weather};

/// The greater goes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pace(i32);

impl Pace {
    /// `place_in_bracket` is 1 for a Quick Claw and -1 for a Lagging Tail. `speed` is negative when
    /// the slower goes first, and stays within 16 bits however it is boosted.
    fn new(priority: i8, place_in_bracket: i8, speed: i32) -> Self {
        Self((i32::from(priority) << 20) + (i32::from(place_in_bracket) << 18) + speed)
    }
}

/// A seat and its pace in one word, so that the sort can swap both without a branch.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Runner(i32);

impl Runner {
    fn new(seat: Seat, pace: Pace) -> Self {
        Self(pace.0 << 2 | seat as i32)
    }

    fn seat(self) -> Seat {
        Seat::from_index(self.0 as usize)
    }

    fn ties_with(self, other: Self) -> bool {
        self.0 >> 2 == other.0 >> 2
    }
}

impl Play<'_> {
    pub(super) fn roll_quick_claws(&mut self) {
        self.quick_claws_act = self.alerts.has(Alerts::PACE)
            && !self.those(|it| it.holds(Item::QuickClaw)).is_empty()
            && self.one_in(Roll::QuickClaw, Seat::PlayerLeft, 5);
    }

    /// Switches come first, in seat order. `note` is shown each Pokémon and the move that it chose.
    pub(super) fn order_actions(&mut self, mut note: impl FnMut(Seat, &mut Fighter, Option<Move>)) {
        self.roll_quick_claws();
        self.sort_queue(|play, seat| {
            let ordered = play.ordered_move(seat);
            note(seat, &mut play[seat], ordered);
            match play.orders[seat as usize] {
                Order::Switch(_) => Pace::new(i8::MAX - seat as i8, 0, 0),
                _ => play.pace_with(seat, ordered),
            }
        });
    }

    /// As on the cartridge, the turn's Quick Claw and the priority of its moves still count.
    pub(super) fn order_by_speed(&mut self) {
        self.sort_queue(Self::pace);
    }

    /// The cartridge's exchange sort, which tosses a coin for every tied pair that it compares.
    fn sort_queue(&mut self, mut pace_of: impl FnMut(&mut Self, Seat) -> Pace) {
        let mut queue = Seat::ALL.map(|seat| Runner::new(seat, Pace::default()));
        let mut count = 0;
        for seat in self.standing {
            queue[seat as usize] = queue[count];
            queue[count] = Runner::new(seat, pace_of(self, seat));
            count += 1;
        }
        for (ahead, behind) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            if behind < count {
                let (first, second) = (queue[ahead], queue[behind]);
                let overtakes = if first.ties_with(second) {
                    self.wins_toss(second.seat(), first.seat())
                } else {
                    second > first
                };
                queue[ahead] = select_unpredictable(overtakes, second, first);
                queue[behind] = select_unpredictable(overtakes, first, second);
            }
        }
        self.queue = queue.map(Runner::seat);
    }

    #[cold]
    fn wins_toss(&mut self, seat: Seat, rival: Seat) -> bool {
        self.one_in(Roll::SpeedTie, seat.min(rival), 2) == (seat < rival)
    }

    #[inline(always)]
    pub fn pace(&mut self, seat: Seat) -> Pace {
        self.pace_with(seat, self.ordered_move(seat))
    }

    #[inline(always)]
    fn pace_with(&mut self, seat: Seat, ordered: Option<Move>) -> Pace {
        let is_special = self[seat].alerts.has(Alerts::PACE);
        let speed = self.speed(seat, is_special) as i32;
        let (place_in_bracket, speed) =
            if is_special && self.quick_claws_act && self.item_acts(seat, Item::QuickClaw) {
                (1, 0)
            } else if is_special && self.item_acts(seat, Item::LaggingTail) {
                (-1, -speed)
            } else if self.trick_room_turns != 0 {
                (0, -speed)
            } else {
                (0, speed)
            };
        let priority = ordered.map_or(0, |move_| move_.priority());
        Pace::new(priority, place_in_bracket, speed)
    }

    #[inline(always)]
    fn speed(&mut self, seat: Seat, is_special: bool) -> u32 {
        let doubled = is_special && self.rides_the_weather(seat);
        let stat = u32::from(self[seat].stats[Stat::Speed]) << u32::from(doubled);
        let mut speed = staged(stat, self[seat].stage(Boost::Speed));
        if is_special {
            speed = self.speed_with_item(seat, speed);
        }
        speed >> (2 * u32::from(self[seat].status == Some(Status::Paralysis)))
    }

    #[cold]
    fn rides_the_weather(&mut self, seat: Seat) -> bool {
        let ability = self[seat].ability;
        let weather = match ability {
            Ability::SwiftSwim => Weather::Rain,
            Ability::Chlorophyll => Weather::Sun,
            _ => return false,
        };
        self.weather_in_effect() == Some(weather) && self.ability_acts(seat, ability)
    }

    #[cold]
    fn speed_with_item(&mut self, seat: Seat, speed: u32) -> u32 {
        if self.item_acts(seat, Item::MachoBrace) || self.item_acts(seat, Item::IronBall) {
            speed / 2
        } else if self.item_acts(seat, Item::ChoiceScarf) {
            speed * 3 / 2
        } else {
            speed
        }
    }
}
