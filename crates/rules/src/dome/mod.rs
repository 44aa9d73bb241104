//! The Battle Dome: a knock-out tournament of 16 trainers, who enter three Pokémon and bring two.
//!
//! A [`Field`] is drawn and seeded into a [`Tournament`], which is then settled round by round.
//! Ranking, seeding, scoring and selection are in `logic`, which runs as ARM code from IWRAM.

mod bracket;
mod card;
mod contender;
mod entrant;
mod field;
mod logic;
mod outlook;
mod record;
mod style;
mod tournament;

pub use bracket::{
    Bracket, Decision, ENTRANTS, FIRST_ROUND, MATCHES, Match, ROUNDS, deciding_move, matches_in,
    round_name,
};
pub use card::{Card, Training};
pub use contender::Contender;
pub use entrant::{Entrant, tucker_team};
pub use field::{Field, tucker_for};
pub use logic::{Scale, Score, matchup, ranking, score, seeding, select};
pub use outlook::Outlook;
pub use style::{BattleStyle, Tag};
pub use tournament::{Fixture, Prize, Standing, Tournament, prize};
