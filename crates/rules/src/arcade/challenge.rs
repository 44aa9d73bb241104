use battle::cpu::Skill;
use dex::{Build, Item, Species};

use super::{
    Board, Cursor, Fight, Foes, Gifts, Odds, Partner, Party, Report, Round, Spin, Stage,
    fight::MAX_PARTY,
};
use crate::{
    Category, DrawnSet, Facility, LevelRule, Medal, Mode, Progress, Random, Set, Team, Trainer,
    entry::{self, Ineligible},
    progress::{
        Count, MAX_COUNT,
        bits::{Packed, Reader, Writer},
    },
    random::below,
};

pub const BATTLES: u8 = 7;

/// Dahlia's silver and gold teams. Her own need species that Generation 3 lacks.
const DAHLIA_SETS: [[u16; 3]; 2] = [[469, 496, 378], [739, 288, 779]];

/// A run of seven battles. Dropping it, as retiring does, leaves the streak at 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    category: Category,
    streak_at_start: u16,
    wins: u8,
    /// A copy, so a paused challenge goes on whatever happens to the boxes.
    team: Team,
    partner: Option<Partner>,
    /// A second player's team, in place of the partner. Such a challenge is never paused.
    friend: Option<Team>,
    /// Only Multi meets the second of each pair.
    opponents: [[Trainer; 2]; BATTLES as usize],
    gifts: Gifts,
    held: [Option<Item>; MAX_PARTY],
    points: u16,
    cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub battle_points: u16,
    /// A Print that the player did not have before.
    pub print: Option<Medal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is no heap to box a challenge in"
)]
pub enum Verdict {
    Lost,
    Continues(Challenge),
    Cleared(Prize),
}

impl Challenge {
    /// Takes the streak out of `progress`, which should be saved now so that switching off ends it.
    pub fn start(
        progress: &mut Progress,
        category: Category,
        team: Team,
        random: &mut Random,
    ) -> Result<Self, Ineligible> {
        Self::start_beside(progress, category, team, None, random)
    }

    /// As [`start`](Self::start). In Multi, `chosen` takes the place of a partner drawn by lot.
    pub fn start_beside(
        progress: &mut Progress,
        category: Category,
        team: Team,
        chosen: Option<Partner>,
        random: &mut Random,
    ) -> Result<Self, Ineligible> {
        entry::check_team(Facility::Arcade, category.mode, &team)?;
        if progress.paused_challenge.is_some() {
            return Err(Ineligible::Paused);
        }
        let streak = core::mem::take(&mut progress.record_mut(Facility::Arcade, category).current);
        Ok(Self::draw(category, team, chosen, streak, random))
    }

    /// Multi for two players, who each make the same call with the same `random`. Each win is added
    /// to [`Progress::together`] as it comes, so a broken link costs nothing, and `streak` may lie in
    /// the middle of a challenge.
    pub fn together(
        level_rule: LevelRule,
        [left, right]: [Team; 2],
        streak: u16,
        random: &mut Random,
    ) -> Result<Self, Ineligible> {
        let mode = Mode::Multi;
        entry::check_team(Facility::Arcade, mode, &left)?;
        entry::check_team(Facility::Arcade, mode, &right)?;
        let wins = streak.min(MAX_COUNT) % u16::from(BATTLES);
        let start = streak.min(MAX_COUNT) - wins;
        Ok(Self {
            wins: wins as u8,
            partner: None,
            friend: Some(level_rule.apply(right)),
            ..Self::draw(Category { mode, level_rule }, left, None, start, random)
        })
    }

    fn draw(
        category: Category,
        team: Team,
        chosen: Option<Partner>,
        streak: u16,
        random: &mut Random,
    ) -> Self {
        let first = Stage {
            battle: 1,
            ..Stage::after(streak)
        };

        // Two opponents for each battle, then the partner, all different.
        let mut trainers = [Trainer(0); 2 * BATTLES as usize + 1];
        for place in 0..trainers.len() {
            let stage = Stage {
                battle: (place as u8 / 2) % BATTLES + 1,
                ..first
            };
            trainers[place] = loop {
                let drawn = Trainer::draw(stage.trainers(), &trainers[..place], random);
                if chosen.is_none_or(|partner| partner.trainer != drawn) {
                    break drawn;
                }
            };
        }
        let [.., trainer] = trainers;
        let partner = (category.mode == Mode::Multi).then(|| {
            chosen.unwrap_or_else(|| Partner::draw(trainer, category.level_rule, &team, random))
        });
        Self {
            category,
            friend: None,
            streak_at_start: streak.min(MAX_COUNT),
            wins: 0,
            team: category.level_rule.apply(team),
            partner,
            opponents: core::array::from_fn(|battle| {
                [trainers[2 * battle], trainers[2 * battle + 1]]
            }),
            gifts: Gifts::draw(first, random),
            held: [None; MAX_PARTY],
            points: 0,
            cursor: Cursor::default(),
        }
    }

    /// Takes the paused challenge out of `progress`, which should then be saved.
    pub fn resume(progress: &mut Progress) -> Option<Self> {
        progress.paused_challenge.take()
    }

    pub fn pause(self, progress: &mut Progress) {
        progress.paused_challenge = Some(self);
    }

    pub const fn category(&self) -> Category {
        self.category
    }

    pub fn streak(&self) -> u16 {
        (self.streak_at_start + u16::from(self.wins)).min(MAX_COUNT)
    }

    /// The stage of the coming battle.
    pub const fn stage(&self) -> Stage {
        Stage {
            battle: self.wins + 1,
            ..Stage::after(self.streak_at_start)
        }
    }

    /// As it was entered, at the levels at which it fights.
    pub const fn team(&self) -> &Team {
        &self.team
    }

    pub fn partner(&self) -> Option<Trainer> {
        self.partner.map(|partner| partner.trainer)
    }

    pub const fn gifts(&self) -> Gifts {
        self.gifts
    }

    /// The running total of performance points.
    pub const fn points(&self) -> u16 {
        self.points
    }

    pub const fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The odds on the coming board.
    pub fn odds(&self) -> Odds {
        Odds::new(self.stage(), self.points)
    }

    pub fn board(&self, random: &mut Random) -> Board {
        Board::generate(self.stage(), self.points, random)
    }

    /// Who is met in the coming battle.
    pub fn foes(&self) -> Foes {
        let pair = self.opponents[usize::from(self.wins)];
        match (self.stage().dahlia(self.category.mode), self.category.mode) {
            (Some(medal), _) => Foes::Dahlia(medal),
            (None, Mode::Multi) => Foes::Two(pair),
            (None, Mode::Single | Mode::Double) => Foes::One(pair[0]),
        }
    }

    /// How well the CPU trainers play the coming battle.
    pub fn skill(&self) -> Skill {
        match (self.foes(), self.stage().challenge) {
            (Foes::Dahlia(_), _) | (_, 4..) => Skill::Full,
            (_, 2..) => Skill::Basic,
            _ => Skill::Random,
        }
    }

    fn cpu_level(&self) -> u8 {
        let level = |team| self.category.level_rule.cpu_level(team);
        level(&self.team).max(self.friend.as_ref().map_or(0, level))
    }

    /// The player's Pokémon, then the partner's, with the gifts that they hold.
    pub fn party(&self) -> Party {
        let partners = (self.partner.iter()).flat_map(|partner| partner.team(self.cpu_level()));
        let players = self
            .team
            .builds()
            .chain(self.friend.iter().flat_map(Team::builds));
        Party::new(players.copied().chain(partners), self.held)
    }

    /// Draws the coming opponents' teams.
    pub fn next_round(&self, random: &mut Random) -> Round {
        let (rule, level, foes) = (self.category.level_rule, self.cpu_level(), self.foes());
        let party = |builds: &[Build]| Party::new(builds.iter().copied(), [None; MAX_PARTY]);
        let opposing = match foes {
            Foes::One(trainer) => party(&trainer.draw_team(rule, level, random)),
            Foes::Two([left, right]) => {
                let first = left.draw_pair(rule, level, None, random);
                let taken: [Species; 2] = first.map(|build| build.species);
                party([first, right.draw_pair(rule, level, Some(taken), random)].as_flattened())
            }
            Foes::Dahlia(medal) => {
                let mut sets = DAHLIA_SETS[medal as usize];
                for last in [2, 1] {
                    sets.swap(last, below(random, last + 1));
                }
                party(&sets.map(|number| DrawnSet::draw(Set(number), random).build(level, 31)))
            }
        };
        Round {
            foes,
            mode: self.category.mode,
            parties: [self.party(), opposing],
        }
    }

    /// Applies the panel that the spin stopped on.
    pub fn land(
        &mut self,
        round: Round,
        board: &Board,
        spin: &Spin,
        progress: &mut Progress,
        random: &mut Random,
    ) -> Fight {
        let panel = board.0[spin.panel()];
        self.cursor = spin.cursor().after(panel.event);
        progress.earn(panel.event.battle_points());
        Fight::new(round, panel, self.gifts, random)
    }

    /// Settles a fight. It has no report if it had no [`setup`](Fight::setup).
    pub fn conclude(
        mut self,
        fight: &Fight,
        report: Option<&Report>,
        progress: &mut Progress,
    ) -> Verdict {
        if let Some(report) = report {
            if !report.won {
                if self.friend.is_some() {
                    progress.together.current = 0;
                }
                return Verdict::Lost;
            }
            self.points += report.award().total();
            self.held = fight.kept_items(report);
        }
        let stage = self.stage();
        self.wins += 1;
        let record = if self.friend.is_some() {
            let record = &mut progress.together;
            record.current = (record.current + 1).min(MAX_COUNT);
            record.best = record.best.max(record.current);
            record
        } else {
            progress.reach(Facility::Arcade, self.category, self.streak(), &self.team);
            progress.record_mut(Facility::Arcade, self.category)
        };
        if !stage.is_last() {
            return Verdict::Continues(self);
        }
        if self.friend.is_none() {
            record.current = self.streak();
        }
        record.titles = (record.titles + 1).min(MAX_COUNT);
        let prize = Prize {
            battle_points: stage.prize(self.category.mode),
            print: stage
                .dahlia(self.category.mode)
                .filter(|&medal| Some(medal) > progress.print),
        };
        progress.earn(prize.battle_points);
        progress.print = progress.print.max(prize.print);
        Verdict::Cleared(prize)
    }
}

impl Packed for Challenge {
    fn write(&self, out: &mut Writer) {
        out.put(&self.category);
        out.put(&Count(self.streak_at_start));
        out.bits(self.wins, 3);
        out.put(&self.team);
        if let Some(partner) = &self.partner {
            out.put(&partner.trainer);
            out.put(&partner.sets);
        }
        out.put(&self.opponents);
        out.put(&[self.gifts.item, self.gifts.berry]);
        out.put(&self.held);
        out.bits(self.points, 8);
        out.put(&self.cursor);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let category: Category = input.get()?;
        let challenge = Self {
            category,
            streak_at_start: input.get::<Count>()?.0,
            wins: input.within(3, 0..=BATTLES - 1)?,
            team: input.get()?,
            partner: match category.mode {
                Mode::Multi => Some(Partner {
                    trainer: input.get()?,
                    sets: input.get()?,
                }),
                Mode::Single | Mode::Double => None,
            },
            friend: None,
            opponents: input.get()?,
            gifts: Gifts {
                item: input.get()?,
                berry: input.get()?,
            },
            held: input.get()?,
            points: input.bits(8)?,
            cursor: input.get()?,
        };
        entry::check_team(Facility::Arcade, category.mode, &challenge.team).ok()?;
        Some(challenge)
    }
}
