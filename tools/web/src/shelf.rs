//! An old file's party, boxes and Day-Care, to be ticked.

use anyhow::Result;
use serde::Serialize;
use transfer::{Batch, Conversion, Listing, Selection, Spot, shown};

use crate::card::Card;
use crate::choices::Sources;

#[derive(Serialize)]
pub struct Shelf {
    title: String,
    remarks: Vec<String>,
    warnings: Vec<String>,
    /// Their cards are the listing's rows, in order.
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    name: String,
    cards: Vec<Card>,
}

pub fn list(sources: &Sources, uploads: &[Vec<u8>]) -> Result<Vec<Shelf>> {
    let reading = sources.reading();
    let shelves = sources.files.iter().map(|upload| {
        let file = upload.among(uploads);
        // A listing takes any generation, so it is the migration that refuses.
        let (all, plainly) = (Selection::default(), Conversion::default());
        Batch::default().migrate(file, &reading, &all, &plainly)?;
        let listing = Listing::of(file, &reading)?;
        let language = listing.read_in.and_then(|it| it.remark());
        Ok(Shelf {
            title: format!("{}: {}", shown(file.path), listing.title()),
            remarks: Vec::from_iter([listing.summary.to_string()].into_iter().chain(language)),
            groups: groups(&listing),
            warnings: listing.warnings,
        })
    });
    shelves.collect()
}

fn groups(listing: &Listing) -> Vec<Group> {
    let rows = Vec::from_iter(listing.rows().map(|row| (heading(listing, row.place), row)));
    let runs = rows.chunk_by(|a, b| a.0 == b.0).map(|run| Group {
        name: run[0].0.clone(),
        cards: run.iter().map(|(_, row)| Card::of(row)).collect(),
    });
    runs.collect()
}

fn heading(listing: &Listing, spot: Spot) -> String {
    match spot {
        Spot::Party(_) => "Party".to_owned(),
        Spot::DayCare(_) => "Day-Care".to_owned(),
        Spot::File | Spot::Stranded(_) => "File".to_owned(),
        Spot::Box(number, _) => {
            let name = (listing.save.as_ref()).and_then(|save| save.box_names.get(number - 1));
            match name.filter(|name| !name.is_empty()) {
                Some(name) => format!("Box {number}: {name}"),
                None => format!("Box {number}"),
            }
        }
    }
}
