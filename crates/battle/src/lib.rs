//! The Generation 3 battle engine.
//!
//! A [`Battle`] is one flat value. It says what it is waiting for, takes a [`Choice`] from each
//! seat, and plays on, drawing its luck from [`Dice`] and telling a [`Log`] each [`Event`].
//!
//! ```
//! use battle::{Battle, Event, Format, Request, SeededDice, Setup, Side, cpu};
//! use dex::{Build, Move, Species};
//!
//! let player = [Build::new(Species::Feraligatr, 50, &[Move::Surf]).into()];
//! let opponent = [Build::new(Species::Slugma, 20, &[Move::Ember]).into()];
//! let (mut dice, mut log) = (SeededDice::new(1), |event: Event| println!("{event:?}"));
//! let setup = Setup::new(Format::Single, &player, &opponent);
//! let mut battle = Battle::start(&setup, &mut dice, &mut log)?;
//! let outcome = loop {
//!     if let Request::Over(outcome) = battle.request() {
//!         break outcome;
//!     }
//!     for seat in battle.choosers() {
//!         let choice = cpu::choose(&battle, seat, cpu::Skill::Full, &mut dice);
//!         battle.choose(seat, choice).expect("the CPU chooses legally");
//!     }
//!     battle.advance(&mut dice, &mut log);
//! };
//! assert_eq!(outcome.winner(), Some(Side::Player));
//! # Ok::<(), battle::BadPartySize>(())
//! ```
//!
//! To find what a move does, look it up in `moves/mod.rs`.

#![no_std]

mod abilities;
mod alerts;
mod among;
mod asking;
mod attack;
mod battle;
mod choice;
mod condition;
pub mod cpu;
mod event;
mod fighter;
mod items;
mod knowledge;
mod lasting;
mod member;
mod moves;
mod play;
mod rarely;
mod reserves;
mod roll;
mod seat;
mod setup;
mod stages;
mod status;
mod turn;
mod weather;

pub use battle::Battle;
pub use choice::{Choice, Outcome, Refusal, Request};
pub use condition::{Boost, Hiding, SideCondition, Status, Weather};
pub use event::{Cause, Condition, Effectiveness, Event, Failure, Hindrance, Log, Switch};
pub use fighter::Fighter;
pub use items::{resist_berry, type_boost};
pub use knowledge::{certain_ability, quarters_against};
pub use lasting::Lasting;
pub use member::{Member, MoveSlot};
pub use roll::{Dice, Roll, SeededDice};
pub use seat::{Seat, Seats, Side};
pub use setup::{BadPartySize, Entrant, Format, PARTY_LIMIT, Rules, Setup};
pub use turn::TURN_LIMIT;
