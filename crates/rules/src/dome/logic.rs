//! Ranking, seeding, match scores and selection. On the GBA they are ARM code in IWRAM.
//!
//! ARM code cannot inline ordinary Thumb functions, so an iterator, a division or a derived `==`
//! here would quietly become a call into ROM. Hence the `while` loops, the multiplications by
//! reciprocals and the `#[inline(always)]` on every helper.

#![allow(unsafe_code, reason = "`link_section` is an unsafe attribute")]

use dex::{Ability, Effectiveness, Type};

use super::{
    Bracket, Contender, Decision, ENTRANTS, MATCHES,
    contender::{NO_ATTACK, Profile},
};
use crate::{Random, random::below};

/// Puts a function in IWRAM as ARM code.
macro_rules! hot {
    ($function:item) => {
        // SAFETY: the start-up code copies every `.iwram.*` section to IWRAM before `main`.
        #[cfg_attr(
            all(target_arch = "arm", target_os = "none", not(feature = "thumb-in-rom")),
            unsafe(link_section = ".iwram.dome"),
            instruction_set(arm::a32)
        )]
        #[inline(never)]
        $function
    };
}

/// How a type multiplier turns into points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// For a match between CPU trainers.
    Match,
    /// For selection: the Pokémon whose attacks do best.
    Offensive,
    /// For selection: the Pokémon whose attacks do worst.
    Defensive,
}

/// An attack's *step* against a Pokémon is the sum of its steps against the two types: 0 for a
/// quarter, 1 for a half, 2 for neutral, 3 for double, 4 for quadruple and more for no effect.
const NEUTRAL: usize = 2;
const IMMUNE: u8 = 5;
/// Wonder Guard adds this to the step against each type.
const GUARDED: u8 = 8;
const STEPS: usize = 32;
/// The row of steps for a missing second type.
const NO_TYPE: usize = Type::Mystery as usize;

/// The steps against one type, by attacking type.
type Row = [u8; NO_TYPE];
type Chart = [Row; NO_TYPE + 1];

struct Tables {
    /// For most defenders, for one with Levitate and for one with Wonder Guard.
    steps: [Chart; 3],
    /// By scale, then by step.
    points: [[i8; STEPS]; 3],
}

// SAFETY: as for the functions. A section of its own keeps data and code flags apart.
#[cfg_attr(
    all(target_arch = "arm", target_os = "none", not(feature = "thumb-in-rom")),
    unsafe(link_section = ".iwram.dome_tables")
)]
static TABLES: Tables = Tables {
    steps: [chart(false, 0), chart(true, 0), chart(false, GUARDED)],
    points: [
        points_by_step(-16, [-8, 0, 4, 12, 20]),
        points_by_step(0, [0, 0, 2, 4, 8]),
        points_by_step(8, [4, 2, 0, -2, -4]),
    ],
};

const fn chart(levitates: bool, offset: u8) -> Chart {
    let mut steps = [[offset + 1; NO_TYPE]; NO_TYPE + 1];
    let mut cell = 0;
    while cell < NO_TYPE * NO_TYPE {
        let (defender, attack) = (cell / NO_TYPE, cell % NO_TYPE);
        steps[defender][attack] = match Type::ALL[attack].against(Type::ALL[defender]) {
            _ if levitates && attack == Type::Ground as usize => 1,
            Effectiveness::Immune => IMMUNE,
            Effectiveness::Resisted => 0,
            Effectiveness::Neutral => 1,
            Effectiveness::Super => 2,
        } + offset;
        cell += 1;
    }
    steps
}

const fn points_by_step(immune: i8, quarter_to_quadruple: [i8; 5]) -> [i8; STEPS] {
    let (mut points, mut step) = ([0; STEPS], 0);
    while step <= 2 * IMMUNE as usize {
        if step < quarter_to_quadruple.len() {
            points[step] = quarter_to_quadruple[step];
            if step > NEUTRAL {
                points[2 * GUARDED as usize + step] = points[step];
            }
        } else {
            points[step] = immune;
        }
        step += 1;
    }
    points
}

/// Exact below 16,389, which is more than three base stat totals can reach.
#[inline(always)]
const fn tenth(value: u32) -> u32 {
    (value * 6554) >> 16
}

#[inline(always)]
const fn base_totals(contender: &Contender) -> u32 {
    let [first, second, third] = &contender.team;
    first.base_total as u32 + second.base_total as u32 + third.base_total as u32
}

hot! {
    /// The base stat totals, plus a twentieth of the number of types times the highest level.
    pub fn ranking(contender: &Contender) -> u16 {
        let (mut types, mut place) = (0u32, 0);
        while place < 3 {
            let member = &contender.team[place];
            types |= 1 << member.types[0] as u8 | 1 << member.types[1] as u8;
            place += 1;
        }
        let mut variety = 0;
        while types != 0 {
            types &= types - 1;
            variety += contender.highest_level as u32;
        }
        (base_totals(contender) + tenth(variety) / 2) as u16
    }
}

hot! {
    /// For each seed from 1 to 16, its place in `field`.
    pub fn seeding(field: &[Contender; ENTRANTS]) -> [u8; ENTRANTS] {
        // A key is the ranking, then the precedence, then the place. Tucker's sorts first for now.
        let mut keys = [0u32; ENTRANTS];
        let mut sorted = 0;
        while sorted < ENTRANTS {
            let contender = &field[sorted];
            let rank = match contender.precedence {
                Contender::TUCKER => u16::MAX,
                _ => ranking(contender),
            };
            let key = (rank as u32) << 16 | (contender.precedence as u32) << 4 | sorted as u32;
            let mut gap = sorted;
            while gap > 0 && keys[gap - 1] < key {
                keys[gap] = keys[gap - 1];
                gap -= 1;
            }
            keys[gap] = key;
            sorted += 1;
        }
        if precedence_in(keys[0]) == Contender::TUCKER {
            trade(&mut keys, 1, 2);
            keep_player_left(&mut keys);
        }
        let mut places = [0; ENTRANTS];
        let mut index = 0;
        while index < ENTRANTS {
            places[index] = keys[index] as u8 & 15;
            index += 1;
        }
        places
    }
}

#[inline(always)]
const fn precedence_in(key: u32) -> u16 {
    key as u16 >> 4
}

#[inline(always)]
const fn trade(keys: &mut [u32; ENTRANTS], seed: usize, other: usize) {
    (keys[seed - 1], keys[other - 1]) = (keys[other - 1], keys[seed - 1]);
}

/// Tucker waits in the right half, so a player seeded there trades with the neighbour on the left.
#[inline(always)]
const fn keep_player_left(keys: &mut [u32; ENTRANTS]) {
    let mut seed = 3;
    while seed < ENTRANTS {
        if precedence_in(keys[seed - 1]) == Contender::PLAYER {
            match seed % 4 {
                2 => trade(keys, seed, seed - 1),
                3 => trade(keys, seed, seed + 1),
                _ => {}
            }
            return;
        }
        seed += 1;
    }
}

/// The steps against each of the defender's two types.
#[inline(always)]
fn rows(defender: &Profile) -> [&'static Row; 2] {
    let [first, second] = [defender.types[0] as usize, defender.types[1] as usize];
    let chart = match defender.ability {
        Ability::Levitate => &TABLES.steps[1],
        Ability::WonderGuard => &TABLES.steps[2],
        _ => &TABLES.steps[0],
    };
    [
        &chart[first],
        &chart[if first == second { NO_TYPE } else { second }],
    ]
}

#[inline(always)]
fn points_against(rows: [&Row; 2], attack: usize, points: &[i8; STEPS]) -> i32 {
    points[(rows[0][attack] as usize + rows[1][attack] as usize) % STEPS] as i32
}

hot! {
    /// For each of `own`'s three, the points of its damaging moves against all of `rival`'s three.
    pub fn matchup(own: &Contender, rival: &Contender, scale: Scale) -> [i32; 3] {
        let [first, second, third] = &rival.team;
        let (first, second, third) = (rows(first), rows(second), rows(third));
        let points = &TABLES.points[scale as usize];
        let (mut totals, mut place) = ([0; 3], 0);
        while place < 3 {
            let mut attacks: &[Type] = &own.team[place].attacks;
            while let [attack, rest @ ..] = attacks
                && !matches!(*attack, NO_ATTACK)
            {
                totals[place] += points_against(first, *attack as usize, points)
                    + points_against(second, *attack as usize, points)
                    + points_against(third, *attack as usize, points);
                attacks = rest;
            }
            place += 1;
        }
        totals
    }
}

/// One side's score in a CPU match, part by part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// For each of the three Pokémon.
    pub matchup: [i32; 3],
    /// A tenth of the base stat totals.
    pub base: i32,
    /// The seed less one, which favours the lower seed.
    pub underdog: i32,
    pub roll: i32,
}

impl Score {
    #[inline(always)]
    pub const fn total(&self) -> i32 {
        self.matchup[0] + self.matchup[1] + self.matchup[2] + self.base + self.underdog + self.roll
    }

    /// The seed that advances: the higher score or, failing that, the higher seed.
    #[inline(always)]
    pub const fn winner(&self, other: &Self) -> u8 {
        let lead = self.total() - other.total();
        let wins = lead > 0 || (lead == 0 && self.underdog < other.underdog);
        (if wins { self.underdog } else { other.underdog }) as u8 + 1
    }
}

hot! {
    pub fn score(own: &Contender, rival: &Contender, seed: u8, roll: u8) -> Score {
        Score {
            matchup: matchup(own, rival, Scale::Match),
            base: tenth(base_totals(own)) as i32,
            underdog: seed as i32 - 1,
            roll: roll as i32,
        }
    }
}

hot! {
    /// Decides every pending match before match `end`. `places` is as [`seeding`] gives it.
    pub(super) fn settle(
        field: &[Contender; ENTRANTS],
        places: &[u8; ENTRANTS],
        bracket: &mut Bracket,
        end: usize,
        random: &mut Random,
    ) {
        let mut number = 0;
        while number < end && number < MATCHES {
            if bracket.0[number].winner == 0 {
                let seeds = bracket.0[number].seeds;
                let upper = &field[places[seeds[0] as usize - 1] as usize];
                let lower = &field[places[seeds[1] as usize - 1] as usize];
                let (winner, decision) = match (upper.precedence, lower.precedence) {
                    (Contender::TUCKER, _) => (seeds[0], Decision::Ace),
                    (_, Contender::TUCKER) => (seeds[1], Decision::Ace),
                    _ => {
                        let rolls = [below(random, 32) as u8, below(random, 32) as u8];
                        let above = score(upper, lower, seeds[0], rolls[0]);
                        let under = score(lower, upper, seeds[1], rolls[1]);
                        (above.winner(&under), Decision::Scored { rolls })
                    }
                };
                bracket.decide(number, winner, decision);
            }
            number += 1;
        }
    }
}

hot! {
    /// The two of its three that a CPU trainer brings against `player`, the lead first.
    pub fn select(own: &Contender, player: &Contender, random: &mut Random) -> [usize; 2] {
        // One draw serves all four choices, which keeps the generator's code from being repeated.
        let roll = below(random, 2 * 2 * 30) as u32;
        let (offensive, coin, rest) = (roll & 1 == 0, roll & 2 == 0, roll >> 2);
        let (third, lead_roll) = (tenth(rest) as usize, rest - 10 * tenth(rest));

        let (method, fallback) = if offensive {
            (Scale::Offensive, Scale::Defensive)
        } else {
            (Scale::Defensive, Scale::Offensive)
        };
        let mut scores = matchup(own, player, method);
        if scores[0] == scores[1] && scores[1] == scores[2] {
            scores = matchup(own, player, fallback);
        }
        let left_out = match scores {
            [a, b, c] if a == b && b == c => third,
            [a, b, c] if a == b && a < c => coin as usize,
            [a, b, c] if a == c && a < b => 2 * coin as usize,
            [a, b, c] if b == c && b < a => 1 + coin as usize,
            [a, b, c] if a < b && a < c => 0,
            [_, b, c] => 1 + (c < b) as usize,
        };
        let (first, second) = ((left_out == 0) as usize, 2 - (left_out == 2) as usize);
        // In tenths: the higher scorer leads 40% of the time.
        let first_leads = 5 + (scores[first] < scores[second]) as u32 - (scores[first] > scores[second]) as u32;
        if lead_roll < first_leads { [first, second] } else { [second, first] }
    }
}
