//! Draws every species' figure and icon from text recipes. docs/art.md describes the language.

mod album;
mod colour;
mod compose;
mod custom;
mod drawing;
mod eyes;
mod geometry;
mod library;
mod palette;
mod primitive;
mod recipe;
mod render;
mod shape;
mod sheet;
mod source;
mod tables;
#[cfg(test)]
mod tests;

pub use album::repaint;
pub use custom::{File, read_folder};
pub use sheet::Sheet;

use anyhow::{Context, Result, bail, ensure};
use library::Library;
use pack::View;
use palette::Sprite;
use recipe::Recipe;
use std::path::Path;

const FIGURE_SIDE: usize = 64;
const ICON_SIDE: usize = 32;

/// The art of one species or form. Each pair is normal, then shiny.
pub struct Entry {
    pub key: String,
    pub name: String,
    figure: [Sprite; 2],
    back: Option<[Sprite; 2]>,
    icon: [Sprite; 2],
}

pub struct Gallery {
    pub entries: Vec<Entry>,
    icon_palettes: Vec<Vec<colour::Rgb>>,
}

/// The key of every picture, in the order in which a pack holds them.
fn keys() -> Vec<String> {
    let species = (1..=386).map(|number| number.to_string());
    let letters = ('b'..='z').map(|letter| format!("201-{letter}"));
    let rest = [
        "201-exclamation",
        "201-question",
        "351-sunny",
        "351-rainy",
        "351-snowy",
        "egg",
        "substitute",
    ];
    species
        .chain(letters)
        .chain(rest.map(String::from))
        .collect()
}

impl Gallery {
    /// Draws the recipes in `species`, then puts the PNGs under `custom` in their places.
    pub fn draw(species: &Path, custom: Option<&Path>) -> Result<Self> {
        let keys = keys();
        let recipes = read_recipes(species, &keys)?;
        let (mut figures, mut icons): (Vec<_>, Vec<_>) = recipes.iter().map(Recipe::draw).unzip();
        let files = custom.map(read_folder).transpose()?.unwrap_or_default();
        for (view, drawn) in [(View::Front, &mut figures), (View::Icon, &mut icons)] {
            for (slot, picture) in custom::pictures(&files, view, &keys)? {
                drawn[slot] = picture;
            }
        }
        let backs = custom::pictures(&files, View::Back, &keys)?;
        let (icon_palettes, icons) = palette::index_icons(&icons);
        let entries = (recipes.into_iter().zip(figures).zip(icons).enumerate())
            .map(|(slot, ((Recipe { key, name, .. }, figure), icon))| Entry {
                key,
                name,
                figure: palette::index_figure(&figure),
                back: backs.get(&slot).map(palette::index_figure),
                icon,
            })
            .collect();
        Ok(Self {
            entries,
            icon_palettes,
        })
    }
}

fn read_recipes(species: &Path, keys: &[String]) -> Result<Vec<Recipe>> {
    let library = Library::read(species)?;
    let folder = species.join("recipes");
    let mut slots: Vec<Option<Recipe>> = keys.iter().map(|_| None).collect();
    for block in source::read_blocks(&folder)? {
        let recipe = Recipe::new(&library, &block)?;
        let (place, key) = (&block.place, &recipe.key);
        let Some(slot) = keys.iter().position(|known| known == key) else {
            bail!("{place}: `{key}` is not a National number or a known form");
        };
        ensure!(
            slots[slot].is_none(),
            "{place}: `{key}` already has a recipe"
        );
        slots[slot] = Some(recipe);
    }
    let filled = |(slot, key): (Option<Recipe>, _)| {
        slot.with_context(|| format!("{} has no recipe for `{key}`", folder.display()))
    };
    slots.into_iter().zip(keys).map(filled).collect()
}
