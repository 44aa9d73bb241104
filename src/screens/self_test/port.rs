//! The lower half: a live view of the link.

use alloc::format;

use cable::{Copies, Stage, Status};

use crate::{
    device::serial::game_boy,
    screens::migrate::advice,
    ui::{Colour, Rect, Ui},
};

const PANEL: Rect = Rect::new(0, 88, 240, 60);
const INSIDE: Rect = Rect::new(6, 91, 228, 55);
const ROW: i32 = 11;
const VALUE_X: i32 = 56;
const BYTE_WIDTH: i32 = 22;

pub struct View {
    shown: Option<Status>,
    copies: Copies,
}

impl View {
    pub fn new(ui: &mut Ui) -> Self {
        ui.panel(PANEL);
        for (line, label) in ["Link", "Received", "Sent", "Errors", "Problem"]
            .into_iter()
            .enumerate()
        {
            ui.text(INSIDE.x, INSIDE.row(line, ROW).y, Colour::Sky, label);
        }
        Self {
            shown: None,
            copies: Copies::default(),
        }
    }

    pub fn update(&mut self, ui: &mut Ui) {
        let (status, party) = game_boy::with_receiver(|link| (link.status(), link.take_party()));
        if let Some(party) = party {
            self.copies.add(party);
        }
        if self.shown.replace(status) == Some(status) {
            return;
        }
        ui.fill(
            Rect {
                x: VALUE_X,
                w: INSIDE.right() + 2 - VALUE_X,
                ..INSIDE
            },
            Colour::Navy,
        );
        let y = |line| INSIDE.row(line, ROW).y;
        let count = format!("{} bytes", status.transfers);
        ui.text(VALUE_X, y(0), Colour::White, stage(status.stage));
        ui.text_right(INSIDE.right(), y(0), Colour::Grey, &count);
        for (transfer, x) in status
            .recent
            .iter()
            .zip((VALUE_X..).step_by(BYTE_WIDTH as usize))
        {
            for (line, byte) in [(1, transfer.received), (2, transfer.sent)] {
                ui.text(x, y(line), Colour::White, &format!("{byte:02X}"));
            }
        }
        let errors = format!("{} missed, {} rejected", status.misses, status.rejected);
        ui.text(VALUE_X, y(3), Colour::White, &errors);
        let parties = format!("Parties: {}", status.parties);
        ui.text_right(INSIDE.right(), y(3), Colour::Grey, &parties);
        let (colour, finding) = match (status.problem, self.copies.differing_bytes()) {
            (Some(problem), _) => (
                Colour::Gold,
                advice::for_problem(problem).heading.replace('\n', " "),
            ),
            (None, None) if self.copies.latest().is_none() => (Colour::White, "None".into()),
            (None, None) => (Colour::White, "None. Send again to compare.".into()),
            (None, Some(0)) => (Colour::White, "None. Bytes that differ: 0".into()),
            (None, Some(count)) => (Colour::Gold, format!("Bytes that differ: {count}")),
        };
        ui.text(VALUE_X, y(4), colour, &finding);
    }
}

fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Searching => "Searching",
        Stage::Desk => "At the desk",
        Stage::Room => "In the room",
        Stage::Console => "At the console",
        Stage::Receiving => "Receiving",
        Stage::Menu => "In the trade menu",
    }
}
