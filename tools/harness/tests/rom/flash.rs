//! The flash driver and the questions around saving, on good chips and bad.

use cable::stand_in::GameBoy;
use harness::{Cartridge, Chip, Gba, Keys, shared_save};
use rules::Progress;
use save::gen3::{Contents, Game, SECTOR_SIZE};

use crate::saves::{boxes_of, finish_saving, progress_of, settled_flash, stocked, store_of};

const FULL: usize = 420;

/// Changes an option and leaves, which is the shortest way to a save.
pub fn change_an_option(gba: &mut Gba) {
    gba.open("Options");
    gba.run(20);
    gba.press(Keys::RIGHT);
    gba.press(Keys::B);
}

fn answer_yes(gba: &mut Gba, question: &str) {
    gba.wait_for_text(question);
    gba.run(20);
    gba.press(Keys::DOWN);
    gba.press(Keys::A);
}

pub fn options_changed(flash: &[u8]) -> bool {
    progress_of(flash).options != Progress::default().options
}

#[test]
fn the_rom_names_its_save_type_on_a_word_boundary() {
    let rom = Cartridge::shipped().rom;
    let at = rom.windows(12).position(|bytes| bytes == b"FLASH1M_V103");
    assert_eq!(at.map(|at| at % 4), Some(0));
}

#[test]
fn a_blank_chip_is_untouched_until_the_first_save_formats_it() {
    for (chip, blank) in [
        (Chip::Flash128K, 0xFF),
        (Chip::Flash128K, 0),
        (Chip::Autodetected, 0xFF),
    ] {
        let blank = vec![blank; 0x20000];
        let mut gba = Gba::with_cartridge(Cartridge::shipped().with_chip(chip).with_save(&blank));
        gba.press_until_screen(Keys::A, "menu");
        assert!(gba.flash() == blank);
        change_an_option(&mut gba);
        finish_saving(&mut gba);
        assert_eq!(store_of(&gba.flash()).contents(), Contents::Save(Game::Own));
        assert!(options_changed(&gba.flash()));
        assert!(!gba.log().iter().any(|line| line.text.starts_with("missed")));
    }
}

#[test]
fn full_boxes_boot_and_save_within_their_frame_budgets() {
    let save = stocked(FULL);
    let mut gba = Gba::boot_with_save(&save);
    gba.wait_for_text("Press A");
    assert!(gba.frame() <= 60, "the title came at frame {}", gba.frame());
    change_an_option(&mut gba);
    let frames = finish_saving(&mut gba);
    assert!(frames <= 240, "the save took {frames} frames");
    assert!(!gba.log().iter().any(|line| line.text.starts_with("missed")));
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
}

#[test]
fn the_bar_fills_and_the_music_plays_while_saving() {
    let mut gba = Gba::boot_with_save(&stocked(6));
    gba.plug(GameBoy::migrating(&crate::migration::six()));
    gba.press_until_text(Keys::A, "Saving…");
    gba.run(10);
    let mut pictures = Vec::new();
    for _ in 0..5 {
        let audio = gba.record_audio(|gba| gba.run(30));
        assert!(
            audio.samples.windows(2).any(|pair| pair[0] != pair[1]),
            "half a second of silence"
        );
        pictures.push(gba.screenshot().cropped(46, 70, 148, 9));
    }
    assert!(
        pictures.windows(2).all(|pair| pair[0] != pair[1]),
        "the bar stood still"
    );
}

#[test]
fn without_a_large_flash_chip_the_game_says_so_and_plays_on() {
    for (chip, notice) in [
        (Chip::Missing, "No flash save chip"),
        (Chip::Sram, "No flash save chip"),
        (Chip::Flash64K, "only 64 KiB"),
        (Chip::UnknownFlash, "of an unknown kind"),
    ] {
        let mut gba = Gba::with_cartridge(Cartridge::shipped().with_chip(chip));
        gba.press_until_text(Keys::A, notice);
        change_an_option(&mut gba);
        gba.wait_for_screen("menu");
        gba.wait_for_text("Not saving");
        gba.open("Boxes");
        gba.wait_for_text("0/30");
        assert!(
            !gba.log().iter().any(|line| line.text == "save begins"),
            "{chip:?}"
        );
    }
}

#[test]
fn unknown_contents_are_erased_only_after_two_consents() {
    let foreign: Vec<u8> = (0..0x20000u32).map(|at| (at * 7 / 3) as u8).collect();
    let mut gba = Gba::boot_with_save(&foreign);
    gba.press_until_text(Keys::A, "not a Pokémon save");
    change_an_option(&mut gba);
    gba.wait_for_text("it must be erased");
    gba.press_until_screen(Keys::A, "menu");
    assert!(gba.flash() == foreign, "A alone erased the chip");

    gba.power_cycle();
    change_an_option(&mut gba);
    answer_yes(&mut gba, "it must be erased");
    gba.wait_for_text("Really erase it?");
    gba.press_until_screen(Keys::A, "menu");
    assert!(gba.flash() == foreign, "one consent erased the chip");

    gba.power_cycle();
    change_an_option(&mut gba);
    answer_yes(&mut gba, "it must be erased");
    answer_yes(&mut gba, "Really erase it?");
    gba.wait_for_screen("menu");
    assert!(options_changed(&settled_flash(&mut gba)));
}

#[test]
fn a_failing_chip_is_reported_and_keeps_the_old_save() {
    let save = stocked(40);
    for writes in [0, 100_000] {
        let mut gba = Gba::boot_with_save(&save);
        gba.press_until_screen(Keys::A, "menu");
        gba.fail_flash_after(writes);
        change_an_option(&mut gba);
        gba.wait_for_text("Saving failed");
        gba.press_until_text(Keys::A, "Not saving");
        assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
        assert!(!options_changed(&gba.flash()));
    }
}

#[test]
fn a_power_cut_at_any_frame_of_a_save_leaves_the_old_save_or_the_new() {
    let save = stocked(FULL);
    let mut gba = Gba::boot_with_save(&save);
    change_an_option(&mut gba);
    let (boxes, mut states) = (boxes_of(&save), Vec::new());
    // A cut leaves the chip as it is at that moment.
    while !gba.log().iter().any(|line| line.text == "save ends") {
        gba.run(1);
        let flash = gba.flash();
        assert!(boxes_of(&flash) == boxes, "frame {}", gba.frame());
        states.push((options_changed(&flash), flash));
    }
    assert!(
        states.is_sorted_by_key(|(is_new, _)| *is_new),
        "the old save came back"
    );
    let old = states.partition_point(|(is_new, _)| !is_new);
    assert!(old > 100 && old < states.len());

    for cut in [old / 4, old / 2, old - 1] {
        let mut gba = Gba::boot_with_save(&states[cut].1);
        gba.press_until_text(Keys::A, "The whole copy was loaded");
        change_an_option(&mut gba);
        finish_saving(&mut gba);
        assert!(options_changed(&gba.flash()) && boxes_of(&gba.flash()) == boxes);
    }
}

#[shared_saves::test]
fn progress_enters_a_real_save_only_with_consent_and_only_in_its_padding() {
    for name in [
        "gen3-emerald-en.sav",
        "gen3-firered-jp.sav",
        "gen3-ruby-en-boxes-full.sav",
        "gen3-sapphire-en-saved-once.sav",
    ] {
        let save = shared_save(name).unwrap();
        let mut gba = Gba::boot_with_save(&save);
        change_an_option(&mut gba);
        gba.wait_for_text("the game will erase it");
        gba.press_until_screen(Keys::A, "menu");
        assert!(gba.flash() == save, "{name} was written without consent");

        gba.power_cycle();
        change_an_option(&mut gba);
        answer_yes(&mut gba, "the game will erase it");
        finish_saving(&mut gba);
        let flash = gba.flash();
        assert!(options_changed(&flash), "{name}");
        assert!(game_data(&flash) == game_data(&save), "{name}");
        assert!(
            flash[28 * SECTOR_SIZE..] == save[28 * SECTOR_SIZE..],
            "{name}"
        );
    }
}

/// The live slot's data, in order of id.
fn game_data(flash: &[u8]) -> Vec<&[u8]> {
    let slot = store_of(flash).live_slot().unwrap();
    let mut sectors: Vec<_> = flash.chunks(SECTOR_SIZE).skip(14 * slot).take(14).collect();
    sectors.sort_by_key(|sector| sector[0xFF4]);
    sectors.iter().map(|sector| &sector[..0xF80]).collect()
}

#[test]
fn progress_from_a_later_release_is_not_overwritten() {
    let mut store = store_of(&stocked(6));
    store
        .set_progress(&[Progress::VERSION + 1, 1, 2, 3])
        .unwrap();
    store.commit(&mut |_| {}).unwrap();
    let save = store.flash().bytes();
    let mut gba = Gba::boot_with_save(save);
    gba.press_until_text(Keys::A, "newer release");
    change_an_option(&mut gba);
    gba.wait_for_text("Nothing was saved");
    gba.press_until_screen(Keys::A, "menu");
    assert!(gba.flash() == save);
}

/// Written by the first release, and never to be regenerated: every later one has to read it.
const VERSION_1: &[u8] =
    include_bytes!("../../../../crates/save/tests/samples/version-1-played.sav");

#[test]
fn a_save_of_the_first_release_opens_with_everything_in_it_and_keeps_it() {
    let mut gba = Gba::boot_with_save(VERSION_1);
    gba.press_until_text(Keys::A, "1234 BP");
    gba.open("Boxes");
    for shown in ["TYPHLOSION Lv 50", "L◀ BOX 1 ▶R  30/30"] {
        gba.wait_for_text(shown);
    }
    gba.press_until_text(Keys::R, "L◀ BOX 2 ▶R  25/30");
    gba.press_until_screen(Keys::B, "menu");
    change_an_option(&mut gba);
    finish_saving(&mut gba);

    let (before, mut after) = (progress_of(VERSION_1), progress_of(&gba.flash()));
    assert!(before.paused_challenge().is_some() && before.paused_tournament().is_some());
    assert_ne!(after.options, before.options);
    after.options = before.options;
    assert_eq!(after, before);
    assert_eq!(boxes_of(&gba.flash()), boxes_of(VERSION_1));
}
