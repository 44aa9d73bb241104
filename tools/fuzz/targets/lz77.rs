//! The decompressor for a game's pictures.
#![no_main]

use libfuzzer_sys::fuzz_target;

const SIZES: [usize; 3] = [32, 128, 2048];

fuzz_target!(|bytes: &[u8]| {
    if let Ok(unpacked) = game_art::decompress(bytes, &SIZES) {
        assert!(SIZES.contains(&unpacked.len()));
    }
});
