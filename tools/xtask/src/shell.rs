//! Running other programs.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// The repository's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lives in tools/xtask")
}

/// `program` with `arguments`, which hold no spaces of their own, in the repository's top folder.
pub fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(root())
        .args(arguments.split_whitespace());
    command
}

pub fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}

/// The command as a person would type it.
pub fn spell(command: &Command) -> String {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot run `{}`", spell(command)))?;
    ensure!(status.success(), "`{}` failed ({status})", spell(command));
    Ok(())
}

/// What a command prints, or `None` if it fails or does not exist.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(text)
}

/// Looks on the `PATH`, and where Debian and macOS keep games and applications.
pub fn find(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let others = ["/usr/games", "/Applications/mGBA.app/Contents/MacOS"].map(PathBuf::from);
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&path)
        .chain(others)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}
