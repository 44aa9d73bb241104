//! A page of icons beside the card, with a pointer over one.

use alloc::vec::Vec;

use assets::{Picture, picture};

use crate::{
    screens::summary::BESIDE_CARD,
    ui::{Art, Colour, Motion, Rect, SpriteId, Ui},
};

const CARRIED_LIFT: i32 = 10;
/// As few cells as this are large enough for names.
const FEW: usize = 6;

/// What one cell shows.
pub struct Tile<'a> {
    pub face: Colour,
    pub icon: Option<Art>,
    pub sign: Option<&'static Picture>,
    /// Under the icon in a large cell, and in its place in a small one.
    pub label: Option<(Colour, &'a str)>,
}

struct Cell {
    area: Rect,
    sign: SpriteId,
    icon: SpriteId,
    /// The face and the edge that were drawn. A face with a label on it counts as clear.
    drawn: Option<(Colour, Colour)>,
}

pub struct Grid {
    cells: Vec<Cell>,
    pointer: SpriteId,
    carried: SpriteId,
    /// The card's sprites come after this many.
    pub sprites: usize,
}

impl Grid {
    /// Takes the place of every sprite.
    pub fn new(ui: &mut Ui, count: usize) -> Self {
        ui.window(BESIDE_CARD);
        ui.clear_sprites();
        let [pointer, carried] = [(); 2].map(|()| ui.sprite(&picture::POINTER, 0, 0));
        let (columns, width, height, lift) = if count <= FEW {
            (2, 75, 41, 1)
        } else {
            (6, 25, 25, 4)
        };
        let corners = (0..).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let cells = corners.take(count).map(|(column, row)| {
            let (x, y) = (
                BESIDE_CARD.x + 4 + column * width,
                BESIDE_CARD.y + 3 + row * height,
            );
            let area = Rect::new(x, y, width, height);
            let (x, y) = (area.centre() - 16, y - lift);
            let [sign, icon] =
                [15, 0].map(|offset| ui.sprite(&picture::POINTER, x + offset, y + offset));
            Cell {
                area,
                sign,
                icon,
                drawn: None,
            }
        });
        Self {
            cells: cells.collect(),
            pointer,
            carried,
            sprites: ui.sprite_count(),
        }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn has_names(&self) -> bool {
        self.count() <= FEW
    }

    /// Moves `cursor` by the D-pad, and says whether it moved.
    pub fn walk(&self, ui: &mut Ui, cursor: &mut usize) -> bool {
        ui.step_in_grid(cursor, self.count(), if self.has_names() { 2 } else { 6 })
    }

    pub fn set(&mut self, ui: &mut Ui, index: usize, tile: &Tile, selected: bool) {
        let label_y = if self.has_names() { 28 } else { 7 };
        let cell = &mut self.cells[index];
        let (face, edge) = if selected {
            (Colour::Sky, Colour::Navy)
        } else {
            (tile.face, Colour::Paper)
        };
        if cell.drawn != Some((face, edge)) {
            ui.fill(cell.area.inset(1, 1), face);
        }
        if cell.drawn.map_or(selected, |(_, drawn)| drawn != edge) {
            ui.outline(cell.area, edge);
        }
        cell.drawn = Some((face, edge));
        if let Some((ink, label)) = tile.label {
            ui.text_centred(cell.area.centre() + 1, cell.area.y + label_y, ink, label);
            cell.drawn = Some((Colour::Clear, edge));
        }
        show(ui, cell.sign, tile.sign.map(Art::from));
        show(ui, cell.icon, tile.icon);
    }

    /// Sets the pointer, and whatever it carries, hopping over a cell.
    pub fn point_at(&self, ui: &mut Ui, index: usize, carried: Option<Art>) {
        let icon = ui.sprite_mut(self.cells[index].icon);
        let (x, y) = (icon.x, icon.y - carried.map_or(0, |_| CARRIED_LIFT));
        show(ui, self.carried, carried);
        for (id, x, y) in [(self.pointer, x + 8, y - 9), (self.carried, x, y)] {
            ui.move_sprite(id, x, y);
            ui.sprite_mut(id).motion = Motion::Hop(2);
        }
    }
}

/// A hidden sprite takes the pointer's picture, so that its own can leave video memory.
fn show(ui: &mut Ui, id: SpriteId, art: Option<Art>) {
    if art.is_some() || ui.is_visible(id) {
        let sprite = ui.sprite_mut(id);
        (sprite.visible, sprite.art) = (art.is_some(), art.unwrap_or((&picture::POINTER).into()));
    }
}
