//! Migrates those that are ticked, and sets each one's before and after beside the report.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use transfer::listing::Row;
use transfer::{Batch, Destination, Listing, Report, Selection};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::card::Card;
use crate::choices::{Choices, Target};
use crate::refusal::{self, Refusal};

const NEW_SAVE: &str = "frontier-link.sav";
const ZIP: &str = "pokemon.zip";

#[derive(Default, Serialize)]
pub struct Plan {
    /// The before and after of each that is ticked.
    pairs: Vec<(Card, Option<Card>)>,
    /// Their lines as far as they are known without a destination.
    preview: Vec<Value>,
    /// Its last lines are those of `pairs`. Any before them are restored from a damaged slot.
    report: Option<Report>,
    tally: String,
    /// Whether the result is in RetroArch's own form.
    compressed: bool,
    /// The destination's, which leaves the pairs worth showing.
    refusal: Option<Refusal>,
}

/// The plan, and the file to download, which is empty if nothing is copied.
pub fn make(choices: &Choices, uploads: &[Vec<u8>]) -> Result<(Plan, Vec<u8>)> {
    let (batch, before) = gather(choices, uploads)?;
    let mut plan = Plan::default();
    for (before, (line, pk3)) in before.into_iter().zip(batch.preview()) {
        let after = pk3.map(|pk3| Card::of(&Row::of_pk3(line.from, pk3)));
        plan.pairs.push((before, after));
        plan.preview.push(json!(line));
    }
    let placing = choices.placing();
    let deposit = |destination: Destination, batch| destination.deposit(batch, &placing);
    let outcome = match &choices.target {
        None => return Ok((plan, Vec::new())),
        Some(Target::New) => deposit(Destination::create(Path::new(NEW_SAVE)), batch),
        Some(Target::Own(save)) => Destination::open(save.among(uploads)).and_then(|it| {
            plan.compressed = it.is_compressed();
            deposit(it, batch)
        }),
        Some(Target::Zip) => zipped(batch),
    };
    match outcome {
        Ok((report, file)) => {
            plan.tally = report.summary.to_string();
            plan.report = Some(report);
            Ok((plan, file.unwrap_or_default()))
        }
        Err(error) => {
            plan.refusal = Some(refusal::of(&error));
            Ok((plan, Vec::new()))
        }
    }
}

/// The batch, and each of its Pokémon as it was.
fn gather(choices: &Choices, uploads: &[Vec<u8>]) -> Result<(Batch, Vec<Card>)> {
    let reading = choices.sources.reading();
    let (mut batch, mut before) = (Batch::default(), Vec::new());
    for (upload, ticks) in choices.sources.files.iter().zip(&choices.ticks) {
        let file = upload.among(uploads);
        let listing = Listing::of(file, &reading)?;
        let rows = listing.rows().zip(ticks);
        let ticked = Vec::from_iter(rows.filter_map(|(row, tick)| tick.then_some(row)));
        // To the library, naming nobody means everybody, and only then are damaged boxes reported.
        let singles = match ticked.len() {
            all if all == ticks.len() => Vec::new(),
            0 => continue,
            _ => ticked.iter().map(|row| row.place).collect(),
        };
        let selection = Selection {
            singles,
            ..Selection::default()
        };
        batch.migrate(file, &reading, &selection, &choices.conversion())?;
        before.extend(ticked.into_iter().map(Card::of));
    }
    Ok((batch, before))
}

fn zipped(batch: Batch) -> Result<(Report, Option<Vec<u8>>)> {
    let (report, files) = transfer::to_folder(Path::new(ZIP), &[], batch, false)?;
    if files.is_empty() {
        return Ok((report, None));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(file.name, SimpleFileOptions::default())?;
        zip.write_all(&file.bytes)?;
    }
    Ok((report, Some(zip.finish()?.into_inner())))
}
