//! Copies Pokémon into a Generation 3 save.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pokemon::{Name, Pk3, encode_gen3};
use save::gen3::{Game, Image, Newcomer, Place, Store};

use crate::batch::Candidate;
use crate::input::Input;
use crate::old_boxes::Arrangement;
use crate::report::{Line, Status};
use crate::wrapper::Wrapper;
use crate::{Batch, File, Reading, Remedy, Report, Spot, gen3, shown};

const LAST_KANTO_NUMBER: u16 = 151;
const LONGEST_BOX_NAME: usize = 8;
const SHINY_EGG_NOTICE: &str = "Hatched in this game, it will not be shiny.";
const SHINY_EGG_WARNING: &str = "A shiny egg that hatches in a real game takes that player's IDs, and comes out plain. \
    To keep it shiny, hatch it as you migrate, or in Frontier Link.";

/// The choices about who is written, and where.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placing {
    /// Also copy those that the save already holds.
    pub again: bool,
    /// Give each old box an empty box, and its name.
    pub keep_boxes: bool,
    /// Without a decision, a save that has such Pokémon is refused.
    pub stranded: Option<Stranded>,
}

/// What becomes of Pokémon that only a damaged slot holds, which any write overwrites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stranded {
    Restore,
    Discard,
}

pub struct Destination {
    path: PathBuf,
    save: gen3::Save,
    wrapper: Wrapper,
    warnings: Vec<String>,
}

impl Destination {
    /// A Frontier Link save that does not exist yet.
    pub fn create(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            save: Store::open(Image::blank(), &mut || {}),
            wrapper: Wrapper::Plain,
            warnings: Vec::new(),
        }
    }

    pub fn open(file: File) -> Result<Self> {
        let name = file.name();
        let (save, wrapper) = match Input::recognise(file.bytes, &Reading::default()) {
            Ok(Input::Gen3(save, wrapper)) => (*save, wrapper),
            Ok(other) => {
                let message = format!(
                    "{name}: {}, and the destination must be a Generation 3 save. Nothing was written.",
                    other.kind()
                );
                return Err(Remedy::Swap.after(message));
            }
            Err(error) => {
                return Err(Remedy::NewSave.after(format!("{name}: {error} Nothing was written.")));
            }
        };
        save.writable().with_context(|| name.clone())?;
        let warnings = gen3::warnings(&save).into_iter();
        let mut warnings: Vec<_> = warnings.map(|it| format!("{name}: {it}")).collect();
        let left_alone = match wrapper.read_only_kind() {
            Some(kind) => Some((kind, "-plain.sav")),
            None => save
                .flash()
                .is_short()
                .then_some(("cut to 64 KiB", "-128k.sav")),
        };
        let path = match left_alone {
            Some((kind, ending)) => beside(file.path, kind, ending, &mut warnings),
            None => file.path.to_owned(),
        };
        Ok(Self {
            path,
            save,
            wrapper,
            warnings,
        })
    }

    /// Where the result belongs. That is a new file beside the old one if the old one's form cannot hold it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the result is packed as RetroArch packs it, which other programs cannot read.
    pub fn is_compressed(&self) -> bool {
        self.wrapper == Wrapper::RetroArch
    }

    /// The report, and the whole new file unless nothing changes.
    pub fn deposit(
        mut self,
        mut batch: Batch,
        placing: &Placing,
    ) -> Result<(Report, Option<Vec<u8>>)> {
        batch.require_any()?;
        if !placing.again {
            self.skip_those_held(&mut batch.candidates);
        }
        self.settle_stranded(&mut batch.candidates, placing.stranded)?;
        let (mut lines, records): (Vec<_>, Vec<_>) = (batch.candidates.iter_mut())
            .filter(|it| it.line.status == Status::Copied)
            .filter_map(|it| Some((&mut it.line, it.arrival.as_ref()?.pk3)))
            .unzip();
        require_room(&shown(&self.path), records.len(), self.save.free_places())?;
        let places = if placing.keep_boxes {
            let lines: Vec<_> = lines.iter().map(|line| &**line).collect();
            let arrangement =
                Arrangement::new(&self.save, &lines).with_context(|| shown(&self.path))?;
            for (old, number) in &arrangement.boxes {
                if let Some(name) = batch.box_names.get(old) {
                    self.name_box(*number, name);
                }
            }
            arrangement.places
        } else {
            Place::all()
                .filter(|&place| self.save.is_free(place))
                .collect()
        };
        let placed: Vec<_> = places.into_iter().zip(records).collect();
        for (line, (place, pk3)) in lines.iter_mut().zip(&placed) {
            self.save.deposit_at(*place, pk3)?;
            line.to = Some(Spot::from(*place).to_string());
            if pk3.is_egg() && pk3.is_shiny() && gen3::game(&self.save) != Game::Own {
                line.notices.push(SHINY_EGG_NOTICE.to_owned());
                self.warn(SHINY_EGG_WARNING);
            }
        }
        batch.warnings.append(&mut self.warnings);
        batch.warnings.extend(self.national_dex_warning(&placed));
        let file = (!placed.is_empty())
            .then(|| self.written(&placed))
            .transpose()?;
        Ok((batch.into_report(shown(&self.path)), file))
    }

    fn warn(&mut self, warning: &str) {
        if !self.warnings.iter().any(|given| given == warning) {
            self.warnings.push(warning.to_owned());
        }
    }

    fn name_box(&mut self, number: usize, name: &str) {
        let spelled = Name::gen3(&encode_gen3::<LONGEST_BOX_NAME>(name), false);
        // A question mark stands for a letter that could not be read, such as Hangul.
        if spelled.to_string() != name || name.starts_with('?') {
            self.warn("A box whose old name cannot be spelled here keeps the name that it has.");
        } else if !name.is_empty() && self.save.rename_box(number - 1, name).is_err() {
            self.warn("A real game's boxes keep the names that they have.");
        }
    }

    fn settle_stranded(
        &self,
        candidates: &mut Vec<Candidate>,
        fate: Option<Stranded>,
    ) -> Result<()> {
        let copied = || {
            candidates
                .iter()
                .filter(|it| it.line.status == Status::Copied)
        };
        let mut stranded = gen3::stranded(&self.save);
        // This run may bring some back anyway.
        for arrival in copied().filter_map(|it| it.arrival.as_ref()) {
            if let Some(index) = stranded.iter().position(|pk3| *pk3 == arrival.pk3) {
                stranded.remove(index);
            }
        }
        let name = shown(&self.path);
        match fate {
            None if !stranded.is_empty() && copied().next().is_some() => {
                let message = format!(
                    "{name}: {} Writing would erase them, so nothing was written.",
                    gen3::describe_stranded(&stranded)
                );
                return Err(Remedy::DecideOnStranded.after(message));
            }
            Some(Stranded::Restore) => {
                let restored = (1..).zip(stranded).map(|(number, pk3)| {
                    let arrival = pk3.into();
                    Candidate {
                        line: Line::of(name.clone(), Spot::Stranded(number), &arrival),
                        arrival: Some(arrival),
                    }
                });
                candidates.splice(..0, restored);
            }
            _ => {}
        }
        Ok(())
    }

    fn skip_those_held(&self, candidates: &mut [Candidate]) {
        let arrivals = candidates.iter().filter_map(|it| it.arrival.as_ref());
        let newcomers = arrivals.map(|it| Newcomer {
            pokemon: &it.pk3,
            other_forms: &it.other_forms,
        });
        let found = self.save.presence(newcomers, &mut || {});
        let accepted = candidates.iter_mut().filter(|it| it.arrival.is_some());
        for (Candidate { line, .. }, presence) in accepted.zip(found) {
            match presence.other().filter(|_| presence.is_held()) {
                Some(other) => line.skip(Spot::from(other.location).to_string(), presence.notice()),
                None => line.notices.extend(presence.notice()),
            }
        }
    }

    fn national_dex_warning(&self, placed: &[(Place, Pk3)]) -> Option<String> {
        let (who, affected) = match gen3::game(&self.save) {
            Game::FireRedLeafGreen => ("Kanto", LAST_KANTO_NUMBER),
            _ => ("Hoenn", 0),
        };
        let any = placed
            .iter()
            .any(|(_, pk3)| pk3.species().national() > affected);
        (any && !self.save.has_national_dex()).then(|| {
            format!(
                "The National Pokédex is not yet unlocked in this save. Species outside the {who} Pokédex are stored safely, \
                 but have no number until it is, and the game may not let them be traded or evolve."
            )
        })
    }

    /// The new file, which has been read again as any other would be.
    fn written(&mut self, placed: &[(Place, Pk3)]) -> Result<Vec<u8>> {
        self.save.commit(&mut |_| {})?;
        self.save.level(&mut |_| {})?;
        let file = self.wrapper.pack(self.save.flash().bytes());
        let holds_all = match Input::recognise(&file, &Reading::default()) {
            Ok(Input::Gen3(save, _)) => {
                (placed.iter()).all(|(place, pk3)| save.record(*place) == Some(pk3.to_stored()))
            }
            _ => false,
        };
        ensure!(
            holds_all,
            "The new save failed its own check, so nothing was written. Please report this."
        );
        Ok(file)
    }
}

pub(crate) fn require_room(name: &str, needed: usize, free: usize) -> Result<()> {
    let full = format!(
        "{name}: The boxes are full, so 0 of the {needed} Pokémon would fit and nothing was written. Make room in them, or use another save."
    );
    ensure!(needed == 0 || free > 0, full);
    let message = format!(
        "{name}: Only {free} of the {needed} Pokémon would fit, so nothing was written. Make room in the boxes, or take fewer."
    );
    ensure!(needed <= free, Remedy::Fewer.after(message));
    Ok(())
}

/// The new file that takes the result when one of this `kind` cannot.
pub(crate) fn beside(path: &Path, kind: &str, ending: &str, warnings: &mut Vec<String>) -> PathBuf {
    let mut new_name = path.file_stem().unwrap_or_default().to_owned();
    new_name.push(ending);
    let new = path.with_file_name(new_name);
    warnings.push(format!(
        "{} is {kind}, so it is left as it is. Use the new {} in its place.",
        shown(path),
        shown(&new)
    ));
    new
}
