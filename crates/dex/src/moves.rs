use crate::Type;

include!(concat!(env!("OUT_DIR"), "/moves.rs"));

const CONTACT: u8 = 1;
const PROTECT: u8 = 2;
const MAGIC_COAT: u8 = 4;
const SNATCH: u8 = 8;
const MIRROR_MOVE: u8 = 16;
const KINGS_ROCK: u8 = 32;

struct Entry {
    move_type: Type,
    power: u8,
    accuracy: u8,
    pp: u8,
    priority: i8,
    effect_chance: u8,
    target: Target,
    flags: u8,
}

/// Whom a move is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Selected,
    /// The move finds its own target, as Counter and Metronome do.
    Depends,
    RandomFoe,
    BothFoes,
    User,
    AllOthers,
    FoeSide,
}

// The accessors are always inlined so that ARM code in IWRAM does not call out to Thumb code in ROM.
impl Move {
    #[inline(always)]
    const fn entry(self) -> &'static Entry {
        &TABLE[self as usize - 1]
    }

    /// The move with this number. 0 is an empty slot.
    pub fn from_number(number: u16) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    #[inline(always)]
    pub const fn number(self) -> u16 {
        self as u16
    }

    /// The listed type, so Hidden Power and Weather Ball are Normal.
    #[inline(always)]
    pub const fn move_type(self) -> Type {
        self.entry().move_type
    }

    /// 0 for a status move, and 1 for a move that works out its own damage.
    #[inline(always)]
    pub const fn power(self) -> u8 {
        self.entry().power
    }

    #[inline(always)]
    pub const fn is_damaging(self) -> bool {
        self.power() != 0
    }

    /// In percent; 0 for a move that has no accuracy.
    pub const fn accuracy(self) -> u8 {
        self.entry().accuracy
    }

    pub const fn pp(self) -> u8 {
        self.entry().pp
    }

    /// Each of up to three PP Ups adds a fifth.
    pub const fn max_pp(self, pp_ups: u8) -> u8 {
        // The GBA divides in software. 205 / 1024 is an exact fifth of anything below 1,024.
        self.pp() + ((self.pp() as u32 * (pp_ups & 3) as u32 * 205) >> 10) as u8
    }

    pub const fn priority(self) -> i8 {
        self.entry().priority
    }

    /// The chance of the added effect, in percent.
    pub const fn effect_chance(self) -> u8 {
        self.entry().effect_chance
    }

    pub const fn target(self) -> Target {
        self.entry().target
    }

    pub const fn makes_contact(self) -> bool {
        self.entry().flags & CONTACT != 0
    }

    pub const fn blocked_by_protect(self) -> bool {
        self.entry().flags & PROTECT != 0
    }

    pub const fn bounced_by_magic_coat(self) -> bool {
        self.entry().flags & MAGIC_COAT != 0
    }

    pub const fn stolen_by_snatch(self) -> bool {
        self.entry().flags & SNATCH != 0
    }

    pub const fn copied_by_mirror_move(self) -> bool {
        self.entry().flags & MIRROR_MOVE != 0
    }

    pub const fn allows_kings_rock(self) -> bool {
        self.entry().flags & KINGS_ROCK != 0
    }
}
