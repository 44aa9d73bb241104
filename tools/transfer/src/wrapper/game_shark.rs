//! A GameShark's snapshot (`.sps`, `.xps`), and a GameShark SP's file (`.gsv`).

use anyhow::{Context, Result};

use super::{require_small, take_counted, take_word};

const SNAPSHOT_MARK: &[u8] = b"\x0D\0\0\0SharkPortSave";
/// The title, the date and the notes.
const SNAPSHOT_TEXTS: usize = 3;
const ROM_DESCRIPTION_SIZE: usize = 28;
const SP_MARK: &[u8] = b"ADVSAVEG";
const SP_HEADER_SIZE: usize = 1072;

/// `None` if it is another kind of file.
pub fn unpack(file: &[u8]) -> Result<Option<&[u8]>> {
    let save = if let Some(rest) = file.strip_prefix(SNAPSHOT_MARK) {
        in_snapshot(rest)
    } else if file.starts_with(SP_MARK) {
        file.get(SP_HEADER_SIZE..)
    } else {
        return Ok(None);
    };
    let save = save.context("This GameShark file is damaged or cut short. Copy it again.")?;
    require_small(save.len() as u64)?;
    Ok(Some(save))
}

/// The check that follows is ignored: the save has better ones, and a second copy.
fn in_snapshot(mut bytes: &[u8]) -> Option<&[u8]> {
    let _version = take_word(&mut bytes)?;
    for _ in 0..SNAPSHOT_TEXTS {
        take_counted(&mut bytes)?;
    }
    take_counted(&mut bytes)?.get(ROM_DESCRIPTION_SIZE..)
}
