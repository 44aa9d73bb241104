//! The player's tournament, from the entry to the prize.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use battle::{Event, Outcome, Request, Seat, Side, cpu::Skill};
use dex::Move;
use rules::{
    Category, Facility, Random, Team,
    dome::{Entrant, MATCHES, Standing, Tournament},
};

use super::{
    HALL,
    chart::Chart,
    pick, portrait,
    waiting_room::{self, Decision},
};
use crate::{
    screens::{
        battle::{Match, Person, Venue, fight_noting},
        facility::{self, Winnings},
        team,
    },
    storage::Storage,
    ui::{Button, Song, Ui},
};

/// How a match ended, and the last move of the player and of the opponent.
type Ending = (Outcome, [Option<Move>; 2]);

/// A tournament being played, with what it needs besides the rules.
struct Run {
    tournament: Tournament,
    team: Team,
    nicknames: Vec<String>,
    random: Random,
}

#[inline(never)]
pub fn start(ui: &mut Ui, storage: &mut Storage, category: &mut Category) {
    let Some(team) = team::pick(ui, storage, Some(Facility::Dome), category) else {
        return;
    };
    let tournament = match Tournament::start(&mut storage.progress, *category, team, &mut ui.rng())
    {
        Ok(tournament) => tournament,
        Err(reason) => return ui.message(&format!("{reason}")),
    };
    // Switching off must end the streak; with none to end, there is no need to wait for a save.
    if tournament.streak() > 0 {
        storage.autosave(ui);
    }
    let mut chart = Chart::new(&tournament, *tournament.bracket());
    chart.enter(ui);
    look_around(ui, &mut chart);
    play(ui, storage, tournament);
}

#[inline(never)]
pub fn resume(ui: &mut Ui, storage: &mut Storage) {
    let warning = "Resume the tournament? Switching off ends it, unless you pause again first.";
    if ui.choose(warning, &["Resume", "Not now"]) != Some(0) {
        return;
    }
    if let Some(tournament) = Tournament::resume(&mut storage.progress) {
        storage.autosave(ui);
        play(ui, storage, tournament);
    }
}

fn look_around(ui: &mut Ui, chart: &mut Chart) {
    chart.browse(ui, &[(Button::Start, "START", "Go on")]);
}

fn play(ui: &mut Ui, storage: &mut Storage, tournament: Tournament) {
    let (Some(&team), Some(seed)) = (tournament.player_team(), tournament.player_seed()) else {
        return;
    };
    let mut run = Box::new(Run {
        nicknames: team::nicknames(storage, &team),
        tournament,
        team,
        random: ui.rng(),
    });
    while let Some(rival) = run.tournament.next_opponent() {
        let ending = match waiting_room::ask(ui, &run.tournament, [seed, rival]) {
            Decision::Battle => run.battle(ui, storage, [seed, rival]),
            Decision::Retire => Some((Outcome::Forfeited(Side::Player), [None; 2])),
            Decision::Pause => {
                run.tournament.pause(&mut storage.progress);
                return HALL.save_pause(ui, storage);
            }
        };
        if let Some(ending) = ending {
            run.settle(ui, storage, ending);
        }
    }
}

impl Run {
    /// `None` if the player backs out of picking.
    #[inline(never)]
    fn battle(&mut self, ui: &mut Ui, storage: &Storage, seeds: [u8; 2]) -> Option<Ending> {
        let [own, rivals] = seeds.map(|seed| self.tournament.team(seed));
        let picks = pick::run(ui, &own, &self.nicknames, &rivals)?;
        let fixture = self.tournament.fixture(picks, &mut self.random)?;
        let rival = self.tournament.entrant(seeds[1]);
        let meeting = Match {
            setup: fixture.setup(),
            viewpoint: Seat::PlayerLeft,
            skill: Skill::Full,
            opponents: &[Person::new(rival, portrait(rival))],
            partner: None,
            nicknames: [&picks.map(|place| self.nicknames[place].clone()), &[]],
            team: &self.team,
            venue: Venue::Dome,
            brain: matches!(rival, Entrant::Tucker { .. }),
        };
        let mut last_moves = [None; 2];
        let battle = fight_noting(ui, &storage.progress.options, &meeting, &mut |event| {
            if let Event::Used { who, move_, .. } = *event {
                last_moves[who.side() as usize] = Some(move_);
            }
        });
        match battle.request() {
            Request::Over(outcome) => Some((outcome, last_moves)),
            _ => None,
        }
    }

    /// Shows the round's results on the bracket and, if that was the player's last, the ending.
    #[inline(never)]
    fn settle(&mut self, ui: &mut Ui, storage: &mut Storage, (outcome, last_moves): Ending) {
        let before = *self.tournament.bracket();
        let standing =
            self.tournament
                .conclude(outcome, last_moves, &mut storage.progress, &mut self.random);
        let (category, streak) = (self.tournament.category(), self.tournament.streak());
        let won = matches!(standing, Some(Standing::Champion(_)));
        ui.music(if won { Song::Victory } else { Song::Dome });
        let mut chart = Chart::new(&self.tournament, before);
        chart.enter(ui);
        if won {
            // Before the celebration, so that switching off during it loses nothing.
            ui.frame();
            storage.autosave(ui);
        }
        chart.reveal(ui, MATCHES);
        match standing {
            Some(Standing::Champion(prize)) => {
                ui.wait(60);
                let winnings = Winnings {
                    battle_points: prize.battle_points,
                    medal: prize.symbol,
                    streak: storage.progress.record(Facility::Dome, category).current,
                };
                facility::prize(ui, storage, &HALL, category, &self.team, winnings);
            }
            Some(Standing::Out) => {
                look_around(ui, &mut chart);
                let record = rules::Record {
                    current: streak,
                    ..storage.progress.record(Facility::Dome, category)
                };
                facility::defeat(ui, storage, &HALL, category, &self.team, record);
            }
            Some(Standing::Advances) | None => look_around(ui, &mut chart),
        }
    }
}
