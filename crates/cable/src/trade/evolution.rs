//! What a trade makes of a Pokémon that we give. The player cannot stop it.

use dex::{EvolutionMethod, Item, Species};
use pokemon::{Gen2Item, Language};

use crate::{Generation, Gift};

impl Gift {
    /// What it will evolve into on arrival.
    pub fn evolution(&self) -> Option<Species> {
        let pokemon = self.0.pk2(Language::English);
        let species = pokemon.species().filter(|_| !pokemon.is_egg())?;
        let has_items = self.0.shape.generation == Generation::Two;
        let item = pokemon
            .item()
            .filter(|_| has_items)
            .and_then(Gen2Item::counterpart);
        let evolves = match species {
            Species::Poliwhirl | Species::Slowpoke => item == Some(Item::KingsRock),
            Species::Onix | Species::Scyther => item == Some(Item::MetalCoat),
            Species::Seadra => item == Some(Item::DragonScale),
            Species::Porygon => item == Some(Item::UpGrade),
            _ => item != Some(Item::Everstone),
        };
        let by_trade = |next: &Species| {
            next.evolution()
                .is_some_and(|evolution| evolution.method == EvolutionMethod::Trade)
        };
        species.next_stages().find(by_trade).filter(|_| evolves)
    }
}
