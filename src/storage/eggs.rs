//! The warning before a shiny egg goes into a retail game.

use alloc::format;

use pokemon::Pk3;

use crate::ui::Ui;

/// True if none of `newcomers` is a shiny egg, or if the player would send it all the same.
pub fn accepts_plain_hatchlings(ui: &mut Ui, newcomers: &[Pk3]) -> bool {
    let which = match newcomers
        .iter()
        .filter(|it| it.is_egg() && it.is_shiny())
        .count()
    {
        0 => return true,
        1 => "1 Egg here is".into(),
        count => format!("{count} Eggs here are"),
    };
    let warning = format!(
        "{which} shiny. An Egg that hatches in a real game takes that player's IDs, and comes out plain. \
         Hatched first in Frontier Link's own Boxes, it stays shiny."
    );
    ui.confirm(&warning, "Go back", "Send it as an Egg")
}
