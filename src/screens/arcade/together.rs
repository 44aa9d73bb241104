//! Multi with a friend. Both consoles make every draw from one seed, in the same order.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use battle::Side;
use duo::{Game, Trouble};
use rules::{
    Team,
    arcade::{Challenge, Fight, Report, Round, Verdict},
};
use tinyrand::Rand;

use super::{HALL, board::Table, matchup, result, tally, words};
use crate::{
    screens::{
        battle::{Match, Venue, fight_linked},
        facility::{self, Winnings},
        friend,
        meeting::{self, Meeting},
    },
    storage::Storage,
    ui::{Song, Ui},
};

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    meeting::hold(ui, storage, "Arcade together", &[Game::Together], play);
}

#[inline(never)]
fn play(ui: &mut Ui, storage: &mut Storage, meeting: &mut Meeting) -> Option<()> {
    let mut challenge = begin(ui, meeting)?;
    loop {
        let fight = spin(ui, storage, meeting, &mut challenge)?;
        let names = names(meeting, &fight.round);
        result::show(ui, storage, &challenge, &fight, &names);
        let report = match fight.setup() {
            Some(_) => Some(battle(ui, storage, meeting, &challenge, &fight, &names)?),
            None => None,
        };
        let team = &meeting.entries[meeting.own].team;
        if !settle(ui, storage, team, &mut challenge, &fight, report.as_ref()) {
            return Some(());
        }
    }
}

#[inline(never)]
fn begin(ui: &mut Ui, meeting: &mut Meeting) -> Option<Box<Challenge>> {
    let [host, guest] = &meeting.entries;
    let (teams, streak) = ([host.team, guest.team], host.streak.min(guest.streak));
    match Challenge::together(host.rule, teams, streak, &mut meeting.random) {
        Ok(challenge) => Some(Box::new(challenge)),
        Err(_) => friend::refuse(ui, Trouble::ImpossibleTeam),
    }
}

/// Counts the battle, and says whether the next one follows.
#[inline(never)]
fn settle(
    ui: &mut Ui,
    storage: &mut Storage,
    team: &Team,
    challenge: &mut Challenge,
    fight: &Fight,
    report: Option<&Report>,
) -> bool {
    let (record, category) = (storage.progress.together, challenge.category());
    let verdict = challenge
        .clone()
        .conclude(fight, report, &mut storage.progress);
    if let Verdict::Continues(next) = verdict {
        ui.fade_out();
        storage.autosave(ui);
        tally::show_together(ui, challenge, &next, report);
        *challenge = next;
        return true;
    }
    // The friend may leave the last screens first.
    (ui.watcher, ui.leaving) = (None, false);
    let Verdict::Cleared(prize) = verdict else {
        facility::defeat(ui, storage, &HALL, category, team, record);
        return false;
    };
    tally::show_last(ui, storage, challenge, report);
    let winnings = Winnings {
        battle_points: prize.battle_points,
        medal: None,
        streak: storage.progress.together.current,
    };
    facility::prize(ui, storage, &HALL, category, team, winnings);
    false
}

fn names(meeting: &Meeting, round: &Round) -> [Vec<String>; 2] {
    let first = meeting.own * meeting.nicknames.len();
    words::names(round, first, &meeting.nicknames)
}

#[inline(never)]
fn spin(
    ui: &mut Ui,
    storage: &mut Storage,
    meeting: &mut Meeting,
    challenge: &mut Challenge,
) -> Option<Box<Fight>> {
    ui.music(Song::Arcade);
    let round = challenge.next_round(&mut meeting.random);
    let [own, _] = names(meeting, &round);
    matchup::show(ui, challenge, &round, &own, Some(meeting.friends_name())).then_some(())?;
    friend::meet(ui)?;
    let (board, cursor) = (challenge.board(&mut meeting.random), challenge.cursor());
    let table = Table::enter(ui, &board, challenge.odds(), cursor);
    words::title(ui, challenge);
    let stops = usize::from(challenge.streak()) % 2 == meeting.own;
    match stops {
        true => ui.hints(&[("A", "Stop the cursor: it is your turn")]),
        false => ui.hints(&[("", &format!("{} stops the cursor", meeting.friends_name()))]),
    }
    let spin = table.play_in_step(ui, cursor, meeting.random.next_u64(), stops)?;
    let (progress, random) = (&mut storage.progress, &mut meeting.random);
    Some(Box::new(
        challenge.land(round, &board, &spin, progress, random),
    ))
}

#[inline(never)]
fn battle(
    ui: &mut Ui,
    storage: &Storage,
    meeting: &mut Meeting,
    challenge: &Challenge,
    fight: &Fight,
    names: &[Vec<String>; 2],
) -> Option<Report> {
    let match_ = Match {
        setup: fight.setup()?,
        viewpoint: Side::Player.seats()[meeting.own],
        skill: challenge.skill(),
        opponents: &words::opponents(fight.round.foes),
        partner: Some(&meeting.friend()),
        nicknames: Side::ALL.map(|side| &names[fight.owner_of(side) as usize][..]),
        team: &meeting.entries[meeting.own].team,
        venue: Venue::Arcade,
        brain: false,
    };
    let seed = meeting.random.next_u64();
    let battle = fight_linked(ui, &storage.progress.options, &match_, seed)?;
    Some(Report::of(&battle))
}
