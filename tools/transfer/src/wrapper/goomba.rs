//! Goomba Color plays Game Boy games on a GBA, and keeps all their saves in its own, packed by LZO.

use anyhow::{Result, bail};
use pokemon::Language;
use save::{gen1, gen2};

use super::{require_small, take_word};
use crate::Remedy;

const MARK: &[u8] = &0x57A7_31D8u32.to_le_bytes();
/// The others are save states and settings.
const GAME_SAVE: u16 = 1;
/// A frame count and a sum of the ROM.
const UNUSED_SIZE: usize = 8;
const TITLE_SIZE: usize = 32;

struct Record<'a> {
    title: String,
    unpacked_size: usize,
    stream: &'a [u8],
}

/// The save of the file's only Pokémon game, or of the one whose number or title is `choice`.
/// `None` if it is another kind of file.
pub fn unpack(file: &[u8], choice: Option<&str>) -> Result<Option<Vec<u8>>> {
    let Some(records) = file.strip_prefix(MARK).map(records) else {
        return Ok(None);
    };
    require_small(records.iter().map(|it| it.unpacked_size as u64).sum())?;
    let mut games = Vec::new();
    let mut others = Vec::new();
    for record in records {
        match record.unpacked() {
            Some(save) if is_pokemon(&save) => games.push((record.title, save)),
            Some(_) => others.push(record.title),
            None => others.push(record.title + " (damaged)"),
        }
    }
    let titles: Vec<_> = games.iter().map(|(title, _)| title.clone()).collect();
    let index = match (titles.len(), choice) {
        (0, _) => bail!(
            "This Goomba file has no whole save of a Pokémon game{}. Save in the game, open Goomba's menu with L and R so that it stores the save, then copy the file again.",
            if others.is_empty() {
                String::new()
            } else {
                format!(", only {}", others.join(", "))
            }
        ),
        (1, None) => Some(0),
        (_, choice) => choice.and_then(|choice| chosen(&titles, choice)),
    };
    let index = index.ok_or_else(|| {
        let numbered: Vec<_> = (1..)
            .zip(&titles)
            .map(|(number, title)| format!("{number}. {title}"))
            .collect();
        let message = format!(
            "This Goomba file holds these Pokémon games: {}.",
            numbered.join(", ")
        );
        Remedy::ChooseGame(titles).after(message)
    })?;
    Ok(Some(games.swap_remove(index).1))
}

/// A number counted from 1, or a part of one title alone.
fn chosen(titles: &[String], choice: &str) -> Option<usize> {
    if let Ok(number) = choice.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < titles.len());
    }
    let choice = choice.to_uppercase();
    let mut fitting = (0..titles.len()).filter(|&at| titles[at].to_uppercase().contains(&choice));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// A damaged save counts, so that its owner hears of the damage.
fn is_pokemon(save: &[u8]) -> bool {
    let language = Language::default();
    matches!(
        gen2::Save::read(save, language),
        Ok(_) | Err(gen2::Error::Damaged)
    ) || gen1::Save::read(save, language) != Err(gen1::Error::Unrecognised)
}

/// The games' saves. Each record starts with its whole length and its type, and a length of 0 ends them.
fn records(mut bytes: &[u8]) -> Vec<Record<'_>> {
    let mut found = Vec::new();
    while let Some(&[low, high, kind @ ..]) = bytes.first_chunk::<4>() {
        let length = usize::from(u16::from_le_bytes([low, high])).min(bytes.len());
        let Some(body) = bytes.split_off(..length).and_then(|whole| whole.get(4..)) else {
            break;
        };
        if u16::from_le_bytes(kind) == GAME_SAVE {
            found.extend(Record::read(body));
        }
    }
    found
}

impl<'a> Record<'a> {
    fn read(mut body: &'a [u8]) -> Option<Self> {
        let unpacked_size = take_word(&mut body)?;
        let (title, stream) = body.get(UNUSED_SIZE..)?.split_at_checked(TITLE_SIZE)?;
        let title = title.iter().take_while(|byte| matches!(byte, b' '..=b'~'));
        Some(Self {
            title: title.copied().map(char::from).collect(),
            unpacked_size,
            stream,
        })
    }

    fn unpacked(&self) -> Option<Vec<u8>> {
        let mut save = vec![0; self.unpacked_size];
        // Padding may follow the stream.
        match lzokay::decompress::decompress(self.stream, &mut save) {
            Ok(_) | Err(lzokay::Error::InputNotConsumed) => Some(save),
            Err(_) => None,
        }
    }
}
