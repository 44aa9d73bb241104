//! The two names on the way home.

use crate::species_names::species_name;
use crate::text::{Alphabet, word_for_trainer};
use crate::{Language, Name, NameChange, Pk3};

/// 알, as the Korean games spell it.
const KOREAN_EGG: [u8; 2] = [0x06, 0xCB];

pub fn nickname(pk3: &Pk3, alphabet: Alphabet) -> (Name, Option<NameChange>) {
    let room = Pk3::NICKNAME_SIZE;
    if !pk3.is_egg() {
        let default = || alphabet.spell(species_name(pk3.species(), alphabet.language), room);
        return (alphabet.respell(pk3.nickname(), room))
            .unwrap_or_else(|| (default(), Some(NameChange::Replaced)));
    }
    let word = match alphabet.language {
        Language::Japanese => "タマゴ",
        Language::English => "EGG",
        Language::French => "OEUF",
        Language::Italian => "UOVO",
        Language::German => "EI",
        Language::Spanish => "HUEVO",
        Language::Korean => return (Name::gen2(&KOREAN_EGG, Language::Korean), None),
    };
    (alphabet.spell(word.chars(), room), None)
}

pub fn ot_name(pk3: &Pk3, alphabet: Alphabet) -> (Name, Option<NameChange>) {
    let (room, language) = (Pk3::OT_NAME_SIZE, alphabet.language);
    (alphabet.respell(pk3.trainer_name(), room)).unwrap_or_else(|| {
        let word = Name::gen3(word_for_trainer(language), language == Language::Japanese);
        let default = alphabet.spell(word.chars(), room);
        (default, Some(NameChange::Replaced))
    })
}
