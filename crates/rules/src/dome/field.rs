use dex::Build;

use super::{Bracket, Contender, ENTRANTS, Entrant, MATCHES, logic};
use crate::{LevelRule, Medal, Mode, Random, Trainer, random::below};

/// How many of the field come from the next streak's trainers.
const STRONGER: usize = 5;

/// The team that Tucker brings to the tournament after `streak` titles in a row, if he comes.
pub fn tucker_for(mode: Mode, streak: u16, symbol: Option<Medal>) -> Option<Medal> {
    match (mode, streak.saturating_add(1), symbol) {
        (Mode::Single, 5, None | Some(Medal::Gold)) => Some(Medal::Silver),
        (Mode::Single, 10, Some(_)) => Some(Medal::Gold),
        (Mode::Single, number, Some(Medal::Gold)) if number % 5 == 0 => Some(Medal::Gold),
        _ => None,
    }
}

/// Sixteen entrants as they were drawn, before seeding.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) entrants: [Entrant; ENTRANTS],
    pub(super) contenders: [Contender; ENTRANTS],
}

impl Field {
    /// Sixteen CPU trainers under the Level 50 rule.
    pub fn of_trainers(streak: u16, random: &mut Random) -> Self {
        Self::new(draw(&[], streak, LevelRule::Fifty, random), None, 50)
    }

    // Not inlined, so that the benchmark can time it.
    #[inline(never)]
    pub(super) fn new(
        entrants: [Entrant; ENTRANTS],
        player: Option<&[Build; 3]>,
        level: u8,
    ) -> Self {
        let contenders = entrants.each_ref().map(|entrant| match entrant {
            Entrant::Trainer { trainer, sets } => Contender::of_trainer(*trainer, sets, level),
            _ => {
                let team = entrant.team(level).or(player.copied());
                Contender::new(
                    entrant,
                    &team.expect("a field with a player has the player's team"),
                )
            }
        });
        Self {
            entrants,
            contenders,
        }
    }

    /// Ranks, seeds and plays all 15 matches at once, with the same result as a watched
    /// [`Tournament`](super::Tournament). Returns each seed's place in the field, and the matches.
    pub fn play_out(&self, random: &mut Random) -> ([u8; ENTRANTS], Bracket) {
        let places = logic::seeding(&self.contenders);
        let mut bracket = Bracket::UNPLAYED;
        logic::settle(&self.contenders, &places, &mut bracket, MATCHES, random);
        (places, bracket)
    }

    /// The entrants in seed order.
    pub(super) fn seeded(&self) -> [Entrant; ENTRANTS] {
        logic::seeding(&self.contenders).map(|place| self.entrants[usize::from(place)])
    }
}

pub(super) fn draw_tucker(team: Medal, random: &mut Random) -> Entrant {
    Entrant::Tucker {
        team,
        genders: core::array::from_fn(|_| below(random, 256) as u8),
    }
}

/// Fills the places that `invited` leaves with different trainers.
pub(super) fn draw(
    invited: &[Entrant],
    streak: u16,
    rule: LevelRule,
    random: &mut Random,
) -> [Entrant; ENTRANTS] {
    let mut trainers = [Trainer(0); ENTRANTS];
    core::array::from_fn(|place| {
        let Some(drawn) = place.checked_sub(invited.len()) else {
            return invited[place];
        };
        let tier = streak.saturating_add(u16::from(drawn < STRONGER));
        let trainer = Trainer::draw(Trainer::regulars(tier), &trainers[..drawn], random);
        trainers[drawn] = trainer;
        Entrant::Trainer {
            trainer,
            sets: trainer.draw_sets(rule, &[], random),
        }
    })
}
