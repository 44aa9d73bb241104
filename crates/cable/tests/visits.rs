//! The receiver against the stand-in, which reacts to what it is sent.

use cable::{
    Pace, Party, Problem, Receiver, Stage, Status,
    stand_in::{Action, Fault, GameBoy, Recording},
};
use tinyrand::{Rand, RandRange, Seeded, Wyrand};

const FRAME: u64 = 16_743;
/// Transfers from the first preamble byte, in an international game.
const PARTY_START: usize = 29;
const PATCH_START: usize = 479;
const MAIL_PREAMBLE_START: usize = 676;

struct Bench {
    game: GameBoy,
    receiver: Receiver,
    now: u64,
    pace: Pace,
    frame_gap: u64,
    block_gap: u64,
    parties: Vec<Party>,
}

impl Bench {
    fn new(game: GameBoy) -> Self {
        Self {
            game,
            receiver: Receiver::new(),
            now: 0,
            pace: Pace::Frame,
            frame_gap: FRAME,
            block_gap: 1031,
            parties: Vec::new(),
        }
    }

    fn transfer(&mut self) {
        self.now += match self.pace {
            Pace::Frame => self.frame_gap,
            Pace::Block => self.block_gap,
        };
        let byte = self.game.exchange(self.receiver.sending(), self.now);
        self.pace = self.receiver.receive(byte).pace;
        self.parties.extend(self.receiver.take_party());
    }

    /// Runs for longer than any visit takes.
    fn run(&mut self) -> Status {
        (0..3000).for_each(|_| self.transfer());
        self.receiver.status()
    }

    fn play(&mut self, actions: &[Action]) -> Status {
        self.game.play(actions);
        self.run()
    }
}

fn six() -> Party {
    Recording::CrystalSix.party()
}

/// The problem that a visit ends with, having given no party.
fn rejection(game: GameBoy) -> Option<Problem> {
    let mut bench = Bench::new(game);
    let status = bench.run();
    assert_eq!(bench.parties, []);
    status.problem
}

#[test]
fn every_party_arrives_and_the_game_gets_sound_blocks() {
    for party in Recording::ALL.map(Recording::party) {
        for block_gap in [431, 1031, FRAME, 500_000] {
            let mut bench = Bench::new(GameBoy::visiting(&party));
            bench.block_gap = block_gap;
            assert_eq!(bench.run().stage, Stage::Menu);
            assert_eq!(bench.parties, std::slice::from_ref(&party));
            assert_eq!((bench.game.exchanges, bench.game.poisoned), (1, false));
        }
    }
}

#[test]
fn the_console_and_the_desk_work_again() {
    let mut bench = Bench::new(GameBoy::visiting(&six()));
    assert_eq!(bench.run().block_bytes, Status::BLOCK_BYTES);
    bench.play(&[Action::Cancel, Action::UseConsole, Action::Cancel]);
    let status = bench.play(&[Action::WalkOut]);
    assert_eq!((status.stage, status.problem), (Stage::Searching, None));

    let japanese = Recording::JapaneseGold.party();
    bench.game = GameBoy::visiting(&japanese);
    bench.run();
    assert_eq!(bench.parties, [six(), six(), japanese]);
}

#[test]
fn no_offer_becomes_a_trade_even_if_we_restarted_in_the_menu() {
    for (slot, restart) in (0..6).flat_map(|slot| [(slot, false), (slot, true)]) {
        let mut bench = Bench::new(GameBoy::visiting(&six()));
        bench.run();
        if restart {
            bench.receiver = Receiver::new();
        }
        bench.play(&[
            Action::Offer(slot),
            Action::Offer(5),
            Action::Cancel,
            Action::UseConsole,
        ]);
        assert!(!bench.game.traded, "slot {slot}");
        assert_eq!(bench.parties.len(), 2);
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
        (Action::AskAsGeneration1, Problem::Generation1),
    ] {
        let mut bench = Bench::new(GameBoy::new(&six()));
        assert_eq!(bench.play(&[action]).problem, Some(problem));
        let status = bench.play(&[Action::EnterTradeCenter, Action::UseConsole]);
        assert_eq!((status.problem, bench.parties.len()), (None, 1));
    }
}

#[test]
fn polling_late_misses_the_window() {
    let mut bench = Bench::new(GameBoy::new(&six()));
    bench.transfer();
    bench.now += 3 * FRAME;
    let status = bench.play(&[Action::EnterTradeCenter, Action::UseConsole]);
    assert_eq!(
        (status.problem, status.parties),
        (Some(Problem::AskedTooEarly), 0)
    );
}

#[test]
fn bad_pacing_is_caught() {
    for (block_gap, problem) in [(380, Problem::Garbled), (1_300_000, Problem::ByteLost)] {
        let mut bench = Bench::new(GameBoy::visiting(&six()));
        bench.block_gap = block_gap;
        assert_eq!(bench.run().problem, Some(problem));
        assert_eq!(bench.parties, []);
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
        let mut bench = Bench::new(GameBoy::visiting(&six()).with_fault(200, fault));
        bench.game.silence = silence;
        let status = bench.run();
        assert_eq!((status.problem, status.rejected), (Some(problem), 1));
        assert_eq!(bench.parties, []);
        bench.game.restart();
        bench.play(&[Action::EnterTradeCenter, Action::UseConsole]);
        assert_eq!(bench.parties, [six()]);
    }
}

#[test]
fn no_single_fault_anywhere_gives_a_wrong_party() {
    for party in Recording::ALL.map(Recording::party) {
        for at in 0..usize::from(Status::BLOCK_BYTES) {
            for fault in [Fault::PullCable, Fault::LoseByte, Fault::Filler] {
                let mut bench = Bench::new(GameBoy::visiting(&party).with_fault(at, fault));
                let status = bench.run();
                assert!(
                    bench.parties.iter().all(|got| *got == party),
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
        let mut bench = Bench::new(GameBoy::visiting(&six()).with_fault(at, Fault::PullCable));
        assert_eq!(bench.run().problem, Some(Problem::PulledInMail));
        assert_eq!(bench.parties, [six()]);
    }
}

#[test]
fn a_game_waiting_in_its_menu_carries_on_when_the_cable_returns() {
    let mut bench = Bench::new(GameBoy::visiting(&six()));
    bench.run();
    bench.game.plugged = false;
    assert_eq!(
        bench.play(&[Action::Cancel]).problem,
        Some(Problem::PulledInMenu)
    );
    bench.game.plugged = true;
    let status = bench.run();
    assert_eq!((status.stage, status.problem), (Stage::Room, None));
    assert!(bench.game.is_idle());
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
        let mut bench = Bench::new(game);
        bench.run();
        assert_eq!(bench.parties[0].bytes(), sent);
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
