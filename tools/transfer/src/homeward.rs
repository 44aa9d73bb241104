//! Sends Generation 3 Pokémon back to Generation 2: into a save, or as `.pk2` files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pokemon::homeward::{Notice, to_generation_2};
use pokemon::{Language, Pk2, Pk3, convert};
use save::gen2::{self, Editor};
use save::gen3::Differences;

use crate::batch::Candidate;
use crate::destination::{beside, require_room};
use crate::folder::{Names, NewFile};
use crate::input::Input;
use crate::listing::gender;
use crate::old::Old;
use crate::report::{Line, OldSource};
use crate::wrapper::{Wrapper, sign_for_switch};
use crate::{Batch, File, Reading, Remedy, Report, Selection, Spot, shown};

/// A Gold, Silver or Crystal save that is to take Pokémon.
pub struct OldDestination {
    path: PathBuf,
    old: Old,
    editor: Editor,
    wrapper: Wrapper,
    warnings: Vec<String>,
}

impl OldDestination {
    pub fn open(file: File, reading: &Reading) -> Result<Self> {
        let name = file.name();
        let old = match Input::open(file, reading)? {
            Input::Old(old) if old.generation == 2 && old.save.is_some() => old,
            other => {
                let message = format!(
                    "{name}: {}, and the destination must be a save of Gold, Silver or Crystal. Nothing was written.",
                    other.kind()
                );
                return Err(match other {
                    Input::Old(_) => anyhow!(message),
                    _ => Remedy::Swap.after(message),
                });
            }
        };
        let (wrapper, contents) = Wrapper::open(file.bytes, reading.game.as_deref())?;
        let warnings = old.warnings(&Selection::default()).into_iter();
        let mut warnings: Vec<_> = warnings.map(|it| format!("{name}: {it}")).collect();
        let path = match wrapper.read_only_kind() {
            Some(kind) => beside(file.path, kind, "-plain.sav", &mut warnings),
            None => file.path.to_owned(),
        };
        Ok(Self {
            path,
            old,
            editor: Editor::open(&contents).context(name)?,
            wrapper,
            warnings,
        })
    }

    /// As for [`Destination::path`](crate::Destination::path).
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The report, and the whole new file unless nothing changes.
    /// Unless `again`, a Pokémon that the save holds is skipped.
    pub fn deposit(mut self, mut batch: Batch, again: bool) -> Result<(Report, Option<Vec<u8>>)> {
        let (name, spoken) = (shown(&self.path), self.old.spoken);
        let held = self.old.members.iter().filter(|_| !again);
        let held = held.map(|member| (member.spot.to_string(), member.pk2));
        let going = send_home(&mut batch, |_| spoken.language, held)?;
        require_room(&name, going.len(), self.editor.free_places())?;
        let mut placed = Vec::new();
        for Traveller { line, pk2, .. } in going {
            let place = self.editor.deposit(&pk2).context("The boxes are full.")?;
            line.to = Some(Spot::from(place).to_string());
            placed.push((place, pk2));
        }
        batch.warnings.append(&mut self.warnings);
        let mut report = batch.into_report(name.clone());
        report.old_destination = Some(OldSource {
            source: name,
            generation: 2,
            spoken,
        });
        let file = (!placed.is_empty()).then(|| self.written(&placed));
        Ok((report, file.transpose()?))
    }

    /// The new file, which has been read again as any other would be.
    fn written(self, placed: &[(gen2::Place, Pk2)]) -> Result<Vec<u8>> {
        let mut contents = self.editor.finish();
        sign_for_switch(&mut contents);
        let file = self.wrapper.pack(&contents);
        let reading = Reading {
            language: Some(self.old.spoken.language),
            game: None,
        };
        let failure =
            "The new save failed its own check, so nothing was written. Please report this.";
        let Ok(Input::Old(new)) = Input::recognise(&file, &reading) else {
            bail!(failure);
        };
        let before = self.old.members.iter().map(|it| (it.spot, it.pk2));
        let mut expected = before.chain(placed.iter().map(|&(place, pk2)| (place.into(), pk2)));
        let is_there = |pair| new.members.iter().any(|it| (it.spot, it.pk2) == pair);
        ensure!(expected.all(is_there), failure);
        Ok(file)
    }
}

/// As [`to_folder`](crate::to_folder), with `.pk2` files. Without a `language`, each keeps its own.
pub fn to_old_folder(
    folder: &Path,
    present: &[File],
    mut batch: Batch,
    language: Option<Language>,
    again: bool,
) -> Result<(Report, Vec<NewFile>)> {
    let held = present.iter().filter(|_| !again).filter_map(|file| {
        let pk2 = gen2::read_pk2(file.bytes, language.unwrap_or_default())?;
        Some((file.name(), pk2))
    });
    // An egg's language says nothing, but that of what hatches follows its trainer's name.
    let own = |pk3: &Pk3| pk3.hatched(Language::default()).language();
    let language = |pk3: &Pk3| language.or_else(|| own(pk3)).unwrap_or_default();
    let mut names = Names::beside(present);
    let going = send_home(&mut batch, language, held)?.into_iter();
    let files = going.map(|Traveller { line, source, pk2 }| {
        let name = names.next(&source, "pk2");
        line.to = Some(name.clone());
        let bytes = gen2::write_pk2(&pk2);
        NewFile { name, bytes }
    });
    let files = files.collect();
    Ok((batch.into_report(shown(folder)), files))
}

struct Traveller<'a> {
    line: &'a mut Line,
    source: Pk3,
    pk2: Pk2,
}

/// Converts the batch and rewrites its lines. Returns those that are neither refused nor `held`.
fn send_home(
    batch: &mut Batch,
    language: impl Fn(&Pk3) -> Language,
    held: impl Iterator<Item = (String, Pk2)>,
) -> Result<Vec<Traveller<'_>>> {
    let mut converted = Vec::new();
    for Candidate { line, arrival } in &mut batch.candidates {
        let Some(source) = arrival.as_ref().map(|arrival| arrival.pk3) else {
            continue;
        };
        match to_generation_2(&source, language(&source)) {
            Ok(returned) => {
                describe(line, &returned.pokemon, &returned.notices);
                converted.push((source, returned.pokemon));
            }
            Err(refusal) => {
                line.refuse(refusal.to_string());
                *arrival = None;
            }
        }
    }
    batch.require_any()?;
    let accepted = batch
        .candidates
        .iter_mut()
        .filter(|it| it.arrival.is_some());
    let lines = accepted.map(|it| &mut it.line).zip(converted);
    let all = lines.map(|(line, (source, pk2))| Traveller { line, source, pk2 });
    Ok(not_held(all.collect(), held.collect()))
}

fn describe(line: &mut Line, pk2: &Pk2, notices: &[Notice]) {
    line.nickname = pk2.nickname().to_string();
    if let Some(summary) = &mut line.summary {
        summary.gender = gender(pk2.gender());
    }
    for notice in notices {
        line.notices.push(notice.to_string());
        line.left_behind.extend(match notice {
            Notice::MoveLost(lost) => Some(lost.name().to_owned()),
            Notice::ItemLeftBehind(item) => Some(item.name().to_owned()),
            _ => None,
        });
    }
}

/// The rule of a Generation 3 save's "already there". The records are compared as they would
/// migrate, which leaves out what a round trip changes, such as stat experience beyond the limit.
fn not_held(mut going: Vec<Traveller>, held: Vec<(String, Pk2)>) -> Vec<Traveller> {
    let migrated = |pk2: &Pk2| convert(pk2).ok().map(|new| new.pk3);
    // Each stands for one traveller at most, so that clones all go.
    let mut claimed = vec![false; held.len()];
    for pass in [Match::Same, Match::PlayedWith, Match::Alike] {
        going.retain_mut(|Traveller { line, source, pk2 }| {
            let Some(ours) = migrated(pk2) else {
                return true;
            };
            let found = held
                .iter()
                .zip(&mut claimed)
                .find_map(|((at, other), claimed)| {
                    let is_alike = (other.species(), other.dvs(), other.ot_id())
                        == (pk2.species(), pk2.dvs(), pk2.ot_id());
                    let theirs = is_alike.then(|| migrated(&other.read_as(pk2.language())))??;
                    let plain = Differences::between(&ours, &theirs);
                    let across = Differences::across_methods(source, &theirs, &mut || {});
                    let fits = match pass {
                        Match::Same => {
                            !*claimed
                                && (plain.is_empty() || across.is_some_and(Differences::is_empty))
                        }
                        Match::PlayedWith => !*claimed && theirs.experience() > ours.experience(),
                        Match::Alike => true,
                    };
                    *claimed |= fits;
                    fits.then_some((at, plain))
                });
            let Some((at, differences)) = found else {
                return true;
            };
            let notice = |words| format!("{words} {at}. It differs in {differences}.");
            match pass {
                Match::Same => line.skip(at.clone(), None),
                Match::PlayedWith => {
                    line.skip(
                        at.clone(),
                        Some(notice("Already there, and played with since:")),
                    );
                }
                Match::Alike => line
                    .notices
                    .push(notice("Another has its species, DVs and ID:")),
            }
            pass == Match::Alike
        });
    }
    going
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Match {
    Same,
    PlayedWith,
    Alike,
}
