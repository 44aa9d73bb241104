//! What lasts on a Pokémon from one turn to the next, for a screen to list.

use dex::Move;

use crate::fighter::Progress;
use crate::{Battle, Condition, Seat};

/// A count that the dice decided, such as Encore's, is not given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasting {
    Has(Condition),
    /// With the turns that are left, counting the one being chosen.
    Counting(Condition, u8),
    /// It goes on with this move next turn.
    InTheMiddleOf(Move),
    Recharging,
    /// It is still changed by its own use of this move, as by Minimize.
    After(Move),
    /// A Choice item allows only this move. The other side cannot tell.
    Committed(Move),
}

impl Battle {
    /// Everything but its status and stat stages. A Wish or a Future Sight is listed in the seat
    /// where it will land.
    pub fn lasting(&self, seat: Seat) -> impl Iterator<Item = Lasting> + use<> {
        use Condition::*;
        use Lasting::*;
        let (fighter, spot) = (self.at(seat), &self.spots[seat as usize]);
        let (passable, volatile) = (&fighter.passable, &fighter.volatile);
        let has = |condition, is_there: bool| is_there.then_some(Has(condition));
        let counting = |condition, turns| (turns != 0).then_some(Counting(condition, turns));
        let after = |move_, is_there: bool| is_there.then_some(After(move_));
        let all = [
            (passable.perish_count).map(|count| Counting(PerishSong, count + 1)),
            volatile.lock.map(|lock| match lock.progress {
                Progress::Bide { turns, .. } => Counting(Bide, turns),
                _ => InTheMiddleOf(lock.move_),
            }),
            volatile.exhausted_by.map(|_| Recharging),
            has(Substitute, fighter.has_substitute()),
            has(Confusion, fighter.is_confused()),
            volatile.in_love_with.map(|with| Has(Infatuation(with))),
            has(Encore, volatile.encore.is_some()),
            counting(Taunt, volatile.taunt_turns),
            volatile.disabled.map(|timed| Has(Disabled(timed.what))),
            has(Torment, volatile.tormented),
            fighter.choice_lock().map(|(_, move_)| Committed(move_)),
            counting(Drowsy, volatile.drowsy_turns),
            has(LeechSeed, passable.seeded_by.is_some()),
            has(Curse, passable.cursed),
            has(Nightmare, volatile.nightmare),
            volatile.bound.map(|timed| Has(Bound(timed.what.0))),
            has(NoEscape, passable.cornered_by.is_some()),
            (spot.foreseen).map(|timed| Counting(Foresaw(timed.what.move_), timed.turns)),
            counting(Wish, spot.wish_turns),
            has(DestinyBond, volatile.destiny_bond),
            has(Grudge, volatile.grudge),
            has(Imprison, volatile.imprisoning),
            (passable.locked_on_by).map(|timed| Has(LockedOn(timed.what))),
            has(Identified, volatile.identified),
            has(Ingrain, passable.rooted),
            has(FocusEnergy, passable.focus_energy),
            has(FlashFire, volatile.flash_fire),
            has(Charge, volatile.charge_turns != 0),
            has(Stockpile(volatile.stockpile), volatile.stockpile != 0),
            has(MudSport, passable.mud_sport),
            has(WaterSport, passable.water_sport),
            after(Move::Transform, volatile.transformed),
            after(Move::Rage, volatile.raging),
            after(Move::FuryCutter, volatile.fury_cuts != 0),
            after(Move::Minimize, volatile.minimized),
            after(Move::DefenseCurl, volatile.curled),
        ];
        let is_out = self.standing.contains(seat);
        all.into_iter().flatten().filter(move |_| is_out)
    }
}
