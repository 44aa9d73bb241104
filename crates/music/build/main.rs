//! Compiles the XM modules and WAV files in `music/` into statics, each named after its file.

mod effects;
mod module;
mod track;
mod waves;

use anyhow::{Context, Result};
use std::{env, fs, path::Path};
use waves::Waves;

const SOURCES: &str = "../../music";
/// The mixer's samples a second.
const RATE: f32 = 18_157.0;

/// Rust for the statics of one folder. An editor's own files and hidden ones are passed over.
fn compile(folder: &Path, is_effect: bool, waves: &mut Waves) -> Result<String> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut code = String::new();
    for path in paths {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let file = file.to_uppercase();
        let (type_name, value) = match (file.split_once('.'), is_effect) {
            (Some((_, "XM")), false) => (
                "Track",
                module::read(&path).map(|tune| track::compile(tune, waves)),
            ),
            (Some((_, "XM")), true) => (
                "&[Layer]",
                module::read(&path).and_then(|jingle| effects::jingle(&jingle, waves)),
            ),
            (Some((_, "WAV")), true) => ("&[Layer]", effects::recording(&path, waves)),
            _ => continue,
        };
        let value = value.with_context(|| path.display().to_string())?;
        let name = file.split('.').next().unwrap_or_default();
        code += &format!("pub static {name}: {type_name} = {value};\n");
    }
    Ok(code)
}

fn generate() -> Result<()> {
    let (sources, mut waves) = (Path::new(SOURCES), Waves::default());
    let tunes = compile(sources, false, &mut waves)?;
    let effects = compile(&sources.join("effects"), true, &mut waves)?;
    let out = Path::new(&env::var("OUT_DIR")?).join("music.rs");
    Ok(fs::write(out, waves.statics() + &tunes + &effects)?)
}

fn main() {
    println!("cargo::rerun-if-changed={SOURCES}");
    if let Err(error) = generate() {
        println!("cargo::error={}", format!("{error:#}").replace("../", ""));
    }
}
