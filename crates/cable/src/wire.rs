//! Bytes that have a meaning on the cable.

/// Ours: "we supply the clock", which also serves as our idle byte.
pub const LEADER: u8 = 0x01;
/// The game's, when the player says YES at the desk.
pub const FOLLOWER: u8 = 0x02;
pub const MAIL_PREAMBLE: u8 = 0x20;
pub const KOREAN_MAIL_PREAMBLE: u8 = 0x52;
pub const GENERATION_1: u8 = 0x60;
pub const GENERATION_2: u8 = 0x61;
/// Plus a party slot, in the trade menu.
pub const OFFER: u8 = 0x70;
pub const DECLINE_TRADE: u8 = 0x71;
pub const ACCEPT_TRADE: u8 = 0x72;
/// Also the offer of the sixth slot.
pub const CONSOLE: u8 = 0x75;
pub const CONSOLE_READY: u8 = 0x76;
pub const CANCEL: u8 = 0x7F;
pub const TIME_CAPSULE: u8 = 0xD0;
pub const TRADE_CENTER: u8 = 0xD1;
pub const COLOSSEUM: u8 = 0xD2;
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
