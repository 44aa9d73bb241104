//! Trades with the stand-in, through every cut and fault: no Pokémon is ever lost.

use cable::{
    Gift, Party, Receiver, Record,
    stand_in::{Action, Bench, GameBoy, Glitch, Recording, with_mew_and_celebi},
    trade::{Broker, Outcome, Pending, Task, Wait},
};
use dex::Species;
use pokemon::Language;
use tinyrand::{RandRange, Seeded, Wyrand};

/// A whole trade takes about 8,000.
const PATIENCE: u32 = 14_000;
/// The transfers that pass while the flash is written.
const WRITING: u32 = 60;

/// What outlives a power cut. A write is all or nothing.
#[derive(Clone, Default)]
struct Save {
    boxes: Vec<Record>,
    pending: Option<Vec<u8>>,
}

/// A write under way: its end, what it stores, and the trade to agree to then.
type Write = (u32, Save, Option<(Pending, u8)>);

/// Both consoles, and a player who does as the GBA says until one trade has been tried.
#[derive(Clone)]
struct Table {
    bench: Bench,
    broker: Broker,
    save: Save,
    writing: Option<Write>,
    gift: Gift,
    slot: u8,
    /// The player has offered, and will not again.
    offered: bool,
    confirms: bool,
    outcomes: Vec<Outcome>,
    transfers: u32,
}

impl Table {
    fn new(party: &Party, slot: u8, gift: Gift) -> Self {
        let mut bench = Bench::new(GameBoy::visiting(party));
        Self {
            broker: Broker::new(&mut bench.receiver, None),
            bench,
            save: Save {
                boxes: vec![*gift.record()],
                pending: None,
            },
            writing: None,
            gift,
            slot,
            offered: false,
            confirms: true,
            outcomes: vec![],
            transfers: 0,
        }
    }

    fn step(&mut self, glitch: Option<Glitch>) -> u8 {
        self.transfers += 1;
        let byte = self.bench.transfer(glitch);
        let line = &mut self.bench.receiver;
        match self.writing.take_if(|(end, ..)| *end <= self.transfers) {
            Some((_, save, trade)) => {
                self.save = save;
                match trade {
                    Some((pending, slot)) => self.broker.agree(line, pending, slot),
                    None => self.broker.settled(line),
                }
            }
            // The screen looks once a frame, and these tests less often, to be quick.
            None if self.writing.is_none() && self.transfers.is_multiple_of(8) => self.act(),
            None => {}
        }
        byte
    }

    fn act(&mut self) {
        let (line, game) = (&mut self.bench.receiver, &mut self.bench.game);
        let (mut save, end) = (Save::default(), self.transfers + WRITING);
        match self.broker.next(line) {
            Task::ChooseGift => self.broker.give(line, (!self.offered).then_some(self.gift)),
            Task::Consider(pending, slot) => {
                save.boxes = [&self.save.boxes[..], &[*pending.arrival()]].concat();
                save.pending = Some(pending.to_bytes());
                self.writing = Some((end, save, Some((pending, slot))));
            }
            Task::Settle(outcome) => {
                let pending = Pending::from_bytes(self.save.pending.as_ref().unwrap()).unwrap();
                let gone = match outcome {
                    Outcome::Traded => Some(pending.gift().record()),
                    Outcome::NotTraded => Some(pending.arrival()),
                    Outcome::Unclear => None,
                };
                save.boxes.clone_from(&self.save.boxes);
                let place = save.boxes.iter().position(|kept| Some(kept) == gone);
                place.map(|place| save.boxes.remove(place));
                self.outcomes.push(outcome);
                self.writing = Some((end, save, None));
            }
            Task::Wait(_) if !game.is_idle() => {}
            Task::Wait(Wait::Offer) if !self.offered => {
                self.offered = true;
                game.play(&[Action::Propose(self.slot), Action::Answer(self.confirms)]);
            }
            // Where the game has gone back to its menu unnoticed, the player tries another.
            Task::Wait(Wait::Confirmation) => game.play(&[Action::Offer(2), Action::Cancel]),
            Task::Wait(_) if self.is_over() => {}
            Task::Wait(_) => self.bench.game.play(&Action::SEND_AGAIN),
        }
    }

    fn is_over(&self) -> bool {
        self.offered && self.save.pending.is_none() && self.writing.is_none()
    }

    /// Says whether the visit came to its end.
    fn finish(&mut self) -> bool {
        (0..PATIENCE).any(|_| {
            self.step(None);
            self.is_over() && self.bench.game.is_idle()
        })
    }

    fn restart_gba(&mut self) {
        self.bench.receiver = Receiver::new();
        let pending = self.save.pending.as_deref().and_then(Pending::from_bytes);
        self.broker = Broker::new(&mut self.bench.receiver, pending);
        self.writing = None;
    }

    fn restart_game(&mut self) {
        self.bench.game.restart();
        self.bench
            .game
            .play(&[Action::EnterTradeCenter, Action::UseConsole]);
    }

    /// Lets the visit end, with the Game Boy switched off and on if it is stuck. Neither then nor
    /// before may a Pokémon be missing from both saves.
    fn assert_nothing_lost(mut self, before: &Party, case: &dyn std::fmt::Debug) -> Vec<Outcome> {
        self.assert_all_saved(before, case);
        if !self.finish() {
            self.assert_all_saved(before, case);
            self.restart_game();
            assert!(self.finish(), "never settled: {case:?}");
        }
        self.assert_all_saved(before, case);
        self.outcomes
    }

    fn assert_all_saved(&self, before: &Party, case: &dyn std::fmt::Debug) {
        let in_game = self.bench.game.saved_party().records();
        let saved: Vec<_> = in_game.chain(self.save.boxes.clone()).collect();
        for pokemon in before.records().chain([*self.gift.record()]) {
            assert!(
                saved.contains(&pokemon),
                "{:?} lost: {case:?}",
                pokemon.pk2(Language::English)
            );
        }
    }
}

/// A level 5 Magikarp whose names and DVs hold `FE`, as `species` if one is given.
fn gift(party: &Party, species: &[u8]) -> Gift {
    let mut record = Gift::stand_in(party).record().bytes().to_vec();
    record[..species.len()].copy_from_slice(species);
    record[0x15..0x17].fill(0xFE);
    let name = [
        0x80, 0xFE, 0xFE, 0x81, 0x50, 0x50, 0x50, 0x50, 0x50, 0x50, 0x50,
    ];
    Gift::new(party, &record, &name, &name, false)
}

/// Trades of each kind that the signals tell apart. Slot 2 is offered as a yes is said.
fn kinds() -> Vec<(Party, u8)> {
    let (second, first) = (with_mew_and_celebi(), Recording::RedSix.party());
    let second = [2, 4, 5].map(|slot| (second.clone(), slot));
    [&second[..], &[(first.clone(), 1), (first, 2)]].concat()
}

/// The table before each transfer of a clean trade, with the game's byte in that transfer.
fn each_moment(party: &Party, slot: u8, mut visit: impl FnMut(&Table, u8)) {
    let mut table = Table::new(party, slot, gift(party, &[]));
    while !(table.is_over() && table.bench.game.is_idle()) {
        let before = table.clone();
        visit(&before, table.step(None));
    }
}

#[test]
fn every_game_trades_twice_in_one_visit() {
    let recordings = Recording::ALL.into_iter().chain(Recording::GENERATION_1);
    for party in recordings
        .map(Recording::party)
        .chain([with_mew_and_celebi()])
    {
        let last = party.records().count() as u8 - 1;
        let mut table = Table::new(&party, last, gift(&party, &[]));
        assert!(table.finish());
        assert_eq!(table.save.boxes, [party.records().last().unwrap()]);
        assert_eq!(
            table.bench.game.saved_party().records().last(),
            Some(*table.gift.record())
        );

        let offered = table.bench.game.saved_party().records().next().unwrap();
        (table.gift, table.slot, table.offered) = (Gift::stand_in(&party), 0, false);
        assert!(table.finish());
        assert_eq!(table.outcomes, [Outcome::Traded; 2]);
        assert_eq!(table.save.boxes[1], offered);
        assert!(!table.bench.game.poisoned);
    }
}

#[test]
fn a_no_on_the_game_boy_undoes_the_arrival_at_once() {
    for (party, slot) in kinds() {
        let mut table = Table::new(&party, slot, gift(&party, &[]));
        table.confirms = false;
        assert!(table.finish());
        assert_eq!(table.outcomes, [Outcome::NotTraded]);
        assert_eq!(table.save.boxes, [*table.gift.record()]);
        assert_eq!(
            (table.bench.game.exchanges, table.bench.game.traded),
            (2, false)
        );
    }
}

#[test]
fn offers_are_refused_until_two_copies_agree() {
    let party = Recording::CrystalSix.party();
    let mut bench = Bench::new(GameBoy::visiting(&party));
    let mut broker = Broker::new(&mut bench.receiver, None);
    broker.give(&mut bench.receiver, Some(gift(&party, &[])));
    for wait in [Wait::Agreement, Wait::Agreement, Wait::Offer] {
        bench.play(&[]);
        assert_eq!(broker.next(&mut bench.receiver), Task::Wait(wait));
        let refused = bench.play(&[Action::Offer(0)]);
        assert_eq!(refused, wait == Wait::Agreement);
        if bench.game.exchanges == 1 {
            bench.game.party_mut()[30] ^= 1;
        }
        bench.game.play(&Action::SEND_AGAIN);
    }
    assert!(matches!(
        broker.next(&mut bench.receiver),
        Task::Consider(_, 0)
    ));
    assert!(!bench.game.traded);
}

#[test]
fn a_cut_at_any_step_loses_nothing() {
    let mut random = Wyrand::seed(19);
    let mut outcomes = vec![];
    for (party, slot) in kinds() {
        let mut last = (0, 0, false);
        each_moment(&party, slot, |table, byte| {
            // Each change on the wire from the offer on, each write, and seeded points between.
            let now = (
                byte,
                table.bench.receiver.sending(),
                table.writing.is_some(),
            );
            let in_blocks = table.bench.receiver.status().stage == cable::Stage::Receiving;
            let step = byte != 0xFF && std::mem::replace(&mut last, now) != now;
            if !(step && table.offered && !in_blocks) && random.next_range(0..400_u32) > 0 {
                return;
            }
            for cut in ["Game Boy", "GBA", "cable, briefly", "cable"] {
                let mut table = table.clone();
                match cut {
                    "Game Boy" => table.restart_game(),
                    "GBA" => table.restart_gba(),
                    _ => {
                        table.bench.game.plugged = false;
                        let frames = if cut == "cable" { 3_000 } else { 40 };
                        (0..frames).for_each(|_| _ = table.step(None));
                        table.bench.game.plugged = true;
                    }
                }
                let case = (cut, slot, table.transfers);
                outcomes.extend(table.assert_nothing_lost(&party, &case));
            }
        });
    }
    assert!(outcomes.contains(&Outcome::Traded) && outcomes.contains(&Outcome::NotTraded));
}

#[test]
fn a_damaged_signal_loses_nothing() {
    let mut outcomes = vec![];
    for (party, slot) in kinds() {
        each_moment(&party, slot, |table, theirs| {
            let ours = table.bench.receiver.sending();
            let signal = |byte: u8| matches!(byte >> 4, 6 | 7);
            let in_blocks = table.bench.receiver.status().stage == cable::Stage::Receiving;
            if !table.offered || in_blocks || !(signal(ours) || signal(theirs)) {
                return;
            }
            for glitch in Glitch::all(ours, theirs, usize::MAX) {
                let (mut clean, mut spoiled) = (table.bench.clone(), table.clone());
                clean.transfer(None);
                spoiled.step(Some(glitch));
                // Most faults leave no trace after a few transfers.
                let mut probe = spoiled.bench.clone();
                for bench in [&mut clean, &mut probe] {
                    (0..3).for_each(|_| _ = bench.transfer(None));
                }
                if clean.fingerprint() != probe.fingerprint() {
                    let case = (glitch, slot, table.transfers);
                    outcomes.extend(spoiled.assert_nothing_lost(&party, &case));
                }
            }
        });
    }
    for outcome in [Outcome::Traded, Outcome::NotTraded, Outcome::Unclear] {
        assert!(outcomes.contains(&outcome), "{outcome:?}");
    }
}

#[test]
fn a_gift_that_arrives_changed_is_kept() {
    for (party, slot) in [(with_mew_and_celebi(), 0), (Recording::RedSix.party(), 0)] {
        let (mut changed, mut hybrids) = (0, 0);
        each_moment(&party, slot, |table, _| {
            let status = table.bench.receiver.status();
            let showing = status.stage == cable::Stage::Receiving && status.parties == 1;
            if showing && status.block_bytes < 500 && table.bench.receiver.sending() != 0 {
                let mut table = table.clone();
                table.step(Some(Glitch::FlipOurs(4)));
                // A changed species leaves a party that no longer reads. The player settles that.
                hybrids += usize::from(!table.finish());
                table.assert_all_saved(&party, &status.block_bytes);
                changed += usize::from(table.outcomes == [Outcome::Unclear]);
            }
        });
        assert!(changed > 30 && hybrids <= 2, "{changed} {hybrids}");
    }
}

#[test]
fn trade_evolutions_are_foreseen() {
    let (crystal, red) = (Recording::CrystalSix.party(), Recording::RedSix.party());
    let (everstone, metal_coat, kings_rock) = (0x70, 0x8F, 0x52);
    for (party, species_and_item, evolution) in [
        (&crystal, &[64, 0][..], Some(Species::Alakazam)),
        (&crystal, &[64, everstone], None),
        (&crystal, &[95, metal_coat], Some(Species::Steelix)),
        (&crystal, &[95, 0], None),
        (&crystal, &[61, kings_rock], Some(Species::Politoed)),
        (&crystal, &[129, 0], None),
        (&red, &[0x26], Some(Species::Alakazam)),
        (&red, &[0x22, 0, 17, 5, 0, 5, 4, metal_coat], None),
    ] {
        assert_eq!(gift(party, species_and_item).evolution(), evolution);
    }
}

#[test]
fn an_evolved_gift_and_a_twin_left_by_a_migration_are_told_apart() {
    let party = Recording::CrystalSix.party();
    let twin = party.records().nth(3).unwrap();
    let twin = Gift::new(&party, twin.bytes(), twin.ot_name(), twin.nickname(), false);
    for gift in [twin, gift(&party, &[64])] {
        let mut table = Table::new(&party, 0, gift);
        while table.save.pending.is_none() {
            table.step(None);
        }
        let pending = Pending::from_bytes(table.save.pending.as_ref().unwrap()).unwrap();
        assert_eq!(pending.outcome(&party), Outcome::NotTraded);
        // The offered one is put in the PC instead.
        let mut game = GameBoy::new(&party);
        game.party_mut()[30] ^= 1;
        assert_eq!(pending.outcome(game.saved_party()), Outcome::Unclear);
        table.finish();
        assert_eq!(table.outcomes, [Outcome::Traded]);
    }
}
