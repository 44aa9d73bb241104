//! Putting Pokémon in places of the player's choice, and naming the boxes.

use pokemon::{Pk3, encode_gen3};

use super::error::Error;
use super::flash::Flash;
use super::layout::BOX_NAME_SIZE;
use super::place::{BOX_COUNT, Place};
use super::store::Store;

impl<F: Flash> Store<F> {
    /// Stages a Pokémon for a free place, and its species for the Pokédex.
    pub fn deposit_at(&mut self, place: Place, pokemon: &Pk3) -> Result<(), Error> {
        self.writable()?;
        if !self.is_free(place) {
            return Err(Error::PlaceTaken);
        }
        self.edits.put(place, pokemon);
        Ok(())
    }

    /// Stages a name of up to eight Western letters for a box of our own save, counted from 0.
    pub fn rename_box(&mut self, index: usize, name: &str) -> Result<(), Error> {
        self.rearrangeable()?;
        let mut field = encode_gen3::<BOX_NAME_SIZE>("");
        field[..BOX_NAME_SIZE - 1].copy_from_slice(&encode_gen3::<{ BOX_NAME_SIZE - 1 }>(name));
        self.edits.box_names.push((index.min(BOX_COUNT - 1), field));
        Ok(())
    }
}
