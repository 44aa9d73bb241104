use dex::{Build, Move, Species};

/// How one of the player's Pokémon and a rival fare by the type chart, in quarters: 4 is neutral.
/// It uses only what the card shows, so it gives away neither the rival's moves nor its ability.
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
        let types = attacks.map(|&attack| match attack {
            Move::HiddenPower => own.hidden_power().move_type,
            _ => attack.move_type(),
        });
        let [first, second] = rival
            .types()
            .map(|attack| attack.quarters_against(own.species.types()));
        Self {
            dealt: types
                .map(|attack| attack.quarters_against(rival.types()))
                .max(),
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
    fn status_moves_deal_nothing_and_hidden_power_has_its_real_type() {
        assert_eq!(outlook(Jolteon, &[ThunderWave], Gyarados).0, None);
        assert_eq!(outlook(Jolteon, &[HiddenPower], Alakazam).0, Some(8));
    }
}
