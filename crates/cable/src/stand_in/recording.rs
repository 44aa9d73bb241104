//! Recordings of the real games; `traces/README.md` gives the format.

use super::swap;
use crate::{Party, Receiver, Transfer, wire::OPEN_LINE};

/// The recordings that carry a party.
#[derive(Clone, Copy, Debug)]
pub enum Recording {
    /// MARLO's Typhlosion, Pidgeotto with mail, egg, shiny Gyarados, Kadabra and Umbreon.
    CrystalSix,
    GoldOne,
    SilverThree,
    /// Two members.
    JapaneseGold,
    /// ROWAN's Charizard, Kadabra, Snorlax, Nidoran, Mew and Dragonite.
    RedSix,
    YellowThree,
    /// Two members.
    JapaneseGreen,
}

impl Recording {
    /// All those of Generation 2.
    pub const ALL: [Self; 4] = [
        Self::CrystalSix,
        Self::GoldOne,
        Self::SilverThree,
        Self::JapaneseGold,
    ];

    pub const GENERATION_1: [Self; 3] = [Self::RedSix, Self::YellowThree, Self::JapaneseGreen];

    /// The first that it carries.
    pub fn party(self) -> Party {
        let trace = match self {
            Self::CrystalSix => include_str!("../../traces/01-crystal-six.trace"),
            Self::GoldOne => include_str!("../../traces/02-gold-one.trace"),
            Self::SilverThree => include_str!("../../traces/03-silver-game-clocks.trace"),
            Self::JapaneseGold => include_str!("../../traces/07-japanese-gold.trace"),
            Self::RedSix => include_str!("../../traces/08-red-six-twice.trace"),
            Self::YellowThree => include_str!("../../traces/09-yellow-trade.trace"),
            Self::JapaneseGreen => include_str!("../../traces/10-japanese-green.trace"),
        };
        let mut receiver = Receiver::new();
        let party = transfers(trace).find_map(|transfer| {
            receiver.receive(transfer.received);
            receiver.take_party()
        });
        party.expect("the recording carries a party")
    }
}

/// [`Recording::CrystalSix`], its last two turned into the species that change a trade's signals.
pub fn with_mew_and_celebi() -> Party {
    let mut party = Recording::CrystalSix.party();
    for (slot, species) in [(4, swap::MEW), (5, swap::CELEBI)] {
        party.bytes[party.shape.species_list() + slot] = species;
        party.bytes[party.shape.record(slot).start] = species;
    }
    party
}

/// The transfers of a recording in which our side took part.
pub fn transfers(trace: &str) -> impl Iterator<Item = Transfer> {
    let byte = |field: &str| u8::from_str_radix(field, 16).ok();
    let lines = trace.lines().filter(|line| !line.starts_with('#'));
    let runs = lines.filter_map(move |line| {
        let mut fields = line.split_whitespace().skip(1);
        let received = byte(fields.next()?).unwrap_or(OPEN_LINE);
        let sent = byte(fields.next()?)?;
        let count = fields.next().map_or(Ok(1), |count| count[1..].parse());
        Some(core::iter::repeat_n(
            Transfer { received, sent },
            count.expect("a count"),
        ))
    });
    runs.flatten()
}
