//! Moves that use another move.

use dex::Move;

use super::multi_turn::takes_two_turns;
use crate::among::among;
use crate::attack::Attack;
use crate::play::{Play, Tried, require};
use crate::rarely::rarely;
use crate::roll::pick;
use crate::{Failure, Roll, Seat, Status};

/// What neither Metronome nor Assist calls, in order of number.
const NEVER_CALLED: [Move; 18] = [
    Move::Counter,
    Move::Mimic,
    Move::Metronome,
    Move::Struggle,
    Move::Sketch,
    Move::Thief,
    Move::Protect,
    Move::DestinyBond,
    Move::Detect,
    Move::Endure,
    Move::SleepTalk,
    Move::MirrorCoat,
    Move::FocusPunch,
    Move::FollowMe,
    Move::HelpingHand,
    Move::Trick,
    Move::Snatch,
    Move::Covet,
];

/// Sleep Talk and Assist do not call these.
fn picks_a_move(move_: Move) -> bool {
    among!(move_, Move::{Metronome, MirrorMove, SleepTalk, Assist})
}

impl Play<'_> {
    /// Announces each calling move and puts the move that it calls in its place.
    #[inline]
    pub fn follow_calls(&mut self, attack: &mut Attack) -> Tried {
        while picks_a_move(attack.move_) || rarely(attack.move_ == Move::NaturePower) {
            self.call_move(attack)?;
        }
        Ok(())
    }

    #[cold]
    fn call_move(&mut self, attack: &mut Attack) -> Tried {
        self.announce(attack);
        attack.has_begun = true;
        let user = attack.user;
        let called = match attack.move_ {
            Move::Metronome => Some(self.metronome(user)),
            Move::MirrorMove => self.mirror_move(user),
            Move::Assist => self.assist(user),
            Move::SleepTalk => Some(self.sleep_talk(attack)?),
            _ => Some(Move::Swift),
        };
        let move_ = called.ok_or(Failure::Plain)?;
        let target = self.resolve_target(user, move_, None);
        *attack = Attack {
            chosen: attack.chosen,
            paid: attack.paid,
            has_begun: true,
            ..Attack::new(user, target, move_, attack.slot)
        };
        Ok(())
    }

    fn metronome(&mut self, user: Seat) -> Move {
        let choices = Move::ALL.len() - NEVER_CALLED.len();
        let rolled = usize::from(self.roll(Roll::CalledMove, user, choices as u16));
        let skip = |index, never: &Move| index + usize::from(*never <= Move::ALL[index]);
        Move::ALL[NEVER_CALLED.iter().fold(rolled, skip)]
    }

    fn mirror_move(&mut self, user: Seat) -> Option<Move> {
        let history = self[user].volatile.history;
        history.taken.or_else(|| {
            pick(
                self.dice,
                Roll::CalledMove,
                user,
                history.taken_from.into_iter().flatten(),
            )
        })
    }

    fn assist(&mut self, user: Seat) -> Option<Move> {
        self.store_fighters();
        let own = usize::from(self[user].member);
        let others = self
            .battle
            .party(user.side())
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != own);
        let moves =
            others.flat_map(|(_, member)| member.moves.iter().flatten().map(|slot| slot.move_));
        let callable = moves
            .filter(|move_| !picks_a_move(*move_) && NEVER_CALLED.binary_search(move_).is_err());
        pick(self.dice, Roll::CalledMove, user, callable)
    }

    /// It may pick a move that has no PP, and then fails.
    fn sleep_talk(&mut self, attack: &mut Attack) -> Tried<Move> {
        let user = attack.user;
        self.spend_pp(attack);
        attack.target = user;
        let (battle, sleeper) = (&*self.battle, self.battle.at(user));
        require(sleeper.has_status(Status::Sleep))?;
        let callable = (0..4)
            .filter_map(|slot| Some((slot, sleeper.move_in(slot)?)))
            .filter(|&(_, move_)| {
                let takes_effort =
                    takes_two_turns(move_) || matches!(move_, Move::FocusPunch | Move::Uproar);
                !takes_effort
                    && !picks_a_move(move_)
                    && battle.check_restrictions(user, move_).is_ok()
            });
        let (slot, move_) =
            pick(self.dice, Roll::CalledMove, user, callable).ok_or(Failure::Plain)?;
        require(sleeper.pp_in(slot) != 0)?;
        attack.slot = Some(slot);
        Ok(move_)
    }
}

#[test]
fn the_moves_that_are_never_called_are_in_order() {
    assert!(NEVER_CALLED.is_sorted());
}
