use battle::{Outcome, Setup, Side};
use dex::{Build, Move};

use super::{
    Bracket, Card, Contender, Decision, ENTRANTS, Entrant, Field, MATCHES, ROUNDS, Score,
    deciding_move, field, logic, matches_in, tucker_for,
};
use crate::{
    Category, Facility, LevelRule, Medal, Mode, Progress, Random, Team,
    entry::{self, Ineligible},
};

/// The Dome's streaks and titles stop here.
pub(super) const MAX_RECORD: u16 = 999;

/// The Battle Points for the title that follows `streak` titles in a row.
pub fn prize(streak: u16, against_tucker: bool) -> u16 {
    (streak / 2 + 1).min(15) + if against_tucker { 10 } else { 0 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub battle_points: u16,
    /// A Tactics Symbol that the player did not have before.
    pub symbol: Option<Medal>,
}

/// Where a round leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Advances,
    Out,
    Champion(Prize),
}

/// The two Pokémon that each side brings to the player's match.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    mode: Mode,
    player: [battle::Entrant; 2],
    opponent: [battle::Entrant; 2],
}

impl Fixture {
    pub fn setup(&self) -> Setup<'_> {
        Setup::new(self.mode.format(), &self.player, &self.opponent)
    }
}

/// A seeded tournament, with or without the player. Seeds run from 1 to 16.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(super) category: Category,
    pub(super) streak: u16,
    /// A copy, so a paused tournament goes on whatever happens to the boxes.
    pub(super) team: Option<Team>,
    /// In seed order.
    pub(super) entrants: [Entrant; ENTRANTS],
    pub(super) bracket: Bracket,
}

impl Tournament {
    /// A tournament of CPU trainers, to be [watched](Self::watch_round).
    pub fn exhibition(streak: u16, random: &mut Random) -> Self {
        Self {
            category: Category {
                mode: Mode::Single,
                level_rule: LevelRule::Fifty,
            },
            streak: streak.min(MAX_RECORD),
            team: None,
            entrants: Field::of_trainers(streak, random).seeded(),
            bracket: Bracket::UNPLAYED,
        }
    }

    /// Takes the streak out of `progress`, which should be saved now so that switching off ends it.
    #[inline(never)]
    pub fn start(
        progress: &mut Progress,
        category: Category,
        team: Team,
        random: &mut Random,
    ) -> Result<Self, Ineligible> {
        entry::check_team(Facility::Dome, category.mode, &team)?;
        if progress.paused_tournament.is_some() {
            return Err(Ineligible::Paused);
        }
        let streak = core::mem::take(&mut progress.record_mut(Facility::Dome, category).current)
            .min(MAX_RECORD);
        let rule = category.level_rule;
        let entrants = match tucker_for(category.mode, streak, progress.symbol) {
            Some(medal) => field::draw(
                &[Entrant::Player, field::draw_tucker(medal, random)],
                streak,
                rule,
                random,
            ),
            None => field::draw(&[Entrant::Player], streak, rule, random),
        };
        let mut tournament = Self {
            category,
            streak,
            team: Some(rule.apply(team)),
            entrants,
            bracket: Bracket::UNPLAYED,
        };
        tournament.entrants = tournament.field().seeded();
        Ok(tournament)
    }

    /// Takes the paused tournament out of `progress`, which should then be saved.
    pub fn resume(progress: &mut Progress) -> Option<Self> {
        progress.paused_tournament.take()
    }

    /// Does nothing unless the player has a match to play.
    pub fn pause(self, progress: &mut Progress) {
        if self.next_opponent().is_some() {
            progress.paused_tournament = Some(self);
        }
    }

    pub const fn category(&self) -> Category {
        self.category
    }

    /// Titles in a row before this tournament.
    pub const fn streak(&self) -> u16 {
        self.streak
    }

    pub const fn bracket(&self) -> &Bracket {
        &self.bracket
    }

    /// The player's team, at the levels at which it fights.
    pub const fn player_team(&self) -> Option<&Team> {
        self.team.as_ref()
    }

    pub fn player_seed(&self) -> Option<u8> {
        let index = self
            .entrants
            .iter()
            .position(|entrant| matches!(entrant, Entrant::Player))?;
        Some(index as u8 + 1)
    }

    /// The team that Tucker brings, if he takes part.
    pub fn tucker(&self) -> Option<Medal> {
        match self.entrant(2) {
            Entrant::Tucker { team, .. } => Some(*team),
            _ => None,
        }
    }

    pub fn entrant(&self, seed: u8) -> &Entrant {
        &self.entrants[usize::from(seed - 1)]
    }

    fn cpu_level(&self) -> u8 {
        self.team
            .as_ref()
            .map_or(50, |team| self.category.level_rule.cpu_level(team))
    }

    fn player_builds(&self) -> Option<[Build; 3]> {
        self.team
            .as_ref()
            .map(|team| core::array::from_fn(|place| team[place].build))
    }

    pub fn team(&self, seed: u8) -> [Build; 3] {
        let team = self.entrant(seed).team(self.cpu_level());
        team.or_else(|| self.player_builds())
            .expect("a tournament with a player has the player's team")
    }

    /// For [`ranking`](super::ranking) and [`matchup`](super::matchup).
    pub fn contender(&self, seed: u8) -> Contender {
        Contender::new(self.entrant(seed), &self.team(seed))
    }

    pub fn card(&self, seed: u8) -> Card {
        Card::new(self.entrant(seed), seed, &self.team(seed))
    }

    /// Both sides' scores in match `number`, if it was decided by score.
    pub fn scores(&self, number: usize) -> Option<[Score; 2]> {
        let played = self.bracket.0.get(number)?;
        let Decision::Scored { rolls } = played.decision else {
            return None;
        };
        let sides = played.seeds.map(|seed| self.contender(seed));
        Some(
            [0, 1].map(|own| {
                logic::score(&sides[own], &sides[1 - own], played.seeds[own], rolls[own])
            }),
        )
    }

    /// The move that won match `number`, unless it is pending or was forfeited.
    pub fn deciding_move(&self, number: usize) -> Option<Move> {
        let played = self.bracket.0.get(number)?;
        match played.decision {
            Decision::Pending | Decision::Forfeited => None,
            Decision::Fought { last_move } => last_move,
            Decision::Scored { .. } | Decision::Ace => {
                deciding_move(&self.team(played.winner), &self.team(played.loser()?))
            }
        }
    }

    /// The round and number of the player's next match, and the two seeds: the player's first.
    fn next_match(&self) -> Option<(usize, usize, [u8; 2])> {
        let (seed, round) = (self.player_seed()?, self.bracket.next_round()?);
        let number = self.bracket.match_of(seed, round)?;
        Some((
            round,
            number,
            [seed, self.bracket.0[number].opponent_of(seed)],
        ))
    }

    /// The seed that the player meets next, while the player is still in.
    pub fn next_opponent(&self) -> Option<u8> {
        self.next_match().map(|(_, _, [_, opponent])| opponent)
    }

    /// Sets the player's two picks, lead first, against the CPU's, which are made without seeing
    /// them. `None` if the player has no match, or the picks are not two different places of the three.
    pub fn fixture(&self, picks: [usize; 2], random: &mut Random) -> Option<Fixture> {
        let (_, _, [seed, rival]) = self.next_match()?;
        if picks[0] == picks[1] || picks.iter().any(|&place| place >= Team::MAX) {
            return None;
        }
        let rival_picks = logic::select(&self.contender(rival), &self.contender(seed), random);
        let bring = |seed, picks: [usize; 2]| {
            let team = self.team(seed);
            picks.map(|place| team[place].into())
        };
        Some(Fixture {
            mode: self.category.mode,
            player: bring(seed, picks),
            opponent: bring(rival, rival_picks),
        })
    }

    /// The two places, lead first, that a CPU trainer would pick in the player's stead.
    pub fn cpu_picks(&self, random: &mut Random) -> Option<[usize; 2]> {
        let (_, _, [seed, rival]) = self.next_match()?;
        Some(logic::select(
            &self.contender(seed),
            &self.contender(rival),
            random,
        ))
    }

    /// Records the player's battle and settles the round or, if the player is out, all that is left.
    /// `last_moves` is the player's and then the opponent's. `None` if the player had no match.
    pub fn conclude(
        &mut self,
        outcome: Outcome,
        last_moves: [Option<Move>; 2],
        progress: &mut Progress,
        random: &mut Random,
    ) -> Option<Standing> {
        let (round, number, seeds) = self.next_match()?;
        let higher_seed = if seeds[0] < seeds[1] {
            Side::Player
        } else {
            Side::Opponent
        };
        let winner = outcome.winner().unwrap_or(higher_seed);
        let decision = match outcome {
            Outcome::Forfeited(_) => Decision::Forfeited,
            Outcome::Won(_) | Outcome::Draw => Decision::Fought {
                last_move: last_moves[winner as usize],
            },
        };
        self.bracket
            .decide(number, seeds[winner as usize], decision);
        if winner == Side::Player && round + 1 < ROUNDS {
            self.settle(matches_in(round).end, random);
            return Some(Standing::Advances);
        }
        self.settle(MATCHES, random);
        progress.last_tournament = Some(self.clone());
        Some(match winner {
            Side::Player => Standing::Champion(self.crown(progress)),
            Side::Opponent => Standing::Out,
        })
    }

    /// Forfeits the player's next match and settles the rest.
    pub fn retire(&mut self, progress: &mut Progress, random: &mut Random) {
        self.conclude(
            Outcome::Forfeited(Side::Player),
            [None; 2],
            progress,
            random,
        );
    }

    /// Settles the next round of an exhibition and returns its number, 0 to 3.
    pub fn watch_round(&mut self, random: &mut Random) -> Option<usize> {
        let round = self.bracket.next_round().filter(|_| self.team.is_none())?;
        self.settle(matches_in(round).end, random);
        Some(round)
    }

    fn field(&self) -> Field {
        Field::new(
            self.entrants,
            self.player_builds().as_ref(),
            self.cpu_level(),
        )
    }

    // Not inlined, so that the benchmark can time it.
    #[inline(never)]
    fn settle(&mut self, end: usize, random: &mut Random) {
        const IN_SEED_ORDER: [u8; ENTRANTS] =
            [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let (mut field, level) = ([Contender::ABSENT; ENTRANTS], self.cpu_level());
        for pending in self.bracket.0[..end].iter().filter(|one| !one.is_decided()) {
            for seed in pending.seeds {
                if let Some(place) = usize::from(seed).checked_sub(1) {
                    field[place] = match &self.entrants[place] {
                        Entrant::Trainer { trainer, sets } => {
                            Contender::of_trainer(*trainer, sets, level)
                        }
                        _ => self.contender(seed),
                    };
                }
            }
        }
        logic::settle(&field, &IN_SEED_ORDER, &mut self.bracket, end, random);
    }

    fn crown(&self, progress: &mut Progress) -> Prize {
        let record = progress.record_mut(Facility::Dome, self.category);
        record.current = (self.streak + 1).min(MAX_RECORD);
        record.titles = (record.titles + 1).min(MAX_RECORD);
        let streak = record.current;
        if let Some(team) = &self.team {
            progress.reach(Facility::Dome, self.category, streak, team);
        }
        let won = Prize {
            battle_points: prize(self.streak, self.tucker().is_some()),
            symbol: self.tucker().filter(|&medal| Some(medal) > progress.symbol),
        };
        progress.earn(won.battle_points);
        progress.symbol = progress.symbol.max(won.symbol);
        won
    }
}
