//! Flash carts and loaders: the wrong save type, a short save file, and a machine that was not reset.

use harness::{Cartridge, Chip, Gba, Keys, multiboot_image};

use crate::{
    flash::{change_an_option, options_changed},
    saves::{boxes_of, finish_saving, stocked},
};

const WAITCNT: u32 = 0x0400_0204;

#[test]
fn the_game_code_asks_an_everdrive_for_large_flash() {
    assert_eq!(&Cartridge::shipped().rom[0xAC..0xB0], b"4FLX");
}

#[test]
fn a_start_with_the_save_type_on_sram_changes_no_byte() {
    for save in [stocked(6), vec![0xFF; 0x20000]] {
        let cartridge = Cartridge::shipped().with_chip(Chip::Sram).with_save(&save);
        let mut gba = Gba::with_cartridge(cartridge);
        gba.hide_debug_port();
        gba.run(120);
        assert!(gba.flash_writes() > 0 && gba.log().is_empty());
        assert!(save.starts_with(&gba.flash()));
    }
}

#[test]
fn a_chip_whose_low_bits_settle_late_takes_a_save() {
    let cartridge = Cartridge::shipped().with_chip(Chip::SettlingFlash);
    let mut gba = Gba::with_cartridge(cartridge.with_save(&stocked(30)));
    change_an_option(&mut gba);
    finish_saving(&mut gba);
    assert!(options_changed(&gba.flash()));
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&stocked(30)));
}

#[test]
fn the_swap_waits_five_seconds_after_the_last_write() {
    let mut gba = Gba::boot_with_save(&stocked(3));
    change_an_option(&mut gba);
    gba.open("Game Pak");
    gba.run(20);
    gba.press(Keys::DOWN);
    gba.press_until_screen(Keys::A, "multiboot");
    let last = |text| gba.log().iter().rfind(|line| line.text == text).unwrap();
    let frames = last("screen multiboot").frame - last("save ends").frame;
    assert!(frames >= 300, "only {frames} frames");
}

#[test]
fn both_editions_start_whatever_a_loader_leaves() {
    const MASKED: u32 = 0xC0;
    let [system, supervisor, interrupt, user] = [0x1F, 0x13, 0x12, 0x10];
    let editions: [fn() -> Gba; 2] = [Gba::boot, || Gba::with_multiboot(&multiboot_image(), None)];
    for edition in editions {
        let outcome = |cpsr: Option<u32>| {
            let mut gba = edition();
            if let Some(cpsr) = cpsr {
                gba.fill_ram_with_junk(4);
                gba.start_unprepared(cpsr);
            }
            gba.run(90);
            gba.press(Keys::A);
            gba.run(40);
            assert!(gba.record_audio(|gba| gba.run(20)).peak() > 1000);
            // Sprites move, and may be a frame apart.
            let title_bar = gba.screenshot().cropped(0, 0, 240, 16);
            (gba.screen().to_owned(), title_bar, gba.read_u16(WAITCNT))
        };
        let expected = outcome(None);
        for mode in [system, supervisor, interrupt, user] {
            let found = outcome(Some(mode | MASKED));
            assert_eq!(
                (&found.0, found.2),
                (&expected.0, expected.2),
                "mode {mode:X}"
            );
            assert!(found.1 == expected.1, "mode {mode:X}");
        }
    }
}

#[test]
fn the_rom_is_read_slowly_where_it_must_be_or_while_select_is_held() {
    let waits = |prepare: fn(&mut Gba)| {
        let mut gba = Gba::boot();
        prepare(&mut gba);
        gba.wait_for_text("Press A");
        gba.read_u16(WAITCNT)
    };
    assert_eq!(waits(|_| {}), 0x4317);
    assert_eq!(waits(Gba::slow_rom_down), 0x4303);
    assert_eq!(waits(|gba| gba.hold(Keys::SELECT)), 0x4303);
}
