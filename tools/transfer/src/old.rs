//! A file from a Game Boy game of either generation, with its Pokémon as Generation 2 records.

use pokemon::{Language, Name, Pk1, Pk2};
use save::gen2::Region;
use save::{gen1, gen2};
use serde::{Serialize, Serializer};

use crate::{Selection, Spot};

const LIST_DISAGREES: &str = "Its record and its list name different species.";

pub struct Old {
    pub generation: u8,
    /// `None` for a file that holds one Pokémon.
    pub save: Option<Save>,
    /// The party, the boxes in order, then the Day-Care.
    pub members: Vec<Member>,
    pub spoken: Spoken,
}

pub struct Save {
    /// PKHeX's short name, and a player's.
    pub game: (&'static str, &'static str),
    pub region: Region,
    pub trainer_name: Name,
    pub trainer_id: u16,
    pub trainer_is_girl: bool,
    pub box_count: usize,
    /// Generation 1 has none.
    pub box_names: Vec<Name>,
    pub current_box: usize,
    pub pokedex_seen: u32,
    pub pokedex_caught: u32,
    from_backup: bool,
    damaged_boxes: Vec<usize>,
}

pub struct Member {
    pub spot: Spot,
    pub pk2: Pk2,
    /// Why it must not be converted, where the record alone does not tell.
    pub fault: Option<String>,
}

/// The language that a file is read in.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spoken {
    #[serde(serialize_with = "by_name")]
    pub language: Language,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// A Japanese or Korean file is unlike any other.
    Layout,
    Given,
    /// Its Pokémon bear their species' names in that language.
    Names,
    Assumed,
}

impl Spoken {
    /// What to tell the user, where the language is not certain.
    pub fn remark(&self) -> Option<String> {
        let name = self.language.name();
        match self.basis {
            Basis::Layout | Basis::Given => None,
            Basis::Names => Some(format!("The game is {name}, going by its Pokémon's names.")),
            Basis::Assumed => Some(format!(
                "The game's language cannot be told, so {name} was assumed."
            )),
        }
    }
}

fn by_name<S: Serializer>(language: &Language, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(language.name())
}

impl Old {
    /// `None` unless the file is a whole save or Pokémon of these games.
    pub fn read(file: &[u8], given: Option<Language>) -> Option<Self> {
        let mut old = Self::read_in(file, given.unwrap_or_default())?;
        let language = match &old.save {
            Some(save) => match save.region {
                Region::Western => old.spoken.language,
                Region::Japanese => Language::Japanese,
                Region::Korean => Language::Korean,
            },
            None => old.members.first()?.pk2.language(),
        };
        let basis = if !Language::WESTERN.contains(&language) {
            Basis::Layout
        } else if given.is_some() {
            Basis::Given
        } else if let Some(told) = Language::told_by(old.own_pokemon()) {
            old = Self::read_in(file, told)?;
            old.spoken.basis = Basis::Names;
            return Some(old);
        } else {
            Basis::Assumed
        };
        old.spoken = Spoken { language, basis };
        Some(old)
    }

    fn read_in(file: &[u8], western: Language) -> Option<Self> {
        let (generation, save, members) = if let Some(pk2) = gen2::read_pk2(file, western) {
            (2, None, vec![Member::of_pk2(Spot::File, pk2, true)])
        } else if let Some(pk1) = gen1::read_pk1(file, western) {
            (1, None, vec![Member::of_pk1(Spot::File, pk1, true)])
        } else if let Ok(save) = gen2::Save::read(file, western) {
            let held = save.entries.iter();
            let held =
                held.map(|it| Member::of_pk2(it.place.into(), it.pokemon, it.agrees_with_list));
            let guests = (1..).map(Spot::DayCare).zip(&save.day_care);
            let members = held
                .chain(guests.map(|(spot, &pk2)| Member::of_pk2(spot, pk2, true)))
                .collect();
            (2, Some(save.into()), members)
        } else {
            let save = gen1::Save::read(file, western).ok()?;
            let held = save.entries.iter();
            let held =
                held.map(|it| Member::of_pk1(it.place.into(), it.pokemon, it.agrees_with_list));
            let guest = save
                .day_care
                .map(|pk1| Member::of_pk1(Spot::DayCare(1), pk1, true));
            let members = held.chain(guest).collect();
            (1, Some(save.into()), members)
        };
        Some(Self {
            generation,
            save,
            members,
            spoken: Spoken {
                language: western,
                basis: Basis::Assumed,
            },
        })
    }

    /// A traded one was named by another game.
    fn own_pokemon(&self) -> impl Iterator<Item = &Pk2> {
        let trainer = self.save.as_ref().map(|save| save.trainer_id);
        let all = self.members.iter().map(|member| &member.pk2);
        all.filter(move |pk2| trainer.is_none_or(|id| id == pk2.ot_id()))
    }

    /// Those of the chosen boxes that could not be read.
    pub fn damaged_boxes(&self, selection: &Selection) -> impl Iterator<Item = usize> {
        let boxes = self.save.iter().flat_map(|save| &save.damaged_boxes);
        boxes
            .copied()
            .filter(|&number| selection.includes(Spot::Box(number, 0)))
    }

    pub fn warnings(&self, selection: &Selection) -> Vec<String> {
        let backup = self.save.iter().filter(|save| save.from_backup).map(|_| {
            "The main copy is damaged, so the party comes from the game's own backup, as it would in the game.".to_owned()
        });
        let boxes = self.damaged_boxes(selection).map(|number| {
            format!(
                "Box {number} is damaged and was left out. Dump the cartridge again to retry it."
            )
        });
        backup.chain(boxes).collect()
    }
}

impl Member {
    fn of_pk2(spot: Spot, pk2: Pk2, agrees_with_list: bool) -> Self {
        let fault = (!agrees_with_list).then(|| LIST_DISAGREES.to_owned());
        Self { spot, pk2, fault }
    }

    fn of_pk1(spot: Spot, pk1: Pk1, agrees_with_list: bool) -> Self {
        let mut member = Self::of_pk2(spot, pk1.time_capsule(), agrees_with_list);
        if pk1.species().is_none() {
            let index = pk1.species_index();
            member.fault = Some(format!(
                "It is a glitch such as MissingNo. (index {index}), which no later game has."
            ));
        }
        member
    }
}

impl From<gen2::Save> for Save {
    fn from(save: gen2::Save) -> Self {
        Self {
            game: match save.game {
                gen2::Game::GoldSilver => ("GS", "Gold or Silver"),
                gen2::Game::Crystal => ("C", "Crystal"),
            },
            region: save.region,
            trainer_name: save.trainer_name,
            trainer_id: save.trainer_id,
            trainer_is_girl: save.trainer_is_girl,
            box_count: save.region.box_count(),
            box_names: save.box_names,
            current_box: save.current_box,
            pokedex_seen: save.pokedex_seen,
            pokedex_caught: save.pokedex_caught,
            from_backup: save.from_backup,
            damaged_boxes: save.damaged_boxes,
        }
    }
}

impl From<gen1::Save> for Save {
    fn from(save: gen1::Save) -> Self {
        Self {
            game: match save.region {
                Region::Japanese => ("RBY", "Red, Green, Blue or Yellow"),
                _ => ("RBY", "Red, Blue or Yellow"),
            },
            region: save.region,
            trainer_name: save.trainer_name,
            trainer_id: save.trainer_id,
            trainer_is_girl: false,
            box_count: save.box_count,
            box_names: Vec::new(),
            current_box: save.current_box,
            pokedex_seen: save.pokedex_seen,
            pokedex_caught: save.pokedex_caught,
            from_backup: false,
            damaged_boxes: save.damaged_boxes,
        }
    }
}
