use dex::Species;
use pokemon::{Language, Pk1, Pk2, Refusal, convert};

const NAMES: [&[u8]; 2] = [&[0x5D, 0x50], &[0x81, 0x82, 0x50]];

/// A Pikachu of level 20 whose level byte still says 5.
const PIKACHU: [u8; Pk1::SIZE] = [
    0x54, 0, 48, 5, 8, 0x17, 0x17, 0xBE, 84, 45, 86, 0, 0x12, 0x34, 0x00, 0x1F, 0x40, 1, 2, 3, 4,
    5, 6, 7, 8, 9, 10, 0xAA, 0xAA, 0xC1, 40, 20, 0,
];

fn with(at: usize, byte: u8) -> Pk1 {
    let mut record = PIKACHU;
    record[at] = byte;
    Pk1::new(&record, NAMES[0], NAMES[1], Language::French)
}

#[test]
fn the_time_capsule_fills_in_what_generation_1_lacks() {
    let record = [
        25, 0xAD, 84, 45, 86, 0, 0x12, 0x34, 0x00, 0x1F, 0x40, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0xAA,
        0xAA, 0xC1, 40, 20, 0, 70, 0, 0, 0, 20,
    ];
    let arrived = with(0, 0x54).time_capsule();
    let expected = Pk2::new(&record, NAMES[0], NAMES[1], false, Language::French);
    assert_eq!(arrived, expected);
    assert!(arrived.is_shiny());
}

#[test]
fn the_catch_rate_becomes_an_item() {
    let item = |rate| with(7, rate).time_capsule().item().map(|it| it.to_string());
    assert_eq!(item(0), None);
    for (rate, name) in [
        (0x19, "Leftovers"),
        (0x2D, "Bitter Berry"),
        (0x32, "Gold Berry"),
        (0xFF, "Berry"),
        (0xA3, "Light Ball"),
    ] {
        assert_eq!(item(rate).as_deref(), Some(name));
    }
}

#[test]
fn each_of_the_151_has_one_index_and_the_rest_are_refused() {
    let mut numbers = Vec::new();
    for index in 0..=255 {
        let pk1 = with(0, index);
        let converted = convert(&pk1.time_capsule()).map(|new| new.pk3.species());
        assert_eq!(converted, pk1.species().ok_or(Refusal::UnknownSpecies(0)));
        numbers.extend(pk1.species().map(Species::national));
    }
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(1..=151));
    assert_eq!(with(0, 1).species(), Some(Species::Rhydon));
}
