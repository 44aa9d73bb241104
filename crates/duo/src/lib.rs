//! Two cartridges that play together. Both run the same battle from one seed, and exchange only
//! teams and choices.
//!
//! A [`Line`] turns the port's 16-bit words into [`Message`]s that arrive whole and in order, a
//! [`Watch`] says what has become of the link, and [`Orders`] keep two battles in step.
//! `docs/two-players.md` describes what is on the wire. Nothing that arrives is trusted.
#![no_std]

extern crate alloc;

mod beacon;
mod line;
mod message;
mod orders;
mod packet;
mod team;
mod watch;

pub use beacon::{Beacon, Duty};
pub use line::Line;
pub use message::{Entry, Game, Message};
pub use orders::{Orders, fingerprint};
pub use team::is_possible;
pub use watch::{State, Trouble, Watch, Wiring};

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
