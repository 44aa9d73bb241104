use harness::{Cartridge, Gba, Keys, Pace, tour};

#[test]
fn the_tour_reaches_every_screen_and_nothing_on_it_is_late() {
    let legs = tour::play_all().unwrap();
    assert_eq!(tour::unvisited(&legs).unwrap(), [].into());
    let named = tour::screen_names().unwrap();
    let mut entered = legs.iter().flat_map(|leg| &leg.screens);
    assert_eq!(entered.find(|&screen| !named.contains(screen)), None);
    let report: Vec<_> = legs
        .iter()
        .map(|leg| format!("{}.txt\n{}", leg.name, leg.pace))
        .collect();
    let report = report.join("\n");
    let pace: Pace = legs.iter().map(|leg| &leg.pace).collect();
    assert!(pace.missed.is_empty() && pace.held.is_empty(), "{report}");
    assert!(
        pace.worst_press() <= Some(4) && pace.prompt_share() >= 0.95,
        "{report}"
    );
}

#[test]
fn a_press_is_timed_apart_from_what_moves_anyway() {
    let mut gba = tour::start(Cartridge::shipped());
    gba.time_presses();
    // The icon under the cursor hops, and the menu has no use for L.
    gba.press_times(Keys::L, 4);
    gba.press(Keys::RIGHT);
    let timed: Vec<_> = gba
        .presses()
        .iter()
        .map(|it| (it.keys, it.frames))
        .collect();
    assert_eq!(timed, [(Keys::RIGHT, 2)]);
}

/// Sets the cartridge's slowest wait states, with no prefetch.
fn slow_down(gba: &mut Gba) {
    const WAITCNT: u32 = 0x0400_0204;
    gba.write(WAITCNT, &[0x0F, 0]);
}

#[test]
fn a_console_too_slow_for_the_rom_is_found_out() {
    let mut gba = tour::start(Cartridge::shipped());
    slow_down(&mut gba);
    gba.time_presses();
    tour::play(&mut gba, "battle").unwrap();
    "B until screen menu; open Migrate; cable; screen compare; wait 30; A; wait 30"
        .parse::<harness::Script>()
        .unwrap()
        .play(&mut gba)
        .unwrap();
    let pace = Pace::of(&gba);
    assert!(
        !pace.held.is_empty() && pace.prompt_share() < 0.95,
        "{pace}"
    );
}
