//! Deposits in a Game Pak, from the cartridge's boxes and from the cable.

use cable::stand_in::GameBoy;
use harness::{
    Cartridge, Chip, Gba, Keys, Memory, Symbols, made_up_emerald_save, multiboot_image, shared_save,
};
use pokemon::{Language, Pk3};
use rules::Progress;
use save::gen3::SECTOR_SIZE;

use crate::{
    migration::{in_boxes, six},
    saves::{boxes_of, converted, own_save, sample_pokemon, stocked, store_of, tap},
};

const HEADER_END: u32 = 0xC0;

pub fn emerald() -> Cartridge {
    Cartridge::retail(b"POKEMON EMERBPEE").with_save(&made_up_emerald_save())
}

pub fn agree(gba: &mut Gba, question: &str) {
    gba.wait_for_text(question);
    gba.run(20);
    gba.press(Keys::DOWN);
    gba.press(Keys::A);
}

/// Ticks the first `count` Pokémon in the cartridge's boxes, and goes on until told to swap.
fn carry(gba: &mut Gba, count: usize) {
    gba.open("Game Pak");
    gba.press_until_screen(Keys::A, "choose");
    gba.run(40);
    for ticked in 1..=count {
        tap(gba, &[Keys::A, Keys::RIGHT]);
        if ticked % 30 == 0 {
            tap(gba, &[Keys::R]);
        }
    }
    tap(gba, &[Keys::START, Keys::A]);
    gba.wait_for_text(&format!("copies of {count} Pokémon"));
    gba.press_until_screen(Keys::A, "swap");
    gba.run(20);
}

/// The multiboot edition, with three Pokémon and our cartridge still in the slot.
pub fn carrying_three() -> Gba {
    let mut gba = Gba::boot_with_save(&stocked(5));
    carry(&mut gba, 3);
    gba
}

/// Pulls one cartridge, waits a second as hands do, and puts in the next.
pub fn swap(gba: &mut Gba, new: Cartridge) -> Option<Cartridge> {
    let old = gba.swap_cartridge(None);
    gba.run(60);
    assert_eq!(gba.highest_rom_read(), None, "the empty slot was read");
    gba.swap_cartridge(Some(new));
    old
}

pub fn accept_the_save(gba: &mut Gba) {
    gba.press_until_screen(Keys::A, "found");
    gba.run(30);
    gba.press(Keys::A);
}

#[track_caller]
pub fn assert_only_the_header_was_read(gba: &mut Gba) {
    let highest = gba.highest_rom_read();
    assert!(highest.is_some_and(|at| at < HEADER_END), "{highest:X?}");
}

fn deposit(gba: &mut Gba) {
    accept_the_save(gba);
    agree(gba, "Keep the Game Pak in");
    gba.wait_for_text("Saved and verified");
    gba.run(20);
    assert_only_the_header_was_read(gba);
}

/// What the boxes of `after` hold beyond those of `before`, every one of which must be untouched.
fn newcomers(before: &[u8], after: &[u8]) -> Vec<Pk3> {
    let places = boxes_of(before).into_iter().zip(boxes_of(after));
    let changed = places.filter(|(old, new)| old != new);
    changed
        .map(|(old, new)| {
            assert_eq!(old, None, "a place was overwritten");
            Pk3::from_stored(&new.unwrap()).unwrap()
        })
        .collect()
}

#[test]
fn the_cartridge_carries_the_multiboot_image_that_ships() {
    let (rom, image) = (Cartridge::shipped().rom, multiboot_image());
    assert!(image.len() < 256 * 1024 && image.len().is_multiple_of(16));
    assert!(rom.windows(image.len()).any(|stretch| stretch == image));
}

#[test]
fn pokemon_are_copied_from_the_boxes_with_junk_in_ram() {
    let save = stocked(5);
    let mut gba = Gba::boot_with_save(&save);
    gba.fill_ram_with_junk(1);
    carry(&mut gba, 3);
    gba.screenshot()
        .cropped(80, 0, 160, 160)
        .assert_matches("swap");
    let ours = swap(&mut gba, emerald()).unwrap();
    assert!(ours.save == save, "our own save changed");
    deposit(&mut gba);
    assert!(gba.shows("ESPEON Lv 50 Box 1, place 3"));
    gba.screenshot().assert_matches("sent");
    assert_eq!(in_boxes(&mut gba), sample_pokemon(3));
    assert_eq!(store_of(&gba.flash()).pokedex_counts(), (3, 3));
}

#[test]
fn a_full_parcel_arrives_whole() {
    let mut gba = Gba::boot_with_save(&stocked(70));
    carry(&mut gba, 60);
    swap(&mut gba, emerald());
    deposit(&mut gba);
    gba.press_times(Keys::DOWN, 60);
    gba.wait_for_text("Box 2, place 30");
    assert_eq!(in_boxes(&mut gba), sample_pokemon(60));
    let heap_free = Memory::new(&Symbols::multiboot()).heap_free(&gba);
    assert!(
        heap_free >= 4096,
        "only {heap_free} bytes of heap were left"
    );
    assert!(!gba.log().iter().any(|line| line.text.starts_with("missed")));
}

#[test]
fn those_already_there_are_left_out() {
    let mut gba = Gba::boot_with_save(&stocked(5));
    carry(&mut gba, 1);
    swap(&mut gba, emerald());
    deposit(&mut gba);
    let pak = gba.swap_cartridge(None).unwrap();

    let mut gba = carrying_three();
    swap(&mut gba, pak);
    accept_the_save(&mut gba);
    agree(&mut gba, "has 1 of these 3 Pokémon already");
    gba.wait_for_text("2 Pokémon arrived");
    assert_eq!(in_boxes(&mut gba), sample_pokemon(3));
}

#[shared_saves::test]
fn every_kind_of_real_save_takes_a_deposit_and_keeps_what_it_held() {
    let mut gba = carrying_three();
    for (header, name) in [
        (b"POKEMON EMERBPEE", "gen3-emerald-en.sav"),
        (b"POKEMON EMERBPED", "gen3-emerald-en-oddslot.sav"),
        (b"POKEMON EMERBPEI", "gen3-emerald-en-rtc16.sav"),
        (b"POKEMON EMERBPEJ", "gen3-emerald-jp.sav"),
        (b"POKEMON FIREBPRE", "gen3-firered-en-kanto-dex.sav"),
        (b"POKEMON LEAFBPGS", "gen3-firered-en-6-free.sav"),
        (b"POKEMON LEAFBPGE", "gen3-firered-en-mirrored-banks.sav"),
        (b"POKEMON FIREBPRJ", "gen3-firered-jp.sav"),
        (b"POKEMON RUBYAXVE", "gen3-ruby-en-64k.sav"),
        (b"POKEMON SAPPAXPE", "gen3-sapphire-en-saved-once.sav"),
        (b"POKEMON SAPPAXPF", "gen3-sapphire-fr.srm"),
    ] {
        let save = shared_save(name).unwrap();
        swap(&mut gba, Cartridge::retail(header).with_save(&save));
        let before = gba.flash();
        gba.press_until_screen(Keys::A, "found");
        gba.run(30);
        let (store, trainer) = (store_of(&before), store_of(&before).trainer().unwrap());
        assert!(
            gba.shows(&format!("{} ID No. {:05}", trainer.name, trainer.id)),
            "{name}"
        );
        deposit(&mut gba);
        let after = gba.flash();
        assert_eq!(newcomers(&before, &after), sample_pokemon(3), "{name}");
        assert_eq!(store_of(&after).party(), store.party(), "{name}");
        assert!(
            after[28 * SECTOR_SIZE..] == before[28 * SECTOR_SIZE..],
            "{name}"
        );
        gba.press_until_screen(Keys::A, "swap");
    }
}

#[test]
fn a_power_cut_during_the_deposit_leaves_the_old_save_or_the_new() {
    let real = shared_save("gen3-firered-en-kanto-dex.sav");
    let pak = real.map_or_else(emerald, |save| {
        Cartridge::retail(b"POKEMON FIREBPRE").with_save(&save)
    });
    let mut gba = carrying_three();
    swap(&mut gba, pak.clone());
    accept_the_save(&mut gba);
    agree(&mut gba, "Keep the Game Pak in");
    // A cut leaves the chip as it is at that moment.
    let (mut arrived, mut halfway) = (Vec::new(), Vec::new());
    while gba.screen() != "sent" && arrived.len() < 1000 {
        gba.run(1);
        let flash = gba.flash();
        let found = newcomers(&pak.save, &flash);
        assert!(found.is_empty() || found == sample_pokemon(3));
        arrived.push(!found.is_empty());
        if arrived.len() == 100 {
            halfway = flash;
        }
    }
    assert!(arrived.is_sorted() && !arrived[100] && arrived.last() == Some(&true));

    let mut gba = carrying_three();
    swap(&mut gba, pak.clone().with_save(&halfway));
    gba.press(Keys::A);
    gba.wait_for_text("two copies is damaged");
    accept_the_save(&mut gba);
    gba.press_until_text(Keys::A, "has 3 of these 3 Pokémon already");
    assert_eq!(newcomers(&pak.save, &gba.flash()), sample_pokemon(3));
}

#[test]
fn pressing_only_a_after_the_swap_writes_nothing() {
    let mut gba = carrying_three();
    swap(&mut gba, emerald());
    gba.press_times(Keys::A, 60);
    assert!(gba.log().iter().any(|line| line.text == "screen found"));
    assert!(gba.flash() == made_up_emerald_save());
}

#[test]
fn an_egg_is_listed_as_one() {
    let egg = crate::saves::migrant(dex::Species::Togepi, "Egg", 1, true);
    let mut gba = Gba::boot_with_save(&own_save(&[egg], &Progress::default()));
    carry(&mut gba, 1);
    swap(&mut gba, emerald());
    deposit(&mut gba);
    assert!(gba.shows("Egg Box 1, place 1"));
    assert_eq!(store_of(&gba.flash()).pokedex_counts(), (0, 0));
}

#[test]
fn the_multiboot_edition_takes_a_party_from_the_cable_to_a_game_pak() {
    let sent_by_cable = Gba::with_multiboot(&multiboot_image(), None);
    // Padded, since mGBA would put a smaller file straight into RAM.
    let as_a_rom = [multiboot_image(), vec![0xFF; 256 * 1024]].concat();
    let started_by_a_flash_cart = Gba::with_cartridge(Cartridge::new(as_a_rom));
    for mut gba in [sent_by_cable, started_by_a_flash_cart] {
        gba.fill_ram_with_junk(2);
        gba.wait_for_text("Migrate by cable");
        assert!(!gba.shows("Send the"), "junk passed for a parcel");
        gba.press_until_screen(Keys::A, "swap");
        swap(&mut gba, emerald());
        gba.plug(GameBoy::migrating(&six()));
        gba.press_until_screen(Keys::A, "migrated");
        assert_eq!(in_boxes(&mut gba), converted(&six(), Language::English));
        assert!(!gba.log().iter().any(|line| line.text.starts_with("missed")));
    }
}

#[test]
fn the_cartridge_can_start_the_multiboot_edition_empty_handed() {
    let mut gba = Gba::boot();
    gba.open("Game Pak");
    gba.wait_for_screen("game pak");
    gba.run(20);
    tap(&mut gba, &[Keys::DOWN, Keys::A]);
    gba.press_until_screen(Keys::A, "multiboot");
    gba.wait_for_text("Self-test");
    assert!(in_boxes(&mut gba).is_empty() && !gba.shows("Send the"));
}

#[test]
fn junk_in_ram_changes_nothing_that_the_cartridge_shows() {
    let [clean, dirty] = [false, true].map(|junk| {
        let mut gba = Gba::boot_with_save(&stocked(30));
        if junk {
            gba.fill_ram_with_junk(3);
        }
        gba.run(90);
        let title = gba.screenshot();
        gba.open("Boxes");
        let sound = gba.record_audio(|gba| gba.run(60));
        (title, gba.screenshot(), sound.samples)
    });
    assert!(clean == dirty);
}

#[test]
fn the_slowest_chip_is_waited_for() {
    let mut gba = carrying_three();
    swap(&mut gba, emerald().with_chip(Chip::SlowFlash));
    let start = gba.frame();
    deposit(&mut gba);
    assert!(gba.frame() - start > 14 * 118, "the chip was not slow");
    assert_eq!(in_boxes(&mut gba), sample_pokemon(3));
}
