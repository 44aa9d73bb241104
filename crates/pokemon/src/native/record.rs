//! Puts the native record together.

use dex::{Gender, Item, Species, Stats};

use super::encounter::{Encounter, FIRE_RED, Sequence};
use super::family::{HATCH_LEVEL, first_stage};
use super::hunt::Catch;
use super::moves::Slots;
use crate::convert::POKE_BALL;
use crate::pk3::Fields;
use crate::{Language, Name, Origin, Pk3};

const FOUR_ISLAND: u8 = 146;
/// No Generation 3 game gives these out to hold.
const NEVER_GIVEN: [Item; 3] = [Item::BerryJuice, Item::SafariBall, Item::EnigmaBerry];

/// `level` is the lowest that it may have; `caught` is `None` for one that hatched.
pub fn build(old: &Pk3, level: u8, moves: &Slots, caught: Option<(Encounter, Catch)>) -> Pk3 {
    let (species, egg) = (old.species(), old.is_egg());
    let language = match species {
        Species::Mew => Language::Japanese,
        _ => old.language().unwrap_or_default(),
    };
    let mut fields = Fields {
        personality: hatched_personality(old),
        ot_id: old.ot_id(),
        nickname: name(old.nickname(), species),
        ot_name: name(old.ot_name(), species),
        language,
        species,
        item: old.item().filter(|item| !NEVER_GIVEN.contains(item)),
        experience: old.experience().max(species.growth().experience(level)),
        friendship: old.friendship(),
        moves: [None; 4],
        pp_ups: [0; 4],
        evs: old.evs(),
        ivs: old.ivs(),
        pokerus: pokerus(old.pokerus()),
        origin: Origin {
            place: FOUR_ISLAND,
            level: 0,
            game: FIRE_RED,
            ball: POKE_BALL,
            ot_is_female: old.origin().ot_is_female,
        },
        egg,
        second_ability: false,
        ribbons: 0,
    };
    for (slot, &(known, pp_ups)) in moves.iter().enumerate() {
        (fields.moves[slot], fields.pp_ups[slot]) = (Some(known), pp_ups);
    }
    if let Some((encounter, catch)) = caught {
        fields.personality = catch.personality;
        fields.ivs = catch.ivs;
        fields.ot_id = u32::from(catch.secret_id) << 16 | old.ot_id() & 0xFFFF;
        fields.origin.game = encounter.game;
        fields.origin.place = encounter.place;
        fields.origin.level = encounter.level;
        fields.origin.ot_is_female &= encounter.sequence != Sequence::Colosseum;
        fields.ribbons = encounter.ribbons;
    }
    let [first, second] = species.abilities();
    // The games list Intimidate twice for Granbull, so it has a second ability too.
    fields.second_ability =
        fields.personality & 1 != 0 && (first != second || species == Species::Granbull);

    let as_met = (species.growth()).experience(fields.origin.level.max(HATCH_LEVEL));
    if egg {
        fields.experience = as_met;
        fields.friendship = fields.friendship.min(species.hatch_cycles());
        (fields.evs, fields.item, fields.pokerus) = (Stats::default(), None, 0);
    } else if language == Language::Japanese {
        fields.ot_name[Pk3::OT_NAME_SIZE - 1] = 0;
    }
    // EVs come from battles, and so does experience.
    fields.experience += u32::from(fields.experience == as_met && fields.evs != Stats::default());
    fields.record().with_markings(old.markings())
}

/// Neither change touches gender or shininess.
fn hatched_personality(old: &Pk3) -> u32 {
    let mut personality = old.personality();
    // The Day Care chooses between the two Nidoran by this bit.
    let nidoran = matches!(
        first_stage(old.species()),
        Species::NidoranF | Species::NidoranM
    );
    if nidoran && (personality & 0x8000 != 0) != (old.gender() == Gender::Male) {
        personality ^= 0x8000_8000;
    }
    // PKHeX takes some such values for a later game's gifts.
    if personality & 0xFF00 == 0 {
        personality ^= 0x0100_0100;
    }
    personality
}

fn name<const N: usize>(name: Name, species: Species) -> [u8; N] {
    match species {
        // Only Japanese games reached Faraway Island.
        Species::Mew => name.japanese_gen3_field(),
        _ => name.gen3_field(),
    }
}

fn pokerus(old: u8) -> u8 {
    match old >> 4 {
        0 => 0,
        strain => strain << 4 | (old & 15).min(strain % 4 + 1),
    }
}
