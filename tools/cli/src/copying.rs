//! Shows a plan, carries it out on the disk, and says how it went.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use transfer::{Batch, Destination, Placing, Report, shown};

use crate::arguments::Options;
use crate::disk::{self, Loaded};
use crate::{tables, terminal};

pub enum Target {
    Save {
        destination: Box<Destination>,
        /// The file that will be replaced, if there is one.
        before: Option<Loaded>,
        placing: Placing,
    },
    Folder(PathBuf),
}

/// The field names are the JSON output.
#[derive(Serialize)]
struct Outcome<'a> {
    dry_run: bool,
    /// Whether anything on disk changed.
    written: bool,
    backup: Option<String>,
    #[serde(flatten)]
    report: &'a Report,
}

impl Target {
    pub fn save(path: &Path, placing: Placing) -> Result<Self> {
        let mut before = disk::read_destination(path)?;
        let destination = match &before {
            Some(before) => Destination::open(before.file())?,
            None => Destination::create(path),
        };
        if destination.path() != path {
            before = None;
            require_new(path, destination.path())?;
        }
        Ok(Self::Save {
            destination: Box::new(destination),
            before,
            placing,
        })
    }

    pub fn folder(path: &Path) -> Result<Self> {
        require_folder(path)?;
        Ok(Self::Folder(path.to_owned()))
    }

    pub fn copy(self, batch: Batch, options: &Options) -> Result<()> {
        match self {
            Self::Save {
                destination,
                before,
                placing,
            } => {
                let path = destination.path().to_owned();
                let (report, after) = destination.deposit(batch, &placing)?;
                let before = before.as_ref().map(|before| before.file().bytes);
                carry_out(&report, options, || match after {
                    Some(after) => disk::replace(&path, before, &after),
                    None => Ok(None),
                })
            }
            Self::Folder(folder) => {
                let present = disk::read_folder(&folder)?;
                let present: Vec<_> = present.iter().map(Loaded::file).collect();
                let (report, files) = transfer::to_folder(&folder, &present, batch, options.again)?;
                let files = files.iter().map(|file| (&*file.name, &file.bytes[..]));
                carry_out(&report, options, || {
                    disk::add_files(&folder, files).map(|()| None)
                })
            }
        }
    }
}

/// `result` takes what the file at `path` cannot.
pub fn require_new(path: &Path, result: &Path) -> Result<()> {
    ensure!(
        result.symlink_metadata().is_err(),
        "{}: This file cannot take the result, which would go to {}, which exists. Give that file to --into, or move it away.",
        shown(path),
        shown(result)
    );
    Ok(())
}

pub fn require_folder(path: &Path) -> Result<()> {
    disk::require_no_dangling_link(path)?;
    ensure!(
        path.is_dir() || !path.exists(),
        "{}: This is not a folder. --out takes a folder, and --into a save.",
        shown(path)
    );
    Ok(())
}

/// The table comes before the writing. `write` returns the path of the backup, if it made one.
pub fn carry_out(
    report: &Report,
    options: &Options,
    write: impl FnOnce() -> Result<Option<PathBuf>>,
) -> Result<()> {
    if !options.json {
        terminal::print(&tables::plan(report))?;
    }
    let written = report.copied > 0 && !options.dry_run;
    let backup = if written { write()? } else { None };
    let outcome = Outcome {
        dry_run: options.dry_run,
        written,
        backup: backup.as_deref().map(shown),
        report,
    };
    let printed = if options.json {
        terminal::print_json(&outcome)
    } else {
        terminal::print(&outcome.conclusion())
    };
    printed.context("the work is done")
}

impl Outcome<'_> {
    fn conclusion(&self) -> String {
        let Report {
            destination,
            copied,
            skipped,
            refused,
            pokemon,
            ..
        } = self.report;
        let mut text = if pokemon.is_empty() {
            "No Pokémon found, so there is nothing to convert or copy. Nothing was written.\n"
                .to_owned()
        } else if self.written {
            format!("Copied {copied} Pokémon to {destination} and read the result back.\n")
        } else if *copied == 0 {
            format!("Nothing new: {destination} is unchanged.\n")
        } else {
            format!(
                "Dry run: {copied} Pokémon would be copied to {destination}. Nothing was written.\n"
            )
        };
        if *skipped > 0 {
            text += &format!("Skipped {skipped} that it already held; --again copies those too.\n");
        }
        if *refused > 0 {
            text += &format!("Refused {refused}; the table says why.\n");
        }
        if let count @ 1.. = self.report.faithful_only {
            text += &format!(
                "To copy {count} of those the faithful way, run this again with --method faithful. It skips the ones that are there.\n"
            );
        }
        if let Some(backup) = &self.backup {
            text += &format!("The earlier save is kept as {backup}.\n");
        }
        text + &tables::closing_summary(self.report)
    }
}
