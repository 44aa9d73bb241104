//! Held items that act by themselves. One that only changes a number is where that is worked out:
//! Choice Band in `attack/damage.rs`, Bright Powder in `attack/accuracy.rs`, Quick Claw in
//! `turn/order.rs`.

use dex::{Item, Move, Stat, Type};

use crate::alerts::Alerts;
use crate::among::among;
use crate::attack::Attack;
use crate::play::{Play, percent};
use crate::roll::pick;
use crate::stages::MAX_STAGE;
use crate::{Boost, Cause, Condition, Event, Fighter, Roll, Rules, Seat, Status};

/// For each of [`Type::ALL`], the item that strengthens it and the Berry that halves it.
const TYPE_ITEMS: [(Item, Item); Type::ALL.len()] = [
    (Item::SilkScarf, Item::ChilanBerry),
    (Item::BlackBelt, Item::ChopleBerry),
    (Item::SharpBeak, Item::CobaBerry),
    (Item::PoisonBarb, Item::KebiaBerry),
    (Item::SoftSand, Item::ShucaBerry),
    (Item::HardStone, Item::ChartiBerry),
    (Item::SilverPowder, Item::TangaBerry),
    (Item::SpellTag, Item::KasibBerry),
    (Item::MetalCoat, Item::BabiriBerry),
    (Item::Charcoal, Item::OccaBerry),
    (Item::MysticWater, Item::PasshoBerry),
    (Item::MiracleSeed, Item::RindoBerry),
    (Item::Magnet, Item::WacanBerry),
    (Item::TwistedSpoon, Item::PayapaBerry),
    (Item::NeverMeltIce, Item::YacheBerry),
    (Item::DragonFang, Item::HabanBerry),
    (Item::BlackGlasses, Item::ColburBerry),
];

/// The type that an item strengthens, and to how many percent.
pub fn type_boost(item: Item) -> Option<(Type, u32)> {
    let boosts = Type::ALL.map(|type_| (type_, boost_percent(item, type_)));
    boosts.into_iter().find(|&(_, percent)| percent != 100)
}

pub(crate) fn boost_percent(item: Item, type_: Type) -> u32 {
    match TYPE_ITEMS.get(type_ as usize) {
        Some(&(booster, _)) if booster == item => 110,
        _ if item == Item::SeaIncense && type_ == Type::Water => 105,
        _ => 100,
    }
}

/// The Berry that halves a hit of this type.
pub fn resist_berry(type_: Type) -> Option<Item> {
    TYPE_ITEMS.get(type_ as usize).map(|&(_, berry)| berry)
}

pub(crate) fn is_choice_item(item: Item) -> bool {
    among!(item, Item::{ChoiceBand, ChoiceScarf, ChoiceSpecs})
}

pub(crate) fn is_cure(item: Item) -> bool {
    among!(item, Item::{
        CheriBerry, ChestoBerry, PechaBerry, RawstBerry, AspearBerry, PersimBerry, LumBerry,
        MentalHerb, WhiteHerb,
    })
}

impl Fighter {
    fn choice_item(&self) -> Option<Item> {
        self.item.filter(|&item| is_choice_item(item))
    }

    /// The Choice item that it holds and the one move that this allows.
    pub(crate) fn choice_lock(&self) -> Option<(Item, Move)> {
        let move_ = self.volatile.choice_lock?;
        Some((self.choice_item()?, move_))
    }

    pub(crate) fn commit_to(&mut self, move_: Option<Move>) {
        if self.choice_item().is_some() {
            let lock = self.volatile.choice_lock.or(move_);
            self.volatile.choice_lock = lock.filter(|&move_| self.knows(move_));
        }
    }
}

impl Play<'_> {
    /// For good: an item gained after a Knock Off has replaced the one that would have come back.
    pub fn part_with_item(&mut self, who: Seat) -> Option<Item> {
        let item = self[who].item.take()?;
        self.member_mut(who).item = None;
        self.show_item(who, Cause::Item(item));
        Some(item)
    }

    /// Uses up `item`, which `who` holds, and returns it as the cause of what follows.
    #[cold]
    pub fn use_up(&mut self, who: Seat, item: Item) -> Cause {
        self.part_with_item(who);
        self.spots[who as usize].used_item = Some(item);
        self.emit(Event::ItemUsedUp { who, item });
        Cause::Item(item)
    }

    /// In Generation 3, Berries that depend on HP act only here.
    pub fn item_at_end_of_turn(&mut self, seat: Seat) {
        let fighter = &self[seat];
        let Some(item) = fighter.item else { return };
        match item {
            Item::BlackSludge if !fighter.has_type(Type::Poison) => {
                self.hurt(seat, fighter.share(8), Cause::Item(item));
            }
            Item::Leftovers | Item::BlackSludge => {
                self.heal(seat, fighter.share(16), Cause::Item(item))
            }
            Item::LeppaBerry => self.leppa_berry(seat),
            _ => {
                let (hp, max_hp) = (fighter.hp, fighter.max_hp());
                if hp <= max_hp / 2 {
                    self.healing_berry(seat, item);
                }
                if hp <= max_hp / 4 {
                    self.pinch_berry(seat, item);
                }
            }
        }
    }

    fn healing_berry(&mut self, seat: Seat, item: Item) {
        let eighth = self[seat].share(8);
        // A nature dislikes the flavour that goes with the stat that it lowers.
        let (amount, flavour) = match item {
            Item::OranBerry => (10, None),
            Item::BerryJuice => (20, None),
            Item::SitrusBerry if self.rules == Rules::Arcade => (self[seat].share(4), None),
            Item::SitrusBerry => (30, None),
            Item::FigyBerry => (eighth, Some(Stat::Attack)),
            Item::IapapaBerry => (eighth, Some(Stat::Defense)),
            Item::MagoBerry => (eighth, Some(Stat::Speed)),
            Item::WikiBerry => (eighth, Some(Stat::SpAttack)),
            Item::AguavBerry => (eighth, Some(Stat::SpDefense)),
            _ => return,
        };
        let cause = self.use_up(seat, item);
        self.heal(seat, amount, cause);
        if self
            .member(seat)
            .build
            .nature
            .effect()
            .is_some_and(|(_, lowered)| flavour == Some(lowered))
        {
            self.try_confusion(seat, cause);
        }
    }

    fn pinch_berry(&mut self, seat: Seat, item: Item) {
        let stages = self[seat].passable.stages;
        let can_rise = |&stat: &Boost| stages[stat as usize] < MAX_STAGE;
        let (stat, by) = match item {
            Item::LiechiBerry => (Some(Boost::Attack), 1),
            Item::GanlonBerry => (Some(Boost::Defense), 1),
            Item::SalacBerry => (Some(Boost::Speed), 1),
            Item::PetayaBerry => (Some(Boost::SpAttack), 1),
            Item::ApicotBerry => (Some(Boost::SpDefense), 1),
            Item::StarfBerry => {
                let stats = Boost::ALL.into_iter().take(5).filter(can_rise);
                (pick(self.dice, Roll::StarfBerry, seat, stats), 2)
            }
            Item::LansatBerry if !self[seat].passable.focus_energy => {
                let cause = self.use_up(seat, item);
                self[seat].passable.focus_energy = true;
                return self.begin(seat, Condition::FocusEnergy, cause);
            }
            _ => return,
        };
        if let Some(stat) = stat.filter(can_rise) {
            let cause = self.use_up(seat, item);
            self.shift_stage(seat, stat, by, cause);
        }
    }

    /// It looks at the party member's own moves, not at borrowed ones.
    fn leppa_berry(&mut self, who: Seat) {
        self.store_fighter(who);
        let mut slots = self.member_mut(who).moves.iter_mut().enumerate();
        let Some((index, Some(slot))) =
            slots.find(|(_, slot)| slot.is_some_and(|slot| slot.pp == 0))
        else {
            return;
        };
        slot.pp = slot.max_pp.min(10);
        let restored = *slot;
        if !self[who].volatile.borrowed[index] {
            self[who].moves[index] = Some(restored);
        }
        self.use_up(who, Item::LeppaBerry);
        self.emit(Event::PpRestored {
            who,
            move_: restored.move_,
        });
    }

    /// The items that undo something as soon as a move or a switch is over.
    #[inline]
    pub fn curing_items(&mut self) {
        if self.alerts.has(Alerts::CURING_ITEM) {
            self.try_curing_items();
        }
    }

    #[cold]
    fn try_curing_items(&mut self) {
        for seat in self.standing {
            self.cure_if_due(seat);
        }
    }

    #[inline]
    pub fn cure_if_due(&mut self, seat: Seat) {
        if self[seat].alerts.has(Alerts::CURING_ITEM) && self[seat].hp != 0 {
            self.curing_item(seat);
        }
    }

    #[cold]
    fn curing_item(&mut self, seat: Seat) {
        self.lower_alerts(seat, Alerts::CURING_ITEM);
        if self[seat].is_ailing() {
            self.cure_by_item(seat);
        }
        self.white_herb(seat);
    }

    fn cure_by_item(&mut self, seat: Seat) {
        let fighter = &self[seat];
        let Some(item) = fighter.item else { return };
        let cures_status = matches!(
            (item, fighter.status),
            (Item::LumBerry, Some(_))
                | (Item::CheriBerry, Some(Status::Paralysis))
                | (Item::ChestoBerry, Some(Status::Sleep))
                | (Item::PechaBerry, Some(Status::Poison | Status::BadPoison))
                | (Item::RawstBerry, Some(Status::Burn))
                | (Item::AspearBerry, Some(Status::Freeze))
        );
        let cures_confusion =
            matches!(item, Item::LumBerry | Item::PersimBerry) && fighter.is_confused();
        if cures_status || cures_confusion {
            let cause = self.use_up(seat, item);
            if cures_status {
                self.cure(seat, cause);
            }
            if cures_confusion {
                self.cure_confusion(seat, cause);
            }
        } else if item == Item::MentalHerb && fighter.volatile.in_love_with.is_some() {
            let cause = self.use_up(seat, item);
            self.cure_infatuation(seat, cause);
        }
    }

    #[inline]
    pub fn white_herb(&mut self, who: Seat) {
        if self[who].holds(Item::WhiteHerb) {
            self.restore_stages(who);
        }
    }

    #[cold]
    fn restore_stages(&mut self, who: Seat) {
        let stages = self[who].passable.stages;
        if stages.iter().any(|&stage| stage < 0) {
            self.use_up(who, Item::WhiteHerb);
            self[who].passable.stages = stages.map(|stage| stage.max(0));
            self.emit(Event::StagesRestored { who });
        }
    }

    /// Future Sight's hit, while it is on record, stands in the way of a new one.
    pub fn shell_bell(&mut self, attack: &Attack) {
        let &Attack { user, target, .. } = attack;
        if self[user].holds(Item::ShellBell)
            && user != target
            && self.spots[target as usize].aftermath.is_none()
        {
            let amount = (attack.blow.dealt / 8).max(1);
            self.heal(user, amount, Cause::Item(Item::ShellBell));
        }
    }

    pub fn kings_rock(&mut self, attack: &Attack) {
        if self[attack.user].holds(Item::KingsRock)
            && attack.move_.allows_kings_rock()
            && !self[attack.target].has_substitute()
            && self.one_in(Roll::KingsRock, attack.target, 10)
            && self.is_open_to_added_effect(attack)
        {
            self.log.unseen(Cause::Item(Item::KingsRock));
            self.flinch(attack.target);
        }
    }

    /// Once a move, however many hits it made.
    #[inline(always)]
    pub fn life_orb_toll(&mut self, attack: &Attack) {
        let user = attack.user;
        if self[user].holds(Item::LifeOrb) && attack.has_hit {
            self.hurt(user, self[user].share(10), Cause::Item(Item::LifeOrb));
        }
    }

    /// HP that `seat` draws from a foe or from the ground, after a Big Root.
    pub fn drawn_hp(&mut self, seat: Seat, amount: u16) -> u16 {
        if self.item_acts(seat, Item::BigRoot) {
            percent(amount.into(), 130) as u16
        } else {
            amount
        }
    }
}
