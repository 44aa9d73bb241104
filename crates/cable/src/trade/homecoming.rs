//! A Pokémon from the boxes, made fit for the game at the other end.

use pokemon::{
    Language, Name, Pk3,
    homeward::{self, Refusal, Returned},
};

use crate::{Generation, Gift, Layout, Party};

impl Gift {
    /// For the game that sent `party`, which speaks `western` unless it is Japanese.
    pub fn of(pokemon: &Pk3, party: &Party, western: Language) -> Result<Returned<Self>, Refusal> {
        let language = match party.layout() {
            Layout::Japanese => Language::Japanese,
            Layout::International => western,
        };
        let gift = |record: &[u8], names: [Name; 2]| {
            let [ot_name, nickname] = names.map(|name| name.gen2_field());
            Self::new(party, record, &ot_name, &nickname, pokemon.is_egg())
        };
        let (pokemon, notices) = match party.generation() {
            Generation::One => {
                let Returned {
                    pokemon: old,
                    notices,
                } = homeward::to_generation_1(pokemon, language)?;
                (
                    gift(&old.party_record(), [old.ot_name(), old.nickname()]),
                    notices,
                )
            }
            Generation::Two => {
                let Returned {
                    pokemon: old,
                    notices,
                } = homeward::to_generation_2(pokemon, language)?;
                (
                    gift(&old.party_record(), [old.ot_name(), old.nickname()]),
                    notices,
                )
            }
        };
        Ok(Returned { pokemon, notices })
    }
}
