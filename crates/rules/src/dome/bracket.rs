use core::ops::Range;

use dex::{Build, Move};

pub const ENTRANTS: usize = 16;
pub const MATCHES: usize = ENTRANTS - 1;
pub const ROUNDS: usize = 4;

/// The seeds from the top of the left half to the bottom of the right. Neighbours meet.
pub const FIRST_ROUND: [u8; ENTRANTS] = [1, 9, 13, 5, 8, 16, 12, 4, 3, 11, 15, 7, 6, 14, 10, 2];

/// The numbers of the matches in round 0 to 3. Match `n` feeds match `8 + n / 2`.
pub const fn matches_in(round: usize) -> Range<usize> {
    ENTRANTS - (ENTRANTS >> round)..ENTRANTS - (ENTRANTS >> (round + 1))
}

/// The name of round 0 to 3.
pub const fn round_name(round: usize) -> &'static str {
    ["Round 1", "Round 2", "Semi-final", "Final"][round]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Pending,
    /// Between two CPU trainers, with each one's roll of 0 to 31.
    Scored {
        rolls: [u8; 2],
    },
    /// Tucker beats any CPU trainer.
    Ace,
    /// The player's battle, with the winner's last move.
    Fought {
        last_move: Option<Move>,
    },
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The upper entrant, then the lower; 0 while that place is open.
    pub seeds: [u8; 2],
    /// A seed, or 0 while the match is pending.
    pub winner: u8,
    pub decision: Decision,
}

impl Match {
    pub const fn is_decided(&self) -> bool {
        self.winner != 0
    }

    /// The seed that `seed` meets here.
    pub const fn opponent_of(&self, seed: u8) -> u8 {
        self.seeds[(self.seeds[0] == seed) as usize]
    }

    pub fn loser(&self) -> Option<u8> {
        self.is_decided().then(|| self.opponent_of(self.winner))
    }
}

/// The 15 matches in playing order: round by round, left half first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bracket(pub [Match; MATCHES]);

impl Bracket {
    pub const UNPLAYED: Self = {
        let mut matches = [Match {
            seeds: [0; 2],
            winner: 0,
            decision: Decision::Pending,
        }; MATCHES];
        let mut place = 0;
        while place < ENTRANTS {
            matches[place / 2].seeds[place % 2] = FIRST_ROUND[place];
            place += 1;
        }
        Self(matches)
    };

    /// Records the winning seed of match `number` and moves it on to its next match.
    #[inline(always)]
    pub fn decide(&mut self, number: usize, winner: u8, decision: Decision) {
        self.0[number].winner = winner;
        self.0[number].decision = decision;
        if number + 1 < MATCHES {
            self.0[ENTRANTS / 2 + number / 2].seeds[number % 2] = winner;
        }
    }

    /// The round, 0 to 3, that is played next.
    pub fn next_round(&self) -> Option<usize> {
        (0..ROUNDS).find(|&round| !self.0[matches_in(round)].iter().all(Match::is_decided))
    }

    /// The number of the match that this seed plays in this round, if it got so far.
    pub fn match_of(&self, seed: u8, round: usize) -> Option<usize> {
        matches_in(round).find(|&number| self.0[number].seeds.contains(&seed))
    }

    /// The round in which this seed went out.
    pub fn out_in(&self, seed: u8) -> Option<usize> {
        (0..ROUNDS).find(|&round| {
            self.0[matches_in(round)]
                .iter()
                .any(|played| played.loser() == Some(seed))
        })
    }

    pub fn champion(&self) -> Option<u8> {
        let last = &self.0[MATCHES - 1];
        last.is_decided().then_some(last.winner)
    }
}

/// The move that is said to have won a CPU match: the one that does best against the loser's team.
pub fn deciding_move(winner: &[Build; 3], loser: &[Build; 3]) -> Option<Move> {
    let worth = |candidate: Move| -> u32 {
        let power = match (candidate, u32::from(candidate.power())) {
            (Move::Explosion | Move::SelfDestruct, power) => power / 2,
            (_, 0) => 40,
            (_, 1) => 60,
            (_, power) => power,
        };
        let against = |target: &Build| match candidate
            .move_type()
            .quarters_against(target.species.types())
        {
            0 => 0,
            1..4 => power / 2,
            4 => power,
            _ => power * 2,
        };
        loser.iter().map(against).sum()
    };
    let known = winner.iter().flat_map(|build| build.moves).flatten();
    known.max_by_key(|&candidate| (worth(candidate), candidate))
}
