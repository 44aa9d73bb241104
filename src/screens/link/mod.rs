//! What else the link port is for: a friend, a trade, and the self-test.

mod duel;

use assets::backdrop;

use super::{arcade, self_test, trade};
use crate::{
    storage::Storage,
    ui::{Colour, List, Rect, Song, Ui},
};

type Run = fn(&mut Ui, &mut Storage);

/// Trade is not first, so that pressing only A never reaches it.
const ROWS: [(&str, &str, Run); 4] = [
    (
        "Self-test",
        "Check the save chip and the link cable. A photo of it makes a good bug report.",
        self_test::run,
    ),
    (
        "Link battle",
        "Fight a friend's team, Single or Double. Each of you needs Frontier Link.",
        duel::run,
    ),
    (
        "Arcade together",
        "You and a friend take on the Arcade, with two Pokémon each. Both get the Battle Points.",
        arcade::together,
    ),
    (
        "Trade",
        "Really trade with a Game Boy game, or send a Pokémon home. This changes the old game.",
        trade::run,
    ),
];

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut list = List::new(ROWS.len());
    loop {
        ui.music(Song::Title);
        ui.enter("link", &backdrop::LINK);
        let open_trade = storage.progress.trade.as_ref();
        ui.title("Link", open_trade.map_or("", |_| "A trade is unsettled"));
        ui.hints(&[("↑↓", "Move"), ("A", "Open"), ("B", "Back")]);
        let rows = ui.window(Rect::new(50, 26, 140, 76)).inset(-2, 0);
        let chosen = list.choose(ui, |ui, list| {
            list.draw(ui, rows, 17, |ui, row, line| {
                ui.text(line.x, line.y, Colour::Ink, ROWS[row].0);
            });
            let (label, about, _) = ROWS[list.cursor];
            agb::println!("cursor {label}");
            let inside = ui.panel(Rect::new(2, 113, 236, 34));
            ui.paragraph(inside, Colour::White, about);
        });
        let Some(row) = chosen else { return };
        (ROWS[row].2)(ui, storage);
    }
}
