//! The CPU trainer at the player's side in Multi.

use battle::cpu::Skill;
use dex::{Build, Species};

use super::Stage;
use crate::{DrawnSet, LevelRule, Random, Team, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partner {
    pub(super) trainer: Trainer,
    pub(super) sets: [DrawnSet; 2],
}

impl Partner {
    /// However poorly the opponents play.
    pub const SKILL: Skill = Skill::Full;

    /// Three to choose from, for the challenge that follows `streak`. They are as strong as its
    /// last opponents.
    pub fn offer(streak: u16, rule: LevelRule, team: &Team, random: &mut Random) -> [Self; 3] {
        let mut trainers = [Trainer(0); 3];
        core::array::from_fn(|place| {
            let range = Stage::after(streak).last().trainers();
            trainers[place] = Trainer::draw(range, &trainers[..place], random);
            Self::draw(trainers[place], rule, team, random)
        })
    }

    pub(super) fn draw(
        trainer: Trainer,
        rule: LevelRule,
        team: &Team,
        random: &mut Random,
    ) -> Self {
        let own: [Species; 2] = [0, team.len() - 1].map(|place| team[place].build.species);
        let sets = trainer.draw_sets(rule, &own, random);
        Self { trainer, sets }
    }

    pub const fn trainer(&self) -> Trainer {
        self.trainer
    }

    pub fn team(&self, level: u8) -> [Build; 2] {
        self.sets.map(|set| set.build(level, self.trainer.iv()))
    }
}
