use std::fs;

use tinyrand::{Rand, RandRange, Seeded, StdRand};

use crate::{CRYSTAL, Desk, FRONTIER};

#[test]
fn backups_pile_up_and_the_footer_stays() {
    let desk = Desk::with_game();
    let first = [desk.read("game.sav"), vec![7; 16]].concat();
    desk.write("game.sav", &first);
    desk.text("migrate crystal.sav --box 1 --into game.sav");
    let second = desk.read("game.sav");
    desk.text("migrate crystal.sav --box 14 --into game.sav");
    assert!(desk.read("game.sav.bak") == first && desk.read("game.sav.2.bak") == second);
    assert_eq!(desk.read("game.sav")[0x20000..], [7; 16]);
    assert_eq!(desk.files(".").len(), 4);
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let desk = Desk::with_game();
    fs::hard_link(desk.path("crystal.sav"), desk.path("twin.sav")).unwrap();
    desk.write("blank.sav", &[0xFF; 0x20000]);
    desk.write("saves.zip", b"PK\x03\x04");
    desk.write("state.ss1", b"\x89PNG");
    desk.write("rom.gbc", &vec![1; (1 << 20) + 1]);
    desk.write("cut.sav", &CRYSTAL[..0x7000]);
    desk.write("broken.pk2", &[9; 73]);
    let mut halved = desk.read("game.sav")[..0x10000].to_vec();
    halved[0] ^= 1;
    desk.write("halved.sav", &halved);
    for (arguments, cause) in [
        ("list broken.pk2", "size of a .pk2 file"),
        ("list halved.sav", "first 64 KiB"),
        ("migrate game.sav --into crystal.sav", "swapped"),
        ("migrate game.sav --into new.sav", "goes after --into"),
        ("migrate crystal.sav --into ./twin.sav", "same file"),
        (
            "migrate crystal.sav twin.sav --into game.sav",
            "named twice",
        ),
        (
            "migrate crystal.sav absent.sav --into game.sav",
            "absent.sav: Cannot be read",
        ),
        (
            "migrate crystal.sav --into blank.sav",
            "in-game save is needed",
        ),
        (
            "migrate crystal.sav --into absent/new.sav",
            "folder does not exist",
        ),
        ("migrate crystal.sav --into .", "not a file"),
        ("migrate crystal.sav --out game.sav", "not a folder"),
        ("import crystal.sav --into game.sav", "frontier migrate"),
        ("export crystal.sav --out files", "frontier migrate"),
        ("list saves.zip", "archive"),
        ("list state.ss1", "save state"),
        ("list rom.gbc", "over 1 MiB"),
        ("list cut.sav", "in-game save is needed"),
    ] {
        desk.assert_refused(arguments, cause);
    }
}

#[test]
fn nothing_is_written_unless_all_fit() {
    let desk = Desk::with_game();
    let copies: Vec<_> = (0..69).map(|number| format!("{number}.sav")).collect();
    copies.iter().for_each(|name| desk.write(name, CRYSTAL));
    desk.text(&format!(
        "migrate {} --again --into game.sav",
        copies.join(" ")
    ));
    desk.assert_refused(
        "migrate crystal.sav --again --into game.sav",
        "Only 3 of the 6 Pokémon would fit",
    );
    desk.text("migrate crystal.sav --again --party --into game.sav");
    assert_eq!(desk.json("list game.sav")["free_places"], 0);
    desk.assert_refused(
        "migrate crystal.sav --again --into game.sav",
        "boxes are full",
    );
    assert_eq!(
        desk.json("migrate crystal.sav --into game.sav")["skipped"],
        6
    );
}

#[test]
fn a_save_cut_to_64_kib_is_left_as_it_is() {
    let desk = Desk::with_game();
    desk.text("migrate crystal.sav --box 1 --into game.sav");
    let short = desk.read("game.sav")[..0x10000].to_vec();
    desk.write("short.sav", &short);
    assert!(
        desk.text("migrate crystal.sav --box 14 --into short.sav")
            .contains("first 64 KiB")
    );
    assert!(desk.read("short.sav") == short);
    assert_eq!(desk.read("short-128k.sav").len(), 0x20000);
    desk.assert_refused(
        "migrate crystal.sav --box 14 --into short.sav",
        "short-128k.sav, which exists",
    );
}

#[test]
fn a_read_only_save_is_not_replaced() {
    let desk = Desk::with_game();
    let mut permissions = desk.path("game.sav").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("game.sav"), permissions).unwrap();
    desk.assert_refused("migrate crystal.sav --into game.sav", "read-only");
}

#[test]
fn a_save_that_another_program_has_open_is_not_replaced() {
    let desk = Desk::with_game();
    let held = fs::File::open(desk.path("game.sav")).unwrap();
    desk.assert_refused("migrate crystal.sav --into game.sav", "has this file open");
    desk.text("migrate crystal.sav --into game.sav --dry-run");
    drop(held);
    desk.text("migrate crystal.sav --into game.sav");
}

#[test]
fn a_record_that_no_box_can_hold_is_not_imported() {
    let desk = Desk::new();
    desk.text("migrate crystal.sav --box 14 --out files");
    let sound = desk.files("files").pop_first().unwrap().1;
    for (at, bytes, cause) in [
        (0x22, &[0xFF, 0xFF][..], "Item 65535 is not in Generation 3"),
        (0x22, &[121, 0], "holds Mail"),
        (0x2E, &[0x63, 0x01], "Move 355 is not in Generation 3"),
        (0x2C, &[0; 4], "knows no move"),
    ] {
        let mut file = sound.clone();
        file[at..][..bytes.len()].copy_from_slice(bytes);
        let halves = file[0x20..].as_chunks().0.iter();
        let sum = halves.fold(0u16, |sum, half| {
            sum.wrapping_add(u16::from_le_bytes(*half))
        });
        file[0x1C..0x1E].copy_from_slice(&sum.to_le_bytes());
        desk.write("odd.pk3", &file);
        desk.assert_refused("import odd.pk3 --into new.sav", cause);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;

    use super::*;

    const NOBODY: u32 = 65534;

    #[test]
    fn a_read_only_folder_loses_nothing() {
        let desk = Desk::with_game();
        let set_mode =
            |mode| fs::set_permissions(desk.path("."), PermissionsExt::from_mode(mode)).unwrap();
        let mut command = desk.command(FRONTIER);
        if desk.path(".").metadata().unwrap().uid() == 0 {
            // Root may write anywhere, and another user may not reach the build folder.
            assert!(
                desk.command("cp")
                    .args([FRONTIER, "."])
                    .status()
                    .unwrap()
                    .success()
            );
            command = desk.command(desk.path("frontier"));
            command.uid(NOBODY);
        }
        set_mode(0o555);
        desk.assert_fails(
            command.args(["migrate", "crystal.sav", "--into", "game.sav"]),
            "folder is read-only",
        );
        set_mode(0o755);
    }

    #[test]
    fn the_new_save_and_its_backup_keep_the_owner_and_permissions() {
        let desk = Desk::with_game();
        fs::set_permissions(desk.path("game.sav"), PermissionsExt::from_mode(0o600)).unwrap();
        if desk.path(".").metadata().unwrap().uid() == 0 {
            chown(desk.path("game.sav"), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let access = |name| {
            let metadata = desk.path(name).metadata().unwrap();
            (metadata.uid(), metadata.gid(), metadata.mode())
        };
        let before = access("game.sav");
        desk.text("migrate crystal.sav --into game.sav");
        assert_eq!([access("game.sav"), access("game.sav.bak")], [before; 2]);
    }

    #[test]
    fn a_wrong_command_line_is_quoted_without_control_characters() {
        let desk = Desk::new();
        // Without colour, as in a pipe, clap strips them itself.
        let output = desk
            .command(FRONTIER)
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .args(["list", "crystal.sav", "odd\u{1B}[2J.sav"])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("odd\u{FFFD}[2J.sav"), "{message:?}");
    }

    #[test]
    fn a_full_disk_loses_nothing() {
        let desk = Desk::with_game();
        let script = "trap '' XFSZ; ulimit -f 16; exec \"$0\" migrate crystal.sav --into game.sav";
        desk.assert_fails(
            desk.command("sh").args(["-c", script, FRONTIER]),
            "disk is full",
        );
    }

    #[test]
    fn a_killed_run_leaves_no_part_of_a_file_under_its_name() {
        let desk = Desk::with_game();
        let before = desk.files(".");
        // The system kills the command at its first write past the limit.
        for target in ["--into game.sav", "--out ."] {
            let script =
                format!("ulimit -c 0; ulimit -f 0; exec \"$0\" migrate crystal.sav {target}");
            let output = desk.command("sh").args(["-c", &script, FRONTIER]).output();
            assert_eq!(output.unwrap().status.code(), None);
        }
        let mut after = desk.files(".");
        after.retain(|name, _| !name.starts_with(".frontier-"));
        assert!(after == before, "{:?}", after.keys());
    }

    #[test]
    fn a_link_to_nothing_is_named() {
        let desk = Desk::new();
        symlink("gone", desk.path("link")).unwrap();
        for target in ["--into", "--out"] {
            desk.assert_refused(
                &format!("migrate crystal.sav {target} link"),
                "link to gone, which does not exist",
            );
        }
    }

    #[test]
    fn a_link_stays_a_link() {
        let desk = Desk::with_game();
        symlink("game.sav", desk.path("link.sav")).unwrap();
        desk.text("migrate crystal.sav --into link.sav");
        assert!(desk.path("link.sav").is_symlink());
        assert_eq!(desk.json("list game.sav")["count"], 6);
    }

    #[test]
    fn runs_at_the_same_moment_lose_no_deposit() {
        let desk = Desk::with_game();
        let run = || {
            desk.run("migrate crystal.sav --again --into game.sav")
                .status
                .success()
        };
        let succeeded = std::thread::scope(|scope| {
            let runs = [(); 6].map(|()| scope.spawn(run));
            runs.map(|run| u64::from(run.join().unwrap()))
                .iter()
                .sum::<u64>()
        });
        assert_eq!(desk.json("list game.sav")["count"], 3 + 6 * succeeded);
    }
}

#[test]
fn mutated_and_truncated_files_cause_no_panic_and_no_write_after_a_refusal() {
    let mut random = StdRand::seed(5);
    let game = Desk::with_game().read("game.sav");
    let mut outcomes = [0; 2];
    for round in 0..160 {
        let desk = Desk::new();
        desk.write("game.sav", &game);
        let victim = ["crystal.sav", "game.sav"][round % 2];
        let mut bytes = desk.read(victim);
        for _ in 0..1 << random.next_range(0..9u32) {
            let at = random.next_range(0..bytes.len());
            bytes[at] = random.next_u16() as u8;
        }
        if round % 5 == 0 {
            bytes.truncate(random.next_range(0..bytes.len()));
        }
        desk.write(victim, &bytes);
        let before = desk.files(".");
        let succeeded = match desk
            .run("migrate crystal.sav --into game.sav")
            .status
            .code()
        {
            Some(0) => true,
            Some(1) => false,
            crash => panic!("round {round} ended with {crash:?}"),
        };
        outcomes[usize::from(succeeded)] += 1;
        if succeeded {
            assert!(
                desk.read("crystal.sav") == before["crystal.sav"],
                "round {round}"
            );
            assert!(
                desk.read("game.sav.bak") == before["game.sav"],
                "round {round}"
            );
            desk.text("list game.sav");
        } else {
            assert!(desk.files(".") == before, "round {round}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}
