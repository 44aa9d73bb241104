//! The receiver against recordings of the real games.

use std::{fs, path::Path};

use cable::{Copies, Generation, Layout, Party, Problem, Receiver, Stage, stand_in::transfers};
use pokemon::Language;
use serde_json::Value;

struct Replay {
    problems: Vec<Problem>,
    stages: Vec<Stage>,
    /// The transfers in which we would have sent another byte, as (recorded, ours).
    differences: Vec<(u8, u8)>,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect()
}

fn assert_party(party: &Party, expected: &Value) {
    assert_eq!(hex(party.trainer_name()), expected["trainer_name_raw"]);
    assert_eq!(party.records().count(), expected["count"]);
    for (record, expected) in party.records().zip(expected["members"].as_array().unwrap()) {
        assert_eq!(hex(record.bytes()), expected["raw"]);
        assert_eq!(hex(record.ot_name()), expected["ot_name_raw"]);
        assert_eq!(hex(record.nickname()), expected["nickname_raw"]);
        let pokemon = record.pk2(Language::English);
        assert_eq!(pokemon.species_number(), expected["species"]);
        assert_eq!(pokemon.level(), expected["level"]);
        // GALE was given impossible PP, to put an `FE` there.
        let made_up = expected["nickname"] == "GALE";
        assert_eq!(record.contradiction().is_some(), made_up);
    }
    if party.generation() == Generation::One {
        return;
    }
    assert_eq!(party.trainer_id(), expected["trainer_id"]);
    assert_eq!(party.members().count(), expected["count"]);
    for (member, expected) in party.members().zip(expected["members"].as_array().unwrap()) {
        assert_eq!(hex(member.record), expected["raw"]);
        assert_eq!(hex(member.ot_name), expected["ot_name_raw"]);
        assert_eq!(hex(member.nickname), expected["nickname_raw"]);
        assert_eq!(member.is_egg, expected["is_egg"]);
    }
}

fn read(name: &str, extension: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("traces")
        .join(name);
    fs::read_to_string(path.with_extension(extension)).unwrap()
}

/// Replays a recording and checks its parties.
fn replay(name: &str) -> Replay {
    let expected: Value = serde_json::from_str(&read(name, "json")).unwrap();
    let mut receiver = Receiver::new();
    let (mut parties, mut problems, mut stages, mut differences) = (vec![], vec![], vec![], vec![]);
    for transfer in transfers(&read(name, "trace")) {
        if transfer.sent != receiver.sending() {
            differences.push((transfer.sent, receiver.sending()));
        }
        receiver.receive(transfer.received);
        parties.extend(receiver.take_party());
        problems.extend(receiver.status().problem);
        stages.push(receiver.status().stage);
    }
    problems.dedup();
    stages.dedup();
    differences.dedup();

    let expected_parties = expected["parties"].as_array().unwrap();
    assert_eq!(parties.len(), expected_parties.len());
    for (party, expected_party) in parties.iter().zip(expected_parties) {
        assert_eq!(
            party.layout() == Layout::Japanese,
            expected["layout"] == "japanese"
        );
        assert_eq!(
            party.generation() == Generation::One,
            expected["generation"] == 1
        );
        assert_party(party, expected_party);
    }
    Replay {
        problems,
        stages,
        differences,
    }
}

#[test]
fn whole_visits_are_followed_and_answered_byte_for_byte() {
    use Stage::{Console, Desk, Menu, Receiving, Room, Searching};
    for name in ["01-crystal-six", "07-japanese-gold", "10-japanese-green"] {
        let replay = replay(name);
        assert_eq!(replay.differences, []);
        assert_eq!(replay.problems, []);
        let visit = [
            Searching, Desk, Room, Console, Receiving, Menu, Room, Searching,
        ];
        assert_eq!(replay.stages, visit);
    }
}

#[test]
fn long_preambles_a_stale_slot_and_an_offer() {
    let replay = replay("02-gold-one");
    // The recorded partner answered the preambles late on purpose.
    assert_eq!(replay.differences, [(0x00, 0xFD)]);
    assert_eq!(replay.problems, []);
}

#[test]
fn a_game_that_supplies_the_clock() {
    // A follower idles with 02.
    assert_eq!(replay("03-silver-game-clocks").differences, [(0x02, 0x01)]);
}

#[test]
fn the_recorded_trade_would_have_been_refused() {
    // The offer is refused, and the last question declined.
    let crystal = replay("04-crystal-trade");
    assert_eq!(crystal.differences[..2], [(0x70, 0x7F), (0x72, 0x71)]);
    let yellow = replay("09-yellow-trade");
    assert_eq!(yellow.differences[0], (0x60, 0x6F));
    assert!(yellow.differences.contains(&(0x62, 0x61)));
}

#[test]
fn generation_1_refuses_an_offer_and_sends_a_second_copy() {
    use Stage::{Console, Desk, Menu, Receiving, Room, Searching};
    let replay = replay("08-red-six-twice");
    assert_eq!((replay.differences, replay.problems), (vec![], vec![]));
    let copy = [Console, Receiving, Menu, Room];
    let visit = [&[Searching, Desk, Room][..], &copy, &copy, &[Searching]];
    assert_eq!(replay.stages, visit.concat());
}

/// The party that `wire` gives to a receiver that has come as far as `receiver`.
fn party_from(mut receiver: Receiver, wire: impl IntoIterator<Item = u8>) -> Option<Party> {
    wire.into_iter().find_map(|byte| {
        receiver.receive(byte);
        receiver.take_party()
    })
}

#[test]
fn no_flipped_bit_gets_a_changed_party_past_two_copies() {
    for name in [
        "01-crystal-six",
        "02-gold-one",
        "03-silver-game-clocks",
        "07-japanese-gold",
        "08-red-six-twice",
        "09-yellow-trade",
        "10-japanese-green",
    ] {
        let trace = read(name, "trace");
        let wire: Vec<_> = transfers(&trace).map(|each| each.received).collect();
        let truth = party_from(Receiver::new(), wire.clone()).unwrap();
        let (mut receiver, mut changed) = (Receiver::new(), 0);
        // Before the console, no byte is kept.
        let console = wire.iter().position(|&byte| byte == 0xFD).unwrap() - 30;
        for (at, &byte) in wire.iter().enumerate() {
            for bit in (0..8).filter(|_| at >= console) {
                let rest = wire[at + 1..].iter().copied().take(1_200);
                let flipped = [byte ^ 1 << bit].into_iter().chain(rest);
                let Some(copy) = party_from(receiver.clone(), flipped) else {
                    continue;
                };
                changed += usize::from(copy != truth);
                for order in [[&copy, &truth, &truth], [&truth, &copy, &truth]] {
                    let mut copies = Copies::default();
                    for party in order {
                        copies.add(party.clone());
                        assert!(copies.agreed().is_none_or(|agreed| *agreed == truth));
                    }
                    assert!(copies.agreed().is_some());
                }
            }
            receiver.receive(byte);
            if receiver.take_party().is_some() {
                break;
            }
        }
        assert!(changed > 2_000, "one copy alone lets most flips through");
    }
}

#[test]
fn a_pulled_cable_gives_no_party() {
    assert_eq!(
        replay("05-crystal-cable-pulled").problems,
        [Problem::PulledInParty]
    );
}

#[test]
fn the_wrong_rooms_are_named() {
    let replay = replay("06-silver-wrong-rooms");
    assert_eq!(replay.problems, [Problem::Colosseum, Problem::TimeCapsule]);
    assert_eq!(replay.differences, []);
}
