//! A battle in motion, and the steps that every mechanic is built from.

use core::ops::{Deref, DerefMut, Index, IndexMut};

use dex::{Ability, Item};

use crate::alerts::Alerts;
use crate::rarely::rarely;
use crate::{Battle, Cause, Condition, Dice, Event, Failure, Fighter, Log, Roll, Seat};

/// A battle together with its dice and its log. Indexing it by a seat gives the fighter there.
pub(crate) struct Play<'a> {
    pub battle: &'a mut Battle,
    pub dice: &'a mut dyn Dice,
    pub log: &'a mut dyn Log,
}

/// Whether a move went ahead against one target.
pub(crate) type Tried<T = ()> = Result<T, Failure>;

/// "But it failed!" unless `condition` holds.
pub(crate) fn require(condition: bool) -> Tried {
    require_or(condition, Failure::Plain)
}

pub(crate) fn require_or(condition: bool, why: Failure) -> Tried {
    if condition { Ok(()) } else { Err(why) }
}

#[inline]
pub(crate) const fn percent(value: u32, percent: u32) -> u32 {
    // The GBA divides in software, and most modifiers leave a value as it is.
    if percent == 100 {
        value
    } else {
        value * percent / 100
    }
}

impl<'a> Play<'a> {
    pub fn new(battle: &'a mut Battle, dice: &'a mut dyn Dice, log: &'a mut dyn Log) -> Self {
        Self { battle, dice, log }
    }

    pub fn emit(&mut self, event: Event) {
        self.log.event(event);
    }

    pub fn roll(&mut self, roll: Roll, who: Seat, bound: u16) -> u16 {
        self.dice.roll(roll, who, bound)
    }

    pub fn one_in(&mut self, roll: Roll, who: Seat, odds: u16) -> bool {
        self.roll(roll, who, odds) == 0
    }

    pub fn roll_between(&mut self, roll: Roll, who: Seat, least: u8, most: u8) -> u8 {
        least + self.roll(roll, who, u16::from(most - least + 1)) as u8
    }

    /// The ability of `seat` as the cause of an event, which shows it to the other side.
    pub fn show_ability(&mut self, seat: Seat) -> Cause {
        self.member_mut(seat).shown.ability = true;
        Cause::Ability(seat, self[seat].ability)
    }

    /// If `cause` is an item, the other side now knows that `who` has it.
    pub fn show_item(&mut self, who: Seat, cause: Cause) {
        if let Cause::Item(item) = cause {
            self.member_mut(who).shown.item = Some(item);
        }
    }

    pub fn stopped_by_ability(&self, seat: Seat) -> Failure {
        Failure::Ability(seat, self[seat].ability)
    }

    /// Whether `seat` has `ability`, which is about to act without an event.
    pub fn ability_acts(&mut self, seat: Seat, ability: Ability) -> bool {
        self.ability_acts_if(true, seat, ability)
    }

    /// Whether `seat` holds `item`, which is about to act without an event.
    pub fn item_acts(&mut self, seat: Seat, item: Item) -> bool {
        self.item_acts_if(true, seat, item)
    }

    /// It asks for the ability first, since that is nearly always another.
    #[inline]
    pub fn ability_acts_if(&mut self, applies: bool, seat: Seat, ability: Ability) -> bool {
        self[seat].ability == ability && self.acts_unseen(applies, Cause::Ability(seat, ability))
    }

    #[inline]
    pub fn item_acts_if(&mut self, applies: bool, seat: Seat, item: Item) -> bool {
        self[seat].holds(item) && self.acts_unseen(applies, Cause::Item(item))
    }

    #[cold]
    fn acts_unseen(&mut self, applies: bool, cause: Cause) -> bool {
        if applies {
            self.log.unseen(cause);
        }
        applies
    }

    pub fn begin(&mut self, who: Seat, condition: Condition, cause: Cause) {
        self.raise_alerts(who, Alerts::of_condition(condition));
        self.emit(Event::ConditionBegan {
            who,
            condition,
            cause,
        });
    }

    pub fn lift(&mut self, who: Seat, condition: Condition, cause: Cause) {
        self.emit(Event::ConditionEnded {
            who,
            condition,
            cause,
        });
    }

    /// Takes HP without announcing a faint, and returns how much there was to take.
    pub fn lose_hp(&mut self, who: Seat, amount: u16, cause: Cause) -> u16 {
        let lost = amount.min(self[who].hp);
        if lost != 0 {
            self[who].hp -= lost;
            let hp = self[who].hp;
            self.show_item(who, cause);
            self.emit(Event::Hurt { who, hp, cause });
        }
        lost
    }

    /// Damage that is not a hit, and so passes a substitute by.
    pub fn hurt(&mut self, who: Seat, amount: u16, cause: Cause) {
        self.lose_hp(who, amount, cause);
        self.faint_if_spent(who);
    }

    /// Does nothing to a Pokémon that is at full health or has none.
    pub fn heal(&mut self, who: Seat, amount: u16, cause: Cause) {
        let fighter = &mut self[who];
        if fighter.hp != 0 && !fighter.is_healthy() {
            let hp = (fighter.hp + amount).min(fighter.max_hp());
            fighter.hp = hp;
            self.show_item(who, cause);
            self.emit(Event::Healed { who, hp, cause });
        }
    }

    #[inline]
    pub fn faint_if_spent(&mut self, who: Seat) {
        if rarely(self[who].hp == 0) && self.standing.contains(who) {
            self.faint(who);
        }
    }

    #[cold]
    fn faint(&mut self, who: Seat) {
        self.emit(Event::Fainted { who });
        self[who].status = None;
        self.team_mut(who.side()).fainted |= 1 << self[who].member;
        self.vacate(who, false);
        self[who].passable = Default::default();
    }
}

impl Deref for Play<'_> {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        self.battle
    }
}

impl DerefMut for Play<'_> {
    fn deref_mut(&mut self) -> &mut Battle {
        self.battle
    }
}

impl Index<Seat> for Play<'_> {
    type Output = Fighter;

    fn index(&self, seat: Seat) -> &Fighter {
        self.battle.at(seat)
    }
}

impl IndexMut<Seat> for Play<'_> {
    fn index_mut(&mut self, seat: Seat) -> &mut Fighter {
        &mut self.battle.fighters[seat as usize]
    }
}
