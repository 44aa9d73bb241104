//! A tournament as it is saved.

use super::{Bracket, Decision, Entrant, ROUNDS, Tournament, matches_in, tournament::MAX_RECORD};
use crate::{
    Facility, entry,
    progress::bits::{Packed, Reader, Writer},
};

impl Tournament {
    /// A hash of every entrant, set, seed, roll and winner, to tell whether two machines agree.
    pub fn fingerprint(&self) -> u32 {
        const HASHED_BYTES: usize = 515;
        let mut out = Writer::new(HASHED_BYTES);
        out.put(self);
        let bytes = out.bytes().iter().chain(core::iter::repeat(&0));
        let fnv = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        bytes.take(HASHED_BYTES).fold(0x811C_9DC5, fnv)
    }
}

impl Packed for Tournament {
    fn write(&self, out: &mut Writer) {
        out.put(&self.category);
        out.bits(self.streak, 10);
        out.put(&self.team);
        out.put(&self.entrants);
        let rounds_played = self.bracket.next_round().unwrap_or(ROUNDS);
        out.bits(rounds_played as u8, 3);
        for played in self
            .bracket
            .0
            .iter()
            .take_while(|played| played.is_decided())
        {
            out.put(&(played.winner == played.seeds[1]));
            match played.decision {
                Decision::Scored { rolls } => {
                    out.bits(0u8, 2);
                    rolls.iter().for_each(|&roll| out.bits(roll, 5));
                }
                Decision::Fought { last_move } => {
                    out.bits(1u8, 2);
                    out.put(&last_move);
                }
                Decision::Ace => out.bits(2u8, 2),
                Decision::Forfeited | Decision::Pending => out.bits(3u8, 2),
            }
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut tournament = Self {
            category: input.get()?,
            streak: input.within(10, 0..=MAX_RECORD)?,
            team: input.get()?,
            entrants: input.get()?,
            bracket: Bracket::UNPLAYED,
        };
        entry::check_team(
            Facility::Dome,
            tournament.category.mode,
            tournament.team.as_ref()?,
        )
        .ok()?;
        let rounds_played = input.within(3, 0..=ROUNDS)?;
        for number in 0..matches_in(rounds_played).start {
            let winner = input.one_of(1, &tournament.bracket.0[number].seeds)?;
            let decision = match input.bits(2)? {
                0 => Decision::Scored {
                    rolls: [input.bits(5)? as u8, input.bits(5)? as u8],
                },
                1 => Decision::Fought {
                    last_move: input.get()?,
                },
                2 => Decision::Ace,
                _ => Decision::Forfeited,
            };
            tournament.bracket.decide(number, winner, decision);
        }
        let players = tournament
            .entrants
            .iter()
            .filter(|entrant| matches!(entrant, Entrant::Player));
        let playable = rounds_played == ROUNDS || tournament.next_opponent().is_some();
        (players.count() == 1 && playable).then_some(tournament)
    }
}
