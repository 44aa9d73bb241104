//! Builds the web page: one file that holds its script, its style, the module and the ROM.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};

use crate::{
    setup,
    shell::{cargo, command, root, run},
};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "tools/web/page";

/// Writes `target/web/index.html`.
pub fn build(rom: &Path) -> Result<PathBuf> {
    let rom = packed(rom)?;
    let module = packed(&compile()?)?;
    run(&mut npm("run build")?)?;
    let built = |name| fs::read_to_string(root().join("target/wasm/page").join(name));
    let (script, style) = (built("main.js")?, built("style.css")?);
    // The browser itself then refuses any request, and any script but this one.
    let policy = format!(
        "default-src 'none'; script-src {} 'wasm-unsafe-eval'; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
        hash(&script),
        hash(&style)
    );
    let data = |id, text| format!(r#"<script id="{id}" type="text/plain">{text}</script>"#);
    let scripts = [
        data("module", module),
        data("rom", rom),
        format!(r#"<script type="module">{script}</script>"#),
    ];
    let mut page = fs::read_to_string(root().join(PAGE).join("src/index.html"))?;
    for (mark, filling) in [
        ("@policy@", policy),
        ("<!-- @style@ -->", format!("<style>{style}</style>")),
        ("<!-- @scripts@ -->", scripts.join("\n")),
    ] {
        ensure!(page.contains(mark), "index.html lacks {mark}");
        page = page.replace(mark, &filling);
    }
    let folder = root().join("target/web");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("index.html"), page)?;
    Ok(folder.join("index.html"))
}

/// An npm command in the page's folder, whose pinned packages are then installed.
pub fn npm(arguments: &str) -> Result<Command> {
    let folder = root().join(PAGE);
    let npm = |arguments| {
        let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
        npm.current_dir(&folder).stdout(std::io::stderr());
        npm
    };
    let lock = fs::read(folder.join("package-lock.json"))?;
    let stamp = folder.join("node_modules/.installed-lock");
    if fs::read(&stamp).ok().as_ref() != Some(&lock) {
        run(&mut npm("ci --ignore-scripts --no-audit --no-fund"))
            .context("the page needs Node 20 or later, with npm")?;
        fs::write(stamp, lock)?;
    }
    Ok(npm(arguments))
}

/// The standard library is built from the sources that the ROM needs anyway, so no target need be
/// installed. A panic is then a bare trap, and leaves none of the builder's paths in the module.
fn compile() -> Result<PathBuf> {
    setup::rust_src()?;
    let mut build = cargo(&format!(
        "build --package frontier-web --profile web --target {TARGET} --target-dir target/wasm \
         -Zbuild-std=std,panic_abort -Zbuild-std-features= \
         -Zpanic-immediate-abort --config=profile.web.panic='immediate-abort'"
    ));
    run(build.env("RUSTC_BOOTSTRAP", "1"))?;
    Ok(root().join(format!("target/wasm/{TARGET}/web/frontier_web.wasm")))
}

fn packed(path: &Path) -> Result<String> {
    let file = fs::File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut packed = Vec::new();
    GzEncoder::new(file, Compression::default()).read_to_end(&mut packed)?;
    Ok(BASE64_STANDARD.encode(packed))
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}
