//! Installs what the other commands need, or names the one command that will.

use std::{
    io::IsTerminal,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{self, cargo, command, find, output, root, run};

/// The standard library's sources, from which it is built for the GBA and for WebAssembly.
pub fn rust_src() -> Result<()> {
    let sysroot = output(&mut command("rustc", "--print sysroot")).context("cannot run rustc")?;
    let sources = PathBuf::from(sysroot).join("lib/rustlib/src");
    let present = || sources.join("rust/library/core/Cargo.toml").exists();
    if present() {
        return Ok(());
    }
    eprintln!("Installing rust-src");
    if output(&mut command("rustup", "component add rust-src")).is_some() && present() {
        return Ok(());
    }
    let unpacked = rust_src_from_conda()?;
    let mut copy = command("cp", "-R");
    copy.arg(unpacked.join("lib/rustlib/src"));
    copy.arg(sources.with_file_name(""));
    run(&mut copy).with_context(|| format!("run `sudo {}`", shell::spell(&copy)))?;
    ensure!(present(), "{} has no standard library", unpacked.display());
    Ok(())
}

/// For a machine whose rustup cannot download: conda-forge packages the same files.
fn rust_src_from_conda() -> Result<PathBuf> {
    let banner = output(&mut command("rustc", "--version")).unwrap_or_default();
    let version = banner.split(' ').nth(1).context("rustc gives no version")?;
    from_conda("rust-src", version).context(
        "rust-src is missing and rustup could not fetch it: run `rustup component add rust-src`",
    )
}

/// Unpacks one package of conda-forge, and returns its folder.
fn from_conda(package: &str, version: &str) -> Result<PathBuf> {
    let conda = ["micromamba", "mamba", "conda"]
        .into_iter()
        .find(|name| find(name).is_some())
        .context("there is no micromamba, mamba or conda")?;
    let prefix = root().join("target").join(package);
    let arguments = format!(
        "create --yes --quiet --no-deps --override-channels -c conda-forge {package}={version} --prefix"
    );
    run(command(conda, &arguments)
        .arg(&prefix)
        .stdout(std::io::stderr()))?;
    Ok(prefix)
}

/// The checker of GitHub's workflows, which Debian lacks.
pub fn actionlint() -> Result<PathBuf> {
    let unpacked = root().join("target/actionlint/bin/actionlint");
    let installed = || find("actionlint").or(unpacked.is_file().then(|| unpacked.clone()));
    let advice = "actionlint was not found: install it, and put it on the PATH";
    if installed().is_none() {
        from_conda("actionlint", "1.7.12").context(advice)?;
    }
    installed().context(advice)
}

/// The browser for the page's tests.
pub fn chromium() -> Result<PathBuf> {
    let installed = || {
        let named = std::env::var_os("CHROMIUM").map(PathBuf::from);
        named.or_else(|| ["chromium", "google-chrome"].into_iter().find_map(find))
    };
    if installed().is_none() {
        debian_packages(&["chromium", "fonts-dejavu-core"])?;
    }
    installed().context("Chromium was not found: install it, or set CHROMIUM to its path")
}

/// libmgba, and libclang to read its headers.
pub fn harness() -> Result<()> {
    debian_packages(&["libmgba-dev", "libclang-dev"])
}

/// Mednafen, with a display for it and a way to press its keys.
pub fn second_emulator() -> Result<()> {
    debian_packages(&["mednafen", "xvfb", "xdotool"])
}

/// One of the harness's programs, ready for its arguments.
pub fn harness_program(program: &str) -> Result<Command> {
    harness()?;
    Ok(cargo(&format!(
        "run --quiet --package frontier-harness --bin {program} --"
    )))
}

/// The mGBA program.
pub fn emulator() -> Result<PathBuf> {
    let installed = || ["mgba-qt", "mgba", "mGBA"].into_iter().find_map(find);
    if installed().is_none() {
        debian_packages(&["mgba-sdl"])?;
    }
    installed().context("mGBA was not found: install it, and put `mgba-qt` or `mgba` on the PATH")
}

/// On a system without apt this does nothing, and the build says what it misses.
pub fn debian_packages(packages: &[&str]) -> Result<()> {
    if find("apt-get").is_none() {
        return Ok(());
    }
    let is_missing = |package: &&str| {
        let query = format!("--show --showformat=${{db:Status-Status}} {package}");
        output(&mut command("dpkg-query", &query)).is_none_or(|status| status != "installed")
    };
    let missing: Vec<_> = packages.iter().copied().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let missing = missing.join(" ");
    let advice = format!("packages are missing: run `sudo apt-get install {missing}`");
    let launcher = root_launcher().context(advice.clone())?;
    eprintln!("Installing {missing}");
    let apt = |arguments: &str| {
        let arguments =
            format!("{launcher} env DEBIAN_FRONTEND=noninteractive apt-get -qq {arguments}");
        run(command("env", &arguments).stdout(Stdio::null()))
    };
    // One unreachable source fails the update, yet the packages may come from another.
    if let Err(error) = apt("update") {
        eprintln!("{error}; trying with the package lists as they are");
    }
    apt(&format!("install --yes --no-install-recommends {missing}")).context(advice)
}

/// What to put before a command to run it as root, if there is a way.
fn root_launcher() -> Option<&'static str> {
    if output(&mut command("id", "-u"))? == "0" {
        return Some("");
    }
    let can_ask = std::io::stdin().is_terminal() && find("sudo").is_some();
    (can_ask || output(&mut command("sudo", "-n true")).is_some()).then_some("sudo")
}
