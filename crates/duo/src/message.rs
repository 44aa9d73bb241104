//! What one console tells the other.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use battle::{Choice, Seat};
use rules::{Facility, LevelRule, Mode, Progress, Team, entry};

use crate::{Orders, Trouble, team};

/// The number changes with the messages. Any other change may change a battle, hence the release.
const VERSION: &str = concat!("Frontier duo 1, v", env!("CARGO_PKG_VERSION"));

const HELLO: u8 = 0;
const ENTRY: u8 = 1;
const READY: u8 = 2;
const ORDERS: u8 = 3;
const FORFEIT: u8 = 4;
const STOP: u8 = 5;

const STRUGGLE: u8 = 0x40;
const SWITCH: u8 = 0x80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Single,
    Double,
    Together,
}

impl Game {
    pub const fn mode(self) -> Mode {
        Mode::ALL[self as usize]
    }
}

/// What a player brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub game: Game,
    pub rule: LevelRule,
    /// Half of the shared seed.
    pub luck: u32,
    /// In the Arcade together.
    pub streak: u16,
    pub name: String,
    /// At its own levels.
    pub team: Team,
}

impl Entry {
    /// The seed on which both consoles agree.
    pub fn seed([host, guest]: [&Self; 2]) -> u64 {
        u64::from(host.luck) << 32 | u64::from(guest.luck)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// It comes first, and reads only if it names our own version.
    Hello,
    Entry(Box<Entry>),
    /// For the terms, a board or a rematch.
    Ready,
    Orders(Orders),
    /// The frame of the spin on which the cursor was stopped.
    Stop(u16),
}

impl Message {
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Hello => [&[HELLO], version()].concat(),
            Self::Ready => vec![READY],
            Self::Stop(frame) => [&[STOP], &frame.to_le_bytes()[..]].concat(),
            Self::Orders(Orders {
                fingerprint,
                choices,
            }) => {
                let mut bytes = vec![if choices.is_some() { ORDERS } else { FORFEIT }];
                bytes.extend(fingerprint.to_le_bytes());
                bytes.extend(choices.iter().flatten().map(write_choice));
                bytes
            }
            Self::Entry(entry) => {
                let name = letters(&entry.name);
                let mut bytes = vec![ENTRY, entry.game as u8, entry.rule as u8, name.len() as u8];
                bytes.extend(entry.luck.to_le_bytes());
                bytes.extend(entry.streak.to_le_bytes());
                bytes.extend(name.bytes());
                team::write(&entry.team, &mut bytes);
                bytes
            }
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Trouble> {
        let orders = |fingerprint, choices| {
            let fingerprint = u32::from_le_bytes(fingerprint);
            Self::Orders(Orders {
                fingerprint,
                choices,
            })
        };
        match *bytes {
            [HELLO, ref theirs @ ..] if theirs == version() => Ok(Self::Hello),
            [HELLO, ..] => Err(Trouble::OtherVersion),
            [ENTRY, ref entry @ ..] => read_entry(entry)
                .map(Self::Entry)
                .ok_or(Trouble::ImpossibleTeam),
            [READY] => Ok(Self::Ready),
            [STOP, low, high] => Ok(Self::Stop(u16::from_le_bytes([low, high]))),
            [FORFEIT, a, b, c, d] => Ok(orders([a, b, c, d], None)),
            [ORDERS, a, b, c, d, ref choices @ ..] => {
                let choices = choices.iter().map(read_choice).collect();
                Ok(orders([a, b, c, d], Some(choices)))
            }
            _ => Err(Trouble::ImpossibleChoice),
        }
    }
}

/// Kept whole in the ROM, where a test makes another version of it.
fn version() -> &'static [u8] {
    core::hint::black_box(VERSION.as_bytes())
}

/// As much of a name as a screen has room for.
fn letters(name: &str) -> String {
    let printable = name.chars().filter(|letter| !letter.is_control());
    printable.take(Progress::NAME_LETTERS).collect()
}

fn read_entry(bytes: &[u8]) -> Option<Box<Entry>> {
    let (&[game, rule, length, a, b, c, d, low, high], rest) = bytes.split_first_chunk()?;
    let (name, team) = rest.split_at_checked(length.into())?;
    let game = *[Game::Single, Game::Double, Game::Together].get(usize::from(game))?;
    let team = team::read(team).filter(|team| match game {
        Game::Together => entry::check_team(Facility::Arcade, game.mode(), team).is_ok(),
        _ => team.len() == game.mode().team_size(),
    })?;
    Some(Box::new(Entry {
        game,
        rule: *LevelRule::ALL.get(usize::from(rule))?,
        luck: u32::from_le_bytes([a, b, c, d]),
        streak: u16::from_le_bytes([low, high]),
        name: letters(str::from_utf8(name).ok()?),
        team,
    }))
}

fn write_choice(choice: &Choice) -> u8 {
    match *choice {
        Choice::Move { slot, target } => slot | target.map_or(0, |seat| seat as u8 + 1) << 2,
        Choice::Struggle => STRUGGLE,
        Choice::Switch(member) => SWITCH | member,
    }
}

/// Any byte is some choice. The battle refuses those that it does not allow.
fn read_choice(&byte: &u8) -> Choice {
    match byte {
        SWITCH.. => Choice::Switch(byte - SWITCH),
        STRUGGLE.. => Choice::Struggle,
        _ => Choice::Move {
            slot: byte & 3,
            target: Seat::ALL
                .get(usize::from(byte >> 2).wrapping_sub(1))
                .copied(),
        },
    }
}
