//! Plans a folder of `.pk3` files.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Result;
use pokemon::Pk3;
use save::gen3::Differences;

use crate::{Batch, File, Report, gen3, shown};

pub struct NewFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// `present` is all that the folder holds, by name alone; only `.pk3` files need their bytes.
/// Unless `again`, a Pokémon that one of them holds is skipped.
pub fn to_folder(
    folder: &Path,
    present: &[File],
    mut batch: Batch,
    again: bool,
) -> Result<(Report, Vec<NewFile>)> {
    batch.require_any()?;
    // Both methods keep these.
    let key = |pk3: &Pk3| {
        (
            pk3.species().national(),
            pk3.ot_id() as u16,
            pk3.hidden_power().power,
        )
    };
    let mut held: HashMap<_, Vec<_>> = HashMap::new();
    for file in present.iter().rev().filter(|_| !again) {
        if let Some(Ok(pk3)) = file.bytes.first_chunk().map(Pk3::from_file) {
            held.entry(key(&pk3)).or_default().push((file, pk3));
        }
    }
    // A file stands for one Pokémon only, so that clones all go.
    let mut claim = |pk3: &Pk3| {
        let alike = held.get_mut(&key(pk3))?;
        let is_same =
            |it: &Pk3| it.checksum() == pk3.checksum() && Differences::between(pk3, it).is_empty();
        let is_other_form = |it: &Pk3| {
            Differences::across_methods(pk3, it, &mut || {}).is_some_and(Differences::is_empty)
        };
        let same = (alike.iter().rposition(|(_, it)| is_same(it)))
            .or_else(|| alike.iter().rposition(|(_, it)| is_other_form(it)))?;
        Some(alike.remove(same))
    };
    let mut names = Names::beside(present);
    let mut files = Vec::new();
    for candidate in &mut batch.candidates {
        let Some(arrival) = &candidate.arrival else {
            continue;
        };
        let mut forms = [&arrival.pk3].into_iter().chain(&arrival.other_forms);
        if let Some((file, held)) = forms.find_map(&mut claim) {
            let other = held
                .method()
                .filter(|&its| Some(its) != arrival.pk3.method());
            let notice = other.map(|its| {
                format!(
                    "Already there as {}, by the {} method.",
                    file.name(),
                    its.name()
                )
            });
            candidate.line.skip(file.name(), notice);
        } else {
            let name = names.next(&arrival.pk3, "pk3");
            candidate.line.to = Some(name.clone());
            files.push(NewFile {
                name,
                bytes: arrival.pk3.to_decrypted().to_vec(),
            });
        }
    }
    Ok((batch.into_report(shown(folder)), files))
}

pub(crate) struct Names {
    /// In lower case, because many file systems ignore it.
    taken: HashSet<String>,
    /// How many names have been tried with each stem.
    copies: HashMap<String, u32>,
}

impl Names {
    pub fn beside(present: &[File]) -> Self {
        Self {
            taken: present
                .iter()
                .map(|file| file.name().to_lowercase())
                .collect(),
            copies: HashMap::new(),
        }
    }

    /// `025-PIKACHU-1A2B3C4D.pk3`, then the same with `-2`, `-3` and so on.
    /// Starting with the number keeps clear of hidden files, options and Windows' device names.
    pub fn next(&mut self, pk3: &Pk3, extension: &str) -> String {
        let name = gen3::known_name(pk3).replace(|letter: char| !letter.is_alphanumeric(), "_");
        let stem = format!(
            "{:03}-{name}-{:08X}",
            pk3.species().national(),
            pk3.personality()
        );
        let copy = self.copies.entry(stem.clone()).or_default();
        loop {
            *copy += 1;
            let name = match *copy {
                1 => format!("{stem}.{extension}"),
                _ => format!("{stem}-{copy}.{extension}"),
            };
            if self.taken.insert(name.to_lowercase()) {
                return name;
            }
        }
    }
}
