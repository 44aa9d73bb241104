//! Everything but the Pokémon themselves that outlives a power cycle.

pub(crate) mod bits;
mod career;
mod linking;
mod options;
mod sections;
mod version_1;

use alloc::{string::String, vec::Vec};
use core::fmt;

use bits::{Packed, Reader, Writer};
pub use career::NamedTeam;
pub use linking::{OpenTrade, Rivalry};
pub use options::{Options, TextSpeed, WesternLanguage};
pub use sections::Encoded;

use crate::{Category, Facility, MemberId, Team, arcade::Challenge, dome::Tournament, shop::Loans};

/// The grade of an Arcade Print or a Dome Symbol, and of the Brain's team that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Silver,
    Gold,
}

impl Medal {
    pub const fn name(self) -> &'static str {
        ["Silver", "Gold"][self as usize]
    }
}

impl Packed for Medal {
    fn write(&self, out: &mut Writer) {
        out.bits(*self as u8, 1);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.one_of(1, &[Self::Silver, Self::Gold])
    }
}

/// One category's record. The Arcade's streaks count battles and the Dome's count tournaments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub current: u16,
    pub best: u16,
    /// Challenges cleared or tournaments won, in all.
    pub titles: u16,
}

/// Battle Points and the Arcade's records stop here.
pub(crate) const MAX_COUNT: u16 = 9999;

/// A number from 0 to [`MAX_COUNT`].
pub(crate) struct Count(pub u16);

impl Packed for Count {
    fn write(&self, out: &mut Writer) {
        out.bits(self.0.min(MAX_COUNT), 14);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.within(14, 0..=MAX_COUNT).map(Self)
    }
}

impl Packed for Record {
    fn write(&self, out: &mut Writer) {
        for count in [self.current, self.best, self.titles] {
            out.put(&Count(count));
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut count = || input.get().map(|Count(count)| count);
        Some(Self {
            current: count()?,
            best: count()?,
            titles: count()?,
        })
    }
}

/// By facility and category. Only those that have been played take room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Records([[Record; Category::COUNT]; 2]);

impl Packed for Records {
    fn write(&self, out: &mut Writer) {
        for &record in self.0.as_flattened() {
            out.put(&(record != Record::default()).then_some(record));
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut records = Self::default();
        for record in records.0.as_flattened_mut() {
            *record = input.get::<Option<_>>()?.unwrap_or_default();
        }
        Some(records)
    }
}

/// The player's options, winnings, records and paused runs. It is some 2 KiB, so keep it off the stack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub options: Options,
    pub battle_points: u16,
    /// The best Arcade Print won.
    pub print: Option<Medal>,
    /// The best Tactics Symbol won.
    pub symbol: Option<Medal>,
    pub last_team: [Option<MemberId>; Team::MAX],
    pub loans: Loans,
    /// What the player is called; empty until the first Pokémon arrives.
    pub name: String,
    /// At most [`NamedTeam::MOST`].
    pub teams: Vec<NamedTeam>,
    /// A trade with a Game Boy that has been agreed and is not yet settled.
    pub trade: Option<OpenTrade>,
    pub rivalry: Rivalry,
    /// The Arcade, played with a friend.
    pub together: Record,
    welcomed: bool,
    records: Records,
    best_teams: Vec<career::BestTeam>,
    pub(crate) paused_challenge: Option<Challenge>,
    pub(crate) paused_tournament: Option<Tournament>,
    pub(crate) last_tournament: Option<Tournament>,
    /// As a later release wrote them, with their headers.
    unknown_sections: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// A later release wrote it, so it must be left as it is.
    Newer,
    Damaged,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Newer => "The Frontier progress is from a newer release. Update to use it.",
            Self::Damaged => "The Frontier progress is damaged. Your Pokémon are not affected.",
        })
    }
}

impl core::error::Error for DecodeError {}

impl Progress {
    /// The first byte of the encoding.
    pub const VERSION: u8 = 2;
    /// The room in our own save.
    pub const MAX_LEN: usize = 6470;

    /// The record as the player sees it: a paused run's streak counts as current.
    pub fn record(&self, facility: Facility, category: Category) -> Record {
        let paused = match facility {
            Facility::Arcade => self
                .paused_challenge()
                .map(|run| (run.category(), run.streak())),
            Facility::Dome => self
                .paused_tournament()
                .map(|run| (run.category(), run.streak())),
        };
        let record = self.records.0[facility as usize][category.index()];
        match paused {
            Some((paused_in, current)) if paused_in == category => Record { current, ..record },
            _ => record,
        }
    }

    pub fn record_mut(&mut self, facility: Facility, category: Category) -> &mut Record {
        &mut self.records.0[facility as usize][category.index()]
    }

    pub fn paused_challenge(&self) -> Option<&Challenge> {
        self.paused_challenge.as_ref()
    }

    pub fn paused_tournament(&self) -> Option<&Tournament> {
        self.paused_tournament.as_ref()
    }

    /// The player's last finished tournament.
    pub fn last_tournament(&self) -> Option<&Tournament> {
        self.last_tournament.as_ref()
    }

    pub(crate) fn earn(&mut self, battle_points: u16) {
        self.battle_points = self
            .battle_points
            .saturating_add(battle_points)
            .min(MAX_COUNT);
    }

    /// Writes the progress and returns how many bytes it took. The rest are zero.
    pub fn encode(&self, bytes: &mut [u8; Self::MAX_LEN]) -> usize {
        let encoded = self.encode_within(Self::MAX_LEN).bytes;
        bytes.fill(0);
        bytes[..encoded.len()].copy_from_slice(&encoded);
        encoded.len()
    }

    /// As much of the progress as fits in `room` bytes, the most important first.
    pub fn encode_within(&self, room: usize) -> Encoded {
        sections::write(self, room)
    }

    /// Reads what this or an earlier release wrote. No input makes it panic.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut progress = Self::default();
        let whole = match bytes.split_first() {
            Some((1, rest)) => version_1::read(&mut progress, &mut Reader::new(rest)),
            Some((&Self::VERSION, rest)) => sections::read(&mut progress, rest),
            Some((&version, _)) if version > Self::VERSION => return Err(DecodeError::Newer),
            _ => None,
        };
        whole.map(|()| progress).ok_or(DecodeError::Damaged)
    }
}
