//! How the Full skill scores a move or a switch.

use dex::{HiddenPower, Move, Type};

use super::trial::{Trial, Typical, Witness};
use super::worth::{FULL_HP, Worth, health};
use crate::attack::Attack;
use crate::play::Play;
use crate::turn::Order;
use crate::{Battle, Choice, Fighter, Request, Seat, Status};

/// A foe is assumed to have a move of this power in each of its types.
const ASSUMED_POWER: u16 = 75;
/// What giving up a turn to switch costs.
const LOST_TURN: i32 = 210;

/// How things stand for a seat before it chooses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    seat: Seat,
    worth: Worth,
    duel: Duel,
}

/// One Pokémon against the foes on the field. Damage is in parts of [`FULL_HP`].
#[derive(Clone, Copy, Debug, Default)]
struct Duel {
    health: i32,
    /// The worst hit that it can expect.
    threat: i32,
    is_outsped: bool,
}

impl Duel {
    fn new(play: &mut Play, seat: Seat) -> Self {
        let pace = play.pace(seat);
        let mut duel = Self {
            health: health(&play[seat]),
            ..Self::default()
        };
        for foe in play.foes(seat) {
            if matches!(play[foe].status, Some(Status::Sleep | Status::Freeze)) {
                continue;
            }
            let assumed = play[foe].types.into_iter().map(|type_| Attack {
                type_,
                power: ASSUMED_POWER,
                ..Attack::new(foe, seat, Move::Pound, None)
            });
            let worst = assumed.fold(play.best_hit(foe, seat), |worst, attack| {
                worst.max(play.estimate(&attack))
            });
            duel.threat = duel.threat.max(worst);
            duel.is_outsped |= play.pace(foe) > pace;
        }
        duel
    }

    /// How many turns, up to 3, it can expect to act in after this one.
    fn turns_left(self) -> i32 {
        ((self.health - 1) / self.threat.max(1) - i32::from(self.is_outsped)).clamp(0, 3)
    }

    fn falls_before_acting(self) -> bool {
        self.is_outsped && self.threat >= self.health
    }
}

impl Outlook {
    pub fn new(guess: &mut Battle, seat: Seat) -> Self {
        if guess.request != Request::Actions {
            return Self {
                seat,
                worth: Worth::default(),
                duel: Duel::default(),
            };
        }
        guess.orders[seat as usize] = Order::None;
        let worth = Worth::of(guess, seat);
        let duel = Duel::new(
            &mut Play::new(guess, &mut Typical, &mut Witness::default()),
            seat,
        );
        Self { seat, worth, duel }
    }

    pub fn score(&self, guess: &mut Battle, choice: Choice) -> i32 {
        match choice {
            Choice::Switch(member) => self.score_switch(guess, member),
            Choice::Move { .. } | Choice::Struggle => self.score_move(guess, choice),
        }
    }

    fn score_move(&self, guess: &mut Battle, choice: Choice) -> i32 {
        let (seat, duel) = (self.seat, self.duel);
        let is_asleep = guess.at(seat).has_status(Status::Sleep);
        let trial = Trial::run(guess, seat, choice);
        if !trial.does_something {
            return -FULL_HP / 4;
        }
        let mut score = self
            .special_case(guess, &trial)
            .unwrap_or_else(|| self.gain(guess))
            * trial.chance
            / 100;
        if trial.took_two_turns {
            score = score * duel.turns_left().min(2) / 4;
        }
        let is_too_slow = duel.falls_before_acting() && trial.move_.priority() <= 0;
        if is_too_slow || is_asleep && !matches!(trial.move_, Move::SleepTalk | Move::Snore) {
            score /= 2;
        }
        // Of two knock-outs, the quicker is the safer.
        score
            + 24 * i32::from(trial.move_.priority().signum())
                * i32::from(guess.fighter(trial.target).is_none())
    }

    /// How much better `after` is than the present.
    fn gain(&self, after: &Battle) -> i32 {
        if let Some(outcome) = after.verdict() {
            return if outcome.winner() == Some(self.seat.side()) {
                4 * FULL_HP
            } else {
                -FULL_HP
            };
        }
        let (now, then) = (self.worth, Worth::of(after, self.seat));
        let mut material = then.material - now.material;
        let healed = after.fighter(self.seat).map_or(0, health) - self.duel.health;
        if healed > 0 && self.duel.threat > healed {
            // The next hit would take it all back.
            material -= healed * 3 / 4;
        } else if after.fighter(self.seat).is_none() && self.duel.turns_left() == 0 {
            // It was about to be lost anyway.
            material += FULL_HP / 2;
        }
        let own = (then.own_footing - now.own_footing) * self.duel.turns_left() / 3;
        material + own + then.footing - now.footing
    }

    /// The moves whose worth lies in what a foe does next.
    fn special_case(&self, after: &Battle, trial: &Trial) -> Option<i32> {
        let duel = self.duel;
        let is_doomed = duel.threat >= duel.health;
        let foe = after.foes(self.seat).next().map(|foe| after.at(foe))?;
        let last_hit = foe
            .volatile
            .history
            .last_move
            .filter(|move_| move_.is_damaging());
        Some(match trial.move_ {
            Move::Counter | Move::MirrorCoat => {
                let is_expected = last_hit.is_some_and(|hit| {
                    hit.move_type().is_physical() == (trial.move_ == Move::Counter)
                });
                if is_expected && !is_doomed {
                    duel.threat * 5 / 4
                } else {
                    20
                }
            }
            Move::Protect | Move::Detect if is_wasting_away(foe) => 300,
            Move::DestinyBond if is_doomed && !duel.is_outsped => 700,
            Move::Endure
                if is_doomed
                    && knows_reversal(after.at(self.seat))
                    && after.at(self.seat).hp > 1 =>
            {
                600
            }
            Move::FocusPunch if duel.threat != 0 && !after.at(self.seat).has_substitute() => {
                self.gain(after) / 4
            }
            Move::BatonPass => self.worth.own_footing * (3 - duel.turns_left()) / 4,
            Move::Metronome => 180,
            _ => return None,
        })
    }

    fn score_switch(&self, guess: &mut Battle, member: u8) -> i32 {
        let seat = self.seat;
        let is_by_choice = guess.request == Request::Actions;
        let leaving = guess.at(seat);
        let is_perishing = leaving.passable.perish_count == Some(0);
        // Coming straight back out would let two CPU trainers dance for ever.
        let has_just_come = leaving.volatile.turns_out <= 1 && guess.turn != 0;
        let newcomer = Fighter::new(member, &guess.party(seat.side())[usize::from(member)]);
        guess.seat_fighter(seat, newcomer);
        guess.orders[seat as usize] = Order::None;
        let (mut dice, mut witness) = (Typical, Witness::default());
        let play = &mut Play::new(guess, &mut dice, &mut witness);
        let duel = Duel::new(play, seat);
        let punch = play
            .foes(seat)
            .map(|foe| play.best_hit(seat, foe).min(health(&play[foe]) * 5 / 4))
            .max();
        let punch = punch.unwrap_or(0) >> i32::from(duel.falls_before_acting());
        match is_by_choice {
            false => punch - duel.threat / 2 + duel.health / 4,
            true if is_perishing => 2 * FULL_HP + punch,
            true if has_just_come => -FULL_HP,
            true => {
                punch / 2 + self.duel.threat.min(FULL_HP) / 4
                    - duel.threat
                    - self.worth.own_footing / 2
                    - LOST_TURN
            }
        }
    }
}

fn is_wasting_away(fighter: &Fighter) -> bool {
    let passable = &fighter.passable;
    fighter.has_status(Status::BadPoison)
        || passable.seeded_by.is_some()
        || passable.cursed
        || fighter.hiding().is_some()
}

fn knows_reversal(fighter: &Fighter) -> bool {
    fighter
        .known_moves()
        .any(|move_| matches!(move_, Move::Flail | Move::Reversal | Move::Endeavor))
}

impl Play<'_> {
    /// The most that `user` can take from `target` with a move that it is known to have.
    fn best_hit(&mut self, user: Seat, target: Seat) -> i32 {
        let mut best = 0;
        for slot in self[user].moves.into_iter().flatten() {
            let mut attack = Attack::new(user, target, slot.move_, None);
            if slot.move_ == Move::HiddenPower {
                attack.type_ = HiddenPower::from_ivs(self[user].ivs).move_type;
            }
            // A move that works out its own damage is listed with a power of 1.
            if attack.power == 1 {
                attack.power = ASSUMED_POWER;
            }
            if attack.power != 0 && slot.pp != 0 {
                best = best.max(self.estimate(&attack));
            }
        }
        best
    }

    fn estimate(&mut self, attack: &Attack) -> i32 {
        use dex::Ability::{FlashFire, VoltAbsorb, WaterAbsorb};
        let target = &self[attack.target];
        let max_hp = u32::from(target.max_hp());
        let is_absorbed = matches!(
            (target.ability, attack.type_),
            (VoltAbsorb, Type::Electric) | (WaterAbsorb, Type::Water) | (FlashFire, Type::Fire)
        );
        match self.matchup(attack) {
            Ok(matchup) if !is_absorbed => {
                (self.damage(attack, matchup, false).min(2 * max_hp) * 950 / max_hp) as i32
            }
            _ => 0,
        }
    }
}
