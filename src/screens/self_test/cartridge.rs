//! The upper half: the cartridge, its chip, the chip's speed and the two save slots.

use alloc::{
    format,
    string::{String, ToString},
    vec,
};

use save::{
    game_pak::Inserted,
    gen3::{Contents, Flash, SlotState, Store, Unknown},
};

use crate::{
    device::{
        clock,
        flash::{Chip, Unusable},
    },
    storage::Vault,
    ui::{Colour, Rect, Ui},
};

const WINDOW: Rect = Rect::new(0, 16, 240, 72);
const ROW: i32 = 11;
const VALUE_X: i32 = 66;

/// Whether all is well, and in what way.
type Verdict = (bool, String);

pub struct Findings {
    inserted: Inserted,
    /// The frames that a timed save took, or `None` if it failed.
    timed_save: Option<Option<u32>>,
}

impl Findings {
    pub fn new(inserted: Inserted) -> Self {
        Self {
            inserted,
            timed_save: None,
        }
    }

    pub fn time_a_save(&mut self, ui: &mut Ui, vault: &mut Vault) {
        let question = "This saves once with nothing changed, to see whether the chip takes a write, and how fast.";
        if ui.confirm(question, "Cancel", "Save") {
            let start = vault.save(ui, |store| store.touch().map(|()| clock::vblanks()));
            self.timed_save = Some(start.map(|start| ui.time().wrapping_sub(start)));
        }
    }

    pub fn draw(&self, ui: &mut Ui, vault: Option<&Vault>) {
        let inside = ui.window(WINDOW).inset(0, -1);
        let known = vault.is_some();
        let mut rows = (0..).map(|index| inside.row(index, ROW));
        let mut row = |ui: &mut Ui, label, verdict| {
            if let Some(area) = rows.next() {
                draw_row(ui, area, label, verdict);
            }
        };
        row(ui, "Cartridge", (known, self.inserted.to_string()));
        let store = match vault.map(Vault::store) {
            Some(Ok(store)) => store,
            unusable => {
                let (found, advice) = no_chip(unusable.and_then(Result::err));
                row(ui, "Chip", (false, found));
                ui.paragraph(inside.below(2 * ROW + 4), Colour::Muted, advice);
                return;
            }
        };
        let chip = store.flash();
        row(
            ui,
            "Chip",
            (
                true,
                format!("{} {:04X}, 128 KiB flash", chip.name(), chip.id()),
            ),
        );
        let speed = self.speed(ui, chip);
        row(ui, "Speed", speed);
        row(ui, "Save", contents(store));
        row(ui, "Slot 1", slot(store, 0));
        row(ui, "Slot 2", slot(store, 1));
    }

    fn speed(&self, ui: &mut Ui, chip: &Chip) -> Verdict {
        let save = match self.timed_save {
            None => "not timed".into(),
            Some(None) => "failed".into(),
            Some(Some(frames)) => format!("{}.{} s", frames / 60, frames % 60 / 6),
        };
        let text = format!("Read {} KiB/s, save {save}", read_speed(ui, chip));
        (self.timed_save != Some(None), text)
    }
}

/// In KiB a second, by the scanlines that pass while 2 KiB are read.
fn read_speed(ui: &mut Ui, chip: &Chip) -> u32 {
    const KIB: u32 = 2;
    let mut bytes = vec![0; KIB as usize * 1024];
    KIB * 1_000_000 / ui.microseconds(|| chip.read(0, 0, &mut bytes)).max(1)
}

fn no_chip(unusable: Option<Unusable>) -> (String, &'static str) {
    let found = match unusable {
        None => {
            let advice = "Only a Pokémon game's chip is asked, since asking could harm another's save. Put one in, then open Self-test again.";
            return ("Not asked".into(), advice);
        }
        Some(Unusable::Missing) => "No flash chip answers".into(),
        Some(Unusable::Small(id)) => format!("{id:04X}, only 64 KiB"),
        Some(Unusable::Unknown(id)) => format!("{id:04X}, of an unknown kind"),
    };
    (
        found,
        "On a flash cart or in an emulator, set the save type to Flash 128 KiB (1 Mbit). A Game Pak may be dirty, or a reproduction.",
    )
}

fn contents(store: &Store<Chip>) -> Verdict {
    let text = match store.contents() {
        Contents::Save(game) if store.writable().is_ok() => {
            format!("{}, {} free", game.name(), store.free_places())
        }
        Contents::Save(game) => format!("{}, read-only", game.name()),
        Contents::Blank => "None yet".into(),
        Contents::Unknown(Unknown::Damaged) => "Damaged".into(),
        Contents::Unknown(Unknown::Hack) => "A ROM hack's".into(),
        Contents::Unknown(Unknown::Foreign) => "Not a Pokémon save".into(),
    };
    (store.writable().is_ok(), text)
}

fn slot(store: &Store<Chip>, index: usize) -> Verdict {
    let role = if store.live_slot() == Some(index) {
        "in use"
    } else {
        "spare"
    };
    match store.slots()[index] {
        SlotState::Empty => (true, "Empty".into()),
        SlotState::Damaged => (false, "Damaged".into()),
        SlotState::Complete { counter } => (true, format!("Whole, save {counter}, {role}")),
    }
}

fn draw_row(ui: &mut Ui, row: Rect, label: &str, (good, value): Verdict) {
    let (mark, colour) = if good {
        ("✓", Colour::Green)
    } else {
        ("✗", Colour::Red)
    };
    ui.text(row.x, row.y, Colour::Muted, label);
    ui.mark(VALUE_X - 10, row.y, colour, mark);
    ui.text(VALUE_X, row.y, Colour::Ink, &value);
}
