//! The receiver against recordings of the real games.

use std::{fs, path::Path};

use cable::{Layout, Party, Problem, Receiver, Stage, stand_in::transfers};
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
    assert_eq!(party.trainer_id(), expected["trainer_id"]);
    assert_eq!(party.members().count(), expected["count"]);
    for (member, expected) in party.members().zip(expected["members"].as_array().unwrap()) {
        assert_eq!(hex(member.record), expected["raw"]);
        assert_eq!(hex(member.ot_name), expected["ot_name_raw"]);
        assert_eq!(hex(member.nickname), expected["nickname_raw"]);
        assert_eq!(member.is_egg, expected["is_egg"]);
    }
}

/// Replays a recording and checks its parties.
fn replay(name: &str) -> Replay {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("traces")
        .join(name);
    let read = |extension| fs::read_to_string(path.with_extension(extension)).unwrap();
    let expected: Value = serde_json::from_str(&read("json")).unwrap();
    let mut receiver = Receiver::new();
    let (mut parties, mut problems, mut stages, mut differences) = (vec![], vec![], vec![], vec![]);
    for transfer in transfers(&read("trace")) {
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
    for name in ["01-crystal-six", "07-japanese-gold"] {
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
    let replay = replay("04-crystal-trade");
    assert_eq!(replay.differences[0], (0x70, 0x7F));
    assert!(replay.differences.contains(&(0x72, 0x7F)));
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
