//! The native conversion on the cartridge.

use cable::stand_in::{GameBoy, with_mew_and_celebi};
use harness::{
    Cartridge, Gba, Keys, made_up_emerald_save,
    saves::{converted, own_save, tap},
};
use pokemon::{Language, Pk3, native};

use crate::migration::{at_guide, in_boxes, six};

fn native_or_as_it_is(faithful: &[Pk3]) -> Vec<Pk3> {
    let form = |it: &Pk3| native::convert(it).map_or(*it, |native| native.pk3);
    faithful.iter().map(form).collect()
}

#[test]
fn the_review_offers_it_and_what_it_refuses_goes_the_faithful_way() {
    let party = with_mew_and_celebi();
    let mut gba = at_guide(Gba::boot());
    gba.plug(GameBoy::migrating(&party));
    gba.wait_for_screen("compare");
    tap(&mut gba, &[Keys::NONE, Keys::START]);
    assert!(gba.shows("Faithful keeps every move and level. Native may alter them"));
    tap(&mut gba, &[Keys::DOWN, Keys::A]);
    gba.wait_for_text("Will be copied in native form");
    gba.run(10);
    gba.screenshot().assert_matches("compare-native");
    gba.press_until_text(Keys::A, "Will be copied the faithful way");
    gba.press_until_screen(Keys::A, "migrated");
    let faithful = converted(&party, Language::English);
    assert_eq!(in_boxes(&mut gba), native_or_as_it_is(&faithful));
    assert_ne!(in_boxes(&mut gba), faithful);
    assert!(!gba.log().iter().any(|line| line.text.starts_with("missed")));
}

#[test]
fn those_in_the_boxes_reach_a_game_pak_in_native_form() {
    let faithful = converted(&six(), Language::English);
    let mut gba = Gba::boot_with_save(&own_save(&faithful, &Default::default()));
    gba.open("Game Pak");
    tap(
        &mut gba,
        &[
            Keys::NONE,
            Keys::UP,
            Keys::A,
            Keys::A,
            Keys::RIGHT,
            Keys::A,
            Keys::START,
            Keys::A,
        ],
    );
    gba.wait_for_text("CINDER the Typhlosion");
    gba.run(20);
    gba.screenshot().assert_matches("native-forms");
    gba.press_until_screen(Keys::A, "swap");
    assert_eq!(in_boxes(&mut gba), faithful);
    gba.swap_cartridge(None);
    gba.run(120);
    gba.swap_cartridge(Some(
        Cartridge::retail(b"POKEMON EMERBPEE").with_save(&made_up_emerald_save()),
    ));
    gba.press_until_text(Keys::A, "Copy 2 Pokémon");
    tap(&mut gba, &[Keys::DOWN, Keys::A]);
    gba.wait_for_screen("sent");
    assert!(in_boxes(&mut gba).ends_with(&native_or_as_it_is(&faithful[..2])));
}
