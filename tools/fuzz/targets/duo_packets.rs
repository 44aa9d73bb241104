//! What comes over the cable from a second cartridge: raw words, and whole messages.
#![no_main]

use duo::{Line, Message};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    // A sound sender beneath the noise, since no fuzzer guesses a checksum.
    let (mut sender, mut line) = (Line::new(1), Line::new(3));
    let sent = sender.send(bytes);
    let noise = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair));
    let mut answer = 0;
    for noise in noise.chain([0; 1500]) {
        answer = line.exchange(sender.exchange(answer, true) ^ noise, false);
    }
    assert_eq!(line.receive().as_deref(), sent.then_some(bytes));
    if let Ok(message) = Message::read(bytes) {
        assert!(Message::read(&message.to_bytes()).is_ok());
    }
});
