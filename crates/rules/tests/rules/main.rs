//! The rules, tested through the crate's public interface. A1 to A10 and D1 to D10 name the worked
//! examples of the Arcade's and the Dome's rules.

mod battles;
mod board;
mod card;
mod career;
mod challenge;
mod events;
mod progress;
mod scoring;
mod shop;
mod teams;
mod tournament;

use dex::{Build, Move, Species};
use rules::{
    Category, Facility, LevelRule, Member, MemberId, Mode, Progress, RENTAL_TEAMS, Random, Set,
    Team,
    arcade::{Board, Challenge, Event, Fight, Impact, Panel, Report, Spin, Verdict},
    seeded,
};

const fn fifty(mode: Mode) -> Category {
    let level_rule = LevelRule::Fifty;
    Category { mode, level_rule }
}

const fn open(mode: Mode) -> Category {
    let level_rule = LevelRule::Open;
    Category { mode, level_rule }
}

fn plain(species: Species, level: u8) -> Build {
    Build::new(species, level, &[Move::Tackle])
}

fn stored(build: Build) -> Member {
    let id = MemberId::Stored {
        personality: 0x1234_5678,
        ot_id: 0x9ABC_DEF0,
        species: build.species,
    };
    Member { id, build }
}

fn team_of(builds: &[Build]) -> Team {
    let members: Vec<_> = builds.iter().copied().map(stored).collect();
    Team::new(&members).unwrap()
}

fn rentals(mode: Mode) -> Team {
    Team::new(&RENTAL_TEAMS[0].members()[..mode.team_size()]).unwrap()
}

fn sets(numbers: [u16; 3]) -> [Build; 3] {
    numbers.map(|number| Set::numbered(number).unwrap().build(50, 31))
}

/// The two made-up teams of the Dome's examples.
fn team_x() -> [Build; 3] {
    sets([613, 21, 674])
}

fn team_y() -> [Build; 3] {
    sets([631, 616, 556])
}

fn win(turns: u16, fainted: u8, statused: u8) -> Report {
    Report {
        won: true,
        turns,
        fainted,
        statused,
        ..Report::default()
    }
}

/// A visit to the Arcade in which the test picks the panels and the results.
struct Visit {
    progress: Progress,
    random: Random,
    challenge: Challenge,
}

impl Visit {
    fn new(category: Category, streak: u16, team: Team, seed: u64) -> Self {
        let (mut progress, mut random) = (Progress::default(), seeded(seed));
        progress.record_mut(Facility::Arcade, category).current = streak;
        let challenge = Challenge::start(&mut progress, category, team, &mut random).unwrap();
        Self {
            progress,
            random,
            challenge,
        }
    }

    fn renting(mode: Mode, streak: u16) -> Self {
        Self::new(fifty(mode), streak, rentals(mode), 1)
    }

    fn land(&mut self, impact: Impact, event: Event) -> Fight {
        let round = self.challenge.next_round(&mut self.random);
        let board = Board([Panel { impact, event }; 16]);
        let spin = Spin::new(self.challenge.cursor());
        self.challenge
            .land(round, &board, &spin, &mut self.progress, &mut self.random)
    }

    fn conclude(&mut self, fight: &Fight, report: Option<Report>) -> Verdict {
        let challenge = self.challenge.clone();
        let verdict = challenge.conclude(fight, report.as_ref(), &mut self.progress);
        if let Verdict::Continues(next) = &verdict {
            self.challenge = next.clone();
        }
        verdict
    }

    /// Fights a battle with no event.
    fn battle(&mut self, report: Report) -> Verdict {
        let fight = self.land(Impact::Special, Event::NoEvent);
        self.conclude(&fight, Some(report))
    }
}
