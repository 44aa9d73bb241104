//! `frontier`: migrates Pokémon between save files. The rules are in the `transfer` library;
//! here are the command line, the files and the tables.

mod arguments;
mod art;
mod copying;
mod disk;
mod holders;
mod returning;
mod tables;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use transfer::{Batch, Conversion, Listing, Placing, Remedy, Selection};

use arguments::{Arguments, Command};
use copying::Target;

fn main() -> ExitCode {
    let command = Arguments::read().command;
    let Err(error) = run(&command) else {
        return ExitCode::SUCCESS;
    };
    let advice = Remedy::of(&error).map(|remedy| format!(" {}", command.advice(remedy)));
    // If even this cannot be written, the exit code is all that is left to say.
    let _ = writeln!(
        io::stderr(),
        "error: {error:#}{}",
        advice.unwrap_or_default()
    );
    ExitCode::FAILURE
}

fn run(command: &Command) -> Result<()> {
    match command {
        Command::Art(art) => art::run(art),
        Command::List {
            file,
            reading,
            json,
        } => {
            let listing = Listing::of(disk::read(file)?.file(), &reading.into())?;
            if *json {
                terminal::print_json(&listing)
            } else {
                terminal::print(&tables::listing(file, &listing))
            }
        }
        Command::Migrate {
            sources,
            target,
            selection,
            day_care,
            reading,
            hatch,
            form,
            keep_boxes,
            saving,
            options,
        } => {
            disk::require_distinct(sources, target.into.as_deref())?;
            let target = match &target.into {
                Some(save) => Target::save(
                    save,
                    Placing {
                        keep_boxes: *keep_boxes,
                        ..saving.placing(options)
                    },
                )?,
                None => Target::folder(target.out.as_deref().context("give --into or --out")?)?,
            };
            let selection = Selection {
                day_care: *day_care,
                ..selection.into()
            };
            let conversion = Conversion {
                hatch: *hatch,
                method: form.method(),
            };
            let mut batch = Batch::default();
            for source in sources {
                batch.migrate(
                    disk::read(source)?.file(),
                    &reading.into(),
                    &selection,
                    &conversion,
                )?;
            }
            target.copy(batch, options)
        }
        Command::Export {
            save,
            out,
            form,
            options,
        } => {
            let mut batch = Batch::with_method(form.method());
            batch.export(disk::read(save)?.file())?;
            Target::folder(out)?.copy(batch, options)
        }
        Command::Import {
            files,
            into,
            form,
            selection,
            saving,
            options,
        } => {
            disk::require_distinct(files, Some(into))?;
            let target = Target::save(into, saving.placing(options))?;
            let mut batch = Batch::with_method(form.method());
            for file in files {
                batch.import(disk::read(file)?.file(), &selection.into())?;
            }
            target.copy(batch, options)
        }
        Command::Return(arguments) => arguments.run(),
    }
}
