//! A Red save with bytes changed, sealed as either layout so that it is read on.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pokemon::Language;
use save::gen1::Save;

const SAMPLE: &[u8] = include_bytes!("../../../crates/save/tests/samples/red.sav");
const FIRST_SUMMED: usize = 0x2598;

fuzz_target!(|input: (bool, Vec<(u16, Vec<u8>)>)| {
    let (japanese, patches) = input;
    let mut file = SAMPLE.to_vec();
    for (at, bytes) in patches {
        let old = file.iter_mut().skip(usize::from(at) % SAMPLE.len());
        old.zip(bytes).for_each(|(old, new)| *old = new);
    }
    let checksum = if japanese { 0x3594 } else { 0x3523 };
    file[checksum] = !(file[FIRST_SUMMED..checksum].iter().copied()).fold(0, u8::wrapping_add);
    if let Ok(save) = Save::read(&file, Language::English) {
        let held = save.entries.iter().map(|entry| entry.pokemon);
        held.chain(save.day_care)
            .for_each(|old| frontier_fuzz::examine_old(&old.time_capsule()));
    }
});
