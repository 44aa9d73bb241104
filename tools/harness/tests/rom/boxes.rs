//! The boxes and the summary.

use dex::Species;
use harness::{Gba, Keys, shared_save};
use pokemon::Pk3;
use rules::Progress;
use save::gen3::{Place, SECTOR_SIZE};

use crate::saves::{
    boxes_of, finish_saving, migrant, own_save, sample_pokemon, stocked, store_of, tap,
};

const ROW_BELOW_POINTER: usize = 28;

pub fn open(save: &[u8]) -> Gba {
    let mut gba = Gba::boot_with_save(save);
    gba.open("Boxes");
    gba.run(40);
    gba
}

/// Three Pokémon, of which the second has a wrong checksum.
pub fn with_a_damaged_record() -> Vec<u8> {
    let mut save = stocked(3);
    for sector in save
        .chunks_mut(SECTOR_SIZE)
        .filter(|sector| sector[0xFF4] == 5)
    {
        // Exchanging two words keeps the sector's own checksum.
        let record = &mut sector[4 + Pk3::SIZE..][..Pk3::SIZE];
        record[0x1C..0x24].rotate_left(4);
    }
    save
}

#[test]
fn a_full_box_turns_whole_within_four_frames() {
    // The pointer hops, so the top row is left out.
    let look = |gba: &Gba| gba.screenshot().pixels()[ROW_BELOW_POINTER * 240..].to_vec();
    let mut gba = open(&stocked(420));
    for number in (2..=14).chain([1]) {
        let before = look(&gba);
        gba.forget_text();
        gba.hold(Keys::R);
        let frames: Vec<_> = (0..8).map(|_| (gba.run(1), look(&gba)).1).collect();
        gba.hold(Keys::NONE);
        gba.run(1);
        let after = &frames[3];
        assert!(
            *after != before && *after == frames[7],
            "box {number} is late"
        );
        assert!(
            frames.iter().all(|it| *it == before || it == after),
            "box {number} came in pieces"
        );
        assert!(gba.shows(&format!("◀ BOX {number} ▶R  30/30")));
        let of_size = |size| {
            gba.sprites()
                .iter()
                .filter(|it| (it.width, it.height) == (size, size))
                .count()
        };
        assert_eq!((of_size(32), of_size(64)), (30, 1), "box {number}");
    }
    tap(
        &mut gba,
        &[Keys::SELECT, Keys::RIGHT, Keys::RIGHT, Keys::DOWN, Keys::B],
    );
    gba.wait_for_text("Box 1 · 2");
}

#[test]
fn the_summary_shows_the_record() {
    let pokemon = sample_pokemon(23);
    let mut gba = open(&own_save(&pokemon, &Progress::default()));
    gba.screenshot().assert_matches("boxes");
    tap(&mut gba, &[Keys::SELECT]);
    let (record, build) = (pokemon[0], pokemon[0].build());
    for stat in dex::Stat::ALL {
        let row = format!(
            "{} {} {} {}",
            stat.name(),
            build.stat(stat),
            build.ivs[stat],
            build.evs[stat]
        );
        gba.wait_for_text(&row);
    }
    gba.wait_for_text(&format!("Nature {} Ability Blaze", record.nature().name()));
    gba.screenshot().assert_matches("summary-stats");
    tap(&mut gba, &[Keys::RIGHT]);
    let hidden = record.hidden_power();
    gba.wait_for_text("Headbutt Pow 70 · Acc 100 · PP 15");
    gba.wait_for_text(&format!(
        "Hidden Power {} {}",
        hidden.move_type.name(),
        hidden.power
    ));
    gba.screenshot().assert_matches("summary-moves");
    tap(&mut gba, &[Keys::RIGHT]);
    gba.wait_for_text("Trainer (OT) KRIS ♂ ID No. 20000 From Gold/Silver/Crystal Met At level 50");
    gba.screenshot().assert_matches("summary-origin");
}

#[test]
fn the_widest_names_and_an_egg_fit() {
    let wide = migrant(Species::Wigglytuff, "WWWWWWWWWW", 1, false);
    let egg = migrant(Species::Togepi, "EGG", 2, true);
    let mut gba = open(&own_save(&[wide, egg], &Progress::default()));
    tap(
        &mut gba,
        &[Keys::SELECT, Keys::RIGHT, Keys::RIGHT, Keys::DOWN],
    );
    gba.wait_for_text("Cycles to hatch");
    tap(
        &mut gba,
        &[Keys::UP, Keys::B, Keys::A, Keys::DOWN, Keys::A, Keys::L],
    );
    gba.wait_for_text("Move WWWWWWWWWW");
}

#[test]
fn moves_and_swaps_are_saved_on_leaving() {
    let save = stocked(6);
    let mut gba = open(&save);
    let lift = [Keys::A, Keys::DOWN, Keys::A];
    tap(&mut gba, &[&lift[..], &[Keys::RIGHT, Keys::A]].concat());
    tap(
        &mut gba,
        &[&lift[..], &[Keys::L, Keys::DOWN, Keys::A]].concat(),
    );
    tap(&mut gba, &[&lift[..], &[Keys::RIGHT, Keys::B]].concat());
    assert!(gba.flash() == save);
    gba.press(Keys::B);
    finish_saving(&mut gba);

    let mut expected = boxes_of(&save);
    expected.swap(0, 1);
    expected.swap(1, 13 * 30 + 7);
    assert_eq!(boxes_of(&gba.flash()), expected);
    gba.power_cycle();
    gba.open("Boxes");
    gba.run(40);
    tap(&mut gba, &[Keys::L, Keys::RIGHT, Keys::DOWN]);
    gba.wait_for_text("TYPHLOSION");
}

#[test]
fn a_release_takes_two_deliberate_confirmations() {
    let save = stocked(3);
    let mut gba = open(&save);
    let ask = [Keys::A, Keys::UP, Keys::A];
    let yes = [Keys::DOWN, Keys::A];
    tap(&mut gba, &[&ask[..], &[Keys::A], &ask, &yes].concat());
    gba.wait_for_text("gone from this save for good");
    gba.press_times(Keys::A, 20);
    gba.press_until_screen(Keys::B, "menu");
    assert!(gba.flash() == save);

    gba.open("Boxes");
    gba.run(40);
    tap(&mut gba, &[&[Keys::RIGHT], &ask[..], &yes, &yes].concat());
    gba.wait_for_text("AMPHAROS was released");
    let mut expected = boxes_of(&save);
    expected[1] = None;
    assert_eq!(boxes_of(&gba.flash()), expected);
}

#[test]
fn a_failed_save_undoes_the_moves() {
    let save = stocked(1);
    let mut gba = open(&save);
    tap(
        &mut gba,
        &[Keys::A, Keys::DOWN, Keys::A, Keys::RIGHT, Keys::A],
    );
    gba.fail_flash_after(5_000);
    gba.press(Keys::B);
    gba.wait_for_text("Saving failed");
    gba.press_until_text(Keys::A, "as they were when last saved");
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
}

#[test]
fn a_damaged_record_is_shown_as_such_and_left_untouched() {
    let save = with_a_damaged_record();
    let mut expected = boxes_of(&save);
    assert!(Pk3::from_stored(&expected[1].unwrap()).is_err());
    let mut gba = open(&save);
    tap(&mut gba, &[Keys::RIGHT]);
    gba.wait_for_text("Damaged record");
    tap(&mut gba, &[Keys::A]);
    gba.wait_for_text("its checksum is wrong");
    tap(
        &mut gba,
        &[
            Keys::A,
            Keys::LEFT,
            Keys::A,
            Keys::DOWN,
            Keys::A,
            Keys::RIGHT,
            Keys::A,
        ],
    );
    gba.wait_for_text("stays where it is");
    tap(&mut gba, &[Keys::A, Keys::RIGHT, Keys::A]);
    gba.press(Keys::B);
    finish_saving(&mut gba);
    expected.swap(0, 2);
    assert_eq!(boxes_of(&gba.flash()), expected);
}

#[shared_saves::test]
fn a_real_save_shows_its_party_and_boxes_and_is_never_rearranged() {
    for name in [
        "gen3-emerald-jp.sav",
        "gen3-firered-en-6-free.sav",
        "gen3-ruby-en-boxes-full.sav",
        "gen3-sapphire-fr.srm",
    ] {
        let save = shared_save(name).unwrap();
        let store = store_of(&save);
        let mut gba = open(&save);
        gba.wait_for_text(&format!("◀ Party ▶R  {}/6", store.party().len()));
        gba.wait_for_text(
            &Pk3::from_stored(&store.party()[0])
                .unwrap()
                .nickname()
                .to_string(),
        );
        tap(&mut gba, &[Keys::A]);
        gba.wait_for_text("only that game may move or release");
        assert!(!gba.texts().contains(&"Release"), "{name}");
        tap(&mut gba, &[Keys::B]);
        for index in 0..14 {
            let places = (0..30).filter_map(|cell| Place::new(index, cell));
            let taken = places.filter(|&place| !store.is_free(place)).count();
            gba.forget_text();
            tap(&mut gba, &[Keys::R]);
            gba.wait_for_text(&format!("◀ {} ▶R  {taken}/30", store.box_name(index)));
        }
        gba.press_until_screen(Keys::B, "menu");
        assert!(gba.flash() == save, "{name}");
    }
}
