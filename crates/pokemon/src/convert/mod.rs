//! From Generation 2 to Generation 3, by GuyPerfect's method. One record always gives the same
//! result, and that result is part of the product's format.

mod notice;
mod personality;
mod stats;

use dex::{MAX_LEVEL, Move, Species};

use crate::pk3::Fields;
use crate::text::{default_nickname, transcribe, word_for_trainer};
use crate::{Dvs, Language, NameChange, Origin, Pk2, Pk3};
pub use notice::{Notice, Notices, Refusal};
pub(crate) use stats::{hidden_power_bits, ivs_with};

const MET_IN_A_TRADE: u8 = 0xFE;
pub(crate) const POKE_BALL: u8 = 4;
const OUTSIDE_THE_MAIN_SERIES: u8 = 15;
/// Without it Mew disobeys, and cannot be traded, in FireRed and LeafGreen.
pub(crate) const FATEFUL_ENCOUNTER: u32 = 1 << 31;
/// タマゴ, which every Generation 3 egg is called.
const EGG_NAME: [u8; 3] = [0x60, 0x6F, 0x8B];

/// A Generation 3 record, and what its owner should know about the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Converted {
    pub pk3: Pk3,
    pub notices: Notices,
}

pub fn convert(old: &Pk2) -> Result<Converted, Refusal> {
    let species = old
        .species()
        .ok_or(Refusal::UnknownSpecies(old.species_number()))?;
    let moves = checked_moves(old)?;

    let dvs = old.dvs();
    let ot_id = u32::from(dvs.0) << 16 | u32::from(old.ot_id());
    let [low, high, letter_draw, type_draw, power_draw] = draws(ot_id);
    let personality = personality::corrected(high << 16 | low, species, dvs, ot_id, letter_draw);

    let growth = species.growth();
    let experience = old.experience().min(growth.experience(MAX_LEVEL));
    let level = growth.level(experience);
    let (nickname, nickname_change) = nickname(old, species);
    let (ot_name, ot_name_change) = ot_name(old);
    let [first_ability, second_ability] = species.abilities();
    let egg = old.is_egg();

    let fields = Fields {
        personality,
        ot_id,
        nickname,
        ot_name,
        language: if egg {
            Language::Japanese
        } else {
            old.language()
        },
        species,
        item: old.item().and_then(|item| item.counterpart()),
        experience,
        friendship: old.friendship(),
        moves,
        pp_ups: old.pp_ups(),
        evs: stats::evs(old.effort()),
        ivs: stats::ivs(dvs, type_draw, power_draw),
        pokerus: old.pokerus(),
        origin: Origin {
            place: MET_IN_A_TRADE,
            level: if egg { 0 } else { level },
            game: OUTSIDE_THE_MAIN_SERIES,
            ball: POKE_BALL,
            ot_is_female: old.ot_is_female(),
        },
        egg,
        second_ability: personality & 1 != 0 && first_ability != second_ability,
        ribbons: if species == Species::Mew {
            FATEFUL_ENCOUNTER
        } else {
            0
        },
    };
    Ok(Converted {
        pk3: fields.record(),
        notices: Notices {
            item: old.item(),
            korean: old.language() == Language::Korean,
            nickname: nickname_change,
            ot_name: ot_name_change,
            levels: [old.level(), level],
        },
    })
}

/// Whether it bears the origin that this method gives, which no game gives an old species.
pub(crate) fn is_faithful(pk3: &Pk3) -> bool {
    let Origin { place, game, .. } = pk3.origin();
    (place, game) == (MET_IN_A_TRADE, OUTSIDE_THE_MAIN_SERIES) && pk3.species() <= Species::Celebi
}

/// The DVs in its secret ID, if its IVs are those that they give.
pub(crate) fn dvs_in_secret_id(pk3: &Pk3) -> Option<Dvs> {
    let dvs = Dvs((pk3.ot_id() >> 16) as u16);
    let [.., type_draw, power_draw] = draws(pk3.ot_id());
    (stats::ivs(dvs, type_draw, power_draw) == pk3.ivs()).then_some(dvs)
}

fn checked_moves(old: &Pk2) -> Result<[Option<Move>; 4], Refusal> {
    let (moves, numbers) = (old.moves(), old.move_numbers());
    for (known, number) in moves.into_iter().zip(numbers) {
        if known.is_none() && number != 0 {
            return Err(Refusal::UnknownMove(number));
        }
    }
    if numbers == [0; 4] {
        return Err(Refusal::NoMoves);
    }
    Ok(moves)
}

/// Five 16-bit draws from Generation 3's own generator.
fn draws(mut state: u32) -> [u32; 5] {
    core::array::from_fn(|_| {
        state = state.wrapping_mul(0x41C6_4E6D).wrapping_add(0x6073);
        state >> 16
    })
}

fn nickname(old: &Pk2, species: Species) -> ([u8; Pk3::NICKNAME_SIZE], Option<NameChange>) {
    let mut field = [0xFF; Pk3::NICKNAME_SIZE];
    if old.is_egg() {
        field[..EGG_NAME.len()].copy_from_slice(&EGG_NAME);
        return (field, None);
    }
    let change = transcribe(&old.nickname(), old.language(), &mut field);
    if change == Some(NameChange::Replaced) {
        field = default_nickname(species.name(), old.language());
    }
    (field, change)
}

fn ot_name(old: &Pk2) -> ([u8; Pk3::OT_NAME_SIZE], Option<NameChange>) {
    let mut field = [0; Pk3::OT_NAME_SIZE];
    let change = transcribe(&old.ot_name(), old.language(), &mut field);
    if change == Some(NameChange::Replaced) {
        field = *word_for_trainer(old.language());
    }
    (field, change)
}
