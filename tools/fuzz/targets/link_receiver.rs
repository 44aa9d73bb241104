//! A real visit with bytes replaced, lost and added, and then any bytes at all.
#![no_main]

use cable::{Layout, Pace, Receiver, stand_in::transfers};
use libfuzzer_sys::fuzz_target;
use pokemon::{Language, Pk2};
use std::sync::LazyLock;

const ACCEPT_TRADE: u8 = 0x72;

/// Each from its last console signal on, since what comes before that is mostly idling.
static VISITS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let traces = [
        include_str!("../../../crates/cable/traces/01-crystal-six.trace"),
        include_str!("../../../crates/cable/traces/07-japanese-gold.trace"),
    ];
    traces.map(|trace| {
        let bytes = transfers(trace).map(|transfer| transfer.received);
        bytes.skip_while(|&byte| byte != 0x76).take(1_200).collect()
    })
});

/// Where, how many bytes to take out, and what to put there.
type Splice = (u16, u8, Vec<u8>);

fuzz_target!(|input: (bool, Vec<Splice>, Vec<u8>)| {
    let (japanese, splices, tail) = input;
    let mut wire = VISITS[usize::from(japanese)].clone();
    for (at, lost, added) in splices {
        let at = usize::from(at) % (wire.len() + 1);
        wire.splice(at..wire.len().min(at + usize::from(lost % 4)), added);
    }
    let mut receiver = Receiver::new();
    for byte in wire.into_iter().chain(tail) {
        let reply = receiver.receive(byte);
        assert!(reply.pace == Pace::Block || reply.byte != ACCEPT_TRADE);
        let Some(party) = receiver.take_party() else {
            continue;
        };
        assert!((1..=6).contains(&party.members().count()));
        let language = match party.layout() {
            Layout::Japanese => Language::Japanese,
            Layout::International => Language::English,
        };
        for member in party.members() {
            let record = member.record.first_chunk().unwrap();
            frontier_fuzz::examine_old(&Pk2::new(
                record,
                member.ot_name,
                member.nickname,
                member.is_egg,
                language,
            ));
        }
    }
});
