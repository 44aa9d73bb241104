//! Moves that change their user's species, moves, ability or type.

use dex::{Ability, Effectiveness, Move, Stat, Type};

use super::multi_turn::takes_two_turns;
use crate::attack::Attack;
use crate::play::{Play, Tried, require};
use crate::roll::pick;
use crate::{Event, Failure, Fighter, MoveSlot, Roll};

const BORROWED_PP: u8 = 5;

fn borrowed(move_: Move) -> MoveSlot {
    MoveSlot::full(move_, move_.pp().min(BORROWED_PP))
}

impl Play<'_> {
    /// For the moves that rewrite a move set, once they have got as far as trying.
    fn leave_no_trace(&mut self, attack: &mut Attack) {
        attack.leaves_no_trace = true;
        self.store_fighter(attack.user);
    }

    pub(super) fn transform(&mut self, attack: &mut Attack) -> Tried {
        self.leave_no_trace(attack);
        let Attack { user, target, .. } = *attack;
        let model = self[target];
        require(!model.volatile.transformed && model.hiding().is_none())?;
        let fighter = &mut self[user];
        let max_hp = fighter.max_hp();
        fighter.species = model.species;
        fighter.types = model.types;
        fighter.ivs = model.ivs;
        fighter.stats = model.stats;
        fighter.stats[Stat::Hp] = max_hp;
        fighter.moves = model
            .moves
            .map(|slot| slot.map(|slot| borrowed(slot.move_)));
        fighter.passable.stages = model.passable.stages;
        fighter.volatile.transformed = true;
        fighter.volatile.borrowed = [true; 4];
        fighter.volatile.disabled = None;
        self.give_ability(user, model.ability);
        self.alert_curing_item(user);

        self.emit(Event::Transformed {
            who: user,
            into: target,
            species: model.species,
        });
        Ok(())
    }

    pub(super) fn mimic(&mut self, attack: &mut Attack) -> Tried {
        require(!self[attack.target].has_substitute())?;
        self.reach(attack)?;
        self.leave_no_trace(attack);
        let last = self[attack.target].volatile.history.last_move;
        let move_ = last
            .filter(|move_| !matches!(move_, Move::Metronome | Move::Mimic))
            .ok_or(Failure::Plain)?;
        let slot = self.learn(attack, borrowed(move_))?;
        self[attack.user].volatile.borrowed[slot] = true;
        Ok(())
    }

    /// The move stays until the battle ends.
    pub(super) fn sketch(&mut self, attack: &mut Attack) -> Tried {
        require(!self[attack.target].has_substitute())?;
        self.leave_no_trace(attack);
        let move_ = self[attack.target]
            .volatile
            .history
            .last_announced
            .ok_or(Failure::Plain)?;
        self.learn(attack, MoveSlot::full(move_, move_.pp()))
            .map(drop)
    }

    /// Puts `lesson` in the slot of the move being used, and returns that slot.
    fn learn(&mut self, attack: &Attack, lesson: MoveSlot) -> Tried<usize> {
        let (who, move_) = (attack.user, lesson.move_);
        require(!self[who].volatile.transformed)?;
        require(!matches!(move_, Move::Struggle | Move::Sketch) && !self[who].knows(move_))?;
        let slot = usize::from(attack.slot.ok_or(Failure::Plain)?);
        self[who].moves[slot] = Some(lesson);
        self.emit(Event::MoveLearned {
            who,
            move_,
            with: attack.move_,
        });
        Ok(slot)
    }

    pub(super) fn role_play(&mut self, attack: &Attack) -> Tried {
        self.reach(attack)?;
        let ability = self[attack.target].ability;
        require(ability != Ability::WonderGuard)?;
        self.show_ability(attack.target);
        self.set_ability(attack.user, ability, attack.cause());
        Ok(())
    }

    pub(super) fn skill_swap(&mut self, attack: &Attack) -> Tried {
        self.reach(attack)?;
        let [own, other] = [attack.user, attack.target].map(|seat| self[seat].ability);
        require(own != Ability::WonderGuard && other != Ability::WonderGuard)?;
        for (seat, ability) in [(attack.user, other), (attack.target, own)] {
            self.show_ability(seat);
            self.set_ability(seat, ability, attack.cause());
        }
        Ok(())
    }

    /// Fails without a type, or with one that the user has.
    pub(super) fn become_type(&mut self, attack: &Attack, type_: Option<Type>) -> Tried {
        let type_ = type_.filter(|&type_| !self[attack.user].has_type(type_));
        self.set_type(attack.user, type_.ok_or(Failure::Plain)?, attack.cause());
        Ok(())
    }

    /// The type of one of the user's moves. Curse counts as Normal, or as Ghost for a Ghost.
    pub(super) fn conversion(&mut self, attack: &Attack) -> Tried {
        let user = self.battle.at(attack.user);
        let types = user.known_moves().map(|move_| match move_.move_type() {
            Type::Mystery if user.has_type(Type::Ghost) => Type::Ghost,
            Type::Mystery => Type::Normal,
            type_ => type_,
        });
        let type_ = pick(
            self.dice,
            Roll::Conversion,
            attack.user,
            types.filter(|&type_| !user.has_type(type_)),
        );
        self.become_type(attack, type_)
    }

    /// A type that resists, or is immune to, the last move that reached the user. A move of two
    /// turns does not count while its user is locked into anything.
    pub(super) fn conversion_2(&mut self, attack: &Attack) -> Tried {
        let user = self.battle.at(attack.user);
        let threat = user.volatile.history.struck_by.ok_or(Failure::Plain)?;
        let striker = self.fighter(threat.from);
        require(!takes_two_turns(threat.move_) || striker.and_then(Fighter::progress).is_none())?;
        let refuges = Type::ALL.into_iter().filter(|&type_| {
            matches!(
                threat.type_.against(type_),
                Effectiveness::Resisted | Effectiveness::Immune
            ) && !user.has_type(type_)
        });
        let type_ = pick(self.dice, Roll::Conversion, attack.user, refuges);
        self.become_type(attack, type_)
    }
}
