//! From the cable to the flash: visits that go well, and the player's choices.

use cable::{
    Party,
    stand_in::{Action, Fault, GameBoy, Recording},
};
use harness::{
    Cartridge, Chip, Gba, Keys,
    saves::{converted, own_save, stored_pokemon},
    shared_save,
};
use pokemon::{Language, Pk3};

/// Where the first record starts in an international party block.
const RECORDS: usize = 21;
const NICKNAMES: usize = 375;

pub fn six() -> Party {
    Recording::CrystalSix.party()
}

pub fn at_guide(mut gba: Gba) -> Gba {
    gba.press_until_screen(Keys::A, "migrate");
    gba.run(10);
    gba
}

pub fn in_boxes(gba: &mut Gba) -> Vec<Pk3> {
    let stored = stored_pokemon(&gba.flash());
    stored.into_iter().map(|(_, pokemon)| pokemon).collect()
}

fn at_first_page(gba: Gba, game: GameBoy) -> Gba {
    let mut gba = at_guide(gba);
    gba.plug(game);
    gba.wait_for_text("1 of ");
    gba.run(20);
    gba
}

fn save_with(pokemon: &[Pk3]) -> Vec<u8> {
    own_save(pokemon, &Default::default())
}

#[test]
fn pressing_only_a_takes_a_party_from_the_cable_through_a_power_cycle() {
    let mut gba = Gba::boot();
    let game = gba.plug(GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "roster");
    assert!(gba.flash().iter().all(|&byte| byte == 0xFF));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(in_boxes(&mut gba), converted(&six(), Language::English));
    gba.wait_for_text("NOCTURNE Umbreon Box 1, place 6");

    let flash = harness::saves::settled_flash(&mut gba);
    gba.press_times(Keys::A, 50);
    assert!(gba.shows("Now choose CANCEL"));
    assert_eq!(gba.flash(), flash);
    let missed = gba
        .log()
        .iter()
        .find(|line| line.text.starts_with("missed"));
    assert!(missed.is_none(), "{missed:?}");
    let game = game.borrow();
    assert_eq!(
        (game.exchanges, game.traded, game.poisoned),
        (2, false, false)
    );

    gba.power_cycle();
    gba.open("Boxes");
    for name in [
        "CINDER",
        "PIDGEOTTO",
        "Egg",
        "GYARADOS",
        "Spoons",
        "NOCTURNE",
    ] {
        gba.wait_for_text(name);
        gba.press(Keys::RIGHT);
    }
    assert_eq!(gba.flash(), flash);
}

#[test]
fn the_guide_follows_the_player() {
    let mut gba = at_guide(Gba::boot());
    assert!(gba.shows("not a GBA cable"));
    let game = gba.plug(GameBoy::new(&six()));
    game.borrow_mut().play(&[Action::EnterTradeCenter]);
    gba.wait_for_text("agree to save");
    gba.wait_for_text("right-hand seat");
    game.borrow_mut().play(&[Action::UseConsole]);
    gba.wait_for_text("Copying the party");
    gba.wait_for_text("Send it once more");
    gba.press_times(Keys::A, 5);
    game.borrow_mut().play(&[Action::Cancel]);
    gba.wait_for_text("Use the console again");
    game.borrow_mut().play(&[Action::UseConsole]);
    gba.wait_for_text("Checking the copy");
    gba.wait_for_screen("compare");
}

#[test]
fn each_pokemon_is_shown_before_and_after() {
    let mut gba = at_first_page(Gba::boot(), GameBoy::migrating(&six()));
    for (page, pokemon) in converted(&six(), Language::English).iter().enumerate() {
        gba.wait_for_text("Will be copied");
        let texts = gba.texts().join(" ");
        let (before, after) = texts.split_at(texts.rfind(" Lv ").unwrap());
        let build = pokemon.build();
        let power = build.hidden_power();
        let shiny = if page == 3 { "★ Shiny" } else { "Not shiny" };
        let power = format!("{} {}", power.move_type.name(), power.power);
        for kept in [shiny, &power, &format!("Lv {}", build.level)] {
            assert!(
                before.contains(kept) && after.contains(kept),
                "{kept} in {texts}"
            );
        }
        let [hp, attack, ..] = build.stats().0;
        // The game sends the stats that it worked out itself.
        let record = six().members().nth(page).unwrap().record.to_owned();
        let [old_hp, old_attack] =
            [36, 38].map(|at| u16::from_be_bytes([record[at], record[at + 1]]));
        let stats = format!("HP {old_hp} {hp} Atk {old_attack} {attack}");
        for new in [build.nature.name(), build.ability.name(), &stats] {
            assert!(after.contains(new), "{new} in {texts}");
        }
        assert_eq!(after.contains("Flower Mail stays behind"), page == 1);
        gba.forget_text();
        gba.press(Keys::A);
    }
    gba.wait_for_text("Copy 6 Pokémon");
}

#[test]
fn moves_trainer_and_friendship_are_on_the_second_tab() {
    let mut gba = at_first_page(Gba::boot(), GameBoy::migrating(&six()));
    gba.forget_text();
    gba.press(Keys::RIGHT);
    let facts = "Flame Wheel Swift Ember Smokescreen MARLO 65057 254";
    gba.wait_for_text(facts);
    assert_eq!(gba.texts().join(" ").matches(facts).count(), 2);
}

/// The transfer of the first member's first move.
const IN_MOVES: usize = 29 + RECORDS + 2;

#[test]
fn copies_that_differ_call_for_a_third() {
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::migrating(&six()).with_fault(IN_MOVES, Fault::Flip(1)));
    gba.press_until_text(Keys::A, "The copies differ");
    game.borrow_mut().play(&Action::SEND_AGAIN);
    gba.press_until_text(Keys::A, "Saved and verified");
    assert_eq!(in_boxes(&mut gba), converted(&six(), Language::English));
}

#[test]
fn select_goes_on_with_one_copy_which_is_marked_and_may_contradict_itself() {
    let mut gba = at_guide(Gba::boot());
    let in_level = IN_MOVES + 29;
    gba.plug(GameBoy::visiting(&six()).with_fault(in_level, Fault::Flip(1)));
    gba.wait_for_text("contradicts itself");
    gba.press(Keys::SELECT);
    gba.wait_for_text("level contradicts its experience");
    for text in [
        "copied, unchecked",
        "One copy: unchecked",
        "Saved, unchecked",
    ] {
        gba.press_until_text(Keys::A, text);
    }
    assert_eq!(
        in_boxes(&mut gba),
        converted(&six(), Language::English)[1..]
    );
}

#[test]
fn generation_1_has_its_own_guide_and_shows_gender_and_shininess() {
    let red = Recording::RedSix.party();
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::new(&red));
    game.borrow_mut().play(&[Action::EnterTradeCenter]);
    gba.wait_for_text("Red, Blue or Yellow found");
    gba.wait_for_text("Turn left to the table");
    game.borrow_mut().play(&[Action::UseConsole]);
    game.borrow_mut().play(&Action::SEND_AGAIN);
    gba.wait_for_text("EMBER Lv 52 ♂ Not shiny");
    gba.press_until_text(Keys::A, "KADABRA Lv 31 ♀ ★ Shiny");
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(in_boxes(&mut gba), converted(&red, Language::English));
    game.borrow_mut().play(&[Action::Cancel]);
    gba.press_until_text(Keys::A, "choose RESET");

    let green = Recording::JapaneseGreen.party();
    gba.plug(GameBoy::migrating(&green));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(
        in_boxes(&mut gba)[6..],
        converted(&green, Language::Japanese)
    );
}

#[test]
fn names_tell_the_language_and_those_stored_as_english_are_known_again() {
    let mut game = GameBoy::migrating(&six());
    let french = [(1, b"ROUCOUPS"), (3, b"LEVIATOR")];
    for (slot, name) in french {
        let field = &mut game.party_mut()[NICKNAMES + 11 * slot..][..11];
        field.fill(0x50);
        field[..8].copy_from_slice(&name.map(|letter| letter - b'A' + 0x80));
    }
    let party = game.saved_party().clone();
    let earlier = converted(&party, Language::English)[0];
    let mut gba = at_first_page(Gba::boot_with_save(&save_with(&[earlier])), game);
    assert!(gba.shows("already in box 1, place 1"));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(
        in_boxes(&mut gba)[1..],
        converted(&party, Language::French)[1..]
    );
}

#[test]
fn the_unticked_stay_out() {
    let mut gba = at_first_page(Gba::boot(), GameBoy::migrating(&six()));
    gba.press(Keys::SELECT);
    gba.wait_for_text("Unticked");
    gba.press_until_screen(Keys::A, "roster");
    gba.wait_for_text("Copy 5 Pokémon");
    for keys in [Keys::UP, Keys::A, Keys::DOWN] {
        gba.press(keys);
    }
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(
        in_boxes(&mut gba),
        converted(&six(), Language::English)[1..5]
    );
}

#[test]
fn one_already_in_the_boxes_starts_unticked_and_can_be_ticked() {
    let party = converted(&six(), Language::English);
    for ticked in [false, true] {
        let gba = Gba::boot_with_save(&save_with(&[party[5], party[0]]));
        let mut gba = at_first_page(gba, GameBoy::migrating(&six()));
        assert!(gba.shows("already in box 1, place 2"));
        gba.press_times(Keys::SELECT, ticked.into());
        gba.press_until_screen(Keys::A, "migrated");
        assert_eq!(in_boxes(&mut gba)[2..], party[usize::from(!ticked)..5]);
    }
}

#[test]
fn b_backs_out_of_the_review_with_nothing_written() {
    let mut gba = at_first_page(Gba::boot(), GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "roster");
    gba.press_until_screen(Keys::B, "menu");
    assert!(gba.flash().iter().all(|&byte| byte == 0xFF));
}

#[test]
fn a_second_visit_needs_no_restart_and_japanese_is_detected() {
    let mut gba = at_guide(Gba::boot());
    let game = gba.plug(GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "migrated");
    gba.press_until_screen(Keys::B, "menu");
    // The game can leave its trade menu though the GBA has moved on.
    game.borrow_mut()
        .play(&[Action::Offer(0), Action::Cancel, Action::WalkOut]);
    gba.wait_until("the player to leave", |_| game.borrow().is_idle());
    assert!(!game.borrow().traded);

    let japanese = Recording::JapaneseGold.party();
    let mut gba = at_first_page(gba, GameBoy::migrating(&japanese));
    assert!(gba.shows("ワカナ"));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(
        in_boxes(&mut gba)[6..],
        converted(&japanese, Language::Japanese)
    );
}

#[test]
fn the_western_language_is_the_players_choice() {
    let mut gba = at_guide(Gba::boot());
    gba.press(Keys::RIGHT);
    assert!(gba.shows("Game: French"));
    let party = Recording::GoldOne.party();
    gba.plug(GameBoy::migrating(&party));
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(in_boxes(&mut gba), converted(&party, Language::French));
}

#[test]
fn a_refused_record_leaves_the_rest_of_the_party() {
    let mut game = GameBoy::migrating(&six());
    game.party_mut()[RECORDS + 2] = 252;
    let mut gba = at_first_page(Gba::boot(), game);
    assert!(gba.shows("Move 252 is not in Generation 2") && gba.shows("Two copies agree"));
    gba.press(Keys::SELECT);
    gba.press_until_screen(Keys::A, "migrated");
    assert_eq!(
        in_boxes(&mut gba),
        converted(&six(), Language::English)[1..]
    );
}

#[test]
fn any_item_level_and_name_fit_on_the_screen() {
    let mut gba = at_guide(Gba::boot());
    gba.stop_drawing();
    for first in (0..=u8::MAX).step_by(6) {
        let mut game = GameBoy::migrating(&six());
        for slot in 0..6 {
            let byte = first.wrapping_add(slot as u8);
            for item_experience_or_level in [1, 8, 31] {
                game.party_mut()[RECORDS + 48 * slot + item_experience_or_level] = byte;
            }
            game.party_mut()[NICKNAMES - 66 + 11 * slot..][..10].fill(byte);
            game.party_mut()[NICKNAMES + 11 * slot..][..10].fill(byte);
        }
        gba.plug(game);
        gba.press_until_screen(Keys::A, "roster");
        gba.wait_for_text("Copy 6 Pokémon");
        gba.press_until_screen(Keys::B, "migrate");
    }
}

#[test]
fn boxes_that_are_nearly_full_take_as_many_as_the_player_leaves_ticked() {
    let filler = converted(&Recording::GoldOne.party(), Language::English)[0];
    let save = save_with(&[filler; 415]);
    let mut gba = at_first_page(Gba::boot_with_save(&save), GameBoy::migrating(&six()));
    gba.press_until_text(Keys::A, "room for only 5");
    assert_eq!(gba.flash(), save);
    gba.forget_text();
    gba.press_until_text(Keys::B, "Copy 6 Pokémon");
    for keys in [Keys::NONE, Keys::UP, Keys::A, Keys::DOWN] {
        gba.press(keys);
    }
    gba.press_until_text(Keys::A, "Box 14, place 30");
    gba.press_until_text(Keys::A, "Boxes full");
}

#[test]
fn success_is_never_shown_without_a_working_chip() {
    let missing = Gba::with_cartridge(Cartridge::shipped().with_chip(Chip::Missing));
    for (gba, message) in [
        (missing, "Nothing can be saved"),
        (Gba::boot(), "Saving failed"),
    ] {
        let mut gba = at_first_page(gba, GameBoy::migrating(&six()));
        gba.fail_flash_after(5_000);
        gba.press_until_text(Keys::A, message);
        gba.press_times(Keys::A, 40);
        assert!(gba.log().iter().all(|line| line.text != "screen migrated"));
    }
}

#[shared_saves::test]
fn a_real_games_save_keeps_its_own_pokemon() {
    let save = shared_save("gen3-emerald-en.sav").unwrap();
    let mut gba = at_first_page(Gba::boot_with_save(&save), GameBoy::migrating(&six()));
    gba.press_until_screen(Keys::A, "migrated");
    let (before, after) = (stored_pokemon(&save), stored_pokemon(&gba.flash()));
    let added = after.iter().filter(|stored| !before.contains(stored));
    let added: Vec<_> = added.map(|&(_, pokemon)| pokemon).collect();
    assert_eq!(added, converted(&six(), Language::English));
    assert_eq!(after.len(), before.len() + 6);
}
