//! A species' line as FireRed's Day Care sees it, where nothing newer than Generation 2 hatches.

use dex::{EvolutionMethod, Gender, GenderRatio, Learnset, MAX_LEVEL, Move, Species};

pub const HATCH_LEVEL: u8 = 5;

/// Marill and Wobbuffet have none: their babies need an incense.
fn earlier_stage(species: Species) -> Option<(Species, EvolutionMethod)> {
    let evolution = species.evolution()?;
    (evolution.from <= Species::Celebi).then_some((evolution.from, evolution.method))
}

pub fn first_stage(species: Species) -> Species {
    earlier_stage(species).map_or(species, |(earlier, _)| first_stage(earlier))
}

/// The lowest level at which a hatched Pokémon can be this species.
pub fn lowest_level(species: Species) -> u8 {
    let Some((earlier, method)) = earlier_stage(species) else {
        return HATCH_LEVEL;
    };
    let level = lowest_level(earlier) + u8::from(method.takes_a_level());
    match method {
        EvolutionMethod::Level(least) => level.max(least),
        _ => level,
    }
}

/// Whether it can have been taught the move, or have reached it, as this or an earlier stage.
pub fn learns(species: Species, level: u8, wanted: Move) -> bool {
    if species == Species::Smeargle {
        return wanted != Move::Struggle;
    }
    let itself = |learnset: Learnset| {
        learnset.is_taught(wanted) || learnset.level_of(wanted).is_some_and(|at| at <= level)
    };
    species.old_learnset().is_some_and(itself)
        || earlier_stage(species).is_some_and(|(earlier, method)| {
            let level = level.saturating_sub(method.takes_a_level().into());
            learns(earlier, level, wanted)
        })
}

/// The ways in which an egg gets a move, in the order in which the Day Care adds them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Inheritance {
    EggMove,
    Machine,
    /// A level-up move that both parents know.
    Shared,
}

pub fn inheritance(first_stage: Species, wanted: Move) -> Option<Inheritance> {
    let learnset = first_stage.old_learnset()?;
    // The learnsets merge the games, and FireRed lacks these.
    let elsewhere = matches!(
        (first_stage, wanted),
        (Species::Charmander, Move::Rage)
            | (Species::Ponyta, Move::Tackle)
            | (Species::Pichu, Move::VoltTackle)
    );
    let has_a_mother = match first_stage.gender_ratio() {
        GenderRatio::Always(Gender::Genderless) => false,
        GenderRatio::Always(Gender::Male) => first_stage == Species::NidoranM,
        _ => true,
    };
    if elsewhere {
        None
    } else if learnset.egg_moves().any(|egg_move| egg_move == wanted) {
        Some(Inheritance::EggMove)
    } else if wanted.has_machine() && learnset.is_taught(wanted) {
        Some(Inheritance::Machine)
    } else {
        (has_a_mother && learnset.level_of(wanted).is_some()).then_some(Inheritance::Shared)
    }
}

/// Whether `father` can have an egg of `mother`'s line, and can know all of `moves`.
pub fn can_pass_on(father: Species, mother: Species, moves: &[Move]) -> bool {
    let breeds = match father.gender_ratio() {
        GenderRatio::Always(Gender::Female) => false,
        // Beside a Ditto it takes the father's part.
        GenderRatio::Always(Gender::Genderless) => father == mother,
        _ => father.egg_groups().overlap(mother.egg_groups()),
    };
    breeds && moves.iter().all(|&known| learns(father, MAX_LEVEL, known))
}

/// The stage that lays this one's eggs: itself, or a baby's evolution.
pub fn mother(first_stage: Species) -> Species {
    if first_stage.egg_groups().is_empty() {
        first_stage.next_stages().next().unwrap_or(first_stage)
    } else {
        first_stage
    }
}
