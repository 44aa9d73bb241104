//! Listings and plans as text.

use std::path::Path;

use transfer::listing::{Details, Row};
use transfer::report::{Line, Status};
use transfer::{Basis, Listing, Report, Spoken, Spot, shown};
use unicode_width::UnicodeWidthStr;

/// A table with no more rows than a party has needs no summary.
const SHORT_TABLE: usize = 6;

pub fn listing(path: &Path, listing: &Listing) -> String {
    let mut text = format!("{}: {}\n\n", shown(path), listing.title());
    let header = [
        "Place", "Name", "Species", "Lv", "Sex", "Nature", "OT", "Item", "Notes",
    ];
    text += &columns(header, &listing.rows().map(row_cells).collect::<Vec<_>>());
    text += &warning_lines(&listing.warnings);
    text += &language_lines(listing.read_in.iter());
    let Some(save) = &listing.save else {
        return text;
    };
    let summary = &listing.summary;
    text + &match (&save.gen3, listing.day_care.len()) {
        (Some(gen3), _) => format!("{summary} {} box places are free.\n", gen3.free_places),
        _ if summary.count == 0 => "No Pokémon, so there is nothing to convert.\n".to_owned(),
        (_, 0) => format!("{summary}\n"),
        (_, guests) => format!(
            "{summary} The party and the boxes hold {}, and the Day-Care {guests}.\n",
            listing.count
        ),
    }
}

pub fn plan(report: &Report) -> String {
    let lines = &report.pokemon;
    let several_sources = lines.iter().any(|line| line.source != lines[0].source);
    // Generation 1 never showed it.
    let with_gender = report.old_sources.iter().any(|it| it.generation == 1);
    let rows: Vec<_> = lines
        .iter()
        .map(|line| line_cells(line, several_sources, with_gender))
        .collect();
    let header = [
        "File", "From", "Name", "Species", "Lv", "Sex", "To", "Notes",
    ];
    let languages =
        (report.old_sources.iter().chain(&report.old_destination)).filter(|_| report.copied > 0);
    columns(header, &rows)
        + &warning_lines(&report.warnings)
        + &language_lines(languages.map(|it| &it.spoken))
}

pub fn closing_summary(report: &Report) -> String {
    if report.pokemon.len() <= SHORT_TABLE {
        return String::new();
    }
    let left_behind = match &report.summary.left_behind[..] {
        [] => "nothing".to_owned(),
        things => things.join(", "),
    };
    format!("In all, {}\nLeft behind: {left_behind}.\n", report.summary)
}

fn row_cells(row: &Row) -> [String; 9] {
    let (nature, refusal) = match &row.details {
        Details::Gen2 { refusal, .. } => ("", refusal.as_ref()),
        Details::Gen3 { nature, .. } => (*nature, None),
    };
    let species = match row.unown {
        Some(letter) => format!("{} {letter}", row.species_name),
        None => row.species_name.to_owned(),
    };
    [
        place(row.place),
        row.name.clone(),
        species_label(&species, row.shiny, row.egg),
        row.level.to_string(),
        row.gender.to_owned(),
        nature.to_owned(),
        row.ot_name.clone(),
        row.item_name.clone().unwrap_or_default(),
        refusal
            .map(|refusal| format!("Cannot be converted. {refusal}"))
            .unwrap_or_default(),
    ]
}

fn line_cells(line: &Line, several_sources: bool, with_gender: bool) -> [String; 8] {
    let [species, level, gender] = line.summary.as_ref().map_or_else(Default::default, |it| {
        [
            species_label(it.species_name, it.shiny, it.egg),
            it.level.to_string(),
            it.gender.to_owned(),
        ]
    });
    let source = Some(&line.source).filter(|_| several_sources || line.from == Spot::File);
    [
        source.cloned().unwrap_or_default(),
        place(line.from),
        line.name.clone(),
        species,
        level,
        if with_gender { gender } else { String::new() },
        match line.status {
            Status::Copied => line.to.clone().unwrap_or_default(),
            Status::Skipped => "skipped".to_owned(),
            Status::Refused => "refused".to_owned(),
        },
        line.notices.join(" "),
    ]
}

fn place(spot: Spot) -> String {
    match spot {
        Spot::File => String::new(),
        _ => spot.to_string(),
    }
}

/// The species column: its name, and the marks that matter at a glance.
fn species_label(name: &str, shiny: bool, egg: bool) -> String {
    let mark = |wanted, mark| if wanted { mark } else { "" };
    [name, mark(egg, " (egg)"), mark(shiny, " (shiny)")].concat()
}

/// Aligned columns, leaving out those that are empty in every row. No rows give no text.
pub fn columns<const N: usize>(header: [&str; N], rows: &[[String; N]]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let widths: [Option<usize>; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row[column].width()).max()?;
        (widest > 0).then(|| widest.max(header[column].width()))
    });
    let mut text = String::new();
    for row in [&header.map(str::to_owned)].into_iter().chain(rows) {
        for (cell, width) in row.iter().zip(widths) {
            if let Some(width) = width {
                text += cell;
                text += &" ".repeat(width + 2 - cell.width());
            }
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text + "\n"
}

fn warning_lines(warnings: &[String]) -> String {
    warnings
        .iter()
        .map(|warning| format!("Warning: {warning}\n"))
        .collect()
}

/// Each remark once, however many files it is true of.
fn language_lines<'a>(languages: impl Iterator<Item = &'a Spoken>) -> String {
    let mut text = String::new();
    for spoken in languages {
        let advice = match spoken.basis {
            Basis::Assumed => " For another, give --language fr, de, it or es.",
            _ => "",
        };
        if let Some(remark) = spoken.remark().filter(|remark| !text.contains(remark)) {
            text += &format!("{remark}{advice}\n");
        }
    }
    text
}
