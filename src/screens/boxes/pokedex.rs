//! The Pokédex: which species and Unown letters the boxes hold.

use alloc::{format, string::String, vec::Vec};

use assets::backdrop;
use collection::{Census, Kind};
use dex::Species;
use sprites::Look;

use super::grid::{Grid, Tile};
use crate::{
    screens::summary::{self, CARD},
    ui::{self, Button, Colour, Ui},
};

const PAGE: usize = 30;
/// The last page, after those of the species.
const UNOWN_PAGE: usize = Species::ALL.len().div_ceil(PAGE);
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!?";

/// Where its cursor is.
#[derive(Default)]
pub struct Pokedex {
    page: usize,
    cursor: usize,
}

impl Pokedex {
    pub fn enter(ui: &mut Ui) {
        ui.enter("pokedex", &backdrop::BOXES);
        ui.hints(&[("←↑↓→", "Move"), ("A", "Show them"), ("B", "Back")]);
    }

    /// A kind of which the boxes hold at least one. `None` if the player went back.
    #[inline(never)]
    pub fn choose(&mut self, ui: &mut Ui, census: &Census) -> Option<Kind> {
        let mut kinds = self.kinds();
        let mut grid = Grid::new(ui, kinds.len());
        self.draw_page(ui, &mut grid, census, &kinds);
        loop {
            ui.frame();
            let before = self.cursor;
            if ui.backed() {
                return None;
            } else if ui.confirmed() {
                let kind = kinds[self.cursor];
                if census.holding(kind).count > 0 {
                    return Some(kind);
                }
                ui.refuse(&format!("The boxes hold no {}.", name(kind)));
            } else if ui.step(&mut self.page, UNOWN_PAGE + 1, Button::L, Button::R) {
                kinds = self.kinds();
                self.cursor = self.cursor.min(kinds.len() - 1);
                if kinds.len() != grid.count() {
                    grid = Grid::new(ui, kinds.len());
                }
                self.draw_page(ui, &mut grid, census, &kinds);
            } else if grid.walk(ui, &mut self.cursor) {
                self.draw_tile(ui, &mut grid, census, kinds[before], before);
                self.draw_tile(ui, &mut grid, census, kinds[self.cursor], self.cursor);
                self.draw_card(ui, &grid, census, kinds[self.cursor]);
            }
        }
    }

    fn kinds(&self) -> Vec<Kind> {
        match Species::ALL.chunks(PAGE).nth(self.page) {
            Some(species) => species.iter().copied().map(Kind::Species).collect(),
            None => (0..Kind::UNOWN_LETTERS).map(Kind::Unown).collect(),
        }
    }

    fn draw_page(&self, ui: &mut Ui, grid: &mut Grid, census: &Census, kinds: &[Kind]) {
        let first = self.page * PAGE;
        let (title, note) = match self.page {
            UNOWN_PAGE => (
                format!(
                    "Pokédex: {} of {} letters",
                    census.unown_letters(),
                    kinds.len()
                ),
                "Unown".into(),
            ),
            _ => (
                format!("Pokédex: {} of {}", census.species(), Species::ALL.len()),
                format!("{}–{}", first + 1, first + kinds.len()),
            ),
        };
        ui.title(&title, &format!("L◀ {note} ▶R"));
        for (cell, &kind) in kinds.iter().enumerate() {
            self.draw_tile(ui, grid, census, kind, cell);
        }
        self.draw_card(ui, grid, census, kinds[self.cursor]);
    }

    fn draw_tile(&self, ui: &mut Ui, grid: &mut Grid, census: &Census, kind: Kind, cell: usize) {
        let held = census.holding(kind).count > 0;
        let label = (!held).then(|| match kind {
            Kind::Species(species) => format!("{}", species.national()),
            Kind::Unown(letter) => LETTERS[letter.into()..][..1].into(),
        });
        let tile = Tile {
            face: Colour::Shade,
            icon: held.then(|| ui::icon(look(kind))),
            sign: None,
            label: label.as_deref().map(|label| (Colour::Muted, label)),
        };
        grid.set(ui, cell, &tile, cell == self.cursor);
    }

    fn draw_card(&self, ui: &mut Ui, grid: &Grid, census: &Census, kind: Kind) {
        let (holding, species) = (census.holding(kind), species(kind));
        ui.truncate_sprites(grid.sprites);
        grid.point_at(ui, self.cursor, None);
        let figure = summary::portrait(ui, CARD, look(kind), &name(kind));
        ui.sprite_mut(figure).translucent = holding.count == 0;
        ui.text_centred(
            CARD.centre(),
            CARD.y + 77,
            Colour::Gold,
            &format!("No. {:03}", species.national()),
        );
        summary::types(ui, CARD, species);
        if holding.shiny > 0 {
            ui.text_centred(
                CARD.centre(),
                CARD.y + 100,
                Colour::Gold,
                &format!("★ {} shiny", holding.shiny),
            );
        }
        match holding.count {
            0 => summary::footnote(ui, Colour::Pink, "None yet"),
            count => summary::footnote(ui, Colour::Sky, &format!("You have {count}")),
        }
    }
}

fn species(kind: Kind) -> Species {
    match kind {
        Kind::Species(species) => species,
        Kind::Unown(_) => Species::Unown,
    }
}

fn look(kind: Kind) -> Look {
    match kind {
        Kind::Species(species) => Look::new(species, 0, false),
        Kind::Unown(letter) => Look::new(Species::Unown, letter, false),
    }
}

fn name(kind: Kind) -> String {
    match kind {
        Kind::Species(species) => species.name().into(),
        Kind::Unown(letter) => format!("Unown {}", &LETTERS[letter.into()..][..1]),
    }
}
