//! The receiver against the stand-in, which reacts to what it is sent.

use cable::{
    Contradiction, Generation, Party, Problem, Receiver, Stage, Status,
    stand_in::{Action, Bench, Fault, GameBoy, Recording},
};
use pokemon::Language;
use tinyrand::{Rand, RandRange, Seeded, Wyrand};

const FRAME: u64 = 16_743;
/// Transfers from the first preamble byte, in an international game.
const PARTY_START: usize = 29;
const PATCH_START: usize = 479;
const MAIL_PREAMBLE_START: usize = 676;

/// A bench that keeps the parties.
struct Visit {
    bench: Bench,
    parties: Vec<Party>,
}

impl Visit {
    fn new(game: GameBoy) -> Self {
        Self {
            bench: Bench::new(game),
            parties: Vec::new(),
        }
    }

    /// Runs for longer than any visit takes.
    fn run(&mut self) -> Status {
        for _ in 0..3000 {
            self.bench.transfer(None);
            self.parties.extend(self.bench.receiver.take_party());
        }
        self.bench.receiver.status()
    }

    fn play(&mut self, actions: &[Action]) -> Status {
        self.bench.game.play(actions);
        self.run()
    }
}

fn six() -> Party {
    Recording::CrystalSix.party()
}

fn all_parties() -> impl Iterator<Item = Party> {
    let recordings = Recording::ALL.into_iter().chain(Recording::GENERATION_1);
    recordings.map(Recording::party)
}

/// The problem that a visit ends with, having given no party.
fn rejection(game: GameBoy) -> Option<Problem> {
    let mut visit = Visit::new(game);
    let status = visit.run();
    assert_eq!(visit.parties, []);
    status.problem
}

#[test]
fn every_party_arrives_and_the_game_gets_sound_blocks() {
    for party in all_parties() {
        for block_gap in [431, 1031, FRAME, 500_000] {
            let mut visit = Visit::new(GameBoy::visiting(&party));
            visit.bench.block_gap = block_gap;
            assert_eq!(visit.run().stage, Stage::Menu);
            assert_eq!(visit.parties, std::slice::from_ref(&party));
            assert_eq!(
                (visit.bench.game.exchanges, visit.bench.game.poisoned),
                (1, false)
            );
        }
    }
}

#[test]
fn the_console_and_the_desk_work_again() {
    let mut visit = Visit::new(GameBoy::visiting(&six()));
    assert_eq!(visit.run().block_bytes, Status::BLOCK_BYTES);
    visit.play(&[Action::Cancel, Action::UseConsole, Action::Cancel]);
    let status = visit.play(&[Action::WalkOut]);
    assert_eq!((status.stage, status.problem), (Stage::Searching, None));

    let japanese = Recording::JapaneseGold.party();
    visit.bench.game = GameBoy::visiting(&japanese);
    visit.run();
    assert_eq!(visit.parties, [six(), six(), japanese]);
}

#[test]
fn no_offer_becomes_a_trade_even_if_we_restarted_in_the_menu() {
    let parties = [six(), Recording::RedSix.party()];
    let cases = (0..6).flat_map(|slot| [(slot, false), (slot, true)]);
    for ((slot, restart), party) in cases.flat_map(|case| parties.iter().map(move |p| (case, p))) {
        let mut visit = Visit::new(GameBoy::visiting(party));
        visit.run();
        if restart {
            visit.bench.receiver = Receiver::new();
        }
        visit.play(&[
            Action::Offer(slot),
            Action::Offer(5),
            Action::Cancel,
            Action::UseConsole,
        ]);
        assert!(!visit.bench.game.traded, "slot {slot}");
        assert_eq!(visit.parties.len(), 2);
    }
}

#[test]
fn the_stand_in_trades_with_a_partner_that_echoes() {
    let mut game = GameBoy::visiting(&six());
    game.play(&[Action::Offer(0)]);
    let mut byte = 1;
    for transfer in 1..3000 {
        byte = game.exchange(byte, transfer * FRAME);
    }
    assert!(game.traded);
}

#[test]
fn trouble_at_the_desk_is_named_and_the_next_try_works() {
    for (action, problem) in [
        (Action::DeclineToSave, Problem::LeftDesk),
        (Action::TryColosseum, Problem::Colosseum),
        (Action::TryTimeCapsule, Problem::TimeCapsule),
    ] {
        let mut visit = Visit::new(GameBoy::new(&six()));
        assert_eq!(visit.play(&[action]).problem, Some(problem));
        let status = visit.play(&[Action::EnterTradeCenter, Action::UseConsole]);
        assert_eq!((status.problem, visit.parties.len()), (None, 1));
    }
}

#[test]
fn polling_late_misses_the_window() {
    let mut visit = Visit::new(GameBoy::new(&six()));
    visit.bench.transfer(None);
    visit.bench.now += 3 * FRAME;
    let status = visit.play(&[Action::EnterTradeCenter, Action::UseConsole]);
    assert_eq!(
        (status.problem, status.parties),
        (Some(Problem::AskedTooEarly), 0)
    );
}

#[test]
fn bad_pacing_is_caught() {
    for (block_gap, problem) in [(380, Problem::Garbled), (1_300_000, Problem::ByteLost)] {
        let mut visit = Visit::new(GameBoy::visiting(&six()));
        visit.bench.block_gap = block_gap;
        assert_eq!(visit.run().problem, Some(problem));
        assert_eq!(visit.parties, []);
    }
}

#[test]
fn each_fault_in_the_blocks_is_named_and_a_restart_cures_it() {
    for (fault, silence, problem) in [
        (Fault::PullCable, 0xFF, Problem::PulledInParty),
        (Fault::PullCable, 0x00, Problem::PulledInParty),
        (Fault::LoseByte, 0xFF, Problem::ByteLost),
        (Fault::Filler, 0xFF, Problem::Overrun),
    ] {
        let mut visit = Visit::new(GameBoy::visiting(&six()).with_fault(200, fault));
        visit.bench.game.silence = silence;
        let status = visit.run();
        assert_eq!((status.problem, status.rejected), (Some(problem), 1));
        assert_eq!(visit.parties, []);
        visit.bench.game.restart();
        visit.play(&[Action::EnterTradeCenter, Action::UseConsole]);
        assert_eq!(visit.parties, [six()]);
    }
}

#[test]
fn no_single_fault_anywhere_gives_a_wrong_party() {
    for party in Recording::ALL.map(Recording::party) {
        for at in 0..usize::from(Status::BLOCK_BYTES) {
            for fault in [Fault::PullCable, Fault::LoseByte, Fault::Filler] {
                let mut visit = Visit::new(GameBoy::visiting(&party).with_fault(at, fault));
                let status = visit.run();
                assert!(
                    visit.parties.iter().all(|got| *got == party),
                    "{fault:?} at {at}"
                );
                assert!(
                    status.parties == 1 || status.problem.is_some(),
                    "{fault:?} at {at}"
                );
            }
        }
    }
}

#[test]
fn a_cable_pulled_in_the_mail_leaves_the_party_usable() {
    for at in [MAIL_PREAMBLE_START + 1, 900] {
        let mut visit = Visit::new(GameBoy::visiting(&six()).with_fault(at, Fault::PullCable));
        assert_eq!(visit.run().problem, Some(Problem::PulledInMail));
        assert_eq!(visit.parties, [six()]);
    }
}

#[test]
fn a_game_waiting_in_its_menu_carries_on_when_the_cable_returns() {
    let mut visit = Visit::new(GameBoy::visiting(&six()));
    visit.run();
    visit.bench.game.plugged = false;
    assert_eq!(
        visit.play(&[Action::Cancel]).problem,
        Some(Problem::PulledInMenu)
    );
    visit.bench.game.plugged = true;
    let status = visit.run();
    assert_eq!((status.stage, status.problem), (Stage::Room, None));
    assert!(visit.bench.game.is_idle());
}

#[test]
fn blocks_that_contradict_themselves_are_garbled() {
    let (count, list, first_record) = (PARTY_START + 11, PARTY_START + 12, PARTY_START + 21);
    let first_patch = PATCH_START + 7;
    for (at, bits) in [(count, 1), (count, 6), (count, 2), (list, 1), (list + 6, 4)]
        .into_iter()
        .chain([(first_record, 1), (first_patch, 2), (PATCH_START + 100, 1)])
    {
        let game = GameBoy::visiting(&six()).with_fault(at, Fault::Flip(bits));
        assert_eq!(rejection(game), Some(Problem::Garbled), "byte {at}");
    }
}

#[test]
fn a_korean_game_is_recognised() {
    assert_eq!(
        rejection(GameBoy::visiting(&six()).korean()),
        Some(Problem::Korean)
    );
}

#[test]
fn any_record_and_name_bytes_arrive_unchanged() {
    let mut random = Wyrand::seed(1);
    let awkward = [0x00, 0x20, 0x50, 0x72, 0x76, 0xFD, 0xFE, 0xFF];
    for _ in 0..200 {
        let mut game = GameBoy::visiting(&six());
        for (at, byte) in game.party_mut().iter_mut().enumerate().skip(19) {
            let is_species = (21..309).contains(&at) && (at - 21) % 48 == 0;
            if !is_species {
                *byte = awkward[random.next_range(0..awkward.len())];
            }
        }
        let sent = game.party_mut().to_vec();
        let mut visit = Visit::new(game);
        visit.run();
        assert_eq!(visit.parties[0].bytes(), sent);
    }
}

#[test]
fn noise_gives_no_party_and_never_draws_an_acceptance() {
    let mut random = Wyrand::seed(2);
    let meaningful = [0x00, 0x02, 0x61, 0x72, 0x75, 0x76, 0x7F, 0xFD, 0xFE, 0xFF];
    for _ in 0..2000 {
        let mut receiver = Receiver::new();
        for _ in 0..1000 {
            let byte = meaningful.get(random.next_range(0..12)).copied();
            let reply = receiver.receive(byte.unwrap_or(random.next_u16() as u8));
            assert_ne!(reply.byte, 0x72);
        }
        assert_eq!(receiver.take_party(), None);
    }
}

#[test]
fn the_generation_shows_at_the_desk_and_may_change_between_visits() {
    let mut visit = Visit::new(GameBoy::new(&six()));
    let parties = [
        Recording::RedSix,
        Recording::GoldOne,
        Recording::JapaneseGreen,
    ];
    let parties = parties.map(Recording::party);
    for party in &parties {
        visit.bench.game = GameBoy::visiting(party);
        while visit.bench.receiver.status().stage != Stage::Desk {
            visit.bench.transfer(None);
        }
        (0..40).for_each(|_| _ = visit.bench.transfer(None));
        let first = visit.bench.receiver.generation() == Some(Generation::One);
        assert_eq!(first, party.generation() == Generation::One);
        // Each is switched off in its menu.
        assert_eq!(visit.run().stage, Stage::Menu);
    }
    assert_eq!(visit.parties, parties);
}

#[test]
fn a_game_is_seen_to_leave_whatever_an_idle_line_reads() {
    for (silence, echoes) in [(0xFF, false), (0x00, false), (0xFF, true)] {
        for party in [six(), Recording::RedSix.party()] {
            let mut visit = Visit::new(GameBoy::migrating(&party));
            (visit.bench.game.silence, visit.bench.game.echoes) = (silence, echoes);
            let linked = visit.play(&[Action::Cancel]);
            let status = visit.play(&[Action::WalkOut]);
            assert_eq!((status.stage, status.problem), (Stage::Searching, None));
            assert_eq!(visit.parties, [party.clone(), party]);
            assert!(status.misses > linked.misses + 40);
        }
    }
}

#[test]
fn our_own_answer_coming_back_is_not_taken_for_a_game() {
    let mut receiver = Receiver::new();
    let mut shifted_in = 0x75;
    (0..3).for_each(|_| _ = receiver.receive(shifted_in));
    for _ in 0..100 {
        let echo = std::mem::replace(&mut shifted_in, receiver.sending());
        receiver.receive(echo);
    }
    assert_eq!(receiver.status().stage, Stage::Searching);
    assert_eq!(receiver.sending(), 0x01);
}

/// The party as it arrives from a game in which `bytes` stand at `at`.
fn changed(party: &Party, at: usize, bytes: &[u8]) -> Party {
    let mut game = GameBoy::new(party);
    game.party_mut()[at..][..bytes.len()].copy_from_slice(bytes);
    game.saved_party().clone()
}

#[test]
fn a_record_that_contradicts_itself_says_how() {
    use Contradiction::{Level, Moves, Stats};
    let crystal = [
        (0x1F, 53, Level),
        (0x26, 1, Stats),
        (3, 0, Moves),
        (0x17, 63, Moves),
    ];
    let red = [(0x0E, 9, Level), (0x24, 1, Stats), (8, 255, Moves)];
    for (party, first, cases) in [
        (six(), 21, &crystal[..]),
        (Recording::RedSix.party(), 19, &red),
    ] {
        for &(at, byte, contradiction) in cases {
            let record = changed(&party, first + at, &[byte])
                .records()
                .next()
                .unwrap();
            assert_eq!(record.contradiction(), Some(contradiction));
        }
    }
}

#[test]
fn the_trainers_own_pokemon_tell_the_language() {
    let letters = |name: &str| -> Vec<u8> {
        let letters = name.bytes().map(|letter| letter - b'A' + 0x80);
        letters.chain([0x50]).collect()
    };
    let (ot_names, nicknames) = (283, 349);
    let red = Recording::RedSix.party();
    assert_eq!(red.language(), None);
    let french = changed(&red, nicknames, &letters("DRACAUFEU"));
    assert_eq!(french.language(), Some(Language::French));
    assert_eq!(changed(&french, ot_names, &letters("LUC")).language(), None);
}
