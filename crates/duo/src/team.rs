//! A team as it crosses the cable: how each Pokémon fights, and nothing of its record.

use alloc::vec::Vec;

use dex::{Ability, Build, Gender, Item, MAX_LEVEL, Move, Nature, Species, Stats};
use rules::{Member, MemberId, Team};

const BUILD_SIZE: usize = 35;
const MOST_EVS: u16 = 510;
const GENDERS: [Gender; 3] = [Gender::Male, Gender::Female, Gender::Genderless];

/// Whether some game could have made it. Any move passes, since a faithful conversion keeps those
/// that only Generation 1 or 2 teaches.
pub fn is_possible(build: &Build) -> bool {
    let ratio = build.species.gender_ratio();
    let forms = if build.species == Species::Unown {
        28
    } else {
        1
    };
    (1..=MAX_LEVEL).contains(&build.level)
        && build.species.abilities().contains(&build.ability)
        && [0, u8::MAX]
            .map(|byte| ratio.gender(byte))
            .contains(&build.gender)
        && build.ivs.0.iter().all(|&iv| iv <= 31)
        && build.evs.0.map(u16::from).iter().sum::<u16>() <= MOST_EVS
        && build.moves != [None; 4]
        && build.pp_ups.iter().all(|&ups| ups <= 3)
        && build.form < forms
}

pub(crate) fn write(team: &Team, out: &mut Vec<u8>) {
    for build in team.builds() {
        let moves = build.moves.map(|known| known.map_or(0, Move::number));
        let item = build.item.map_or(0, Item::index);
        let numbers = [build.species.national(), item].into_iter().chain(moves);
        out.extend(numbers.flat_map(u16::to_le_bytes));
        out.extend(
            build
                .ivs
                .0
                .into_iter()
                .chain(build.evs.0)
                .chain(build.pp_ups),
        );
        out.extend([
            build.level,
            build.gender as u8,
            build.ability as u8,
            build.nature as u8,
        ]);
        out.extend([build.friendship, build.shiny.into(), build.form]);
    }
}

/// `None` unless it is one to three possible Pokémon.
pub(crate) fn read(bytes: &[u8]) -> Option<Team> {
    let (builds, []) = bytes.as_chunks() else {
        return None;
    };
    // No stored Pokémon stands behind these.
    let id = MemberId::Rental(u8::MAX);
    let member = |bytes| {
        Some(Member {
            id,
            build: read_build(bytes).filter(is_possible)?,
        })
    };
    Team::new(&builds.iter().map(member).collect::<Option<Vec<_>>>()?)
}

fn read_build(bytes: &[u8; BUILD_SIZE]) -> Option<Build> {
    let number = |place: usize| u16::from_le_bytes([bytes[2 * place], bytes[2 * place + 1]]);
    let [.., level, gender, ability, nature, friendship, shiny, form] = *bytes;
    let mut moves = [None; 4];
    for (slot, known) in moves.iter_mut().enumerate() {
        *known = unless_zero(number(2 + slot), Move::from_number)?;
    }
    Some(Build {
        species: Species::from_national(number(0))?,
        item: unless_zero(number(1), Item::from_index)?,
        moves,
        ivs: Stats(*bytes[12..].first_chunk()?),
        evs: Stats(*bytes[18..].first_chunk()?),
        pp_ups: *bytes[24..].first_chunk()?,
        level,
        gender: *GENDERS.iter().find(|&&it| it as u8 == gender)?,
        ability: *Ability::ALL.get(usize::from(ability))?,
        nature: *Nature::ALL.get(usize::from(nature))?,
        friendship,
        shiny: shiny != 0,
        form,
    })
}

fn unless_zero<T>(number: u16, read: fn(u16) -> Option<T>) -> Option<Option<T>> {
    match number {
        0 => Some(None),
        _ => read(number).map(Some),
    }
}
