//! Finds another program that has a file open. An emulator goes on saving to the file that it
//! opened, even after that has been replaced.

use std::path::Path;

/// The name of one such program. Another user's are hidden from all but root.
#[cfg(target_os = "linux")]
pub fn find(path: &Path) -> Option<String> {
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    let id = |path: &Path| path.metadata().ok().map(|it| (it.dev(), it.ino()));
    let wanted = id(path)?;
    let (inode, name) = (wanted.1.to_string(), path.file_name()?.to_string_lossy());
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let has_open =
        |process: &Path| entries(&process.join("fd")).any(|it| id(&it.path()) == Some(wanted));
    // A mapping outlives its descriptor.
    let has_mapped = |process: &Path| {
        let maps = fs::read(process.join("maps")).unwrap_or_default();
        (String::from_utf8_lossy(&maps).lines())
            .any(|line| line.ends_with(&*name) && line.split(' ').nth(4) == Some(&inode))
    };
    let is_other = |entry: &fs::DirEntry| {
        let number = entry.file_name().to_string_lossy().parse::<u32>();
        number.is_ok_and(|number| number != std::process::id())
    };
    let holder = entries(Path::new("/proc"))
        .filter(is_other)
        .map(|entry| entry.path())
        .find(|process| has_open(process) || has_mapped(process))?;
    Some(
        fs::read_to_string(holder.join("comm"))
            .ok()?
            .trim()
            .to_owned(),
    )
}

#[cfg(all(unix, not(target_os = "linux")))]
pub fn find(path: &Path) -> Option<String> {
    let mut lsof = std::process::Command::new("lsof");
    let output = lsof.args(["-w", "-Fc", "--"]).arg(path).output().ok()?;
    let fields = String::from_utf8_lossy(&output.stdout);
    let name = fields.lines().find_map(|line| line.strip_prefix('c'))?;
    Some(name.to_owned())
}

#[cfg(windows)]
pub fn find(path: &Path) -> Option<String> {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARING_VIOLATION: i32 = 32;
    let alone = std::fs::File::options().read(true).share_mode(0).open(path);
    (alone.err()?.raw_os_error()? == SHARING_VIOLATION).then(|| "perhaps an emulator".to_owned())
}
