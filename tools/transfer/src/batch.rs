//! Gathers the Pokémon that are to be copied.

use std::collections::HashMap;

use anyhow::{Result, bail};
use pokemon::native::{Native, Notice};
use pokemon::{Damage, Method, Pk3};

use crate::conversion::Arrival;
use crate::input::Input;
use crate::old_boxes::OldBox;
use crate::report::{Line, OldSource, Report};
use crate::{Conversion, File, Reading, Remedy, Selection, Spot, gen3};

/// Every Pokémon that was asked for, from any number of files.
#[derive(Default)]
pub struct Batch {
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) warnings: Vec<String>,
    pub(crate) box_names: HashMap<OldBox, String>,
    old_sources: Vec<OldSource>,
    damaged_boxes: Vec<String>,
    /// The form for those that are taken from Generation 3 files.
    method: Method,
    faithful_only: usize,
}

pub(crate) struct Candidate {
    pub line: Line,
    /// `None` if it is refused.
    pub arrival: Option<Arrival>,
}

impl Batch {
    /// One whose [`import`](Self::import) and [`export`](Self::export) give faithful results this form.
    pub fn with_method(method: Method) -> Self {
        Self {
            method,
            ..Self::default()
        }
    }

    /// Converts the chosen Pokémon of a Game Boy save, or a `.pk1` or `.pk2` file.
    pub fn migrate(
        &mut self,
        file: File,
        reading: &Reading,
        selection: &Selection,
        conversion: &Conversion,
    ) -> Result<()> {
        let name = file.name();
        let old = match Input::open(file, reading)? {
            Input::Old(old) => old,
            other => {
                let message = format!(
                    "{name}: {}, which needs no conversion. A source is a save or a Pokémon from Generation 1 or 2.",
                    other.kind()
                );
                return Err(Remedy::AlreadyGeneration3.after(message));
            }
        };
        if let Some(boxes) = old.save.as_ref().map(|save| save.box_count)
            && let Some(number) = selection.boxes.iter().find(|&&number| number > boxes)
        {
            bail!("{name}: This save has no box {number}. Choose from 1 to {boxes}.");
        }
        self.warn(file, old.warnings(selection));
        let damaged = old.damaged_boxes(selection);
        self.damaged_boxes
            .extend(damaged.map(|number| format!("damaged box {number} of {name}")));
        for (number, box_name) in (1..).zip(old.save.iter().flat_map(|save| &save.box_names)) {
            self.box_names
                .insert((name.clone(), number), box_name.to_string());
        }
        self.old_sources.push(OldSource {
            source: name,
            generation: old.generation,
            spoken: old.spoken,
        });
        for member in old.members.iter().filter(|it| selection.includes(it.spot)) {
            let outcome = match &member.fault {
                Some(fault) => Err(fault.clone()),
                None => conversion.apply(&member.pk2),
            };
            let outcome =
                outcome.and_then(|it| self.in_form(it, conversion.method, Native::notices));
            self.add(
                file,
                member.spot,
                member.pk2.nickname().to_string(),
                outcome,
            );
        }
        Ok(())
    }

    /// Takes a `.pk3` file, or the chosen Pokémon of a Generation 3 save, for a save's boxes.
    pub fn import(&mut self, file: File, selection: &Selection) -> Result<()> {
        self.take(file, selection, gen3::unfit_for_a_box)
    }

    /// The same for the way home, where Mail simply stays behind.
    pub fn take_home(&mut self, file: File, selection: &Selection) -> Result<()> {
        self.take(file, selection, gen3::impossible)
    }

    fn take(
        &mut self,
        file: File,
        selection: &Selection,
        fault: fn(&Pk3) -> Option<String>,
    ) -> Result<()> {
        let mut add = |spot, record| self.add_record(file, spot, record, fault);
        match Input::open(file, &Reading::default())? {
            Input::Pk3(pk3) => add(Spot::File, Ok(pk3)),
            Input::Gen3(save, _) => {
                gen3::records(&save)
                    .filter(|&(spot, _)| selection.includes(spot))
                    .for_each(|(spot, record)| add(spot, record));
                self.warn(file, gen3::warnings(&save));
            }
            other => {
                return Err(not_generation_3(
                    file,
                    &other,
                    "a .pk3 file or a Generation 3 save",
                ));
            }
        }
        Ok(())
    }

    /// Takes all that a Generation 3 save holds, even in a damaged slot.
    pub fn export(&mut self, file: File) -> Result<()> {
        let save = match Input::open(file, &Reading::default())? {
            Input::Gen3(save, _) => save,
            other => return Err(not_generation_3(file, &other, "a Generation 3 save")),
        };
        self.warn(file, gen3::warnings(&save));
        let stranded = (1..)
            .map(Spot::Stranded)
            .zip(gen3::stranded(&save).into_iter().map(Ok));
        for (spot, record) in gen3::records(&save).chain(stranded) {
            self.add_record(file, spot, record, |_| None);
        }
        Ok(())
    }

    /// The lines of the report so far, each with its new record unless it is refused.
    pub fn preview(&self) -> impl Iterator<Item = (&Line, Option<&Pk3>)> {
        let candidates = self.candidates.iter();
        candidates.map(|it| (&it.line, it.arrival.as_ref().map(|arrival| &arrival.pk3)))
    }

    /// An error if there were Pokémon and not one can be copied.
    pub(crate) fn require_any(&self) -> Result<()> {
        if !self.candidates.is_empty() && self.candidates.iter().all(|it| it.arrival.is_none()) {
            let reasons = self.candidates.iter().map(|Candidate { line, .. }| {
                format!(
                    "\n  {}, {} {}: {}",
                    line.source,
                    line.from,
                    line.name,
                    line.notices.concat()
                )
            });
            bail!(
                "Every Pokémon was refused, so nothing was written.{}",
                reasons.collect::<String>()
            );
        }
        Ok(())
    }

    pub(crate) fn into_report(self, destination: String) -> Report {
        let lines = self.candidates.into_iter().map(|it| it.line).collect();
        let mut report = Report::new(destination, lines, self.warnings);
        report.old_sources = self.old_sources;
        report.faithful_only = self.faithful_only;
        report.summary.left_behind.extend(self.damaged_boxes);
        report
    }

    fn warn(&mut self, file: File, warnings: Vec<String>) {
        let named = warnings.iter().map(|it| format!("{}: {it}", file.name()));
        self.warnings.extend(named);
    }

    fn add_record(
        &mut self,
        file: File,
        spot: Spot,
        record: Result<Pk3, Damage>,
        fault: fn(&Pk3) -> Option<String>,
    ) {
        let name = record.as_ref().map(gen3::known_name).unwrap_or_default();
        let outcome = record
            .map_err(|damage| format!("It is damaged: {damage}."))
            .and_then(|pk3| fault(&pk3).map_or(Ok(pk3.into()), Err))
            .and_then(|it| self.in_form(it, self.method, Native::notices_from_boxes));
        self.add(file, spot, name, outcome);
    }

    fn in_form(
        &mut self,
        arrival: Arrival,
        method: Method,
        notices: fn(&Native) -> Vec<Notice>,
    ) -> Result<Arrival, String> {
        match method {
            Method::Faithful => Ok(arrival),
            Method::Native => arrival.into_native(notices).map_err(|refusal| {
                self.faithful_only += 1;
                format!("{refusal} The faithful method can copy it.")
            }),
        }
    }

    /// `name` is for one that is refused.
    fn add(&mut self, file: File, spot: Spot, name: String, outcome: Result<Arrival, String>) {
        let line = match &outcome {
            Ok(arrival) => Line::of(file.name(), spot, arrival),
            Err(reason) => Line::refused(file.name(), spot, name, reason.clone()),
        };
        self.candidates.push(Candidate {
            line,
            arrival: outcome.ok(),
        });
    }
}

fn not_generation_3(file: File, found: &Input, wanted: &str) -> anyhow::Error {
    let message = format!("{}: {}, not {wanted}.", file.name(), found.kind());
    match found {
        Input::Old(_) => Remedy::NotGeneration3.after(message),
        _ => anyhow::Error::msg(message),
    }
}
