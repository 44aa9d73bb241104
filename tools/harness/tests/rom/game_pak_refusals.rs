//! Cartridges that must be refused by name, with nothing changed.

use harness::{Cartridge, Chip, Gba, Keys, made_up_emerald_save, shared_save};

use crate::{
    game_pak::{
        accept_the_save, agree, assert_only_the_header_was_read, carrying_three, emerald, swap,
    },
    migration::in_boxes,
    saves::{boxes_of, sample_pokemon, stocked},
};

fn patterned() -> Vec<u8> {
    (0..0x20000u32).map(|at| (at * 7 / 3 + 5) as u8).collect()
}

#[track_caller]
fn assert_refused(gba: &mut Gba, cause: &str) {
    let before = gba.flash();
    gba.forget_text();
    gba.press(Keys::A);
    gba.wait_for_text("Nothing was changed");
    gba.run(10);
    assert!(gba.shows(cause), "{cause}: {:?}", gba.texts());
    assert!(gba.flash() == before, "{cause}: the save changed");
    assert_only_the_header_was_read(gba);
}

#[test]
fn without_a_pokemon_header_the_chip_gets_no_command() {
    let mut gba = carrying_three();
    let ours = gba.swap_cartridge(None);
    let other = |header| {
        Some(
            Cartridge::retail(header)
                .with_chip(Chip::Sram)
                .with_save(&patterned()),
        )
    };
    let mut dirty = emerald();
    dirty.rom[0xA3] ^= 4;
    let writes = gba.flash_writes();
    for (cartridge, cause) in [
        (None, "The slot is empty"),
        (ours, "Still Frontier Link"),
        (other(b"KART RACER\0\0ZKRE"), "This is KART RACER (ZKRE)"),
        (other(b"WWWWWWWWWWWWWWWW"), "Another game"),
        (Some(dirty), "Unreadable cartridge"),
    ] {
        gba.swap_cartridge(cartridge);
        assert_refused(&mut gba, cause);
        assert_eq!(gba.flash_writes(), writes, "{cause}");
    }
}

#[test]
fn wrong_chips_and_wrong_saves_are_named() {
    let mut gba = carrying_three();
    let mut damaged = made_up_emerald_save();
    damaged
        .iter_mut()
        .step_by(0x1000)
        .for_each(|byte| *byte ^= 1);
    let ruby = Cartridge::retail(b"POKEMON RUBYAXVE").with_save(&made_up_emerald_save());
    let cases = [
        (emerald().with_chip(Chip::Flash64K), "only 64 KiB"),
        (emerald().with_chip(Chip::UnknownFlash), "An unknown chip"),
        (emerald().with_chip(Chip::Missing), "No flash chip"),
        (
            emerald().with_chip(Chip::Sram).with_save(&patterned()),
            "may be a reproduction",
        ),
        (emerald().with_save(&[]), "No save yet"),
        (emerald().with_save(&patterned()), "No save yet"),
        (
            emerald().with_save(&damaged),
            "Both copies of this save are damaged",
        ),
        (
            emerald().with_save(&stocked(1)),
            "a save from Frontier Link",
        ),
        (ruby, "This Ruby holds a save from Emerald"),
    ];
    for (cartridge, cause) in cases {
        swap(&mut gba, cartridge);
        assert_refused(&mut gba, cause);
    }
}

#[shared_saves::test]
fn a_rom_hacks_save_is_named() {
    let save = shared_save("wrong-gen3-hack-quetzal.sav").unwrap();
    let mut gba = carrying_three();
    swap(&mut gba, emerald().with_save(&save));
    assert_refused(&mut gba, "ROM hack");
}

#[test]
fn a_reproduction_that_takes_no_write_is_named() {
    let mut gba = carrying_three();
    swap(&mut gba, emerald().with_chip(Chip::ReadOnlyFlash));
    accept_the_save(&mut gba);
    agree(&mut gba, "Copy 3");
    gba.wait_for_text("does not take a write, like many a reproduction");
    gba.press_until_screen(Keys::A, "swap");
    assert!(gba.flash() == made_up_emerald_save());
}

#[shared_saves::test]
fn full_boxes_are_named() {
    let save = shared_save("gen3-ruby-en-boxes-full.sav").unwrap();
    let mut gba = carrying_three();
    swap(
        &mut gba,
        Cartridge::retail(b"POKEMON RUBYAXVE").with_save(&save),
    );
    accept_the_save(&mut gba);
    agree(&mut gba, "Copy 3");
    gba.wait_for_text("The boxes are full");
    assert!(gba.flash() == save);
}

#[test]
fn a_game_pak_changed_or_pulled_after_reading_is_not_written() {
    let other_game = Cartridge::retail(b"KART RACER\0\0ZKRE").with_chip(Chip::Sram);
    let same_game = emerald().with_save(&stocked(9));
    let mut gba = carrying_three();
    for intruder in [
        None,
        Some(other_game.with_save(&patterned())),
        Some(same_game),
    ] {
        swap(&mut gba, emerald());
        accept_the_save(&mut gba);
        let first = gba.swap_cartridge(intruder).unwrap();
        let before = gba.flash();
        agree(&mut gba, "Copy 3");
        gba.wait_for_text("changed or pulled out after it was read");
        gba.press_until_screen(Keys::A, "swap");
        assert!(gba.flash() == before && first.save == made_up_emerald_save());
    }
}

#[test]
fn a_game_pak_pulled_while_writing_keeps_its_save_and_can_be_put_back() {
    let mut gba = carrying_three();
    swap(&mut gba, emerald());
    accept_the_save(&mut gba);
    agree(&mut gba, "Copy 3");
    gba.run(90);
    let pulled = gba.swap_cartridge(None).unwrap();
    assert!(
        pulled.save != made_up_emerald_save(),
        "the write had not begun"
    );
    assert_eq!(boxes_of(&pulled.save), boxes_of(&made_up_emerald_save()));
    gba.wait_for_text("changed or pulled out");
    gba.swap_cartridge(Some(pulled));
    agree(&mut gba, "Try again");
    gba.wait_for_text("Saved and verified");
    assert_eq!(in_boxes(&mut gba), sample_pokemon(3));
}

#[test]
fn a_game_pak_pulled_while_being_read_is_not_taken_for_an_unsaved_one() {
    let mut gba = carrying_three();
    swap(&mut gba, emerald());
    gba.press(Keys::A);
    gba.swap_cartridge(None);
    gba.wait_for_text("Game Pak moved");
}
