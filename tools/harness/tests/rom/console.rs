//! The harness itself, on programs of a few ARM instructions.

use harness::{Cartridge, Chip, FRAME_CYCLES, Gba};

const LOOP_FOREVER: u32 = 0xEAFF_FFFE;
const BRANCH_OVER_HEADER: u32 = 0xEA00_002E;
const CODE_START: usize = 0xC0;

/// A cartridge that makes these 16-bit stores and then spins.
fn storing(stores: &[(u32, u16)]) -> Cartridge {
    let mut words = vec![0; CODE_START / 4];
    words[0] = BRANCH_OVER_HEADER;
    words[0xB0 / 4] = 0x96 << 16;
    for &(address, value) in stores {
        // ldr r0, address; ldr r1, value; strh r1, [r0]; jump over the two constants.
        words.extend([0xE59F_0008, 0xE59F_1008, 0xE1C0_10B0, 0xEA00_0001]);
        words.extend([address, value.into()]);
    }
    words.push(LOOP_FOREVER);
    words.resize(0x400, 0);
    Cartridge::new(words.into_iter().flat_map(u32::to_le_bytes).collect())
}

fn logging(level: u16) -> Gba {
    let text = u16::from_le_bytes(*b"hi");
    let stores = [
        (0x04FF_F780, 0xC0DE),
        (0x04FF_F600, text),
        (0x04FF_F700, 0x100 | level),
    ];
    Gba::with_cartridge(storing(&stores))
}

#[test]
fn the_debug_log_is_captured() {
    let mut gba = logging(3);
    let profile = gba.profile_to_log("hi");
    assert_eq!(gba.log()[0].text, "hi");
    assert!((20..1000).contains(&profile.busy_cycles()));
}

#[test]
#[should_panic(expected = "the ROM failed: hi")]
fn a_fatal_log_line_fails_the_test() {
    logging(0).run(1);
}

#[test]
#[should_panic(expected = "waited 3600 frames")]
fn a_wait_runs_out() {
    Gba::with_cartridge(storing(&[(0x0400_0300, 0)])).wait_for_text("never");
}

#[test]
fn a_screenshot_shows_the_backdrop() {
    let mut gba = Gba::with_cartridge(storing(&[(0x0500_0000, 31), (0x0400_0000, 0)]));
    gba.run(3);
    assert_eq!(gba.screenshot().pixel(120, 80), [255, 0, 0]);
}

#[test]
fn a_spinning_cpu_is_busy_all_frame() {
    let mut gba = Gba::with_cartridge(storing(&[]));
    gba.run(1);
    let profile = gba.profile_frames(2);
    assert!(profile.worst_frame_cycles().abs_diff(FRAME_CYCLES) < 50);
    let spinning = profile.cycles_where(|address, thumb| address == 0x0800_00C0 && !thumb);
    assert_eq!(spinning, profile.busy_cycles());
}

#[test]
fn a_second_of_sound_has_a_second_of_samples() {
    let mut gba = Gba::with_cartridge(storing(&[]));
    gba.run(1);
    let audio = gba.record_audio(|gba| gba.run(60));
    assert!((32_000..33_500).contains(&audio.samples.len()));
}

#[test]
fn the_cable_swaps_a_byte() {
    let stores = [(0x0400_0134, 0), (0x0400_012A, 0x41), (0x0400_0128, 0x81)];
    let mut gba = Gba::with_cartridge(storing(&stores));
    gba.plug(|sent: u8, _| sent + 1);
    gba.run(1);
    assert_eq!(gba.read(0x0400_012A, 1), [0x42]);
}

#[test]
fn flash_survives_a_power_cycle_and_goes_with_its_cartridge() {
    let mut gba = Gba::with_cartridge(storing(&[]).with_save(&[1, 2]));
    gba.replace_flash(&[9]);
    gba.power_cycle();
    gba.run(1);
    assert_eq!(gba.flash()[..3], [9, 2, 0xFF]);
    assert_eq!(gba.flash().len(), 128 * 1024);

    let other = storing(&[]).with_chip(Chip::Flash64K).with_save(&[7]);
    let old = gba.swap_cartridge(Some(other)).unwrap();
    assert_eq!(old.save[..2], [9, 2]);
    assert_eq!((gba.flash()[0], gba.flash().len()), (7, 64 * 1024));
    assert_eq!(gba.highest_rom_read(), None);
    gba.run(1);
    assert_eq!(gba.highest_rom_read(), Some(CODE_START as u32));
}

#[test]
fn a_multiboot_image_runs_from_ram() {
    let image = storing(&[(0x0300_0000, 0xBEEF)]).rom;
    for cartridge in [None, Some(storing(&[]))] {
        let mut gba = Gba::with_multiboot(&image, cartridge);
        gba.fill_ram_with_junk(1);
        gba.run(1);
        assert_eq!(gba.read_u16(0x0300_0000), 0xBEEF);
        assert_eq!(gba.highest_rom_read(), None);
    }
}

#[test]
fn a_screenshot_needs_no_drawing_before_it() {
    let mut gba = Gba::with_cartridge(storing(&[(0x0500_0000, 31), (0x0400_0000, 0)]));
    gba.stop_drawing();
    gba.run(3);
    assert_eq!(gba.screenshot().pixel(120, 80), [255, 0, 0]);
    assert_eq!(gba.frame(), 3);
}
