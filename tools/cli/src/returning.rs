//! `frontier return`.

use std::path::Path;

use anyhow::{Context, Result};
use transfer::{Batch, OldDestination, Reading, to_old_folder};

use crate::arguments::Return;
use crate::copying::{carry_out, require_folder, require_new};
use crate::disk::{self, Loaded};

impl Return {
    pub fn run(&self) -> Result<()> {
        disk::require_distinct(&self.sources, self.home.into.as_deref())?;
        let reading = Reading::from(&self.reading);
        match &self.home.into {
            Some(save) => self.to_save(save, &reading),
            None => {
                let folder = self.home.out.as_deref();
                self.to_folder(folder.context("give --into or --out")?, &reading)
            }
        }
    }

    fn batch(&self) -> Result<Batch> {
        let mut batch = Batch::default();
        for source in &self.sources {
            batch.take_home(disk::read(source)?.file(), &(&self.selection).into())?;
        }
        Ok(batch)
    }

    fn to_save(&self, path: &Path, reading: &Reading) -> Result<()> {
        // A save that does not exist is an error here: only its game can make one.
        let before = disk::read_destination(path)?.map_or_else(|| disk::read(path), Ok)?;
        let destination = OldDestination::open(before.file(), reading)?;
        let result = destination.path().to_owned();
        let before = (result == path).then(|| before.file().bytes);
        if before.is_none() {
            require_new(path, &result)?;
        }
        let (report, after) = destination.deposit(self.batch()?, self.options.again)?;
        carry_out(&report, &self.options, || match after {
            Some(after) => disk::replace(&result, before, &after),
            None => Ok(None),
        })
    }

    fn to_folder(&self, folder: &Path, reading: &Reading) -> Result<()> {
        require_folder(folder)?;
        let present = disk::read_folder(folder)?;
        let present: Vec<_> = present.iter().map(Loaded::file).collect();
        let (batch, again) = (self.batch()?, self.options.again);
        let (report, files) = to_old_folder(folder, &present, batch, reading.language, again)?;
        let files = files.iter().map(|file| (&*file.name, &file.bytes[..]));
        carry_out(&report, &self.options, || {
            disk::add_files(folder, files).map(|()| None)
        })
    }
}
