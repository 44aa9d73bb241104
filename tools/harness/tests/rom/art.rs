//! The ROM with a game's art, and the multiboot edition with a Game Pak's.

use std::sync::LazyLock;

use cable::stand_in::GameBoy;
use dex::Species;
use game_art::stand_in::{self, Game};
use harness::{Audio, Cartridge, Gba, Keys, Sprite, made_up_emerald_save, multiboot_image, tour};
use pack::{Album, Entry, Picture, number, rom};
use pokemon::Language;
use rules::Progress;

use crate::{
    bot,
    game_pak::swap,
    migration::{in_boxes, six},
    saves::{converted, migrant, own_save, tap},
    sound::FULL_SCALE,
};

const SPRITE_TILES: u32 = 0x0601_0000;
const SPRITE_PALETTES: u32 = 0x0500_0200;

static OURS: LazyLock<Album> =
    LazyLock::new(|| Album::unpack(rom::built_in(&Cartridge::shipped().rom).unwrap()).unwrap());
static ART: LazyLock<Album> = LazyLock::new(|| {
    let game = stand_in::image(Game::Emerald, &OURS);
    game_art::read(&game, OURS.clone()).unwrap().1
});

fn dressed() -> Cartridge {
    Cartridge::new(rom::with_art(&Cartridge::shipped().rom, &ART).unwrap())
}

fn entry(species: Species) -> &'static Entry {
    &ART.entries[usize::from(number::of(species.national(), 0))]
}

/// The sprite on screen that shows exactly this.
fn showing(gba: &Gba, picture: &Picture) -> Option<Sprite> {
    let palette = picture.palette.map(u16::to_le_bytes).concat();
    gba.sprites().into_iter().find(|sprite| {
        let tiles = SPRITE_TILES + 32 * u32::from(sprite.tile);
        gba.read(tiles, picture.tiles.len() as u32) == picture.tiles
            && gba.read(SPRITE_PALETTES + 32 * u32::from(sprite.palette), 32) == palette
    })
}

/// No effect is louder than 39 of the mixer's 127.
fn has_a_cry(audio: &Audio) -> bool {
    audio.peak() > FULL_SCALE / 127 * 50
}

fn without_music() -> Progress {
    let mut progress = Progress::default();
    progress.options.music_volume = 0;
    progress
}

#[test]
fn the_boxes_and_the_summary_show_the_added_art_and_play_its_cries() {
    let pokemon = [
        migrant(Species::Butterfree, "Flutter", 1, false),
        migrant(Species::Togepi, "Egg", 2, true),
    ];
    let save = own_save(&pokemon, &without_music());
    let (butterfree, egg) = (
        entry(Species::Butterfree),
        &ART.entries[usize::from(number::EGG)],
    );
    for (cartridge, is_dressed) in [(dressed(), true), (Cartridge::shipped(), false)] {
        let mut gba = Gba::with_cartridge(cartridge.with_save(&save));
        gba.open("Boxes");
        gba.run(40);
        assert!(gba.shows("Butterfree"));
        assert_eq!(showing(&gba, &butterfree.icon[0]).is_some(), is_dressed);
        let opened = gba.record_audio(|gba| tap(gba, &[Keys::SELECT]));
        assert_eq!(gba.screen(), "summary");
        assert_eq!(has_a_cry(&opened), is_dressed);
        assert_eq!(showing(&gba, &butterfree.front[0]).is_some(), is_dressed);
        gba.run(30);
        let later = gba.record_audio(|gba| tap(gba, &[Keys::RIGHT, Keys::DOWN]));
        assert!(!has_a_cry(&later), "another page, or an egg, cried");
        assert!(showing(&gba, &egg.front[0]).is_some());
    }
}

#[test]
fn the_player_s_side_shows_a_back_whose_cut_edge_stays_hidden() {
    let mut gba = Gba::with_cartridge(dressed().with_save(&own_save(&[], &without_music())));
    gba.open("Battle");
    gba.press_until_screen(Keys::A, "battle");
    assert!(has_a_cry(&gba.record_audio(bot::await_first_turn)));
    let mut backs = ART.entries.iter().filter_map(|entry| entry.back.as_ref());
    let back = &backs
        .find(|back| showing(&gba, &back[0]).is_some())
        .unwrap()[0];
    let resting = showing(&gba, back).unwrap();
    for _ in 0..40 {
        gba.run(1);
        assert!(showing(&gba, back).unwrap().y >= MESSAGES_TOP - i16::from(resting.height));
    }
}

/// The first row of the battle's message window.
const MESSAGES_TOP: i16 = 104;

#[test]
fn cries_over_the_music_do_not_clip_and_no_vblank_is_missed() {
    for leg in ["boxes", "battle"] {
        let mut gba = tour::start(dressed());
        let audio = gba.record_audio(|gba| tour::play(gba, leg).unwrap());
        assert!(audio.peak() < FULL_SCALE, "{leg}: peak {}", audio.peak());
        assert!(
            !gba.log().iter().any(|line| line.text.starts_with("missed")),
            "{leg}"
        );
    }
}

#[test]
fn the_multiboot_edition_shows_the_game_pak_s_icons_while_it_is_in() {
    let party = converted(&six(), Language::English);
    let icons = |gba: &Gba| {
        let shown =
            |pokemon: &&pokemon::Pk3| showing(gba, &entry(pokemon.species()).icon[0]).is_some();
        party[..2].iter().filter(shown).count()
    };
    let capsule = &assets::picture::LARGE_CAPSULE;
    let capsule = Picture {
        tiles: capsule.tiles.to_vec(),
        palette: *capsule.palette,
    };
    for game in [Game::Ruby, Game::Emerald] {
        // Emerald's game code, to suit the save.
        let mut pak = Cartridge::retail(b"POKEMON EMERBPEE").with_save(&made_up_emerald_save());
        pak.rom
            .splice(0x100.., stand_in::image(game, &OURS).split_off(0x100));
        let mut gba = Gba::with_multiboot(&multiboot_image(), None);
        gba.press_until_screen(Keys::A, "swap");
        swap(&mut gba, pak);
        gba.plug(GameBoy::migrating(&six()));
        gba.press_until_text(Keys::A, "1 of 6");
        gba.run(30);
        assert_eq!(
            (icons(&gba), showing(&gba, &capsule)),
            (1, None),
            "{game:?}"
        );

        let pak = gba.swap_cartridge(None).unwrap();
        tap(&mut gba, &[Keys::A]);
        assert!(gba.shows("2 of 6") && showing(&gba, &capsule).is_some());
        assert!(pak.save == made_up_emerald_save());

        gba.swap_cartridge(Some(pak));
        gba.press_until_screen(Keys::A, "migrated");
        gba.run(30);
        assert_eq!((icons(&gba), in_boxes(&mut gba)), (2, party.clone()));
    }
}
