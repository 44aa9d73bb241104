//! Makes the manual's screenshots and animation by playing the shipped ROM.

use std::{fs::File, io::BufWriter, path::Path};

use anyhow::{Context, Result};
use harness::{Gba, Picture, Script, repository};

const SCALE: usize = 2;
/// A GIF counts in hundredths of a second; three frames are five of them.
const FRAMES_A_PICTURE: u32 = 3;
const PICTURE_DELAY: u16 = 5;

/// Each script starts from power-on, and each `shot` goes on the sheet.
const STILLS: [&str; 4] = [
    "wait 90; shot; open Migrate; wait 60; shot; cable; screen compare; wait 30; shot
     A until screen migrated; B until screen menu; open Boxes; wait 40; shot",
    "open Battle; wait 30; L; DOWN*2; RIGHT; A until screen battle; text Orders for; wait 10; A; wait 20; shot",
    "open Arcade; wait 30; A until screen arcade board; wait 240; shot
     A until text Performance points; wait 60; shot",
    "open Dome; wait 40; DOWN*3; A; wait 20; A; screen bracket; wait 40
     START; wait 10; B; wait 30; START; wait 10; B; wait 30; shot; A; screen card; wait 30; shot",
];

const SELF_TEST: &str = "cable; A until screen migrated; wait 300; power; open Self-test; wait 30; A; wait 20; DOWN; A; text KiB/s, save 3.; cable; text Parties: 1; wait 60; shot";

/// One Arcade round. Each script is played off camera, and then this many frames are filmed.
const FILM: [(&str, u32); 5] = [
    (
        "open Arcade; wait 30; A until screen arcade board; wait 110",
        190,
    ),
    ("A", 170),
    ("A; screen battle; text You're up", 150),
    ("text Orders for; A", 45),
    ("A", 300),
];

fn main() -> Result<()> {
    let folder = repository().join("docs/pictures");
    let mut stills = Vec::new();
    for script in STILLS {
        stills.extend(script.parse::<Script>()?.play(&mut Gba::boot())?);
    }
    Picture::sheet(&stills, 3)
        .scaled(SCALE)
        .save(folder.join("screens.png"))?;
    let self_test = SELF_TEST.parse::<Script>()?.play(&mut Gba::boot())?;
    self_test[0]
        .scaled(SCALE)
        .save(folder.join("self-test.png"))?;
    let path = folder.join("arcade.gif");
    write_gif(&film()?, &path).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", folder.display());
    Ok(())
}

fn film() -> Result<Vec<Picture>> {
    let (mut gba, mut pictures) = (Gba::boot(), Vec::new());
    for (script, frames) in FILM {
        script.parse::<Script>()?.play(&mut gba)?;
        for _ in 0..frames / FRAMES_A_PICTURE {
            gba.run(FRAMES_A_PICTURE);
            pictures.push(gba.screenshot().scaled(SCALE));
        }
    }
    Ok(pictures)
}

/// A pixel that has not changed is left transparent, which keeps the file small.
fn write_gif(pictures: &[Picture], path: &Path) -> Result<()> {
    let (width, height) = (240 * SCALE as u16, 160 * SCALE as u16);
    let mut encoder = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous: &[[u8; 3]] = &[];
    for picture in pictures {
        let changed = |(at, &[red, green, blue]): (usize, &[u8; 3])| {
            if previous.get(at) == Some(&[red, green, blue]) {
                [0; 4]
            } else {
                [red, green, blue, u8::MAX]
            }
        };
        let mut pixels: Vec<u8> = picture
            .pixels()
            .iter()
            .enumerate()
            .flat_map(changed)
            .collect();
        let mut frame = gif::Frame::from_rgba(width, height, &mut pixels);
        (frame.delay, frame.dispose) = (PICTURE_DELAY, gif::DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
        previous = picture.pixels();
    }
    Ok(())
}
