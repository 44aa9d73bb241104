//! Reads and writes files so that no failure loses one.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use pokemon::Pk3;
use tempfile::TempPath;
use transfer::{LARGEST_FILE, TOO_LARGE, shown};

use crate::holders;

/// A file that has been read.
pub struct Loaded {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Loaded {
    pub fn file(&self) -> transfer::File<'_> {
        transfer::File {
            path: &self.path,
            bytes: &self.bytes,
        }
    }
}

pub fn read(path: &Path) -> Result<Loaded> {
    read_up_to_limit(path, TOO_LARGE)
}

pub fn read_up_to_limit(path: &Path, too_large: &'static str) -> Result<Loaded> {
    let attempt = || {
        let metadata = path.metadata().context("Cannot be read. Check the name")?;
        ensure!(
            !metadata.is_dir(),
            "This is a folder. Name the files in it."
        );
        ensure!(metadata.len() <= LARGEST_FILE as u64, too_large);
        // A pipe or a device reports no length.
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .context("Cannot be read")?;
        ensure!(bytes.len() <= LARGEST_FILE, too_large);
        Ok(Loaded {
            path: path.to_owned(),
            bytes,
        })
    };
    attempt().with_context(|| shown(path))
}

/// A save that is to be replaced, or `None` if there is none yet.
pub fn read_destination(path: &Path) -> Result<Option<Loaded>> {
    require_no_dangling_link(path)?;
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_file() => bail!(
            "{}: This is not a file. --into takes a save, and --out a folder.",
            shown(path)
        ),
        _ => read(path).map(Some),
    }
}

/// All that a folder holds, by name alone and in order. Only files that may be a Pokémon are read.
pub fn read_folder(folder: &Path) -> Result<Vec<Loaded>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let load = |entry: io::Result<fs::DirEntry>| {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        let size = path.metadata().map_or(0, |metadata| metadata.len());
        let wanted = path.is_file() && size <= Pk3::PARTY_SIZE as u64;
        let bytes = wanted.then(|| fs::read(path).ok()).flatten();
        Ok(Loaded {
            path: name.into(),
            bytes: bytes.unwrap_or_default(),
        })
    };
    let mut files: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map(load).collect::<io::Result<_>>())
        .with_context(|| format!("{}: Cannot be read", shown(folder)))?;
    files.sort_by(|a, b| a.path.file_stem().cmp(&b.path.file_stem()));
    Ok(files)
}

pub fn require_no_dangling_link(path: &Path) -> Result<()> {
    match path.read_link() {
        Ok(target) if !path.exists() => bail!(
            "{}: This is a link to {}, which does not exist, so nothing was written. Mend or remove the link, or name its target.",
            shown(path),
            shown(&target)
        ),
        _ => Ok(()),
    }
}

/// The same for every name of one file.
pub fn id(path: &Path) -> Option<file_id::FileId> {
    path.is_file().then(|| file_id::get_file_id(path).ok())?
}

/// Refuses a file that is named twice, under whatever names.
pub fn require_distinct(sources: &[PathBuf], destination: Option<&Path>) -> Result<()> {
    let destination = destination.and_then(id);
    let mut seen = HashSet::new();
    for source in sources {
        let Some(id) = id(source) else { continue };
        ensure!(
            Some(id) != destination,
            "{}: The source and the destination are the same file. Give --into another one.",
            shown(source)
        );
        ensure!(
            seen.insert(id),
            "{}: The same file is named twice. Name each source once.",
            shown(source)
        );
    }
    Ok(())
}

/// Adds new files to a folder, which is created if need be. A failure adds none.
pub fn add_files<'a>(path: &Path, files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<()> {
    let failure = |error| write_failure(path, &error);
    fs::create_dir_all(path).map_err(failure)?;
    let folder = Folder::lock(path);
    let drafts = files.map(|(name, bytes)| Ok((path.join(name), folder.draft(bytes, None)?)));
    let drafts: Vec<_> = drafts.collect::<io::Result<_>>().map_err(failure)?;
    let mut added = Vec::new();
    for (path, draft) in drafts {
        if let Err(error) = publish_new(draft, &path) {
            added.iter().for_each(discard);
            return Err(write_failure(&path, &error));
        }
        added.push(path);
    }
    folder.sync();
    Ok(())
}

/// Atomically writes a file that can be made again, so an old one gets no backup.
pub fn overwrite(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = Folder::around(path);
    let written = folder
        .draft(bytes, None)
        .and_then(|new| Ok(new.persist(path)?));
    written.map_err(|error| write_failure(path, &error))
}

/// Atomically replaces a file that holds `before`, or creates one for `None`. Returns the backup's path.
pub fn replace(named: &Path, before: Option<&[u8]>, after: &[u8]) -> Result<Option<PathBuf>> {
    let failure = |error: io::Error| write_failure(named, &error);
    // Through a link, it is the file behind it that changes.
    let path = &if named.is_symlink() {
        named.canonicalize().map_err(failure)?
    } else {
        named.to_owned()
    };
    let folder = Folder::around(path);
    let new = folder.draft(after, Some(path)).map_err(failure)?;
    if let Ok(metadata) = path.metadata() {
        ensure!(
            !metadata.permissions().readonly(),
            "{}: This file is read-only, so nothing was changed. Make it writable, or use a copy.",
            shown(named)
        );
    }
    if let Some(program) = holders::find(path) {
        bail!(
            "{}: Another program ({}) has this file open, and its later saves would be lost, so nothing was written. Close it, then try again.",
            shown(named),
            shown(program.as_ref())
        );
    }
    let now = path.exists().then(|| read(path)).transpose()?;
    ensure!(
        now.as_ref().map(|now| &*now.bytes) == before,
        "{}: Another program changed this file meanwhile, so nothing was written. Close the emulator, then try again.",
        shown(named)
    );
    let backup = before.map(|before| folder.back_up(path, before));
    let backup = backup.transpose().map_err(failure)?;
    if let Err(error) = new.persist(path) {
        backup.iter().for_each(discard);
        return Err(failure(error.error));
    }
    folder.sync();
    if !fs::read(path).is_ok_and(|written| written == after) {
        let kept = backup.map(|backup| format!(" The earlier save is kept as {}.", shown(&backup)));
        bail!(
            "{}: The new save did not read back as written. Check the disk.{}",
            shown(named),
            kept.unwrap_or_default()
        );
    }
    Ok(backup)
}

/// A folder that is being written to. Where folders can be locked, two runs take turns.
struct Folder<'a> {
    path: &'a Path,
    handle: Option<File>,
}

impl<'a> Folder<'a> {
    fn around(file: &'a Path) -> Self {
        let parent = file.parent().filter(|it| !it.as_os_str().is_empty());
        Self::lock(parent.unwrap_or(Path::new(".")))
    }

    fn lock(path: &'a Path) -> Self {
        let handle = File::open(path).inspect(|folder| drop(folder.lock())).ok();
        Self { path, handle }
    }

    /// Writes a hidden file and reads it back. Only then may it get its name, so that a run that
    /// is killed leaves no part of a file under a name that somebody would trust.
    fn draft(&self, bytes: &[u8], model: Option<&Path>) -> io::Result<TempPath> {
        let (mut file, path) = tempfile::Builder::new()
            .prefix(".frontier-")
            .make_in(self.path, |path| File::create_new(path))?
            .into_parts();
        model.inspect(|model| copy_access(model, &path));
        file.write_all(bytes)?;
        file.sync_all()?;
        if fs::read(&path)? != bytes {
            return Err(io::Error::other("it did not read back as written"));
        }
        Ok(path)
    }

    /// Writes `NAME.bak`, or the first of `NAME.2.bak`, `NAME.3.bak` and so on that is not taken.
    fn back_up(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut backup = path.with_added_extension("bak");
        let mut number = 1;
        while backup.symlink_metadata().is_ok() {
            number += 1;
            backup = path.with_added_extension(format!("{number}.bak"));
        }
        publish_new(self.draft(bytes, Some(path))?, &backup)?;
        Ok(backup)
    }

    fn sync(&self) {
        // Not every file system can sync a folder.
        drop(self.handle.as_ref().map(File::sync_all));
    }
}

/// The folder's lock guards the gap here: a memory card may have no rename that refuses a taken name.
fn publish_new(draft: TempPath, path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(draft.persist(path)?)
}

/// Removes a file that this run made. One that will not go is only clutter.
fn discard(path: &PathBuf) {
    let _ = fs::remove_file(path);
}

/// Gives a new file the owner and permissions of an old one, as far as it can: a memory card may
/// have neither, and only root may give a file away.
fn copy_access(old: &Path, new: &Path) {
    let Ok(metadata) = old.metadata() else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let _ = chown(new, Some(metadata.uid()), Some(metadata.gid()));
    }
    let _ = fs::set_permissions(new, metadata.permissions());
}

fn write_failure(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "Its folder is read-only. Make it writable, or use another folder.".to_owned()
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "The disk is full. Free some space, then try again.".to_owned()
        }
        ErrorKind::NotFound => {
            "Its folder does not exist. Check the name, or create the folder.".to_owned()
        }
        _ => format!("The system says: {error}."),
    };
    anyhow!(
        "{}: Cannot be written, so nothing was changed. {cause}",
        shown(path)
    )
}
