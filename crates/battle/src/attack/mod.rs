//! What all moves share, from the order to the aftermath. What each one does is in `moves`.

pub(crate) mod accuracy;
pub(crate) mod damage;
mod declaring;
mod hindrance;
mod hit;
pub(crate) mod matchup;
pub(crate) mod memory;
mod pp;
mod targeting;

use core::hint::cold_path;

use dex::{Ability, Move, Type};

use self::memory::Mark;
use crate::play::{Play, Tried};
use crate::rarely::rarely;
use crate::{Event, Failure, Hindrance, Seat, Seats, Status};

/// One use of a move.
#[derive(Clone, Copy)]
pub(crate) struct Attack {
    pub user: Seat,
    /// The one being dealt with now, if there are several.
    pub target: Seat,
    /// Where a move that goes on will be aimed next turn, whatever draws it away now.
    pub aim: Seat,
    pub move_: Move,
    /// The move that the user set out to use: Metronome, while `move_` is what that called.
    pub chosen: Move,
    /// The slot that pays for the move. Struggle has none.
    pub slot: Option<u8>,
    pub paid: bool,
    /// Nothing has hindered it, and Soundproof has not stopped it at the outset.
    pub has_begun: bool,
    pub is_announced: bool,
    pub is_snatched: bool,
    /// Mimic, Sketch and Transform cannot be Encored, Disabled, copied or locked into.
    pub leaves_no_trace: bool,
    /// It got its user an item, which comes too late to lock the move in.
    pub brought_item: bool,
    pub type_: Type,
    pub power: u16,
    /// The damage is doubled, as Stomp's is against Minimize.
    pub doubled: bool,
    /// It has hit some target or substitute.
    pub has_hit: bool,
    pub blow: Blow,
}

/// What the move has done to its present target.
#[derive(Clone, Copy, Default)]
pub(crate) struct Blow {
    /// HP that the last hit took from the target or its substitute.
    pub dealt: u16,
    pub reached_body: bool,
    /// Even if the hit broke it.
    pub met_substitute: bool,
    /// A Focus Band that has acted holds for the move's later hits.
    pub band_holds: bool,
    pub status_given: Option<Status>,
    /// Its failure has been told already, ahead of what came of it.
    pub is_reported: bool,
    /// How it goes on record, where its success or failure would say otherwise.
    pub mark: Option<Mark>,
    /// It is one of several hits, which Destiny Bond does not see.
    pub is_in_volley: bool,
    /// The wound of last turn's Future Sight passes for this move's.
    pub finds_old_wound: bool,
}

impl Attack {
    pub fn new(user: Seat, target: Seat, move_: Move, slot: Option<u8>) -> Self {
        Self {
            user,
            target,
            aim: target,
            move_,
            chosen: move_,
            slot,
            paid: false,
            has_begun: false,
            is_announced: false,
            is_snatched: false,
            leaves_no_trace: false,
            brought_item: false,
            type_: move_.move_type(),
            power: move_.power().into(),
            doubled: false,
            has_hit: false,
            blow: Blow::default(),
        }
    }
}

impl Play<'_> {
    #[inline(always)]
    pub fn use_move(&mut self, user: Seat) {
        let mut attack = self.declare(user);
        self[user].volatile.destiny_bond = false;
        self[user].volatile.grudge = false;
        self.start_sunlit_beam(&mut attack);
        match self.check_hindrances(&attack) {
            Ok(()) => self.perform(&mut attack),
            Err(why) => self.lose_turn(&mut attack, why),
        }
        self.abilities_cure();
        let actor = if attack.is_snatched {
            attack.target
        } else {
            attack.user
        };
        self[actor].volatile.history.struck_by = None;
    }

    /// Uses a move that nothing has hindered.
    pub fn perform(&mut self, attack: &mut Attack) {
        let user = attack.user;
        self.reveal(attack);
        let called = self.follow_calls(attack);
        let rod = self.lightning_rod(attack);
        attack.target = rod.unwrap_or(attack.target);
        self.spend_pp(attack);
        if called.is_err() || rarely(attack.move_ == Move::FocusPunch) && self.was_wounded(user) {
            self.fall_through(attack, called);
        } else if !self.winds_up(attack) {
            self.announce(attack);
            if let Some(who) = rod {
                cold_path();
                self.show_ability(who);
                self.emit(Event::DrewMove { who });
            }
            let move_ = attack.move_;
            let worked = self.carry_out(attack);
            let streak = self.streak_of(user, move_).saturating_add(1);
            self[user].volatile.history.streak = worked.then_some((move_, streak));
        }
    }

    /// A call that found no move, or else a Focus Punch that lost its focus.
    #[cold]
    fn fall_through(&mut self, attack: &mut Attack, called: Tried) {
        if called.is_ok() {
            self.emit(Event::CannotMove {
                who: attack.user,
                why: Hindrance::LostFocus,
            });
            attack.has_begun = true;
            self.face(attack, attack.target);
        }
        self.conclude(attack, called);
    }

    /// Pursuit catches a foe that is being withdrawn: it cannot miss, nothing hinders it, and it
    /// does not count as its user's last move.
    pub fn pursue(&mut self, user: Seat, target: Seat) {
        let mut attack = Attack::new(
            user,
            target,
            Move::Pursuit,
            self[user].slot_of(Move::Pursuit),
        );
        attack.doubled = true;
        self.reveal(&attack);
        self.spend_pp(&mut attack);
        self.emit(Event::Used {
            who: user,
            move_: Move::Pursuit,
            target,
        });
        let tried = self.strike(&mut attack);
        self.report(&attack, tried);
        self.knock_out(&attack);
        self.react(&mut attack);
        self.life_orb_toll(&attack);
    }

    /// How often in a row `user` has just used `move_` with success.
    pub fn streak_of(&self, user: Seat, move_: Move) -> u8 {
        match self[user].volatile.history.streak {
            Some((repeated, count)) if repeated == move_ => count,
            _ => 0,
        }
    }

    pub fn announce(&mut self, attack: &mut Attack) {
        attack.is_announced = true;
        self.emit(Event::Used {
            who: attack.user,
            move_: attack.move_,
            target: attack.target,
        });
    }

    /// Lets the other side know that the user has this move.
    fn reveal(&mut self, attack: &Attack) {
        let user = &self[attack.user];
        if let Some(slot) = attack.slot
            && user.move_in(slot) == Some(attack.move_)
            && !user.volatile.borrowed[usize::from(slot)]
        {
            self.member_mut(attack.user).shown.add_move(slot);
        }
    }

    /// Turns the move on `target`, with whatever Future Sight has left on record there.
    pub fn face(&self, attack: &mut Attack, target: Seat) {
        let aftermath = self.spots[target as usize].aftermath.unwrap_or_default();
        attack.target = target;
        attack.blow = Blow {
            band_holds: aftermath.band_holds,
            finds_old_wound: aftermath.wounded
                && target != attack.user
                && attack.move_.is_damaging(),
            ..Blow::default()
        };
    }

    /// Applies the move to each of its targets. Returns whether it worked on any.
    #[inline(always)]
    fn carry_out(&mut self, attack: &mut Attack) -> bool {
        self.snatch_move(attack);
        if let Err(why) = self.prelude(attack) {
            attack.has_begun = true;
            let mark = self.mark(attack, Err(why));
            self.report(attack, Err(why));
            if let Failure::Ability(holder, _) = why {
                attack.target = holder;
            }
            self.wrap_up(attack, Err(why), mark);
            return false;
        }
        let (mut targets, mut is_first, mut worked) = (self.targets_of(attack), true, false);
        while let Some(target) = targets.next() {
            self.face(attack, target);
            let heard = self.check_soundproof(attack);
            attack.has_begun |= heard.is_ok();
            if heard.is_ok() && self.bounce_move(attack) {
                targets = if is_first {
                    self.targets_of(attack)
                } else {
                    Seats::only(attack.target)
                };
                continue;
            }
            let tried = heard.and_then(|()| self.effect(attack));
            self.conclude(attack, tried);
            worked |= tried.is_ok();
            is_first = false;
        }
        self.life_orb_toll(attack);
        self.faint_if_spent(attack.user);
        worked
    }

    /// Everything that follows once the move is done with one target.
    #[inline(always)]
    fn conclude(&mut self, attack: &mut Attack, tried: Tried) {
        if !attack.blow.is_reported {
            self.report(attack, tried);
        }
        if self.is_protected_from(attack) && attack.has_begun {
            self.interrupt(attack.user);
        }
        self.knock_out(attack);
        let mark = self.mark(attack, tried);
        self.wrap_up(attack, tried, mark);
    }

    /// The cartridge ends even a lost or a charging turn in this way.
    pub fn wrap_up(&mut self, attack: &mut Attack, tried: Tried, mark: Mark) {
        attack.blow.mark = Some(mark);
        self.react(attack);
        self.remember(attack, tried, mark);
    }

    pub fn report(&mut self, attack: &Attack, tried: Tried) {
        let Err(why) = tried else { return };
        if let Failure::Ability(holder, _) = why {
            self.show_ability(holder);
        }
        if matches!(
            why,
            Failure::Immune | Failure::Ability(_, Ability::Levitate)
        ) {
            self[attack.user].this_turn.thwarted = true;
        }
        self.emit(Event::Failed {
            who: attack.target,
            user: attack.user,
            why,
        });
    }
}
