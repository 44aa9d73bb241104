//! Goomba's mark, then any records, and any choice of game.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (Option<String>, &[u8])| {
    let (game, records) = input;
    frontier_fuzz::examine_file(&[b"\xD8\x31\xA7\x57", records].concat(), game);
});
