//! The chance of each kind of panel, as a legend and as a chart.

use alloc::format;

use rules::arcade::{Impact, Odds};

use crate::ui::{Colour, Rect, Ui};

/// The colour of the panels with this impact.
const fn colour(impact: Impact) -> Colour {
    match impact {
        Impact::Opponent => Colour::Red,
        Impact::Player => Colour::Ink,
        Impact::All => Colour::Grey,
        Impact::Special => Colour::Gold,
    }
}

/// One line: the panels' colour, their name and their chance.
pub fn legend(ui: &mut Ui, line: Rect, impact: Impact, odds: Odds) {
    ui.rounded(Rect::new(line.x, line.y + 2, 7, 7), colour(impact));
    let rest = Rect::new(line.x + 10, line.y, line.w - 10, line.h);
    ui.field(rest, impact.name(), &format!("{}%", odds[impact]));
}

/// Four lines of legend, each with a bar in whatever width is left.
pub fn chart(ui: &mut Ui, area: Rect, odds: Odds) {
    const LEGEND_WIDTH: i32 = 84;
    const HIGHEST_PERCENT: i32 = 75;
    for (line, impact) in Impact::ALL.into_iter().enumerate() {
        let line = area.line(line);
        let w = LEGEND_WIDTH;
        legend(ui, Rect { w, ..line }, impact, odds);
        let track = Rect::new(line.x + w + 4, line.y + 2, line.w - w - 4, 7);
        let w = track.w * i32::from(odds[impact]) / HIGHEST_PERCENT;
        ui.fill(track, Colour::Shade);
        ui.fill(Rect { w, ..track }, colour(impact));
    }
}
