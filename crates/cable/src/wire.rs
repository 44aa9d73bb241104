//! Bytes that have a meaning on the cable.

/// Ours: "we supply the clock", which also serves as our idle byte.
pub const LEADER: u8 = 0x01;
/// The game's, when the player says YES at the desk.
pub const FOLLOWER: u8 = 0x02;
pub const MAIL_PREAMBLE: u8 = 0x20;
pub const KOREAN_MAIL_PREAMBLE: u8 = 0x52;
/// The first signal at the desk.
pub const GENERATION_1: u8 = 0x60;
pub const GENERATION_2: u8 = 0x61;
pub const CONSOLE_READY: u8 = 0x76;
pub const TIME_CAPSULE: u8 = 0xD0;
pub const TRADE_CENTER: u8 = 0xD1;
pub const COLOSSEUM: u8 = 0xD2;
/// A, on the first row of Generation 1's room menu. It overrules the player's own choice.
pub const CHOOSE_TRADE_CENTER: u8 = 0xD4;
pub const PREAMBLE: u8 = 0xFD;
/// The game had nothing ready to send.
pub const FILLER: u8 = 0xFE;
/// What an open input reads.
pub const OPEN_LINE: u8 = 0xFF;

/// Ends the species list and each patch list, and stands in for a patched `FE`.
pub const END: u8 = 0xFF;
pub const NAME_END: u8 = 0x50;
/// In the species list.
pub const EGG: u8 = 0xFD;

pub const RANDOM_SIZE: usize = 10;
pub const PATCH_SIZE: usize = 197;
/// The zeros before the first patch entry.
pub const PATCH_LEAD: usize = 7;
/// The bytes that the first of the two patch lists covers.
pub const PATCH_PART: usize = 252;
pub const MAIL_PREAMBLE_SIZE: usize = 6;

/// The lower half of a signal. The upper half is 6 in Generation 1, and 7 in Generation 2's room.
pub mod word {
    /// In the trade menu, 0 to this offer that slot.
    pub const LAST_SLOT: u8 = 5;
    pub const CANCEL: u8 = 0xF;
    /// At the last question. The game takes every other word for a yes.
    pub const NO: u8 = 1;
    pub const YES: u8 = 2;
    /// Generation 2's two checks at the console.
    pub const CONSOLE: u8 = 5;
    pub const CONSOLE_READY: u8 = 6;
}
