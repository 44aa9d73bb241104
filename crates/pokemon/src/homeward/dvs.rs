//! DVs for a Pokémon that never had any.

use dex::{Species, Stat};

use crate::{Dvs, Pk3};

/// Keeps shininess, and gender and Unown's letter where Generation 2 has such a Pokémon.
pub fn for_native(pk3: &Pk3) -> Dvs {
    let ivs = pk3.ivs();
    let [attack, defense, speed] = [Stat::Attack, Stat::Defense, Stat::Speed].map(|of| ivs[of] / 2);
    let special = (ivs[Stat::SpAttack] + ivs[Stat::SpDefense]) / 4;
    let (ratio, is_unown) = (
        pk3.species().gender_ratio(),
        pk3.species() == Species::Unown,
    );
    let wrong_gender = |dvs: Dvs| dvs.gender(ratio) != pk3.gender();
    let distance = |dvs: Dvs| dvs.stats()[Stat::Attack].abs_diff(attack);
    let halved = joined([attack, defense, speed, special]);

    if pk3.is_shiny() {
        let best = Dvs::SHINY.into_iter().rev().min_by_key(|&dvs| {
            let wrong_letter = is_unown && dvs.unown_letter() != pk3.form();
            (wrong_gender(dvs), wrong_letter, distance(dvs))
        });
        return best.unwrap_or(halved);
    }
    let nearest = if is_unown {
        let values = [attack, defense, speed, special];
        let bytes = (0..10).filter_map(|unit| (10 * pk3.form()).checked_add(unit));
        let spread =
            |byte: u8| core::array::from_fn(|at| values[at] & 9 | (byte >> (6 - 2 * at) & 3) << 1);
        let moved = |new: &[u8; 4]| (0..4).map(|at| new[at].abs_diff(values[at])).sum::<u8>();
        bytes.map(spread).min_by_key(moved).map(joined)
    } else {
        let all = (0..16).map(|attack| joined([attack, defense, speed, special]));
        all.min_by_key(|&dvs| (wrong_gender(dvs), distance(dvs)))
    };
    let dvs = nearest.unwrap_or(halved);
    // A Special of 11 in place of 10 leaves the letter alone.
    Dvs(dvs.0 | u16::from(dvs.is_shiny()))
}

fn joined(values: [u8; 4]) -> Dvs {
    Dvs((values.into_iter()).fold(0, |dvs, value| dvs << 4 | u16::from(value)))
}
