use battle::{certain_ability, quarters_against};
use dex::{Build, Move, Species};

/// How one of the player's Pokémon and a rival fare by type and ability, in quarters: 4 is neutral.
/// It uses only what the card shows, so the rival's ability counts only if its species has no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The best of the player's damaging moves, if there is one.
    pub dealt: Option<u8>,
    /// The better of the rival's own types, as an attack.
    pub taken: u8,
}

impl Outlook {
    pub fn new(own: &Build, rival: Species) -> Self {
        let attacks = own
            .moves
            .iter()
            .flatten()
            .filter(|known| known.is_damaging());
        let dealt = attacks.map(|&attack| {
            let type_ = match attack {
                Move::HiddenPower => own.hidden_power().move_type,
                _ => attack.move_type(),
            };
            quarters_against((Some(attack), type_), rival.types(), certain_ability(rival))
        });
        let [first, second] = rival
            .types()
            .map(|type_| quarters_against((None, type_), own.species.types(), Some(own.ability)));
        Self {
            dealt: dealt.max(),
            taken: first.max(second),
        }
    }
}

#[cfg(test)]
mod tests {
    use dex::{Move::*, Species::*, Stats};

    use super::*;

    fn outlook(own: Species, moves: &[Move], rival: Species) -> (Option<u8>, u8) {
        let build = Build {
            ivs: Stats([31; 6]),
            ..Build::new(own, 50, moves)
        };
        let Outlook { dealt, taken } = Outlook::new(&build, rival);
        (dealt, taken)
    }

    #[test]
    fn each_side_is_judged_by_its_best_attack() {
        assert_eq!(
            outlook(Swampert, &[Surf, IceBeam], Salamence),
            (Some(16), 4)
        );
        assert_eq!(outlook(Swampert, &[Surf], Venusaur), (Some(2), 16));
        assert_eq!(outlook(Snorlax, &[BodySlam], Misdreavus), (Some(0), 0));
    }

    #[test]
    fn a_rivals_ability_counts_only_if_it_is_certain() {
        assert_eq!(outlook(Golem, &[Earthquake], Gastly).0, Some(0));
        assert_eq!(outlook(Golem, &[Earthquake, Bite], Gastly).0, Some(8));
        assert_eq!(outlook(Starmie, &[Surf], Vaporeon).0, Some(0));
        assert_eq!(outlook(Starmie, &[Surf], Shedinja).0, Some(0));
        assert_eq!(outlook(Starmie, &[IceBeam], Miltank).0, Some(2));
        assert_eq!(outlook(Starmie, &[Surf], Lapras).0, Some(2));
    }

    #[test]
    fn the_players_own_ability_counts() {
        assert_eq!(outlook(Weezing, &[Sludge], Dugtrio).1, 0);
        assert_eq!(outlook(Muk, &[Sludge], Dugtrio).1, 8);
    }

    #[test]
    fn status_moves_deal_nothing_and_hidden_power_has_its_real_type() {
        assert_eq!(outlook(Jolteon, &[ThunderWave], Gyarados).0, None);
        assert_eq!(outlook(Jolteon, &[HiddenPower], Alakazam).0, Some(8));
    }
}
