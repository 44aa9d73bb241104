//! What a trade does to the game's party.

use alloc::vec::Vec;

use crate::{
    Generation, Gift, Party, Record,
    shape::SLOTS,
    wire::{END, word::YES},
};

const FRIENDSHIP: usize = 0x1B;
pub const MEW: u8 = 151;
pub const CELEBI: u8 = 251;

/// The member at `own` leaves, and the other party's takes the last place, whatever it is.
/// Returns the word with which the game will ask to save.
pub fn trade(party: &mut Party, own: usize, other_party: &Party, other: usize) -> u8 {
    let shape = party.shape;
    let mut records: Vec<_> = party.records().collect();
    let given = records.remove(own);
    let mut taken = if other < SLOTS {
        other_party.record(other)
    } else {
        Record::new(shape, [&[1], &[], &[]], false)
    };
    if shape.generation == Generation::Two && !taken.is_egg {
        taken.bytes[FRIENDSHIP] = 70;
    }
    let species = [given.listed(), taken.listed()];
    if let Some(evolved) = Gift(taken)
        .evolution()
        .filter(|_| shape.generation == Generation::Two)
    {
        taken.bytes[0] = evolved.national() as u8;
    }
    records.push(taken);
    for (slot, record) in records.iter().enumerate() {
        party.bytes[shape.species_list() + slot..][..2].copy_from_slice(&[record.listed(), END]);
        party.bytes[shape.record(slot)].copy_from_slice(record.bytes());
        party.bytes[shape.ot_name(slot)].copy_from_slice(record.ot_name());
        party.bytes[shape.nickname(slot)].copy_from_slice(record.nickname());
    }
    match shape.generation {
        Generation::One => YES,
        Generation::Two if species.contains(&MEW) => 1,
        Generation::Two if species.contains(&CELEBI) => 2,
        Generation::Two => 0,
    }
}
