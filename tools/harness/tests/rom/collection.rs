//! Finding, ticking and arranging many Pokémon, the Pokédex, and eggs.

use dex::Species;
use harness::{
    Gba, Keys, Script,
    saves::{
        boxes_of, finish_saving, migrant, own_save, sample_pokemon, stocked, store_of,
        stored_pokemon,
    },
    shared_save,
};
use pokemon::{Language, Pk3};
use rules::Progress;

use crate::boxes::{open, with_a_damaged_record};

#[track_caller]
fn play(gba: &mut Gba, script: &str) {
    gba.forget_text();
    script.parse::<Script>().unwrap().play(gba).unwrap();
}

fn save_of(pokemon: &[Pk3]) -> Vec<u8> {
    own_save(pokemon, &Progress::default())
}

fn saves_made(gba: &Gba) -> usize {
    gba.log()
        .iter()
        .filter(|line| line.text == "save ends")
        .count()
}

fn shiny_egg() -> Pk3 {
    let eggs = (0..=u16::MAX).map(|serial| migrant(Species::Togepi, "EGG", serial, true));
    eggs.into_iter().find(Pk3::is_shiny).unwrap()
}

#[test]
fn a_name_is_found_by_its_letter_and_the_grid_follows() {
    let mut gba = open(&stocked(420));
    // Z is the last letter, one to the left of A.
    play(
        &mut gba,
        "START; A; text start with; LEFT; A; text ZAPDOS; DOWN*2; text ZUBAT",
    );
    gba.run(10);
    gba.screenshot().assert_matches("list");
    play(&mut gba, "B; text ◀ BOX 2 ▶");
    assert!(gba.shows("ZUBAT") && gba.shows("Box 2 · 17"));
}

#[test]
fn a_filter_lists_only_its_own_and_an_empty_one_says_so() {
    let mut pokemon = sample_pokemon(6);
    pokemon.extend([migrant(Species::Mewtwo, "MEWTWO", 9, false), shiny_egg()]);
    let mut gba = open(&save_of(&pokemon));
    let show = |gba: &mut Gba, steps| play(gba, &format!("START; DOWN*2; A; {steps}; A; wait 20"));
    show(&mut gba, "RIGHT*3");
    assert!(gba.shows("Eligible  L◀ 1/6") && !gba.shows("MEWTWO"));
    show(&mut gba, "RIGHT");
    assert!(gba.shows("Shiny  L◀ 1/1") && gba.shows("Egg ★ Shiny"));
    show(&mut gba, "DOWN; RIGHT*2");
    assert!(gba.shows("Flying  L◀ 1/2") && gba.shows("GYARADOS DRAGONITE"));
    show(&mut gba, "DOWN");
    assert!(gba.shows("Normal: there are none here."));
}

#[test]
fn all_that_a_filter_shows_is_moved_in_one_save() {
    let save = stocked(6);
    let mut gba = open(&save);
    play(
        &mut gba,
        "START; DOWN*2; A; DOWN; RIGHT*2; A; text Flying; START; DOWN*3; A; text 2 ticked",
    );
    play(
        &mut gba,
        "START; A; text Fill the gaps; L; UP; RIGHT*2; A; text room for only 1 of the 2",
    );
    play(&mut gba, "A; LEFT; A");
    finish_saving(&mut gba);
    let mut expected = boxes_of(&save);
    expected.swap(3, 418);
    expected.swap(5, 419);
    assert_eq!((boxes_of(&gba.flash()), saves_made(&gba)), (expected, 1));
}

#[test]
fn sorting_all_the_boxes_is_one_save_that_a_power_cut_undoes_whole() {
    let save = stocked(420);
    let sort = "START; UP*2; A; DOWN; A; A; text Saving";
    let mut gba = open(&save);
    play(&mut gba, &format!("{sort}; wait 120; power"));
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));

    let mut gba = open(&save);
    play(&mut gba, sort);
    finish_saving(&mut gba);
    let mut expected = sample_pokemon(420);
    expected.sort_by_key(|it| (it.species().national(), it.form()));
    let sorted: Vec<Pk3> = stored_pokemon(&gba.flash())
        .into_iter()
        .map(|it| it.1)
        .collect();
    assert!(sorted == expected && saves_made(&gba) == 1);
}

#[test]
fn sorting_a_box_goes_around_a_damaged_record() {
    let save = with_a_damaged_record();
    let mut gba = open(&save);
    play(&mut gba, "START; UP*2; A; A; DOWN; A");
    finish_saving(&mut gba);
    let mut expected = boxes_of(&save);
    expected.swap(0, 2);
    assert_eq!(boxes_of(&gba.flash()), expected);
}

#[test]
fn a_box_takes_a_name_of_eight_letters_at_most() {
    let save = stocked(1);
    let mut gba = open(&save);
    play(
        &mut gba,
        "R; START; UP; A; text Name of box 2; B*5; START; A; DOWN*2; RIGHT; A*9",
    );
    gba.screenshot().assert_matches("rename");
    play(&mut gba, "START; text ◀ Abbbbbbb ▶");
    let store = store_of(&gba.flash());
    assert_eq!(
        [0, 1].map(|index| store.box_name(index).to_string()),
        ["BOX 1", "Abbbbbbb"]
    );
    assert_eq!(boxes_of(&gba.flash()), boxes_of(&save));
}

#[test]
fn the_pokedex_counts_what_is_held_and_leads_to_it() {
    let unown = migrant(Species::Unown, "UNOWN", 1, false);
    let ivy = |serial| migrant(Species::Ivysaur, "IVY", serial, false);
    let mut gba = open(&save_of(&[unown, ivy(2), ivy(3), shiny_egg()]));
    play(
        &mut gba,
        "START; DOWN*4; A; screen pokedex; text 2 of 386; wait 10; A; text hold no Bulbasaur; A; RIGHT",
    );
    assert!(gba.shows("You have 2"));
    gba.screenshot().assert_matches("pokedex");
    play(
        &mut gba,
        "A; screen boxes; text Ivysaur  L◀ 1/2; wait 10; B; screen pokedex; wait 20; LEFT; L; text 1 of 28 letters",
    );
    play(
        &mut gba,
        &format!(
            "RIGHT*{}; A; screen boxes; text Unown  L◀ 1/1",
            unown.form()
        ),
    );
}

#[test]
fn an_egg_hatches_on_request_and_stays_shiny() {
    let (egg, plain) = (shiny_egg(), migrant(Species::Pichu, "EGG", 3, true));
    let save = save_of(&[egg, plain, plain, sample_pokemon(1)[0]]);
    let mut gba = open(&save);
    play(&mut gba, "A; DOWN*3; A; text Hatch this Egg; A; wait 30");
    assert!(gba.flash() == save);
    play(
        &mut gba,
        "A; DOWN*3; A; DOWN; A; text A shiny Togepi has hatched; A",
    );
    let hatched = stored_pokemon(&gba.flash())[0].1;
    assert!(hatched.is_shiny() && !hatched.is_egg() && hatched.ot_id() == egg.ot_id());
    assert_eq!(hatched, egg.hatched(Language::English));

    play(
        &mut gba,
        "START; DOWN*3; A; text 4 ticked; START; A; DOWN; A; text these 2 Eggs; DOWN; A; text 2 Eggs have",
    );
    let now: Vec<Pk3> = stored_pokemon(&gba.flash())
        .into_iter()
        .map(|it| it.1)
        .collect();
    let pichu = plain.hatched(Language::English);
    assert_eq!(now, [hatched, pichu, pichu, sample_pokemon(1)[0]]);
}

fn open_picker(pokemon: &[Pk3]) -> Gba {
    let mut gba = Gba::boot_with_save(&save_of(pokemon));
    play(&mut gba, "open Game Pak; A until screen choose; wait 40");
    gba
}

#[test]
fn twins_are_ticked_apart_and_b_asks_before_it_drops_the_ticks() {
    let mut gba = open_picker(&[sample_pokemon(1)[0]; 2]);
    play(&mut gba, "A; RIGHT");
    assert!(gba.shows("Box 1 · 2"), "the twin is not ticked yet");
    play(
        &mut gba,
        "A; B; text forget the 2; A; START; A; text copies of 2; DOWN; A",
    );
    play(&mut gba, "B; text forget the 2; DOWN; A; screen game pak");
}

#[test]
fn two_boxes_are_ticked_for_a_game_pak_in_a_dozen_presses_and_no_more_fit() {
    let mut gba = open_picker(&sample_pokemon(70));
    play(
        &mut gba,
        "START; UP; A; wait 10; R; START; UP; A; text sends 60",
    );
    play(
        &mut gba,
        "wait 10; R; START; UP; A; text leaves out 10; A; wait 10; START; A; text copies of 60",
    );
}

#[test]
fn a_shiny_egg_is_not_sent_to_a_game_pak_unwarned() {
    let mut gba = open_picker(&[migrant(Species::Pichu, "EGG", 3, true), shiny_egg()]);
    play(&mut gba, "A; START; A; text copies of 1; B");
    assert!(!gba.shows("comes out plain"));
    play(
        &mut gba,
        "RIGHT; A; START; A; text comes out plain; A; wait 30",
    );
    assert!(!gba.shows("copies of"));
    play(
        &mut gba,
        "START; A; text comes out plain; DOWN; A; text copies of 2",
    );
    play(
        &mut gba,
        "A; screen swap; wait 30; game-pak; A; screen found; wait 30; A; text Copy 2; DOWN; A; text comes out plain",
    );
}

#[shared_saves::test]
fn a_real_save_can_be_listed_and_counted_but_not_arranged() {
    let save = shared_save("gen3-emerald-jp.sav").unwrap();
    let mut gba = open(&save);
    play(&mut gba, "START");
    assert_eq!(
        gba.texts()[..5],
        [
            "Find by first letter",
            "List by…",
            "Show only…",
            "Pokédex",
            "A"
        ]
    );
    let count = stored_pokemon(&save).len() + store_of(&save).party().len();
    play(
        &mut gba,
        &format!("A; text start with; A; text 1/{count}; START; UP; A; screen pokedex; wait 30"),
    );
    gba.press_until_screen(Keys::B, "menu");
    assert!(gba.flash() == save);
}
