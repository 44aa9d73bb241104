//! The Self-test screen, in both editions.

use cable::stand_in::{Action, Fault, GameBoy};
use harness::{Cartridge, Chip, Gba, Keys, multiboot_image};
use save::gen3::SECTOR_SIZE;

use crate::{
    game_pak::{agree, emerald},
    migration::six,
    saves::{boxes_of, finish_saving, stocked, tap},
};

fn on_cartridge(cartridge: Cartridge) -> Gba {
    let mut gba = Gba::with_cartridge(cartridge);
    gba.open("Self-test");
    gba.wait_for_text("0 rejected");
    gba.run(20);
    gba
}

fn in_multiboot(slot: Option<Cartridge>) -> Gba {
    let mut gba = Gba::with_multiboot(&multiboot_image(), slot);
    gba.run(60);
    tap(&mut gba, &[Keys::DOWN, Keys::A]);
    gba.wait_for_text("0 rejected");
    gba.run(20);
    gba
}

#[track_caller]
fn assert_shows(gba: &Gba, texts: &[&str]) {
    for text in texts {
        assert!(gba.shows(text), "{text}: {:?}", gba.texts());
    }
}

#[test]
fn it_shows_the_version_the_chip_and_both_slots_and_writes_nothing() {
    // A cartridge would mend its own save at the start.
    let mut save = harness::made_up_emerald_save();
    save[20 * SECTOR_SIZE] ^= 1;
    let mut gba = on_cartridge(Cartridge::shipped().with_save(&save));
    let version = concat!("Cartridge v", env!("CARGO_PKG_VERSION"));
    assert_shows(
        &gba,
        &[
            version,
            "Sanyo 1362",
            "KiB/s",
            " free",
            "Slot 1 Whole, save 2, in use",
            "Slot 2 Damaged",
        ],
    );
    gba.press_times(Keys::A, 20);
    assert!(gba.flash() == save);
}

#[test]
fn a_timed_save_shows_its_true_length_and_changes_no_pokemon() {
    let cartridge = on_cartridge(Cartridge::shipped().with_save(&stocked(20)));
    for mut gba in [cartridge, in_multiboot(Some(emerald()))] {
        let before = gba.flash();
        gba.press(Keys::A);
        agree(&mut gba, "saves once");
        let seconds = finish_saving(&mut gba) as f32 / 60.0;
        gba.wait_for_text("KiB/s, save 3.");
        let shown = gba.texts().into_iter().find_map(|text| {
            let (_, time) = text.strip_suffix(" s")?.rsplit_once(' ')?;
            time.parse::<f32>().ok()
        });
        assert!(
            (shown.unwrap() - seconds).abs() < 0.2,
            "{shown:?} for {seconds}"
        );
        assert_eq!(boxes_of(&gba.flash()), boxes_of(&before));
    }
}

#[test]
fn it_names_a_bad_chip() {
    for (chip, finding) in [
        (Chip::Missing, "No flash chip answers"),
        (Chip::Flash64K, "1B32, only 64 KiB"),
        (Chip::UnknownFlash, "of an unknown kind"),
    ] {
        assert_shows(
            &on_cartridge(Cartridge::shipped().with_chip(chip)),
            &[finding, "Flash 128 KiB"],
        );
    }
    let mut gba = in_multiboot(Some(emerald().with_chip(Chip::ReadOnlyFlash)));
    gba.press(Keys::A);
    agree(&mut gba, "saves once");
    gba.press_until_text(Keys::A, "save failed");
}

#[test]
fn the_multiboot_edition_asks_only_a_pokemon_games_chip() {
    let version = concat!("Multiboot v", env!("CARGO_PKG_VERSION"));
    assert_shows(
        &in_multiboot(Some(emerald())),
        &[version, "Emerald (English)", "Sanyo"],
    );
    let unsaved = in_multiboot(Some(emerald().with_save(&[])));
    assert!(unsaved.shows("None yet") && !unsaved.shows("Time a save"));
    let other = Cartridge::retail(b"KART RACER\0\0ZKRE");
    for (slot, name) in [(None, "Cartridge None"), (Some(other), "KART RACER")] {
        let mut gba = in_multiboot(slot);
        assert_shows(&gba, &[name, "Not asked"]);
        assert_eq!(gba.flash_writes(), 0);
    }
}

#[test]
fn the_link_is_shown_live_and_its_party_is_not_kept() {
    let mut gba = on_cartridge(Cartridge::shipped());
    let game = gba.plug(GameBoy::visiting(&six()));
    for text in ["At the desk", "In the room", "Receiving", "Parties: 1"] {
        gba.wait_for_text(text);
    }
    assert_shows(&gba, &["75 75", "Send again to compare"]);
    for (flips, count) in [(0, "differ: 0"), (3, "differ: 3")] {
        game.borrow_mut().party_mut()[25..][..flips]
            .iter_mut()
            .for_each(|byte| *byte ^= 1);
        game.borrow_mut().play(&Action::SEND_AGAIN);
        gba.wait_for_text(count);
    }
    gba.press_until_screen(Keys::B, "menu");
    gba.open("Migrate");
    gba.run(120);
    assert_eq!(gba.screen(), "migrate");

    let mut gba = in_multiboot(None);
    gba.plug(GameBoy::visiting(&six()).with_fault(200, Fault::PullCable));
    gba.wait_for_text("The cable came out");
    assert_shows(&gba, &["1 rejected"]);
}
