//! From Generation 3 back to a Game Boy game, which no game does. The original is only read, and
//! every loss is a notice.

mod dvs;
mod names;
mod notice;

use alloc::vec::Vec;

use dex::{MAX_LEVEL, Move, Species, Stat, Stats};

use crate::convert::{FATEFUL_ENCOUNTER, is_faithful};
use crate::pk1::STARTING_FRIENDSHIP;
use crate::text::Alphabet;
use crate::{Dvs, Gen2Item, Language, Pk1, Pk2, Pk3, pk2};
pub use notice::{Notice, Refusal};

/// The Game Boy games' PP Ups add no more than this each, so that PP fits in six bits.
const MOST_PP_AN_UP: u8 = 7;
const UNOWN_LETTERS: u8 = 26;

/// A Game Boy record, and what its owner should know about the change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Returned<T> {
    pub pokemon: T,
    pub notices: Vec<Notice>,
}

/// For Gold, Silver or Crystal in `language`.
pub fn to_generation_2(pk3: &Pk3, language: Language) -> Result<Returned<Pk2>, Refusal> {
    to_game_boy(pk3, language, false)
}

/// For Red, Blue or Yellow in `language`.
pub fn to_generation_1(pk3: &Pk3, language: Language) -> Result<Returned<Pk1>, Refusal> {
    if pk3.is_egg() {
        return Err(Refusal::Egg);
    }
    let Returned {
        pokemon: pk2,
        mut notices,
    } = to_game_boy(pk3, language, true)?;
    let pokemon = Pk1::from_generation_2(&pk2).ok_or(Refusal::NewSpecies(pk3.species(), 1))?;
    notices.extend(pk2.item().map(Notice::ItemHidden));
    notices.extend((pk2.friendship() != STARTING_FRIENDSHIP).then_some(Notice::Friendship));
    notices.extend((pk2.pokerus() != 0).then_some(Notice::Pokerus));
    notices.extend(pk2.ot_is_female().then_some(Notice::OtGender));
    Ok(Returned { pokemon, notices })
}

fn to_game_boy(
    pk3: &Pk3,
    language: Language,
    generation_1: bool,
) -> Result<Returned<Pk2>, Refusal> {
    let (generation, last_species, last_move) = match generation_1 {
        true => (1, Species::Mew, Move::Struggle),
        false => (2, Species::Celebi, Move::BeatUp),
    };
    let species = pk3.species();
    if species > last_species {
        return Err(Refusal::NewSpecies(species, generation));
    }
    if pk3.form() >= UNOWN_LETTERS {
        return Err(Refusal::NewLetter);
    }
    let mut notices = Vec::new();
    let mut record = [0; Pk2::SIZE];
    write_moves(pk3, last_move, &mut record, &mut notices);
    if record[pk2::MOVES] == 0 {
        return Err(Refusal::OnlyNewMoves(generation));
    }
    if let Some(item) = pk3.item() {
        let old = Gen2Item::from_counterpart(item);
        record[pk2::ITEM] = old.map_or(0, Gen2Item::index);
        notices.extend(match old {
            Some(old) if old.keeps_its_name() => None,
            Some(old) => Some(Notice::ItemReplaced(item, old)),
            None => Some(Notice::ItemLeftBehind(item)),
        });
    }
    let old_dvs = pk3.old_dvs();
    write_numbers(
        pk3,
        old_dvs.unwrap_or_else(|| dvs::for_native(pk3)),
        &mut record,
    );

    let alphabet = Alphabet {
        language,
        generation_1,
        returning: old_dvs.is_some(),
    };
    let (nickname, nickname_change) = names::nickname(pk3, alphabet);
    let (ot_name, ot_name_change) = names::ot_name(pk3, alphabet);
    notices.extend(nickname_change.map(Notice::Nickname));
    notices.extend(ot_name_change.map(Notice::OtName));
    let pokemon = Pk2::new(
        &record,
        ot_name.bytes(),
        nickname.bytes(),
        pk3.is_egg(),
        language,
    );
    note_losses(pk3, &pokemon, old_dvs.is_some(), &mut notices);
    Ok(Returned { pokemon, notices })
}

fn write_moves(pk3: &Pk3, last: Move, record: &mut [u8; Pk2::SIZE], notices: &mut Vec<Notice>) {
    let mut slot = 0;
    for (known, pp_ups) in pk3.moves().into_iter().zip(pk3.pp_ups()) {
        match known {
            Some(known) if known <= last => {
                let pp = known.pp() + pp_ups * (known.pp() / 5).min(MOST_PP_AN_UP);
                record[pk2::MOVES + slot] = known.number() as u8;
                record[pk2::PP + slot] = pp_ups << 6 | pp;
                slot += 1;
            }
            _ => notices.extend(known.map(Notice::MoveLost)),
        }
    }
}

fn write_numbers(pk3: &Pk3, dvs: Dvs, record: &mut [u8; Pk2::SIZE]) {
    let experience = (pk3.experience()).min(pk3.species().growth().experience(MAX_LEVEL));
    let Stats([hp, attack, defense, speed, sp_attack, sp_defense]) = pk3.evs();
    let efforts = [hp, attack, defense, speed, sp_attack.max(sp_defense)];
    let stat_experience = efforts.map(|ev| u16::from(ev).pow(2).to_be_bytes());

    let mut put = |at: usize, bytes: &[u8]| record[at..][..bytes.len()].copy_from_slice(bytes);
    put(pk2::SPECIES, &[pk3.species().national() as u8]);
    put(pk2::OT_ID, &(pk3.ot_id() as u16).to_be_bytes());
    put(pk2::EXPERIENCE, &experience.to_be_bytes()[1..]);
    put(pk2::STAT_EXPERIENCE, stat_experience.as_flattened());
    put(pk2::DVS, &dvs.0.to_be_bytes());
    put(pk2::FRIENDSHIP, &[pk3.friendship()]);
    put(pk2::POKERUS, &[pk3.pokerus()]);
    put(pk2::MET_PLACE, &[u8::from(pk3.origin().ot_is_female) << 7]);
    put(pk2::LEVEL, &[pk3.level()]);
}

fn note_losses(pk3: &Pk3, pk2: &Pk2, returning: bool, notices: &mut Vec<Notice>) {
    let mut note = |happens: bool, notice| notices.extend(happens.then_some(notice));
    let (evs, letter) = (pk3.evs(), pk2.dvs().unown_letter());
    note(pk2.gender() != pk3.gender(), Notice::BecomesMale);
    note(
        pk3.species() == Species::Unown && letter != pk3.form(),
        Notice::Letter(char::from(b'A' + letter)),
    );
    note(!returning, Notice::IvsHalved);
    note(
        pk2.hidden_power() != pk3.hidden_power(),
        Notice::HiddenPower(pk2.hidden_power()),
    );
    note(!is_faithful(pk3) || !returning, Notice::NatureAndOrigin);
    // Scaling leaves the largest at 252, or the total less than one for each stat short of 510.
    let total: u16 = evs.0.into_iter().map(u16::from).sum();
    note(
        returning && (total > 510 - 6 || evs.0.contains(&252)),
        Notice::StatExperience,
    );
    note(
        evs[Stat::SpAttack] != evs[Stat::SpDefense],
        Notice::SpecialEvs,
    );
    note(pk3.ribbons() & !FATEFUL_ENCOUNTER != 0, Notice::Ribbons);
    note(pk3.has_contest_stats(), Notice::ContestStats);
    note(pk3.markings() != 0, Notice::Markings);
}
