//! A challenge from the entry to the prize: for each battle the teams, the board, the fight and the points.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use battle::{Seat, Setup, Side};
use rules::{
    Category, Facility, Mode, Random, Record,
    arcade::{Challenge, Fight, Foes, Report, Round, Verdict},
};

use super::{
    HALL,
    board::Table,
    matchup, partner, result,
    tally::{self, Next},
    words,
};
use crate::{
    screens::{
        battle::{self as battle_screen, Match, Person, Venue},
        facility::{self, Winnings},
        team,
    },
    storage::Storage,
    ui::{Song, Ui},
};

/// A challenge being played, with what it needs besides the rules.
struct Run {
    challenge: Challenge,
    /// What the player calls the Pokémon that were entered.
    nicknames: Vec<String>,
    random: Random,
}

#[inline(never)]
pub fn start(ui: &mut Ui, storage: &mut Storage, category: &mut Category) {
    let Some(team) = team::pick(ui, storage, Some(Facility::Arcade), category) else {
        return;
    };
    let streak = storage.progress.record(Facility::Arcade, *category).current;
    let mut ally = None;
    if category.mode == Mode::Multi {
        ally = partner::choose(ui, streak, category.level_rule, &team);
        if ally.is_none() {
            return;
        }
    }
    match Challenge::start_beside(&mut storage.progress, *category, team, ally, &mut ui.rng()) {
        Ok(challenge) => {
            // Switching off must end the streak; with none to end, there is no need to wait for a save.
            if streak > 0 {
                storage.autosave(ui);
            }
            Run::new(ui, storage, challenge).play(ui, storage);
        }
        Err(reason) => ui.message(&format!("{reason}")),
    }
}

#[inline(never)]
pub fn resume(ui: &mut Ui, storage: &mut Storage) {
    let warning = "Resume the challenge? Switching off ends it, unless you pause again first.";
    if ui.choose(warning, &["Resume", "Not now"]) != Some(0) {
        return;
    }
    if let Some(challenge) = Challenge::resume(&mut storage.progress) {
        storage.autosave(ui);
        Run::new(ui, storage, challenge).play(ui, storage);
    }
}

impl Run {
    fn new(ui: &mut Ui, storage: &mut Storage, challenge: Challenge) -> Box<Self> {
        Box::new(Self {
            nicknames: team::nicknames(storage, challenge.team()),
            challenge,
            random: ui.rng(),
        })
    }

    fn play(&mut self, ui: &mut Ui, storage: &mut Storage) {
        while let Some(fight) = self.spin(ui, storage) {
            result::show(
                ui,
                storage,
                &self.challenge,
                &fight,
                &self.names(&fight.round),
            );
            let report = fight
                .setup()
                .map(|setup| self.battle(ui, storage, &fight, setup));
            if !self.settle(ui, storage, &fight, report.as_ref()) {
                return;
            }
        }
        self.end_streak(ui, storage);
    }

    fn names(&self, round: &Round) -> [Vec<String>; 2] {
        words::names(round, 0, &self.nicknames)
    }

    /// Shows both teams and plays the board. `None` if the player retires instead.
    #[inline(never)]
    fn spin(&mut self, ui: &mut Ui, storage: &mut Storage) -> Option<Box<Fight>> {
        ui.music(Song::Arcade);
        let round = self.challenge.next_round(&mut self.random);
        if !matchup::show(ui, &self.challenge, &round, &self.nicknames, None) {
            return None;
        }
        let (board, cursor) = (
            self.challenge.board(&mut self.random),
            self.challenge.cursor(),
        );
        let table = Table::enter(ui, &board, self.challenge.odds(), cursor);
        words::title(ui, &self.challenge);
        ui.hints(&[("A", "Stop the cursor")]);
        let spin = table.play(ui, cursor, false, &mut self.random)?;
        let progress = &mut storage.progress;
        let fight = self
            .challenge
            .land(round, &board, &spin, progress, &mut self.random);
        Some(Box::new(fight))
    }

    #[inline(never)]
    fn battle(&self, ui: &mut Ui, storage: &Storage, fight: &Fight, setup: Setup) -> Report {
        let names = self.names(&fight.round);
        let opponents = words::opponents(fight.round.foes);
        let partner = self.challenge.partner().map(Person::from);
        let meeting = Match {
            setup,
            viewpoint: Seat::PlayerLeft,
            skill: self.challenge.skill(),
            opponents: &opponents,
            partner: partner.as_ref(),
            nicknames: Side::ALL.map(|side| &names[fight.owner_of(side) as usize][..]),
            team: self.challenge.team(),
            venue: Venue::Arcade,
            brain: matches!(fight.round.foes, Foes::Dahlia(_)),
        };
        Report::of(&battle_screen::fight(
            ui,
            &storage.progress.options,
            &meeting,
        ))
    }

    /// Counts the battle, and says whether the next one follows.
    #[inline(never)]
    fn settle(
        &mut self,
        ui: &mut Ui,
        storage: &mut Storage,
        fight: &Fight,
        report: Option<&Report>,
    ) -> bool {
        let before = self.challenge.clone();
        match before
            .clone()
            .conclude(fight, report, &mut storage.progress)
        {
            Verdict::Lost => self.end_streak(ui, storage),
            Verdict::Cleared(prize) => {
                tally::show_last(ui, storage, &before, report);
                let (category, team) = (before.category(), before.team());
                let winnings = Winnings {
                    battle_points: prize.battle_points,
                    medal: prize.print,
                    streak: storage.progress.record(Facility::Arcade, category).current,
                };
                facility::prize(ui, storage, &HALL, category, team, winnings);
            }
            Verdict::Continues(challenge) => {
                self.challenge = challenge;
                // It may be a new best streak.
                storage.autosave(ui);
                match tally::show(ui, &before, &self.challenge, report) {
                    Next::Battle => return true,
                    Next::Retire => self.end_streak(ui, storage),
                    Next::Pause => {
                        self.challenge.clone().pause(&mut storage.progress);
                        HALL.save_pause(ui, storage);
                    }
                }
            }
        }
        false
    }

    fn end_streak(&self, ui: &mut Ui, storage: &mut Storage) {
        let run = &self.challenge;
        let record = Record {
            current: run.streak(),
            ..storage.progress.record(Facility::Arcade, run.category())
        };
        facility::defeat(ui, storage, &HALL, run.category(), run.team(), record);
    }
}
