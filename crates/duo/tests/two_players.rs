//! Two consoles on a bad cable, and what a hostile one may send.

use battle::{
    Battle, Choice, Entrant, Request, SeededDice, Setup, Side,
    cpu::{self, Skill},
};
use dex::{Ability, Build, Gender, Stats};
use duo::{Entry, Game, Line, Message, Orders, State, Trouble, Watch, Wiring, fingerprint};
use rules::{
    LevelRule, Progress, RENTAL_TEAMS, Team,
    arcade::{Challenge, Report, Spin, Verdict},
};
use tinyrand::{Rand, Seeded, Wyrand};

struct Cable {
    lines: [Line; 2],
    words: [u16; 2],
    random: Wyrand,
    /// One word in this many is dropped, and as many are damaged.
    odds: u16,
    faults: u32,
}

impl Cable {
    fn new(seed: u64, odds: u16) -> Self {
        let mut random = Wyrand::seed(seed);
        Self {
            lines: [(); 2].map(|()| Line::new(random.next_u16())),
            words: [0; 2],
            random,
            odds,
            faults: 0,
        }
    }

    fn transfer(&mut self) {
        let sent = self.words;
        for end in 0..2 {
            let luck = self.random.next_lim_u16(self.odds);
            self.faults += u32::from(luck < 2);
            let word = match luck {
                0 => continue,
                1 => sent[1 - end] ^ 1 << self.random.next_lim_u16(16),
                _ => sent[1 - end],
            };
            self.words[end] = self.lines[end].exchange(word, end == 0);
        }
    }

    /// Each end sends its message. Returns what each received.
    fn swap(&mut self, messages: [Message; 2]) -> [Message; 2] {
        for (line, message) in self.lines.iter_mut().zip(&messages) {
            assert!(line.send(&message.to_bytes()));
        }
        [0, 1].map(|end| {
            let arrived = (0..100_000).find_map(|_| {
                self.transfer();
                self.lines[end].receive()
            });
            Message::read(&arrived.expect("it arrives")).unwrap()
        })
    }
}

fn entry(game: Game, random: &mut Wyrand) -> Box<Entry> {
    let members = RENTAL_TEAMS[random.next_lim_usize(RENTAL_TEAMS.len())].members();
    Box::new(Entry {
        game,
        rule: LevelRule::Even,
        luck: random.next_u32(),
        streak: 0,
        name: "クリス".into(),
        team: Team::new(&members[..game.mode().team_size()]).unwrap(),
    })
}

fn begin(entries: [&Entry; 2]) -> (Battle, SeededDice) {
    let [host, guest] =
        entries.map(|it| Vec::from_iter(it.team.builds().map(|&build| Entrant::from(build))));
    let mut dice = SeededDice::new(Entry::seed(entries));
    let setup = Setup::new(entries[0].game.mode().format(), &host, &guest);
    (Battle::start(&setup, &mut dice, &mut |_| {}).unwrap(), dice)
}

fn orders((battle, dice): &mut (Battle, SeededDice), side: Side, whim: &mut SeededDice) -> Orders {
    let fingerprint = fingerprint(battle, dice);
    let choices = battle.choosers().on(side).map(|seat| {
        let choice = cpu::choose(battle, seat, Skill::Random, whim);
        battle.choose(seat, choice).unwrap();
        choice
    });
    let choices = Some(choices.collect());
    Orders {
        fingerprint,
        choices,
    }
}

#[test]
fn ten_thousand_battles_over_a_bad_line_end_alike() {
    let (mut faults, mut host_wins) = (0, 0);
    for seed in 0..10_000 {
        let (mut cable, mut whim) = (Cable::new(seed, 100), SeededDice::new(seed));
        let game = [Game::Single, Game::Double][seed as usize % 2];
        let own = [(); 2].map(|()| entry(game, &mut cable.random));
        let [Message::Entry(guest), Message::Entry(host)] =
            cable.swap(own.clone().map(Message::Entry))
        else {
            panic!("seed {seed}");
        };
        let mut consoles = [begin([&own[0], &guest]), begin([&host, &own[1]])];
        while !matches!(consoles[0].0.request(), Request::Over(_)) {
            let own = [0, 1].map(|end| orders(&mut consoles[end], Side::ALL[end], &mut whim));
            for (end, heard) in cable
                .swap(own.clone().map(Message::Orders))
                .into_iter()
                .enumerate()
            {
                let (Message::Orders(theirs), (battle, dice)) = (heard, &mut consoles[end]) else {
                    panic!("seed {seed}");
                };
                let sides = [Side::ALL[end], Side::ALL[1 - end]];
                own[end].merge(&theirs, sides, battle, &mut |_| {}).unwrap();
                battle.advance(dice, &mut |_| {});
            }
        }
        assert!(consoles[0].0 == consoles[1].0, "seed {seed}");
        host_wins += u32::from(
            matches!(consoles[0].0.request(), Request::Over(it) if it.winner() == Some(Side::Player)),
        );
        faults += cable.faults;
    }
    assert!(
        faults > 100_000 && (4_000..6_000).contains(&host_wins),
        "{faults} {host_wins}"
    );
}

#[test]
fn a_battle_that_differs_and_a_choice_that_is_not_allowed_are_refused() {
    let random = &mut Wyrand::seed(1);
    let entries = [(); 2].map(|()| entry(Game::Single, random));
    let mut console = begin([&entries[0], &entries[1]]);
    let own = orders(&mut console, Side::Player, &mut SeededDice::new(0));
    let merge = |fingerprint, choices: &[Choice]| {
        let theirs = Orders {
            fingerprint,
            choices: Some(choices.into()),
        };
        own.merge(&theirs, Side::ALL, &mut console.0.clone(), &mut |_| {})
    };
    assert_eq!(merge(own.fingerprint, &[Choice::Switch(1)]), Ok(()));
    assert_eq!(
        merge(own.fingerprint ^ 1, &[Choice::Switch(1)]),
        Err(Trouble::Mismatch)
    );
    for choices in [
        &[][..],
        &[Choice::Switch(1); 2],
        &[Choice::Switch(0)],
        &[Choice::Switch(127)],
        &[Choice::Struggle],
    ] {
        assert_eq!(
            merge(own.fingerprint, choices),
            Err(Trouble::ImpossibleChoice)
        );
    }
}

#[test]
fn an_impossible_team_is_refused() {
    let spoilers: [fn(&mut Build); 7] = [
        |build| build.level = 101,
        |build| build.ability = Ability::WonderGuard,
        |build| build.evs = Stats([86; 6]),
        |build| build.ivs = Stats([32; 6]),
        |build| build.moves = [None; 4],
        |build| build.gender = Gender::Female,
        |build| build.form = 1,
    ];
    for spoil in spoilers {
        let (mut entry, mut members) = (
            entry(Game::Single, &mut Wyrand::seed(0)),
            RENTAL_TEAMS[0].members(),
        );
        spoil(&mut members[0].build);
        entry.team = Team::new(&members).unwrap();
        assert_eq!(
            Message::read(&Message::Entry(entry).to_bytes()),
            Err(Trouble::ImpossibleTeam)
        );
    }
}

#[test]
fn whatever_a_damaged_entry_reads_as_can_be_played() {
    let (random, mut played) = (&mut Wyrand::seed(2), 0);
    for _ in 0..2_000 {
        let mut bytes = Message::Entry(entry(Game::Double, random)).to_bytes();
        let at = random.next_lim_usize(bytes.len());
        bytes[at] = random.next_u16() as u8;
        if let Ok(Message::Entry(entry)) = Message::read(&bytes) {
            let mut console = begin([&entry; 2]);
            for side in Side::ALL {
                orders(&mut console, side, &mut SeededDice::new(0));
            }
            console.0.advance(&mut console.1, &mut |_| {});
            played += 1;
        }
    }
    assert!((200..1_800).contains(&played), "{played}");
}

#[test]
fn silence_a_goodbye_and_a_restart_are_told_apart() {
    let linked = || {
        let mut cable = Cable::new(3, u16::MAX);
        cable.swap([Message::Hello, Message::Hello]);
        cable
    };
    let (cable, mut watch) = (linked(), Watch::NEW);
    let states = [0, 59, 120, 32 * 60].map(|now| watch.state(&cable.lines[0], &Wiring::NEW, now));
    let silent = State::Silent { seconds_left: 30 };
    assert_eq!(
        states,
        [
            State::Linked,
            State::Linked,
            silent,
            State::Broken(Trouble::Lost)
        ]
    );

    let partings: [fn(&mut Line); 2] = [Line::leave, |line| *line = Line::new(77)];
    for part in partings {
        let mut cable = linked();
        part(&mut cable.lines[1]);
        (0..50).for_each(|_| cable.transfer());
        let state = Watch::default().state(&cable.lines[0], &Wiring::NEW, 0);
        assert_eq!(state, State::Broken(Trouble::Left));
    }
}

#[test]
fn each_win_together_is_kept_at_once_and_only_a_loss_ends_the_streak() {
    let (random, mut progress) = (&mut rules::seeded(4), Progress::default());
    let teams = [0, 1].map(|team| Team::new(&RENTAL_TEAMS[team].members()[..2]).unwrap());
    let mut play = |won, progress: &mut Progress| {
        let mut run =
            Challenge::together(LevelRule::Even, teams, progress.together.current, random).unwrap();
        let (round, board) = (run.next_round(random), run.board(random));
        assert_eq!(
            round.party(Side::Player)[2].build.species,
            teams[1][0].build.species
        );
        let fight = run.land(round, &board, &Spin::new(run.cursor()), progress, random);
        run.conclude(
            &fight,
            Some(&Report {
                won,
                ..Report::default()
            }),
            progress,
        )
    };
    for wins in 1..=7 {
        assert_eq!(
            matches!(play(true, &mut progress), Verdict::Cleared(_)),
            wins == 7
        );
        assert_eq!(progress.together.current, wins);
    }
    assert!(progress.battle_points >= 2);
    play(false, &mut progress);
    let record = progress.together;
    assert_eq!([record.current, record.best, record.titles], [0, 7, 1]);
}
