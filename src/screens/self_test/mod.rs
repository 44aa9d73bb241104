//! Everything that a bug report needs, on one screen.

mod cartridge;
mod port;

use assets::backdrop;
use save::game_pak::Inserted;

use self::cartridge::Findings;
use crate::{
    MULTIBOOT,
    device::{serial::game_boy, slot},
    storage::{Storage, Vault},
    ui::Ui,
};

/// The link's figures are redrawn this often, if they have changed.
const REFRESH_FRAMES: u32 = 20;

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    show(ui, Inserted::FrontierLink, Some(&mut storage.vault));
}

/// Tests whatever is in the slot now. Another game's chip is left alone.
pub fn run_on_slot(ui: &mut Ui) {
    ui.fade_out();
    let inserted = slot::inserted();
    let known = matches!(inserted, Inserted::Pokemon(_) | Inserted::FrontierLink);
    let mut vault = known.then(Vault::open);
    show(ui, inserted, vault.as_mut());
}

#[inline(never)]
fn show(ui: &mut Ui, inserted: Inserted, mut vault: Option<&mut Vault>) {
    ui.enter("self-test", &backdrop::LINK);
    let version = if MULTIBOOT {
        concat!("Multiboot v", env!("CARGO_PKG_VERSION"))
    } else {
        concat!("Cartridge v", env!("CARGO_PKG_VERSION"))
    };
    ui.title("Self-test", version);
    let mut findings = Findings::new(inserted);
    findings.draw(ui, vault.as_deref());
    // A Game Pak without a save is not ours to format.
    let may_save =
        |vault: &&mut Vault| vault.is_writable() && (!MULTIBOOT || vault.real_game().is_some());
    vault = vault.filter(may_save);
    let hints = [("A", "Time a save"), ("B", "Back")];
    ui.hints(&hints[usize::from(vault.is_none())..]);

    game_boy::listen();
    let mut view = port::View::new(ui);
    for frame in (0..REFRESH_FRAMES).cycle() {
        if frame == 0 {
            view.update(ui);
        }
        ui.frame();
        if ui.backed() {
            break;
        } else if let Some(vault) = &mut vault
            && ui.confirmed()
        {
            findings.time_a_save(ui, vault);
            findings.draw(ui, Some(vault));
        }
    }
    // A party sent as a test must not turn up in the next migration.
    game_boy::take_party();
    game_boy::rest();
}
