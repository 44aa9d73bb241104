//! `frontier art`, on a stand-in for each of the game and the ROM.

use std::{fs, sync::LazyLock};

use game_art::stand_in::{self, Game};
use pack::{Album, View, rom};

use crate::Desk;

static OURS: LazyLock<Album> = LazyLock::new(|| Album::unpack(sprites::built_in()).unwrap());
const PIKACHU: usize = 24;

fn headed(mut rom: Vec<u8>, code: &[u8; 4]) -> Vec<u8> {
    rom[0xAC..0xB0].copy_from_slice(code);
    rom[0xB2] = 0x96;
    rom[0xBD] = (rom[0xA0..0xBD].iter().copied().fold(0x19, u8::wrapping_add)).wrapping_neg();
    rom
}

/// Holds `game.gba` and `link.gba`.
fn desk() -> Desk {
    let desk = Desk::new();
    let mut rom = [&[0; 256], sprites::PACK].concat();
    rom.resize(rom.len().next_power_of_two(), 0);
    desk.write("link.gba", &headed(rom, b"CFLX"));
    desk.write(
        "game.gba",
        &headed(stand_in::image(Game::Ruby, &OURS), b"AXPD"),
    );
    desk
}

fn art_in(desk: &Desk, name: &str) -> Album {
    Album::unpack(rom::shown(&desk.read(name)).unwrap()).unwrap()
}

/// A red bar across row 10.
fn bar(desk: &Desk, name: &str, side: usize) {
    fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
    let file = fs::File::create(desk.path(name)).unwrap();
    let mut encoder = png::Encoder::new(file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixel = |at: usize| [255, 0, 0, if at / side == 10 { 255 } else { 0 }];
    let pixels = Vec::from_iter((0..side * side).flat_map(pixel));
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
}

#[test]
fn a_game_s_art_goes_into_a_copy_with_the_same_header() {
    let desk = desk();
    let before = desk.files(".");
    // The second run replaces the first one's result.
    for _ in 0..2 {
        let said = desk.text("art game.gba --rom link.gba --out mine.gba");
        assert_eq!(said.matches("do not share").count(), 1, "{said}");
        assert!(
            said.contains("Sapphire (German)") && said.contains("mine.sav"),
            "{said}"
        );
    }
    let mut after = desk.files(".");
    assert_eq!(
        after.remove("mine.gba").unwrap()[..256],
        before["link.gba"][..256]
    );
    assert!(after == before);
    let expected = game_art::read(&before["game.gba"], OURS.clone()).unwrap().1;
    assert!(art_in(&desk, "mine.gba") == expected);
}

#[test]
fn a_folder_replaces_only_the_pictures_that_it_has() {
    let desk = desk();
    bar(&desk, "art/figures/025.png", 64);
    bar(&desk, "art/backs/25.PNG", 64);
    bar(&desk, "art/icons/25.png", 32);
    assert!(
        desk.text("art art --rom link.gba --out mine.gba")
            .contains("3 of your pictures")
    );
    let art = art_in(&desk, "mine.gba");
    let entry = &art.entries[PIKACHU];
    assert_eq!(entry.front[0].margins(), (10, 53));
    assert_eq!(entry.front[0].rgba()[10 * 64 * 4..][..4], [255, 0, 0, 255]);
    assert_eq!(entry.back.as_ref().unwrap()[1].margins(), (63, 0));
    assert_eq!(entry.icon[0].margins(), (10, View::Icon.side() - 11));
    let (next, ours) = (&art.entries[PIKACHU + 1], &OURS.entries[PIKACHU + 1]);
    assert!(next.front == ours.front && next.back.is_none());
    assert_eq!(next.icon[0].margins(), ours.icon[0].margins());
}

#[test]
fn what_cannot_be_used_is_refused_with_no_output() {
    let desk = desk();
    let (game, rom) = (desk.read("game.gba"), desk.read("link.gba"));
    desk.write("other.gba", &headed(game.clone(), b"AMKE"));
    desk.write("cut.gba", &game[..game.len() / 2]);
    desk.write("cut-link.gba", &rom[..rom.len() - 4096]);
    desk.write("old-link.gba", &rom[..256]);
    bar(&desk, "small/backs/25.png", 32);
    bar(&desk, "loose/25.png", 64);
    for (arguments, cause) in [
        (
            "link.gba --rom game.gba --out mine.gba",
            "the other way round",
        ),
        (
            "link.gba --rom link.gba --out mine.gba",
            "Frontier Link itself",
        ),
        (
            "game.gba --rom game.gba --out mine.gba",
            "not Frontier Link's ROM",
        ),
        (
            "other.gba --rom link.gba --out mine.gba",
            "another game, STAND-IN (AMKE)",
        ),
        (
            "crystal.sav --rom link.gba --out mine.gba",
            "not a GBA game",
        ),
        (
            "cut.gba --rom link.gba --out mine.gba",
            "cut.gba: This dump is cut off",
        ),
        (
            "game.gba --rom cut-link.gba --out mine.gba",
            "cut-link.gba: This ROM is cut off",
        ),
        (
            "game.gba --rom old-link.gba --out mine.gba",
            "no art to replace",
        ),
        (
            "game.gba --rom link.gba --out link.gba",
            "one of the inputs",
        ),
        (
            "game.gba --rom link.gba --out ./game.gba",
            "one of the inputs",
        ),
        (
            "game.gba --rom link.gba --out crystal.sav",
            "This name is taken",
        ),
        (
            "small --rom link.gba --out mine.gba",
            "25.png: it is 32x32 pixels",
        ),
        (
            "loose --rom link.gba --out mine.gba",
            "folders called figures",
        ),
    ] {
        desk.assert_refused(&format!("art {arguments}"), cause);
    }
    let huge = fs::File::create(desk.path("huge.gba")).unwrap();
    huge.set_len(rom::LARGEST as u64 + 1).unwrap();
    desk.assert_refused("art huge.gba --rom link.gba --out mine.gba", "over 32 MiB");
}
