//! What a screen can show about the link.

/// How far the player has come on the Game Boy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// No game is linked.
    Searching,
    /// The player said YES at a desk, and the game wants to save.
    Desk,
    /// In the Trade Center.
    Room,
    /// The player has used the console.
    Console,
    /// The blocks are crossing.
    Receiving,
    /// The trade menu is open.
    Menu,
}

/// Why a visit went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The game was heard only as it gave up: the YES came before we listened.
    AskedTooEarly,
    /// The game linked and then stopped at the desk, as when the player declines to save.
    LeftDesk,
    Colosseum,
    TimeCapsule,
    /// Never reported, since Red, Blue and Yellow can link.
    Generation1,
    /// The length of a Korean game's mail block is not known, so it cannot be answered safely.
    Korean,
    /// The line went dead after the console was used, before the party was complete.
    PulledInParty,
    /// The line went dead in the mail block. The party is complete.
    PulledInMail,
    /// The line went dead in the trade menu. The party is complete.
    PulledInMenu,
    /// The game had no byte ready in time, and sent filler.
    Overrun,
    /// A block ended early.
    ByteLost,
    /// Anything else that a working game does not send.
    Garbled,
    /// The game may be asking to save a trade that nobody agreed to. It gets no answer, and waits
    /// until it is switched off.
    TradeHeld,
}

/// The two bytes that crossed at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub received: u8,
    pub sent: u8,
}

/// A snapshot of the link. The counters wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub stage: Stage,
    /// Stays until the player gets further again.
    pub problem: Option<Problem>,
    /// The bytes of the blocks received so far, out of about [`Self::BLOCK_BYTES`].
    pub block_bytes: u16,
    pub transfers: u32,
    /// Transfers that a linked game did not answer. A few are normal while it saves.
    pub misses: u16,
    /// Parties that arrived whole.
    pub parties: u16,
    /// Transmissions that were thrown away.
    pub rejected: u16,
    /// The last transfers, oldest first, with repeats left out.
    pub recent: [Transfer; 8],
}

impl Status {
    /// The length of the blocks from an international Generation 2 game, which are the longest.
    pub const BLOCK_BYTES: u16 = 1066;
}
