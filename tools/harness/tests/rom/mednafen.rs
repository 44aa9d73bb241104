//! The shipped ROM on a second emulator core, which shares no code with mGBA.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, Stdio},
};

use harness::{Cartridge, Gba, Keys};

use crate::saves::{boxes_of, progress_of, stocked};

const SOUND_RATE: usize = 192_000;
const SOUND_BYTES_PER_FRAME: usize = SOUND_RATE * 4 / 60;
/// Frames before the first press, between presses, and for a save.
const PAUSES: [u32; 3] = [90, 40, 600];

/// A program that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn start(command: &mut Command) -> Running {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    Running(child.expect("`cargo xtask test` installs mednafen, xvfb and xdotool"))
}

/// Mednafen plays its sound into a pipe, so it runs only as far as that is read, however busy the computer is.
struct Mednafen {
    emulator: Running,
    display: String,
    _server: Running,
}

impl Mednafen {
    fn boot(home: &Path) -> Self {
        let mut server = start(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "320x240x24",
        ]));
        let mut output = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let display = format!(":{}", output.next().unwrap().unwrap());
        let options = format!(
            "-sound.driver alsa -sound.rate {SOUND_RATE} -sound.device sexyal-literal-file:/dev/stdout,raw \
             -video.driver softfb -video.fs 1 -gba.stretch 0 -video.frameskip 0 -filesys.fname_sav %f.%x"
        );
        let keys = [("a", 27), ("b", 29)].map(|(button, scancode)| {
            [
                format!("-gba.input.builtin.gamepad.{button}"),
                format!("keyboard 0x0 {scancode}"),
            ]
        });
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
        let emulator = start(
            Command::new("mednafen")
                .args(options.split_whitespace())
                .args(keys.as_flattened())
                .arg(home.join("game.gba"))
                .envs([("PATH", &path), ("DISPLAY", &display)])
                .env("MEDNAFEN_HOME", home),
        );
        Self {
            emulator,
            display,
            _server: server,
        }
    }

    fn run(&mut self, frames: u32) {
        let mut sound = vec![0; frames as usize * SOUND_BYTES_PER_FRAME];
        let pipe = self.emulator.0.stdout.as_mut().unwrap();
        pipe.read_exact(&mut sound).expect("Mednafen has stopped");
    }

    fn type_key(&self, action: &str, key: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .args([action, key, "sleep", "0.1"])
            .env("DISPLAY", &self.display);
        assert!(xdotool.status().unwrap().success());
    }

    fn press(&mut self, keys: Keys) {
        let key = match keys {
            Keys::A => "x",
            Keys::B => "z",
            _ => "d",
        };
        self.type_key("keydown", key);
        self.run(8);
        self.type_key("keyup", key);
    }

    /// Mednafen writes the save file as it quits.
    fn quit(mut self) {
        self.type_key("keydown", "Escape");
        let mut pipe = self.emulator.0.stdout.take().unwrap();
        std::io::copy(&mut pipe, &mut std::io::sink()).unwrap();
        self.emulator.0.wait().unwrap();
    }
}

/// Changes an option in mGBA, and returns the presses that it took and the save.
fn rehearse(save: &[u8]) -> (Vec<Keys>, Vec<u8>) {
    let mut gba = Gba::boot_with_save(save);
    gba.stop_drawing();
    gba.open("Options");
    let moves = gba
        .log()
        .iter()
        .filter(|line| line.text.starts_with("cursor "));
    let across = vec![Keys::RIGHT; moves.count() - 1];
    let change = [Keys::RIGHT, Keys::B];
    for keys in change {
        gba.run(PAUSES[1]);
        gba.press(keys);
    }
    gba.run(PAUSES[2]);
    (
        [&[Keys::A], &across[..], &[Keys::A], &change].concat(),
        gba.flash(),
    )
}

#[test]
fn mednafen_boots_saves_and_reloads_as_mgba_does() {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mednafen");
    fs::remove_dir_all(&home).ok();
    fs::create_dir_all(home.join("sav")).unwrap();
    fs::write(home.join("game.gba"), Cartridge::shipped().rom).unwrap();
    fs::write(home.join("sav/game.type"), "flash 128\n").unwrap();
    let (file, mut expected) = (home.join("sav/game.sav"), stocked(30));
    fs::write(&file, &expected).unwrap();

    // The second change begins where the first left the option, so it shows that the save was loaded.
    for _ in 0..2 {
        let (presses, next) = rehearse(&expected);
        assert_ne!(progress_of(&next), progress_of(&expected));
        expected = next;
        let mut mednafen = Mednafen::boot(&home);
        mednafen.run(PAUSES[0]);
        for keys in presses {
            mednafen.press(keys);
            mednafen.run(PAUSES[1]);
        }
        mednafen.run(PAUSES[2]);
        mednafen.quit();
        let save = fs::read(&file).unwrap();
        assert_eq!(progress_of(&save), progress_of(&expected));
        assert_eq!(boxes_of(&save), boxes_of(&stocked(30)));
    }
}
