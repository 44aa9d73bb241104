//! The warning to a team that is badly outmatched.

use rules::{Category, Facility, LevelRule, Progress, arcade::BATTLES, suggest};

use crate::{screens::boxes::Lineup, ui::Ui};

#[derive(Clone, Copy)]
pub enum Outlook {
    Fair,
    BetterWhenEven,
    Outmatched,
}

impl Outlook {
    pub fn of(progress: &Progress, lineup: &Lineup, category: Category) -> Self {
        let (Some(facility), Ok(team)) = (lineup.facility(), lineup.team(&progress.loans)) else {
            return Self::Fair;
        };
        let streak = progress.record(facility, category).current;
        let tier = match facility {
            Facility::Arcade => streak / u16::from(BATTLES),
            Facility::Dome => streak,
        };
        let rule = category.level_rule;
        if !suggest::is_outmatched(&team, rule, tier) {
            Self::Fair
        } else if rule != LevelRule::Even && suggest::first_rule(&team) == LevelRule::Even {
            Self::BetterWhenEven
        } else {
            Self::Outmatched
        }
    }

    /// The rule to enter under, or `None` to change the team.
    pub fn warn(self, ui: &mut Ui, rule: LevelRule) -> Option<LevelRule> {
        let (anyway, change) = ((Some(rule), "Enter anyway"), (None, "Change the team"));
        match self {
            Self::Fair => Some(rule),
            Self::BetterWhenEven => ui.choose_from(
                "This team is badly outmatched at these levels. Under Even, everyone fights at level 50.",
                &[(Some(LevelRule::Even), "Enter under Even"), anyway, change],
            )?,
            Self::Outmatched => ui.choose_from(
                "This team is badly outmatched. Loans can evolve it and give it better moves, and rentals are free.",
                &[anyway, change],
            )?,
        }
    }
}
