//! A Crystal save with bytes changed and any length, sealed as one of the layouts so that it is read on.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pokemon::Language;
use save::gen2::Save;

const SAMPLE: &[u8] = include_bytes!("../../../crates/save/tests/samples/crystal.sav");
const FIRST_SUMMED: usize = 0x2009;
const CLOSING_MARK: u8 = 127;
/// For each layout, the last byte summed and where the checksum goes.
const SEALS: [(usize, usize); 5] = [
    (0x2D68, 0x2D69),
    (0x2B82, 0x2D0D),
    (0x2C8B, 0x2D0D),
    (0x2AE2, 0x2D0D),
    (0x2DAA, 0x2DAB),
];

/// Where, and the new bytes.
type Patch = (u16, Vec<u8>);

fuzz_target!(|input: (u8, u8, Option<u32>, Vec<Patch>)| {
    let (seal, language, length, patches) = input;
    let mut file = SAMPLE.to_vec();
    file.resize(0x1_0000, 0);
    for (at, bytes) in patches {
        file[at.into()..]
            .iter_mut()
            .zip(bytes)
            .for_each(|(old, new)| *old = new);
    }
    if let Some(&(last, at)) = SEALS.get(usize::from(seal % 8)) {
        let sum: u32 = file[FIRST_SUMMED..=last]
            .iter()
            .copied()
            .map(u32::from)
            .sum();
        file[at..at + 3].copy_from_slice(&[sum as u8, (sum >> 8) as u8, CLOSING_MARK]);
    }
    file.resize(
        length.map_or(SAMPLE.len(), |length| length as usize % 0x1_0200),
        0,
    );
    match Save::read(&file, Language::WESTERN[usize::from(language % 5)]) {
        Ok(save) => (save.entries.iter().map(|entry| &entry.pokemon))
            .chain(&save.day_care)
            .for_each(frontier_fuzz::examine_old),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
