//! Either GameShark mark, any header, and a save.
#![no_main]

use libfuzzer_sys::fuzz_target;

const SAMPLE: &[u8] = include_bytes!("../../../crates/save/tests/samples/version-1.sav");

fuzz_target!(|input: (bool, bool, &[u8])| {
    let (snapshot, with_save, header) = input;
    let mark: &[u8] = if snapshot {
        b"\x0D\0\0\0SharkPortSave"
    } else {
        b"ADVSAVEG"
    };
    let save = if with_save { SAMPLE } else { &[] };
    frontier_fuzz::examine_file(&[mark, header, save].concat(), None);
});
