//! What makes the progress the player's own: a name, named teams, and the teams behind the records.

use alloc::string::String;

use super::{
    Progress,
    bits::{Packed, Reader, Writer},
};
use crate::{Category, Facility, MemberId, Team};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedTeam {
    pub name: String,
    pub members: [Option<MemberId>; Team::MAX],
}

impl NamedTeam {
    /// How many a player can keep.
    pub const MOST: usize = 8;
}

/// The team that set a category's best streak, as it fought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BestTeam {
    facility: Facility,
    category: Category,
    team: Team,
}

impl Progress {
    /// Enough for every lesson, and for an item and four moves for each of three Pokémon.
    pub const WELCOME_POINTS: u16 = 70;
    /// As in the games.
    pub const NAME_LETTERS: usize = 7;

    /// Greets the player's first Pokémon with Battle Points, and takes the name of its `trainer`.
    /// Says whether this was the first time.
    pub fn welcome(&mut self, trainer: &str) -> bool {
        if self.name.is_empty() {
            self.name = trainer.chars().take(Self::NAME_LETTERS).collect();
        }
        if self.welcomed {
            return false;
        }
        self.welcomed = true;
        self.earn(Self::WELCOME_POINTS);
        // Rentals only stood in until now.
        for member in &mut self.last_team {
            member.take_if(|id| matches!(id, MemberId::Rental(_)));
        }
        true
    }

    pub fn is_welcomed(&self) -> bool {
        self.welcomed
    }

    /// The team behind the best streak, unless that dates from before teams were kept.
    pub fn best_team(&self, facility: Facility, category: Category) -> Option<&Team> {
        let mut kept = self.best_teams.iter();
        kept.find(|best| (best.facility, best.category) == (facility, category))
            .map(|best| &best.team)
    }

    /// Notes that `team` has brought a streak this far.
    pub(crate) fn reach(
        &mut self,
        facility: Facility,
        category: Category,
        streak: u16,
        team: &Team,
    ) {
        let record = self.record_mut(facility, category);
        if streak <= record.best {
            return;
        }
        record.best = streak;
        self.best_teams
            .retain(|best| (best.facility, best.category) != (facility, category));
        let best = BestTeam {
            facility,
            category,
            team: *team,
        };
        self.best_teams.insert(0, best);
    }
}

impl Packed for NamedTeam {
    fn write(&self, out: &mut Writer) {
        out.put(&self.name);
        out.put(&self.members);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            name: input.get()?,
            members: input.get()?,
        })
    }
}

impl Packed for BestTeam {
    fn write(&self, out: &mut Writer) {
        out.bits(self.facility as u8, 1);
        out.put(&self.category);
        out.put(&self.team);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            facility: input.one_of(1, &[Facility::Arcade, Facility::Dome])?,
            category: input.get()?,
            team: input.get()?,
        })
    }
}
