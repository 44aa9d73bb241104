//! What a file holds. The field names are the JSON output.

use anyhow::Result;
use dex::{Gender, HiddenPower, Species};
use pokemon::{Language, Pk3, convert};
use save::gen2::Region;
use save::gen3::{BOX_COUNT, Game};
use serde::Serialize;

use crate::input::Input;
use crate::old::{self, Member, Old};
use crate::{File, Reading, Selection, Spoken, Spot, Tally, gen3};

#[derive(Serialize)]
pub struct Listing {
    pub generation: u8,
    /// Absent for a file that holds one Pokémon.
    #[serde(flatten)]
    pub save: Option<Header>,
    /// Absent for Generation 3, whose records each state their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_in: Option<Spoken>,
    pub count: usize,
    pub warnings: Vec<String>,
    /// Of the party, the boxes and the Day-Care.
    pub summary: Tally,
    pub pokemon: Vec<Row>,
    pub day_care: Vec<Row>,
}

#[derive(Serialize)]
pub struct Header {
    pub game: &'static str,
    pub game_name: &'static str,
    pub language: &'static str,
    pub trainer: Option<Trainer>,
    pub current_box: usize,
    pub box_names: Vec<String>,
    pub dex_seen: u32,
    pub dex_caught: u32,
    #[serde(flatten)]
    pub gen3: Option<Gen3Header>,
}

#[derive(Serialize)]
pub struct Gen3Header {
    pub national_dex: bool,
    pub free_places: usize,
}

#[derive(Serialize)]
pub struct Trainer {
    pub name: String,
    pub id: u16,
    pub secret_id: u16,
    pub gender: &'static str,
}

#[derive(Serialize)]
pub struct Row {
    pub place: Spot,
    pub species: u16,
    pub species_name: &'static str,
    pub nickname: String,
    /// As a player knows it: an egg's nickname is never shown.
    pub name: String,
    pub level: u8,
    pub exp: u32,
    pub gender: &'static str,
    pub shiny: bool,
    pub egg: bool,
    pub unown: Option<char>,
    /// For its picture: which letter it is, if it is an Unown.
    #[serde(skip)]
    pub form: u8,
    pub ot: String,
    /// As its game shows it: an egg is marked as Japanese, whoever its trainer is.
    pub ot_name: String,
    pub ot_id: u16,
    pub item: u16,
    pub item_name: Option<String>,
    pub moves: [u16; 4],
    pub hp_type: &'static str,
    pub hp_power: u8,
    #[serde(flatten)]
    pub details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Details {
    Gen2 {
        level_byte: u8,
        dvs: Vec<u8>,
        stat_exp: Vec<u16>,
        refusal: Option<String>,
    },
    Gen3 {
        secret_id: u16,
        pid: u32,
        ivs: [u8; 6],
        evs: [u8; 6],
        nature: &'static str,
        ability: &'static str,
        language: Option<u8>,
    },
}

impl Listing {
    pub fn of(file: File, reading: &Reading) -> Result<Self> {
        Ok(match Input::open(file, reading)? {
            Input::Old(old) => Self::of_old(&old),
            Input::Gen3(store, _) => Self::of_gen3(&store),
            Input::Pk3(pk3) => Self::new(3, None, vec![Row::of_pk3(Spot::File, &pk3)], Vec::new()),
        })
    }

    /// What the file is, and whose.
    pub fn title(&self) -> String {
        let Some(save) = &self.save else {
            return format!("one Generation {} Pokémon", self.generation);
        };
        let trainer = save.trainer.as_ref();
        let trainer = trainer.map(|it| format!(", trainer {}, ID {:05}", it.name, it.id));
        format!(
            "{} save ({}){}",
            save.game_name,
            save.language,
            trainer.unwrap_or_default()
        )
    }

    /// The party, the boxes and the Day-Care.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.pokemon.iter().chain(&self.day_care)
    }

    fn new(generation: u8, save: Option<Header>, rows: Vec<Row>, warnings: Vec<String>) -> Self {
        let summary = Tally::of(rows.iter().map(|row| (row.species, row.shiny, row.egg)));
        let (day_care, pokemon): (_, Vec<_>) = rows
            .into_iter()
            .partition(|row| matches!(row.place, Spot::DayCare(_)));
        Self {
            generation,
            save,
            read_in: None,
            count: pokemon.len(),
            warnings,
            summary,
            pokemon,
            day_care,
        }
    }

    fn of_old(old: &Old) -> Self {
        let header = old.save.as_ref().map(Header::of_old);
        let rows = old.members.iter().map(Row::of_old).collect();
        Self {
            read_in: Some(old.spoken),
            ..Self::new(
                old.generation,
                header,
                rows,
                old.warnings(&Selection::default()),
            )
        }
    }

    fn of_gen3(store: &gen3::Save) -> Self {
        let mut warnings = gen3::warnings(store);
        let stranded = gen3::stranded(store);
        if !stranded.is_empty() {
            warnings.push(gen3::describe_stranded(&stranded));
        }
        if let Err(error) = store.writable() {
            warnings.push(format!("Nothing can be copied into this save. {error}"));
        }
        let mut rows = Vec::new();
        for (spot, record) in gen3::records(store) {
            match record {
                Ok(pk3) => rows.push(Row::of_pk3(spot, &pk3)),
                Err(damage) => {
                    warnings.push(format!("The record in {spot} is left alone: {damage}."))
                }
            }
        }
        Self::new(3, Some(Header::of_gen3(store)), rows, warnings)
    }
}

impl Header {
    fn of_old(save: &old::Save) -> Self {
        Self {
            game: save.game.0,
            game_name: save.game.1,
            language: match save.region {
                Region::Western => "Western",
                Region::Japanese => "Japanese",
                Region::Korean => "Korean",
            },
            trainer: Some(Trainer {
                name: save.trainer_name.to_string(),
                id: save.trainer_id,
                secret_id: 0,
                gender: trainer_gender(save.trainer_is_girl),
            }),
            current_box: save.current_box,
            box_names: save.box_names.iter().map(ToString::to_string).collect(),
            dex_seen: save.pokedex_seen,
            dex_caught: save.pokedex_caught,
            gen3: None,
        }
    }

    fn of_gen3(store: &gen3::Save) -> Self {
        let (game, game_name) = match gen3::game(store) {
            Game::Own => ("E", "Frontier Link"),
            Game::RubySapphire => ("RS", "Ruby or Sapphire"),
            Game::Emerald => ("E", "Emerald"),
            Game::FireRedLeafGreen => ("FRLG", "FireRed or LeafGreen"),
        };
        let trainer = store.trainer();
        let (dex_seen, dex_caught) = store.pokedex_counts();
        Self {
            game,
            game_name,
            language: if trainer.is_some_and(|trainer| trainer.japanese) {
                "Japanese"
            } else {
                "Western"
            },
            trainer: trainer.map(|trainer| Trainer {
                name: trainer.name.to_string(),
                id: trainer.id,
                secret_id: trainer.secret_id,
                gender: trainer_gender(trainer.is_girl),
            }),
            current_box: store.current_box() + 1,
            box_names: (0..BOX_COUNT)
                .map(|index| store.box_name(index).to_string())
                .collect(),
            dex_seen,
            dex_caught,
            gen3: Some(Gen3Header {
                national_dex: store.has_national_dex(),
                free_places: store.free_places(),
            }),
        }
    }
}

impl Row {
    fn of_old(Member { spot, pk2, fault }: &Member) -> Self {
        let HiddenPower { move_type, power } = pk2.hidden_power();
        let refusal = fault
            .clone()
            .or_else(|| Some(convert(pk2).err()?.to_string()));
        Self {
            place: *spot,
            species: pk2.species_number().into(),
            species_name: pk2.species().map_or("?", Species::name),
            nickname: pk2.nickname().to_string(),
            name: if pk2.is_egg() {
                gen3::EGG.to_owned()
            } else {
                pk2.nickname().to_string()
            },
            level: pk2.species().map_or(pk2.level(), |species| {
                species.growth().level(pk2.experience())
            }),
            exp: pk2.experience(),
            gender: gender(pk2.gender()),
            shiny: pk2.is_shiny(),
            egg: pk2.is_egg(),
            unown: unown_letter(pk2.species(), pk2.dvs().unown_letter()),
            form: pk2.dvs().unown_letter(),
            ot: pk2.ot_name().to_string(),
            ot_name: pk2.ot_name().to_string(),
            ot_id: pk2.ot_id(),
            item: pk2.item().map_or(0, |item| item.index().into()),
            item_name: pk2.item().map(|item| item.to_string()),
            moves: pk2.move_numbers().map(u16::from),
            hp_type: move_type.name(),
            hp_power: power,
            details: Details::Gen2 {
                level_byte: pk2.level(),
                // The sixth repeats Special.
                dvs: pk2.dvs().stats().0[..5].to_vec(),
                stat_exp: pk2.stat_experience().0[..5].to_vec(),
                refusal,
            },
        }
    }

    pub fn of_pk3(place: Spot, pk3: &Pk3) -> Self {
        let HiddenPower { move_type, power } = pk3.hidden_power();
        Self {
            place,
            species: pk3.species().national(),
            species_name: pk3.species().name(),
            nickname: pk3.nickname().to_string(),
            name: gen3::known_name(pk3),
            level: pk3.level(),
            exp: pk3.experience(),
            gender: gender(pk3.gender()),
            shiny: pk3.is_shiny(),
            egg: pk3.is_egg(),
            unown: unown_letter(Some(pk3.species()), pk3.form()),
            form: pk3.form(),
            ot: pk3.ot_name().to_string(),
            ot_name: pk3.trainer_name().to_string(),
            ot_id: pk3.ot_id() as u16,
            item: pk3.item_index(),
            item_name: pk3.item().map(|item| item.name().to_owned()),
            moves: pk3.move_numbers(),
            hp_type: move_type.name(),
            hp_power: power,
            details: Details::Gen3 {
                secret_id: (pk3.ot_id() >> 16) as u16,
                pid: pk3.personality(),
                ivs: pk3.ivs().0,
                evs: pk3.evs().0,
                nature: pk3.nature().name(),
                ability: pk3.ability().name(),
                language: pk3.language().map(Language::code),
            },
        }
    }
}

fn unown_letter(species: Option<Species>, form: u8) -> Option<char> {
    let letter = ('A'..='Z').chain(['!', '?']).nth(form.into());
    letter.filter(|_| species == Some(Species::Unown))
}

pub(crate) fn gender(gender: Gender) -> &'static str {
    match gender {
        Gender::Male => "M",
        Gender::Female => "F",
        Gender::Genderless => "-",
    }
}

fn trainer_gender(is_girl: bool) -> &'static str {
    gender(if is_girl {
        Gender::Female
    } else {
        Gender::Male
    })
}
