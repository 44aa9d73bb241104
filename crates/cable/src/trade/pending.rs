//! A trade that we have agreed to, and what a later party says of it.

use alloc::vec::Vec;

use pokemon::{Language, Pk2};

use crate::{
    Generation, Gift, Layout, Party, Record,
    shape::{LONGEST_NAME, Shape},
    wire::NAME_END,
};

/// Generation 2 resets it in a trade, and it changes as the player walks.
const FRIENDSHIP: usize = 0x1B;
const TRAINER_SIZE: usize = 2 + LONGEST_NAME;

/// What became of a trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The game has given up its Pokémon, and holds ours intact.
    Traded,
    /// The game still holds its own.
    NotTraded,
    /// The party proves neither.
    Unclear,
}

/// All that it takes to settle a trade, even after a power cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending {
    /// The trainer's name and ID.
    trainer: [u8; TRAINER_SIZE],
    gift: Gift,
    arrival: Record,
    /// How many the party held beforehand that were like the gift, and like the arrival. The first
    /// is often 1, since a migration leaves the original in the game.
    held_before: [u8; 2],
}

impl Pending {
    /// `None` if `party` has no such slot.
    pub(super) fn new(party: &Party, slot: u8, gift: Gift) -> Option<Self> {
        let mut pending = Self {
            trainer: trainer(party),
            gift,
            arrival: party.records().nth(slot.into())?,
            held_before: [0; 2],
        };
        pending.held_before = pending.held_in(party);
        Some(pending)
    }

    pub fn gift(&self) -> &Gift {
        &self.gift
    }

    pub fn arrival(&self) -> &Record {
        &self.arrival
    }

    pub fn outcome(&self, party: &Party) -> Outcome {
        let ([gifts, arrivals], [gifts_before, arrivals_before]) =
            (self.held_in(party), self.held_before);
        if trainer(party) != self.trainer {
            Outcome::Unclear
        } else if arrivals >= arrivals_before {
            Outcome::NotTraded
        } else if gifts > gifts_before {
            Outcome::Traded
        } else {
            Outcome::Unclear
        }
    }

    fn held_in(&self, party: &Party) -> [u8; 2] {
        let gifts = party.records().filter(|record| self.is_gift(record));
        let arrivals = party.records().filter(|record| same(record, &self.arrival));
        [gifts.count() as u8, arrivals.count() as u8]
    }

    fn is_gift(&self, record: &Record) -> bool {
        let sent = self.gift.record();
        let Some(species) = self.gift.evolution().filter(|_| !same(record, sent)) else {
            return same(record, sent);
        };
        let [old, new] = [sent, record].map(|record| record.pk2(Language::English));
        let lasting = |pokemon: &Pk2| {
            let training = (
                pokemon.experience(),
                pokemon.stat_experience(),
                pokemon.dvs(),
            );
            let moves = (pokemon.move_numbers(), pokemon.pp_ups());
            (
                training,
                moves,
                pokemon.level(),
                pokemon.ot_id(),
                pokemon.pokerus(),
            )
        };
        // A species' name follows the evolution, which changes more letters than one fault can.
        let letters = sent.nickname().iter().zip(record.nickname());
        record.shape == sent.shape
            && new.species() == Some(species)
            && lasting(&old) == lasting(&new)
            && (new.item().is_none() || new.item() == old.item())
            && record.ot_name == sent.ot_name
            && letters.filter(|(sent, arrived)| sent != arrived).count() != 1
    }

    /// Saves hold this, so the layout never changes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Shape { generation, layout } = self.arrival.shape;
        let first = generation == Generation::One;
        let mut bytes = alloc::vec![first.into(), (layout == Layout::Japanese).into()];
        bytes.extend(self.held_before.into_iter().chain(self.trainer));
        for record in [self.gift.record(), &self.arrival] {
            bytes.push(record.is_egg.into());
            bytes.extend(
                record
                    .bytes
                    .iter()
                    .chain(&record.ot_name)
                    .chain(&record.nickname),
            );
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[first, japanese, gifts, arrivals @ 1..=u8::MAX], mut rest) =
            bytes.split_first_chunk()?
        else {
            return None;
        };
        let shape = Shape {
            generation: *[Generation::Two, Generation::One].get(usize::from(first))?,
            layout: *[Layout::International, Layout::Japanese].get(usize::from(japanese))?,
        };
        let trainer = rest.split_off(..TRAINER_SIZE)?.try_into().ok()?;
        let mut record = || {
            let is_egg = *rest.split_off_first()? != 0;
            let bytes = rest.split_off(..Pk2::PARTY_SIZE)?;
            let names = [
                rest.split_off(..LONGEST_NAME)?,
                rest.split_off(..LONGEST_NAME)?,
            ];
            Some(Record::new(shape, [bytes, names[0], names[1]], is_egg))
        };
        Some(Self {
            trainer,
            gift: Gift(record()?),
            arrival: record()?,
            held_before: [gifts, arrivals],
        })
    }
}

fn trainer(party: &Party) -> [u8; TRAINER_SIZE] {
    let id = party.trainer_id().to_be_bytes();
    // What follows the end of a name is junk, which the game may change.
    let name = party
        .trainer_name()
        .iter()
        .take_while(|&&byte| byte != NAME_END);
    let mut bytes = id.iter().chain(name).copied();
    core::array::from_fn(|_| bytes.next().unwrap_or(NAME_END))
}

fn same(record: &Record, other: &Record) -> bool {
    let mut record = *record;
    if record.shape.generation == Generation::Two && !record.is_egg {
        record.bytes[FRIENDSHIP] = other.bytes[FRIENDSHIP];
    }
    record == *other
}
