//! The ROM: devices, a UI kit and the screens. The rules live in the crates under `crates/`.

#![no_std]

extern crate alloc;

mod device;
mod panic;
mod screens;
mod storage;
mod ui;

use alloc::boxed::Box;

/// Whether this is the multiboot edition, which runs from RAM with someone else's cartridge in the slot.
const MULTIBOOT: bool = cfg!(feature = "multiboot");

/// Runs the cartridge edition.
pub fn cartridge(gba: agb::Gba) -> ! {
    let mut ui = start(gba);
    let mut storage = storage::Storage::open(&mut ui);
    screens::options::apply(&mut ui, &storage.progress.options);
    screens::title::run(&mut ui);
    storage.greet(&mut ui);
    loop {
        screens::menu::run(&mut ui, &mut storage);
        screens::title::run(&mut ui);
    }
}

/// Runs the multiboot edition.
pub fn multiboot(gba: agb::Gba) -> ! {
    let parcel = device::multiboot::take_parcel();
    screens::game_pak::home::run(&mut start(gba), &parcel)
}

fn start(gba: agb::Gba) -> ui::Ui {
    let gba = Box::leak(Box::new(gba));
    ui::Ui::new(&mut gba.mixer)
}
