//! Which rare rules may concern a Pokémon, so that a turn can pass the others by.
//!
//! An alert decides nothing: raised without need, it only costs time. `tests.rs` plays with all of
//! them raised and expects the same battle, which finds a rule whose alert is missing.

#[cfg(test)]
mod tests;

use core::ops::{BitOr, BitOrAssign};

use dex::{Ability, Item};

use crate::among::among;
use crate::items::{is_choice_item, is_cure};
use crate::rarely::rarely;
use crate::{Battle, Condition, Fighter, Seat, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alerts(u16);

impl Alerts {
    pub const NONE: Self = Self(0);
    /// A condition that may hinder it, or act at the end of a turn.
    pub const CONDITION: Self = Self(1 << 0);
    /// A move that goes on by itself, or that it must recharge from.
    pub const LOCK: Self = Self(1 << 1);
    /// Something of its own may forbid one of its moves.
    pub const RESTRICTION: Self = Self(1 << 2);
    pub const IMPRISON: Self = Self(1 << 3);
    pub const PERISH_SONG: Self = Self(1 << 4);
    pub const SNATCH: Self = Self(1 << 5);
    /// Mud Sport or Water Sport.
    pub const SPORT: Self = Self(1 << 6);
    /// Its ability or item may change its place in the turn.
    pub const PACE: Self = Self(1 << 7);
    /// Its ability, item or status may act at the end of a turn.
    pub const UPKEEP: Self = Self(1 << 8);
    /// Its item may have something to cure.
    pub const CURING_ITEM: Self = Self(1 << 9);
    /// It may have an ailment that its ability prevents.
    pub const NEW_ABILITY: Self = Self(1 << 10);
    /// Intimidate or Trace is due.
    pub const ENTRANCE: Self = Self(1 << 11);
    pub const FORECAST: Self = Self(1 << 12);
    pub const PRESSURE: Self = Self(1 << 13);
    /// Its ability suspends the weather.
    pub const CALM: Self = Self(1 << 14);
    /// Its ability may keep others from switching.
    pub const TRAP: Self = Self(1 << 15);

    /// Those that go with what Baton Pass hands on.
    pub const PASSABLE: Self = Self(Self::CONDITION.0 | Self::PERISH_SONG.0 | Self::SPORT.0);

    pub fn of_ability(ability: Ability) -> Self {
        static ALL: [Alerts; Ability::ALL.len()] = {
            use Ability::*;
            let mut all = [Alerts::NONE; Ability::ALL.len()];
            let mut index = 0;
            while index < all.len() {
                all[index] = match Ability::ALL[index] {
                    SwiftSwim | Chlorophyll => Alerts::PACE,
                    RainDish | ShedSkin | SpeedBoost | Truant => Alerts::UPKEEP,
                    Forecast => Alerts::FORECAST,
                    Pressure => Alerts::PRESSURE,
                    CloudNine | AirLock => Alerts::CALM,
                    ShadowTag | ArenaTrap | MagnetPull => Alerts::TRAP,
                    _ => Alerts::NONE,
                };
                index += 1;
            }
            all
        };
        ALL[ability as usize]
    }

    pub fn of_item(item: Item) -> Self {
        let sets_pace =
            among!(item, Item::{QuickClaw, LaggingTail, MachoBrace, IronBall, ChoiceScarf});
        let is_berry = (Item::CheriBerry..=Item::StarfBerry).contains(&item) & !is_cure(item);
        let is_food = is_berry | among!(item, Item::{BerryJuice, Leftovers, BlackSludge});
        Self::PACE.when(sets_pace)
            | Self::UPKEEP.when(is_food)
            | Self::CURING_ITEM.when(is_cure(item))
            | Self::RESTRICTION.when(is_choice_item(item))
    }

    pub fn of_status(status: Status) -> Self {
        Self::UPKEEP.when(matches!(
            status,
            Status::Poison | Status::BadPoison | Status::Burn
        ))
    }

    pub fn of_condition(condition: Condition) -> Self {
        use Condition::*;
        match condition {
            Disabled(_) | Encore | Taunt | Torment => Self::CONDITION | Self::RESTRICTION,
            Imprison => Self::IMPRISON,
            PerishSong => Self::PERISH_SONG,
            Snatch => Self::SNATCH,
            MudSport | WaterSport => Self::SPORT,
            // Whatever these change looks for them itself.
            Substitute | NoEscape | Identified | FocusEnergy | Stockpile(_) | DestinyBond
            | Grudge | FlashFire | Protect | Endure | MagicCoat | FollowMe | HelpingHand | Wish
            | Foresaw(_) => Self::NONE,
            _ => Self::CONDITION,
        }
    }

    pub fn when(self, is_raised: bool) -> Self {
        Self(self.0 * u16::from(is_raised))
    }

    /// Whether any of `alerts` is raised.
    pub fn has(self, alerts: Self) -> bool {
        rarely(self.0 & alerts.0 != 0)
    }
}

impl BitOr for Alerts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Alerts {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Battle {
    pub(crate) fn raise_alerts(&mut self, seat: Seat, alerts: Alerts) {
        self.fighters[seat as usize].alerts |= alerts;
        self.alerts |= alerts;
    }

    pub(crate) fn lower_alerts(&mut self, seat: Seat, alerts: Alerts) {
        self.fighters[seat as usize].alerts.0 &= !alerts.0;
        self.gather_alerts();
    }

    /// Puts `fighter` in the place of whoever was in `seat`.
    #[inline]
    pub(crate) fn seat_fighter(&mut self, seat: Seat, fighter: Fighter) {
        self.fighters[seat as usize] = fighter;
        self.standing = self.standing.with(seat);
        self.gather_alerts();
    }

    pub(crate) fn give_ability(&mut self, seat: Seat, ability: Ability) {
        self.fighters[seat as usize].ability = ability;
        self.raise_alerts(seat, Alerts::of_ability(ability) | Alerts::NEW_ABILITY);
    }

    pub(crate) fn hand_item(&mut self, seat: Seat, item: Item) {
        self.fighters[seat as usize].item = Some(item);
        self.member_mut(seat).item = Some(item);
        self.raise_alerts(seat, Alerts::of_item(item));
    }

    /// After a change that an item may undo.
    pub(crate) fn alert_curing_item(&mut self, seat: Seat) {
        let holds_a_cure = self.at(seat).item.is_some_and(is_cure);
        self.raise_alerts(seat, Alerts::CURING_ITEM.when(holds_a_cure));
    }

    fn gather_alerts(&mut self) {
        let [a, b, c, d] = &self.fighters;
        self.alerts = a.alerts | b.alerts | c.alerts | d.alerts;
    }
}
