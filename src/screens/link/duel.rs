//! Link battles, for as long as both want a rematch.

use alloc::{format, vec::Vec};

use battle::{Entrant, Request, Seat, Setup, cpu::Skill};
use duo::Game;
use tinyrand::Rand;

use crate::{
    screens::{
        battle::{Match, Venue, fight_linked},
        friend,
        meeting::{self, Meeting},
    },
    storage::Storage,
    ui::Ui,
};

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let games = [Game::Single, Game::Double];
    meeting::hold(ui, storage, "Link battle", &games, play);
}

#[inline(never)]
fn play(ui: &mut Ui, storage: &mut Storage, meeting: &mut Meeting) -> Option<()> {
    let category = meeting.category();
    let [host, guest] = meeting.entries.each_ref().map(|entry| {
        let team = category.level_rule.apply(entry.team);
        Vec::from_iter(team.builds().map(|&build| Entrant::from(build)))
    });
    let mut nicknames = [&[][..]; 2];
    nicknames[meeting.own] = &meeting.nicknames;
    let viewpoint = [Seat::PlayerLeft, Seat::OpponentLeft][meeting.own];
    let match_ = Match {
        setup: Setup::new(category.mode.format(), &host, &guest),
        viewpoint,
        skill: Skill::Full,
        opponents: &[meeting.friend()],
        partner: None,
        nicknames,
        team: &meeting.entries[meeting.own].team,
        venue: Venue::Free,
        brain: false,
    };
    loop {
        let seed = meeting.random.next_u64();
        let battle = fight_linked(ui, &storage.progress.options, &match_, seed)?;
        if let Request::Over(outcome) = battle.request()
            && let Some(winner) = outcome.winner()
        {
            storage.progress.rivalry.count(winner == viewpoint.side());
        }
        if ui.leaving {
            return None;
        }
        storage.autosave(ui);
        let rivalry = storage.progress.rivalry;
        let prompt = format!(
            "Link battles: {} won, {} lost.",
            rivalry.wins, rivalry.losses
        );
        ui.choose(&prompt, &["Rematch", "Leave"])
            .filter(|&row| row == 0)?;
        friend::meet(ui)?;
    }
}
