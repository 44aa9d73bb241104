//! Copies the manual with every file that it links to, and fails on a link that leads nowhere.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub fn ship(project: &Path, folder: &Path) -> Result<()> {
    let project = &project.canonicalize()?;
    let mut waiting = Vec::from(["README.md", "LICENSE", "docs"].map(|name| project.join(name)));
    let (mut shipped, mut broken) = (BTreeSet::new(), Vec::new());
    while let Some(path) = waiting.pop() {
        if !shipped.insert(path.clone()) {
            continue;
        }
        let name = path.strip_prefix(project)?;
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                waiting.push(entry?.path());
            }
            continue;
        }
        let copy = folder.join(name);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(&path, copy).with_context(|| format!("cannot copy {}", path.display()))?;
        for link in Page::read(&path)?.links {
            match follow(&link, &path, project) {
                Ok(target) => waiting.push(target),
                Err(cause) => broken.push(format!("\n  {}: {link}: {cause}", name.display())),
            }
        }
    }
    ensure!(
        broken.is_empty(),
        "the manual has broken links:{}",
        broken.concat()
    );
    Ok(())
}

fn follow(link: &str, from: &Path, project: &Path) -> Result<PathBuf> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => from.to_owned(),
        _ => (from.with_file_name("").join(file).canonicalize()).context("no such file")?,
    };
    ensure!(
        target.starts_with(project) && !target.starts_with(project.join("target")),
        "not among the project's sources"
    );
    ensure!(
        anchor.is_empty() || Page::read(&target)?.anchors.iter().any(|it| it == anchor),
        "no such heading"
    );
    Ok(target)
}

#[derive(Default)]
struct Page {
    /// Those to other sites are left out.
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    /// Empty unless the file is Markdown.
    fn read(path: &Path) -> Result<Self> {
        let mut page = Self::default();
        if path.extension().is_none_or(|it| it != "md") {
            return Ok(page);
        }
        let (mut heading, mut uses) = (String::new(), HashMap::new());
        for event in Parser::new_ext(&fs::read_to_string(path)?, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
                    if !dest_url.contains(':') =>
                {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => heading.clear(),
                Event::Text(text) | Event::Code(text) => heading += &text,
                Event::End(TagEnd::Heading(_)) => {
                    let anchor = anchor(&heading);
                    let earlier = uses.entry(anchor.clone()).and_modify(|it| *it += 1);
                    page.anchors.push(match earlier.or_insert(0) {
                        0 => anchor,
                        number => format!("{anchor}-{number}"),
                    });
                }
                _ => {}
            }
        }
        Ok(page)
    }
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let kept = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    let hyphenated = heading.to_lowercase().replace(' ', "-");
    hyphenated.chars().filter(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_ships_with_no_broken_link() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        ship(crate::shell::root(), &first).unwrap();
        // Shipping the copy follows its links with nothing else around.
        ship(&first, &second).unwrap();
        assert!(second.join("crates/dex/data/README.md").is_file());
    }

    #[test]
    fn each_broken_link_of_a_manual_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let project = folder.path().join("project");
        fs::create_dir_all(project.join("docs")).unwrap();
        for (name, text) in [
            ("../outside.md", ""),
            ("LICENSE", ""),
            (
                "README.md",
                "[a](docs/a.md#poké-the-ball-1) [b](https://example.com) [c](docs/a.md#c)",
            ),
            (
                "docs/a.md",
                "# Poké: the `ball`\n# Poké the ball\n![d](d.png) [e](../../outside.md)",
            ),
        ] {
            fs::write(project.join(name), text).unwrap();
        }
        let error = ship(&project, &folder.path().join("dist")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the manual has broken links:
  docs/a.md: d.png: no such file
  docs/a.md: ../../outside.md: not among the project's sources
  README.md: docs/a.md#c: no such heading"
        );
    }
}
