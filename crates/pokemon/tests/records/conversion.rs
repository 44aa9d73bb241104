use dex::{Item, Species, Stats};
use pokemon::{Gen2Item, Notice, Pk3, Refusal, convert};
use serde_json::{Value, json};
use tinyrand::{Rand, Seeded, StdRand};

use crate::{Sample, from_hex};

#[test]
fn the_vectors_match() {
    let vectors = include_str!("../data/vectors.jsonl");
    assert_eq!(vectors.lines().count(), 14);
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let mut sample = Sample::new(Species::Mew);
        sample.record = from_hex(vector["pk2"].as_str().unwrap())
            .try_into()
            .unwrap();
        sample.egg = vector["egg"] == true;
        let pk3 = Pk3::from_stored(&sample.converted().pk3.to_stored()).unwrap();
        let origin = pk3.origin();
        let found = json!({
            "species": pk3.species().national(), "personality": pk3.personality(),
            "ot_id": pk3.ot_id(), "item": pk3.item_index(), "exp": pk3.experience(),
            "friendship": pk3.friendship(), "pokerus": pk3.pokerus(), "moves": pk3.move_numbers(),
            "pp_ups": pk3.pp_ups(), "pp": pk3.pp(), "evs": pk3.evs().0, "ivs": pk3.ivs().0,
            "egg": pk3.is_egg(), "ability_bit": u8::from(pk3.has_second_ability()),
            "met_location": origin.place, "met_level": origin.level, "game": origin.game,
            "ball": origin.ball, "ot_female": origin.ot_is_female, "ribbons": pk3.ribbons(),
        });
        assert_eq!(found, vector["pk3"], "{}", vector["case"]);
    }
}

#[test]
fn every_dv_word_keeps_gender_shininess_letter_and_hidden_power() {
    use Species::*;
    let mut random = StdRand::seed(2);
    // The four mixed ratios, the three fixed ones, and Unown.
    for species in [
        Eevee, Growlithe, Rattata, Vulpix, Tauros, Chansey, Magnemite, Unown,
    ] {
        let mut sample = Sample::new(species);
        for dvs in 0..=u16::MAX {
            sample.record[0x15..0x17].copy_from_slice(&dvs.to_be_bytes());
            sample.record[6..8].copy_from_slice(&random.next_u16().to_be_bytes());
            let (old, new) = (sample.pk2(), sample.converted().pk3);
            let case = (species, dvs, old.ot_id());
            assert_eq!(new.gender(), old.gender(), "{case:?}");
            assert_eq!(new.is_shiny(), old.is_shiny(), "{case:?}");
            assert_eq!(new.hidden_power(), old.hidden_power(), "{case:?}");
            assert_eq!(new.ot_id() as u16, old.ot_id(), "{case:?}");
            assert_eq!(
                new.ivs().0.map(|iv| iv / 4),
                old.dvs().stats().0.map(|dv| dv / 2)
            );
            if species == Unown {
                assert_eq!(new.form(), old.dvs().unown_letter(), "{case:?}");
            }
        }
    }
}

#[test]
fn a_shiny_unown_keeps_its_letter_for_every_trainer() {
    let mut sample = Sample::new(Species::Unown);
    for attack in [2, 3, 6, 7, 10, 11, 14, 15] {
        sample.record[0x15..0x17].copy_from_slice(&[attack << 4 | 10, 0xAA]);
        for id in 0..=u16::MAX {
            sample.record[6..8].copy_from_slice(&id.to_be_bytes());
            let new = sample.converted().pk3;
            assert!(new.is_shiny());
            assert_eq!(new.form(), sample.pk2().dvs().unown_letter());
        }
    }
}

#[test]
fn every_item_byte_has_its_listed_outcome() {
    let mut table = csv::Reader::from_reader(&include_bytes!("../data/items.csv")[..]);
    let table: Vec<_> = table.records().map(Result::unwrap).collect();
    let mut sample = Sample::new(Species::Pikachu);
    for index in 0..=u8::MAX {
        sample.record[1] = index;
        let row = table.iter().find(|row| row[0] == index.to_string());
        let new = row.and_then(|row| Item::from_index(row[3].parse().ok()?));
        let notice = Gen2Item::from_index(index).and_then(|old| match new {
            Some(_) if &row?[2] == "same" => None,
            Some(new) => Some(Notice::ItemReplaced(old, new)),
            None => Some(Notice::ItemLeftBehind(old)),
        });
        assert_eq!(sample.converted().pk3.item(), new, "item {index}");
        assert_eq!(sample.notices(), Vec::from_iter(notice), "item {index}");
    }
    sample.record[1] = 152;
    assert_eq!(
        sample.notices()[0].to_string(),
        "Berserk Gene stays behind."
    );
}

#[test]
fn effort_is_the_square_root_rounded_up() {
    let mut sample = Sample::new(Species::Pikachu);
    for experience in 0..=u16::MAX {
        sample.record[0x0B..0x0D].copy_from_slice(&experience.to_be_bytes());
        let root = f64::from(experience).sqrt().ceil().min(252.0) as u8;
        assert_eq!(sample.converted().pk3.evs(), Stats([root, 0, 0, 0, 0, 0]));
    }
}

#[test]
fn generation_2_stats_follow_its_formula() {
    let mut sample = Sample::new(Species::Mewtwo);
    sample.record[0x0B..0x17].fill(0xFF);
    sample.record[0x1F] = 100;
    assert_eq!(
        sample.pk2().stats(),
        Some(Stats([415, 318, 278, 358, 406, 278]))
    );
}

#[test]
fn a_level_that_does_not_fit_the_experience_is_noticed() {
    let mut sample = Sample::new(Species::Pikachu);
    sample.record[0x1F] = 100;
    assert_eq!(sample.notices(), [Notice::Level { from: 100, to: 50 }]);
}

#[test]
fn impossible_records_are_refused() {
    for (offset, byte, refusal) in [
        (0, 0, Refusal::UnknownSpecies(0)),
        (0, 252, Refusal::UnknownSpecies(252)),
        (5, 252, Refusal::UnknownMove(252)),
        (2, 0, Refusal::NoMoves),
    ] {
        let mut sample = Sample::new(Species::Pikachu);
        sample.record[offset] = byte;
        assert_eq!(convert(&sample.pk2()), Err(refusal));
    }
}

#[test]
fn random_bytes_are_refused_or_give_a_sound_record() {
    let mut random = StdRand::seed(3);
    let mut sample = Sample::new(Species::Pikachu);
    let mut converted = 0;
    for _ in 0..20_000 {
        sample.record.fill_with(|| random.next_u16() as u8);
        sample.nickname = (0..11).map(|_| random.next_u16() as u8).collect();
        sample.egg = random.next_u16().is_multiple_of(8);
        let old = sample.pk2();
        assert_eq!(old.stats().is_some(), old.species().is_some());
        if let Ok(new) = convert(&old) {
            let evs = new.pk3.evs().0.map(u32::from);
            assert!(evs.iter().sum::<u32>() <= 510 && evs.iter().all(|&ev| ev <= 252));
            assert_eq!(Pk3::from_stored(&new.pk3.to_stored()), Ok(new.pk3));
            converted += 1;
        }
    }
    assert!(converted > 15_000);
}
