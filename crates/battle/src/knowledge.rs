//! What a trainer can tell about the other side's Pokémon.

use dex::{Ability, Item, Move, Species, Type};

use crate::abilities::is_sound;
use crate::{Battle, Fighter, Member, Seat};

/// The ability that every Pokémon of this species has, if it has only one.
pub fn certain_ability(species: Species) -> Option<Ability> {
    let [first, second] = species.abilities();
    (first == second).then_some(first)
}

/// The multiplier, in quarters, of an attack against these types and this ability, if it is known.
/// Thick Fat takes it no lower than a quarter.
pub fn quarters_against(
    (move_, type_): (Option<Move>, Type),
    types: [Type; 2],
    ability: Option<Ability>,
) -> u8 {
    use Move::{Explosion, Fissure, Guillotine, HornDrill, SelfDestruct, SheerCold};
    let quarters = type_.quarters_against(types);
    let Some(ability) = ability else {
        return quarters;
    };
    match (ability, type_, move_) {
        (Ability::Levitate, Type::Ground, _)
        | (Ability::VoltAbsorb, Type::Electric, _)
        | (Ability::WaterAbsorb, Type::Water, _)
        | (Ability::FlashFire, Type::Fire, _)
        | (Ability::Damp, _, Some(Explosion | SelfDestruct))
        | (Ability::Sturdy, _, Some(Fissure | Guillotine | HornDrill | SheerCold)) => 0,
        (Ability::Soundproof, _, Some(move_)) if is_sound(move_) => 0,
        (Ability::WonderGuard, ..) if quarters <= 4 => 0,
        (Ability::ThickFat, Type::Fire | Type::Ice, _) => quarters.div_ceil(2),
        _ => quarters,
    }
}

impl Member {
    /// The moves of its own that it has been seen to use.
    pub fn revealed_moves(&self) -> impl Iterator<Item = Move> {
        let shown = (0..4).filter(|&slot| self.shown.has_move(slot));
        shown.filter_map(|slot| Some(self.moves[slot]?.move_))
    }

    /// The last item that it was seen with, and whether it still has that.
    pub fn revealed_item(&self) -> Option<(Item, bool)> {
        let item = self.shown.item?;
        Some((item, self.item == Some(item) && !self.knocked_off))
    }

    /// Its own ability, if that has acted openly or is the only one of its species.
    pub fn revealed_ability(&self) -> Option<Ability> {
        let shown = self.shown.ability.then_some(self.build.ability);
        shown.or(certain_ability(self.build.species))
    }
}

impl Battle {
    /// The present ability of the Pokémon in `seat`, if the other side can tell it.
    pub fn revealed_ability(&self, seat: Seat) -> Option<Ability> {
        let Fighter {
            ability, volatile, ..
        } = self.fighter(seat)?;
        // What was known of it before a Transform no longer holds.
        let is_known = !volatile.transformed && self.member(seat).revealed_ability().is_some();
        is_known.then_some(*ability)
    }
}
