//! A Pokémon on the field. Its state is grouped by how long it lasts.

use dex::{Ability, Gender, Item, Move, Species, Stat, Stats, Type};

use crate::alerts::Alerts;
use crate::rarely::rarely;
use crate::{Boost, Hiding, Member, MoveSlot, Seat, Status};

/// A Pokémon on the field, as Transform, Mimic, Trace and their like have left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// As in `Battle`, what is read most comes first.
#[repr(C)]
pub struct Fighter {
    pub(crate) alerts: Alerts,
    pub hp: u16,
    pub item: Option<Item>,
    pub ability: Ability,
    pub status: Option<Status>,
    pub types: [Type; 2],
    /// Its index in the side's party.
    pub member: u8,
    pub level: u8,
    pub species: Species,
    pub moves: [Option<MoveSlot>; 4],
    pub stats: Stats<u16>,
    pub(crate) this_turn: ThisTurn,
    pub(crate) passable: Passable,
    pub(crate) volatile: Volatile,
    pub gender: Gender,
    pub(crate) ivs: Stats<u8>,
    pub(crate) sleep_turns: u8,
}

/// Ends when the Pokémon leaves the field, unless it leaves by Baton Pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passable {
    pub stages: [i8; 7],
    pub substitute_hp: u16,
    pub confusion_turns: u8,
    pub perish_count: Option<u8>,
    pub seeded_by: Option<Seat>,
    pub cornered_by: Option<Seat>,
    /// Who cannot miss this Pokémon.
    pub locked_on_by: Option<Timed<Seat>>,
    pub focus_energy: bool,
    pub cursed: bool,
    pub rooted: bool,
    pub mud_sport: bool,
    pub water_sport: bool,
}

/// Ends when the Pokémon leaves the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Volatile {
    /// Turn ends seen on the field; a lead starts at 1.
    pub turns_out: u8,
    /// Intimidate or Trace has yet to act.
    pub entrance_due: bool,
    pub toxic_turns: u8,
    /// Sleep spent on Snore and Sleep Talk just now, which the cartridge forgets to tell the party.
    pub turns_talked: u8,
    pub lock: Option<Lock>,
    /// The move that it must recharge from, and where that was aimed.
    pub exhausted_by: Option<Timed<(Move, Seat)>>,
    pub hiding: Option<Hiding>,
    pub bound: Option<Timed<(Move, Seat)>>,
    pub in_love_with: Option<Seat>,
    pub disabled: Option<Timed<Move>>,
    pub encore: Option<Timed<Move>>,
    pub taunt_turns: u8,
    pub drowsy_turns: u8,
    pub charge_turns: u8,
    pub stockpile: u8,
    pub protect_streak: u8,
    pub fury_cuts: u8,
    pub choice_lock: Option<Move>,
    pub nightmare: bool,
    pub tormented: bool,
    pub identified: bool,
    pub destiny_bond: bool,
    pub grudge: bool,
    pub imprisoning: bool,
    pub flash_fire: bool,
    pub raging: bool,
    pub minimized: bool,
    pub curled: bool,
    pub loafing: bool,
    pub transformed: bool,
    /// Slots whose move is borrowed, by Mimic or Transform, and so is not the party member's.
    pub borrowed: [bool; 4],
    pub history: History,
}

/// What the Pokémon last did and suffered, for the moves that depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    /// Forgotten when it loses a turn.
    pub last_move: Option<Move>,
    /// For Sketch, which remembers through lost turns.
    pub last_announced: Option<Move>,
    /// For the Metronome item: a move, and how often in a row it has worked.
    pub streak: Option<(Move, u8)>,
    /// For Conversion 2: the move that reached it since it last acted.
    pub struck_by: Option<Strike>,
    /// For Mirror Move: the last move taken from anyone, and the last from each seat.
    pub taken: Option<Move>,
    pub taken_from: [Option<Move>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strike {
    pub move_: Move,
    pub type_: Type,
    pub from: Seat,
}

/// Ends with the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThisTurn {
    pub physical_wound: Option<Wound>,
    pub special_wound: Option<Wound>,
    pub protected: bool,
    pub enduring: bool,
    pub magic_coat: bool,
    pub snatching: bool,
    pub helped: bool,
    pub flinched: bool,
    /// Its target was immune, which ends a rampage or an uproar.
    pub thwarted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wound {
    pub damage: u16,
    pub from: Seat,
}

/// Something that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timed<T> {
    pub what: T,
    pub turns: u8,
}

/// Takes a turn off `timer`, and returns what it held if that was its last.
pub(crate) fn run_down<T>(timer: &mut Option<Timed<T>>) -> Option<T> {
    timer.as_mut()?.turns -= 1;
    timer
        .take_if(|timed| timed.turns == 0)
        .map(|timed| timed.what)
}

/// Takes a turn off a counter that rests at 0, and tells whether it has just got there.
pub(crate) fn count_down(turns: &mut u8) -> bool {
    rarely(*turns != 0) && {
        *turns -= 1;
        *turns == 0
    }
}

/// A move that goes on by itself next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub move_: Move,
    pub target: Seat,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Charging,
    Rampage { turns: u8 },
    Uproar { turns: u8 },
    Rollout { hits: u8 },
    Bide { turns: u8, damage: u16 },
}

impl Fighter {
    pub(crate) fn new(index: u8, member: &Member) -> Self {
        let build = &member.build;
        let item = member.item.filter(|_| !member.knocked_off);
        Self {
            member: index,
            species: build.species,
            level: build.level,
            gender: build.gender,
            types: build.species.types(),
            ability: build.ability,
            stats: member.stats,
            hp: member.hp,
            status: member.status,
            item,
            moves: member.moves,
            ivs: build.ivs,
            sleep_turns: member.sleep_turns,
            passable: Passable::default(),
            volatile: Volatile::default(),
            this_turn: ThisTurn::default(),
            alerts: Alerts::of_ability(build.ability)
                | item.map_or(Alerts::NONE, Alerts::of_item)
                | member.status.map_or(Alerts::NONE, |status| {
                    Alerts::of_status(status) | Alerts::NEW_ABILITY
                }),
        }
    }

    /// Writes back what the party shows. An item is written back as it changes hands.
    pub(crate) fn store(&self, member: &mut Member) {
        member.hp = self.hp;
        member.status = self.status;
        if !rarely(self.volatile.borrowed != [false; 4]) {
            member.moves = self.moves;
            return;
        }
        for slot in 0..4 {
            if !self.volatile.borrowed[slot] {
                member.moves[slot] = self.moves[slot];
            }
        }
    }

    pub fn max_hp(&self) -> u16 {
        self.stats[Stat::Hp]
    }

    /// From -6 to 6.
    pub fn stage(&self, stat: Boost) -> i8 {
        self.passable.stages[stat as usize]
    }

    /// 0 if it has no substitute.
    pub fn substitute_hp(&self) -> u16 {
        self.passable.substitute_hp
    }

    pub fn is_confused(&self) -> bool {
        self.passable.confusion_turns != 0
    }

    /// It wakes on this attempt to move, or sooner with Early Bird. 0 if it is awake.
    pub fn sleep_turns(&self) -> u8 {
        self.sleep_turns * u8::from(self.has_status(Status::Sleep))
    }

    /// How often bad poison has hurt it since it came in. 0 if it is not badly poisoned.
    pub fn toxic_turns(&self) -> u8 {
        self.volatile.toxic_turns * u8::from(self.has_status(Status::BadPoison))
    }

    /// Turns left, counting the one being chosen or played.
    pub fn encore_turns(&self) -> u8 {
        self.volatile.encore.map_or(0, |encore| encore.turns)
    }

    pub fn hiding(&self) -> Option<Hiding> {
        self.volatile.hiding
    }

    pub(crate) fn has_substitute(&self) -> bool {
        rarely(self.passable.substitute_hp != 0)
    }

    pub(crate) fn has_type(&self, type_: Type) -> bool {
        (self.types[0] == type_) | (self.types[1] == type_)
    }

    pub(crate) fn has_status(&self, status: Status) -> bool {
        rarely(self.status == Some(status))
    }

    /// Whether it has a status, is confused or is in love.
    #[inline]
    pub(crate) fn is_ailing(&self) -> bool {
        self.status.is_some() | self.is_confused() | self.volatile.in_love_with.is_some()
    }

    pub(crate) fn holds(&self, item: Item) -> bool {
        // As numbers, or it would first branch on whether there is an item at all.
        rarely(self.item.map_or(0, |held| held as u16) == item as u16)
    }

    pub(crate) fn is_healthy(&self) -> bool {
        self.hp == self.max_hp()
    }

    /// One `parts`-th of its max HP, and at least 1.
    #[inline]
    pub(crate) fn share(&self, parts: u16) -> u16 {
        (self.max_hp() / parts).max(1)
    }

    /// Whether Spikes and Arena Trap reach it.
    pub(crate) fn is_grounded(&self) -> bool {
        self.holds(Item::IronBall)
            || !(self.has_type(Type::Flying) || self.ability == Ability::Levitate)
    }

    #[inline]
    pub(crate) fn move_in(&self, slot: u8) -> Option<Move> {
        Some((*self.moves.get(usize::from(slot))?)?.move_)
    }

    pub(crate) fn known_moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves.iter().flatten().map(|slot| slot.move_)
    }

    pub(crate) fn slot_of(&self, move_: Move) -> Option<u8> {
        (0..4).find(|&slot| self.move_in(slot) == Some(move_))
    }

    pub(crate) fn knows(&self, move_: Move) -> bool {
        self.slot_of(move_).is_some()
    }

    #[inline]
    pub(crate) fn pp_in(&self, slot: u8) -> u8 {
        self.moves[usize::from(slot)].map_or(0, |slot| slot.pp)
    }

    /// Takes up to `amount` PP, and returns how much there was to take.
    pub(crate) fn take_pp(&mut self, slot: u8, amount: u8) -> u8 {
        let Some(slot) = &mut self.moves[usize::from(slot)] else {
            return 0;
        };
        let taken = amount.min(slot.pp);
        slot.pp -= taken;
        taken
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        self.volatile.lock.map(|lock| lock.progress)
    }

    pub(crate) fn store_for_bide(&mut self, lost: u16, from: Seat) {
        if let Some(Lock {
            target,
            progress: Progress::Bide { damage, .. },
            ..
        }) = &mut self.volatile.lock
        {
            *target = from;
            *damage = damage.saturating_add(lost);
        }
    }

    /// Whether its trainer has a say this turn.
    pub(crate) fn is_free_to_choose(&self) -> bool {
        self.volatile.lock.is_none() && self.volatile.exhausted_by.is_none()
    }
}
