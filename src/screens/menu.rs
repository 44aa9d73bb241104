//! The main menu: a grid of icons, and a few words on the one under the cursor.

use alloc::{format, vec::Vec};

use assets::{Picture, backdrop, picture};

use super::{arcade, boxes, dome, free_battle, game_pak, link, migrate, options, records, shop};
use crate::{
    storage::Storage,
    ui::{Colour, Motion, Rect, Song, SpriteId, Ui},
};

struct Entry {
    label: &'static str,
    icon: &'static Picture,
    about: &'static str,
    run: fn(&mut Ui, &mut Storage),
}

/// Migrate comes first, so that pressing only A leads through a migration.
static ENTRIES: &[Entry] = &[
    Entry {
        label: "Migrate",
        icon: &picture::ICON_MIGRATE,
        about: "Copy your party from Red, Blue, Yellow, Gold, Silver or Crystal over a link cable.",
        run: |ui, storage| {
            let language = &mut storage.progress.options.language;
            migrate::run(ui, &mut storage.vault, language);
            storage.welcome_arrivals();
        },
    },
    Entry {
        label: "Arcade",
        icon: &picture::ICON_ARCADE,
        about: "Seven battles in a row, each changed by a spin of the board.",
        run: arcade::run,
    },
    Entry {
        label: "Dome",
        icon: &picture::ICON_DOME,
        about: "A knock-out tournament of sixteen. Scout your rivals and pick two of three.",
        run: dome::run,
    },
    Entry {
        label: "Battle",
        icon: &picture::ICON_FREE_BATTLE,
        about: "A free battle against any trainer, for practice. Rental teams are ready to go.",
        run: free_battle::run,
    },
    Entry {
        label: "Boxes",
        icon: &picture::ICON_BOXES,
        about: "Find, arrange and hatch the Pokémon that you have migrated, and see your Pokédex.",
        run: boxes::run,
    },
    Entry {
        label: "Shop",
        icon: &picture::ICON_SHOP,
        about: "Spend Battle Points on items, moves, training and evolutions, all lent for battle only.",
        run: shop::run,
    },
    Entry {
        label: "Records",
        icon: &picture::ICON_RECORDS,
        about: "Your streaks, Prints, Symbols and Battle Points.",
        run: records::run,
    },
    Entry {
        label: "Game Pak",
        icon: &picture::ICON_GAME_PAK,
        about: "Send to a Game Pak: copy Pokémon into a real Generation 3 cartridge.",
        run: game_pak::run,
    },
    Entry {
        label: "Link",
        icon: &picture::ICON_SELF_TEST,
        about: "Play with a friend, trade with a Game Boy, or run the Self-test of chip and cable.",
        run: link::run,
    },
    Entry {
        label: "Options",
        icon: &picture::ICON_OPTIONS,
        about: "Text speed, animations, volume, and the language of your Game Boy game.",
        run: options::run,
    },
];

const COLUMNS: usize = 5;
const ABOUT: Rect = Rect::new(2, 114, 236, 33);

fn cell(index: usize) -> Rect {
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    Rect::new(1 + column * 48, 18 + row * 48, 47, 46)
}

/// Returns when B is pressed.
pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut cursor = 0;
    while choose(ui, storage, &mut cursor) {
        (ENTRIES[cursor].run)(ui, storage);
    }
}

fn choose(ui: &mut Ui, storage: &mut Storage, cursor: &mut usize) -> bool {
    let icons = draw(ui, storage, *cursor);
    ui.sprite_mut(icons[*cursor]).motion = Motion::Hop(1);
    loop {
        ui.frame();
        if storage.mind_failure(ui) {
            return choose(ui, storage, cursor);
        }
        let before = *cursor;
        if ui.backed() {
            return false;
        } else if ui.confirmed() {
            return true;
        } else if ui.step_in_grid(cursor, ENTRIES.len(), COLUMNS) {
            ui.sprite_mut(icons[before]).motion = Motion::Still;
            ui.sprite_mut(icons[*cursor]).motion = Motion::Hop(1);
            draw_cell(ui, before, false);
            draw_cell(ui, *cursor, true);
        }
    }
}

fn draw(ui: &mut Ui, storage: &Storage, cursor: usize) -> Vec<SpriteId> {
    ui.music(Song::Title);
    ui.player = storage.player().into();
    ui.enter("menu", &backdrop::MENU);
    let points = format!("{} BP", storage.progress.battle_points);
    let status = storage.status();
    ui.title(
        "Frontier Link",
        if status.is_empty() { &points } else { status },
    );
    ui.hints(&[("←↑↓→", "Move"), ("A", "Open"), ("B", "Title")]);
    let entries = ENTRIES.iter().enumerate();
    entries
        .map(|(index, entry)| {
            draw_cell(ui, index, index == cursor);
            ui.sprite(entry.icon, cell(index).centre() - 16, cell(index).y + 2)
        })
        .collect()
}

fn draw_cell(ui: &mut Ui, index: usize, selected: bool) {
    let (area, entry) = (cell(index), &ENTRIES[index]);
    let (face, edge, ink) = if selected {
        (Colour::Paper, Colour::Gold, Colour::Ink)
    } else {
        (Colour::Navy, Colour::Blue, Colour::White)
    };
    ui.rounded(area, face);
    ui.outline(area, edge);
    ui.text_centred(area.centre() + 1, area.y + 33, ink, entry.label);
    if selected {
        agb::println!("cursor {}", entry.label);
        let inside = ui.window(ABOUT);
        ui.paragraph(inside, Colour::Ink, entry.about);
    }
}
