//! Adds Pokémon to the boxes of a save, and makes `.pk2` files.

use alloc::{vec, vec::Vec};

use dex::Species;
use pokemon::{Language, Pk2};

use super::layout::{DATA, LAYOUTS, Layout, POKEDEX_SIZE};
use super::list::{self, List};
use super::{Error, Place, Region, Save, memory_range, restored, sum};

/// From the checksum to the working copy of the current box.
const OPEN_BOX_DISTANCE: usize = 3;
/// After the Pokédex's flags: Unown's letters in the order caught, a byte of puzzles, and the letter to show.
const UNOWN_LETTERS: usize = 26;

/// A save file that is being added to. Whatever surrounds the cartridge's memory stays as it is.
pub struct Editor {
    file: Vec<u8>,
    start: usize,
    layout: &'static Layout,
    current_box: usize,
}

impl Editor {
    /// If only the backup is whole it takes the main copy's place, as it would in the game.
    pub fn open(file: &[u8]) -> Result<Self, Error> {
        let save = Save::read(file, Language::default())?;
        let fits = |layout: &&Layout| (layout.game, layout.region) == (save.game, save.region);
        let (layout, memory) =
            (LAYOUTS.iter().find(fits).zip(memory_range(file))).ok_or(Error::Unrecognised)?;
        let mut file = file.to_vec();
        if save.from_backup {
            let whole = restored(&file[memory.clone()], layout);
            file[memory.clone()].copy_from_slice(&whole);
        }
        Ok(Self {
            file,
            start: memory.start,
            layout,
            current_box: save.current_box - 1,
        })
    }

    pub fn free_places(&self) -> usize {
        let region = self.layout.region;
        let counts = (0..region.box_count()).filter_map(|index| self.count(index));
        counts.map(|count| region.box_size() - count).sum()
    }

    /// Puts it in the first free place and marks the Pokédex. `None` if the boxes are full.
    pub fn deposit(&mut self, pokemon: &Pk2) -> Option<Place> {
        let region = self.layout.region;
        let (index, count) = (0..region.box_count())
            .filter_map(|index| Some((index, self.count(index)?)))
            .find(|&(_, count)| count < region.box_size())?;
        let memory = &mut self.file[self.start..];
        let (at, capacity) = (region.box_offset(index), region.box_size());
        list::append(
            &mut memory[at..],
            capacity,
            pokemon.record(),
            pokemon,
            region,
        );
        if index == self.current_box {
            let size = list::size(capacity, Pk2::SIZE, region);
            memory.copy_within(at..at + size, self.layout.checksum + OPEN_BOX_DISTANCE);
        }
        if let Some(species) = pokemon.species().filter(|_| !pokemon.is_egg()) {
            mark_pokedex(&mut memory[self.layout.pokedex..], species, pokemon);
        }
        Some(Place {
            box_number: Some(index + 1),
            number: count + 1,
        })
    }

    /// The new file, with both of the game's copies alike and summed.
    pub fn finish(mut self) -> Vec<u8> {
        let (memory, layout) = (&mut self.file[self.start..], self.layout);
        let checksum = sum(&memory[DATA..=layout.last_summed]).to_le_bytes();
        let mut from = DATA;
        for &(to, length) in layout.backup.pieces {
            memory.copy_within(from..from + length, to);
            from += length;
        }
        for at in [layout.checksum, layout.backup.checksum] {
            memory[at..][..checksum.len()].copy_from_slice(&checksum);
        }
        self.file
    }

    /// `None` for a damaged box, which is left alone.
    fn count(&self, index: usize) -> Option<usize> {
        let region = self.layout.region;
        let list = List::storage_box(&self.file[self.start + region.box_offset(index)..], region)?;
        Some(list.rows::<{ Pk2::SIZE }>().count())
    }
}

fn mark_pokedex(pokedex: &mut [u8], species: Species, pokemon: &Pk2) {
    let bit = usize::from(species.national()) - 1;
    for flags in [0, POKEDEX_SIZE] {
        pokedex[flags + bit / 8] |= 1 << (bit % 8);
    }
    if species == Species::Unown {
        let letter = pokemon.dvs().unown_letter() + 1;
        let (letters, rest) = pokedex[2 * POKEDEX_SIZE..].split_at_mut(UNOWN_LETTERS);
        if let Some(place) = (letters.iter_mut()).find(|known| [0, letter].contains(known)) {
            *place = letter;
        }
        // The Pokédex crashes on an Unown with no letter to show.
        if rest[1] == 0 {
            rest[1] = letter;
        }
    }
}

/// A `.pk2` file, as [`read_pk2`](super::read_pk2) reads it.
pub fn write_pk2(pokemon: &Pk2) -> Vec<u8> {
    let region = match pokemon.language() {
        Language::Japanese => Region::Japanese,
        _ => Region::Western,
    };
    let mut file = vec![0; list::size(1, Pk2::PARTY_SIZE, region)];
    list::append(&mut file, 1, &pokemon.party_record(), pokemon, region);
    file
}
