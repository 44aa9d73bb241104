//! What the build makes of an artist's files, and what it says about their mistakes.

#[path = "../build/drawing.rs"]
mod drawing;
#[path = "../build/gallery.rs"]
mod gallery;
#[path = "../build/tiles.rs"]
mod tiles;

use gallery::Kind;
use std::fs;

/// A PNG that starts with this many shades of red, and is transparent after them.
fn reds(width: u32, height: u32, shades: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixel = |at: u32| [(at * 8) as u8, 0, 0, if at < shades { 255 } else { 0 }];
    let pixels = Vec::from_iter((0..width * height).flat_map(pixel));
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    file
}

fn compile(kind: Kind, files: &[(&str, &[u8])]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    gallery::compile(folder.path(), kind).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_file_is_a_static_and_a_folder_an_array() {
    let dot = reds(8, 8, 15);
    let files: [(&str, &[u8]); 5] = [
        ("dot.PNG", &dot),
        ("spin/0.png", &dot),
        ("spin/1-turned.png", &dot),
        ("dot.aseprite", b"an editor's own"),
        ("._dot.png", b"a file system's own"),
    ];
    let code = compile(Kind::Picture, &files).unwrap();
    assert!(code.contains("pub static DOT: Picture ="));
    assert!(code.contains("pub static SPIN: [Picture; 2] ="));
    assert_eq!(code.matches("static PALETTE_").count(), 1);
}

#[test]
fn a_mistake_is_told_with_the_file_and_the_remedy() {
    use Kind::*;
    for (kind, name, file, told) in [
        (Picture, "a.png", reds(8, 8, 16), "a.png: it has 16 colours"),
        (Picture, "a.png", reds(8, 8, 0), "a.png: it is blank"),
        (Picture, "a.png", reds(24, 8, 1), "a.png: it is 24x8 pixels"),
        (Picture, "a.png", b"GIF89a".into(), "a.png: it is not a"),
        (Picture, "a copy.png", reds(8, 8, 1), "a copy.png: name it"),
        (Picture, "a/1.png", reds(8, 8, 1), "1.png: number 0 should"),
        (Backdrop, "a.png", reds(8, 8, 64), "make it 240x160"),
        (Backdrop, "a.png", reds(240, 160, 243), "at x 3, y 1"),
        (Portrait, "a/bust.png", reds(64, 64, 1), "16x16 head.png"),
    ] {
        let error = compile(kind, &[(name, &file)]).unwrap_err();
        assert!(error.contains(told), "{error}");
    }
}
