use dex::Species::{self, *};
use pokemon::{Language, Pk2};

use crate::Sample;

fn named(species: Species, name: &str) -> Pk2 {
    let letter = |letter: char| match letter {
        'A'..='Z' => 0x80 + (letter as u8 - b'A'),
        _ => 0xE8,
    };
    let mut sample = Sample::new(species);
    sample.nickname = name.chars().map(letter).collect();
    sample.pk2()
}

#[test]
fn species_names_tell_french_and_german() {
    let told = |names: &[(Species, &str)]| {
        Language::told_by(names.iter().map(|&(species, name)| named(species, name)))
    };
    let (french, german) = (Some(Language::French), Some(Language::German));
    assert_eq!(told(&[(Chikorita, "GERMIGNON")]), french);
    assert_eq!(told(&[(MrMime, "M.MIME"), (Mew, "BOB")]), french);
    assert_eq!(told(&[(Tyranitar, "DESPOTAR"), (Mew, "MEW")]), german);
    assert_eq!(told(&[(Eevee, "EVOLI"), (Squirtle, "SCHIGGY")]), german);

    assert_eq!(told(&[]), None);
    assert_eq!(told(&[(Chikorita, "CHIKORITA")]), None);
    assert_eq!(told(&[(Pikachu, "PIKACHU")]), None);
    assert_eq!(told(&[(Eevee, "EVOLI")]), None);
    assert_eq!(told(&[(Totodile, "GERMIGNON")]), None);
    assert_eq!(told(&[(Chikorita, "GERMIGNON"), (Pidgey, "PIDGEY")]), None);
}

#[test]
fn every_name_tells_its_language_unless_another_shares_it() {
    let letters = |name: &str| {
        name.to_uppercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    for (number, line) in (1..).zip(include_str!("../../data/names.csv").lines()) {
        let species = Species::from_national(number).unwrap();
        let (french, german) = line.split_once(',').unwrap();
        let english = letters(species.name());
        assert_eq!(Language::told_by([named(species, &english)]), None);
        for (name, language) in [(french, Language::French), (german, Language::German)] {
            let settles = french != german && letters(name) != english;
            let told = Language::told_by([named(species, name)]);
            assert_eq!(told, settles.then_some(language), "{name}");
        }
    }
}

#[test]
fn a_record_can_be_read_again_in_another_western_language() {
    let mut sample = Sample::new(Pikachu);
    sample.nickname = vec![0xBE];
    let (english, mut again) = (sample.pk2(), |language| {
        sample.language = language;
        sample.pk2()
    });
    assert_eq!(english.read_as(Language::German), again(Language::German));
    let japanese = again(Language::Japanese);
    assert_eq!(japanese.read_as(Language::German), japanese);
}
