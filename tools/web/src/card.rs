//! One Pokémon as the page shows it, before or after.

use anyhow::{Context, Result};
use dex::{Move, Species};
use pack::{Pack, View, number};
use serde::{Deserialize, Serialize};
use transfer::listing::{Details, Row};

#[derive(Serialize)]
pub struct Card {
    name: String,
    /// Its species, level, gender and shininess.
    title: String,
    facts: Vec<String>,
    /// A glitch has none.
    look: Option<Look>,
}

/// Which picture of a pack.
#[derive(Deserialize, Serialize)]
pub struct Look {
    number: u16,
    shiny: bool,
}

impl Card {
    pub fn of(row: &Row) -> Self {
        let letter = row.unown.map(|it| format!(" {it}")).unwrap_or_default();
        let gender = match row.gender {
            "M" => " ♂",
            "F" => " ♀",
            _ => "",
        };
        let shiny = if row.shiny { ", shiny" } else { "" };
        Self {
            name: row.name.clone(),
            title: format!(
                "{}{letter}{gender}, Lv\u{A0}{}{shiny}",
                row.species_name, row.level
            ),
            facts: facts(row),
            look: Look::of(row),
        }
    }
}

fn facts(row: &Row) -> Vec<String> {
    let moves = row.moves.into_iter().filter_map(Move::from_number);
    let spread = |values: &[u8]| Vec::from_iter(values.iter().map(u8::to_string)).join("/");
    let mut facts = vec![
        Vec::from_iter(moves.map(Move::name)).join(", "),
        format!("Holds {}", row.item_name.as_deref().unwrap_or("nothing")),
        format!("OT {}, ID {:05}", row.ot_name, row.ot_id),
        format!("Hidden Power {} {}", row.hp_type, row.hp_power),
    ];
    match &row.details {
        Details::Gen2 { dvs, .. } => facts.push(format!("DVs {}", spread(dvs))),
        Details::Gen3 {
            ivs,
            evs,
            nature,
            ability,
            ..
        } => facts.extend([
            format!("IVs {}", spread(ivs)),
            format!("EVs {}", spread(evs)),
            format!("{nature}, {ability}"),
        ]),
    }
    facts
}

impl Look {
    fn of(row: &Row) -> Option<Self> {
        // An old glitch may bear the number of a later species.
        Species::from_national(row.species).filter(|it| it.name() == row.species_name)?;
        Some(Self {
            number: match row.egg {
                true => number::EGG,
                false => number::of(row.species, row.form),
            },
            shiny: row.shiny && !row.egg,
        })
    }

    pub fn rgba(&self, pack: Pack) -> Result<Vec<u8>> {
        let picture = pack.picture(self.number, View::Front, self.shiny);
        Ok(picture.context("The ROM lacks a picture.")?.rgba())
    }
}
