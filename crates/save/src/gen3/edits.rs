//! Changes that wait in memory for the next save.

use alloc::vec::Vec;

use dex::Species;
use pokemon::Pk3;

use super::layout::{
    BOX_NAME_SIZE, BOX_NAMES, Game, OWNED, RECORD_SIZE, SEEN, SPINDA_PERSONALITY,
    UNOWN_PERSONALITY, pokedex_bit,
};
use super::place::Place;
use super::progress::Packed;
use super::sector::Sector;

pub(super) type Record = [u8; RECORD_SIZE];
pub(super) const FREE: Record = [0; RECORD_SIZE];

#[derive(Default)]
pub(super) struct Edits {
    /// Sorted by place.
    records: Vec<(Place, Record)>,
    /// Species for the Pokédex, each with the personality of the one deposited.
    pub caught: Vec<(Species, u32)>,
    /// Each with its box, the latest last.
    pub box_names: Vec<(usize, [u8; BOX_NAME_SIZE])>,
    pub progress: Option<Packed>,
    /// A save is wanted even if nothing changes.
    pub touched: bool,
}

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
            && self.box_names.is_empty()
            && self.progress.is_none()
            && !self.touched
    }

    pub fn records(&self) -> &[(Place, Record)] {
        &self.records
    }

    pub fn record(&self, place: Place) -> Option<&Record> {
        self.search(place).ok().map(|index| &self.records[index].1)
    }

    pub fn set_record(&mut self, place: Place, record: Record) {
        match self.search(place) {
            Ok(index) => self.records[index].1 = record,
            Err(index) => self.records.insert(index, (place, record)),
        }
    }

    /// Sets the record, and notes its species for the Pokédex.
    pub fn put(&mut self, place: Place, pokemon: &Pk3) {
        self.set_record(place, pokemon.to_stored());
        if !pokemon.is_egg() {
            self.caught.push((pokemon.species(), pokemon.personality()));
        }
    }

    fn search(&self, place: Place) -> Result<usize, usize> {
        self.records
            .binary_search_by_key(&place, |(place, _)| *place)
    }

    /// Applies the part of the edits that falls in sector `id`.
    pub fn apply(&self, game: Game, id: usize, sector: &mut Sector) {
        for (place, record) in &self.records {
            sector.patch(id, place.address(), record);
        }
        for &(species, personality) in &self.caught {
            mark_caught(game, id, sector, species, personality);
        }
        for (index, name) in &self.box_names {
            sector.patch(id, BOX_NAMES + index * BOX_NAME_SIZE, name);
        }
        if let Some(progress) = &self.progress {
            progress.apply(game, id, sector);
        }
    }
}

fn mark_caught(game: Game, id: usize, sector: &mut Sector, species: Species, personality: u32) {
    let (byte, bit) = pokedex_bit(species.national());
    // The Pokédex draws these two as the first one caught looked.
    let looks = match species {
        Species::Unown => Some(UNOWN_PERSONALITY),
        Species::Spinda => Some(SPINDA_PERSONALITY),
        _ => None,
    };
    if let Some(address) = looks
        && sector
            .byte_at(id, OWNED + byte)
            .is_some_and(|owned| *owned & bit == 0)
    {
        sector.patch(id, address, &personality.to_le_bytes());
    }
    let [first_mirror, second_mirror] = game.layout().seen_mirrors;
    for flags in [OWNED, SEEN, first_mirror, second_mirror] {
        if let Some(flags) = sector.byte_at(id, flags + byte) {
            *flags |= bit;
        }
    }
}
